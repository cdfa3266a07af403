// A tool's form: posts it to the engine, shows the HTML that comes back, and keeps the address bar in step.
import { ask, carried, isCampaignKey, touches } from "../campaign.js";
import * as engine from "../engine.js";
import { announce, gist } from "../focus.js";
import { setQuery } from "../navigation.js";
import { button, copy, element, fill, mount as mountWithin, parsed, root, whileOnPage } from "../site.js";
import { altered, blame, enliven, read, write } from "../forms.js";
import { loadText } from "../storage.js";
import { take } from "../taps.js";

const TYPING_PAUSE_MS = 300;
// Added to links by the search, by chats and by mail.
const NOT_INPUTS = /^(tool|seed|h|q|ref|source|fbclid|gclid|igshid|si|utm_.*|mc_.*)$/;
// Hosts refuse an address of about 8 KB. They are never sent its fragment, where browsers allow far more.
const LONGEST_QUERY = 4_000;
const LONGEST_FRAGMENT = 500_000;
const IN_FRAGMENT = "#?";

/** The inputs and seed that the address holds for this tool, if it is addressed to it. */
function linked(tool) {
  const query = new URLSearchParams(location.hash.startsWith(IN_FRAGMENT) ? location.hash.slice(1) : location.search);
  if (query.has("tool") ? query.get("tool") !== tool.id : !("ownPage" in tool.dataset)) return null;
  const inputs = [...query].filter(([key]) => !NOT_INPUTS.test(key) && !isCampaignKey(key));
  return inputs.length || query.has("seed") || query.has("tool") ? { inputs, seed: query.get("seed") } : null;
}

const takesMaterial = (form) => loadText("material") && form.querySelector("[data-takes-material]");

async function askWithMaterial(request) {
  const saves = await import("../material.js").then(({ records }) => records()).catch(console.warn);
  return ask({ ...request, saves });
}

/** Offers the link that shows a roll again, on its tool's own page. An installed app has no address bar to copy. */
function offerLink(output, { tool, link }) {
  const query = String(new URLSearchParams(link));
  if (query.length > LONGEST_FRAGMENT) return;
  const { href } = carried(new URL(`tools/${tool}/${query.length > LONGEST_QUERY ? IN_FRAGMENT : "?"}${query}`, root));
  const copier = Object.assign(button("Copy link", () => copy(href, copier)), { className: "chat" });
  (output.querySelector(".chat")?.parentElement ?? output.appendChild(element("div"))).append(copier);
}

