// What the reader is told about the campaign in the address, and the choice between it and the device's own.
import build from "./build.js";
import { button, closer, element, notice, root, warn } from "./site.js";

const early = window.earlyCampaign;

const standard = (query) => String(new URLSearchParams(query));
const link = (label, href) => element("a", { href }, label);

const { inUse } = early;
const { edition } = build;
/** The book as it was built, which may be a GM's own edition. */
const PRINTED = edition.name ? `“${edition.name}” as published` : edition.preset || Object.keys(edition.choices).length ? "the book as published" : "the plain book";
/** The campaign whose offer the reader has closed. */
let declined = null;

/** Makes a campaign the device's, and says whether it could. Unasked, it never takes the place of another. */
async function play({ query, record }, { isAsked }) {
  const saves = await import("./saves.js");
  const chosen = { ...(query && Object.fromEntries([record])), "campaign-in-use": JSON.stringify({ format: 1, query }) };
  const isFree = (records) => early.queryIn(records["campaign-in-use"]) === null;
  const result = await saves.transact((records) => ({ changes: isAsked || isFree(records) ? chosen : {} }));
  return result.changes === chosen;
}

export function followed(hasMoved) {
  notice("followed", ...(hasMoved ? ["The campaign was changed in another tab, and this page follows it.", closer("followed")] : []));
}

/** This page under another campaign, without a roll that was made under this one. */
function here(query) {
  const others = [...new URLSearchParams(location.search)].filter(([key]) => !early.isKey(key) && key !== "seed");
  return `${location.pathname}?${new URLSearchParams([...others, ...early.pairsOf(query || "preset=")])}${location.hash}`;
}

function ownTitle() {
  const name = new URLSearchParams(inUse()).get("campaign.name");
  return name ? `“${name}”` : inUse() ? "its own house rules" : PRINTED;
}

const differences = (label, query = "") => link(label, new URL(`table/differences/${query}`, root));

function offer(known) {
  if (known.query === declined) return notice("campaign");
  const close = button("Close", () => ((declined = known.query), notice("campaign")));
  const back = link("Keep mine", here(inUse()));
  const change = button("Switch to this", () => play(known, { isAsked: true }));
  if (!known.query) {
    const what = new URLSearchParams(location.search).has("seed") ? `This roll was made with ${PRINTED}, so this visit uses it.` : `This visit uses ${PRINTED}.`;
    return notice("campaign", `${what} This device plays ${ownTitle()}.`, change, back, close);
  }
  const isVersion = ownTitle() === `“${known.title}”`;
  const what = isVersion ? `This link is another version of “${known.title}”, used for this visit only.` : `This visit uses “${known.title}”. This device plays ${ownTitle()}.`;
  notice("campaign", what, change, back, differences("Compare", `?${new URLSearchParams({ with: inUse() })}`), close);
}

/** A device that has never chosen takes up the first campaign that it is shown. Any other is asked. */
export async function welcome(known) {
  warn("clashes", known.clashes.length && `These house rules clash. ${known.clashes.join(" ")}`);
  // In a frame the page is somebody else's illustration.
  if (top !== self) return notice("campaign");
  if (inUse() === null && known.query) {
    if (!(await play(known, { isAsked: false }))) return;
    notice("campaign", `This device now plays “${known.title}”.`, differences("What is different"), closer("campaign"));
  } else if (standard(inUse() ?? "") === standard(known.query)) {
    history.replaceState({ ...history.state, follows: inUse() ?? "" }, "");
    notice("campaign");
  } else offer(known);
}

export function refuse(error) {
  const hasOwn = inUse() && standard(inUse()) !== early.cacheKey();
  const ways = [...(hasOwn ? [link("Back to mine", here(inUse()))] : []), link(`Read ${PRINTED}`, here(""))];
  notice("clashes");
  notice("campaign", `This link's house rules cannot be used. ${error}`, ...ways);
}
