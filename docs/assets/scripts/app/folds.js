// Has a fold drawn again when it is opened, as `App.fold` leaves a shut one as it was.
import { hold } from "./morph.js";

/** @import { View } from "./view.js" */

const BEHIND = "details[data-stale][open]";
const CONTROLS = "a[href], button, input, select, textarea, summary";

/** @param {Element} summary */
function focusAfter(summary) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (summary.parentElement?.querySelectorAll(CONTROLS));
  for (const each of controls) if (document.activeElement === summary && !summary.contains(each)) each.focus();
}

/**
 * @param {View} view
 * @param {() => void} look Asks for the view again.
 */
export function watchFolds(view, look) {
  // "toggle" would come a moment after a fold has opened, and until then the app would pass for up to date. A fold may
  // also be opened while the answer that leaves it stale is on its way.
  new MutationObserver(() => {
    for (const fold of view.body.querySelectorAll(BEHIND)) {
      hold(fold);
      look();
    }
  }).observe(view.body, { subtree: true, attributeFilter: ["open", "data-stale"] });

  // Tab waits for the drawing, or it would pass over the fold to whatever follows.
  view.body.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key !== "Tab" || event.shiftKey || !view.app.ariaBusy || !target.matches(`${BEHIND} > summary`)) return;
    event.preventDefault();
    view.inTurn(async () => focusAfter(target));
  });
}
