// A picture that can be zoomed and moved with a mouse or fingers, with a page's own drawing on it.

import { clamp, fill, h } from "./dom.js";

const TAP_PX = 5, MOST_SCALE = 16, REVEAL_PX = 56;

export class Viewer {
  /**
   * `paint(context, px)` draws in the picture's pixels; `px` is one pixel of the screen in those.
   * `grab(point, reach, event)` may return {move, drop, cancel} to take a drag. `tap(point, reach)` gets the rest.
   */
  constructor({ paint, grab = () => null, tap = () => {} }) {
    Object.assign(this, { paint, grab, tap, scale: 1, x: 0, y: 0, fitted: true, pointers: new Map() });
    const control = (text, label, onclick) => h("button", { onclick, "aria-label": label, title: label }, text);
    this.canvas = h("canvas");
    this.tag = h(".tag");
    this.empty = h(".empty");
    this.controls = h(".zoom",
      control("−", "Zoom out", () => this.zoom(1 / 1.5)),
      control("+", "Zoom in", () => this.zoom(1.5)),
      control("Fit", "Fit the picture", () => this.fit()));
    this.node = h(".stage", this.canvas, this.tag, this.empty);
    new ResizeObserver(() => (this.fitted ? this.fit() : this.redraw())).observe(this.node);
    this.canvas.onpointerdown = (event) => this.press(event);
    this.canvas.onpointermove = (event) => this.move(event);
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => this.release(event);
    this.canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 300), this.place(event));
    }, { passive: false });
  }

  /** The bitmap may be a smaller copy of a picture of this size. */
  show(bitmap, width, height) {
    const resized = width !== this.width || height !== this.height;
    if (bitmap !== this.bitmap) this.bitmap?.close();
    Object.assign(this, { bitmap, width, height });
    this.empty.hidden = true;
    if (resized) this.fit();
    else this.redraw();
  }

  /** Words in the picture's place. */
  say(...children) {
    fill(this.empty, children).hidden = false;
  }

  get size() { return [this.node.clientWidth, this.node.clientHeight]; }
  get leastScale() { return Math.min(this.size[0] / this.width, this.size[1] / this.height); }

  fit() {
    if (this.bitmap && this.size[0]) this.look(this.leastScale, 0, 0);
    this.fitted = true;
  }

  zoom(factor, [x, y] = this.size.map((side) => side / 2)) {
    const scale = clamp(this.scale * factor, this.leastScale, MOST_SCALE), grown = scale / this.scale;
    if (this.bitmap) this.look(scale, x - (x - this.x) * grown, y - (y - this.y) * grown);
  }

  /** Bring a box into view, if it is not, and make it large enough to judge. */
  reveal([left, top, right, bottom]) {
    const [width, height] = this.size, { x, y } = this;
    const scale = Math.max(this.scale, Math.min(REVEAL_PX / Math.max(right - left, bottom - top), 3));
    if (scale > this.scale || left * scale + x < 0 || top * scale + y < 0 || right * scale + x > width || bottom * scale + y > height) {
      this.look(scale, (width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2);
    }
  }

  look(scale, x, y) {
    const kept = (corner, spare) => (spare > 0 ? spare / 2 : clamp(corner, spare - 40, 40));
    this.fitted = scale <= this.leastScale;
    const [spareX, spareY] = [this.size[0] - this.width * scale, this.size[1] - this.height * scale];
    [this.x, this.y] = this.fitted ? [spareX / 2, spareY / 2] : [kept(x, spareX), kept(y, spareY)];
    this.scale = scale;
    this.redraw();
  }

  redraw() {
    this.due ??= requestAnimationFrame(() => {
      this.due = null;
      if (this.bitmap && this.size[0]) this.draw();
    });
  }

  draw() {
    const { canvas, scale } = this, ratio = devicePixelRatio;
    const [width, height] = this.size.map((side) => Math.round(side * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    context.clearRect(0, 0, width, height);
    context.save();
    context.setTransform(scale * ratio, 0, 0, scale * ratio, this.x * ratio, this.y * ratio);
    context.drawImage(this.bitmap, 0, 0, this.width, this.height);
    context.beginPath();
    context.rect(0, 0, this.width, this.height);
    context.clip();
    this.paint(context, 1 / scale);
    context.restore();
    canvas.dataset.view = [scale, this.x, this.y].join(" ");
  }

  place(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  inPicture([x, y]) {
    return [clamp((x - this.x) / this.scale, 0, this.width), clamp((y - this.y) / this.scale, 0, this.height)];
  }

  press(event) {
    const place = this.place(event), first = !this.pointers.size;
    document.activeElement?.blur();
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, place);
    this.gesture?.drag?.cancel(); // a second finger means a pinch
    const reach = (event.pointerType === "touch" ? 22 : 10) / this.scale;
    const drag = first && !event.button ? this.grab(this.inPicture(place), reach, event) : null;
    this.gesture = { start: place, moved: !first || event.button > 0, reach, drag };
  }

  move(event) {
    const before = this.pointers.get(event.pointerId), place = this.place(event), { gesture } = this;
    if (!before) return;
    gesture.moved ||= distance(place, gesture.start) > TAP_PX;
    if (!gesture.moved) return;
    this.pointers.set(event.pointerId, place);
    if (gesture.drag) return gesture.drag.move(this.inPicture(place)), this.redraw();
    const other = [...this.pointers.values()].find((each) => each !== place);
    if (other) return this.pinch(before, place, other);
    this.look(this.scale, this.x + place[0] - before[0], this.y + place[1] - before[1]);
  }

  pinch(before, place, other) {
    const middle = place.map((value, axis) => (value + other[axis]) / 2);
    this.look(this.scale, this.x + (place[0] - before[0]) / 2, this.y + (place[1] - before[1]) / 2);
    this.zoom(distance(place, other) / Math.max(distance(before, other), 1), middle);
  }

  release(event) {
    if (!this.pointers.delete(event.pointerId) || this.pointers.size) return;
    const { drag, moved, reach } = this.gesture, lifted = event.type === "pointerup";
    this.gesture = null;
    if (moved && lifted) drag?.drop();
    else drag?.cancel();
    if (!moved && lifted) this.tap(this.inPicture(this.place(event)), reach);
    this.redraw();
  }

  /** The keys that every picture shares. Returns whether it took this one. */
  key({ key, ctrlKey, metaKey }) {
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 1e-9 }[key];
    if (factor && !ctrlKey && !metaKey) return this.zoom(factor), true;
  }
}

export const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

/** The box between two corners. */
export const between = ([x, y], [u, v]) => [Math.min(x, u), Math.min(y, v), Math.max(x, u), Math.max(y, v)];
