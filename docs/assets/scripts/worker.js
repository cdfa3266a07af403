// Runs Pyodide, for one tab or shared by all. Each message is a request for rules.api.answer, with any saved records.
import build from "./build.js";
import { root, SNAPSHOTS } from "./place.js";
import { between } from "./store/changes.js";

const [runtime, rules, ...later] = [build.runtime, ...build.archives].map((path) => new URL(path, root).href);
const [book, rest] = later;
const PAUSE_BEFORE_READING_AHEAD_MS = 100;
const PAUSE_BEFORE_SNAPSHOT_MS = 1_000;
const WASM_PAGE = 65_536;
const UNPACK = `
import _zstd, sys
with open("/rules.zip", "r+b") as archive:
    if not (packed := archive.read()).startswith(b"PK"):
        archive.seek(0)
        archive.write(_zstd.ZstdDecompressor().decompress(packed))
del packed
sys.path.insert(0, "/rules.zip")`;
const EXTEND = `
import zipimport
with open("/rules.zip", "r+b") as archive, open("/rest.bin", "rb") as rest:
    whole = _zstd.ZstdDecompressor(_zstd.ZstdDict(archive.read(), is_raw=True).as_prefix).decompress(rest.read())
    archive.seek(0)
    archive.write(whole)
    archive.truncate()
del whole
# Invalidating this cache in the public way would leave pkgutil without it.
zipimport._zip_directory_cache["/rules.zip"] = zipimport._read_directory("/rules.zip")`;

const isShared = "onconnect" in self;
// A shared worker is named after the build.
const manner = isShared ? "" : self.name;
/** The tabs that wait for the engine to start, and the last news of that. */
const waiting = new Set();
let news = { progress: 0 };
let isRestored = false;
let answer;

function tell(message) {
  news = message;
  for (const port of waiting) port.postMessage(news);
}

function welcome(port) {
  if (!news.ready) waiting.add(port);
  port.onmessage = ({ data }) => {
    port.postMessage({ isTaken: true });
    answer(port, data);
  };
  port.postMessage(news);
}

/** A shared worker cannot be ended from outside. */
function fail(error, asking) {
  if (asking) waiting.add(asking);
  tell({ failed: String(error), isRestored });
  close();
}

/** Tells how much of Python has arrived, in hundredths. It is most of the engine, and the rest comes beside it. */
async function count(wasm) {
  let arrived = 0;
  const reader = wasm.clone().body.getReader();
  for (let part; !(part = await reader.read()).done; ) {
    const progress = Math.floor((100 * (arrived += part.value.length)) / build.wasmBytes);
    if (progress > news.progress) tell({ progress });
  }
}

const download = fetch.bind(self);
async function get(url) {
  const response = await download(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (!url.endsWith("stdlib.bin")) return response;
  return new Response(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

const pause = (milliseconds) => new Promise((next) => setTimeout(next, milliseconds));
const bytes = async (response) => new Uint8Array(await (await response).arrayBuffer());

// A snapshot is Python's memory once the book has been read, with the unpacked rules, as files are no part of it.
// It is only a shortcut, so the engine does without wherever storage is missing, blocked or full.
const PARTS = ["memory", "files"].map((part) => `${rules}?${part}&${build.runtime}`);

/** Damaged files could pass for a book without some app. Damaged memory fails by itself, and is too large to hash. */
const sealOf = async ([memory, files]) => `${memory.length} ${new Uint32Array(await crypto.subtle.digest("SHA-1", files))}`;

async function storedSnapshot() {
  if (manner === "afresh") await caches.delete(SNAPSHOTS);
  if (manner) return null;
  const cache = await caches.open(SNAPSHOTS);
  const found = await Promise.all(PARTS.map((part) => cache.match(part)));
  if (!found.every(Boolean)) return null;
  const parts = await Promise.all(found.map(bytes));
  const seal = await sealOf(parts);
  return found.every(({ headers }) => headers.get("X-Seal") === seal) ? parts : null;
}

async function keepSnapshot(pyodide) {
  const parts = [pyodide.makeMemorySnapshot(), pyodide.FS.readFile("/rules.zip")];
  const seal = await sealOf(parts);
  await caches.delete(SNAPSHOTS);
  const cache = await caches.open(SNAPSHOTS);
  for (const [i, part] of PARTS.entries()) await cache.put(part, new Response(parts[i], { headers: { "X-Seal": seal } }));
}

async function compile(response) {
  // Browsers insist on the right type, which not every host gives; but they cache code only for an untouched response.
  const wasm = await response;
  count(wasm).catch(() => {});
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = wasm.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? wasm : new Response(wasm.body, { headers }));
}

/** Pyodide would fetch and compile one thing after another, and waits for ever if one fails. So it is handed them. */
function prefetch(found) {
  const responses = new Map(["stdlib.bin", "pyodide-lock.json"].map((name) => [runtime + name, get(runtime + name)]));
  const compiled = compile(get(`${runtime}pyodide.asm.wasm`));
  for (const coming of [...responses.values(), compiled]) coming.catch(fail);
  self.fetch = async (url) => responses.get(String(url));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = await WebAssembly.instantiate(module, imports).catch(fail);
    // Pyodide does not make room for a snapshot of memory that had grown.
    const { memory } = instance.exports;
    const lacking = ((await found)?.[0].length ?? 0) - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / WASM_PAGE));
    return { instance, module };
  };
  return compiled;
}

