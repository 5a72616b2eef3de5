// A camera's frame: drawing the regions to ignore on it, and checking its focus.

import { send, unpack } from "../api.js";
import { fill, h, newestOnly, plural } from "../dom.js";
import { boxPath, COLOURS, label, paintIgnored, stroke } from "../paint.js";
import { state } from "../state.js";
import { between, Viewer } from "../viewer.js";
import { button, menu, segments } from "../widgets.js";

const FOCUS_EVERY_MS = 500, LEAST_SIDE_PX = 4;
const HINTS = {
  ignore: "Drag over machine parts that are in view. Tap a region to select it.",
  focus: "Hold the machine still and turn the lens until the figures peak. They depend on the ground too, so compare on one view only.",
};

export function cameraPane(draft) {
  let mode = "ignore", box = null, chosen = -1, focus = [], best = [], timer, open = false;
  const part = () => draft.valid?.cameras[camera.value];
  const regions = () => part()?.ignore_px ?? [];
  const keep = (boxes) => ((chosen = -1), draft.change(["cameras", Number(camera.value), "ignore_px"], boxes));
  const viewer = new Viewer({
    paint: (context, px) => (mode === "focus" ? paintFocus(context, px) : paintRegions(context, px)),
    tap([x, y]) {
      chosen = regions().findLastIndex(([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom);
      update();
    },
    grab: (start) => mode === "ignore" && part() ? {
      move: (point) => (box = between(start, point).map(Math.round)),
      cancel: () => (box = null),
      async drop() {
        if (Math.min(box[2] - box[0], box[3] - box[1]) >= LEAST_SIDE_PX) await keep([...regions(), box]);
        box = null;
        viewer.redraw();
      },
    } : null,
  });
  const take = newestOnly(grabFrame), afresh = () => ((best = []), (chosen = -1), take());
  const camera = menu("Camera", "", afresh), source = menu("Frame from", "rig.source", afresh);
  const modes = segments({ ignore: "Ignore regions", focus: "Focus" }, (value) => ((mode = value), afresh(), update()));
  const remove = () => chosen >= 0 && keep(regions().filter((_, index) => index !== chosen));
  const hint = h("p.hint"), remover = button("Remove region", remove);

  function paintRegions(context, px) {
    paintIgnored(context, px, box ? [...regions(), box] : regions());
    stroke(context, boxPath(regions().filter((_, index) => index === chosen)), COLOURS.weed, 4 * px);
  }

  function paintFocus(context, px) {
    const [width, height] = [viewer.width / 3, viewer.height / 3];
    focus.forEach((value, index) => {
      const [x, y] = [(index % 3) * width, Math.floor(index / 3) * height], share = value / (best[index] || 1);
      stroke(context, boxPath([[x, y, x + width, y + height]]), "#fff9", px);
      label(context, `${value.toFixed(1)} · ${Math.round(100 * share)}% of best`, x + width / 2, y + height / 2, px, share > 0.9 ? "#14532d" : "#8a5a00");
    });
  }

  async function grabFrame() {
    clearTimeout(timer);
    if (!open) return;
    try {
      const asked = { rig: draft.name, text: (draft.valid ?? draft).text, camera: Number(camera.value), source: source.value };
      const [about, bitmap] = await unpack(await send("rig/frame", asked));
      ({ focus } = about);
      best = focus.map((value, index) => Math.max(value, best[index] ?? 0));
      viewer.canvas.dataset.focus = focus[4];
      viewer.show(bitmap, part().width_px, part().height_px); // regions are in the rig's pixels
      if (mode === "focus") timer = setTimeout(take, FOCUS_EVERY_MS);
    } catch (error) {
      viewer.say(h("p.bad", error.message), h("p", "Choose another source above, or take a new frame."));
    }
  }

  function update() {
    camera.offer((draft.valid?.cameras ?? [0]).map((_, index) => String(index)));
    camera.node.hidden = camera.select.length < 2;
    modes.press(mode);
    remover.hidden = mode !== "ignore";
    remover.disabled = chosen < 0;
    fill(hint, mode === "ignore" ? `${plural(regions().length, "region")}. ${HINTS.ignore}` : HINTS.focus);
    viewer.redraw();
  }

  viewer.say(h("h2", "Taking a frame…"));
  return {
    node: h(".column.grow", h(".row", modes.node, camera.node, source.node, button("New frame", afresh)), viewer.node, h(".under", hint, remover, viewer.controls)),
    update,
    key: (event) => (["Delete", "Backspace"].includes(event.key) ? (remove(), true) : viewer.key(event)),
    hide: () => (open = false),
    show() {
      const { photos, videos } = state.contents, sources = [["", "The camera"], [":rendered", "Rendered field"]];
      source.offer([...(draft.name.startsWith("preset:") ? sources.reverse() : sources), ...videos, ...photos]);
      open = true;
      return afresh();
    },
  };
}
