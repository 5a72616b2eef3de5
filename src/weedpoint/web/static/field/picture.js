// The run's newest frame. The next is asked for only when this one is drawn, so nothing piles up.

import { address, request, unpack } from "../api.js";
import { h, refill } from "../dom.js";
import { COLOURS, keepOutLayer, paintDetections, paintIgnored, paintLanes } from "../paint.js";
import { isRunning, state } from "../state.js";
import { Viewer } from "../viewer.js";
import { legend, menu, swatch, UNFAMILIAR } from "../widgets.js";

const KEEP_OUT_PX = 512, STALE_MS = 2000;

export function livePicture() {
  let scene, layer, following = false, drawnRun = null, drawnAt = 0;
  const viewer = new Viewer({
    paint(context, px) {
      paintDetections(context, px, scene, scene.plants, layer);
      paintIgnored(context, px, scene.ignored);
      paintLanes(context, px, scene);
    },
  });
  const camera = menu("Camera");
  viewer.node.classList.add("live");

  async function follow() {
    let after = 0;
    while (isRunning() && viewer.node.isConnected && !document.hidden) {
      const run = state.run.number;
      const response = await request(address("field/view", { camera: camera.value || 0, after }));
      if (response.status === 204) continue;
      after = response.headers.get("x-number");
      const [about, bitmap] = await unpack(response);
      [scene, drawnRun, drawnAt] = [about, run, performance.now()];
      layer = keepOutLayer(scene, scene.margin_px, KEEP_OUT_PX, layer);
      viewer.show(bitmap, scene.width, scene.height);
      viewer.canvas.dataset.number = after;
      await new Promise(requestAnimationFrame);
    }
  }

  function update(run) {
    const cameras = Array.from({ length: run?.cameras ?? 1 }, (_, index) => String(index));
    camera.offer(cameras);
    camera.node.hidden = cameras.length < 2;
    // An old picture must not pass for a live one.
    const stale = !state.online || run?.over || run?.status?.fps === 0 || performance.now() - drawnAt > STALE_MS;
    refill(viewer.tag, stale ? "Not live: the last frame" : scene?.unfamiliar ? UNFAMILIAR : "", String);
    if (!run || drawnRun !== run.number) {
      viewer.empty.hidden = false;
      refill(viewer.empty, isRunning(), (running) => running ? h("h2", "Starting…") : [
        h("h2", "Nothing is running"),
        h("p", "Press Start to watch the machine work. Over the rendered field it needs no camera and no rig of your own."),
      ]);
    }
    if (following || !isRunning()) return;
    following = true;
    follow().catch(() => {}).finally(() => (following = false)); // the header tells of a lost server
  }

  return {
    node: viewer.node,
    legend: h(".under", legend([swatch(COLOURS.lane, ".solid"), "output on"]), camera.node, viewer.controls),
    update,
    key: (event) => viewer.key(event),
  };
}
