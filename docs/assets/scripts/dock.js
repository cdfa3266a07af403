// The foot of the window, where answers and notices stack. The page ends above them, so that any control can be
// scrolled clear. If they would cover the control that was just pressed, they go aloft, under the header, until the
// reader moves on. The page itself never moves. dock.css says what is fixed, and reads the sizes that are set here.

const SLACK_PX = 6;
/** With less room than this under a control, its answer may take the room above. */
const LEAST_ROOM_PX = 170;
const CONTROLS = "article :is(button, select, [type=checkbox], [type=radio])";
const DOCKED = ".answer-bar, #tray, #notices";

const page = document.documentElement;
/** @type {Set<HTMLElement>} */
const docked = new Set();
const sizes = new ResizeObserver(stack);
let tallest = 0;
/** @type {{ control: Element, foot: number } | null} What was last pressed, and where its foot was then. */
let pressed = null;

// The sizes are not inherited, and are given only to what reads them. On the root, each tap would restyle the whole page.
const SIZES = ["--dock", "--dock-tallest", "--header", "--room", "--most-room"];
const READERS = `html, body, .md-container, .md-sidebar__inner, .answer-bar, #tray, #notices > p, .told, #preview,
  .prompt, #explore-meeting`;
const sheet = document.head.appendChild(document.createElement("style"));
sheet.append(`${READERS} {}`, ...SIZES.map((name) => `@property ${name} { syntax: "*"; inherits: false }`));
const forReaders = /** @type {CSSStyleRule} */ (sheet.sheet?.cssRules[0]);

/** @type {(name: string, pixels: number, on?: { style: CSSStyleDeclaration }) => void} */
const set = (name, pixels, on = forReaders) => on.style.setProperty(name, `${pixels}px`);

const isAloft = () => page.hasAttribute("data-aloft");
const hasMoved = () => pressed && Math.abs(pressed.control.getBoundingClientRect().bottom - pressed.foot) > SLACK_PX;

function stack() {
  let height = 0;
  for (const each of docked) {
    if (!each.isConnected) {
      docked.delete(each);
      sizes.unobserve(each);
    } else if (getComputedStyle(each).position === "fixed") {
      set("--under", height, each);
      height += each.offsetHeight;
    }
  }
  set("--dock", height);
  // The room at the page's end is not taken back, which would pull the page down.
  tallest = Math.max(tallest, height);
  set("--dock-tallest", tallest);
  const { top = 0, bottom = 0 } = pressed?.control.getBoundingClientRect() ?? {};
  page.toggleAttribute("data-aloft", height > 0 && bottom > innerHeight - height && top < innerHeight);
}

/** @param {HTMLElement} element */
export function dock(element) {
  docked.add(element);
  sizes.observe(element);
}

/**
 * An answer fits itself into the room that the control leaves. A tap on the dock itself leaves it where it is.
 * @param {Element | null} target
 */
function press(target) {
  const control = target?.closest(CONTROLS);
  if (target?.closest(DOCKED)) return isAloft() || land();
  if (!control) return;
  const { top, bottom } = control.getBoundingClientRect();
  const header = document.querySelector(".md-header")?.getBoundingClientRect().height ?? 0;
  const notices = [...document.querySelectorAll("#notices > p")].reduce((sum, each) => sum + each.clientHeight, 0);
  const [above, below] = [top - header - notices, innerHeight - bottom - notices];
  pressed = { control, foot: bottom };
  set("--header", header);
  set("--most-room", Math.max(above, below));
  set("--room", below < LEAST_ROOM_PX ? Math.max(above, below) : below);
  // An answer of the same size as the last is not noticed by the observer.
  if (isAloft()) requestAnimationFrame(stack);
}

function land() {
  pressed = null;
  page.removeAttribute("data-aloft");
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
