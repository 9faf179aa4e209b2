// Cut a log into blocks of whole lines, without a terminal's control sequences.

import { BYTE_SPACES } from "../bytes.js";
import { rules } from "../rules.js";
import { rstrip } from "../text.js";
import { isEscaped, unescaped } from "./forms.js";

const { BLOCK_BYTES, OVERLAP, CONTROL_SEQUENCE, SPELT_COLOUR } = rules("logs.blocks");

export function* blocks(chunks) {
  let pending = "";
  let isFirst = true;
  for (const chunk of chunks) {
    pending += chunk;
    if (pending.length < BLOCK_BYTES) continue;
    const end = pending.lastIndexOf("\n") + 1;
    yield end ? pending.slice(0, end) : pending;
    pending = pending.slice(end || -OVERLAP);
    isFirst = false;
  }
  yield isFirst ? withLineEnds(pending) : pending;
}

function withLineEnds(log) {
  if (rstrip(log, BYTE_SPACES).includes("\n")) return log;
  return isEscaped(log, 2) && !log.startsWith("{") ? unescaped(log) : log.replaceAll("\r", "\n");
}

export function withoutControlSequences(block) {
  const filled = block.replaceAll("\0", "");
  return filled.includes("\x1b") ? CONTROL_SEQUENCE.replace(filled, "") : filled;
}

export const withoutSpeltColours = (block) => SPELT_COLOUR.replace(block, "");
