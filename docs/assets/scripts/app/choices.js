// The menus and ticks of a form that waits for its button. Like its text, they are found again as they were left.
// A form with autocomplete="off" asks for a decision that must be made afresh.
import { asDrawn, read, write } from "../forms.js";
import { hold, isHeld, reveal } from "./morph.js";

/** @import { Journal } from "./journal.js" */
/** @import { View } from "./view.js" */

export const UNSENT = "Not used yet";
const CHOICES = "select[name], [type=checkbox][name], [type=radio][name]";

/** @param {ParentNode} within */
const choicesIn = (within) => /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(CHOICES)]);

/** @param {Element} control */
const remarked = (control) => control.closest(".field, [role=group], fieldset") ?? control.closest("label");

/**
 * A menu may have lost the option since.
 * @param {Element} control
 * @param {string} text
 */
const offers = (control, text) =>
  !(control instanceof HTMLSelectElement) || [...control.options].some(({ value }) => value === text);

export class Choices {
  /** @type {WeakSet<Element>} */
  #restored = new WeakSet();

  /**
   * @param {View} view
   * @param {Journal} journal
   */
  constructor(view, journal) {
    this.view = view;
    this.journal = journal;
  }

  /**
   * Ticks have no ids, so they go by their form's, or by that of its first field.
   * @param {HTMLInputElement} control
   */
  #keyOf(control) {
    const { form, name } = control;
    if (!form || form.dataset.do || form.getAttribute("autocomplete") === "off") return "";
    const id = form.getAttribute("id") ?? form.querySelector("[name][id]")?.id;
    return id ? this.view.keyOf(control, `${id} ${name}`) : "";
  }

  /** @param {HTMLInputElement} control */
  note(control) {
    const key = this.#keyOf(control);
    if (!key) return;
    const { form, name } = control;
    const [text, base] = [Object.fromEntries(read(form))[name], asDrawn(form).get(name)];
    this.journal.note(key, text === base ? null : { text, base, time: Date.now() });
    if (text !== base) return;
    remarked(control)?.removeAttribute("data-remark");
    this.restore();
  }

  /** @param {Element} control Any that a button has sent. */
  forget(control) {
    if (control.matches(CHOICES)) this.journal.note(this.#keyOf(/** @type {HTMLInputElement} */ (control)), null);
  }

  restore() {
    const all = choicesIn(this.view.body);
    for (const control of all) {
      const entry = this.journal.entries.get(this.#keyOf(control));
      if (!isHeld(control) || !entry) this.#restored.delete(control);
      if (!entry) continue;
      const { form, name } = control;
      const group = all.filter((each) => each.form === form && each.name === name);
      const isAsLeft = !group.some(isHeld) && entry.base === asDrawn(form).get(name);
      if (isAsLeft && offers(control, entry.text)) {
        write(form, [[name, entry.text]]);
        for (const each of group) hold(each);
        this.#restored.add(control);
        reveal(control);
      }
      if (this.#restored.has(control)) remarked(control)?.setAttribute("data-remark", UNSENT);
    }
  }
}
