// The bar at the foot of an app: what the last action said, undo, and real dice in place of the rolled ones.
import { announce, gist } from "./focus.js";
import { button, element, fill } from "./site.js";

export class AnswerBar {
  constructor({ undo, retype }) {
    this.retype = retype;
    this.told = element("div", { className: "told" });
    this.dice = element("form", { className: "real-dice", hidden: true });
    this.undo = button("Undo", undo);
    this.own = button("Real dice", () => {
      this.dice.hidden = !this.dice.hidden;
      this.dice.querySelector("input").select();
    });
    this.close = button("Close", () => this.show({ canUndo: !this.undo.hidden }));
    const buttons = element("div", { className: "buttons" }, this.undo, this.own, this.close);
    this.element = element("div", { className: "answer-bar", hidden: true }, this.told, this.dice, buttons);
  }

  show({ html = "", error = "", dice = [], canUndo }) {
    if (error) this.told.replaceChildren(element("p", { className: "status error" }, error));
    else fill(this.told, html);
    this.undo.hidden = !canUndo;
    this.own.hidden = !dice.length;
    this.close.hidden = !(html || error);
    this.element.hidden = !(html || error || canUndo || dice.length);
    this.element.classList.toggle("quiet", !(html || error));
    announce(gist(this.told));
    this.dice.hidden = true;
    const boxes = dice.map(({ face, sides }) =>
      element("input", { value: face, inputMode: "numeric", pattern: "\\s*[0-9]{1,7}\\s*", title: `1 to ${sides}`, required: true, onfocus: ({ target }) => target.select() }),
    );
    this.dice.replaceChildren(
      ...dice.map(({ text, sides }, i) => element("label", {}, element("span", {}, `${text} (d${sides})`), boxes[i])),
      element("button", { className: "primary" }, "Use these"),
    );
    this.dice.onsubmit = (event) => {
      event.preventDefault();
      this.retype(boxes.map((box, i) => (Number(box.value) === dice[i].face ? null : Number(box.value))));
    };
  }
}
