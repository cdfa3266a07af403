// The bar at the foot of an app: what the last action said, undo and redo, and real dice in place of the rolled ones.
// "rolled" reaches the document with each open roll's line for chat, as it does for a tool, and `isRetyped`.
import { announce, gist } from "../focus.js";
import { button, element, fill } from "../site.js";

/** @import { Die } from "./exchange.js" */
/** @import { Step } from "./undo.js" */
/** @typedef {"undo" | "redo"} Way */
/** @typedef {{ html?: string, text?: string, error?: string }} Said */

/**
 * A step in words. Whom it changed is left out where its button's name has said so.
 * @param {Step} step
 */
export function worded({ name, about }) {
  const [, whom] = name.split(": ");
  return !about || name.includes(about) || (whom && about.startsWith(`${whom} (`)) ? name : `${name} (${about})`;
}

export class AnswerBar {
  /**
   * @param {object} asks
   * @param {(way: Way, step: Step, pressed: HTMLElement) => void} asks.turn
   * @param {(faces: (number | null)[], pressed: HTMLElement) => void} asks.retype Null for a face that was left alone.
   */
  constructor({ turn, retype }) {
    this.turn = turn;
    this.retype = retype;
    this.told = element("div", { className: "told", tabIndex: 0 });
    this.dice = element("form", { className: "real-dice", hidden: true });
    this.ways = { undo: button("Undo", null), redo: button("Redo", null) };
    this.own = button("Real dice", () => {
      this.dice.hidden = !this.dice.hidden;
      this.dice.querySelector("input").select();
    });
    this.chat = element("button", { type: "button", className: "chat" }, "Copy ", element("small", {}, "for chat"));
    this.close = button("Close", () => this.show({}));
    const { undo, redo } = this.ways;
    const buttons = element("div", { className: "buttons" }, undo, redo, this.own, this.chat, this.close);
    this.element = element("div", { className: "answer-bar" }, this.told, this.dice, buttons);
    this.offer({});
    this.show({});
  }

  /**
   * Each button holds the step that it names, so it can take no other.
   * @param {{ undo?: Step, redo?: Step }} steps
   */
  offer(steps) {
    for (const [way, label] of /** @type {const} */ ([
      ["undo", "Undo"],
      ["redo", "Redo"],
    ])) {
      const [step, pressed] = [steps[way], this.ways[way]];
      Object.assign(pressed, { className: "turn", hidden: !step, title: step ? `${label} ${worded(step)}` : "" });
      pressed.replaceChildren(label, " ", element("small", {}, element("bdi", {}, step ? worded(step) : "")));
      pressed.onclick = () => step && this.turn(way, step, pressed);
    }
    // A bar that keeps its size shows this when there is nothing else to tell.
    const last = steps.undo ?? steps.redo;
    this.element.dataset.done = last ? `${steps.undo ? "✓" : "Undone:"} ${worded(last)}` : "";
    this.#fit();
  }

  /** @param {Said & { dice?: Die[], line?: string, isRetyped?: boolean }} answer */
  show({ dice = [], line = "", isRetyped = false, ...said }) {
    const wasTyping = this.dice.contains(document.activeElement);
    this.own.hidden = !dice.length;
    this.chat.hidden = !line;
    this.chat.dataset.copy = line;
    this.#askFor(dice);
    this.say(said);
    // A second Enter must not fall on the button that rolled.
    if (wasTyping) (dice.length ? this.own : this.close).focus({ preventScroll: true });
    const rolled = new CustomEvent("rolled", { detail: line, bubbles: true });
    if (line) this.element.dispatchEvent(Object.assign(rolled, { isRetyped }));
  }

  /**
   * Leaves the boxes for real dice as they are.
   * @param {Said} said
   */
  say({ html = "", text = "", error = "" }) {
    if (error) this.told.replaceChildren(element("p", { className: "status error" }, error));
    else if (text) this.told.replaceChildren(element("p", {}, text));
    else fill(this.told, html);
    this.close.hidden = this.told.hidden = !this.told.hasChildNodes();
    this.told.scrollTop = 0;
    this.#fit();
    announce(gist(this.told));
  }

  #fit() {
    this.element.hidden = [this.close, this.own, this.ways.undo, this.ways.redo].every(({ hidden }) => hidden);
    this.element.classList.toggle("quiet", this.close.hidden);
  }

  /** @param {Die[]} dice */
  #askFor(dice) {
    const box = { inputMode: "numeric", pattern: "\\s*[0-9]{1,7}\\s*" };
    /** @type {HTMLInputElement[]} */
    const boxes = dice.map(({ face, sides }) => element("input", { ...box, value: face, title: `1 to ${sides}` }));
    for (const each of boxes) each.onfocus = () => each.select();
    const use = element("button", { className: "primary" }, "Use these");
    const labels = dice.map(({ text, sides }, i) =>
      element("label", {}, element("span", {}, `${text} (d${sides})`), boxes[i]),
    );
    this.dice.hidden = true;
    this.dice.replaceChildren(...labels, use);
    this.dice.onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.retype(
        boxes.map(({ value }, i) => (value === "" || Number(value) === dice[i].face ? null : Number(value))),
        use,
      );
    };
  }
}
