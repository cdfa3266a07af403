// Brings an app's view up to date in place, so that focus, scrolling and half-typed fields survive an action.
import { Idiomorph } from "../idiomorph.js";
import { mount, parsed } from "../site.js";
import { shifted } from "./merge.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
/**
 * Why a view is drawn, which decides what becomes of the field that has the cursor: after "typing" it stays as it was
 * typed, after a "look" it changes only if its saved value has, and after an "action" it is the engine's.
 * @typedef {"typing" | "look" | "action"} Cause
 */

// Fields that were changed and not yet sent, and folds that the reader opened or shut.
const held = new WeakSet();
addEventListener("input", ({ target }) => target && held.add(target), true);
addEventListener(
  "click",
  ({ target }) => {
    const fold = target instanceof Element && target.closest("summary")?.parentElement;
    if (fold) held.add(fold);
  },
  true,
);

/** @param {Element} control */
export const hold = (control) => held.add(control);

/** @param {Element} control */
export const isHeld = (control) => held.has(control);

/**
 * From now on the engine's value wins in a field.
 * @param {Element} control
 */
export const release = (control) => held.delete(control);

/**
 * A form's button must not send what a shut fold of that form hides.
 * @param {Element} control
 */
export function reveal(control) {
  const fold = /** @type {HTMLDetailsElement | null} */ (control.closest("form details"));
  if (fold) hold(Object.assign(fold, { open: true }));
}

/**
 * @param {unknown} node
 * @returns {node is Field}
 */
export const isTypedIn = (node) =>
  node instanceof HTMLTextAreaElement || (node instanceof HTMLInputElement && ["text", "search"].includes(node.type));

/**
 * A correction that was typed and left must not be sent over a later value along with the rest of its form. One whose
 * form still has the cursor has not been left, and counts as typed over the later value.
 * @param {Field} now
 * @param {Field} next
 */
function dropIfOvertaken(now, next) {
  if (now.tagName !== "INPUT" || now.form?.dataset.do || now.defaultValue === next.defaultValue) return;
  if (now.form?.contains(document.activeElement)) now.defaultValue = next.defaultValue;
  else held.delete(now);
}

/**
 * What was left in a part of the view is not for whoever has that part next, even where a stale fold has kept it.
 * @param {HTMLElement} part
 */
function handOver(part) {
  for (const control of part.querySelectorAll("[name]"))
    if (control.closest("[data-whose]") === part.closest("[data-whose]")) held.delete(control);
}

/**
 * Whether a part of the view gives way to its new drawing.
 * @param {any} now
 * @param {any} next
 * @param {Cause} cause
 */
function yields(now, next, cause) {
  if (now.id && now.id === next.id && now.hasAttribute("data-own")) return false;
  if (held.has(now) && isTypedIn(now) && isTypedIn(next)) dropIfOvertaken(now, next);
  if (held.has(now)) {
    if (isTypedIn(now) && now.placeholder !== next.placeholder) now.placeholder = next.placeholder ?? "";
    if (now.tagName === "DETAILS") next.open = now.open;
    else if (now.name === next.name && (!["checkbox", "radio"].includes(now.type) || now.value === next.value))
      return false;
    else held.delete(now);
  } else if (now === document.activeElement && isTypedIn(now) && now.name === next.name) {
    const stays =
      cause === "typing" ? now.tagName === "INPUT" : cause === "look" && now.defaultValue === next.defaultValue;
    if (stays) now.defaultValue = next.defaultValue;
    return !stays;
  }
  return true;
}

/** @param {any} control */
function isAltered(control) {
  if (control.options) {
    const drawn = [...control.options].findIndex(({ defaultSelected }) => defaultSelected);
    return control.selectedIndex !== Math.max(drawn, 0);
  }
  return ["checkbox", "radio"].includes(control.type)
    ? control.checked !== control.defaultChecked
    : control.value !== control.defaultValue;
}

/**
 * Ticks follow their people when a list gains or loses somebody. Call what this gives once the view is drawn.
 * @param {HTMLElement} view
 */
function noteTicks(view) {
  const boxes = (/** @type {Element} */ within) =>
    /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll("[type=checkbox][value]")]);
  const ticks = boxes(view)
    .filter(isHeld)
    .map(({ form, name, value, checked }) => ({ form, name, value, checked }));
  return () => {
    for (const { form, name, value, checked } of ticks) {
      const box = form && boxes(form).find((each) => each.name === name && each.value === value);
      if (box) hold(Object.assign(box, { checked }));
    }
  };
}

/**
 * An element with `data-own` and an id is left to its own script. One whose `data-shows` changes goes back to its top.
 * A fold that comes with `data-stale` keeps what it held (`App.fold`).
 * @param {HTMLElement} view
 * @param {string} html
 * @param {Cause} cause
 */
export function morph(view, html, cause) {
  const field = isTypedIn(document.activeElement) ? document.activeElement : null;
  const [text, cursor] = [field?.value ?? "", field?.selectionEnd ?? 0];
  const altered = [...view.querySelectorAll("input, select, textarea")].filter(isAltered);
  const tickAgain = noteTicks(view);
  Idiomorph.morph(view, parsed(html).childNodes, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (now, next) => {
        // Most of a view is as it was. What a field holds is no part of the comparison.
        if (now.isEqualNode(next) && !altered.some((each) => now.contains(each) || each.contains(now))) return false;
        if (now instanceof HTMLElement && next instanceof HTMLElement) {
          if (now.dataset.shows !== next.dataset.shows) now.scrollTop = 0;
          if (now.dataset.whose !== next.dataset.whose) handOver(now);
        }
        return yields(now, next, cause);
      },
      beforeNodeRemoved: (node) => !node.parentElement?.hasAttribute("data-stale"),
      // A tap that is still waiting its turn stays marked (taps.js).
      beforeAttributeUpdated: (name, node) =>
        !["data-mounted", "data-taken"].includes(name) &&
        !(name === "aria-disabled" && node.hasAttribute("data-taken")),
    },
  });
  tickAgain();
  if (field && field.value !== text) field.selectionStart = field.selectionEnd = shifted(text, field.value, cursor);
  mount(view);
}
