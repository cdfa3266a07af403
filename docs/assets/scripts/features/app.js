// A tool that remembers (rules/toolkit/app.py): sends the saved records and an action, and stores what comes back.
//
// In its view: [data-do] is a button for an action; <form data-do> sends itself as it is typed in; a form with
// data-keep holds what was typed after it is sent; <input type=file data-do name=…> sends the file's text;
// [data-copy] copies its value; [data-print] prints; [data-save-everything] downloads every record.
// Inside [data-shifts], where an action moves other buttons under the thumb, they ignore the rest of a double tap.
// A script may dispatch the event "act", with {do, fields} as its detail. "drawn" fires after each new view.
import { AnswerBar } from "../answer-bar.js";
import { ask, isCampaignKey, isCustom } from "../campaign.js";
import * as engine from "../engine.js";
import { enliven, read } from "../forms.js";
import { morph, release } from "../morph.js";
import { go, setQuery } from "../navigation.js";
import * as saves from "../saves.js";
import { button, copy, element, notice, root, whileOnPage } from "../site.js";
import { History } from "../undo.js";

const TYPING_PAUSE_MS = 250;
const LARGEST_FILE = 5_000_000;

function readParams() {
  const query = [...new URLSearchParams(location.search)].filter(([key]) => !isCampaignKey(key));
  return Object.fromEntries(location.hash ? [...query, ["#", location.hash.slice(1)]] : query);
}

const writeParams = ({ "#": fragment, ...query }) => setQuery(Object.entries(query), fragment ? `#${fragment}` : "");
const applied = (records, changes) => Object.fromEntries(Object.entries({ ...records, ...changes }).filter(([, text]) => text !== null));

