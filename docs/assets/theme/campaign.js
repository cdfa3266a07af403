// The part of campaigns that must run before the first paint. scripts/campaign.js builds on it.
window.earlyCampaign = (() => {
  const state = document.documentElement.dataset;
  const root = new URL("../", document.querySelector('link[href*="assets/book"]').href);
  // It holds the site's path, so two books on one host stay apart.
  const storage = `rulebook:${root.pathname}`;
  const build = document.querySelector("meta[name=build]").content;
  const mask = document.head.appendChild(document.createElement("style"));

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(`${storage}:${key}`));
    } catch {
      return null;
    }
  }

  const isKey = (key) => key.trim().toLowerCase() === "preset" || key.includes(".");
  const pairsOf = (query) => [...new URLSearchParams(query)].filter(([key]) => isKey(key));
  /** What the address asks for. A blank preset asks for nothing: it stands for the plain book. */
  const asked = () => pairsOf(location.search).filter(([key, value]) => value || key !== "preset");
  const cacheKey = () => String(new URLSearchParams(asked()));

  /** The query in the record of the campaign in use: empty for the plain book, null if none was ever chosen. */
  function queryIn(record) {
    try {
      const { query } = JSON.parse(record);
      return typeof query === "string" ? String(new URLSearchParams(pairsOf(query))) : null;
    } catch {
      return null;
    }
  }

  // The database cannot be read before the first paint, so local storage has a copy of that record.
  const PLAYING = "playing";
  let playing = queryIn(JSON.stringify(stored(PLAYING) ?? stored("saved/campaign-in-use")));
  let isSure = Boolean(stored(PLAYING));
  const inUse = () => playing;
  const plays = (record) => ((isSure = true), (playing = queryIn(record)));

  /**
   * Gives an address without a campaign the device's. A roll without one was made with the plain book.
   * The history notes the query of the device's that a page `follows`, so Back or a reload never finds an older one.
   */
  function settle() {
    if (top !== self) return;
    const [query, own] = [new URLSearchParams(location.search), inUse() ?? ""];
    const isBare = !pairsOf(query).length;
    const followed = (isSure ? history.state?.follows : null) ?? (cacheKey() === own || (isBare && !query.has("seed")) ? cacheKey() : null);
    let search = location.search;
    if (followed === null && isBare) search += "&preset=";
    else if (followed !== null && followed !== own) {
      const others = search.slice(1).split("&").filter((pair) => pair && !pairsOf(pair).length && !pair.startsWith("seed="));
      search = [...others, own].filter(Boolean).join("&").replace(/^./, "?$&");
    }
    history.replaceState({ ...history.state, follows: followed === null ? null : own }, "", location.pathname + search + location.hash);
  }

  /** What the engine said of the address's campaign on an earlier page of this build. */
  function cached() {
    const cache = stored("prose");
    return cache?.build === build ? cache.campaigns?.find?.((each) => each?.key === cacheKey()) : undefined;
  }

  /** A selector for whatever the address's campaign could change. A key that is not spelt as an id could be any. */
  function touched() {
    const keys = asked().flatMap(([key, value]) => (key === "campaign.name" ? [] : key === "preset" ? `preset=${value}` : key));
    const areExact = keys.every((key) => /^(preset=[a-z]+|[a-z0-9]+(-[a-z0-9]+)*\.[a-z0-9]+(_[a-z0-9]+)*)$/.test(key));
    return areExact ? keys.map((key) => `[data-reads~="${key}"]`).join() || ":not(*)" : "[data-reads]";
  }

  /** Masks the marks until they are painted, and the odds until their tool has answered. */
  function begin(now) {
    mask.textContent = `:is(${touched()}) { --unsure: blur(6px); }`;
    if (asked().length) state.campaign = now;
    else delete state.campaign;
  }

  function swap(mark, html) {
    mark.printed = mark.innerHTML;
    mark.innerHTML = mark.painted = html;
    mark.classList.add("changed");
    const isPlain = mark.matches("span") && !mark.querySelector("a, button");
    const opener = isPlain ? mark : mark.insertAdjacentElement("afterend", document.createElement("button"));
    opener.classList.add("was");
    Object.assign(opener, { title: "Changed at this table: show the original", tabIndex: 0 });
    opener.setAttribute("aria-expanded", "false");
    if (isPlain) opener.setAttribute("role", "button");
    else opener.setAttribute("aria-label", opener.title);
  }

  function unswap(mark) {
    while (mark.nextElementSibling?.matches("button.was, .original")) mark.nextElementSibling.remove();
    mark.innerHTML = mark.printed;
    mark.classList.remove("changed", "was");
    for (const name of ["title", "tabindex", "role", "aria-expanded"]) mark.removeAttribute(name);
  }

  function paint(within, { marks, off }) {
    for (const mark of within.querySelectorAll("[data-live].changed")) {
      if (mark.printed !== undefined && mark.painted !== marks[mark.dataset.live]) unswap(mark);
    }
    for (const mark of within.querySelectorAll("[data-live]:not(.changed)")) {
      if (Object.hasOwn(marks, mark.dataset.live)) swap(mark, marks[mark.dataset.live]);
    }
    for (const rule of within.querySelectorAll("[data-rule]")) rule.toggleAttribute("data-off", off.includes(rule.dataset.rule));
    for (const passage of within.querySelectorAll("[data-if], [data-unless]")) {
      const { dataset } = passage;
      passage.hidden = (dataset.if ?? dataset.unless).split(" ").every((id) => off.includes(id)) === "if" in dataset;
    }
  }

  /** A page's own heading goes with the rules under it, and takes its other text along. */
  function markHeadings(article) {
    for (const heading of article.querySelectorAll(":scope > :is(h2, h3)")) {
      const parts = [heading];
      const end = `h2, ${heading.localName}, :has(> h2), .off-note`;
      for (let next; (next = parts.at(-1).nextElementSibling) && !next.matches(end); ) parts.push(next);
      const rules = parts.filter((part) => part.matches("[data-rule]"));
      if (rules.length) for (const part of parts) part.toggleAttribute("data-empty", rules.every((rule) => rule.hasAttribute("data-off")));
    }
  }

  function markOff({ off, offPages }) {
    const isOffPage = (path) => offPages.includes(path.slice(root.pathname.length));
    const article = document.querySelector(".md-content__inner");
    if (!article) return;
    article.toggleAttribute("data-all-off", isOffPage(location.pathname));
    for (const tool of article.querySelectorAll(":scope > [data-feature=tool]:not([data-own-page])")) {
      const isOff = offPages.includes(`tools/${tool.dataset.name}/`) || tool.dataset.needs?.split(" ").some((id) => off.includes(id));
      tool.toggleAttribute("data-off", Boolean(isOff));
    }
    markHeadings(article);
    for (const link of article.querySelectorAll(".names a")) {
      link.parentElement.toggleAttribute("data-away", off.includes(link.dataset.to) && !isOffPage(location.pathname));
    }
    for (const link of document.querySelectorAll(".md-nav a[href], .cards > a")) {
      const isHere = link.pathname === location.pathname;
      const target = isHere && link.hash && document.getElementById(link.hash.slice(1));
      const isOff = isHere ? target && !isOffPage(link.pathname) && target.closest("[data-off], [data-empty]") : isOffPage(link.pathname);
      (link.closest(".md-nav__item") ?? link).toggleAttribute("data-away", Boolean(isOff));
    }
  }

  function name({ title, mark }) {
    const texts = { span: title, small: mark && `House Rules · ${mark}` };
    for (const [tag, text] of Object.entries(texts)) {
      const line = document.querySelector(`.book-title ${tag}`);
      if (line) line.textContent = ((line.printed ??= line.textContent), text || line.printed);
    }
    const content = document.querySelector(".md-content");
    if (mark) content?.setAttribute("data-table", `${title} · ${mark}`);
    else content?.removeAttribute("data-table");
  }

  /** Brings the whole page into line with what the engine said. */
  function paintPage(known) {
    paint(document, known);
    markOff(known);
    name(known);
    document.documentElement.toggleAttribute("data-hides-off", known.hides && !stored("shows-off"));
    if (state.campaign) state.campaign = "applied";
  }

  settle();
  const known = cached();
  begin(known ? "cached" : "pending");

  /** Called by the page once its text has been read. */
  function firstPaint() {
    try {
      if (known) paintPage(known);
      else name({ title: new URLSearchParams(location.search).get("campaign.name")?.slice(0, 100) });
    } finally {
      if (state.campaign === "cached") state.campaign = "pending";
    }
  }

  return { storage, isKey, pairsOf, asked, cacheKey, PLAYING, queryIn, inUse, plays, settle, cached, touched, begin, paint, paintPage, firstPaint };
})();
