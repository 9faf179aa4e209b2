// Join the lines of a log that a terminal, `fold` or a mail program broke at one width.

import { utf8 } from "../bytes.js";
import { largest } from "../lists.js";
import { rules } from "../rules.js";
import { firstWord, head, isBlank, length, opensWithSpace } from "../text.js";
import { textOf } from "./decoding.js";
import { hasPrefix } from "./prefix.js";

const { WIDTHS, USUAL_WIDTHS, COMMONEST_WIDTH, SAMPLE_BYTES, SHORT_LOG_BYTES } = rules("logs.wrapping");
const { FEWEST_BREAKS, RAGGED_EDGE, OPENING, EXCEPTION } = rules("logs.wrapping");

const rowsOf = (text) => text.split(/\r?\n/);
const pairs = (rows) => rows.slice(1).map((following, at) => [rows[at], following]);
const isUsual = (width) => USUAL_WIDTHS.includes(width) || USUAL_WIDTHS.includes(width + 1);

export function rejoined(block) {
  const samples = [block.slice(0, SAMPLE_BYTES), block.slice(-SAMPLE_BYTES)];
  if (block.length > SHORT_LOG_BYTES && !samples.some(mayBeWrapped)) return block;
  const rows = rowsOf(textOf(block));
  const width = widthOf(rows);
  if (!width) return block;
  const atWords = isBrokenAtWords(rows, width);
  const joined = [...rows];
  for (let index = 1, first = 0; index < rows.length; index++) {
    const [row, following] = [rows[index - 1], rows[index]];
    if (runsOn(row, following, width, atWords) && !opensALine(following, rows[first])) {
      const isSpaceLost = atWords && !/[ -]$/.test(row) && !isInLongWord(row, following, width);
      joined[first] += (isSpaceLost ? " " : "") + following;
      joined[index] = "";
    } else {
      first = index;
    }
  }
  return utf8(joined.join("\n"));
}

function isBrokenAtWords(rows, width) {
  const broken = breaksFrom(rows, width - RAGGED_EDGE, width);
  const full = broken.filter(([row, following]) => length(row) === width && !isInLongWord(row, following, width));
  return !full.length || full.length < broken.filter(([row]) => length(row) < width).length;
}

const breaks = (row, following, width) => runsOn(row, following, width, true) && !opensALine(following, row);

function breaksFrom(rows, edge, width) {
  return pairs(rows).filter(([row, following]) => length(row) >= edge && breaks(row, following, width));
}

function isInLongWord(row, following, width) {
  return length(row) === width && length(row.split(" ").at(-1)) + length(following.split(" ", 1)[0]) > width;
}

function mayBeWrapped(sample) {
  const rows = rowsOf(sample).slice(1, -1);
  return isUsual(largest(rows.map((row) => row.length))) && widthOf(rows.map(textOf)) !== null;
}

function widthOf(rows) {
  const longest = largest(rows.map(length));
  if (!WIDTHS.has(longest)) return null;
  const found = breaksFrom(rows, isUsual(longest) ? longest - RAGGED_EDGE : longest, longest).length;
  if (found >= FEWEST_BREAKS || (found && longest === COMMONEST_WIDTH)) return longest;
  return longest < COMMONEST_WIDTH && isOneWrappedLine(rows) ? COMMONEST_WIDTH : null;
}

function isOneWrappedLine(rows) {
  const filled = pairs(rows.filter(Boolean));
  const goesOn = ([row, following]) => breaks(row, following, COMMONEST_WIDTH) && !/^\p{Uppercase}/u.test(following);
  return filled.length > 0 && filled.every(goesOn);
}

function runsOn(row, following, width, atWords) {
  if (!following) return false;
  if (!atWords || length(row) === width) return length(row) === width;
  return !isBlank(row) && !opensWithSpace(following) && length(row) + 1 + length(firstWord(following)) > width;
}

function opensALine(row, earlier) {
  if (OPENING.match(row) || EXCEPTION.match(row) || (hasPrefix(row) && !/^[\p{L}\p{N}]/u.test(row))) return true;
  const start = (text) => head(head(text, 12).replace(/\d/g, ""), 4);
  return start(row) === start(earlier);
}
