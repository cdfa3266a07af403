// The page's side of the Python engine, which runs in a worker. <html data-engine> shows its state.
import build from "./build.js";
import { button, notice, root } from "./site.js";

const waiting = new Map();
let worker = null;
let asked = 0;

export const state = () => document.documentElement.dataset.engine;

function become(next) {
  document.documentElement.dataset.engine = next;
  document.dispatchEvent(new Event("engine"));
}

function fail(reason) {
  console.warn("The engine stopped:", reason);
  worker?.terminate();
  worker = null;
  notice("engine", "The dice could not be loaded. The rules are still here to read.", button("Try again", start));
  become("failed");
}

/** Starts the engine if it is not running, and hands it whatever was asked in the meantime. */
export function start() {
  if (worker) return;
  notice("engine");
  become("loading");
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch (error) {
    return fail(error);
  }
  worker.onerror = (event) => fail(event.message);
  worker.onmessage = ({ data }) => {
    if (data.failed) return fail(data.failed);
    if (data.ready) return become("ready");
    waiting.get(data.id).resolve(JSON.parse(data.reply));
    waiting.delete(data.id);
  };
  worker.postMessage({ runtime: new URL(build.runtime, root).href, rules: new URL(build.rules, root).href });
  for (const [id, { request }] of waiting) worker.postMessage({ id, request });
}

/** The reply to a request (see rules/api); a refusal is `{error}`. It waits through loading, failure and retry. */
export function ask(fields) {
  const request = JSON.stringify({ edition: build.edition, ...fields });
  return new Promise((resolve) => {
    waiting.set(++asked, { request, resolve });
    if (worker) worker.postMessage({ id: asked, request });
    else start();
  });
}

export function startWhenIdle() {
  if (navigator.connection?.saveData) return;
  const begin = () => state() === "idle" && start();
  const whenIdle = () => (window.requestIdleCallback ? requestIdleCallback(begin, { timeout: 500 }) : setTimeout(begin, 100));
  if (document.readyState === "complete") whenIdle();
  else addEventListener("load", whenIdle);
}
