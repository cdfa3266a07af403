// This device's records: the database, with what older editions left in local storage carried into it.
import { openDB } from "../idb.js";
import { SNAPSHOTS } from "../place.js";
import { keys, loadText, STORAGE, saveText } from "../storage.js";
import { isEmpty } from "./changes.js";
import { Database, Memory } from "./records.js";

/** @import { Texts } from "./changes.js" */

const LOCAL = "saved/";
// How browsers say that a site may have no database at all. Any other failure may pass, and hides real records.
const BLOCKED = ["SecurityError", "InvalidStateError", "ReferenceError", "TypeError"];

/** A failure of storage, in words for the reader. */
export class NotSaved extends Error {}

/** @type {Database | Memory} */
let records = new Database(openDB, STORAGE);
let hasOpened = false;
let isCarried = false;

/** Whether the browser allows no database, so that changes last only as long as the tab. */
export const isBlocked = () => records instanceof Memory;

/** @returns {Texts} */
const local = () => Object.fromEntries(keys(LOCAL).map((key) => [key.slice(LOCAL.length), loadText(key) ?? ""]));

/**
 * Calls back when a tab that still runs an older edition has saved something.
 * @param {() => void} changed
 */
export function watchOlderTabs(changed) {
  addEventListener("storage", ({ key }) => {
    if (!key?.includes(`:${LOCAL}`)) return;
    isCarried = false;
    changed();
  });
}

/** @param {unknown} error */
const nameOf = (error) => /** @type {Error | null} */ (error)?.name ?? "";

/**
 * The engine's snapshot (worker.js) is far larger than all the records, and can be spared.
 * @template T
 * @param {() => Promise<T>} write
 */
async function withRoom(write) {
  try {
    return await write();
  } catch (error) {
    if (!(await globalThis.caches?.delete(SNAPSHOTS).catch(() => false))) throw error;
    return write();
  }
}

/** @param {Database} database */
async function carryOver(database) {
  const texts = local();
  if (!isEmpty(texts)) await withRoom(() => database.carry(texts));
  for (const key of keys("undo/")) saveText(key, null);
}

/** @type {Database["read"]} */
export async function read() {
  try {
    if (!isCarried && records instanceof Database) await carryOver(records);
    isCarried = true;
    const snapshot = await records.read();
    hasOpened = true;
    return snapshot;
  } catch (error) {
    console.warn(error);
    if (!hasOpened && BLOCKED.includes(nameOf(error))) {
      if (!isBlocked()) records = new Memory(local());
      return records.read();
    }
    const why = nameOf(error) === "QuotaExceededError" ? "is full" : "did not answer";
    throw new NotSaved(`This browser's storage ${why}, so what is saved here cannot be opened. Nothing is lost.`);
  }
}

/** The records even where the database has no room to carry the older ones over. It throws if it does not answer. */
export const salvage = () =>
  read().then(
    ({ texts }) => texts,
    async () => ({ ...local(), ...(await records.read()).texts }),
  );

/** @type {Database["commit"]} */
export async function commit(snapshot, changes) {
  try {
    return await withRoom(() => records.commit(snapshot, changes));
  } catch (error) {
    console.warn(error);
    throw new NotSaved("This browser's storage is full or blocked, so that was not done. Nothing has changed.");
  }
}
