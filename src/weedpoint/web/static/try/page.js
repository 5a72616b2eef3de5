// Try: a model on photos, with sliders that show what would be shot.

import { get, picture } from "../api.js";
import { baseName, fill, h, newestOnly } from "../dom.js";
import { jobPanel } from "../job.js";
import { keepOutLayer, paintDetections } from "../paint.js";
import { loadContents, state } from "../state.js";
import { Viewer } from "../viewer.js";
import { button, card, counters, download, legend, menu, scaleEntry, strip, UNFAMILIAR } from "../widgets.js";
import { intake } from "./intake.js";

const KEEP_OUT_PX = 2048;

function slider(title, limits, unit, oninput) {
  const shown = h("span"), input = h("input", { type: "range", "aria-label": title, ...limits });
  const set = (value) => ((input.value = value), fill(shown, unit(Number(input.value))));
  input.oninput = () => (set(input.value), oninput());
  return { node: h("label", h(".row", h("span.grow", title), shown), input), set, get value() { return input.value; } };
}

export function tryPage() {
  let photos = [], at = 0, scene = null, visible = [], layer, tunedFor = null;
  const viewer = new Viewer({ paint: (context, px) => paintDetections(context, px, scene, visible, layer) });
  const look = newestOnly(detect), retune = newestOnly(mark);
  const folder = menu("Folder", "try.folder", () => open(folder.value));
  const model = menu("Model", "try.model", look), scale = scaleEntry("the model's", look);
  const threshold = slider("Threshold", { min: 0.05, max: 0.99, step: "any" }, (value) => value.toFixed(2), retune);
  const margin = slider("Crop margin", { min: 0, max: 100, step: "any" }, (value) => `${value.toFixed(0)} px`, retune);
  const totals = h(".counters"), cautions = h(".stack"), caption = h("p.hint"), film = strip(go);
  const adding = intake(open);
  const saving = jobPanel("export", {
    outcome: (job) => download("Save the zip again", job.output),
    finished: (job) => download("", job.output).click(),
  });
  const detecting = () => ({ model: model.value, mm_per_px: scale.value || undefined });
  const tuning = () => ({ threshold: threshold.value, margin: margin.value });
  const results = card("What would be shot", totals, threshold.node, margin.node, cautions, h(".pair",
    button("Model's own", () => (reset(), retune())),
    button("Download", () => saving.start("try/export", { folder: folder.value, ...detecting(), ...tuning() }), ".primary"),
  ), saving.node, button("Label this folder for review", () => (location.hash = `#review/${encodeURIComponent(folder.value)}`)));
  const side = h(".column.scroll", card("Photos", folder.node, h(".pair", model.node, scale.node), adding.node), results);
  const node = h(".page", h(".split", h(".column", viewer.node, h(".under", h(".stack", legend(), caption), viewer.controls), film.node), side));
  adding.accept(node);

  function reset() {
    threshold.set(scene.threshold);
    margin.set(scene.margin);
  }

  async function detect() {
    const photo = photos[at], choices = detecting();
    if (!photo) return;
    try {
      const [found, bitmap] = await Promise.all([get("try/look", { photo, ...choices }), picture(photo)]);
      const next = { ...found, photo, choices };
      if (tunedFor !== choices.model) threshold.set(next.threshold), margin.set(next.margin);
      tunedFor = choices.model;
      const marked = await marks(next);
      apply(next, marked);
      viewer.show(bitmap, scene.width, scene.height);
      fill(caption, `${baseName(photo)} · ${photos.indexOf(photo) + 1} of ${photos.length}`);
      fill(viewer.tag, scene.unfamiliar && UNFAMILIAR);
      fill(cautions, scene.cautions.map((caution) => h("p.warn", caution)));
      results.hidden = false;
      if (String(Object.values(tuning())) !== String([marked.threshold, marked.margin])) retune();
    } catch (error) {
      results.hidden = true;
      viewer.say(h("p.bad", error.message));
    }
  }

  /** The server decides, by the same rule as a machine. */
  async function marks({ photo, choices }) {
    const tuned = tuning();
    return { ...tuned, fire: await get("try/fire", { photo, ...choices, ...tuned }) };
  }

  async function mark() {
    const asked = scene, marked = await marks(asked);
    if (asked === scene) apply(scene, marked);
  }

  function apply(next, marked) {
    scene = next;
    visible = scene.plants.map((plant, row) => ({ ...plant, fire: marked.fire[row] })).filter((plant) => plant.fire || plant.score >= marked.threshold);
    layer = keepOutLayer(scene, marked.margin / scene.zoom + scene.cell_px / 2, KEEP_OUT_PX, layer);
    const count = (test) => visible.filter(test).length, shots = count((plant) => plant.fire);
    const weeds = count((plant) => plant.role === "weed");
    fill(totals, counters([["crops", count((plant) => plant.role === "crop")], ["shots", shots], ["held back", weeds - shots]]));
    viewer.redraw();
  }

  function go(index) {
    if (index < 0 || index >= photos.length) return;
    at = index;
    film.show(photos, at);
    return look();
  }

  async function open(name, photo) {
    const folders = (await loadContents()).photos;
    const onlyRuns = folders.every((each) => each.startsWith("weedpoint-out/"));
    folder.offer(onlyRuns ? [["", "None"], ...folders] : folders);
    if (name) folder.value = name;
    folder.node.hidden = !folders.length;
    const before = photo ?? photos[at];
    photos = folder.value ? await get("try/photos", { folder: folder.value }) : [];
    if (photos.length) return go(Math.max(photos.indexOf(before), 0));
    results.hidden = true;
    film.show(photos, 0);
    viewer.say(adding.invitation);
  }

  results.hidden = true;
  viewer.say(h("h2", "Looking…"));
  return {
    node,
    show: () => (model.offer(state.contents.models), open()),
    key(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      return step ? (go(at + step), true) : viewer.key(event);
    },
  };
}
