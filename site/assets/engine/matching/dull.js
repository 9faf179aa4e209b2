// Lines that a scan keeps stopping at, and that say nothing whatever their numbers are.

import { rules } from "../rules.js";

const { MOST, LONGEST, FACT_CUES } = rules("matching.dull");

const keyOf = (cues, line) => `${cues}\n${line.replace(/[1-9]/g, "0")}`;

export class DullLines {
  #known = new Set();

  has(cues, line) {
    return this.#known.size > 0 && line.length < LONGEST && this.#known.has(keyOf(cues, line));
  }

  wouldTake(cues, line) {
    return this.#known.size < MOST && line.length < LONGEST && cues.length > 0 && !cues.some(FACT_CUES.has);
  }

  add(cues, line) {
    this.#known.add(keyOf(cues, line));
  }
}
