// A tap on something that the campaign changed shows what the book prints there.
import { element } from "./site.js";

function toggle(opener) {
  const mark = opener.matches(".changed") ? opener : opener.previousElementSibling;
  const isOpen = opener.getAttribute("aria-expanded") === "true";
  opener.setAttribute("aria-expanded", String(!isOpen));
  if (isOpen) return opener.nextElementSibling.remove();
  const original = element(mark.localName, { className: "original", innerHTML: mark.printed });
  if (!original.textContent.trim()) original.append("nothing");
  original.prepend(element("small", {}, "the book: "));
  opener.after(original);
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest?.(".was");
  if (opener) toggle(opener);
});
document.addEventListener("keydown", (event) => {
  if (!event.target.matches?.("span.was") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  toggle(event.target);
});
