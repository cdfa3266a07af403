// The built files hold the site's own campaign. Under any other, the engine writes the table afresh.
import { ask, isCustom } from "../campaign.js";
import { closer, element, notice } from "../site.js";

export function mount(list) {
  list.addEventListener("click", async (event) => {
    const link = event.target.closest("a[download]");
    if (!link || !isCustom()) return;
    event.preventDefault();
    list.ariaBusy = "true";
    const { tables, left_out, error } = await ask({ op: "foundry" });
    list.ariaBusy = null;
    if (!tables?.[link.download]) return notice("download", error ?? left_out[link.download] ?? "That table has no rows under these house rules.", closer("download"));
    const file = new Blob([JSON.stringify(tables[link.download], null, 1)], { type: "application/json" });
    element("a", { href: URL.createObjectURL(file), download: link.download }).click();
  });
}
