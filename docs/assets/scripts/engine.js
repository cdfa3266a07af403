// The page's side of the Python engine, which runs in a worker. <html data-engine> shows its state.
import build from "./build.js";
import { button, closer, element, notice } from "./site.js";

// Behind a request that has run this long, the others get a second worker. One that runs this long is given up.
const SLOW_MS = 1_500;
const STUCK_MS = 30_000;
// How long the first worker may take to greet a tab, its own script's download included.
const UNWELCOMED_MS = 9_000;

const queue = [];
const workers = new Set();
let progress = 0;

export const state = () => document.documentElement.dataset.engine;

function become(next) {
  document.documentElement.dataset.engine = next;
  document.dispatchEvent(new Event("engine"));
}

/** A bar that fills as the engine downloads. */
export const meter = () => element("progress", { className: "engine-meter", max: 100, value: progress, ariaHidden: "true" });

function showProgress(hundredths) {
  progress = hundredths;
  for (const bar of document.querySelectorAll(".engine-meter")) bar.value = progress;
}

function dismiss(worker) {
  clearInterval(worker.clock);
  if (worker.isShared) worker.port.close();
  else worker.port.terminate();
  workers.delete(worker);
}

function giveUp() {
  notice("engine", "The dice could not be loaded. The rules are still here to read.", button("Try again", start), closer("engine"));
  become("failed");
}

/**
 * The snapshot may be to blame, or the sharing, so each gets a second try without. So does a first worker that never
 * spoke: now and then Chromium fails to start a frame's, or loses it without a word.
 */
function fail(worker, reason, { isRestored = false } = {}) {
  console.warn("The engine stopped:", reason);
  dismiss(worker);
  if (worker.job) queue.unshift(worker.job);
  if (isRestored) hire({ afresh: true });
  else if (workers.size) dispatch();
  else if (worker.isShared || worker.mayBeLost) hire();
  else giveUp();
}

function heard(worker, data) {
  if (data.failed) return fail(worker, data.failed, data);
  worker.isSilent = worker.mayBeLost = false;
  if (data.isTaken) return;
  clearInterval(worker.clock);
  if ("progress" in data) return showProgress(data.progress);
  worker.job?.resolve(JSON.parse(data.reply));
  Object.assign(worker, { free: true, job: null });
  if (state() !== "ready") become("ready");
  dispatch();
}

/** Only the first may be shared, and `afresh` starts without the snapshot. See theme/head-start.js for the kinds of worker. */
function hire({ isFirst = false, afresh = false } = {}) {
  let made;
  try {
    made = window.earlyWorker ?? window.newWorker(isFirst, afresh);
    delete window.earlyWorker;
  } catch (error) {
    console.warn("The engine did not start:", error);
    return isFirst ? hire() : workers.size || giveUp();
  }
  const worker = { port: made.port ?? made, isShared: "port" in made, mayBeLost: isFirst };
  workers.add(worker);
  made.onerror = (event) => fail(worker, event.message);
  worker.port.onmessage = ({ data }) => heard(worker, data);
  if (isFirst) watch(worker, UNWELCOMED_MS, () => fail(worker, "It never answered."));
  for (const event of made.missed ?? []) made[`on${event.type}`](event);
}

/** Counts ticks and not the clock, so that time spent with the phone asleep is held against nobody. */
function watch(worker, patience, outOfPatience) {
  let waited = 0;
  worker.clock = setInterval(() => {
    if ((waited += SLOW_MS) >= patience) return outOfPatience();
    // A shared engine may be at work for another tab, or gone. A request is pure, so the first answer to it will do.
    if (worker.isSilent && waited === SLOW_MS) queue.unshift(worker.job);
    if (worker.job && queue.length && workers.size === 1) hire();
    dispatch();
  }, SLOW_MS);
}

function dispatch() {
  for (const worker of workers) {
    if (!worker.free || !queue.length) continue;
    Object.assign(worker, { free: false, job: queue.shift(), isSilent: worker.isShared });
    worker.port.postMessage(worker.job.message);
    watch(worker, STUCK_MS, () => {
      dismiss(worker);
      if (!worker.isSilent) worker.job.resolve({ error: "That took too long, so it was stopped. Nothing was changed." });
      if (!workers.size) hire({ afresh: true });
    });
  }
  [...workers].filter((worker) => worker.free).slice(1).forEach(dismiss);
}

/** Starts the engine if it is not running, and hands it whatever was asked in the meantime. */
export function start() {
  if (workers.size) return;
  notice("engine");
  showProgress(0);
  become("loading");
  hire({ isFirst: true });
}

/** The reply to a request (see rules/api); a refusal is `{error}`. It waits through loading, failure and retry. */
export function ask({ saves, ...fields }) {
  return new Promise((resolve) => {
    const time = { now: Date.now(), zone: -new Date().getTimezoneOffset() };
    queue.push({ message: { request: JSON.stringify({ edition: build.edition, ...time, ...fields }), saves }, resolve });
    start();
    dispatch();
  });
}

export function startWhenIdle() {
  if (window.earlyWorker) return start();
  if (navigator.connection?.saveData) return;
  const begin = () => state() === "idle" && start();
  const whenIdle = () => (window.requestIdleCallback ? requestIdleCallback(begin, { timeout: 200 }) : setTimeout(begin));
  if (document.readyState === "complete") whenIdle();
  else addEventListener("load", whenIdle);
}
