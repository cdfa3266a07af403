// A rule's text away from its page.
import { apply } from "./campaign.js";
import { fetchPage } from "./navigation.js";
import { element, mount, placeOf } from "./site.js";

const pages = new Map();

/**
 * A copy of a rule under the current campaign, with a heading of this level that links to its page.
 * Null if the book has no such rule or its page is out of reach. Put it on the page at once, so that its buttons wake.
 */
export async function ruleElement(id, level = 3) {
  const place = placeOf(id);
  if (!place) return null;
  if (!pages.has(place.pathname)) pages.set(place.pathname, fetchPage(place).catch(() => null));
  const page = await pages.get(place.pathname);
  if (!page) pages.delete(place.pathname);
  const printed = page?.getElementById(id);
  if (!printed) return null;
  const rule = document.importNode(printed.closest(".rule"), true);
  for (const link of rule.querySelectorAll("a[href]")) link.href = new URL(link.getAttribute("href"), place);
  rule.querySelector(`[id="${id}"]`).replaceWith(element(`h${level}`, {}, element("a", { href: place }, printed.textContent)));
  rule.querySelector(".leaning")?.remove();
  const holder = element("div", {}, rule);
  await apply(holder);
  setTimeout(mount, 0, rule);
  return rule;
}
