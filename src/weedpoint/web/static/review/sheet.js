// One photo's labels. An edit shows at once, and edits reach the server one by one, in order.

import { get, post } from "../api.js";
import { toast } from "../dom.js";

let unsaved = 0;
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

export class Sheet {
  static queue = Promise.resolve();

  static async open(labels, photo, changed) {
    await Sheet.queue;
    return Object.assign(new Sheet(), { labels, photo, changed, waiting: 0, era: 0 }, await get("review/page", { labels, photo }));
  }

  /** Resolves to whether it was saved. `role` is that of the class that the edit names. */
  edit(edit, role) {
    const { labels, photo, era } = this;
    if (this.frozen && typeof edit !== "string") return Promise.resolve(false);
    this.foresee(edit, role);
    this.waiting += 1;
    unsaved += 1;
    this.changed(this);
    return (Sheet.queue = Sheet.queue.then(async () => {
      try {
        if (era !== this.era) return false; // it was made on top of one that failed
        this.saved = await post("review/edit", { labels, photo, revision: this.revision, edit });
        this.revision = this.saved.revision;
        this.failed = false;
        return true;
      } catch (error) {
        toast(`Not saved: ${error.message}`);
        this.era += 1;
        this.saved = await get("review/page", { labels, photo }).catch(() => null);
        this.failed = !this.saved;
        return false;
      } finally {
        unsaved -= 1;
        if (!--this.waiting) Object.assign(this, this.saved, { frozen: !this.saved });
        this.changed(this);
      }
    }));
  }

  foresee(edit, role) {
    const { kind, row, ...changes } = typeof edit === "string" ? {} : edit, plant = this.plants[row];
    // Rows may shift in an undo, so no edit by row is taken until it is back.
    if (!kind) this.frozen = true;
    if (kind === "add") this.plants.push({ ...changes, role, score: 1, rings: [] });
    if (kind === "delete") this.plants.splice(row, 1);
    if (kind !== "change") return;
    Object.assign(plant, changes, { score: 1, role: role ?? plant.role });
    if (changes.box) plant.rings = [];
    if (changes.stem === "none") plant.stem = null;
  }
}
