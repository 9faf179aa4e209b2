// Decide whether a line that was read is worth keeping, and with which others it counts as one.

import { overlaps } from "../cases/template.js";
import { waitIn, waitKey } from "../logs/collectives.js";
import { Severity } from "../logs/severity.js";
import { rules } from "../rules.js";
import { shape } from "./tally.js";

const { MOST_PROCESSES } = rules("logs.job");

const isSettled = (hits) => hits.some((hit) => hit.pattern.isUnconditional);

export function isTrouble(line, hits) {
  return (
    hits.some((hit) => hit.pattern.case.role !== "harmless") || (line.severity >= Severity.ERROR && !isSettled(hits))
  );
}

export function keep(repeats, kept) {
  const { first: line, hits } = repeats;
  const waiting = waitIn(line.plain);
  if (waiting) {
    repeats.wait = waiting.wait;
    if (waiting.groupRank !== null && waiting.groupRank < MOST_PROCESSES) repeats.groupRanks.add(waiting.groupRank);
  }
  const wait = waitKey(repeats.wait);
  if (!hits.length) return kept.errors.add(`${wait}\n${shape(line)}`, repeats);
  const layout = hits.map((a) => [a.pattern.number, a.exact, hits.map((b) => overlaps(a.fit, b.fit))]);
  const key = `${layout}\n${line.severity}\n${wait}`;
  if (isSettled(hits)) kept.settled.add(key, repeats);
  else kept.conditional.add(`${key}\n${shape(line)}`, repeats);
}
