// Keeps the keyboard's place, and speaks to screen readers.

// Things that open over the page. When one goes, focus returns to where it was before.
const PASSING = ".answer-bar, #tray, #preview, #notices, .md-search";
const LONGEST_SAID = 240;
const SAID_FOR_MS = 7_000;

/** The last thing focused, and the last that was not in something passing. */
let latest = null;
let settled = null;

// What is in a shut fold may have a box all the same.
const isFolded = (target) => target.closest("details:not([open]) > :not(summary)");
const isShown = (target) => target.isConnected && !target.disabled && !isFolded(target) && target.getClientRects().length > 0;
const meaning = ({ tagName, dataset, name, textContent }) => [tagName, dataset.do, dataset.with, name, textContent].join();

/** Focuses anything, a heading or a box included, without scrolling. */
export function focusOn(target) {
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** The control itself; else the same one, drawn afresh or moved by a redraw; else the nearest box that is left. */
function heir({ target, meant, around }) {
  if (isShown(target) && (!target.matches("button") || meaning(target) === meant)) return target;
  const boxes = around.filter(isShown);
  const controls = (boxes.find((box) => box.matches(".app, .tool")) ?? boxes[0])?.querySelectorAll(target.tagName);
  const twins = [...(controls ?? [])].filter((each) => meaning(each) === meant && isShown(each));
  return twins.length === 1 ? twins[0] : isShown(target) ? target : boxes[0];
}

/** Puts focus back on the page, after something that lay over it has closed. */
export const returnFocus = () => settled && focusOn(heir(settled));

function remember(target) {
  const around = [];
  for (let box = target.parentElement; box && box !== document.body; box = box.parentElement) around.push(box);
  latest = { target, around, meant: target.matches("button") ? meaning(target) : null, passing: target.closest(PASSING) };
  if (!latest.passing) settled = latest;
}

function rescue() {
  if (!latest || ![document.body, latest.target].includes(document.activeElement)) return;
  const next = heir(latest);
  if (next === latest.target) remember(next);
  else if (latest.passing && settled) returnFocus();
  else focusOn(next);
}

/** A browser thinks that a control is in view when it is under the header or the answer bar. */
function uncover() {
  const target = document.activeElement;
  const { left, top, width, height } = target.getBoundingClientRect();
  const cover = document.elementFromPoint(left + width / 2, top + height / 2)?.closest(".md-header, .answer-bar, #tray, #notices");
  if (cover && !cover.contains(target)) target.scrollIntoView({ block: "center" });
}

/** From now on, focus is not lost when its control is redrawn, hidden, disabled or taken away. */
export function keepFocus() {
  document.addEventListener("focusin", ({ target }) => remember(target));
  document.addEventListener("keyup", ({ key }) => key === "Tab" && uncover());
  new MutationObserver(rescue).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "data-with"] });
}

/** Has a screen reader say a line. The region is in the page from the start, or it would not be listened to. */
export function announce(text) {
  if (!text) return;
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("announcer").replaceChildren(line);
  setTimeout(() => line.remove(), SAID_FOR_MS);
}

/** The paragraphs and rows on show, without the working. A shut fold keeps its secret. */
function* lines(box) {
  for (const part of box.children) {
    if (part.matches(".working, .hour-strips, .buttons, button, figure, thead") || !isShown(part)) continue;
    if (part.matches("details:not([open])")) yield part.firstElementChild;
    else if (part.matches(":not(dl, li, tr)") && part.querySelector("p, li, tr")) yield* lines(part);
    else yield part;
  }
}

/** What an answer comes to: its first lines, short of any list of statistics. */
export function gist(answer) {
  let said = "";
  for (const part of lines(answer)) {
    const line = part.innerText.trim().replace(/\s*[\n\t]\s*/g, ", ");
    if (part.matches("dl") || (said && said.length + line.length > LONGEST_SAID)) break;
    if (line) said += /[.:!?]$/.test(line) ? `${line} ` : `${line}. `;
  }
  return said.trim() || answer.innerText.trim().slice(0, LONGEST_SAID);
}
