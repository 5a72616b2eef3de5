// Simulating the rig, as it stands in the editor, on labelled photos.

import { h, refill } from "../dom.js";
import { jobPanel } from "../job.js";
import { loadContents, state } from "../state.js";
import { button, card, menu, reportFrame, scaleEntry } from "../widgets.js";

export function simulationPane(draft) {
  const dataset = menu("Labelled photos", "simulate.dataset"), model = menu("Detections by", "simulate.model");
  const scale = scaleEntry("the rig's");
  const report = h(".column.grow");
  const job = jobPanel("simulate", {
    changed: ({ state, output }) => refill(report, state === "done" && output, (folder) => folder && reportFrame(`${folder}/report.html`)),
  });
  const samples = jobPanel("photos", { finished: () => loadContents().then(show) });
  const start = (kind) => job.start("rig/simulate", {
    kind, text: draft.text, dataset: dataset.value, model: model.value, mm_per_px: scale.value || null,
  });
  const buttons = {
    laser: button("Laser pass", () => start("laser"), ".primary"),
    spray: button("Spray pass", () => start("spray"), ".primary"),
    nozzles: button("How many nozzles?", () => start("nozzles")),
  };
  const none = h(".stack",
    h("p.warn", "A simulation needs labelled photos. Accept some on Review, or put a data set in the project's folder."),
    button("Use rendered photos", () => samples.start("try/samples")), samples.node);

  function update() {
    const hasBoom = Boolean(draft.valid?.boom);
    [buttons.laser.hidden, buttons.spray.hidden] = [hasBoom, !hasBoom];
    for (const each of Object.values(buttons)) each.disabled = !dataset.value || Boolean(draft.checked.fault);
    none.hidden = Boolean(dataset.value);
  }

  function show() {
    dataset.offer(state.contents.datasets);
    model.offer([...state.contents.models, ["", "The labels themselves"]]);
    update();
  }

  const form = card("", none, h(".row", dataset.node, model.node, scale.node, Object.values(buttons)), job.node);
  return { node: h(".column.scroll.grow", form, report), show, update };
}
