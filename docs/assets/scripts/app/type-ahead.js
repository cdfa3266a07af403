// A key that comes before the app's last answer waits for it, or it would act on the foe or the tab that is about to go.
import { pressEnter } from "../forms.js";
import { closer, notice } from "../site.js";

/**
 * Carries out a key that is not typing. False means that it is to be tried again once the view is up to date.
 * @typedef {(event: KeyboardEvent, press: (button: () => void) => void) => boolean} Act
 */

// After this long, a key that waits is more likely impatience than a plan. It may fill a field, but presses nothing.
const LONGEST_WAIT_MS = 2_000;
const TYPED = /^(.|Enter|Escape|Backspace)$/u;
// These move the cursor, which a script cannot do for them. What follows one presses nothing.
const MOVES = /^(Tab|Arrow.*|Home|End|Delete)$/;

const sayDropped = () => notice("keys", "Some keys were not used, as the screen was not ready.", closer("keys"));

export class TypeAhead {
  /** @type {KeyboardEvent[]} */
  #waiting = [];
  #isAstray = false;

  /**
   * @param {HTMLElement} app
   * @param {() => HTMLInputElement | null} fieldInUse
   * @param {Act} act
   */
  constructor(app, fieldInUse, act) {
    this.app = app;
    this.fieldInUse = fieldInUse;
    this.act = act;
    // The button that was answered is freed a moment after the app.
    new MutationObserver(() => this.#soon()).observe(app, { attributeFilter: ["aria-busy"] });
    // A click would overtake the keys, and they would act on what it chose.
    app.addEventListener("pointerdown", () => this.#waiting.splice(0).length && sayDropped());
  }

  get isWaiting() {
    return this.#waiting.length > 0;
  }

  /** @param {KeyboardEvent} event */
  take(event) {
    if (!TYPED.test(event.key) && !(this.isWaiting && MOVES.test(event.key))) return;
    event.preventDefault();
    if (this.#waiting.push(event) > 1) return;
    this.#isAstray = false;
    this.#catchUp();
  }

  #soon() {
    if (this.isWaiting) setTimeout(() => this.#catchUp());
  }

  #catchUp() {
    while (this.isWaiting) {
      const [event, field] = [this.#waiting[0], this.fieldInUse()];
      if (!field && this.app.ariaBusy) return;
      const isUnsure = this.#isAstray || performance.now() - event.timeStamp > LONGEST_WAIT_MS;
      const press = isUnsure ? sayDropped : (/** @type {() => void} */ button) => button();
      if (MOVES.test(event.key)) this.#isAstray = true;
      else if (!field) {
        if (!this.act(event, press)) return this.#soon();
      } else if (event.key === "Enter") press(() => pressEnter(field.form));
      else if (event.key === "Escape") field.blur();
      else if (event.key === "Backspace") document.execCommand("delete");
      else document.execCommand("insertText", false, event.key);
      this.#waiting.shift();
    }
  }
}
