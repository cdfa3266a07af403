// Typing that is not in a record yet. It is written to local storage at every key, as that is the only store which a
// closing page can count on. Each tab has a journal of its own, and holds a lock to show that it is still open.

/** @import { Action, Place } from "./exchange.js" */
/**
 * @typedef {object} Entry
 * @property {string} text What the field holds.
 * @property {string} base What it held before.
 * @property {number} time
 * @property {Saving} [saving] For a field that saves itself. Any other waits for its button.
 * @property {{ typed: string, merged: string }} [sent] A save that may or may not have landed.
 * @property {string} [refusal]
 */
/**
 * @typedef {object} Saving
 * @property {Place} place
 * @property {Action} action
 * @property {string} name
 * @property {string} label
 * @property {string} [prose] The id of a text area, whose edits are merged with those of other tabs.
 */
/**
 * @typedef {object} Shelf
 * @property {(start: string) => string[]} keys
 * @property {(key: string) => any} load
 * @property {(key: string, text: string | null) => boolean} saveText
 */

const FOLDER = "typing/";
export const UNSENT_LASTS_MS = 12 * 3_600_000;
const LONGEST_TEXT = 500_000;

/** @param {any} entry */
function isSound(entry) {
  const { text, base, time, saving } = entry ?? {};
  if (typeof text !== "string" || typeof base !== "string") return false;
  return saving ? Array.isArray(saving.action?.fields) && Boolean(saving.place) : Date.now() - time < UNSENT_LASTS_MS;
}

export class Journal {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  #key = `${FOLDER}${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  #isLocked = false;
  /** @type {Set<string>} */
  #watched = new Set();
  /** False while storage refuses the journal. */
  isSafe = true;

  /**
   * @param {Shelf} shelf
   * @param {LockManager} [locks] A page on plain http has none, and takes every other tab for closed.
   */
  constructor(shelf, locks) {
    this.shelf = shelf;
    this.locks = locks;
  }

  /**
   * @param {string} field
   * @param {Entry | null} entry Null forgets it.
   */
  note(field, entry) {
    if (entry) this.entries.set(field, entry);
    else if (!this.entries.delete(field)) return;
    this.#store();
  }

  #store() {
    if (!this.#isLocked) this.locks?.request(this.#key, () => new Promise(() => {})).catch(() => {});
    this.#isLocked = true;
    const kept = [...this.entries].filter(([, { text }]) => text.length <= LONGEST_TEXT);
    const text = kept.length ? JSON.stringify(Object.fromEntries(kept)) : null;
    this.isSafe = this.shelf.saveText(this.#key, text) && kept.length === this.entries.size;
  }

  #others() {
    return this.shelf.keys(FOLDER).filter((each) => each !== this.#key);
  }

  /**
   * @param {string} key
   * @returns {[string, Entry][]}
   */
  #read(key) {
    return Object.entries(this.shelf.load(key) ?? {}).filter(([, entry]) => isSound(entry));
  }

  /** @param {() => void} closed Called when a tab that has something to save now lets go of its journal. */
  watchOthers(closed) {
    for (const key of this.#others()) {
      if (this.#watched.has(key) || !this.#read(key).some(([, { saving }]) => saving)) continue;
      this.#watched.add(key);
      this.locks?.request(key, () => this.#watched.delete(key)).then(closed, () => {});
    }
  }

  /**
   * Takes over the journals of tabs that have closed. Text that waits for a button is left for the next app to open,
   * since a tab that is being reloaded looks just like one that has closed.
   */
  async adopt({ isOpening = true } = {}) {
    for (const key of this.#others()) {
      const take = () => this.#take(key, isOpening);
      if (this.locks) await this.locks.request(key, { ifAvailable: true }, (lock) => lock && take());
      else take();
    }
  }

  /**
   * @param {string} key
   * @param {boolean} isOpening
   */
  #take(key, isOpening) {
    const found = this.#read(key);
    // Text for a field that this tab is typing in too stays where it is, until this tab's has been saved.
    const waiting = found.filter(([field, { saving }]) => (saving ? this.entries.has(field) : !isOpening));
    for (const [field, entry] of found) {
      if (!this.entries.has(field) && (entry.saving || isOpening)) this.note(field, entry);
    }
    if (this.isSafe) this.shelf.saveText(key, waiting.length ? JSON.stringify(Object.fromEntries(waiting)) : null);
  }
}
