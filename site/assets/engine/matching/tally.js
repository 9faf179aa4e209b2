// Count lines that repeat, in bounded memory.

import { compare } from "../lists.js";
import { moment } from "../logs/line.js";
import { rules } from "../rules.js";
import { head, singleSpaced } from "../text.js";

const { VARYING } = rules("matching.tally");
const KEPT_AT_EACH_END = 250;

/** The earliest of some lines that are alike, and what is known of them all. */
export class Repeats {
  wait = null;
  groupRanks = new Set();

  constructor(first, hits, count, process) {
    this.first = first;
    this.hits = hits;
    this.count = count;
    this.process = process;
    this.processes = new Set(process ? [process] : []);
    this.lastNumber = first.number;
  }

  absorb(other) {
    if (compare(moment(other.first), moment(this.first)) < 0) {
      [this.first, this.hits, this.process] = [other.first, other.hits, other.process];
    }
    this.lastNumber = Math.max(this.lastNumber, other.lastNumber);
    this.count += other.count;
    for (const process of other.processes) this.processes.add(process);
    for (const rank of other.groupRanks) this.groupRanks.add(rank);
  }
}

/** Keeps the first and the latest kinds of line. */
export class Tally {
  dropped = 0;
  #kept;
  #first = new Map();
  #latest = new Map();

  constructor(keptAtEachEnd = KEPT_AT_EACH_END) {
    this.#kept = keptAtEachEnd;
  }

  add(key, repeats) {
    const known = this.#first.get(key) ?? this.#latest.get(key);
    if (known) return known.absorb(repeats);
    (this.#first.size < this.#kept ? this.#first : this.#latest).set(key, repeats);
    if (this.#latest.size > this.#kept) {
      const [[oldest, { count }]] = this.#latest;
      this.#latest.delete(oldest);
      this.dropped += count;
    }
  }

  absorb(other) {
    this.dropped += other.dropped;
    for (const [key, repeats] of [...other.#first, ...other.#latest]) this.add(key, repeats);
  }

  get lines() {
    return [...this.#first.values(), ...this.#latest.values()];
  }
}

/** The lines that a diagnosis needs. */
export class Kept {
  settled = new Tally();
  conditional = new Tally();
  errors = new Tally();
  traceback = null;

  absorb(other) {
    this.settled.absorb(other.settled);
    this.conditional.absorb(other.conditional);
    this.errors.absorb(other.errors);
    this.traceback ??= other.traceback;
  }

  get lines() {
    return [...this.settled.lines, ...this.conditional.lines, ...this.errors.lines];
  }

  get dropped() {
    return this.settled.dropped + this.conditional.dropped + this.errors.dropped;
  }
}

export function shape({ body, origin }) {
  return singleSpaced(VARYING.replace(head(body, 1000).replaceAll(origin.host || "\n", ""), "0"));
}
