// Settle which cases each kept line belongs to, and whether the job outlived it, now that the whole log is known.

import { sorted } from "../lists.js";
import { moment } from "../logs/line.js";
import { Severity } from "../logs/severity.js";
import { Fate } from "../matching/episodes.js";
import { bestHits } from "../matching/patterns.js";

class Sighting {
  outlived = null;

  constructor(repeats, hits, fate) {
    Object.assign(this, { repeats, line: repeats.first, hits, fate });
  }

  get isFirmCause() {
    return bestHits(this.hits).some(({ pattern }) => pattern.case.role === "cause" && !pattern.weak);
  }

  get isUnexplained() {
    return !this.hits.length && this.line.severity >= Severity.ERROR;
  }

  get isAnEnd() {
    return (
      this.isFirmCause || this.repeats.wait !== null || (this.isUnexplained && this.line.severity === Severity.FATAL)
    );
  }
}

/** In the order in which the lines were printed. */
export function settle(scan, matchers) {
  const seen = [...scan.trouble, [Fate.FINAL, scan.harmless], [Fate.FINAL, scan.others]].flatMap(([fate, { lines }]) =>
    lines.map((repeats) => new Sighting(repeats, allowed(repeats.hits, repeats.first, scan), fate)),
  );
  const sightings = sorted(seen, (one) => moment(one.line));
  const hasCause = sightings.some((one) => one.fate === Fate.FINAL && one.isFirmCause);
  for (const one of sightings) {
    const mayBeDamaged = !one.line.isCode && (!hasCause || one.isUnexplained);
    one.hits = bestHits([
      ...one.hits,
      ...(mayBeDamaged ? allowed(matchers.fuzzy.match(one.line), one.line, scan) : []),
    ]);
  }
  markOutlived(sightings);
  return sightings;
}

function allowed(hits, line, scan) {
  if (hits.every((hit) => hit.pattern.isUnconditional)) return hits;
  const facts = { versions: scan.environment.versionsAt(line.number), job: scan.job.kinds, log: scan.conditionsSeen };
  return hits.filter((hit) => hit.pattern.allowsLog(facts));
}

function markOutlived(sightings) {
  const hasOwnEnd = sightings.some((one) => [Fate.FINAL, Fate.FOLLOWED].includes(one.fate) && one.isAnEnd);
  let hasLaterCause = false;
  for (const one of [...sightings].reverse()) {
    if (one.fate === Fate.RAN_ON || (one.fate === Fate.FOLLOWED && hasLaterCause)) one.outlived = "ran on";
    if (one.fate === Fate.RESTARTED || (one.fate === Fate.RETRIED && hasOwnEnd)) one.outlived = "restarted";
    hasLaterCause ||= one.fate === Fate.FINAL && one.isFirmCause;
  }
  if (sightings.some((one) => !one.outlived && one.isAnEnd)) return;
  for (const one of sightings) {
    if (one.outlived === "ran on" && one.hits.some((hit) => hit.pattern.case.lasting)) one.outlived = null;
  }
}
