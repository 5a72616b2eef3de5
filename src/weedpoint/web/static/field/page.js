// Field: the live or simulated run.

import { post } from "../api.js";
import { h, refill } from "../dom.js";
import { isArmed, isRunning, onState, poll, startRun, state } from "../state.js";
import { button, card, menu, rigTitle, segments } from "../widgets.js";
import { armingCard } from "./arming.js";
import { gauges } from "./gauges.js";
import { livePicture } from "./picture.js";

const RENDERED = ":rendered";

export function fieldPage() {
  const rig = menu("Rig", "field.rig", offerSources);
  const source = menu("Frames", "field.source"), model = menu("Model", "field.model");
  const start = () => startRun({ rig: rig.value, source: source.value, model: model.value });
  const starter = button("Start", start, ".primary"), trouble = h(".stack");
  const setup = card("Run without firing", rig.node, source.node, model.node, starter, trouble);
  const arming = armingCard(), picture = livePicture(), dials = gauges();
  const levels = segments({ low: "Low", normal: "Normal", high: "High" }, (level) => post("field/sensitivity", { level }).then(poll));
  const threshold = h("p.hint");
  const side = h(".column.scroll", setup, dials.speed, card("Sensitivity", levels.node, threshold), dials.health, arming.node, dials.left);
  const node = h(".page", h(".split", h(".column", dials.counters, picture.node, picture.legend), side));

  function offerSources() {
    const { videos, photos } = state.contents, own = !rig.value.startsWith("preset:");
    const rendered = [RENDERED, "Rendered field"];
    source.offer(own ? [rendered, ["", "The rig's cameras"], ...videos, ...photos] : [rendered]);
    return arming.choose(rig.value);
  }

  function update() {
    if (!node.isConnected) return;
    const { run } = state, status = run?.status;
    setup.hidden = isRunning();
    arming.update();
    levels.press(state.sensitivity);
    refill(threshold, isRunning() && status?.threshold, (score) =>
      score ? `Weeds count from a score of ${score.toFixed(2)}. Crop is kept as safe at Low as at Normal.` : "High finds more weeds, and makes more mistakes.");
    refill(trouble, run?.error ?? "", (error) => error && h("p.bad", error));
    starter.disabled = isArmed();
    dials.update(run);
    picture.update(run);
  }

  onState(update);
  return {
    node,
    key: (event) => picture.key(event),
    show() {
      const { rigs, models } = state.contents;
      rig.offer(rigs.map((name) => [name, rigTitle(name)]));
      model.offer([["", "The rig's"], ...models]);
      update();
      return offerSources();
    },
  };
}
