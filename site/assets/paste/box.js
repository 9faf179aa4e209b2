// The paste box: takes text or a file, and shows the answer below it.

import { element, printable } from "./elements.js";
import { Engine } from "./engine.js";
import { shown } from "./report.js";
import { whatWasRead } from "./words.js";

// Laying out more than this in a text area would stall the page, so a longer paste goes straight to the worker.
const LONGEST_IN_THE_BOX = 200_000;
const ONE_FILE = "The page reads one file at a time. For a folder or several files, use the command: kbfind logs/";

const part = (name) => document.getElementById(`kb-${name}`);
const [box, log, picker, status, progress, result] = ["box", "log", "file", "status", "progress", "result"].map(part);
const invitation = log.placeholder;
const engine = new Engine();
let held = null; // an input that is not in the text area

function diagnose(input, name) {
  reset(`Reading ${name}...`);
  engine.diagnose(input, (reply) => {
    progress.hidden = !(reply.progress < 1);
    if (reply.error) refuse(reply.error.message);
    else if (reply.report) show(reply.report, name);
    else progress.value = reply.progress;
  });
}

function reset(text) {
  engine.stop();
  status.textContent = printable(text);
  progress.hidden = true;
  result.replaceChildren();
  delete result.dataset.status;
}

function show(report, name) {
  status.textContent = printable(whatWasRead(report, name));
  result.dataset.status = report.status;
  result.replaceChildren(shown(report));
  box.classList.add("kb-box--answered");
  if (result.getBoundingClientRect().top > innerHeight * 0.6) status.scrollIntoView({ block: "start" });
}

function refuse(message) {
  reset("");
  result.dataset.status = "refused";
  result.append(Object.assign(element("p.kb-refusal", message), { role: "alert" }));
}

function hold(input, name) {
  held = input && { input, name };
  log.value = "";
  log.placeholder = input ? `Holding ${printable(name)}. Paste or type to replace it.` : invitation;
  if (input) diagnose(input, name);
}

function submit() {
  if (log.value.trim()) diagnose({ text: log.value }, "your text");
  else if (held) diagnose(held.input, held.name);
  else refuse("There is nothing to read. Paste a log or an error, or open a file.");
}

function takeFiles(files) {
  if (files.length > 1) refuse(ONE_FILE);
  else if (files.length) hold({ file: files[0] }, files[0].name);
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
    takeFiles(files);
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
  const { files, items } = event.dataTransfer;
  if (!files.length) return takeLong(event, event.dataTransfer.getData("text/plain"));
  event.preventDefault();
  if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory)) refuse(ONE_FILE);
  else takeFiles(files);
});

picker.addEventListener("change", () => {
  takeFiles([...picker.files]);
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
  const response = await fetch(new URL("example.txt", import.meta.url)).catch(() => null);
  if (!response?.ok) return refuse("The example could not be loaded. Reload the page.");
  hold(null);
  log.value = await response.text();
  submit();
});

for (const button of box.querySelectorAll("button")) button.disabled = false;
if (log.value.trim()) submit(); // pasted while this script was loading