// An archive has placeholders for the modules of later ones, which raise this when they are imported.
const NOT_YET = "BlockingIOError";
const arriving = new Map();

function fetchLater(url) {
  if (!arriving.has(url)) arriving.set(url, bytes(get(url)));
  arriving.get(url).catch(() => arriving.delete(url));
  return arriving.get(url);
}

/** Takes in one of the later archives, if that is still to do. */
async function extend(pyodide, url) {
  if (!later.includes(url)) return;
  const difference = await fetchLater(url);
  if (url !== later[0]) return;
  pyodide.FS.writeFile("/rest.bin", difference);
  pyodide.runPython(EXTEND);
  arriving.delete(later.shift());
}

/** A module at a time, so that a request never waits for more than one. */
async function readAhead(pyodide, api) {
  await pause(PAUSE_BEFORE_READING_AHEAD_MS);
  await extend(pyodide, book);
  while (api.read_ahead()) await pause();
  if (manner === "frame") return;
  await pause(PAUSE_BEFORE_SNAPSHOT_MS);
  await extend(pyodide, rest);
  await keepSnapshot(pyodide);
}

async function start() {
  const found = storedSnapshot().catch(() => null);
  const downloaded = prefetch(found);
  const scripts = Promise.all([import(`${runtime}pyodide.js`), import(`${runtime}pyodide.asm.js`)]);
  const snapshot = await found;
  const archive = snapshot?.[1] ?? bytes(get(rules)).catch(fail);
  const [{ loadPyodide }, module] = await scripts;
  const options = { indexURL: runtime, stdLibURL: `${runtime}stdlib.bin`, createPyodideModule: module.default };
  isRestored = Boolean(snapshot);
  if (isRestored) later.length = 0;
  // The network is idle while Python starts.
  if (later.length) Promise.all([archive, downloaded]).then(() => fetchLater(book)).then(() => fetchLater(rest)).catch(() => {});
  const pyodide = await loadPyodide({ ...options, _makeSnapshot: !snapshot, _loadSnapshot: snapshot?.[0] });
  pyodide.FS.writeFile("/rules.zip", await archive);
  if (!snapshot) pyodide.runPython(UNPACK);
  return { pyodide, api: pyodide.pyimport("rules.api") };
}

function serve({ pyodide, api }) {
  // Python keeps the records from one request to the next, and is handed only those that differ.
  const records = pyodide.toPy({});
  let held = {};
  function hold(saves) {
    for (const [key, text] of Object.entries(between(held, saves))) text === null ? records.delete(key) : records.set(key, text);
    held = saves;
    return records;
  }
  answer = (port, { request, saves }) => {
    try {
      port.postMessage({ reply: api.answer(request, saves && hold(saves)) });
    } catch (error) {
      if (error.type === NOT_YET && later.length) {
        return extend(pyodide, later[0]).then(() => answer(port, { request, saves }), (error) => fail(error, port));
      }
      console.error(error);
      if (isRestored) return fail(error, port);
      const reply = JSON.stringify({ error: "The book tripped over that. It is a fault in the site, not in what you typed." });
      port.postMessage({ reply });
      if (error.pyodide_fatal_error) fail(error, port);
    }
  };
  tell({ ready: true });
  waiting.clear();
  if (!isRestored) readAhead(pyodide, api).catch(console.warn);
}

if (isShared) onconnect = ({ ports }) => welcome(ports[0]);
else welcome(self);
start().then(serve).catch(fail);
