// The full text of starred rules, taken from the pages that they stand on.
import { ruleElement } from "../rule.js";
import { button, element, mount as mountWithin } from "../site.js";
import { follow, stars } from "./star.js";

let drawing = Promise.resolve();

/** Settles once every starred rule is on the page, or is known to be out of reach. */
export const drawn = () => drawing;

export function mount(list) {
  const ids = list.dataset.ids.split(" ");
  const texts = list.querySelector(".texts");
  // A rule whose star is taken off stays until the page is left, so that a slip of the thumb can be undone.
  const copies = new Map();

  async function draw() {
    const mine = stars();
    const wanted = ids.filter((id) => mine.has(id) && !copies.has(id));
    const fetched = await Promise.all(wanted.map((id) => ruleElement(id, list.dataset.level)));
    if (!list.isConnected) return;
    wanted.forEach((id, i) => fetched[i] && copies.set(id, fetched[i]));
    for (const [id, copy] of copies) copy.classList.toggle("unstarred", !mine.has(id));
    const missing = wanted.filter((id) => !copies.has(id));
    list.querySelector(".none").hidden = copies.size + missing.length > 0;
    if (!wanted.length) return;
    const warning = element("p", { className: "warning", role: "alert" }, `${missing.length} could not be loaded. `);
    warning.append(button("Try again", redraw));
    texts.replaceChildren(...(missing.length ? [warning] : []), ...ids.flatMap((id) => copies.get(id) ?? []));
    mountWithin(texts);
  }

  function redraw() {
    drawing = Promise.all([drawing, draw()]);
  }

  follow(list, redraw);
  redraw();
}
