// Building the page. Strings always become text nodes, so no name can be taken for markup.

const SVG = "http://www.w3.org/2000/svg";

/** h("p.hint", {title: "..."}, "text", node, [more]). Null and false children are left out. */
export function h(what, ...rest) {
  const [tag, ...classes] = what.split(".");
  const node = document.createElement(tag || "div");
  if (classes.length) node.classList.add(...classes);
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-") || key === "role") node.setAttribute(key, value);
    else node[key] = value;
  }
  return fill(node, rest);
}

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

const shown = new WeakMap();

/** Rebuild a node only when its data has changed, which keeps focus and spares the processor. */
export function refill(node, data, build) {
  const text = JSON.stringify(data);
  if (shown.get(node) !== text) fill(node, build(data));
  shown.set(node, text);
}

export function toast(text) {
  const all = document.getElementById("toasts");
  if (all.lastChild?.textContent === text) return;
  const note = h("p", { onclick: () => note.remove() }, text);
  fill(all, [...all.children].slice(-2), note);
  setTimeout(() => note.remove(), 9000);
}

export const plural = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
export const figure = (number, digits = 3) => String(Number(number.toPrecision(digits)));
export const baseName = (path) => path.split("/").pop();
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** `work` runs one call at a time. Calls made meanwhile become one more, so the last always counts. */
export function newestOnly(work) {
  let busy = false, again = false;
  return async function call() {
    if (busy) return void (again = true);
    busy = true;
    try {
      await work();
    } finally {
      busy = false;
      if (again) {
        again = false;
        call();
      }
    }
  };
}

/** `newestOnly` for work that replaces what a fieldset shows. Meanwhile it takes no input, which would be lost. */
export const reloading = (fields, work) => newestOnly(() => {
  fields.disabled = true;
  return work().finally(() => (fields.disabled = false));
});
