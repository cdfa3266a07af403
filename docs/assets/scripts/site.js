// Where the site is, and the ways to put things on a page.
import build from "./build.js";

export const root = new URL("../../", import.meta.url);

const pages = new Map(Object.entries(build.pages).flatMap(([page, ids]) => ids.map((id) => [id, page])));

/** Where a rule stands in this build, or undefined. */
export const placeOf = (id) => (pages.has(id) ? new URL(`${pages.get(id)}#${id}`, root) : undefined);

/** An element with properties and children. Strings among the children stay text. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Fills an element with HTML from the engine, which has escaped everything that a user wrote. */
export function fill(target, html) {
  target.innerHTML = html;
  for (const link of target.querySelectorAll('a[href^="rule:"], a[href^="site:"]')) {
    const path = link.getAttribute("href").slice(5);
    if (link.protocol === "rule:") link.dataset.to = path;
    link.href = new URL(link.protocol === "rule:" ? `r/${path}/` : path, root);
  }
  mount(target);
}

/** Wires up each `data-feature="name"` inside an element, by calling the `mount` of features/name.js on it. */
export async function mount(within) {
  for (const target of within.querySelectorAll("[data-feature]:not([data-mounted])")) {
    import(`./features/${target.dataset.feature}.js`).then(
      (feature) => {
        if (!target.isConnected || "mounted" in target.dataset) return;
        target.dataset.mounted = "";
        feature.mount(target);
      },
      () => notice("scripts", "Part of this page did not load.", button("Try again", () => location.reload())),
    );
  }
}

export const button = (label, onclick) => element("button", { type: "button", onclick }, label);

/** Shows a line at the top of the page in place of the last one of that name. With no content, takes it away. */
export function notice(name, ...content) {
  document.getElementById(`notice-${name}`)?.remove();
  if (content.length) document.getElementById("notices").append(element("p", { id: `notice-${name}` }, ...content));
}
