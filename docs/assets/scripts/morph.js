// Brings an app's view up to date in place, so that focus, scrolling and half-typed fields survive an action.
import { Idiomorph } from "./idiomorph.js";
import { mount, parsed } from "./site.js";

// Fields that were typed in and not yet sent, and folds that the reader opened or shut.
const touched = new WeakSet();
addEventListener("input", ({ target }) => touched.add(target), true);
addEventListener("click", ({ target }) => target.closest?.("summary") && touched.add(target.closest("details")), true);

/** From now on the engine's values win in these fields. */
export const release = (controls) => [...controls].forEach((control) => touched.delete(control));

/** An element with `data-own` and an id is left to its own script. */
export function morph(view, html, { typing }) {
  Idiomorph.morph(view, parsed(html).childNodes, {
    morphStyle: "innerHTML",
    ignoreActiveValue: typing,
    callbacks: {
      beforeNodeMorphed(now, next) {
        if (now.id && now.id === next.id && now.hasAttribute("data-own")) return false;
        if (!touched.has(now)) return true;
        if (now.tagName === "DETAILS") next.open = now.open;
        else if (now.name === next.name && (!["checkbox", "radio"].includes(now.type) || now.value === next.value)) return false;
        else touched.delete(now);
        return true;
      },
      beforeAttributeUpdated: (name) => name !== "data-mounted",
    },
  });
  mount(view);
}
