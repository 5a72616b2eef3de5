// The frame around the pages: navigation, the machine's mode and the stop button.

import { fill, refill, toast } from "./dom.js";
import { fieldPage } from "./field/page.js";
import { runsPage } from "./past/page.js";
import { reviewPage } from "./review/page.js";
import { rigPage } from "./rig/page.js";
import { isArmed, loadContents, onState, poll, state, stopRun } from "./state.js";
import { tryPage } from "./try/page.js";

const MAKERS = { field: fieldPage, try: tryPage, review: reviewPage, rig: rigPage, runs: runsPage };
const pages = {}; // kept once made, so that work in hand survives a look at another
let current;

async function navigate() {
  const [wanted, argument] = location.hash.slice(1).split("/").map(decodeURIComponent);
  const name = Object.hasOwn(MAKERS, wanted) ? wanted : "field";
  const hash = location.hash;
  await loadContents();
  if (hash !== location.hash) return;
  for (const link of document.querySelectorAll("nav a")) link.setAttribute("aria-current", link.hash === `#${name}`);
  current?.hide?.();
  current = pages[name] ??= MAKERS[name]();
  fill(document.querySelector("main"), current.node);
  document.title = `${state.contents.project} · Weedpoint`;
  if (argument) history.replaceState(null, "", `#${name}`);
  await current.show(argument);
}

/** The badge's text, and the style of the whole header. */
function mode() {
  const { run } = state;
  if (!state.online) return ["NO CONNECTION", "fault"];
  if (!run || run.over) return ["Stopped", "off"];
  if (isArmed()) return [run.status ? "ARMED" : "ARMING…", "armed"];
  if (run.mode === "armed") return ["DISARMED", "fault"];
  return [!run.status ? "Starting…" : run.mode === "dry" ? "Dry run" : "Simulated", "dry"];
}

function alarm() {
  const { run } = state, status = run?.status;
  if (!state.online) return "The server does not answer. A machine that this page armed disarms by itself; if in doubt, use the hard-wired stop.";
  if (status?.may_be_on) return "OUTPUTS MAY STILL BE ON: a device could not be switched off. Use the hard-wired stop.";
  if (run?.mode === "armed" && run.error) return `Not armed: ${run.error}`;
  return run?.mode === "armed" && !run.over && status?.fault ? `Disarmed: ${status.fault}.` : "";
}

onState(() => {
  const [text, style] = mode(), banner = document.getElementById("alarm");
  refill(document.getElementById("mode"), text, String);
  if (document.body.dataset.mode !== style) document.body.dataset.mode = style;
  refill(banner, alarm(), String);
  banner.hidden = !alarm();
});

const stop = document.getElementById("stop");
stop.onpointerdown = stopRun; // a finger that slides off makes no click
stop.onclick = (event) => event.detail || stopRun();

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && isArmed()) return stopRun();
  const typing = event.target.matches("input, textarea, select");
  const pressing = event.target.matches("button, a, summary") && [" ", "Enter"].includes(event.key);
  if (!typing && !pressing && !event.altKey && current?.key?.(event)) event.preventDefault();
});
// After a click, Enter belongs to the page again.
addEventListener("click", (event) => event.detail && event.target.closest("button, a")?.blur());
// A stray drop would make the browser leave the console for the file.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
addEventListener("unhandledrejection", (event) => (toast(event.reason.message), event.preventDefault()));
addEventListener("hashchange", navigate);

history.replaceState(null, "", location.pathname + location.hash); // the token is in a cookie by now
poll().then(navigate);
