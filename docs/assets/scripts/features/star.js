// Stars: the ids of the rules that this reader has marked. The "stars" event fires on the document when they change.
import { closer, notice } from "../site.js";
import { load, save, watch } from "../storage.js";

/** The stars of this visit, while storage refuses them. */
let unsaved = null;

/** Read afresh each time, so that one tab never writes over another's stars. */
export function stars() {
  const ids = unsaved ?? load("stars");
  return new Set(Array.isArray(ids) ? ids : []);
}

function changed() {
  const ids = stars();
  for (const star of document.querySelectorAll("button.star")) star.setAttribute("aria-pressed", ids.has(star.value));
  document.dispatchEvent(new Event("stars"));
}

function toggle(id) {
  const ids = stars();
  if (!ids.delete(id)) ids.add(id);
  keep(ids);
}

export const addStars = (ids) => keep(new Set([...stars(), ...ids]));

function keep(ids) {
  unsaved = save("stars", [...ids]) ? null : [...ids];
  const warning = "This browser's storage is blocked or full, so these stars last only until you reload or close the tab.";
  notice("stars", ...(unsaved ? [warning, closer("stars")] : []));
  changed();
}

/** Calls back at each change of the stars, for as long as the element is on the page. */
export function follow(target, callback) {
  const listener = () => (target.isConnected ? callback() : document.removeEventListener("stars", listener));
  document.addEventListener("stars", listener);
}

export function mount(star) {
  star.setAttribute("aria-pressed", stars().has(star.value));
  star.onclick = () => toggle(star.value);
}

watch("stars", changed);
addEventListener("pageshow", (event) => event.persisted && changed());
