// A key presses the first button of the app that has it as its aria-keyshortcuts, or goes to the field that has.
import { TypeAhead } from "../app/type-ahead.js";
import { closer, notice, whileOnPage } from "../site.js";
import { loadText, saveText } from "../storage.js";

const FIELDS = "input:not([type=checkbox], [type=radio]), select, textarea";
const OFF = "keys-off";
/** The controls that other apps have too, and so are drawn without a key. */
const SHARED = { U: ".answer-bar .turn", D: ".harm [name=amount]" };
/** Where there is no field for one of these, what follows it is passed over, up to Enter or a pause. */
const FIELD_KEYS = {
  D: "Damage is typed for whoever is chosen on the Fight or the Party tab.",
  F: "Foes are typed on the Fight or the Explore tab.",
};
const PAUSE_MS = 1_500;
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
  /** @type {HTMLInputElement | null} The field that a key went to. It gives the keys back once its text is accepted. */
  let visited = null;
  let isSent = false;
  let passesOverUntil = -Infinity;
  /** @type {WeakSet<Event>} The keys that have chosen the target already. */
  const aimed = new WeakSet();

  function dress() {
    app.toggleAttribute("data-keys", fold.isConnected && wanted.checked);
    for (const [key, where] of Object.entries(SHARED)) app.querySelector(where)?.setAttribute("aria-keyshortcuts", key);
  }

  function fieldInUse() {
    const field = /** @type {HTMLInputElement} */ (document.activeElement);
    return field.matches(FIELDS) && !(isSent && app.ariaBusy) ? field : null;
  }

  /** @param {KeyboardEvent} event */
  const controlOf = (event) =>
    /** @type {HTMLElement | null} */ (
      app.querySelector(`[aria-keyshortcuts="${CSS.escape(keyOf(event))}"]:not(:disabled, [hidden])`)
    );

  /**
   * The slain have no field for damage, so it goes to whoever is aimed at now.
   * @param {KeyboardEvent} event
   */
  function lackControl(event) {
    const [key, target] = [keyOf(event), app.querySelector('.tile[data-role="target"]:not([aria-current])')];
    if (key === "D" && target instanceof HTMLElement && !aimed.has(event)) {
      aimed.add(event);
      target.click();
      return false;
    }
    if (key === "D" || key === "F") {
      passesOverUntil = event.timeStamp + PAUSE_MS;
      notice("keys", FIELD_KEYS[key], closer("keys"));
    }
    return true;
  }

  /** @type {import("../app/type-ahead.js").Act} */
  function act(event, press) {
    if (event.timeStamp < passesOverUntil) {
      passesOverUntil = ["Enter", "Escape"].includes(event.key) ? -Infinity : event.timeStamp + PAUSE_MS;
      return true;
    }
    const found = controlOf(event);
    if (!found) return lackControl(event);
    if (!found.matches(FIELDS)) {
      press(() => found.click());
      return true;
    }
    // What a fold holds is hidden until it has been drawn again.
    const shut = [...app.querySelectorAll("details")].filter((each) => !each.open && each.contains(found));
    for (const each of shut) each.querySelector("summary")?.click();
    if (shut.length) return false;
    found.focus();
    visited = /** @type {HTMLInputElement} */ (found);
    visited.select();
    return true;
  }

  const ahead = new TypeAhead(app, fieldInUse, act);

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (!(fold.isConnected && wanted.checked) || document.querySelector(IN_FRONT)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.repeat) return;
    if (!app.ariaBusy) isSent = false;
    const [key, isPassedOver] = [keyOf(event), event.timeStamp < passesOverUntil];
    const isOurs = !fieldInUse() && (key in FIELD_KEYS || (app.ariaBusy ? /^[0-9A-Z]$/.test(key) : controlOf(event)));
    if (ahead.isWaiting || (isPassedOver && !fieldInUse())) ahead.take(event);
    else if (isOurs) {
      notice("keys");
      ahead.take(event);
    } else if (event.key === "Escape" && event.target instanceof HTMLElement && event.target.matches(FIELDS))
      event.target.blur();
  }

  wanted.checked = !loadText(OFF);
  wanted.onchange = () => {
    saveText(OFF, wanted.checked ? null : "yes");
    dress();
  };
  app.addEventListener("pointerdown", () => (passesOverUntil = -Infinity), { signal });
  app.addEventListener("focusout", () => ([visited, isSent] = [null, false]), { signal });
  app.addEventListener("submit", () => (isSent = Boolean(visited?.form?.matches(":not([data-keep])"))), { signal });
  app.addEventListener("drawn", () => isSent && visited?.blur(), { signal });
  app.addEventListener("drawn", dress, { signal });
  document.addEventListener("keydown", pressed, { signal });
  signal.addEventListener("abort", () => notice("keys"));
  dress();
}
