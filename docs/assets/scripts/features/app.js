// A tool that remembers (rules/ui/app.py). Its parts are in ../app/, and this joins them.
import { Actions } from "../app/actions.js";
import { AnswerBar } from "../app/answer-bar.js";
import { Controls } from "../app/controls.js";
import { WIDE } from "../app/exchange.js";
import { watchFolds } from "../app/folds.js";
import { Typing } from "../app/typing.js";
import { addressParams, View } from "../app/view.js";
import { dock } from "../dock.js";

/** @param {HTMLElement} app */
export function mount(app) {
  const view = new View(app);
  const bar = new AnswerBar({
    turn: (way, step, pressed) =>
      controls.run(pressed, () => {
        typing.sent(null, []);
        return actions.turn(way, step);
      }),
    retype: (faces, pressed) => controls.run(pressed, () => actions.retype(faces)),
  });
  const actions = new Actions(view, bar);
  const typing = new Typing(view, actions);
  const controls = new Controls(view, actions, typing);
  const { signal } = view;

  let isWaiting = false;
  /** However many reasons there are to look again, one look that has yet to start serves them all. */
  function look() {
    if (isWaiting) return;
    isWaiting = true;
    view.inTurn(async () => {
      isWaiting = false;
      if (app.isConnected) await actions.redraw();
    });
  }

  function arrive({ isOpening = false } = {}) {
    look();
    view.inTurn(() => typing.recover({ isOpening }));
  }

  function followAddress() {
    view.params = addressParams();
    look();
  }

  for (const news of ["saved-elsewhere", "campaign"]) document.addEventListener(news, look, { signal });
  // A tab that the browser had put to sleep has heard no news.
  document.addEventListener("visibilitychange", () => (document.hidden ? typing.flush() : arrive()), { signal });
  document.addEventListener("tab-closed", () => arrive(), { signal });
  watchFolds(view, look);
  WIDE.addEventListener("change", look, { signal });
  addEventListener("hashchange", followAddress, { signal });
  signal.addEventListener("abort", () => typing.flush());
  app.append(bar.element);
  dock(bar.element);
  arrive({ isOpening: true });
}
