// Plants, keep-out and lanes on a canvas. All of one style is one path, so hundreds draw as fast as a few.

// As in the library's own pictures: far from leaf green, and from each other for colour-blind eyes too.
export const COLOURS = {
  crop: "#1eaaff", weed: "#ff9600", unknown: "#c8c8c8", fire: "#f01e28", margin: "#9fdcff", lane: "#c000a4",
};

export function ringPath(rings, path = new Path2D()) {
  for (const ring of rings) {
    path.moveTo(ring[0] + 0.01, ring[1]); // so that a ring of one point still has a stroke
    for (let at = 0; at < ring.length; at += 2) path.lineTo(ring[at], ring[at + 1]);
    path.closePath();
  }
  return path;
}

export function boxPath(boxes, path = new Path2D()) {
  for (const [left, top, right, bottom] of boxes) path.rect(left, top, right - left, bottom - top);
  return path;
}

export function dotPath(points, radius) {
  const path = new Path2D();
  for (const [x, y] of points) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  }
  return path;
}

export function stroke(context, path, colour, width, dashes = []) {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "bevel" });
  context.setLineDash(dashes);
  context.stroke(path);
}

export function shade(context, path, colour) {
  context.fillStyle = colour;
  context.fill(path);
}

export function label(context, text, x, y, px, ground = "#000b") {
  context.save();
  context.translate(x, y);
  context.scale(px, px);
  Object.assign(context, { font: "bold 13px system-ui, sans-serif", textAlign: "center", fillStyle: ground });
  const width = context.measureText(text).width + 10;
  context.fillRect(-width / 2, -10, width, 20);
  context.fillStyle = "#fff";
  context.fillText(text, 0, 5);
  context.restore();
}

export const aimOf = ({ stem, box }) => stem ?? [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];

/** The crop cover, widened by the margin. It is drawn solid here and faded as a whole, so overlaps do not show. */
export function keepOutLayer({ width, height, cover }, margin, side, layer = document.createElement("canvas")) {
  const scale = Math.min(side / Math.max(width, height), 1), path = ringPath(cover);
  Object.assign(layer, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = layer.getContext("2d");
  context.scale(scale, scale);
  Object.assign(context, { strokeStyle: COLOURS.margin, fillStyle: COLOURS.crop, lineWidth: 2 * margin, lineJoin: "round" });
  context.stroke(path);
  context.fill(path, "evenodd");
  return layer;
}

export function paintDetections(context, px, { width, height }, plants, keepOut) {
  context.globalAlpha = 0.4;
  context.drawImage(keepOut, 0, 0, width, height);
  context.globalAlpha = 1;
  for (const role of ["unknown", "crop", "weed"]) {
    const own = plants.filter((plant) => plant.role === role);
    const path = ringPath(own.flatMap((plant) => plant.rings));
    stroke(context, boxPath(own.filter((plant) => !plant.rings.length).map((plant) => plant.box), path), COLOURS[role], 2 * px);
  }
  const weeds = plants.filter((plant) => plant.role === "weed"), crosses = new Path2D(), arm = 7 * px;
  for (const [x, y] of weeds.filter((weed) => weed.fire).map(aimOf)) ringPath([[x - arm, y, x + arm, y], [x, y - arm, x, y + arm]], crosses);
  stroke(context, crosses, "#fff", 5 * px);
  stroke(context, crosses, COLOURS.fire, 2.5 * px);
  const held = dotPath(weeds.filter((weed) => !weed.fire).map(aimOf), 5 * px);
  stroke(context, held, "#000", 4 * px);
  stroke(context, held, "#fff", 2 * px);
}

export function paintIgnored(context, px, boxes) {
  shade(context, boxPath(boxes), "#000a");
  stroke(context, boxPath(boxes), "#fff", 2 * px, [6 * px, 4 * px]);
}

/** Each nozzle's or laser's strip of ground, with a lamp at its rear. */
export function paintLanes(context, px, { lanes, lit }) {
  stroke(context, ringPath(lanes), "#fff9", px);
  lanes.forEach(([left, bottom, right], index) => {
    shade(context, boxPath([[left + px, bottom - 22 * px, right - px, bottom]]), lit[index] ? COLOURS.lane : "#000a");
    if (right - left > 20 * px) label(context, index, (left + right) / 2, bottom - 11 * px, px, "#0000");
  });
}
