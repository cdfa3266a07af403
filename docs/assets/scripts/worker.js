// Runs Pyodide. The first message says where its files are; each later one is a request for rules.api.answer.
const fail = (error) => postMessage({ failed: String(error) });

const START = `
import _lzma, os, sys
with open("/rules.xz", "rb") as packed, open("/rules.zip", "wb") as unpacked:
    unpacked.write(_lzma.LZMADecompressor().decompress(packed.read()))
os.remove("/rules.xz")
sys.path.insert(0, "/rules.zip")
from rules.api import answer, read_ahead
answer, read_ahead`;
const PAUSE_BEFORE_READING_AHEAD_MS = 100;

const download = fetch.bind(self);
async function get(url) {
  const response = await download(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (!url.endsWith("stdlib.bin")) return response;
  return new Response(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

async function boot({ runtime, rules }) {
  // Pyodide would fetch its files one after another, and waits for ever if one fails. So they are all asked for at
  // once, and it is handed the responses.
  const files = ["pyodide.asm.wasm", "stdlib.bin", "pyodide-lock.json"].map((name) => runtime + name);
  const responses = new Map([...files, rules].map((url) => [url, get(url)]));
  for (const response of responses.values()) response.catch(fail);
  self.fetch = (url) => responses.get(String(url));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    // Browsers insist on the right type, which not every host gives; but they cache code only for an untouched response.
    const wasm = await response;
    const headers = { "Content-Type": "application/wasm" };
    const typed = wasm.headers.get("Content-Type") === headers["Content-Type"] ? wasm : new Response(wasm.body, { headers });
    return instantiate(typed, imports).catch(fail);
  };

  const [{ loadPyodide }, module] = await Promise.all([import(`${runtime}pyodide.js`), import(`${runtime}pyodide.asm.js`)]);
  const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL: `${runtime}stdlib.bin`, createPyodideModule: module.default });
  pyodide.FS.writeFile("/rules.xz", new Uint8Array(await (await responses.get(rules)).arrayBuffer()));
  const [answer, readAhead] = pyodide.runPython(START).toJs();
  onmessage = ({ data }) => {
    try {
      postMessage({ reply: answer(data) });
    } catch (error) {
      console.error(error);
      const reply = JSON.stringify({ error: "The book tripped over that. It is a fault in the site, not in what you typed." });
      postMessage({ reply });
      if (error.pyodide_fatal_error) fail(error);
    }
  };
  postMessage({ ready: true });
  // A module at a time, so that a request never waits for more than one.
  setTimeout(function next() {
    if (readAhead()) setTimeout(next);
  }, PAUSE_BEFORE_READING_AHEAD_MS);
}

onmessage = ({ data }) => boot(data).catch(fail);
