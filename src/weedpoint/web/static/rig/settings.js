// The rig's own keys as a form, each with the comment that it has in the file.

import { h, refill } from "../dom.js";
import { state } from "../state.js";
import { menu } from "../widgets.js";

const PAUSE_MS = 500; // in typing, after which the drawing follows

const sectionOf = (key) => key.slice(0, -1).map((part) => (typeof part === "number" ? `[${part}]` : part)).join("");

export function settingsPane(draft) {
  const form = h(".stack"), inputs = new Map(), opened = new Set(["motion"]);
  const model = menu("Model", "", () => draft.change(["model"], model.value || null));

  function field({ key, value, comment }) {
    const type = typeof value === "boolean" ? "checkbox" : "text";
    const input = h("input", { type, "aria-label": `${sectionOf(key)}.${key.at(-1)}`, spellcheck: false });
    let timer;
    input.oninput = () => (clearTimeout(timer), (timer = setTimeout(input.onchange, PAUSE_MS)));
    input.onchange = () => {
      clearTimeout(timer);
      const typed = input.value.trim(), isNumber = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(typed);
      draft.change(key, type === "checkbox" ? input.checked : isNumber ? Number(typed) : typed);
    };
    inputs.set(String(key), input);
    return h(type === "checkbox" ? "label.tick" : "label", type === "checkbox" && input, h("span", key.at(-1), h("small", comment)), type === "text" && input);
  }

  function section([name, settings]) {
    const node = h("details.card", { open: opened.has(name) }, h("summary", name), h(".stack", settings.map(field)));
    node.ontoggle = () => opened[node.open ? "add" : "delete"](name);
    return node;
  }

  function update() {
    const all = draft.checked.settings, settings = all.filter(({ key }) => key.length > 1), sections = new Map();
    for (const setting of settings) {
      const name = sectionOf(setting.key);
      sections.set(name, [...(sections.get(name) ?? []), setting]);
    }
    // Only a change of keys rebuilds the form, so that tabbing through it keeps its place.
    refill(form, settings.map(({ key, value, comment }) => [key, typeof value === "boolean", comment]), () => [...sections].map(section));
    for (const { key, value } of settings) {
      const input = inputs.get(String(key));
      if (input.type === "checkbox") input.checked = value;
      else if (input !== document.activeElement) input.value = value;
    }
    // A rig names its model from its own folder.
    const up = "../".repeat(draft.name.split("/").length - 1), named = all.find(({ key }) => String(key) === "model")?.value;
    const models = state.contents.models.map((name) => (state.contents.given_models.includes(name) ? name : up + name));
    model.offer([["", "None: it cannot be armed"], ...new Set([...models, ...(named ? [String(named)] : [])])]);
    model.value = named ?? "";
  }

  const hint = h("p.hint", "Devices, lists and keys that the file does not have yet are edited under Text.");
  return { node: h(".column.scroll", model.node, h(".settings", form), hint), update };
}
