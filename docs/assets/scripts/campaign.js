// The campaign in the address (`preset`, and keys with a dot), and the pages brought into line with it.
// <html data-campaign> is absent for the plain book; otherwise it is "pending", "applied" or "refused".
// "campaign" fires on the document when the address has been given another campaign in place.
import build from "./build.js";
import { followed, refuse, welcome } from "./campaign-notices.js";
import * as engine from "./engine.js";
import { noteWhatIsOff, offPages } from "./off-rules.js";
import "./originals.js";
import { element, notice, parsed } from "./site.js";
import { load, loadText, save, saveText, watch } from "./storage.js";

const early = window.earlyCampaign;
const CACHED_CAMPAIGNS = 4;
const state = document.documentElement.dataset;

export const isCampaignKey = early.isKey;
export const IN_USE = "campaign-in-use";

const isFollowing = () => typeof history.state?.follows === "string";

/** The campaign of a link that is only being visited, or null where the page follows the device's. */
export const visited = () => (isFollowing() ? null : early.asked());

/** The device's campaign, according to these records. */
export const linkFor = (records) => early.pairsOf(early.queryIn(records[IN_USE]) ?? "");

/** Whether the page as built may differ from this table's. */
export const isCustom = () => early.asked().length > 0;

/** Whether the campaign could change something that was built with `data-reads`. */
export const touches = (built) => built.matches(early.touched());

/** Asks the engine under the current campaign. */
export const ask = (request) => engine.ask({ campaign: { link: early.asked() }, ...request });

/** The address with the current campaign on it, unless it has one of its own. */
export function carried(address) {
  const url = new URL(address, location);
  if (!early.pairsOf(url.search).length) for (const pair of early.pairsOf(location.search)) url.searchParams.append(...pair);
  return url;
}

/** The book as it was built. The default book shows its optional rules; a GM's own edition is a table's. */
const printed = {
  key: "",
  marks: {},
  off: build.off,
  offPages: offPages(build.off),
  clashes: [],
  query: "",
  hides: Boolean(build.edition.preset) || Object.keys(build.edition.choices).length > 0,
};

function cache(known) {
  const stored = load("prose");
  const others = stored?.build === build.id && Array.isArray(stored.campaigns) ? stored.campaigns.filter((each) => each?.key !== known.key) : [];
  save("prose", { build: build.id, campaigns: [known, ...others].slice(0, CACHED_CAMPAIGNS) });
}

const replies = new Map([["", printed]]);
const asking = new Map();

async function learn(key) {
  const reply = await ask({ op: "prose", reads: build.reads });
  asking.delete(key);
  if (reply.error) return replies.set(key, reply);
  const marks = Object.entries(reply.marks).map(([mark, html]) => [mark, element("div", {}, parsed(html)).innerHTML]);
  const known = { ...reply, key, marks: Object.fromEntries(marks), offPages: offPages(reply.off), hides: true };
  // Later visits arrive by the link's standard form, which need not be how it was typed.
  for (const each of new Set([key, String(new URLSearchParams(reply.query))])) {
    if (!each) continue;
    replies.set(each, { ...known, key: each });
    cache(replies.get(each));
  }
}

function moved() {
  document.dispatchEvent(new Event("campaign"));
}

/** Swaps this table's numbers and tables into an element. Without the engine, if this campaign was seen before. */
export async function apply(within) {
  const isPage = within === document;
  if (isPage) {
    const before = location.search;
    early.settle();
    if (location.search !== before) moved();
    early.begin("pending");
  }
  const key = early.cacheKey();
  let known = replies.get(key) ?? early.cached();
  if (!known) {
    if (isPage && top === self && engine.state() !== "ready") notice("working", "Working out the house rules…", engine.meter());
    if (isPage) sayIfFailed();
    if (!asking.has(key)) asking.set(key, learn(key));
    await asking.get(key);
    notice("working");
    if (key !== early.cacheKey()) return isPage ? undefined : apply(within);
    known = replies.get(key);
  }
  if (!isPage) return known.error ? undefined : early.paint(within, known);
  if (known.error) {
    early.paintPage({ ...printed, hides: false });
    state.campaign = "refused";
    noteWhatIsOff({ ...printed, hides: false });
    return refuse(known.error);
  }
  early.paintPage(known);
  noteWhatIsOff(known);
  welcome(known);
}

function sayIfFailed() {
  if (engine.state() === "failed" && state.campaign === "pending") {
    notice("working");
    notice("campaign", "This link's house rules need the dice too. Until they load, the numbers shown are the printed ones.");
  }
}

/** Takes note of the record of the campaign in use. A page that follows the device's, or has just chosen it, moves. */
export function heard(record = "{}", { isChosenHere = false, isStored = false } = {}) {
  const was = early.inUse();
  if (!isStored && record !== loadText(early.PLAYING) && !saveText(early.PLAYING, record)) saveText(early.PLAYING, null);
  if (early.plays(record) === was && !isChosenHere) return;
  if (!isFollowing() && (isChosenHere || early.cacheKey() === (was ?? ""))) {
    const shown = (replies.get(early.cacheKey()) ?? early.cached())?.query ?? early.cacheKey();
    history.replaceState({ ...history.state, follows: String(new URLSearchParams(shown)) }, "");
  }
  followed(isFollowing() && !isChosenHere && top === self);
  apply(document);
}

const hearOtherTabs = () => loadText(early.PLAYING) && heard(loadText(early.PLAYING), { isStored: true });

if (printed.hides && !isCustom() && !early.cached()) cache(printed);
document.addEventListener("engine", sayIfFailed);
document.addEventListener("page", () => followed(false));
watch(early.PLAYING, hearOtherTabs);
addEventListener("pageshow", ({ persisted }) => persisted && hearOtherTabs());
