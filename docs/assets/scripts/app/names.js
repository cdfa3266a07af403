// What the reader calls a control, for Undo and for refusals.
import { altered } from "../forms.js";

const LONGEST = 60;
const MOST_VALUES = 2;

/** @param {string} text */
function tidy(text) {
  const letters = [...text.replace(/^\s*✓/, "").replace(/\s+/g, " ").trim()];
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : letters.join("");
}

/**
 * Its own words, without the small print or the options of a menu.
 * @param {Element} part
 */
function words(part) {
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const aside of copy.querySelectorAll("small, select, b + span")) aside.remove();
  return copy.textContent?.trim() || part.textContent;
}

/** @param {HTMLElement} control One whose words do not say what it does has `data-called`. */
export function nameOf(control) {
  const labelledBy = document.getElementById(control.getAttribute("aria-labelledby") ?? "");
  const legend = control.matches("[type=radio]") ? control.closest("fieldset")?.querySelector("legend") : null;
  const own = control.matches("button") ? control : /** @type {HTMLInputElement} */ (control).labels?.[0];
  const source = labelledBy ?? legend ?? own;
  return tidy(control.dataset.called ?? control.getAttribute("aria-label") ?? (source && words(source)) ?? "");
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function shown(control) {
  if (control instanceof HTMLSelectElement) return control.selectedOptions[0]?.text ?? "";
  if (control.type === "radio") return control.labels?.[0] ? words(control.labels[0]) : "";
  if (control.type === "checkbox") return control.checked ? "on" : "off";
  return control.value;
}

/**
 * What a field has just been set to, or what was filled in for a button, unless the form holds its `data-secret` word.
 * @param {HTMLElement} control
 */
export function valuesOf(control) {
  const form = control.closest("form");
  if (control.matches("a")) return "";
  if (!control.matches("button")) return tidy(shown(/** @type {HTMLInputElement} */ (control)));
  const secret = form?.dataset.secret;
  if (secret && [...new FormData(form)].join().toLowerCase().includes(secret)) return "";
  const names = form ? altered(form) : [];
  const fields = /** @type {HTMLInputElement[]} */ ([...(form?.querySelectorAll("input, select") ?? [])]);
  const filled = fields.filter(({ name, type }) => names.includes(name) && ["text", "select-one"].includes(type));
  return filled.length > MOST_VALUES ? "" : tidy(filled.map(shown).filter(Boolean).join("; "));
}

/**
 * The label of each of a form's fields, by name.
 * @param {HTMLFormElement | null} form
 * @returns {Record<string, string>}
 */
export function labelsOf(form) {
  // Boxes that are ticked to make a list share a name, and none of their labels is the list's.
  const selector = "input[name]:not([type=hidden], [type=checkbox][value]), select[name], textarea[name]";
  const controls = /** @type {HTMLInputElement[]} */ ([...(form?.querySelectorAll(selector) ?? [])]);
  return Object.fromEntries(controls.map((control) => [control.name, nameOf(control)]));
}
