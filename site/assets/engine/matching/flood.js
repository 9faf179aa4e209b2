// Keep the time bounded when marked lines come by the hundred thousand.

import { groups, sum } from "../lists.js";
import { rules } from "../rules.js";
import { length } from "../text.js";

const { MOST_READ_OF_A_KIND, MOST_READ, LONG_LINE, SHAPES_AT_EACH_END, NUMERALS, PIECE_LENGTH } =
  rules("matching.flood");
const NUMERAL = new RegExp(`[${NUMERALS}]+`, "g");

const repeatsIn = (marks) => sum(marks.map((mark) => mark.repeats));

export class Flood {
  passedOver = 0;
  #read = new Map();
  #total = 0;

  thinned(data, marks, dull) {
    const [kept, flooding] = [[], []];
    for (const mark of marks) {
      if (dull.has(mark.cues, data.slice(mark.start, mark.end))) continue;
      (this.#admits(mark.cues, Math.min(mark.end - mark.start, PIECE_LENGTH)) ? kept : flooding).push(mark);
    }
    for (const sameCues of groups(flooding, (mark) => String(mark.cues))) {
      const shapes = groups(sameCues, (mark) => data.slice(mark.start, mark.end).replace(NUMERAL, ""));
      this.passedOver += repeatsIn(shapes.splice(SHAPES_AT_EACH_END, shapes.length - 2 * SHAPES_AT_EACH_END).flat());
      for (const [first, ...rest] of shapes) {
        kept.push({ ...first, repeats: first.repeats + repeatsIn(rest.slice(0, -1)) }, ...rest.slice(-1));
      }
    }
    return kept.sort((a, b) => a.start - b.start);
  }

  /** The same for the lines that one line of a file holds. Each is {part, text, cues}. */
  thinnedParts(parts) {
    const [kept, flooding] = [[], []];
    for (const one of parts) (this.#admits(one.cues, length(one.text)) ? kept : flooding).push(one);
    for (const [first, ...rest] of groups(flooding, (one) => String(one.cues))) {
      this.passedOver += Math.max(0, rest.length - 1);
      kept.push(first, ...rest.slice(-1));
    }
    return kept.sort((a, b) => a.part - b.part);
  }

  #admits(cues, size) {
    const kind = String(cues);
    const read = this.#read.get(kind) ?? 0;
    if (this.#total >= MOST_READ || read >= MOST_READ_OF_A_KIND) return false;
    const cost = 1 + Math.floor(size / LONG_LINE);
    this.#total += cost;
    this.#read.set(kind, read + cost);
    return true;
  }
}
