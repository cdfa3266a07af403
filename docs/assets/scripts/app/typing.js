// What is typed in an app, from the first key until it is in a record. A form with data-do saves itself after a pause.
// Any other field waits for its button, and has its text again if the reader goes away and comes back.
import { read } from "../forms.js";
import * as saves from "../saves.js";
import { button, copy, notice, parsed } from "../site.js";
import * as storage from "../storage.js";
import { Choices, UNSENT } from "./choices.js";
import { exchange } from "./exchange.js";
import { Journal } from "./journal.js";
import { merged } from "./merge.js";
import { hold, isHeld, isTypedIn, release, reveal } from "./morph.js";
import { labelsOf, nameOf } from "./names.js";

/** @import { Texts } from "../store/changes.js" */
/** @import { Actions, Refused } from "./actions.js" */
/** @import { Action } from "./exchange.js" */
/** @import { Entry, Saving } from "./journal.js" */
/** @import { Field } from "./morph.js" */
/** @import { Step } from "./undo.js" */
/** @import { View } from "./view.js" */

const PAUSE_MS = 250;

const journal = new Journal(storage, navigator.locks);
addEventListener("beforeunload", (event) => {
  if (!journal.isSafe && [...journal.entries.values()].some(({ saving }) => saving)) event.preventDefault();
});

addEventListener("storage", () => journal.watchOthers(() => document.dispatchEvent(new Event("tab-closed"))));

/**
 * The action that saves a field. A text area's is merged with whatever another tab has saved there in the meantime.
 * @param {string} key
 * @param {Entry} entry
 * @param {Saving} saving
 * @param {Texts} records
 * @returns {Promise<Action>}
 */
async function actionFor(key, { text, base, sent }, { place, action, name, prose }, records) {
  if (!prose) return action;
  const reply = await exchange(place, records);
  const field = reply.error === undefined ? parsed(reply.html).getElementById(prose) : null;
  const theirs = field?.defaultValue ?? base;
  const both = merged(sent && theirs === sent.merged ? sent.typed : base, text, theirs);
  const latest = journal.entries.get(key);
  if (latest) journal.note(key, { ...latest, sent: { typed: text, merged: both } });
  return { ...action, fields: [...action.fields, [name, both]] };
}

/**
 * Notes how a save went, and says whether the journal is done with the field.
 * @param {string} key
 * @param {Entry} entry As it was sent.
 * @param {Refused} [refused]
 */
function settle(key, entry, refused) {
  const latest = journal.entries.get(key);
  if (!latest) return true;
  // A wrong number is not worth keeping. A page of notes is, and so is anything that storage had no room for.
  if (refused && (entry.saving?.prose || refused.isUnsaved)) journal.note(key, { ...latest, refusal: refused.error });
  else if (latest.text === entry.text) journal.note(key, null);
  else journal.note(key, { ...latest, base: entry.text, sent: undefined, refusal: undefined });
  return !journal.entries.has(key);
}

export class Typing {
  /** @type {{ key: string, field: Field, timer: number } | null} */
  #pending = null;
  /** @type {{ field: Field, step: Step } | null} The step of the field that has the cursor. */
  #run = null;
  #refusedAt = -Infinity;
  /** @type {WeakSet<Field>} Those that hold text from an earlier visit, which could pass for the saved value. */
  #restored = new WeakSet();

  /**
   * @param {View} view
   * @param {Actions} actions
   */
  constructor(view, actions) {
    this.view = view;
    this.actions = actions;
    this.choices = new Choices(view, journal);
    view.app.addEventListener("drawn", () => this.#restore());
  }

  /** @param {Field} field */
  #keyOf(field) {
    const { id, name, form } = field;
    return this.view.keyOf(field, id || `${form?.getAttribute("id") ?? form?.dataset.do} ${name}`);
  }

