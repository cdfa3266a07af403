// A tool's "Keep this character": the builder stores the character that is the button's value, and its sheet opens.
import { ask } from "../campaign.js";
import { go } from "../navigation.js";
import * as saves from "../saves.js";
import { element, root } from "../site.js";

export function mount(keep) {
  keep.onclick = () =>
    saves.inTurn(async () => {
      const fields = [["character", keep.value], ["open", "on"]];
      const reply = await ask({ op: "app", app: "builder", saves: saves.all(), now: Date.now(), do: "keep", fields });
      if (reply.error) return keep.parentElement.after(element("p", { className: "status error", role: "alert" }, reply.error));
      saves.write(reply.changes);
      saves.persist();
      go(new URL(reply.goto, root));
    });
}
