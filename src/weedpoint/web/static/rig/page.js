// Rig: its settings and text on one side; its drawing, cameras and simulations on the other.

import { get, post } from "../api.js";
import { fill, h, newestOnly, reloading, toast } from "../dom.js";
import { loadContents, state } from "../state.js";
import { button, entry, menu, rigTitle, tabs } from "../widgets.js";
import { cameraPane } from "./camera.js";
import { drawingPane } from "./drawing.js";
import { settingsPane } from "./settings.js";
import { simulationPane } from "./simulation.js";

export function rigPage() {
  // `saved` is the file's text, `checked` the server's word on the draft, and `valid` the last good one.
  const draft = { name: null, text: "", saved: "", checked: null, valid: null, change };
  const drafts = new Map(); // unsaved ones, so that choosing another rig loses nothing
  const rig = menu("Rig", "rig.rig", () => open()), copy = entry("Save as", { placeholder: "a new name, such as my-rig" });
  const text = h("textarea", { spellcheck: false, "aria-label": "The rig's text", autocapitalize: "off" });
  const verdict = h(".stack", { role: "status" });
  const saver = button("Save", save, ".primary"), reverter = button("Revert", revert);
  const panes = { Drawing: drawingPane(draft), Camera: cameraPane(draft), Simulate: simulationPane(draft) };
  const settings = settingsPane(draft), left = tabs({ Settings: settings, Text: { node: text } }), right = tabs(panes);
  let changes = Promise.resolve();
  const dirty = () => draft.text !== draft.saved;
  const editing = h("fieldset.split.lead",
    h(".column", left.node, verdict, settings.node, text),
    h(".column", right.node, Object.values(panes).map((pane) => pane.node)));
  const open = reloading(editing, load);

  const check = newestOnly(async () => {
    const checked = await post("rig/check", { text: text.value });
    if (checked.text === text.value) take(checked);
  });
  text.oninput = () => ((draft.text = text.value), check());
  copy.input.oninput = update;
  addEventListener("beforeunload", (event) => (dirty() || drafts.size) && event.preventDefault());

  function change(key, value) {
    const done = changes.then(async () => take(await post("rig/change", { text: draft.text, key, value })));
    return (changes = done.catch((error) => toast(error.message)));
  }

  function take(checked) {
    Object.assign(draft, { text: checked.text, checked, valid: checked.fault ? draft.valid : checked });
    if (text.value !== checked.text) text.value = checked.text;
    update();
    settings.update();
    for (const pane of Object.values(panes)) pane.update();
  }

  function update() {
    if (!draft.checked) return;
    const { fault } = draft.checked, isPreset = draft.name.startsWith("preset:");
    const standing = isPreset ? "Name it to keep it." : dirty() ? "Not saved yet." : "Saved.";
    fill(verdict, fault ? h("p.bad", fault) : h(dirty() ? "p.warn" : "p.good", `Valid. ${standing}`));
    saver.disabled = Boolean(fault) || !(copy.value || (dirty() && !isPreset));
    reverter.disabled = !dirty();
  }

  async function load() {
    saver.disabled = reverter.disabled = true;
    await changes; // they belong to the rig that is being left
    if (dirty()) drafts.set(draft.name, { ...draft });
    else drafts.delete(draft.name);
    const name = rig.value, kept = drafts.get(name);
    const checked = await (kept ? post("rig/check", { text: kept.text }) : get("rig/read", { rig: name }));
    drafts.delete(name);
    Object.assign(draft, { name, saved: kept?.saved ?? checked.text, valid: kept?.valid ?? null });
    take(checked);
    if (editing.isConnected) right.open(right.current ?? "Drawing"); // not waited for: a camera may be slow
  }

  async function revert() {
    await changes;
    draft.text = draft.saved;
    await open();
  }

  async function save() {
    await changes;
    const where = copy.value ? { rig: copy.value } : { rig: draft.name, before: draft.saved };
    const sent = draft.text, saved = await post("rig/save", { ...where, text: sent });
    copy.input.value = "";
    draft.saved = sent;
    await loadContents();
    offer();
    rig.value = saved.rig;
    await open();
  }

  const offer = () => rig.offer(state.contents.rigs.map((name) => [name, rigTitle(name)]));
  left.open("Settings");
  for (const pane of Object.values(panes)) pane.node.hidden = true;
  return {
    node: h(".page", h(".row", rig.node, copy.node, saver, reverter), editing),
    key: (event) => !editing.disabled && panes[right.current]?.key?.(event),
    hide: () => panes[right.current]?.hide?.(),
    show: () => (offer(), open()),
  };
}