export function mount(app) {
  const [status, view] = [".status", ".view"].map((part) => app.querySelector(`:scope > ${part}`));
  const history = new History(app.dataset.name);
  const bar = new AnswerBar({ undo, retype });
  const signal = whileOnPage(app);
  let params = readParams();
  let rolled = null;
  let busy = 0;
  let pending = null;
  let tapped = null;

  function sayWhyWaiting() {
    if (!busy || engine.state() === "ready") status.replaceChildren();
    else if (engine.state() === "failed") status.replaceChildren("The dice could not be loaded. Nothing saved is lost.", button("Try again", engine.start), button("Save everything", saves.downloadAll));
    else status.replaceChildren("Opening…");
  }

  function inTurn(job) {
    app.ariaBusy = String(++busy > 0);
    sayWhyWaiting();
    return saves.inTurn(job).finally(() => {
      app.ariaBusy = --busy ? "true" : null;
      sayWhyWaiting();
    });
  }

  /** One exchange with the engine, made again if another tab saved something in the meantime. */
  async function exchange(action = {}, undone = {}) {
    for (;;) {
      const stored = saves.all();
      const before = applied(stored, undone);
      const reply = await ask({ op: "app", app: app.dataset.name, saves: before, params, now: Date.now(), address: root.href, ...action });
      if (JSON.stringify(saves.all()) === JSON.stringify(stored)) return { reply, before };
    }
  }

  function draw(reply, { typing = false } = {}) {
    if (!app.isConnected) return;
    if (JSON.stringify(reply.params) !== JSON.stringify(readParams())) writeParams(reply.params);
    params = reply.params;
    morph(view, reply.html, { typing });
    view.hidden = false;
    const reasons = Object.values(reply.unreadable);
    notice("unreadable", ...(reasons.length ? [`Something saved here cannot be opened, and is kept untouched. ${reasons[0]}`, button("Save everything", saves.downloadAll), element("a", { href: new URL("table/characters/#unreadable", root) }, "Deal with it")] : []));
    app.dispatchEvent(new Event("drawn"));
  }

  async function redraw() {
    const { reply } = await exchange();
    if (reply.error) bar.show({ error: reply.error, canUndo: history.last });
    else draw(reply, { typing: true });
  }

  async function perform(action, { form, typing, again }) {
    const undone = again?.step ? history.reversal(saves.all()) : {};
    if (!undone) return bar.show({ error: "That has since been changed somewhere else.", canUndo: false });
    const started = again?.params ?? params;
    const { reply, before } = await exchange({ ...action, params: started }, undone);
    if (reply.error) return bar.show({ error: reply.error, dice: again?.dice, canUndo: history.last });
    saves.write({ ...undone, ...reply.changes });
    if (again?.step) history.pop();
    const records = Object.entries(reply.changes).map(([key, text]) => [key, [before[key] ?? null, text]]);
    if (records.length) {
      history.push({ records: Object.fromEntries(records), params: started, run: typing && action.do });
      saves.persist();
    }
    rolled = { action: { ...action, seed: reply.seed }, params: started, step: records.length > 0, dice: reply.dice };
    if (form && !("keep" in form.dataset) && pending?.form !== form) release(form.elements);
    draw(reply, { typing });
    bar.show({ html: reply.told, dice: reply.dice, canUndo: history.last });
    if (reply.download) saves.download(...reply.download);
    if (reply.goto && app.isConnected) go(new URL(reply.goto, root));
  }

  function act(action, options = {}) {
    flush();
    return inTurn(() => perform(action, options));
  }

  function retype(changed) {
    const faces = changed.map((face, i) => face ?? rolled.action.faces?.[i] ?? null);
    while (faces.at(-1) === null) faces.pop();
    act({ ...rolled.action, faces }, { again: rolled });
  }

  function undo() {
    flush();
    inTurn(async () => {
      const changes = history.reversal(saves.all());
      if (changes && history.last) {
        saves.write(changes);
        params = history.last.params;
      }
      history.pop();
      bar.show({ error: changes ? "" : "That step has since been changed somewhere else, so it stays.", html: "<p>Undone.</p>", canUndo: history.last });
      await redraw();
    });
  }

  /** Sends a form that is being typed in without waiting for the pause. */
  function flush() {
    if (!pending) return;
    const { form, timer, typing } = pending;
    clearTimeout(timer);
    pending = null;
    act({ do: form.dataset.do, fields: read(form) }, { form, typing });
  }

  function press(pressed) {
    const form = pressed.closest("form");
    const fields = [...(form ? read(form) : []), ...Object.entries(JSON.parse(pressed.dataset.with ?? "{}"))];
    act({ do: pressed.dataset.do, fields }, { form });
  }

  async function open(input) {
    for (const file of input.files) {
      if (file.size > LARGEST_FILE) bar.show({ error: `${file.name} is past the limit of 5 MB for a file.`, canUndo: history.last });
      else act({ do: input.dataset.do, fields: [[input.name, await file.text()]] });
    }
    input.value = "";
  }

  enliven(view);
  view.addEventListener("submit", (event) => (event.preventDefault(), flush()));
  view.addEventListener("click", ({ target, detail: taps }) => {
    const pressed = target.closest("button");
    const isStray = taps > 1 && pressed !== tapped && pressed?.closest("[data-shifts]");
    tapped = pressed;
    if (isStray) return;
    if (pressed?.dataset.do) press(pressed);
    else if (pressed?.hasAttribute("data-copy")) copy(pressed.dataset.copy, pressed);
    else if (pressed?.hasAttribute("data-print")) print();
    else if (pressed?.hasAttribute("data-save-everything")) (flush(), inTurn(saves.downloadAll));
  });
  view.addEventListener("change", ({ target }) => target.matches("[type=file][data-do]") && open(target));
  view.addEventListener("input", ({ target, inputType }) => {
    if (!target.form?.dataset.do || target.type === "file") return;
    if (pending?.form !== target.form) flush();
    clearTimeout(pending?.timer);
    pending = { form: target.form, typing: Boolean(inputType), timer: setTimeout(flush, inputType ? TYPING_PAUSE_MS : 0) };
  });
  app.addEventListener("act", ({ detail }) => act(detail));
  document.addEventListener("visibilitychange", flush, { signal });
  document.addEventListener("engine", sayWhyWaiting, { signal });
  signal.addEventListener("abort", () => (flush(), notice("unreadable")));
  addEventListener("hashchange", () => ((params = readParams()), inTurn(redraw)), { signal });
  addEventListener("storage", ({ key }) => (key === null || key.includes(saves.FOLDER)) && inTurn(redraw), { signal });

  app.append(bar.element);
  bar.show({ canUndo: history.last });
  // The page was built showing an empty device, which would alarm somebody with characters saved.
  view.hidden = Object.keys(saves.all()).length > 0 || Object.keys(params).length > 0 || isCustom();
  inTurn(redraw);
}
