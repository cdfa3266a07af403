// What this book keeps in the browser's local storage.

/** The name of the database and of the channel between tabs, and the start of each key. */
export const STORAGE = window.earlyCampaign.storage;

const prefix = `${STORAGE}:`;

/** The stored text, or null. */
export function loadText(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Stores text, or with null forgets it. False if storage is full or blocked. */
export function saveText(key, text) {
  try {
    if (text === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, text);
    return true;
  } catch {
    return false;
  }
}

/** The keys that start with some text. */
export function keys(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length)).sort();
  } catch {
    return [];
  }
}

export function load(key, otherwise = null) {
  try {
    return JSON.parse(loadText(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export const save = (key, value) => saveText(key, JSON.stringify(value));

/** Calls back when another tab changes a key. */
export function watch(key, changed, options) {
  addEventListener("storage", (event) => [null, prefix + key].includes(event.key) && changed(), options);
}
