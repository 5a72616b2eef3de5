// The progress of a background job, and what came of it.

import { post } from "./api.js";
import { fill, h, refill } from "./dom.js";
import { onState, poll, state } from "./state.js";
import { button } from "./widgets.js";

/**
 * `finished` is called when a job that this page saw running ends well.
 * `outcome` gives what to show beside a job that is done.
 */
export function jobPanel(kind, { finished = () => {}, outcome = () => null, changed = () => {} }) {
  const head = h(".stack"), bar = h("progress"), log = h("pre"), last = h("p.hint");
  const details = h("details", h("summary", "Log"), log);
  const node = h(".stack", { hidden: true, "data-job": kind }, head, bar, last, details);
  let followed = null;

  function heading(job) {
    if (job.state === "failed") return h("p.bad", job.error);
    if (job.state === "cancelled") return h("p.warn", "Cancelled.");
    if (job.state === "done") return outcome(job);
    return h(".row.middle", h("b.grow", `${job.title}…`), button("Cancel", () => post("files/cancel", { kind })));
  }

  function update() {
    const job = state.jobs[kind];
    node.hidden = !job;
    if (!job) return;
    const running = job.state === "running";
    node.dataset.state = job.state;
    refill(head, [job.number, job.state], () => heading(job));
    bar.hidden = !running;
    if (job.share === null) bar.removeAttribute("value");
    else bar.value = job.share;
    last.hidden = !running && job.lines.length !== 1;
    details.hidden = job.lines.length < 2;
    refill(log, job.lines, (lines) => (fill(last, lines.at(-1)), lines.join("\n")));
    changed(job);
    const ended = followed === job.number && job.state === "done";
    if (job.number >= followed) followed = running ? job.number : null;
    if (ended) finished(job);
  }

  onState(update);
  queueMicrotask(update);
  return {
    node,
    async start(route, values) {
      const job = await post(route, values);
      state.jobs[kind] = job;
      followed = job.number;
      await poll();
    },
  };
}
