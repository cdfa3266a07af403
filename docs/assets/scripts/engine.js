// The page's side of the Python engine, which runs in a worker. <html data-engine> shows its state.
import build from "./build.js";
import { button, closer, notice } from "./site.js";

// Behind a request that has run this long, the others get a second worker. One that runs this long is given up.
const SLOW_MS = 1_500;
const STUCK_MS = 30_000;

const queue = [];
const workers = new Set();

export const state = () => document.documentElement.dataset.engine;

function become(next) {
  document.documentElement.dataset.engine = next;
  document.dispatchEvent(new Event("engine"));
}

function dismiss(worker) {
  clearInterval(worker.clock);
  worker.terminate();
  workers.delete(worker);
}

function fail(worker, reason) {
  console.warn("The engine stopped:", reason);
  if (worker) dismiss(worker);
  if (worker?.job) queue.unshift(worker.job);
  if (workers.size) return;
  notice("engine", "The dice could not be loaded. The rules are still here to read.", button("Try again", start), closer("engine"));
  become("failed");
}

/** An engine that came from the snapshot has failed. The snapshot may be to blame, so its job goes to one without. */
function startAfresh(worker, reason) {
  console.warn("The engine is starting afresh:", reason);
  dismiss(worker);
  if (worker.job) queue.unshift(worker.job);
  hire({ afresh: true });
}

/** `afresh` starts without the snapshot. A frame on somebody's blog stores none. */
function hire({ afresh = false } = {}) {
  const name = top !== self ? "frame" : afresh ? "afresh" : "";
  let worker;
  try {
    worker = window.earlyWorker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    delete window.earlyWorker;
  } catch (error) {
    return fail(null, error);
  }
  workers.add(worker);
  worker.onerror = (event) => fail(worker, event.message);
  worker.onmessage = ({ data }) => {
    if (data.isRestored) return startAfresh(worker, data.failed);
    if (data.failed) return fail(worker, data.failed);
    clearInterval(worker.clock);
    worker.job?.resolve(JSON.parse(data.reply));
    Object.assign(worker, { free: true, job: null });
    if (state() !== "ready") become("ready");
    dispatch();
  };
  for (const event of worker.missed ?? []) worker[`on${event.type}`](event);
}

/** Counts ticks and not the clock, so that time spent with the phone asleep is held against nobody. */
function watch(worker) {
  let waited = 0;
  worker.clock = setInterval(() => {
    if ((waited += SLOW_MS) >= STUCK_MS) {
      dismiss(worker);
      worker.job.resolve({ error: "That took too long, so it was stopped. Nothing was changed." });
      if (!workers.size) hire({ afresh: true });
    } else if (queue.length && workers.size === 1) hire();
  }, SLOW_MS);
}

function dispatch() {
  for (const worker of workers) {
    if (!worker.free || !queue.length) continue;
    Object.assign(worker, { free: false, job: queue.shift() });
    worker.postMessage(worker.job.request);
    watch(worker);
  }
  [...workers].filter((worker) => worker.free).slice(1).forEach(dismiss);
}

/** Starts the engine if it is not running, and hands it whatever was asked in the meantime. */
export function start() {
  if (workers.size) return;
  notice("engine");
  become("loading");
  hire();
}

/** The reply to a request (see rules/api); a refusal is `{error}`. It waits through loading, failure and retry. */
export function ask(fields) {
  return new Promise((resolve) => {
    queue.push({ request: JSON.stringify({ edition: build.edition, ...fields }), resolve });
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
