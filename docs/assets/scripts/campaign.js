// The campaign in the address (`preset`, and keys with a dot), and the pages brought into line with it.
import build from "./build.js";
import * as engine from "./engine.js";
import { element, fill, notice } from "./site.js";
import { load, save } from "./storage.js";

export const isCampaignKey = (key) => key === "preset" || key.includes(".");

const pairs = () => [...new URLSearchParams(location.search)].filter(([key]) => isCampaignKey(key));

/** Whether the page as built may differ from this table's. */
export const isCustom = () => pairs().length > 0;

/** Asks the engine under the current campaign. */
export function ask(request) {
  const choices = pairs().filter(([key]) => key !== "preset");
  return engine.ask({ campaign: { preset: new URLSearchParams(location.search).get("preset"), choices }, ...request });
}

/** The address with the current campaign on it, unless it has one of its own. */
export function carried(address) {
  const url = new URL(address, location);
  if (![...url.searchParams.keys()].some(isCampaignKey)) for (const pair of pairs()) url.searchParams.append(...pair);
  return url;
}

let known = load("prose");

/** Swaps this table's numbers and tables into an element. Without the engine, if this campaign was seen before. */
export async function apply(within) {
  const marks = document.documentElement.dataset;
  if (!isCustom()) return delete marks.campaign, notice("campaign");
  const key = JSON.stringify([build.id, pairs()]);
  if (known?.key !== key) {
    marks.campaign = "pending";
    const reply = await ask({ op: "prose" });
    if (key !== JSON.stringify([build.id, pairs()])) return;
    save("prose", (known = { key, ...reply }));
  }
  const leave = element("a", { href: location.pathname + location.hash, target: "_self" }, "Read the plain book");
  if (known.error) {
    marks.campaign = "refused";
    return notice("campaign", `This link's house rules cannot be used, so the numbers below are not yours. ${known.error}`, leave);
  }
  for (const mark of within.querySelectorAll("[data-live]")) {
    if (!(mark.dataset.live in known.marks)) continue;
    fill(mark, known.marks[mark.dataset.live]);
    mark.classList.add("changed");
  }
  for (const rule of within.querySelectorAll("[data-rule]")) rule.toggleAttribute("data-off", known.off.includes(rule.dataset.rule));
  marks.campaign = "applied";
  notice("campaign", `House rules: ${pairs().map((pair) => pair.join(" ")).join(", ")}.`, leave);
}

document.addEventListener("engine", () => {
  if (engine.state() === "failed" && document.documentElement.dataset.campaign === "pending") {
    notice("campaign", "This link's house rules need the dice too. Until they load, the numbers below are the plain book's.");
  }
});
