// Going through a set's photos, with the buttons and keys that correct them.

import { get, picture, post } from "../api.js";
import { baseName, fill, h, plural, refill, reloading } from "../dom.js";
import { COLOURS } from "../paint.js";
import { button, card, entry, facts, menu, strip, swatch } from "../widgets.js";
import { Editor } from "./editor.js";
import { Sheet } from "./sheet.js";

const PROMPTS = { add: "Drag a box around the plant, or tap its stem", stem: "Tap the plant's stem", select: "" };
const MORE_KEYS = [["← →", "other photos"], ["+ − 0", "zoom"], ["X", "remove the stem"], ["Esc", "select nothing"]];

export function correctingPane(labels) {
  let set = null, at = 0, stale = true;
  const editor = new Editor(update), { viewer } = editor, film = strip(go);
  const toggle = (tool) => editor.set({ tool: editor.tool === tool || (tool === "stem" && !editor.plant) ? "select" : tool });
  const travel = (way) => (editor.set({ row: -1, tool: "select" }), editor.sheet.edit(way));
  const actions = {
    Enter: accept,
    a: () => (editor.change({}), editor.nextDoubt()),
    d: () => editor.nextDoubt(),
    n: () => toggle("add"),
    s: () => toggle("stem"),
    x: () => editor.change({ stem: "none" }),
    h: () => editor.set({ bare: !editor.bare }),
    z: () => travel("undo"),
    y: () => travel("redo"),
    Delete: () => editor.remove(),
    Backspace: () => editor.remove(),
    Escape: () => editor.set({ row: -1, tool: "select", bare: false }),
  };
  const ready = () => editor.sheet && !side.disabled;
  const control = (text, key, kind = "") =>
    button(text, () => ready() && actions[key](), kind, { Enter: "↵", Delete: "Del" }[key] ?? key.toUpperCase());
  const buttons = {
    accept: control("Accept photo", "Enter", ".primary"), undo: control("Undo", "z"), redo: control("Redo", "y"),
    add: control("Add plant", "n"), doubt: control("Next doubt", "d"),
    keep: control("Accept", "a"), remove: control("Delete", "Delete"), stem: control("Place stem", "s"), hide: control("Hide all", "h"),
  };
  const progress = h("progress"), tally = h("h2"), saved = h("p.hint", { role: "status" }), about = h("h2"), classes = h(".row");
  const name = entry("New class"), role = menu("Role");
  role.offer(["crop", "weed"]);
  const side = h("fieldset.column.scroll",
    card("", tally, progress, buttons.accept, h(".pair", buttons.undo, buttons.redo, buttons.add, buttons.doubt)),
    card("", about, h(".pair", buttons.keep, buttons.remove, buttons.stem, buttons.hide)),
    h("section.card.classes", h("h2", "Class"), classes,
      h("details", h("summary", "Add a class"), h(".stack", h(".pair", name.node, role.node), button("Add the class", addClass)))),
    h("details.card.keys", h("summary", "More keys"), facts(MORE_KEYS)));
  const hint = h("p.hint", "Dashed boxes are model-labelled, and not accepted yet.");
  const load = reloading(side, read);

  async function addClass() {
    await post("review/add_class", { labels: set.name, name: name.value, role: role.value });
    name.input.value = "";
    set.classes = (await get("review/overview", { labels: set.name })).classes;
    update();
  }

  function choose(kind) {
    if (kind && editor.tool !== "add" && editor.plant?.name !== kind.name) editor.change({ name: kind.name }, kind.role);
    if (kind) editor.set({ kind });
  }

  /** Go on to the next photo that needs it, once this one is safely saved. */
  async function accept() {
    const { sheet } = editor, from = at;
    if (!(await sheet.edit({ kind: "accept" })) || at !== from) return;
    const later = set.checked.indexOf(false, at), next = later >= 0 ? later : set.checked.indexOf(false);
    await go(next >= 0 ? next : at + 1);
  }

  function update() {
    const { sheet, plant, tool } = editor;
    if (!sheet || !set) return;
    const done = set.checked.filter(Boolean).length, doubts = sheet.plants.filter((each) => each.score < 1).length;
    fill(tally, `${done} of ${plural(set.photos.length, "photo")} accepted`);
    progress.value = done / set.photos.length;
    fill(about, plant ? `${plant.name}${plant.score < 1 ? `, score ${plant.score.toFixed(2)}` : ""}${plant.stem ? "" : ", no stem"}`
      : `${plural(sheet.plants.length, "plant")}, ${doubts} to check`);
    fill(saved, `${baseName(sheet.photo)} · ${sheet.waiting ? "Saving…" : sheet.failed ? "NOT SAVED: reload" : "Saved"}`);
    fill(viewer.tag, editor.bare ? "Labels are hidden" : PROMPTS[tool]);
    for (const each of [buttons.keep, buttons.remove, buttons.stem]) each.disabled = !plant;
    [buttons.undo.disabled, buttons.redo.disabled, buttons.doubt.disabled] = [!sheet.can_undo, !sheet.can_redo, !doubts];
    for (const [key, on] of [["add", tool === "add"], ["stem", tool === "stem"], ["hide", editor.bare]]) buttons[key].setAttribute("aria-pressed", on);
    refill(classes, [set.classes, (tool !== "add" && plant ? plant : editor.kind).name], ([all, current]) => all.map((kind, index) => {
      const node = button([swatch(COLOURS[kind.role], ".solid"), kind.name], () => choose(kind), "", index < 9 && String(index + 1));
      node.setAttribute("aria-pressed", kind.name === current);
      return Object.assign(node, { title: `${kind.name} (${kind.role})` });
    }));
  }

  function edited(sheet) {
    const index = sheet.labels === set.name ? set.photos.indexOf(sheet.photo) : -1;
    if (index >= 0 && set.checked[index] !== sheet.checked) {
      set.checked[index] = sheet.checked;
      film.show(set.paths, at, set.checked);
    }
    editor.set({});
  }

  async function readSet() {
    const name = labels.value;
    [stale, editor.sheet] = [false, null];
    await Sheet.queue;
    set = { name, ...(await get("review/overview", { labels: name })) };
    set.paths = set.photos.map((photo) => `${name}/${photo}`);
    editor.kind = set.classes.find((kind) => kind.role === "weed") ?? set.classes[0];
    const left = set.photos.indexOf(sessionStorage.getItem(`review.at ${name}`));
    turnTo(left >= 0 ? left : Math.max(set.checked.indexOf(false), 0));
  }

  async function read() {
    try {
      if (stale) await readSet();
      const [sheet, bitmap] = await Promise.all([Sheet.open(set.name, set.photos[at], edited), picture(set.paths[at])]);
      editor.set({ sheet, row: -1, tool: "select", draft: null });
      viewer.show(bitmap, sheet.width, sheet.height);
      viewer.fit();
    } catch (error) {
      editor.sheet = null;
      viewer.say(h("p.bad", error.message));
    }
  }

  function turnTo(index) {
    at = index;
    sessionStorage.setItem(`review.at ${set.name}`, set.photos[at]);
    film.show(set.paths, at, set.checked);
  }

  function go(index) {
    if (index < 0 || index >= set.photos.length) return;
    turnTo(index);
    return load();
  }

  viewer.say(h("h2", "Opening…"));
  return {
    node: h(".split", h(".column", viewer.node, h(".under", h(".stack", hint, saved), viewer.controls), film.node), side),
    show: () => ((stale = true), load()),
    key(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step && set) return go(at + step), true;
      let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (key === "z" && event.shiftKey) key = "y";
      if (!ready() || ((event.ctrlKey || event.metaKey) && !"zy".includes(key))) return false;
      if (/^[1-9]$/.test(key)) return choose(set.classes[key - 1]), true;
      if (event.repeat && key === "Enter") return true; // a held key must not accept photos unseen
      return Object.hasOwn(actions, key) ? (actions[key](), true) : viewer.key(event);
    },
  };
}
