// Runs: the logs of past runs, and the reports of simulations.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { card, download, reportFrame } from "../widgets.js";
import { runPane } from "./run.js";

const TITLES = { laser: "Laser pass", spray: "Spray pass", nozzles: "Nozzle study" };

const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
const size = (bytes) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

export function runsPage() {
  const list = h(".column.scroll.entries"), detail = h(".column.scroll"), run = runPane();
  let chosen = null, known = null;

  function item(path, title, note, open) {
    const node = h("button", { value: path }, title, h("small", note));
    node.onclick = () => {
      chosen = path;
      for (const each of list.querySelectorAll("button")) each.setAttribute("aria-pressed", each === node);
      return open();
    };
    return node;
  }

  function runItem({ path, utc, kind, tool, bytes, fault }) {
    if (fault) return item(path, path, "unreadable", () => fill(detail, h("p.bad", fault)));
    return item(path, when(utc), `${kind} · ${tool} · ${size(bytes)}`, () => (fill(detail, run.node), run.open(path, `${kind}, ${when(utc)}`, kind === "Armed")));
  }

  function reportItem({ path, time_s }) {
    const kind = path.split("/")[1];
    return item(path, Object.hasOwn(TITLES, kind) ? TITLES[kind] : kind, when(1000 * time_s), () =>
      fill(detail, h(".column.grow", reportFrame(path)), h(".row", download("Download the report", path))));
  }

  return {
    node: h(".page", h(".split.lead", list, detail)),
    async show() {
      const { runs, reports } = await get("runs/past");
      fill(list,
        card("Runs", runs.length ? runs.map(runItem) : h("p.hint", "None yet. Every run on Field leaves a log.")),
        card("Reports", reports.length ? reports.map(reportItem) : h("p.hint", "None yet. Simulations on Rig leave theirs here.")));
      const items = [...list.querySelectorAll("button")];
      const fresh = items.find((each) => known && !known.has(each.value)); // since the last visit
      known = new Set(items.map((each) => each.value));
      await (fresh ?? items.find((each) => each.value === chosen) ?? items[0])?.onclick();
    },
  };
}
