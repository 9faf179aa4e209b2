// Read the marked lines of a file.

import { launcherEvent } from "../logs/attempts.js";
import { Clock } from "../logs/clock.js";
import { textOf } from "../logs/decoding.js";
import { Environment } from "../logs/environment.js";
import { unfold } from "../logs/forms.js";
import { Census } from "../logs/job.js";
import { readLine } from "../logs/line.js";
import { Severity, severity } from "../logs/severity.js";
import { Tracebacks } from "../logs/tracebacks.js";
import { rules } from "../rules.js";
import { count, length, lstrip, rstrip, startsWithAny } from "../text.js";
import { DullLines } from "./dull.js";
import { Episodes, Fate } from "./episodes.js";
import { Flood } from "./flood.js";
import { isTrouble, keep } from "./keeping.js";
import { markAt } from "./sieve.js";
import { Kept, Repeats, shape, Tally } from "./tally.js";
import { Timeline } from "./timeline.js";
import { unwrap } from "./wrapped.js";

const { FEW_PARTS, CENSUS_BYTES, MOST_PIECES, WIDTHS } = rules("matching.file_scan");
const { PASTE_LINES } = rules("matching.sieve");

export class FileScan {
  census = new Census();
  environment = new Environment();
  flood = new Flood();
  trouble = new Map(Object.values(Fate).map((fate) => [fate, new Kept()]));
  harmless = new Kept();
  others = new Tally(PASTE_LINES);
  conditionsSeen = new Set();
  lines = null;
  hasText = false;

  #matchers;
  #timeline;
  #episodes;
  #dull = new DullLines();
  #tracebacks = new Tracebacks();
  #data = "";
  #isPaste = false;
  #number = 1; // of the line at `countedTo`
  #countedTo = 0;
  #readTo = 0;
  #placedTo = 0;
  #calmFrom = 0;

  constructor(matchers) {
    const clock = new Clock();
    this.#matchers = matchers;
    this.#timeline = new Timeline(clock);
    this.#episodes = new Episodes(matchers.gaps, clock, (fate, kept) => this.trouble.get(fate).absorb(kept));
  }

  feed({ data, marks, isPaste }) {
    if (this.lines === null) this.census.countRanks(data.slice(0, CENSUS_BYTES));
    this.hasText ||= /[^ \t-\r]/.test(data);
    [this.#data, this.#isPaste] = [data, isPaste];
    this.#countedTo = this.#readTo = this.#placedTo = this.#calmFrom = 0;
    if (!isPaste) {
      const wanted = marks.filter((mark) => !this.#matchers.sieve.isSpent(mark.cues, this.conditionsSeen));
      marks = this.flood.thinned(data, wanted, this.#dull);
    }
    this.#readWantedLine();
    for (const mark of marks) {
      if (mark.start < this.#readTo || this.#dull.has(mark.cues, data.slice(mark.start, mark.end))) continue;
      this.#read(mark);
      this.#readWantedLine();
    }
    this.#episodes.passOver(data, this.#calmFrom, data.length);
    this.#timeline.passOver(data, this.#placedTo);
    this.#countTo(data.length);
    this.lines = data ? this.#number - Number(data.endsWith("\n")) : (this.lines ?? 0);
  }

  finish() {
    this.#episodes.finish();
  }

  #countTo(offset) {
    this.#number += count(this.#data.slice(this.#countedTo, offset), "\n");
    this.#countedTo = offset;
  }

  #readWantedLine() {
    while (this.#tracebacks.wantsNextLine && this.#readTo < this.#data.length)
      this.#read(markAt(this.#data, this.#readTo));
  }

  #read(mark) {
    this.#countTo(mark.start);
    this.#readTo = mark.end + 1;
    const raw = this.#data.slice(mark.start, mark.end);
    const printed = unfold(raw);
    for (const { part, text } of this.#partsToRead(printed.texts)) {
      const line = readLine(this.#number, part, text);
      if (printed.host && !line.origin.host) line.origin = { ...line.origin, host: printed.host };
      if (printed.isQuiet && line.severity === Severity.ERROR) line.severity = Severity.NONE;
      const isKept = this.#take(line, printed, mark);
      if (!isKept && printed.texts.length === 1 && this.#dull.wouldTake(mark.cues, raw) && this.#isDull(line)) {
        this.#dull.add(mark.cues, raw);
      }
    }
  }

  #partsToRead(texts) {
    if (texts.length <= (this.#isPaste ? 200 : FEW_PARTS)) return texts.map((text, part) => ({ part, text }));
    const parts = texts.map((text, part) => ({ part, text, cues: this.#matchers.sieve.cuesIn(text) }));
    return this.flood.thinnedParts(parts.filter(({ part, cues }) => cues.length || parts[part - 1]?.cues.length));
  }

  /** Returns whether the line was of any use. */
  #take(line, printed, mark) {
    const opensTraceback = this.#tracebacks.annotate(line, line.number - 1 - this.#emptyLinesBefore(mark.start));
    this.census.observe(line);
    this.environment.observe(line);
    let hits = this.#matchers.exact.match(line, this.conditionsSeen);
    if (printed.texts.length === 1 && (this.#isPaste || line.severity >= Severity.ERROR)) {
      ({ line, hits } = this.#unwrapped(line) ?? { line, hits });
    }
    if (line.isCode) {
      hits = startsWithAny(lstrip(line.body), ["raise ", "assert "])
        ? hits.map((hit) => ({ ...hit, exact: false }))
        : [];
    }
    const isNotable = hits.length > 0 || line.severity >= Severity.ERROR || opensTraceback;
    const event = launcherEvent(line);
    if (isNotable || this.#isPaste || event) {
      this.#timeline.place(line, printed.time, this.#data, this.#placedTo, mark.start);
      this.#placedTo = mark.end;
    }
    if (isNotable || this.#isPaste) this.#keep(line, hits, mark, opensTraceback);
    if (event && !line.isCode) this.#episodes.followLauncher(event, line);
    return isNotable || line.isCode;
  }

  #keep(line, hits, mark, opensTraceback) {
    let kept = this.harmless;
    if (opensTraceback || isTrouble(line, hits)) {
      this.#episodes.passOver(this.#data, this.#calmFrom, mark.start);
      this.#calmFrom = this.#readTo;
      kept = this.#episodes.addTrouble(line);
      if (opensTraceback) kept.traceback ??= line;
    }
    if (hits.length || line.severity >= Severity.ERROR) {
      keep(new Repeats(line, hits, mark.repeats, this.census.process(line)), kept);
    } else if (this.#isPaste && !line.isCode) {
      this.others.add(shape(line), new Repeats(line, [], 1, this.census.process(line)));
    }
  }

  #isDull(line) {
    const staysCalm = severity(line.text.replaceAll("0", "1"), line.body) < Severity.ERROR;
    return staysCalm && !this.#matchers.exact.mayMatchWithOtherNumbers(line);
  }

  #emptyLinesBefore(start) {
    const before = this.#data.slice(Math.max(0, start - 20), start);
    return Math.max(0, count(before.slice(rstrip(before, "\r\n").length), "\n") - 1);
  }

  #unwrapped(line) {
    if (!WIDTHS.has(length(line.text))) return null;
    const following = this.#data.slice(this.#readTo, this.#readTo + 2000).split("\n", MOST_PIECES - 1);
    const joined = unwrap(line, following.map(textOf), this.#matchers.exact);
    for (const row of following.slice(0, joined?.used ?? 0)) this.#readTo += row.length + 1;
    return joined;
  }
}