  #fields() {
    return [...this.view.body.querySelectorAll("form [name]")].filter(isTypedIn);
  }

  /** @param {Field} field */
  typed(field) {
    const { form, name, value: text } = field;
    const key = this.#keyOf(field);
    if (this.#pending?.field !== field) this.flush();
    if (this.#restored.delete(field)) this.#remark(field);
    const entry = { base: field.defaultValue, ...journal.entries.get(key), text, time: Date.now() };
    if (!form?.dataset.do)
      return journal.note(key, field.id || form?.hasAttribute("id") ? { ...entry, base: field.defaultValue } : null);
    const action = { do: form.dataset.do, fields: read(form), labels: labelsOf(form) };
    const prose = field instanceof HTMLTextAreaElement ? field.id : undefined;
    journal.note(key, { ...entry, saving: { place: this.view.place, action, name, label: nameOf(field), prose } });
    clearTimeout(this.#pending?.timer);
    this.#pending = { key, field, timer: setTimeout(() => this.flush(), PAUSE_MS) };
  }

  /** Saves what is being typed without waiting for the pause. */
  flush() {
    if (!this.#pending) return;
    const { key, field, timer } = this.#pending;
    clearTimeout(timer);
    this.#pending = null;
    this.view.inTurn(() => this.#save(key, field));
  }

  /** The cursor has left a field, so what it holds is the value to fall back on. */
  leave() {
    this.flush();
    saves.inTurn(() => {
      this.#run = null;
    });
  }

  /**
   * Whether a wrong value has been refused since this time, or so shortly before that the reader cannot have seen it.
   * @param {number} time
   */
  isRefusedAt(time) {
    return this.#refusedAt > time - PAUSE_MS;
  }

  /**
   * Each save takes the place of the field's last one. So Undo takes back the whole of it, the 2 on the way to 25 leaves
   * no trace, and if 25 is refused the old value stands.
   * @param {string} key
   * @param {Field} field
   */
  async #save(key, field) {
    const entry = journal.entries.get(key);
    if (!entry?.saving) return;
    const { saving } = entry;
    const instead = this.#run?.field === field ? this.#run.step : undefined;
    const outcome = await this.actions.perform({
      action: (records) => actionFor(key, entry, saving, records),
      name: `typing in ${saving.label}`,
      instead,
      anyway: !saving.prose,
    });
    const refused = outcome.error === undefined ? undefined : outcome;
    const isDone = settle(key, entry, refused);
    if (outcome.error === undefined) this.#run = { field, step: outcome.step };
    if (isDone && !refused) release(field);
    this.#refusedAt = refused && !saving.prose ? performance.now() : -Infinity;
    field.ariaInvalid = refused ? "true" : null;
    this.actions.show(outcome, "typing");
    if (refused && instead) await this.actions.redraw();
    this.#warn();
  }

  /**
   * A button has sent these fields, so the engine's values win in them, unless they have been changed again since.
   * @param {HTMLFormElement | null} form
   * @param {string[][]} fields
   */
  sent(form, fields) {
    const [was, now] = [fields, form ? read(form) : []].map((pairs) => Object.fromEntries(pairs));
    for (const control of form?.elements ?? []) {
      const name = control.getAttribute("name") ?? "";
      const key = isTypedIn(control) ? this.#keyOf(control) : "";
      if (was[name] !== now[name] || journal.entries.get(key)?.saving) continue;
      journal.note(key, null);
      this.choices.forget(control);
      if (!form?.hasAttribute("data-keep")) release(control);
    }
    for (const field of this.#fields()) {
      if (journal.entries.get(this.#keyOf(field))?.saving) continue;
      // A value that was refused gives way to the one that stands.
      if (field.ariaInvalid && field.form?.dataset.do) release(field);
      field.ariaInvalid = null;
    }
  }

  /**
   * Saves what closed tabs left unsaved, and whatever was refused before. Call it in the view's turn.
   * @param {{ isOpening: boolean }} when
   */
  async recover(when) {
    await journal.adopt(when).catch(console.warn);
    const waiting = [...journal.entries].filter(([key, { saving }]) => saving && key !== this.#pending?.key);
    for (const [key, entry] of waiting) {
      const saving = /** @type {Saving} */ (entry.saving);
      const result = await saves.transact(async (records) => {
        const reply = await exchange(saving.place, records, await actionFor(key, entry, saving, records));
        return reply.error === undefined ? { changes: reply.changes } : { changes: {}, refused: reply };
      });
      const refused = "failure" in result ? { error: result.failure, isUnsaved: true } : result.refused;
      if (settle(key, entry, refused)) this.#letGo(key);
    }
    if (waiting.length) await this.actions.redraw();
    else this.#restore();
  }

  /** @param {string} key */
  #letGo(key) {
    for (const field of this.#fields().filter((each) => this.#keyOf(each) === key)) {
      release(field);
      Object.assign(field, { ariaInvalid: null, value: field.defaultValue });
    }
  }

  #restore() {
    for (const field of this.#fields()) {
      if (!isHeld(field)) this.#restored.delete(field);
      const entry = journal.entries.get(this.#keyOf(field));
      if (!entry || isHeld(field) || !(entry.saving || entry.base === field.defaultValue)) continue;
      hold(field);
      if (!entry.saving && entry.text !== entry.base) {
        this.#restored.add(field);
        reveal(field);
      }
      Object.assign(field, { value: entry.text, ariaInvalid: entry.refusal ? "true" : null });
    }
    this.#warn();
    this.choices.restore();
  }

  /** @param {Field} field */
  #remark(field) {
    const entry = journal.entries.get(this.#keyOf(field));
    const remark = entry?.refusal ? `Not saved. ${entry.refusal}` : entry && this.#restored.has(field) && UNSENT;
    if (remark) field.closest(".field")?.setAttribute("data-remark", remark);
    else field.closest(".field")?.removeAttribute("data-remark");
  }

  #warn() {
    for (const field of this.#fields()) this.#remark(field);
    const [key, entry] = [...journal.entries].find(([, { refusal }]) => refusal) ?? [];
    if (!key || !entry) return notice("typing");
    const copier = button("Copy it", () => copy(entry.text, copier));
    const discard = button("Discard it", () => {
      journal.note(key, null);
      this.#letGo(key);
      this.#warn();
    });
    notice(
      "typing",
      `What you typed in “${entry.saving?.label}” is kept, but not saved. ${entry.refusal}`,
      copier,
      discard,
    );
  }
}
