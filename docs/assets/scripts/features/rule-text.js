// <div data-feature="rule-text" data-id="heat"> fills itself with that rule. `data-level` sets its heading's level.
import { ruleElement } from "../rule.js";
import { button, element, placeOf } from "../site.js";

export async function mount(target) {
  const { id, level } = target.dataset;
  const why = placeOf(id)
    ? ["This rule could not be loaded. ", button("Try again", () => mount(target))]
    : [`This book has no rule “${id}”.`];
  target.replaceChildren((await ruleElement(id, level)) ?? element("p", { className: "warning" }, ...why));
}
