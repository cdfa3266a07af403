// A key presses the first button of the app that has it as its aria-keyshortcuts, or goes to the field that has.
// One that comes before the last answer waits for it, or it would act on the foe or the tab that is about to go.
import { pressEnter } from "../forms.js";
import { whileOnPage } from "../site.js";
import { loadText, saveText } from "../storage.js";

const FIELDS = "input, select, textarea";
const OFF = "keys-off";
/** The controls that other apps have too, and so are drawn without a key. */
const SHARED = { U: ".answer-bar .turn", D: "#fight-care [name=amount]" };
const IN_FRONT = "#__search:checked, #__drawer:checked, #preview";
// After this long, keys that wait are more likely impatience than a plan.
const LONGEST_WAIT_MS = 2_000;

/**
 * The top row counts as digits on a keyboard that has other signs there.
 * @param {KeyboardEvent} event
 */
const keyOf = ({ key, code, shiftKey }) => (!shiftKey && code.match(/^Digit(\d)$/)?.[1]) || key.toUpperCase();

/**
 * Does to a field what a key would have done.
 * @param {HTMLInputElement} field
 * @param {string} key
 */
function type(field, key) {
  if (key === "Escape") field.blur();
  else if (key === "Enter") pressEnter(field.form);
  else if (key === "Backspace") document.execCommand("delete");
  else document.execCommand("insertText", false, key);
}

/** @param {HTMLElement} fold The list of keys, with the tick box that switches them off. */
export function mount(fold) {
  const app = /** @type {HTMLElement} */ (fold.closest(".app"));
  const wanted = /** @type {HTMLInputElement} */ (fold.querySelector("input"));
  const signal = whileOnPage(fold);

  function dress() {
    app.toggleAttribute("data-keys", fold.isConnected && wanted.checked);
    for (const [key, where] of Object.entries(SHARED)) app.querySelector(where)?.setAttribute("aria-keyshortcuts", key);
  }

  /** @type {KeyboardEvent[]} */
  let waiting = [];

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (!(fold.isConnected && wanted.checked) || document.querySelector(IN_FRONT)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.repeat) return;
    const isEarly = app.ariaBusy && !target.matches(FIELDS) && /^[0-9A-Z]$/.test(keyOf(event));
    if (isEarly || (waiting.length && /^(.|Enter|Escape|Backspace)$/u.test(event.key))) {
      event.preventDefault();
      waiting.push(event);
    } else if (!target.matches(FIELDS)) act(event);
    else if (event.key === "Escape") target.blur();
  }

  function catchUp() {
    if (waiting.length && performance.now() - waiting[0].timeStamp > LONGEST_WAIT_MS) waiting = [];
    while (waiting.length) {
      const field = /** @type {HTMLInputElement} */ (document.activeElement);
      if (app.ariaBusy && !field.matches(FIELDS)) return;
      const event = /** @type {KeyboardEvent} */ (waiting.shift());
      if (field.matches(FIELDS)) type(field, event.key);
      else act(event);
    }
  }

  /** @param {KeyboardEvent} event */
  function act(event) {
    const found = app.querySelector(`[aria-keyshortcuts="${CSS.escape(keyOf(event))}"]:not(:disabled, [hidden])`);
    if (!(found instanceof HTMLElement)) return;
    event.preventDefault();
    if (!found.matches(FIELDS)) return found.click();
    for (const each of app.querySelectorAll("details"))
      if (!each.open && each.contains(found)) each.querySelector("summary")?.click();
    found.focus();
    if (found instanceof HTMLInputElement) found.select();
  }

  wanted.checked = !loadText(OFF);
  wanted.onchange = () => {
    saveText(OFF, wanted.checked ? null : "yes");
    dress();
  };
  app.addEventListener("drawn", dress, { signal });
  document.addEventListener("keydown", pressed, { signal });
  // The button that was answered is freed a moment after the app.
  new MutationObserver(() => setTimeout(catchUp)).observe(app, { attributeFilter: ["aria-busy"] });
  dress();
}