export function mount(tool, { fromAddress = true, mayAddress = () => true } = {}) {
  const [form, status, output, forecast] = ["form", ".status", "output", ".forecast"].map((part) => tool.querySelector(part));
  let latest = 0;
  let typing;
  let asked;
  // Frees the button of a roll that is on its way.
  let answered;
  // Only the fields that the page, a link or the reader filled in are sent. The rest follow the campaign.
  let given = new Set(tool.dataset.given?.split(" "));
  const edited = new Set();
  let outdated = false;
  let retyped = false;
  let replied;

  function filledIn() {
    for (const name of altered(form)) if (!given.has(name)) edited.add(name);
    return read(form).filter(([name]) => given.has(name) || edited.has(name));
  }

  /** Takes the engine's fields, keeping what the reader typed, the cursor and the open folds. */
  function redraw(html) {
    const typed = filledIn().filter(([name]) => edited.has(name));
    const drawn = parsed(html);
    if (drawn.querySelector(".more").open) form.querySelector(".more").open = true;
    const fresh = drawn.querySelectorAll(".field");
    for (const [i, field] of form.querySelectorAll(".field").entries()) {
      const isInUse = field.contains(document.activeElement) && edited.has(field.querySelector("[name]").name);
      if (field.open) fresh[i].open = true;
      if (!isInUse && !field.isEqualNode(fresh[i])) field.replaceWith(fresh[i]);
    }
    write(form, typed);
    mountWithin(form);
    outdated = false;
  }

  function say(...content) {
    status.replaceChildren(...content);
    status.classList.remove("error");
  }

  function sayWhyWaiting() {
    if (!tool.ariaBusy) return;
    if (engine.state() === "failed") say("The dice could not be loaded.", button("Try again", engine.start));
    else if (engine.state() === "loading") say("Fetching the dice. Your answer is on its way…", engine.meter());
  }

  async function run({ inputs = filledIn(), roll = false, seed = null, isLink = false, addressed = true }) {
    clearTimeout(typing);
    const ticket = ++latest;
    asked = { inputs, roll, seed, isLink, addressed };
    const request = { op: "tool", tool: tool.dataset.name, inputs, roll, seed, linked: isLink, html: tool.id };
    const send = () => (takesMaterial(form) ? askWithMaterial(request) : ask(request));
    // Of several edits made while the engine is at work, only the last is sent.
    replied = roll || !tool.ariaBusy ? send() : replied.then(() => (ticket === latest ? send() : {}));
    // Real dice serve for one roll. They go at the tap, as the next tap may come before the answer.
    const faces = form.elements.faces;
    const spent = (roll || seed) && faces?.value;
    if (spent) faces.value = "";
    tool.ariaBusy = "true";
    tool.classList.toggle("stale", !roll || retyped);
    sayWhyWaiting();
    const reply = await replied;
    if (roll && !reply.error) tool.dispatchEvent(new CustomEvent("rolled", { detail: reply }));
    if (spent && reply.error) faces.value ||= spent;
    if (ticket !== latest || !tool.isConnected) return;
    tool.ariaBusy = null;
    retyped = false;
    tool.classList.remove("stale");
    tool.dataset.answered = "";
    say(reply.error ?? "");
    status.classList.toggle("error", Boolean(reply.error));
    fill(output, reply.html?.roll ?? "");
    if (reply.link?.seed) offerLink(output, reply);
    if (roll && reply.line) document.dispatchEvent(new CustomEvent("rolled", { detail: reply.line }));
    fill(forecast, reply.html?.odds ?? "");
    if ((reply.outcome ?? null) === null) delete output.dataset.outcome;
    else output.dataset.outcome = reply.outcome;
    // A link may spell its keys loosely.
    if (isLink) for (const name in reply.link) given.add(name);
    if (outdated && reply.html) redraw(reply.html.fields);
    blame(form, reply.fields ?? []);
    if (roll || addressed) announce(gist(output) || gist(forecast));
    if (roll) (reply.error ? status : output.firstElementChild)?.scrollIntoView({ block: "nearest" });
    if (!addressed || !mayAddress()) return;
    const where = "ownPage" in tool.dataset ? [] : [["tool", tool.id]];
    const entries = [...where, ...(reply.link ? Object.entries(reply.link) : inputs.filter(([name]) => name !== "faces"))];
    const query = String(new URLSearchParams(entries));
    const anchor = tool.closest("article") && where.length ? `#${tool.id}` : location.hash.startsWith(IN_FRAGMENT) ? "" : undefined;
    if (query.length <= LONGEST_QUERY) return setQuery(entries, anchor);
    setQuery([], query.length <= LONGEST_FRAGMENT ? IN_FRAGMENT + query : "");
    if (query.length > LONGEST_FRAGMENT && !reply.error) say("That is too long for a link, so the address does not hold it.");
  }

  /** An answer on its way is asked for again. A roll that is showing was made under the old rules, so it goes. */
  function followCampaign() {
    if (!latest && !touches(tool)) return;
    outdated = true;
    run(tool.ariaBusy ? asked : { addressed: Boolean(linked(tool)) });
  }

  /** Odds that are folded beside a rule open for a reader who asks about a case of their own. */
  const unfold = () => tool.querySelector(".odds-fold")?.toggleAttribute("open", true);

  enliven(form);
  document.addEventListener("engine", sayWhyWaiting, { signal: whileOnPage(tool) });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const untake = event.submitter ? take(event.submitter) : () => {};
    if (untake) run({ roll: true }).finally((answered = untake));
  });
  form.addEventListener("input", (event) => {
    answered?.();
    unfold();
    retyped = true;
    edited.add(event.target.name);
    clearTimeout(typing);
    typing = setTimeout(() => run({}), event.inputType ? TYPING_PAUSE_MS : 0);
  });

  if (!fromAddress) return run;
  document.addEventListener("campaign", followCampaign, { signal: whileOnPage(tool) });
  const link = "touched" in tool.dataset ? null : linked(tool);
  if (link) {
    given = new Set(link.inputs.map(([name]) => name));
    write(form, link.inputs);
    tool.querySelector(".tool-title small")?.remove();
    unfold();
  }
  outdated = Boolean(link) || touches(tool);
  if (tool.earlyTap) run({ roll: true });
  else if ("touched" in tool.dataset) run({});
  else if (link) run({ ...link, isLink: true, addressed: false });
  else if (touches(tool)) run({ addressed: false });
}
