// Where a log comes from: pasted text, or a file. A source gives chunks of UTF-8, cut where the command cuts them.

import { fromArray } from "../bytes.js";
import { rules } from "../rules.js";
import { unpacked } from "./compression.js";
import { asUtf8 } from "./decoding.js";
import { isDump } from "./dumps.js";
import { MOST_BYTES, Refusal, tooBig } from "./refusal.js";

export const { NO_FILE } = rules("logs.sources");
const { CHUNK_BYTES, FED_BYTES } = rules("logs.compression");
const { HEAD_BYTES } = rules("logs.decoding");
const LINE_FEED = 10;

export function fromText(text) {
  if (text.length > MOST_BYTES) throw tooBig("This text is");
  const data = new TextEncoder().encode(text.replace(/\p{Cs}/gu, "?"));
  if (data.length > MOST_BYTES) throw tooBig("This text is");
  headOf(data);
  return { name: NO_FILE, isCutShort: false, chunks: (watcher) => chunks(data, 0, watcher) };
}

export async function fromFile(file) {
  if (file.size > MOST_BYTES) throw tooBig("This file is");
  const { data, isCutShort } = await unpacked(new Uint8Array(await file.arrayBuffer()));
  const head = headOf(data);
  return {
    name: file.name || NO_FILE,
    isCutShort,
    chunks: (watcher) => asUtf8(head, chunks(data, FED_BYTES, watcher)),
  };
}

function headOf(data) {
  const head = fromArray(data.subarray(0, HEAD_BYTES));
  if (!isDump(head)) return head;
  const advice = "Give the kbfind command the folder with every rank's dump, and it will compare them.";
  throw new Refusal("dump", `This is a flight-recorder dump, which this page does not read. ${advice}`);
}

/** A chunk goes on to the end of its last line, if that is within `reach`. */
function* chunks(data, reach, watcher) {
  for (let start = 0, end; start < data.length; start = end) {
    watcher(start / data.length);
    end = start + CHUNK_BYTES;
    end += data.subarray(end, end + reach).indexOf(LINE_FEED) + 1 || reach;
    yield fromArray(data.subarray(start, end));
  }
}
