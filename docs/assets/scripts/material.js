// The device's own material on the book's pages (rules/api/material.py): house rules, previews and search entries.
// It is loaded only where there is some, or a link names some. saves.js keeps a stamp of it in local storage.
import build from "./build.js";
import { ask } from "./campaign.js";
import { paint } from "./material/painting.js";
import { MATERIAL, materialIn } from "./material/stamp.js";
import { notice, parsed } from "./site.js";
import { load, loadText, save, saveText, watch } from "./storage.js";

/** @import { HouseRules } from "./material/painting.js" */
/** @typedef {{ key: string, rules: HouseRules }} Cached */

const CACHE = "house-rules";
const CACHED_CAMPAIGNS = 4;
// Local storage is small, and the stars and the campaign need their room in it.
const MOST_CACHED = 500_000;
/** @type {HouseRules} */
const NONE = { changes: [], fold: "", listed: "" };

/** All that the engine's answers hang on. */
const currentKey = () => [build.id, loadText(MATERIAL), /** @type {any} */ (window).earlyCampaign.cacheKey()].join(" ");

export async function records() {
  const { all } = await import("./saves.js");
  return materialIn(await all());
}

/**
 * @param {string} what
 * @param {Record<string, string>} [params]
 */
async function asked(what, params) {
  return ask({ op: "material", do: what, params, saves: await records() });
}

/** @returns {Cached[]} */
function cached() {
  const stored = load(CACHE);
  return Array.isArray(stored) ? stored.filter((each) => Array.isArray(each?.rules?.changes)) : [];
}

/** @param {Cached} latest */
function cache(latest) {
  const kept = [latest, ...cached().filter(({ key }) => key !== latest.key)].slice(0, CACHED_CAMPAIGNS);
  while (JSON.stringify(kept).length > MOST_CACHED) kept.pop();
  save(CACHE, kept);
}

/** @type {Cached | undefined} */
let known;
let awaited = "";

/** @param {string} key */
async function learn(key) {
  awaited = key;
  const reply = await asked("house-rules").catch((error) => ({ error }));
  if (key !== awaited) return;
  awaited = "";
  if (key !== currentKey()) return refresh();
  known = { key, rules: reply.error ? NONE : reply };
  if (!reply.error) cache(known);
  refresh();
}

/** Brings the page into line with the house rules. Without the engine, if they and the campaign were seen before. */
function refresh() {
  const key = currentKey();
  if (!loadText(MATERIAL)) {
    if (loadText(CACHE)) saveText(CACHE, null);
    known = { key, rules: NONE };
  }
  if (known?.key !== key) known = cached().find((each) => each.key === key);
  if (!known && awaited !== key) learn(key);
  paint(known?.rules ?? NONE);
  // Only a slow start is worth a notice.
  const isLate = !known && document.documentElement.dataset.engine !== "ready" && document.querySelector("[data-rule]");
  const mayHaveSome = isLate && (cached().length === 0 || cached().some(({ rules }) => rules.changes.length));
  const says = "Your own house rules need the dice to load. Until then, the rules below are the book's.";
  notice("house-rules", ...(mayHaveSome ? [says] : []));
}

/** The ids of the book's rules that a house rule stands in place of. */
export const replaced = () => (known?.rules.changes ?? []).filter((each) => each.replaces).map((each) => each.about);

/**
 * A piece as an element that is laid out as a rule of the book is, or null if it is out of reach.
 * @param {string} id
 * @param {number | string} level That of its heading.
 */
export async function pieceElement(id, level) {
  const reply = await asked("piece", { id, level: String(level) }).catch(console.warn);
  return reply?.html ? parsed(reply.html).firstElementChild : null;
}

/** @type {{ stamp: string | null, entries: Promise<object[]> } | undefined} */
let searched;

/** Entries as those of the search index. It is the same promise for as long as the material is the same. */
export function searchEntries() {
  const stamp = loadText(MATERIAL);
  if (searched?.stamp !== stamp) {
    const reply = stamp ? asked("search").catch(console.warn) : Promise.resolve();
    searched = { stamp, entries: reply.then((each) => each?.entries ?? []) };
  }
  return searched.entries;
}

for (const news of ["mount", "campaign", "material"]) document.addEventListener(news, refresh);
addEventListener("pageshow", refresh);
watch(MATERIAL, refresh, {});
refresh();
