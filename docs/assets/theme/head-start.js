{
  const { content, dataset } = document.querySelector("meta[name=worker]");
  // A page is swapped for others at other depths.
  const script = new URL(content, location);
  // One engine serves every tab, and outlives a reload. A frame on somebody's blog has its own, which stores nothing.
  window.newWorker = (mayShare, afresh) =>
    mayShare && top === self && window.SharedWorker
      ? new SharedWorker(script, { type: "module", name: dataset.build, extendedLifetime: true })
      : new Worker(script, { type: "module", name: top !== self ? "frame" : afresh ? "afresh" : "" });
  // A link to a roll, or a page that is all engine, is waiting for it already: it starts ahead of the styles and scripts.
  if (/[?&]seed=/.test(location.search) || "atOnce" in dataset) {
    const worker = (window.earlyWorker = newWorker(true));
    worker.missed = [];
    worker.onmessage = worker.onerror = (event) => worker.missed.push(event);
  }
}
