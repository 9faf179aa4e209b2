// Gather the lines of each case into a finding.

import { groups, known, preferring, sorted, sum } from "../lists.js";
import { Severity } from "../logs/severity.js";
import { rules } from "../rules.js";
import { originsOf, ranksOf, reachOf } from "./reach.js";

const { LINES_TO_SURVIVE } = rules("diagnosis.evidence");

export function gather(sightings, scan) {
  const seen = sightings.flatMap((sighting) => sighting.hits.map((hit) => ({ ...sighting, hit })));
  return groups(seen, ({ hit }) => hit.pattern.case).map((ofCase) => finding(ofCase, scan));
}

/** The first of these lines, with the rank and host that the whole log gives it. */
export function evidenceOf(alike, job, fit = null) {
  const [{ line, repeats, outlived }] = alike;
  return {
    line: repeats.process ? { ...line, origin: job.originOf(repeats.process) } : line,
    count: sum(alike.map((one) => one.repeats.count)),
    fit,
    ranks: ranksOf(originsOf(alike, job)).size,
    outlived,
  };
}

function finding(all, scan) {
  const standing = preferring(all, (one) => !one.outlived);
  const seen = preferring(standing, (one) => !one.line.isCode);
  const [first] = seen;
  const ofCase = first.hit.pattern.case;
  const origins = originsOf(seen, scan.job);
  const weak = seen.every(({ hit }) => hit.pattern.weak);
  const outlived = first.outlived ?? (weak && wereSurvived(seen, scan) ? "ran on" : null);
  return {
    id: ofCase.id,
    case: ofCase,
    values: new Map(seen.flatMap(({ hit }) => [...hit.fit.fields].filter(([, value]) => value)).reverse()),
    versions: scan.environment.versionsAt(first.line.number),
    role: outlived ? "harmless" : ofCase.role,
    confidence: seen.some(({ hit }) => hit.exact) ? "exact" : "fuzzy",
    evidence: groups(seen, ({ hit }) => hit.pattern).map((same) => evidenceOf(same, scan.job, same[0].hit.fit)),
    ranks: sorted(ranksOf(origins)),
    hosts: sorted(known(origins.map((origin) => origin.host))),
    weak,
    reach: reachOf(origins, scan.job),
    outlived: ofCase.role === "harmless" ? null : outlived,
  };
}

function wereSurvived(seen, scan) {
  const isLeftBehind = (one) =>
    one.line.severity === Severity.WARNING && scan.lines - one.repeats.lastNumber > LINES_TO_SURVIVE;
  const showsFailure = (kept) => kept.traceback || kept.lines.some(({ first }) => first.severity >= Severity.ERROR);
  return seen.every(isLeftBehind) && ![...scan.trouble.values(), scan.harmless].some(showsFailure);
}
