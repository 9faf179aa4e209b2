// A file's bytes, unpacked if they are in gzip's format, which is the one that every browser knows.

import { fromArray } from "../bytes.js";
import { rules } from "../rules.js";
import { MOST_BYTES, Refusal, tooBig } from "./refusal.js";

const { MAGIC } = rules("logs.compression");
const FED_BYTES = 1 << 14; // these unpack to 17 MB at most, which is how far the limit can be overshot
const MOST_ARCHIVES = 10_000;

export async function unpacked(packed) {
  const magic = MAGIC.match(fromArray(packed.subarray(0, 8)));
  if (!magic) return { data: packed, isCutShort: false };
  if (!magic[1]) {
    const advice = "Unpack it first, or give it to the kbfind command, which also reads bzip2, xz and zstd.";
    throw new Refusal("compressed", `This file is compressed, and this page unpacks only gzip. ${advice}`);
  }
  const output = { parts: [], size: 0 };
  let end = packed.length;
  while (end > 0 && packed[end - 1] === 0) end--;
  let start = 0;
  for (let archives = 0; start !== null && start < end && archives < MOST_ARCHIVES; archives++) {
    start = await unpackArchive(packed, start, output);
  }
  const data = new Uint8Array(output.size);
  output.parts.reduce((at, part) => (data.set(part, at), at + part.length), 0);
  return { data, isCutShort: start === null || start < end };
}

/** Archives may stand one after another, as after `cat *.gz`. Returns where the next starts; null after damage. */
async function unpackArchive(packed, start, output) {
  const stream = new DecompressionStream("gzip");
  const writer = stream.writable.getWriter();
  const reading = collect(stream.readable.getReader(), output);
  let at = start;
  try {
    for (let end; at < packed.length; at = end) {
      end = pieceEnd(packed, at);
      await writer.write(packed.subarray(at, end));
    }
    await writer.close();
  } catch {
    // A browser does not say where an archive ends. It only refuses the first piece that lies beyond.
    if (at === start || !opensArchive(packed, at)) at = null;
  }
  await reading;
  if (output.size > MOST_BYTES) throw tooBig("This file unpacks to");
  return at;
}

async function collect(reader, output) {
  try {
    for (let part; (part = (await reader.read()).value);) {
      output.parts.push(part);
      output.size += part.length;
      if (output.size > MOST_BYTES) return await reader.cancel();
    }
  } catch {
    // The writer is told of the same failure.
  }
}

function pieceEnd(packed, start) {
  const end = Math.min(packed.length, start + FED_BYTES);
  for (let at = start + 1; at < end; at++) if (opensArchive(packed, at)) return at;
  return end;
}

const opensArchive = (packed, at) => packed[at] === 0x1f && packed[at + 1] === 0x8b && packed[at + 2] === 8;
