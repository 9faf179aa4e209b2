// The paste box: takes text or files, and shows the answer below it.

import { dropped, named } from "./dropped.js";
import { Engine } from "./engine.js";

// Laying out more than this in a text area would stall the page, so a longer paste goes straight to the worker.
const LONGEST_IN_THE_BOX = 200_000;

const part = (name) => document.getElementById(`kb-${name}`);
const [box, log, picker, status, progress, result] = ["box", "log", "file", "status", "progress", "result"].map(part);
const invitation = log.placeholder;
const example = fetch(new URL("../engine/example.json", import.meta.url)).then((one) => one.json()).catch(() => null);
const engine = new Engine(showLoading);
let held = null; // an input that is not in the text area
let latest = null; // the input whose answer is shown

function showLoading(share) {
  const [bar, text] = part("loading").children;
  part("loading").hidden = share === null;
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
  text.textContent = `${share < 1 ? "Loading" : "Starting"} kbfind. You can paste meanwhile.`;
}

function diagnose(input, name) {
  reset(`Reading ${name}...`);
  const size = input.files?.reduce((sum, { data }) => sum + data.size, 0) ?? input.text.length;
  latest = { input, name };
  engine.diagnose(input, (reply) => {
    progress.hidden = !(reply.bytesRead > 0 && reply.bytesRead < size);
    if (reply.error) refuse(reply.error);
    else if (reply.answer) show(reply.answer);
    else if (reply.loadsSearch) status.textContent = "Loading the search...";
    else progress.value = reply.bytesRead / size || 0;
  });
}

function reset(text) {
  engine.stop();
  status.textContent = text;
  progress.hidden = true;
  result.replaceChildren();
  delete result.dataset.status;
}

function show(answer) {
  status.textContent = answer.read;
  result.dataset.status = answer.status;
  result.innerHTML = answer.html; // kbfind/reports/html.py has escaped all text
  box.classList.add("kb-box--answered");
  if (result.getBoundingClientRect().top > innerHeight * 0.6) status.scrollIntoView({ block: "start" });
}

function refuse(message) {
  reset("");
  result.dataset.status = "refused";
  result.append(Object.assign(document.createElement("p"), { className: "kb-refusal", role: "alert", textContent: message }));
}

function hold(input, name) {
  held = input && { input, name };
  log.value = "";
  log.placeholder = input ? `Holding ${name}. Paste or type to replace it.` : invitation;
  if (input) diagnose(input, name);
}

function submit() {
  if (log.value.trim()) diagnose({ text: log.value }, "your text");
  else if (held) diagnose(held.input, held.name);
  else refuse("There is nothing to read. Paste a log or an error, or open a file.");
}

function takeFiles(files) {
  if (files.length) hold({ files }, files.length > 1 ? `${files.length} files` : files[0].name.replace(/\p{C}/gu, "?"));
}

function takeLong(event, text) {
  if (text.length <= LONGEST_IN_THE_BOX) return;
  event.preventDefault();
  hold({ text }, "your long paste");
}

log.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  const { files } = event.clipboardData;
  // A file manager offers a copied file's name as its text, and an office program offers a picture of copied text.
  if (files.length && !(text && files[0].type.startsWith("image/"))) {
    event.preventDefault();
    takeFiles(named(files));
  } else takeLong(event, text);
});
log.addEventListener("input", ({ inputType }) => {
  [held, log.placeholder] = [null, invitation];
  if (inputType === "insertFromPaste" || inputType === "insertFromDrop") submit();
});
log.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit();
});

// A file that misses the box would otherwise replace the page.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  box.classList.add("kb-box--target");
});
document.addEventListener("dragleave", () => box.classList.remove("kb-box--target"));
document.addEventListener("drop", (event) => {
  box.classList.remove("kb-box--target");
  if (!event.dataTransfer.files.length) return takeLong(event, event.dataTransfer.getData("text/plain"));
  event.preventDefault();
  dropped(event.dataTransfer).then(takeFiles, (error) => refuse(`The page cannot read that (${error.message}). Try the kbfind command.`));
});

picker.addEventListener("change", () => {
  takeFiles(named(picker.files));
  picker.value = "";
});
part("open").addEventListener("click", () => picker.click());
part("diagnose").addEventListener("click", submit);
part("clear").addEventListener("click", () => {
  hold(null);
  reset("");
  box.classList.remove("kb-box--answered");
  log.focus();
});
part("example").addEventListener("click", async () => {
  const { text, answer } = (await example) ?? {};
  if (!answer) return refuse("The example could not be loaded. Reload the page.");
  hold(null);
  reset("");
  log.value = text;
  show(answer); // the site's build has diagnosed it
});
result.addEventListener("click", ({ target }) => {
  if (target.matches(".kb-related")) diagnose({ ...latest.input, wantsSearch: true }, latest.name);
});

for (const button of box.querySelectorAll("button")) button.disabled = false;
if (log.value.trim()) submit(); // pasted while this script was loading
