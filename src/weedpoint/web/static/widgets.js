// Controls that several pages use.

import { address } from "./api.js";
import { clamp, fill, h, refill } from "./dom.js";
import { COLOURS } from "./paint.js";

export const UNFAMILIAR = "Unlike the model's training photos: all of it counts as crop";

export const button = (text, onclick, kind = "", key = "") =>
  h(`button${kind}`, { onclick }, text, key && h("kbd", { "aria-hidden": true }, key));
export const card = (title, ...children) => h("section.card", title && h("h2", title), children);
export const counters = (pairs) => pairs.map(([name, value]) => h("", h("b", String(value)), name));
export const facts = (pairs) => h("dl.facts", pairs.map(([name, value]) => [h("dt", name), h("dd", String(value))]));
export const rigTitle = (name) => name.replace(/^preset:(.*)/, "$1 (preset)");

/** A labelled list. With a `key`, the choice is remembered across reloads. */
export function menu(title, key, onchange = () => {}) {
  const select = h("select", { "aria-label": title });
  const remember = () => key && localStorage.setItem(key, select.value);
  select.onchange = () => (remember(), onchange());
  return {
    node: h("label", title, select),
    select,
    get value() { return select.value; },
    set value(value) { select.value = value; remember(); },
    /** Each option is a value, or a value and its text. */
    offer(options) {
      const wanted = select.length ? select.value : key && localStorage.getItem(key);
      refill(select, options, () => options.map((each) => (Array.isArray(each) ? new Option(each[1], each[0]) : new Option(each, each))));
      select.value = wanted;
      if (select.selectedIndex < 0) select.selectedIndex = 0;
    },
  };
}

export function entry(title, properties = {}) {
  const input = h("input", { "aria-label": title, ...properties });
  return { node: h("label", title, input), input, get value() { return input.value.trim(); } };
}

export const scaleEntry = (placeholder, onchange) =>
  entry("mm a pixel", { type: "number", min: 0, step: "any", placeholder, onchange });

/** Buttons of which one is pressed. `choices` maps values to their text. */
export function segments(choices, onchoose) {
  const buttons = Object.entries(choices).map(([value, text]) => h("button", { value, onclick: () => onchoose(value) }, text));
  return {
    node: h(".segments", buttons),
    press: (value) => buttons.forEach((each) => each.setAttribute("aria-pressed", each.value === value)),
  };
}

/** `panes` maps names to {node, show, hide}. */
export function tabs(panes) {
  const bar = segments(Object.fromEntries(Object.keys(panes).map((name) => [name, name])), open);
  const self = { node: bar.node, open, current: null };
  function open(name) {
    panes[self.current]?.hide?.();
    self.current = name;
    bar.press(name);
    for (const [each, pane] of Object.entries(panes)) pane.node.hidden = each !== name;
    return panes[name].show?.();
  }
  return self;
}

export function swatch(colour, kind = "", text = "") {
  const node = h(`i.swatch${kind}`, { "aria-hidden": true }, text);
  node.style.setProperty("--colour", colour);
  return node;
}

export function legend(...more) {
  const items = [
    [swatch(COLOURS.crop), "crop"],
    [swatch(COLOURS.weed), "weed"],
    [swatch(COLOURS.margin, ".solid"), "keep-out"],
    [swatch(COLOURS.fire, ".mark", "+"), "aim point"],
    [swatch("#333", ".mark", "○"), "held back"],
  ];
  return h(".legend", [...items, ...more].map((item) => h("span", item)));
}

const THUMBNAILS = 7;

/** A few thumbnails around the current photo, however many there are. */
export function strip(onchoose) {
  const row = h(""), made = new Map();
  let at = 0;
  const back = h("button", { onclick: () => onchoose(at - 1), "aria-label": "Previous photo" }, "‹");
  const next = h("button", { onclick: () => onchoose(at + 1), "aria-label": "Next photo" }, "›");
  const node = h(".strip", { hidden: true }, back, row, next);
  function show(paths, index, done = []) {
    at = index;
    node.hidden = !paths.length;
    back.disabled = index < 1;
    next.disabled = index >= paths.length - 1;
    const first = clamp(index - (THUMBNAILS >> 1), 0, Math.max(paths.length - THUMBNAILS, 0));
    const near = paths.slice(first, first + THUMBNAILS);
    for (const path of made.keys()) if (!near.includes(path)) made.delete(path);
    fill(row, near.map((path, step) => {
      const place = first + step;
      if (!made.has(path)) made.set(path, h("img", { src: address("files/picture", { path, side: 240 }), alt: "" }));
      const number = done[place] ? h("b.done", `${place + 1} ✓`) : h("b", place + 1);
      return h("button", { title: path, onclick: () => onchoose(place), "aria-current": place === index }, made.get(path), number);
    }));
  }
  return { node, show };
}

export const download = (text, path) => h("a.button", { href: address("files/output", { path }), download: "" }, text);
export const reportFrame = (path) =>
  h("iframe.report", { title: "Report", sandbox: "", src: address("files/output", { path }) });

/** A name to suggest: `name`, or the like of name-2 if `taken` has it under `folder`. */
export function freeName(folder, name, taken) {
  for (let number = 1; ; number++) {
    const tried = number > 1 ? `${name}-${number}` : name;
    if (!taken.includes(`${folder}/${tried}`)) return tried;
  }
}
