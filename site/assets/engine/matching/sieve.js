// Mark the lines of a block that may hold a message, an error or a fact. The other lines are never read.
// A mark is {start, end, cues, repeats}.

import { utf8 } from "../bytes.js";
import { withoutControlSequences, withoutSpeltColours } from "../logs/blocks.js";
import { rejoined } from "../logs/wrapping.js";
import { rules } from "../rules.js";
import { count, lineEnd } from "../text.js";

const { PASTE_LINES, PASTE_BYTES, MOST_MATCHES, COLOUR_CUES, FACT_CUES } = rules("matching.sieve");

export const markAt = (data, start) => ({ start, end: lineEnd(data, start), cues: [], repeats: 1 });

export function asPaste(log) {
  if (log.length > PASTE_BYTES || count(log, "\n") >= 3 * PASTE_LINES) return null;
  const bare = withoutControlSequences(log);
  const data = rejoined(bare.includes("[0m") ? withoutSpeltColours(bare) : bare);
  const marks = Array.from(data.matchAll(/[^\n]+/g), ({ index }) => markAt(data, index));
  return marks.length <= PASTE_LINES ? { data, marks, isPaste: true } : null;
}

export class Sieve {
  #finder;
  #conditions;

  constructor(finder, conditions) {
    [this.#finder, this.#conditions] = [finder, conditions];
  }

  sift(block) {
    let data = rejoined(withoutControlSequences(block));
    let found = this.#finder.find(data, MOST_MATCHES);
    if (found.some(({ id }) => COLOUR_CUES.has(id))) {
      data = rejoined(withoutSpeltColours(data));
      found = this.#finder.find(data, MOST_MATCHES);
    }
    const marks = found.length < MOST_MATCHES ? marked(data, found) : this.#distinctLines(data);
    if (/^[EF]/.test(data) && marks[0]?.start !== 0) marks.unshift(markAt(data, 0));
    return { data, marks, isPaste: false };
  }

  cuesIn(text) {
    return this.#finder.idsIn(`\n${utf8(text)}`);
  }

  isSpent(cues, conditionsSeen) {
    const isSeen = (cue) => this.#conditions[cue - FACT_CUES.stop]?.every((template) => conditionsSeen.has(template));
    return cues.length > 0 && cues.every(isSeen);
  }

  /** For a block that is nearly all errors: the first of each line stands for its copies. */
  #distinctLines(data) {
    const firsts = new Map();
    for (let start = 0, end; start <= data.length; start = end + 1) {
      end = lineEnd(data, start);
      const line = data.slice(start, end);
      const first = firsts.get(line);
      if (first) first.repeats++;
      else firsts.set(line, { start, end, repeats: 1 });
    }
    const marks = [];
    for (let rest = ["", ...firsts.keys()].join("\n"); rest;) {
      const found = this.#finder.find(rest, MOST_MATCHES);
      for (const { start, end, cues } of marked(rest, found))
        marks.push({ ...firsts.get(rest.slice(start, end)), cues });
      rest = found.length === MOST_MATCHES ? rest.slice(lineEnd(rest, found.at(-1).end)) : "";
    }
    return marks;
  }
}

function marked(data, found) {
  const marks = [];
  let mark = null;
  for (const { end, id } of found) {
    if (!mark || end > mark.end) marks.push((mark = markAt(data, data.lastIndexOf("\n", end - 1) + 1)));
    if (!mark.cues.includes(id)) mark.cues.push(id);
  }
  return marks;
}
