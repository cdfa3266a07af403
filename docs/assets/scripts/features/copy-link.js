// Copies a rule's permanent address, with the campaign on it.
import { carried } from "../campaign.js";
import { element, root } from "../site.js";

const SHOWN_MS = 2500;

export function mount(copy) {
  const status = element("span", { className: "copied", role: "status" });
  copy.after(status);
  let timer;
  copy.onclick = async () => {
    clearTimeout(timer);
    const address = carried(new URL(`r/${copy.value}/`, root)).href;
    try {
      await navigator.clipboard.writeText(address);
      status.replaceChildren("Link copied");
      timer = setTimeout(() => status.replaceChildren(), SHOWN_MS);
    } catch {
      // A page on plain http has no clipboard, and a browser may refuse it anywhere.
      const field = element("input", { readOnly: true, value: address });
      status.replaceChildren(element("label", {}, "Copy this link", field));
      field.focus();
      field.select();
    }
  };
}
