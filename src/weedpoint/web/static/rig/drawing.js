// The machine from above, and what `rig check` says of it.

import { figure, fill, h, plural, svg } from "../dom.js";
import { ticks } from "../plot.js";
import { card, facts } from "../widgets.js";

const WIDTH = 760, HEIGHT = 440, EDGE = 46;

function drawing({ cameras, lasers, boom, speed_m_s }) {
  const fans = boom ? boom.centres_mm.map((x) => [x - boom.fan_mm / 2, boom.y_mm - 10, x + boom.fan_mm / 2, boom.y_mm + 10]) : [];
  const areas = [...cameras.map((camera) => camera.view_mm), ...lasers, ...fans];
  const [left, rear] = [0, 1].map((side) => Math.min(...areas.map((area) => area[side])));
  const [right, front] = [2, 3].map((side) => Math.max(...areas.map((area) => area[side])));
  const scale = Math.min((WIDTH - 5 * EDGE) / (right - left), (HEIGHT - 1.8 * EDGE) / (front - rear));
  const x = (mm) => WIDTH / 2 + (mm - (left + right) / 2) * scale, y = (mm) => (HEIGHT - 16) / 2 - (mm - (rear + front) / 2) * scale;
  const text = (words, x, y, more) => svg("text", { x, y, "text-anchor": "middle", fill: "#101a14", ...more }, words);
  const box = ([l, b, r, t], colour) =>
    svg("rect", { x: x(l), y: y(t), width: (r - l) * scale, height: (t - b) * scale, rx: 3, fill: `${colour}22`, stroke: colour, "stroke-width": 2 });
  const bold = { "font-weight": 700 }, faint = { fill: "#414f46", "font-size": 11 }, rule = { stroke: "#e2e8e3" };
  const [halfX, halfY] = [WIDTH / 2 - EDGE, HEIGHT / 2 - 24].map((half) => half / scale);
  return svg("svg", { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The rig from above" },
    ticks((left + right) / 2 - halfX, (left + right) / 2 + halfX, 10).map((mm) =>
      [svg("line", { x1: x(mm), x2: x(mm), y1: 4, y2: HEIGHT - 20, ...rule }), text(figure(mm), x(mm), HEIGHT - 5, faint)]),
    ticks((rear + front) / 2 - halfY, (rear + front) / 2 + halfY, 6).map((mm) =>
      [svg("line", { x1: EDGE, x2: WIDTH, y1: y(mm), y2: y(mm), ...rule }), text(figure(mm), EDGE - 6, y(mm) + 4, { ...faint, "text-anchor": "end" })]),
    cameras.map(({ view_mm: view, x_mm, y_mm, mm_per_px }, index) => [
      box(view, "#0b63ce"),
      svg("circle", { cx: x(x_mm), cy: y(y_mm), r: 6, fill: "#0b63ce" }),
      text(`camera ${index}`, x((view[0] + view[2]) / 2), y(view[3]) + 20, bold),
      text(`${Math.round(view[2] - view[0])} × ${Math.round(view[3] - view[1])} mm, ${mm_per_px} mm a pixel`, x((view[0] + view[2]) / 2), y(view[3]) + 37),
    ]),
    lasers.map((reach, index) => [box(reach, "#c40f17"), text(`laser ${index}`, x((reach[0] + reach[2]) / 2), y((reach[1] + reach[3]) / 2) + 5, bold)]),
    fans.map((fan) => box(fan, "#a3008b")),
    boom && text(plural(fans.length, "nozzle"), x((fans[0][0] + fans.at(-1)[2]) / 2), y(fans[0][3]) - 8, bold),
    svg("path", { d: `M${WIDTH - 48} 100V34m-10 13l10-15l10 15`, fill: "none", stroke: "#14532d", "stroke-width": 4 }),
    text(`${speed_m_s} m/s`, WIDTH - 48, 120, bold));
}

function findings({ limits, speed_m_s, to_arm, rough }) {
  const [top] = limits, fast = speed_m_s > top.speed_m_s;
  const lowest = limits.filter((limit, index) => limits.findIndex((other) => other.name === limit.name) === index);
  return [
    card("Speed",
      h(fast ? "p.bad" : "p.good", `${speed_m_s} m/s ${fast ? "is too fast" : "can be served"}. The top speed is ${figure(top.speed_m_s)} m/s.`),
      h("p.hint", top.why),
      facts(lowest.map((limit) => [limit.name, `${figure(limit.speed_m_s)} m/s`]))),
    card("Before arming",
      to_arm.length ? h("ul", to_arm.map((lack) => h("li", lack))) : h("p.good", "The rig has all that arming needs."),
      rough.length > 0 && h("p.hint", `Not calibrated: ${rough.join(", ")}.`)),
  ];
}

export function drawingPane(draft) {
  const node = h(".column.scroll");
  function update() {
    const { valid, checked } = draft;
    const stale = checked.fault && h("p.warn", valid ? "This is the rig as it last was valid." : "The rig is drawn once it is valid.");
    fill(node, stale, valid && [card("From above, in mm", drawing(valid)), h(".cards", findings(valid))]);
  }
  return { node, update };
}
