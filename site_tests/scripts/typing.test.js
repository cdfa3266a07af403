import assert from "node:assert/strict";
import { test } from "node:test";
import { Journal, UNSENT_LASTS_MS } from "../../docs/assets/scripts/app/journal.js";
import { merged, shifted } from "../../docs/assets/scripts/app/merge.js";

test("edits in different places are both made", () => {
  assert.equal(merged("Owes Wen.", "Owes Wen a drink.", "A dwarf. Owes Wen."), "A dwarf. Owes Wen a drink.");
  assert.equal(merged("one two three", "one three", "one two three four"), "one three four");
});

test("additions in one place are both kept, mine first, and the same one only once", () => {
  assert.equal(merged("Loot: ", "Loot: a ring", "Loot: 3 gp"), "Loot: a ring3 gp");
  assert.equal(merged("Loot: ", "Loot: a ring", "Loot: a ring"), "Loot: a ring");
});

test("where edits overlap, both versions stand", () => {
  assert.equal(merged("The red door.", "The blue box.", "The green door."), "The blue box\ngreen door.");
  assert.equal(merged("x😀", "x😁", "x😂"), "x😁\n😂");
});

test("whatever either side adds survives, wherever it goes", () => {
  const base = "abcdef";
  const edits = [...base, ""].flatMap((_, start) => [0, 1, 3].map((cut) => [start, start + cut]));
  const edited = ([start, end], text) => base.slice(0, start) + text + base.slice(end);
  for (const mine of edits) {
    for (const theirs of edits) {
      const both = merged(base, edited(mine, "MINE"), edited(theirs, "OTHR"));
      assert.deepEqual([both.split("MINE").length, both.split("OTHR").length], [2, 2], both);
    }
  }
});

test("the cursor keeps its place in the text", () => {
  assert.equal(shifted("ab", "XYab", 1), 3);
  assert.equal(shifted("ab", "abXY", 2), 2);
  assert.equal(shifted("a123b", "ab", 3), 1);
});

/** Local storage and its locks, shared by tabs. */
function browser() {
  const [stored, held] = [new Map(), new Set()];
  const shelf = {
    isFull: false,
    keys: (start) => [...stored.keys()].filter((key) => key.startsWith(start)),
    load: (key) => JSON.parse(stored.get(key)),
    saveText: (key, text) => (text === null ? stored.delete(key) || true : !shelf.isFull && !!stored.set(key, text)),
  };
  const locks = {
    request: async (name, options, granted) => (granted ? granted(held.has(name) ? null : options) : held.add(name)),
  };
  return { stored, shelf, tab: () => new Journal(shelf, locks), closeTabs: () => held.clear() };
}

const unsent = (text, time = Date.now()) => ({ text, base: "", time });
const notes = (text) => ({ ...unsent(text, 0), saving: { place: {}, action: { fields: [] } } });

test("a tab takes over a journal only once its own tab has closed", async () => {
  const { tab, closeTabs, stored } = browser();
  const [first, second] = [tab(), tab()];
  first.note("notes", notes("Half a wor"));
  await second.adopt();
  assert.equal(second.entries.size, 0);
  closeTabs();
  await second.adopt();
  assert.equal(second.entries.get("notes").text, "Half a wor");
  second.note("notes", null);
  assert.equal(stored.size, 0);
});

test("a closed tab's text waits while this one has its own for the field", async () => {
  const { tab, closeTabs } = browser();
  const [first, second] = [tab(), tab()];
  first.note("notes", notes("first"));
  closeTabs();
  second.note("notes", notes("second"));
  await second.adopt();
  assert.equal(second.entries.get("notes").text, "second");
  second.note("notes", null);
  await second.adopt();
  assert.equal(second.entries.get("notes").text, "first");
});

test("text that waits for a button is left for the next app to open", async () => {
  const { tab, closeTabs } = browser();
  const [reloading, open, reloaded] = [tab(), tab(), tab()];
  reloading.note("damage", unsent("2d6"));
  reloading.note("notes", notes("Half a wor"));
  closeTabs();
  await open.adopt({ isOpening: false });
  await reloaded.adopt({ isOpening: true });
  assert.deepEqual([[...open.entries.keys()], [...reloaded.entries.keys()]], [["notes"], ["damage"]]);
});

test("a journal stays where it is until there is room to take it over", async () => {
  const { tab, closeTabs, shelf, stored } = browser();
  tab().note("notes", notes("kept"));
  closeTabs();
  shelf.isFull = true;
  const next = tab();
  await next.adopt();
  assert.equal(next.isSafe, false);
  assert.match([...stored.values()].join(), /kept/);
});

test("damaged journals and yesterday's unsent fields are cleared away", async () => {
  const { tab, stored } = browser();
  const entries = { old: unsent("8", Date.now() - UNSENT_LASTS_MS), fresh: unsent("3"), odd: { text: 1 }, none: null };
  for (const [i, journal] of [entries, [], "text", null].entries()) stored.set(`typing/${i}`, JSON.stringify(journal));
  const next = tab();
  await next.adopt();
  assert.deepEqual([...next.entries.keys()], ["fresh"]);
  assert.equal(stored.size, 1);
});
