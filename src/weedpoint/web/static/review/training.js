// Training on a set, with its curves as they come.

import { address, get } from "../api.js";
import { baseName, fill, h, newestOnly, refill, svg } from "../dom.js";
import { jobPanel } from "../job.js";
import { chart } from "../plot.js";
import { loadContents, state } from "../state.js";
import { button, card, entry, freeName, menu, scaleEntry } from "../widgets.js";

const CURVES_EVERY_MS = 3000;

function lossChart(lines) {
  const points = lines.map((line) => line.match(/(\d+)% .*loss ([\d.]+)/)?.slice(1).map(Number)).filter(Boolean);
  return points.length > 0 && chart([...points, [0, points[0][1]], [100, points[0][1]]], ["% of the training", "loss"], 230, (x, y) => [
    svg("polyline", { points: points.map(([done, loss]) => [x(done), y(loss)]).join(" "), fill: "none", stroke: "#14532d", "stroke-width": 2.5 }),
    points.map(([done, loss]) => svg("circle", { cx: x(done), cy: y(loss), r: 3.5, fill: "#14532d" })),
  ]);
}

export function trainingPane(labels) {
  const name = entry("Name of the model"), from = menu("Start from", "train.from");
  const minutes = entry("Minutes", { type: "number", value: 10, min: 0.1, step: "any" });
  const scale = scaleEntry("not known");
  const readiness = h(".stack"), loss = h(".stack"), curves = h(".stack"), figures = h("pre.card", { hidden: true });
  const waiting = h("p.hint", "The curves show here while it trains.");
  let asked = "";

  const fetchCurves = newestOnly(async () => {
    refill(curves, await get("review/curves", { model: state.jobs.train.output }), (pictures) =>
      pictures.map(([path, version]) => h("img.figure", { src: address("files/output", { path, version }), alt: "Training curves" })));
  });
  const job = jobPanel("train", {
    finished: () => loadContents().then(offer),
    outcome: ({ output }) => h("p.good", `${output} is ready. Choose it on Try, Rig or Field.`),
    changed({ number, state, lines }) {
      start.disabled = state === "running";
      refill(loss, lines, lossChart);
      waiting.hidden = loss.hasChildNodes();
      const report = lines.findIndex((line) => line.startsWith("On the held-out"));
      figures.hidden = report < 0;
      refill(figures, lines.slice(report).join("\n"), String);
      const moment = String([number, state, state === "running" && Math.floor(Date.now() / CURVES_EVERY_MS)]);
      if (moment !== asked && node.isConnected) (asked = moment), fetchCurves();
    },
  });
  const start = button("Train", () => job.start("review/train", {
    labels: labels.value, name: name.value, minutes: minutes.value, start_from: from.value, mm_per_px: scale.value || null,
  }), ".primary");
  const node = h(".split.lead",
    h(".column.scroll", card("Train a model", readiness, name.node, from.node, h(".pair", minutes.node, scale.node), start, job.node)),
    h(".column.scroll", figures, card("Curves", waiting, loss, curves)));

  function offer() {
    const { models } = state.contents;
    from.offer([...models.filter((model) => model !== "green" && !model.endsWith(".onnx")), ["", "ImageNet (a download)"]]);
    name.input.value = freeName("models", baseName(labels.value), models);
  }

  return {
    node,
    async show() {
      offer();
      const { checked, least_checked } = await get("review/overview", { labels: labels.value });
      const done = checked.filter(Boolean).length;
      fill(readiness, done < least_checked
        ? h("p.warn", `Accept at least ${least_checked} photos first. A model is never measured on a model's labels.`)
        : h("p", `${done} accepted photos, of which some are held out to measure on, and ${checked.length - done} model-labelled.`));
    },
  };
}
