// An app's place on the page: its view, its part of the address, and whether it is at work.
// "drawn" fires on the app after each new view.
import { isCampaignKey, isCustom, visited } from "../campaign.js";
import * as engine from "../engine.js";
import { setQuery } from "../navigation.js";
import * as saves from "../saves.js";
import { button, element, notice, root, warn, whileOnPage } from "../site.js";
import { isEmpty } from "../store/changes.js";
import { OLDER_TAB } from "../store/records.js";
import { morph } from "./morph.js";

/** @import { Texts } from "../store/changes.js" */
/** @import { Answer, Place } from "./exchange.js" */
/** @import { Cause } from "./morph.js" */

const KEPT_IN_VIEW = ".prompt, [data-in-view]";

/** @returns {Texts} */
export function addressParams() {
  const query = [...new URLSearchParams(location.search)].filter(([key]) => !isCampaignKey(key));
  return Object.fromEntries(location.hash ? [...query, ["#", location.hash.slice(1)]] : query);
}

/** @type {(anchor: string, label: string) => HTMLElement} */
const toCharacters = (anchor, label) => element("a", { href: new URL(`table/characters/#${anchor}`, root) }, label);

export class View {
  #jobs = 0;
  #isDrawn = false;
  /** The thing on screen, such as one character, which undo and unsent typing belong to. */
  subject = "";
  params = addressParams();
  #visit = visited();

  /** @param {HTMLElement} app */
  constructor(app) {
    this.app = app;
    this.name = app.dataset.name ?? "";
    this.status = /** @type {HTMLElement} */ (app.querySelector(":scope > .status"));
    this.body = /** @type {HTMLElement} */ (app.querySelector(":scope > .view"));
    this.signal = whileOnPage(app);
    document.addEventListener("engine", () => this.#sayWhyWaiting(), { signal: this.signal });
    this.signal.addEventListener("abort", () => {
      notice("unreadable");
      notice("older-tab");
    });
    this.#showIfEmpty();
  }

  /** The page was built showing an empty device, which would alarm somebody with characters saved. */
  async #showIfEmpty() {
    this.body.hidden = true;
    if (isEmpty(this.params) && !isCustom() && (await saves.all().then(isEmpty, () => false))) this.body.hidden = false;
  }

  /**
   * An action may still be waiting its turn when the reader has gone on to a page under another campaign.
   * @returns {Place}
   */
  get place() {
    if (this.app.isConnected) this.#visit = visited();
    return { app: this.name, params: this.params, visit: this.#visit };
  }

  /** The ids of the folds that are shut. Until its first drawing, the view is that of an empty device. */
  get shut() {
    return this.#isDrawn ? [...this.body.querySelectorAll("details[id]:not([open])")].map(({ id }) => id) : [];
  }

  /**
   * What the journal knows a control by. Where one id serves several things in turn, `data-whose` tells them apart.
   * @param {Element} control
   * @param {string} id
   */
  keyOf(control, id) {
    const whose = control.closest("[data-whose]")?.getAttribute("data-whose");
    return JSON.stringify([this.name, this.subject, id, ...(whose ? [whose] : [])]);
  }

  #sayWhyWaiting() {
    if (!this.#jobs || engine.state() === "ready") this.status.replaceChildren();
    else if (engine.state() !== "failed") this.status.replaceChildren("Opening…", engine.meter());
    else {
      const ways = [button("Try again", engine.start), saves.saveEverything()];
      this.status.replaceChildren("The dice could not be loaded. Nothing saved is lost.", ...ways);
    }
  }

  /** @param {number} more */
  #count(more) {
    this.#jobs += more;
    this.app.ariaBusy = this.#jobs ? "true" : null;
    this.#sayWhyWaiting();
  }

  /**
   * The app is busy until a job has had its turn.
   * @template T
   * @param {() => Promise<T>} job
   */
  inTurn(job) {
    this.#count(1);
    return saves.inTurn(job).finally(() => this.#count(-1));
  }

  /**
   * @param {Answer} answer
   * @param {Texts} records
   * @param {Cause} cause
   */
  draw({ html, params, subject, unreadable }, records, cause) {
    const wasOffering = Boolean(this.params["#"]);
    Object.assign(this, { params, subject });
    if (!this.app.isConnected) return;
    if (JSON.stringify(params) !== JSON.stringify(addressParams())) {
      const { "#": fragment, ...query } = params;
      setQuery(Object.entries(query), fragment ? `#${fragment}` : "");
    }
    const known = [...this.body.querySelectorAll(KEPT_IN_VIEW)].map(({ id }) => id);
    morph(this.body, html, cause);
    const prompt = [...this.body.querySelectorAll(KEPT_IN_VIEW)].find(({ id }) => !known.includes(id));
    if (cause === "action") prompt?.scrollIntoView({ block: "nearest" });
    // What was under a link's card may be half a sheet away from its top.
    if (cause === "action" && wasOffering && !params["#"] && !prompt) scrollTo(0, 0);
    this.body.hidden = false;
    this.#isDrawn = true;
    const [reason] = Object.values(unreadable);
    const kept = `Something saved here cannot be opened, and is kept untouched. ${reason}`;
    warn("unreadable", reason && kept, saves.saveEverything(), toCharacters("unreadable", "See which"));
    const isWaiting = Object.keys(records).some((key) => key.startsWith(OLDER_TAB));
    const forked = "An older tab of the book saved over something that has changed here too. Both copies are kept.";
    warn("older-tab", isWaiting && forked, toCharacters("decisions", "Compare them"));
    this.app.dispatchEvent(new Event("drawn"));
  }
}
