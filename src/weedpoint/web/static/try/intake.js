// Bringing photos and videos in, by dropping or choosing them.

import { upload } from "../api.js";
import { fill, h, toast } from "../dom.js";
import { jobPanel } from "../job.js";
import { state } from "../state.js";
import { button, entry } from "../widgets.js";

/** `arrived(folder, photo)` is called at the first photo, so that it shows while the rest come, and at the end. */
export function intake(arrived) {
  const limits = state.contents.limits_mb;
  const target = entry("Add to the folder", { value: "uploads" });
  const picker = h("input", { type: "file", multiple: true, accept: "image/*,video/*,.heic,.mkv,.mts", hidden: true });
  picker.onchange = () => take([...picker.files]).finally(() => (picker.value = ""));
  const bar = h("progress", { hidden: true }), refused = h(".stack");
  const making = jobPanel("photos", { finished: (job) => arrived(job.output) });
  const choose = (text, kind) => button(text, () => picker.click(), kind);
  const stated = `Up to ${limits.photo} MB a photo and ${limits.video} MB a video.`;

  async function takeOne(file, folder, onprogress) {
    const kind = file.type.startsWith("image/") ? "photo" : "video";
    if (file.size > limits[kind] * 1e6) throw new Error(`${file.name}: over the limit of ${limits[kind]} MB for a ${kind}`);
    const saved = await upload(file, folder, onprogress);
    if (saved.kind === "photo") return saved;
    while (state.jobs.photos?.state === "running") await new Promise((resolve) => setTimeout(resolve, 300));
    await making.start("try/frames", { video: saved.path });
  }

  async function take(files) {
    const faults = [], folder = target.value;
    let first;
    fill(refused);
    bar.hidden = false;
    for (const [index, file] of files.entries()) {
      const progress = (share) => (bar.value = (index + share) / files.length);
      const saved = await takeOne(file, folder, progress).catch((error) => void faults.push(error.message));
      if (saved && !first) arrived((first = saved).folder, saved.path);
    }
    bar.hidden = true;
    fill(refused, faults.slice(0, 4).map((fault) => h("p.bad", fault)), faults.length > 4 && h("p.bad", `${faults.length - 4} more were refused.`));
    if (first && files.length > 1) await arrived(first.folder);
  }

  return {
    node: h(".stack", h(".row", target.node, choose("Add…")), h("p.hint", stated), picker, bar, refused, making.node),
    invitation: [
      h("h2", "Drop photos or a video here"),
      h("p", "They are kept in the project's folder, and go nowhere else."),
      h(".row", choose("Choose files", ".primary"), button("Use rendered photos", () => making.start("try/samples"))),
    ],
    accept(area) {
      area.ondragover = () => area.classList.add("dropping");
      area.ondragleave = () => area.classList.remove("dropping");
      area.ondrop = ({ dataTransfer }) => {
        area.classList.remove("dropping");
        const folders = [...dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
        if (folders) toast("Drop the files themselves, not their folder.");
        else take([...dataTransfer.files]);
      };
    },
  };
}
