// The photo under review: drawing its labels, and turning taps and drags into edits.

import { clamp } from "../dom.js";
import { boxPath, COLOURS, dotPath, label, ringPath, shade, stroke } from "../paint.js";
import { between, distance, Viewer } from "../viewer.js";

const LEAST_SIDE_PX = 3, USUAL_SIDE_PX = 40;

const corners = ([left, top, right, bottom]) => [[left, top], [right, top], [right, bottom], [left, bottom]];
const area = ([left, top, right, bottom]) => (right - left) * (bottom - top);
const holds = ([left, top, right, bottom], [x, y]) => left <= x && x <= right && top <= y && y <= bottom;
const hasSize = ([left, top, right, bottom]) => Math.min(right - left, bottom - top) >= LEAST_SIDE_PX;

export class Editor {
  sheet = null;
  row = -1; // the selected plant
  tool = "select"; // or "add", or "stem"
  kind = null; // the class of the next plant to be added
  bare = false; // labels are hidden
  draft = null; // what a drag would make of the selected or the new plant

  constructor(changed) {
    this.changed = changed;
    this.viewer = new Viewer({ paint: this.paint.bind(this), grab: this.grab.bind(this), tap: this.tap.bind(this) });
  }

  get plant() { return this.sheet?.plants[this.row]; }

  set(changes) {
    Object.assign(this, changes);
    this.viewer.canvas.style.cursor = this.tool === "select" ? "" : "crosshair";
    this.viewer.redraw();
    this.changed();
  }

  change(changes, role) {
    if (this.plant) this.sheet.edit({ kind: "change", row: this.row, ...changes }, role);
  }

  remove() {
    const { row } = this;
    if (!this.plant) return;
    this.set({ row: -1, tool: "select" });
    this.sheet.edit({ kind: "delete", row });
  }

  /** Select the plant with the next lowest score, among those not accepted yet. */
  nextDoubt() {
    const { plants } = this.sheet;
    const rows = [...plants.keys()].filter((row) => plants[row].score < 1).sort((a, b) => plants[a].score - plants[b].score);
    this.set({ row: rows[(rows.indexOf(this.row) + 1) % rows.length] ?? -1, tool: "select" });
    if (this.plant) this.viewer.reveal(this.plant.box);
  }

  add(box, stem) {
    this.sheet.edit({ kind: "add", name: this.kind.name, box, stem }, this.kind.role);
    this.set({ row: this.sheet.plants.length - 1, tool: stem ? "add" : "stem" });
  }

  nearestStem(point, reach) {
    const gaps = this.sheet.plants.map((plant) => (plant.stem ? distance(plant.stem, point) : Infinity));
    const least = Math.min(...gaps);
    return least <= reach ? gaps.indexOf(least) : -1;
  }

  tap(point, reach) {
    if (!this.sheet) return;
    const { plants } = this.sheet;
    if (this.tool === "stem") return this.change({ stem: point }), this.set({ tool: "select" });
    if (this.tool === "add") {
      const sides = plants.filter((plant) => plant.name === this.kind.name).map((plant) => Math.sqrt(area(plant.box)));
      const half = Math.max(sides.sort((a, b) => a - b)[sides.length >> 2] ?? USUAL_SIDE_PX, 2 * LEAST_SIDE_PX) / 2;
      return this.add([point[0] - half, point[1] - half, point[0] + half, point[1] + half], point);
    }
    const under = [...plants.keys()].filter((row) => holds(plants[row].box, point));
    under.sort((a, b) => area(plants[a].box) - area(plants[b].box));
    const byStem = this.nearestStem(point, reach);
    // Tapping again reaches the plant beneath.
    this.set({ row: byStem >= 0 && byStem !== this.row ? byStem : under[(under.indexOf(this.row) + 1) % under.length] ?? byStem });
  }

  grab(start, reach, event) {
    const dragging = (shape, drop) => ({
      move: (point) => (this.draft = shape(point)),
      cancel: () => (this.draft = null),
      drop: () => {
        const { draft } = this;
        this.draft = null;
        if (draft.stem || hasSize(draft.box)) drop(draft);
      },
    });
    if (!this.sheet || this.bare || this.tool === "stem") return null;
    if (this.tool === "add") return dragging((point) => ({ box: between(start, point) }), ({ box }) => this.add(box, null));
    const save = (draft) => this.change(draft), { plant } = this;
    const handles = plant ? corners(plant.box).map((corner) => distance(corner, start)) : [];
    const nearest = Math.min(...handles), toStem = plant?.stem ? distance(plant.stem, start) : Infinity;
    if (toStem <= Math.min(reach, nearest)) return dragging((stem) => ({ stem }), save);
    if (nearest <= reach) {
      const opposite = corners(plant.box)[(handles.indexOf(nearest) + 2) % 4];
      return dragging((point) => ({ box: between(opposite, point) }), save);
    }
    // A finger that means to pan would often land on some stem, so it must select the plant first.
    const row = event.pointerType === "mouse" ? this.nearestStem(start, reach) : -1;
    if (row >= 0) return dragging((stem) => (this.row === row || this.set({ row }), { stem }), save);
    if (!plant || !holds(plant.box, start)) return null;
    const [left, top, right, bottom] = plant.box, { width, height } = this.sheet;
    return dragging(([x, y]) => {
      const shift = [clamp(x - start[0], -left, width - right), clamp(y - start[1], -top, height - bottom)];
      return { box: plant.box.map((edge, index) => edge + shift[index % 2]) };
    }, save);
  }

  paint(context, px) {
    if (this.bare || !this.sheet) return;
    const adding = this.tool === "add" && this.draft;
    const chosen = adding ? { ...this.kind, ...this.draft, score: 1, rings: [] } : this.plant && { ...this.plant, ...this.draft };
    const others = this.sheet.plants.filter((_, row) => adding || row !== this.row);
    for (const role of ["unknown", "crop", "weed"]) {
      const own = others.filter((plant) => plant.role === role);
      const boxes = (sure) => boxPath(own.filter((plant) => plant.score >= 1 === sure).map((plant) => plant.box));
      stroke(context, boxes(true), COLOURS[role], 2.5 * px);
      stroke(context, boxes(false), COLOURS[role], 2 * px, [7 * px, 4 * px]);
      const stems = own.map((plant) => plant.stem).filter(Boolean);
      shade(context, dotPath(stems, 4.5 * px), "#000");
      shade(context, dotPath(stems, 3 * px), COLOURS[role]);
    }
    if (chosen) this.paintChosen(context, px, chosen);
  }

  paintChosen(context, px, { box, stem, rings, role, name, score }) {
    stroke(context, ringPath(rings), "#fffb", px);
    stroke(context, boxPath([box]), "#fff", 5 * px);
    stroke(context, boxPath([box]), COLOURS[role], 2.5 * px);
    const handles = boxPath(corners(box).map(([x, y]) => [x - 4 * px, y - 4 * px, x + 4 * px, y + 4 * px]));
    shade(context, handles, "#fff");
    stroke(context, handles, "#000", px);
    if (stem) {
      stroke(context, dotPath([stem], 7 * px), "#fff", 4.5 * px);
      stroke(context, dotPath([stem], 7 * px), COLOURS.fire, 2 * px);
      shade(context, dotPath([stem], 1.5 * px), COLOURS.fire);
    }
    const y = box[1] > 30 * px ? box[1] - 18 * px : box[3] + 18 * px;
    label(context, score < 1 ? `${name} ${score.toFixed(2)}` : name, (box[0] + box[2]) / 2, y, px);
  }
}
