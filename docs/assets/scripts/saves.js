// The records that users keep (see rules/saves): JSON text by key. Every change goes through `transact`.
// "saved" fires on the document when this tab has changed them, and "saved-elsewhere" when another has.
import build from "./build.js";
import { heard, IN_USE, linkFor } from "./campaign.js";
import * as engine from "./engine.js";
import { stamp } from "./material/stamp.js";
import { button, closer, element, notice, warn } from "./site.js";
import { load, loadText, STORAGE, saveText } from "./storage.js";
import { applied, isEmpty } from "./store/changes.js";
import * as device from "./store/device.js";
import { noteMerges } from "./store/merges.js";
import * as records from "./store/records.js";

/** @import { Changes, Texts } from "./store/changes.js" */
/** @import { Merge } from "./store/merges.js" */

const otherTabs = new BroadcastChannel(STORAGE);
const savedElsewhere = () => document.dispatchEvent(new Event("saved-elsewhere"));
otherTabs.onmessage = (/** @type {MessageEvent} */ { data }) => {
  noteMerges(data.merges ?? []);
  savedElsewhere();
};
device.watchOlderTabs(savedElsewhere);

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A page of the book reads no database, so local storage says whether the device has joined a table.
 * @param {Texts} texts
 */
function noteTable(texts) {
  const flag = build.edition.relay && "table" in texts ? "on" : null;
  if (flag !== loadText("live")) saveText("live", flag);
  if (flag) import("./live.js").catch(console.warn);
}

/** Gives each character a ledger, so that a backup can be merged later. A backup is made without, if need be. */
async function settleLedgers() {
  if (engine.state() !== "ready") return;
  await transact(async (saves) => {
    const request = { op: "sync", do: "settle", saves, campaign: { link: linkFor(saves) } };
    return { changes: (await engine.ask(request)).changes ?? {} };
  });
}

/** Downloads every record, and the stars, as one file. It needs no engine, and no room in storage. */
export async function downloadAll() {
  await settleLedgers().catch(console.warn);
  const saves = await device.salvage().catch(console.warn);
  if (!saves) return sayFailed("This browser's storage did not answer, so no file was made.");
  const day = new Date().toISOString().slice(0, 10);
  download(
    `rulebook-${day}.json`,
    JSON.stringify({ format: 1, kind: "backup", saves, stars: load("stars") ?? [] }, null, 1),
  );
}

export const saveEverything = () => button("Save everything", downloadAll);

/** @param {string} why */
const sayFailed = (why) => notice("storage", why, saveEverything(), closer("storage"));

/** @param {Event} event */
const warnOnLeaving = (event) => event.preventDefault();

let isPersisted = false;

function sayIfSafe() {
  if (device.isBlocked()) {
    addEventListener("beforeunload", warnOnLeaving);
    const warning = "This browser's storage is full or blocked. Your changes last only while this tab is open.";
    return warn("storage", warning, saveEverything());
  }
  notice("storage");
}

/**
 * Saves the `changes` that some work makes of the records, all of them or none, and gives the work's result. The work
 * may be run again, on newer records. If storage fails, the reader is told, and the failure is given instead.
 * `merged` has the keys of those that only another device's changes have changed.
 * @template {{ changes: Changes, merged?: string[] }} T
 * @param {(texts: Texts) => T | Promise<T>} work
 * @returns {Promise<T | { failure: string }>}
 */
export async function transact(work) {
  try {
    /** @type {Texts} */
    let before = {};
    const result = await records.transact(device, (texts) => {
      before = texts;
      heard(texts[IN_USE]);
      return work(texts);
    });
    const after = applied(before, result.changes);
    stamp(after);
    noteTable(after);
    if (IN_USE in result.changes) heard(result.changes[IN_USE] ?? undefined, { isChosenHere: true });
    if (!isEmpty(result.changes)) {
      /** @type {Merge[]} */
      const merges = (result.merged ?? []).map((key) => [key, before[key], result.changes[key] ?? ""]);
      noteMerges(merges);
      otherTabs.postMessage({ merges });
      document.dispatchEvent(new Event("saved"));
      sayIfSafe();
    }
    return result;
  } catch (error) {
    if (!(error instanceof device.NotSaved)) throw error;
    sayFailed(error.message);
    return { failure: error.message };
  }
}

/** The records as they stand. It throws if storage fails, since that is not an empty device. */
export const all = async () => (await device.read()).texts;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs jobs one at a time, so that each tap starts from what the last one saved.
 * @template T
 * @param {() => T | Promise<T>} job
 */
export function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/** Asks the browser not to clear this site's storage when space runs low. */
export function persist() {
  if (!isPersisted) navigator.storage?.persist?.().catch(() => {});
  isPersisted = true;
}
