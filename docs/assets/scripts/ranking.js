// Ranks the entries of the search index (see macros/search.py). No word is too common or too short to be looked for.

const simple = (text = "") =>
  text.normalize("NFD").toLowerCase().replace(/[\p{M}'’.]/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").trim();

/** Drops the endings that a reader may type or leave off. */
const stem = (word) => (word.length > 3 ? word.replace(/(?<=...)(ing|ed|es|e|s)$/, "") : word);
const stems = (text) => text.split(" ").map(stem);

/** The index in the form that `rank` takes. */
export function prepare(entries) {
  return entries.map((entry) => {
    const title = simple(entry.title);
    const words = (entry.words ?? []).map(simple);
    const rows = (entry.rows ?? []).map(simple);
    const field = (texts, weight) => ({ terms: [...new Set(texts.flatMap((text) => [...text.split(" "), ...stems(text)]))], weight });
    return {
      entry,
      names: [
        { name: title, weight: 30 },
        ...words.map((name, i) => ({ name, weight: 15 - Math.min(i, 9) })),
        ...rows.map((name) => ({ name, weight: -10 })),
      ],
      fields: [field([title], 60), field(words, 45), field(rows, 25), field([simple(entry.text)], 10), field([simple(entry.notes)], 4)],
    };
  });
}

/** Whether one slip of the thumb (a letter wrong, missing, extra or swapped) turns one word into the other. */
function isNear(typed, term) {
  let i = 0;
  while (i < typed.length && typed[i] === term[i]) i++;
  const [a, b] = [typed.slice(i), term.slice(i)];
  return a.slice(1) === b.slice(1) || a === b.slice(1) || a.slice(1) === b || a[1] + a[0] + a.slice(2) === b;
}

function likeness(typed, term, forgiving) {
  if (term === typed || term === stem(typed)) return 1;
  if (term.startsWith(typed)) return 0.6;
  return forgiving && typed.length > 3 && isNear(typed, term) ? 0.5 : 0;
}

/** The whole query as a name, or as the start of one: the less that is left to type, the better. */
function named(query, { name, weight }) {
  if (name === query) return 400 + weight;
  if (name.startsWith(query)) return 100 + (100 * query.length) / name.length + weight;
  return name.replaceAll(" ", "") === query.replaceAll(" ", "") ? 300 + weight : 0;
}

function score({ entry, names, fields }, query, { forgiving, partly }) {
  const each = query.split(" ").map((typed) =>
    Math.max(...fields.map(({ terms, weight }) => weight * terms.reduce((best, term) => Math.max(best, likeness(typed, term, forgiving)), 0))),
  );
  const byWords = partly || each.every(Boolean) ? each.reduce((sum, one) => sum + one) / each.length : 0;
  const best = Math.max(byWords, ...names.map((name) => named(query, name)));
  return best && best * (1 + (entry.boost ?? 0) / 100);
}

/** The entries that fit a query, best first. If none does, it allows for slips, and then for words that are not there. */
export function rank(prepared, typed) {
  const query = simple(typed);
  if (!query) return [];
  for (const leniency of [{}, { forgiving: true }, { forgiving: true, partly: true }]) {
    const found = prepared.map((each) => [score(each, query, leniency), each.entry]).filter(([points]) => points > 0);
    if (found.length) return found.sort(([a], [b]) => b - a).map(([, entry]) => entry);
  }
  return [];
}
