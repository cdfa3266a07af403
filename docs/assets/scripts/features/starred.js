// The full text of starred rules, taken from the pages that they stand on.
import { apply } from "../campaign.js";
import { button, element, mount as mountWithin, placeOf } from "../site.js";
import { follow, stars } from "./star.js";

const pages = new Map();
let drawing = Promise.resolve();

/** Settles once every starred rule is on the page, or is known to be out of reach. */
export const drawn = () => drawing;

async function fetchPage(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** A rule as its page prints it, under a heading that links there; or null. */
async function copyOf(id, level) {
  const place = placeOf(id);
  if (!pages.has(place.pathname)) pages.set(place.pathname, fetchPage(place.pathname));
  const page = await pages.get(place.pathname).catch(() => void pages.delete(place.pathname));
  const rule = page?.querySelector(`.rule[data-rule="${id}"]`)?.cloneNode(true);
  if (!rule) return null;
  for (const link of rule.querySelectorAll("a[href]")) link.href = new URL(link.getAttribute("href"), place);
  const heading = rule.querySelector(`[id="${id}"]`);
  heading.replaceWith(element(`h${level}`, {}, element("a", { href: place }, heading.textContent)));
  return rule;
}

export function mount(list) {
  const ids = list.dataset.ids.split(" ");
  const texts = list.querySelector(".texts");
  // A rule whose star is taken off stays until the page is left, so that a slip of the thumb can be undone.
  const copies = new Map();

  async function draw() {
    const mine = stars();
    const wanted = ids.filter((id) => mine.has(id) && !copies.has(id));
    const fetched = await Promise.all(wanted.map((id) => copyOf(id, list.dataset.level)));
    if (!list.isConnected) return;
    wanted.forEach((id, i) => fetched[i] && copies.set(id, fetched[i]));
    const missing = wanted.filter((id) => !copies.has(id));
    list.querySelector(".none").hidden = copies.size + missing.length > 0;
    if (!wanted.length) return;
    const warning = element("p", { className: "warning", role: "alert" }, `${missing.length} could not be loaded. `);
    warning.append(button("Try again", redraw));
    texts.replaceChildren(...(missing.length ? [warning] : []), ...ids.flatMap((id) => copies.get(id) ?? []));
    mountWithin(texts);
    await apply(texts);
  }

  function redraw() {
    drawing = Promise.all([drawing, draw()]);
  }

  follow(list, redraw);
  redraw();
}
