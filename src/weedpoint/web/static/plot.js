// Small charts, as SVG.

import { figure, svg } from "./dom.js";

const WIDTH = 760, LEFT = 56, BOTTOM = 44, EDGE = 14;

/** About `count` round values from low to high. */
export function ticks(low, high, count = 6) {
  const rough = (high - low) / count, unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((factor) => factor * unit >= rough);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

function scale(values, from, to) {
  const least = Math.min(...values), most = Math.max(...values), spare = (most - least) * 0.04 || 0.5;
  const [low, high] = [least - spare, most + spare];
  return Object.assign((value) => from + ((value - low) / (high - low)) * (to - from), { low, high });
}

/** Axes around points of [x, y, ...]. `draw(x, y)` gets the two scales and returns the marks. */
export function chart(points, [across, up], height, draw) {
  const x = scale(points.map((point) => point[0]), LEFT, WIDTH - EDGE);
  const y = scale(points.map((point) => point[1]), height - BOTTOM, EDGE);
  const line = (x1, y1, x2, y2) => svg("line", { x1, y1, x2, y2, stroke: "#d5ddd7" });
  const text = (words, x, y, more) => svg("text", { x, y, "text-anchor": "middle", fill: "#414f46", ...more }, words);
  return svg("svg", { class: "plot", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": `${up} against ${across}` },
    ticks(x.low, x.high).map((at) => [line(x(at), EDGE, x(at), height - BOTTOM), text(figure(at, 6), x(at), height - BOTTOM + 17)]),
    ticks(y.low, y.high, 5).map((at) => [line(LEFT, y(at), WIDTH - EDGE, y(at)), text(figure(at, 6), LEFT - 6, y(at) + 4, { "text-anchor": "end" })]),
    text(across, (LEFT + WIDTH) / 2, height - 6),
    text(up, -(height - BOTTOM) / 2, 12, { transform: "rotate(-90)" }),
    draw(x, y));
}
