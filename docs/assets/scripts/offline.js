// Stores the whole book for use without a signal, and offers a newer build without ever forcing it.
// <html data-offline="ready"> says that the copy is complete.
import { button, notice, root } from "./site.js";

const CHECK_EVERY_MS = 10 * 60_000;

function offer(waiting) {
  const update = () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (waiting.state === "installed") waiting.postMessage("update");
    else location.reload();
  };
  notice("update", "A new edition of the book is ready.", button("Update", update), button("Later", () => notice("update")));
}

export async function keepOffline() {
  const registration = await navigator.serviceWorker.register(new URL("service-worker.js", root), { updateViaCache: "none" });
  const follow = (worker) => {
    const look = () => worker.state === "installed" && registration.active && offer(worker);
    worker?.addEventListener("statechange", look);
    if (worker) look();
  };
  registration.addEventListener("updatefound", () => follow(registration.installing));
  follow(registration.waiting ?? registration.installing);

  // Moving between pages loads nothing, so the browser would never look for itself.
  let checked = Date.now();
  const check = () => {
    checked = Date.now();
    if (registration.active) registration.update().catch(() => {});
    else navigator.serviceWorker.register(new URL("service-worker.js", root), { updateViaCache: "none" }).catch(() => {});
  };
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => !document.hidden && Date.now() - checked > CHECK_EVERY_MS && check());

  const mark = () => navigator.serviceWorker.controller?.scriptURL.startsWith(`${root.href}service-worker.js`) && (document.documentElement.dataset.offline = "ready");
  navigator.serviceWorker.addEventListener("controllerchange", mark);
  mark();
}
