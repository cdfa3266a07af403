// The records that users keep (see rules/saves): JSON text by key. Nothing here looks inside one.
import { button, element, notice } from "./site.js";
import { keys, load, loadText, saveText } from "./storage.js";

export const FOLDER = "saved/";
// Changes that storage refused. They last until the tab closes, and are tried again with each new change.
const unsaved = new Map();

export function all() {
  const stored = keys(FOLDER).map((key) => [key.slice(FOLDER.length), loadText(key)]);
  return Object.fromEntries([...new Map([...stored, ...unsaved])].filter(([, text]) => text !== null));
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/plain" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Downloads every record, and the stars, as one file. It needs neither the engine nor working storage. */
export function downloadAll() {
  const day = new Date().toISOString().slice(0, 10);
  download(`rulebook-${day}.json`, JSON.stringify({ format: 1, kind: "backup", saves: all(), stars: load("stars", []) }, null, 1));
}

const warnOnLeaving = (event) => event.preventDefault();

/** Writes text by key, null to forget. What storage refuses stays in memory, and the reader is told. Fires "saved". */
export function write(changes) {
  for (const [key, text] of Object.entries(changes)) unsaved.set(key, text);
  for (const [key, text] of unsaved) {
    // Undo lists and cached text can be spared; a character cannot.
    if (!saveText(FOLDER + key, text)) for (const spare of [...keys("undo/"), "prose"]) saveText(spare, null);
    if (saveText(FOLDER + key, text)) unsaved.delete(key);
  }
  if (unsaved.size) {
    addEventListener("beforeunload", warnOnLeaving);
    notice("storage", "This browser's storage is full or blocked. Your changes last only while this tab is open.", button("Save everything", downloadAll));
  } else {
    removeEventListener("beforeunload", warnOnLeaving);
    notice("storage");
  }
  document.dispatchEvent(new CustomEvent("saved", { detail: changes }));
}

let queue = Promise.resolve();

/** Runs jobs one at a time, so that each tap starts from what the last one saved. */
export function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

let asked = false;

/** Asks the browser not to clear this site's storage when space runs low or the site goes unvisited. */
export function persist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
