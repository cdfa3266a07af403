// What the reader is told about the campaign in the address, and the choice between it and the device's own.
import * as saves from "./saves.js";
import { button, element, notice, root } from "./site.js";

export const IN_USE = "campaign-in-use";
const early = window.earlyCampaign;

const standard = (query) => String(new URLSearchParams(query));
const link = (label, href) => element("a", { href }, label);

/** The query that this tab last chose. Storage may have refused it. */
let chosen = null;
const inUse = () => early.inUse() ?? chosen;
document.addEventListener("saved", ({ detail: changes }) => {
  if (IN_USE in changes) chosen = JSON.parse(changes[IN_USE])?.query ?? null;
});

function play({ query, record }) {
  saves.write({ ...(query && Object.fromEntries([record])), [IN_USE]: JSON.stringify({ format: 1, query }) });
}

/** This page under another campaign, without a roll that was made under this one. */
function here(query) {
  const others = [...new URLSearchParams(location.search)].filter(([key]) => !early.isKey(key) && key !== "seed");
  return `${location.pathname}?${new URLSearchParams([...others, ...early.pairsOf(query || "preset=")])}${location.hash}`;
}

function ownTitle() {
  const name = new URLSearchParams(inUse()).get("campaign.name");
  return name ? `“${name}”` : inUse() ? "its own house rules" : "the plain book";
}

const differences = (label, query = "") => link(label, new URL(`table/differences/${query}`, root));

function offer(known) {
  const back = link("Keep mine", here(inUse()));
  const change = button("Switch to this", () => play(known));
  if (!known.query) {
    const what = new URLSearchParams(location.search).has("seed") ? "This roll was made with the plain book, so this visit uses it." : "This visit uses the plain book.";
    return notice("campaign", `${what} This device plays ${ownTitle()}.`, change, back);
  }
  const isVersion = ownTitle() === `“${known.title}”`;
  const what = isVersion ? `This link is another version of “${known.title}”, used for this visit only.` : `This visit uses “${known.title}”. This device plays ${ownTitle()}.`;
  notice("campaign", what, change, back, differences("Compare", `?${new URLSearchParams({ with: inUse() })}`));
}

/** A device that has never chosen takes up the first campaign that it is shown. Any other is asked. */
export function welcome(known) {
  notice("clashes", ...(known.clashes.length ? [`These house rules clash. ${known.clashes.join(" ")}`] : []));
  // In a frame the page is somebody else's illustration.
  if (top !== self) return notice("campaign");
  if (inUse() === null && known.query) {
    play(known);
    const close = button("Close", () => notice("campaign"));
    notice("campaign", `This device now plays “${known.title}”.`, differences("What is different"), close);
  } else if (standard(inUse() ?? "") === standard(known.query)) notice("campaign");
  else offer(known);
}

export function refuse(error) {
  const hasOwn = inUse() && standard(inUse()) !== early.cacheKey();
  const ways = [...(hasOwn ? [link("Back to mine", here(inUse()))] : []), link("Read the plain book", here(""))];
  notice("clashes");
  notice("campaign", `This link's house rules cannot be used. ${error}`, ...ways);
}
