// <div data-feature="rule-text" data-id="heat"> fills itself with that rule. `data-level` sets its heading's level.
import { showRule } from "../rule.js";
import { button, element, placeOf } from "../site.js";

export async function mount(target) {
  const { id, level } = target.dataset;
  if (await showRule(target, id, level)) return;
  const why = placeOf(id)
    ? ["This rule could not be loaded. ", button("Try again", () => mount(target))]
    : [`This book has no rule “${id}”.`];
  target.replaceChildren(element("p", { className: "warning" }, ...why));
}
