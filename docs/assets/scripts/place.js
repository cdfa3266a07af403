// What the page and the engine's worker must agree on.

export const root = new URL("../../", import.meta.url);

/** The cache that holds the engine's snapshot. */
export const SNAPSHOTS = `rulebook-snapshot:${root.pathname}`;
