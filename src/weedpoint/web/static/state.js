// What the server is doing, asked for again and again. The asking is also what keeps a machine armed.

import { get, post, send } from "./api.js";

const BUSY_MS = 400, IDLE_MS = 1500, PATIENCE_MS = 4000;

export const state = { online: true, run: null, jobs: {}, contents: null };
export const isRunning = () => Boolean(state.run && !state.run.over);
/** Whether outputs are, or are about to be, live. */
export const isArmed = () => isRunning() && state.run.mode === "armed" && state.run.status?.armed !== false;

const listeners = [];
let key = ""; // kept in memory only, so a reload loses it
let timer, asked = 0, heard = 0, stops = 0;

export const onState = (listener) => listeners.push(listener);

export async function poll() {
  clearTimeout(timer);
  const number = ++asked;
  // The next one does not wait for this answer: one lost request must not disarm.
  const busy = key || isRunning() || Object.values(state.jobs).some((job) => job.state === "running");
  timer = setTimeout(poll, busy ? BUSY_MS : IDLE_MS);
  if (document.hidden) return; // nobody can see the stop button, so the machine is not kept armed
  const news = await post("field/state", { key }, { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    (answer) => ({ ...answer, online: true }),
    () => ({ online: false }),
  );
  if (number < heard) return;
  heard = number;
  Object.assign(state, news);
  for (const listener of listeners) listener();
}

export async function loadContents() {
  return (state.contents = await get("files/contents"));
}

/** A run that is going on gives way to the new one, unless STOP is pressed meanwhile. */
export async function startRun(choices) {
  const before = stops;
  if (isRunning()) await post("field/stop");
  while (isRunning() && state.online) await new Promise((resolve) => setTimeout(resolve, 100)).then(poll);
  if (stops !== before) return;
  const answer = await post("field/start", choices);
  if (stops !== before) return stopRun();
  key = choices.arm ? answer.key : "";
  await poll();
}

export async function stopRun() {
  key = ""; // should the request be lost, the machine still disarms
  stops += 1;
  await send("field/stop", {}, { keepalive: true, priority: "high" });
  await poll();
}

addEventListener("pagehide", () => key && isArmed() && stopRun());
document.addEventListener("visibilitychange", poll);
