// A key presses the first button of the app that has it as its aria-keyshortcuts, or goes to the field that has.
import { whileOnPage } from "../site.js";
import { loadText, saveText } from "../storage.js";

const FIELDS = "input, select, textarea";
const OFF = "keys-off";
/** The controls that other apps have too, and so are drawn without a key. */
const SHARED = { U: ".answer-bar .turn", D: "#fight-care [name=amount]" };
const IN_FRONT = "#__search:checked, #__drawer:checked, #preview";

/**
 * The top row counts as digits on a keyboard that has other signs there.
 * @param {KeyboardEvent} event
 */
const keyOf = ({ key, code, shiftKey }) => (!shiftKey && code.match(/^Digit(\d)$/)?.[1]) || key.toUpperCase();

/** @param {HTMLElement} fold The list of keys, with the tick box that switches them off. */
export function mount(fold) {
  const app = /** @type {HTMLElement} */ (fold.closest(".app"));
  const wanted = /** @type {HTMLInputElement} */ (fold.querySelector("input"));
  const signal = whileOnPage(fold);

  function dress() {
    app.toggleAttribute("data-keys", fold.isConnected && wanted.checked);
    for (const [key, where] of Object.entries(SHARED)) app.querySelector(where)?.setAttribute("aria-keyshortcuts", key);
  }

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (!(fold.isConnected && wanted.checked) || document.querySelector(IN_FRONT)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.repeat) return;
    if (target.matches(FIELDS)) return event.key === "Escape" && target.blur();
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
  dress();
}
