// A tool's form: posts it to the engine, shows the HTML that comes back, and keeps the address bar in step.
import { ask, isCampaignKey, touches } from "../campaign.js";
import * as engine from "../engine.js";
import { announce, gist } from "../focus.js";
import { setQuery } from "../navigation.js";
import { button, fill, whileOnPage } from "../site.js";
import { enliven, read, write } from "../forms.js";

const TYPING_PAUSE_MS = 300;
// Added to links by the search, by chats and by mail.
const NOT_INPUTS = /^(tool|seed|h|q|ref|fbclid|gclid|igshid|si|utm_.*|mc_.*)$/;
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

export function mount(tool, { fromAddress = true } = {}) {
  const [form, status, output, forecast] = ["form", ".status", "output", ".forecast"].map((part) => tool.querySelector(part));
  let latest = 0;
  let typing;

  function say(...content) {
    status.replaceChildren(...content);
    status.classList.remove("error");
  }

  function sayWhyWaiting() {
    if (!tool.ariaBusy) return;
    if (engine.state() === "failed") say("The dice could not be loaded.", button("Try again", engine.start));
    else if (engine.state() === "loading") say("Fetching the dice. Your answer is on its way…");
  }

  /** `redraw` is for inputs that did not come from the form, or options that the campaign may have changed. */
  async function run({ inputs = read(form), roll = false, seed = null, redraw = false, addressed = true }) {
    clearTimeout(typing);
    const ticket = ++latest;
    const replied = ask({ op: "tool", tool: tool.dataset.name, inputs, roll, seed, html: tool.id });
    tool.ariaBusy = "true";
    tool.classList.toggle("stale", !roll);
    sayWhyWaiting();
    const reply = await replied;
    if (roll && !reply.error) tool.dispatchEvent(new CustomEvent("rolled", { detail: reply }));
    if (ticket !== latest || !tool.isConnected) return;
    tool.ariaBusy = null;
    tool.classList.remove("stale");
    tool.dataset.answered = "";
    say(reply.error ?? "");
    status.classList.toggle("error", Boolean(reply.error));
    fill(output, reply.html?.roll ?? "");
    fill(forecast, reply.html?.odds ?? "");
    if ((reply.outcome ?? null) === null) delete output.dataset.outcome;
    else output.dataset.outcome = reply.outcome;
    if (redraw && reply.html && !("touched" in tool.dataset)) fill(form.querySelector(".fields"), reply.html.fields);
    if (roll || addressed) announce(gist(output) || gist(forecast));
    if (roll) (reply.error ? status : output.firstElementChild)?.scrollIntoView({ block: "nearest" });
    if (!addressed) return;
    const where = "ownPage" in tool.dataset ? [] : [["tool", tool.id]];
    const entries = [...where, ...(reply.link ? Object.entries(reply.link) : inputs)];
    const query = String(new URLSearchParams(entries));
    const anchor = tool.closest("article") && where.length ? `#${tool.id}` : location.hash.startsWith(IN_FRAGMENT) ? "" : undefined;
    if (query.length <= LONGEST_QUERY) return setQuery(entries, anchor);
    setQuery([], query.length <= LONGEST_FRAGMENT ? IN_FRAGMENT + query : "");
    if (query.length > LONGEST_FRAGMENT && !reply.error) say("That is too long for a link, so the address does not hold it.");
  }

  enliven(form);
  document.addEventListener("engine", sayWhyWaiting, { signal: whileOnPage(tool) });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run({ roll: true });
  });
  form.addEventListener("input", (event) => {
    clearTimeout(typing);
    typing = setTimeout(() => run({}), event.inputType ? TYPING_PAUSE_MS : 0);
  });

  if (!fromAddress) return run;
  const link = linked(tool);
  if (link && !("touched" in tool.dataset)) write(form, link.inputs);
  if (tool.earlyTap) run({ roll: true });
  else if ("touched" in tool.dataset) run({});
  else if (link) run({ ...link, redraw: true, addressed: false });
  else if (touches(tool)) run({ redraw: true, addressed: false });
}
