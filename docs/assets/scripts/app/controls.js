// Turns taps, choices and files in an app's view into actions.
//
// [data-do] is an action's button or link; <form data-do> sends itself as it is changed; a form with data-keep holds what
// was typed after it is sent; <input type=file data-do name=…> sends the file's text; [data-copy] copies its value;
// [data-print] prints; [data-save-everything] downloads every record.
// A script may dispatch the event "act" on the app, with {do, fields, name} as its detail.
import { refusalOf } from "../files.js";
import { blame, enliven, read } from "../forms.js";
import * as saves from "../saves.js";
import { copy } from "../site.js";
import { take } from "../taps.js";
import { isTypedIn } from "./morph.js";
import { labelsOf, nameOf, valuesOf } from "./names.js";

/** @import { Actions } from "./actions.js" */
/** @import { Action } from "./exchange.js" */
/** @import { Typing } from "./typing.js" */
/** @import { View } from "./view.js" */

/**
 * A button's words may change with typing that is still to be saved, so they are read when its turn comes.
 * @param {HTMLElement} control
 */
function namer(control) {
  const meaning = () => `${control.dataset.do} ${control.dataset.with}`;
  const [name, values, meant] = [nameOf(control), valuesOf(control), meaning()];
  const isSame = () => control.dataset.do && meaning() === meant;
  return () => [isSame() ? nameOf(control) : name, values].filter(Boolean).join(": ");
}

export class Controls {
  /**
   * @param {View} view
   * @param {Actions} actions
   * @param {Typing} typing
   */
  constructor(view, actions, typing) {
    this.view = view;
    this.actions = actions;
    this.typing = typing;
    const { app, body } = view;
    enliven(body);
    app.addEventListener("click", (event) => {
      const control = /** @type {Element} */ (event.target).closest("button, a[data-do]");
      if (control?.matches("a")) event.preventDefault();
      this.#clicked(/** @type {HTMLButtonElement | null} */ (control));
    });
    app.addEventListener("act", (event) => {
      const { name, ...action } = /** @type {CustomEvent} */ (event).detail;
      this.#act(action, () => name);
    });
    body.addEventListener("input", (event) => this.#changed(/** @type {InputEvent} */ (event)));
    body.addEventListener("focusout", ({ target }) => isTypedIn(target) && typing.leave());
    body.addEventListener("submit", (event) => {
      event.preventDefault();
      typing.leave();
    });
    body.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement && isTypedIn(target)) this.#entered(target.form);
    });
    body.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.matches("[type=file][data-do]")) this.#open(target);
    });
  }

  /**
   * Runs a job after whatever was typed before it. A wrong value there, which the reader has not been told of yet,
   * stops it: it would otherwise go by the old one.
   * @param {HTMLElement | null} control Shown as taken until the job calls `answered`, or ends.
   * @param {(answered: () => void) => Promise<unknown>} job
   */
  run(control, job) {
    const answered = control ? take(control) : () => {};
    if (!answered) return;
    const time = performance.now();
    this.typing.leave();
    this.view.inTurn(async () => this.typing.isRefusedAt(time) || job(answered)).finally(answered);
  }

  /**
   * @param {Action} action
   * @param {() => string} name
   * @param {{ control?: HTMLElement | null, form?: HTMLFormElement | null }} [from]
   */
  #act(action, name, { control = null, form = null } = {}) {
    const typed = form ? read(form) : [];
    const whole = { ...action, fields: [...typed, ...action.fields], labels: labelsOf(form) };
    const field = document.activeElement;
    // What is typed before the answer comes is the next amount, and not more digits of this one.
    if (control && field instanceof HTMLInputElement && form && field.form === form && !form.dataset.do) field.select();
    this.run(control, async (answered) => {
      const outcome = await this.actions.perform({ action: () => whole, name: name() });
      answered();
      if (outcome.error === undefined) this.typing.sent(form, typed);
      else if (form) blame(form, outcome.fields ?? []);
      this.actions.show(outcome);
    });
  }

  /** @param {HTMLButtonElement | null} control */
  #clicked(control) {
    if (control?.dataset.do) {
      const fields = Object.entries(JSON.parse(control.dataset.with ?? "{}"));
      this.#act({ do: control.dataset.do, fields }, namer(control), { control, form: control.closest("form") });
    } else if (control?.hasAttribute("data-copy")) this.#copy(control);
    else if (control?.hasAttribute("data-print")) print();
    else if (control?.hasAttribute("data-save-everything")) this.run(control, saves.downloadAll);
  }

  /**
   * At once, while the browser still counts it as a tap, and again if typing that was still to be saved changes it.
   * @param {HTMLElement} control With an id, it outlasts the redrawing.
   */
  #copy(control) {
    const text = control.dataset.copy;
    copy(text, control);
    this.typing.flush();
    this.view.inTurn(async () => control.dataset.copy === text || copy(control.dataset.copy, control));
  }

  /**
   * Enter presses no button where a form has several that it could mean, such as Gain and Spend.
   * @param {HTMLFormElement | null} form
   */
  #entered(form) {
    const buttons = [...(form?.querySelectorAll("button") ?? [])].filter(({ dataset }) => dataset.do);
    if (form?.dataset.do || !buttons.length || buttons.some(({ type }) => type === "submit")) return;
    const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(buttons.map(nameOf));
    this.actions.bar.show({ text: `Now choose: ${choices}.` });
  }

  /** @param {InputEvent} event */
  #changed({ target, inputType }) {
    const control = /** @type {HTMLInputElement} */ (target);
    const { form } = control;
    if (!form || control.type === "file") return;
    // A stepper or a chip changes a field too, and is a tap like any other.
    if (isTypedIn(control) && (inputType || !form.dataset.do)) this.typing.typed(control);
    else if (form.dataset.do) this.#act({ do: form.dataset.do, fields: [] }, namer(control), { form });
    else this.typing.choices.note(control);
  }

  /** @param {HTMLInputElement} input */
  async #open(input) {
    for (const file of input.files ?? []) {
      const error = refusalOf(file);
      if (error) this.actions.show({ error });
      else
        this.#act(
          { do: input.dataset.do ?? "", fields: [[input.name, await file.text()]] },
          () => `opening ${file.name}`,
        );
    }
    input.value = "";
  }
}
