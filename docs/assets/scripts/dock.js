// The foot of the window, where answers and notices stack. The page ends above them, so that any control can be
// scrolled clear. Any that would cover the control that was just pressed goes aloft, under the header, until the
// reader moves on. The page itself never moves. dock.css says what is fixed, and reads the sizes that are set here.

const SLACK_PX = 6;
/** With less room than this under a control, its answer may take the room above. */
const LEAST_ROOM_PX = 170;
const CONTROLS = "article :is(button, select, [type=checkbox], [type=radio])";
const DOCKED = ".answer-bar, #tray, #notices";

/** @type {Set<HTMLElement>} */
const docked = new Set();
const sizes = new ResizeObserver(stack);
let tallest = 0;
/** @type {{ control: Element, foot: number } | null} What was last pressed, and where its foot was then. */
let pressed = null;

// The dock's height is not inherited, and is given only to what reads it. On the root, it would restyle the whole page.
const READERS = "html, body, .md-container, .md-sidebar__inner, #preview, .prompt, #explore-meeting";
const uninherited = ["--dock", "--dock-tallest"].map((name) => `@property ${name} { syntax: "*"; inherits: false }`);
const sheet = document.head.appendChild(document.createElement("style"));
sheet.append(`${READERS} {}`, ...uninherited);
const forReaders = /** @type {CSSStyleRule} */ (sheet.sheet?.cssRules[0]);
/** @type {Record<string, number>} What the last press left for an answer. */
let left = {};

/** @type {(name: string, pixels: number, on?: { style: CSSStyleDeclaration }) => void} */
function set(name, pixels, on = forReaders) {
  if (on.style.getPropertyValue(name) !== `${pixels}px`) on.style.setProperty(name, `${pixels}px`);
}

/** @param {HTMLElement} element */
function giveRoom(element) {
  for (const [name, pixels] of Object.entries(left)) set(name, pixels, element);
}

const isAloft = () => [...docked].some((each) => each.hasAttribute("data-aloft"));
const headerHeight = () => document.querySelector(".md-header")?.getBoundingClientRect().height ?? 0;
const hasMoved = () => pressed && Math.abs(pressed.control.getBoundingClientRect().bottom - pressed.foot) > SLACK_PX;

/** The room over and under the pressed control. With none in view, everything has room at the foot. */
function rooms() {
  const { top = 0, bottom = 0 } = pressed?.control.getBoundingClientRect() ?? {};
  const isInView = bottom > 0 && top < innerHeight;
  return { above: top - headerHeight(), below: isInView ? innerHeight - bottom : Number.POSITIVE_INFINITY };
}

/**
 * What goes under the header. The tallest has the first claim to the foot, and what fits nowhere takes the roomier side.
 * @param {HTMLElement[]} fixed
 */
function raised(fixed) {
  const room = rooms();
  return [...fixed]
    .sort((one, other) => other.offsetHeight - one.offsetHeight)
    .filter(({ offsetHeight }) => {
      const side = offsetHeight > room.below && room.above > room.below ? "above" : "below";
      room[side] -= offsetHeight;
      return offsetHeight > 0 && side === "above";
    });
}

function stack() {
  for (const each of docked) {
    if (each.isConnected) continue;
    docked.delete(each);
    sizes.unobserve(each);
  }
  const fixed = [...docked].filter((each) => getComputedStyle(each).position === "fixed");
  const aloft = raised(fixed);
  const heights = { above: 0, below: 0 };
  for (const each of fixed) {
    const side = aloft.includes(each) ? "above" : "below";
    set("--under", heights[side], each);
    heights[side] += each.offsetHeight;
  }
  for (const each of docked) each.toggleAttribute("data-aloft", aloft.includes(each));
  const height = heights.above + heights.below;
  set("--dock", height);
  // The room at the page's end is not taken back, which would pull the page down.
  tallest = Math.max(tallest, height);
  set("--dock-tallest", tallest);
}

/** @param {HTMLElement} element */
export function dock(element) {
  docked.add(element);
  giveRoom(element);
  sizes.observe(element);
}

/**
 * An answer fits itself into the room that the control leaves. A tap on the dock itself leaves it where it is.
 * @param {Element | null} target
 */
function press(target) {
  const control = target?.closest(CONTROLS);
  // A preview stands on the dock.
  if (target?.closest("a[data-to]")) return land();
  if (target?.closest(DOCKED)) return isAloft() || land();
  if (!control) return;
  const { top, bottom } = control.getBoundingClientRect();
  const header = headerHeight();
  const notices = [...document.querySelectorAll("#notices > p")].reduce((sum, each) => sum + each.clientHeight, 0);
  const [above, below] = [top - header, innerHeight - bottom];
  // The notices leave the roomier side to the answer, if they fit on the other.
  const most = Math.max(above, below) - (Math.min(above, below) < notices ? notices : 0);
  pressed = { control, foot: bottom };
  const room = below - notices < LEAST_ROOM_PX ? most : below - notices;
  left = { "--header": header, "--most-room": most, "--room": room };
  docked.forEach(giveRoom);
  // An answer of the same size as the last is not noticed by the observer.
  if (isAloft() || below < tallest) requestAnimationFrame(stack);
}

function land() {
  pressed = null;
  if (isAloft()) stack();
}

press(document.activeElement);
document.addEventListener("click", ({ target }) => target instanceof Element && press(target), { capture: true });
document.addEventListener("scroll", () => hasMoved() && land());
document.addEventListener("keydown", ({ key }) => key === "Tab" && land());
document.addEventListener("page", () => {
  tallest = 0;
  land();
  stack();
});
