// Arming takes three acts: asking, confirming that it is safe, and holding a button down.

import { get } from "../api.js";
import { h, plural, refill } from "../dom.js";
import { isArmed, startRun, state } from "../state.js";
import { button, card } from "../widgets.js";

const HOLD_MS = 1500;

function holdButton(text, act) {
  let timer;
  const node = h("button.danger.hold", { disabled: true }, text);
  node.style.setProperty("--hold", `${HOLD_MS}ms`);
  const release = () => (clearTimeout(timer), node.classList.remove("held"));
  const press = () => {
    release();
    if (node.disabled) return;
    node.classList.add("held");
    timer = setTimeout(() => (release(), node.isConnected && !node.disabled && act()), HOLD_MS);
  };
  node.onpointerdown = (event) => event.button || press();
  node.onkeydown = (event) => event.key === " " && !event.repeat && press();
  node.onpointerup = node.onpointerleave = node.onpointercancel = node.onkeyup = node.onblur = release;
  node.oncontextmenu = (event) => event.preventDefault();
  return node;
}

export function armingCard() {
  const node = card();
  let rig = null, checked = null, asking = false;

  const ask = (wanted) => ((asking = wanted), update());

  function confirmation() {
    const tools = checked.boom ? plural(checked.boom.centres_mm.length, "nozzle") : plural(checked.lasers.length, "laser");
    const hold = holdButton("Hold to arm", () => (ask(false), startRun({ rig, arm: true })));
    const tick = h("input", { type: "checkbox", onchange: () => (hold.disabled = !tick.checked) });
    queueMicrotask(() => node.scrollIntoView({ block: "nearest" }));
    return [
      h("p.bad", `${tools} of ${rig} will fire, by its own cameras and the model ${checked.model}.`),
      h("label.tick", tick, "Everybody is clear, and the hard-wired stop works"),
      hold,
      button("Cancel", () => ask(false)),
    ];
  }

  function content() {
    if (isArmed()) return h("p", "STOP or Esc switches off. So does closing, hiding or losing the page that armed it.");
    if (!state.may_arm) return h("p.hint", "Nothing can fire. To allow it, start the console as weedpoint serve --arm.");
    if (!checked) return h("p.hint", "A preset cannot be armed. Save your own on the Rig page.");
    const lacks = checked.fault ? [checked.fault] : checked.to_arm;
    if (lacks.length) return [h("p", `To arm ${rig}:`), h("ul.hint", lacks.map((lack) => h("li", lack)))];
    return asking ? confirmation() : button("Arm…", () => ask(true), ".danger");
  }

  function update() {
    refill(node, [rig, checked?.text, asking, isArmed(), state.may_arm], () => [h("h2", "Arming"), content()]);
  }

  return {
    node,
    update,
    async choose(name) {
      [rig, checked, asking] = [name, null, false];
      const answer = name.startsWith("preset:") ? null : await get("rig/read", { rig: name });
      if (rig === name) checked = answer;
      update();
    },
  };
}
