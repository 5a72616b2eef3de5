// A run's figures: counters, speed, the health of its parts, and the weeds that it left.

import { figure, h, refill } from "../dom.js";
import { card, counters, facts, rigTitle } from "../widgets.js";

export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

function speedGauge([speed, top]) {
  const bar = h("i"), over = speed > top.speed_m_s;
  bar.style.width = `${Math.min(Math.abs(speed) / top.speed_m_s, 1) * 100}%`;
  return [
    h(".row", h("h2.grow", `Speed ${speed} m/s`), h("span", `top ${figure(top.speed_m_s, 2)} m/s`)),
    h(over ? ".gauge.over" : ".gauge", bar),
    h(over ? "p.bad" : "p.hint", { title: top.why }, `${over ? "Too fast: weeds will be missed. " : ""}The limit is ${top.name}.`),
  ];
}

function partsList([rig, parts, fault, notes]) {
  const troubles = new Set([fault, ...Object.values(parts).filter((trouble) => trouble !== "off")]);
  return [
    h("h2", `Devices of ${rigTitle(rig)}`),
    h(".chips", Object.entries(parts).map(([name, trouble]) => h(trouble ? "span.bad" : "span.good", `${trouble ? "✗" : "✓"} ${name}`))),
    [...troubles].map((trouble) => trouble && h("p.bad", trouble)),
    notes.map((note) => h("p.warn", note)),
  ];
}

export function gauges() {
  const self = { counters: h(".counters"), speed: card(), health: card(), left: card() };
  self.update = (run) => {
    const status = run?.status, live = status && !run.over;
    const { treated = 0, ...left } = status?.weeds ?? {};
    refill(self.counters, [
      [run?.mode === "armed" ? "treated" : "would treat", status ? treated : "–"],
      ["missed, no time", status ? left["no time"] ?? 0 : "–"],
      ["frames a second", live ? status.fps.toFixed(0) : "–"],
      ["ms latency", live && status.latency_ms !== null ? status.latency_ms.toFixed(0) : "–"],
      ["running", status ? clock(status.seconds) : "–"],
    ], counters);
    self.speed.hidden = self.health.hidden = !live;
    self.left.hidden = !Object.keys(left).length;
    refill(self.left, Object.entries(left).sort(), (pairs) => [h("h2", "Weeds left, by reason"), facts(pairs)]);
    if (!live) return;
    refill(self.speed, [Number(status.speed_m_s.toFixed(2)), status.top_speed], speedGauge);
    const fault = status.waiting ? `Waiting: ${status.waiting}` : status.fault && `First fault: ${status.fault}`;
    refill(self.health, [run.rig, status.parts, fault, status.notes], partsList);
  };
  return self;
}
