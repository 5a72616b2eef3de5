// One past run: its figures, its weeds on the ground, its map and its frames.

import { address, get } from "../api.js";
import { fill, h, svg } from "../dom.js";
import { clock } from "../field/gauges.js";
import { jobPanel } from "../job.js";
import { chart } from "../plot.js";
import { button, card, counters, download, entry, facts, swatch } from "../widgets.js";

const TREATED = "#14532d", LEFT = "#e07000";

function ground(places) {
  const points = places.map(([x, y, outcome]) => [y / 1000, x / 1000, outcome]);
  return [
    chart(points, ["m forward of the start", "m to the right"], 230, (x, y) => points.map(([along, across, outcome]) =>
      svg("circle", { cx: x(along), cy: y(across), r: points.length > 800 ? 1.8 : 3.2, fill: outcome === "treated" ? TREATED : LEFT }, svg("title", {}, outcome)))),
    h(".legend", h("span", swatch(TREATED, ".solid"), "treated"), h("span", swatch(LEFT, ".solid"), "left")),
  ];
}

export function runPane() {
  const node = h(".stack");
  const cell = entry("Cell, m", { type: "number", value: 2, min: 0.1, step: "any" });
  const rate = entry("Prescribe, L/ha", { type: "number", min: 0, step: "any", placeholder: "none" });
  const job = jobPanel("map", { finished: () => open(...shown) });
  let shown = [];

  function mapCard(path, { map, summary }) {
    if (!summary.has_positions) return card("Field map", h("p.hint", "This run has no positions. A map needs a [position] in the rig."));
    const make = button("Make the map", () => job.start("runs/map", { run: path, cell_m: cell.value, rate: rate.value || null }), ".primary");
    return card("Field map", h(".row", cell.node, rate.node, make, map && download("Download", `${map}.zip`)), job.node,
      map && h("img.figure", { src: address("files/output", { path: `${map}/map.png` }), alt: "The field's map" }));
  }

  async function open(path, title, armed) {
    shown = [path, title, armed];
    fill(node, card(title, h("p.hint", "Reading the log…")));
    const run = await get("runs/run", { run: path }).catch((error) => ({ error }));
    if (shown[0] !== path) return;
    if (run.error) return fill(node, card(title, h("p.bad", run.error.message)));
    const { summary } = run, { treated = 0, ...left } = summary.weeds;
    fill(node,
      card(title,
        h(".counters", counters([
          [armed ? "treated" : "would treat", treated], ["left", Object.values(left).reduce((a, b) => a + b, 0)],
          ["frames", summary.frames], ["ms latency", summary.latency_ms ?? "–"], ["long", clock(summary.seconds)],
        ])),
        summary.faults.map(([time, why]) => h("p.bad", `At ${clock(time)}: ${why}`)),
        run.problems.map((problem) => h("p.warn", problem)),
        !summary.ended && h("p.warn", "The log has no end: the run is going on, or was cut off."),
        facts([...Object.entries(left).sort().map(([why, count]) => [`Left: ${why}`, count]), ["Seconds on, of all outputs", summary.seconds_on.toFixed(1)]]),
        h(".row", download("Download the log", `${path}/log.jsonl.gz`))),
      summary.places.length > 0 && card("Weeds on the ground", ground(summary.places)),
      mapCard(path, run),
      run.frames.length > 0 && card("Frames", h(".gallery", run.frames.map((frame) =>
        h("img", { src: address("files/picture", { path: frame, side: 480 }), loading: "lazy", alt: frame })))));
  }

  return { node, open };
}
