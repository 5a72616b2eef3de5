// Review, in three steps: have a model label photos, correct them, and train.

import { baseName, h } from "../dom.js";
import { jobPanel } from "../job.js";
import { loadContents, state } from "../state.js";
import { button, entry, freeName, menu, scaleEntry, tabs } from "../widgets.js";
import { correctingPane } from "./correcting.js";
import { trainingPane } from "./training.js";

const LABEL = "1 · Label", CORRECT = "2 · Correct", TRAIN = "3 · Train";

function labellingPane(made) {
  const source = menu("Photos", "review.source", suggest), model = menu("Labelled by", "review.model");
  const name = entry("Name of the set"), scale = scaleEntry("the model's");
  const job = jobPanel("label", { finished: ({ output }) => made(output) });
  const start = button("Make the label set", () => job.start("review/create", {
    source: source.value, name: name.value, model: model.value, mm_per_px: scale.value || null,
  }), ".primary");
  const none = h("p.warn", "The project has no photos yet. Add some on the ", h("a", { href: "#try" }, "Try"), " page.");

  function suggest() {
    const { datasets, models, reviews } = state.contents;
    model.offer([...models, ...(datasets.includes(source.value) ? [["", "Its own labels, copied"]] : [])]);
    name.input.value = freeName("labels", baseName(source.value), reviews);
  }

  return {
    node: h(".column.scroll", h("section.card.narrow",
      h("h2", "Have a model label your photos"),
      h("p", "They are copied into a new set, and put in order: those that the model doubts most, and that differ most, come first."),
      none, source.node, h(".pair", model.node, scale.node), name.node, start, job.node)),
    choose: (folder) => ((source.value = folder), suggest()),
    show() {
      const { photos, datasets, reviews } = state.contents;
      source.offer([...new Set([...photos, ...datasets])].filter((each) => !reviews.includes(each)));
      none.hidden = Boolean(source.value);
      start.disabled = !source.value;
      suggest();
    },
  };
}

export function reviewPage() {
  const labels = menu("Label set", "review.labels", () => (labels.select.blur(), steps.open(steps.current)));
  const labelling = labellingPane(async (output) => {
    await loadContents();
    offer();
    labels.value = output;
    if (steps.current === LABEL) await steps.open(CORRECT);
  });
  const correcting = correctingPane(labels), training = trainingPane(labels);
  const steps = tabs({ [LABEL]: labelling, [CORRECT]: correcting, [TRAIN]: training });
  labels.node.classList.add("inline");

  function offer() {
    labels.offer(state.contents.reviews);
    labels.node.hidden = !labels.value;
    for (const step of [...steps.node.children].slice(1)) step.disabled = !labels.value;
  }

  return {
    node: h(".page", h(".row.middle", steps.node, labels.node), labelling.node, correcting.node, training.node),
    key: (event) => steps.current === CORRECT && correcting.key(event),
    async show(folder) {
      offer();
      await steps.open(folder || !labels.value ? LABEL : steps.current ?? (state.jobs.train?.state === "running" ? TRAIN : CORRECT));
      if (folder) labelling.choose(folder);
    },
  };
}
