// From a log or a question to a report.

import { sum } from "../lists.js";
import { isAsking, isQuestion } from "../logs/question.js";
import { Severity } from "../logs/severity.js";
import { Fate } from "../matching/episodes.js";
import { scan } from "../matching/scan.js";
import { rules } from "../rules.js";
import { singleSpaced, withCommas } from "../text.js";
import { gather } from "./evidence.js";
import { hangIn } from "./hang.js";
import { rank } from "./ranking.js";
import { settle } from "./sightings.js";
import { unexplainedIn } from "./unexplained.js";

const { MOST_SUGGESTIONS, MOST_RELATED } = rules("diagnosis.diagnose");

export async function diagnose(source, knowledge, watcher) {
  const matchers = await knowledge.matchers();
  const scanned = scan(source, matchers, watcher);
  const sightings = settle(scanned, matchers);
  const unexplained = unexplainedIn(sightings, scanned);
  const standing = unexplained.filter((one) => !one.outlived);
  const findings = rank(gather(sightings, scanned), standing);
  const isHarmless = findings.every((finding) => finding.role === "harmless");
  const read = reading(source, scanned);

  const text = scanned.pasted;
  if (text && isHarmless && isQuestion(text) && (!findings.length || isAsking(text))) {
    return answer(text, await knowledge.index(), read, findings);
  }

  let status = findings.some((finding) => finding.role === "cause") ? "diagnosed" : "inconclusive";
  if (isHarmless && !standing.length) {
    const { traceback } = scanned.trouble.get(Fate.FINAL);
    if (traceback) standing.push({ line: traceback, count: 1, fit: null, ranks: 0, outlived: null });
    else status = "clean";
    unexplained.unshift(...standing);
  }
  const related =
    status === "inconclusive" && standing.length ? relatedTo(standing, findings, await knowledge.index()) : [];
  const { versions } = scanned.environment;
  return {
    status,
    findings,
    read,
    question: null,
    versions,
    unexplained,
    related,
    hang: hangIn(sightings, scanned.job),
  };
}

function answer(question, index, read, quoted) {
  const unplaced = {
    values: new Map(),
    versions: new Map(),
    evidence: [],
    ranks: [],
    hosts: [],
    reach: null,
    outlived: null,
  };
  const found = notAmong(index.search(question, MOST_SUGGESTIONS), quoted);
  const findings = [...quoted, ...found.map((id) => ({ id, confidence: "search", ...unplaced }))];
  const status = findings.length ? "suggested" : "inconclusive";
  return {
    status,
    findings,
    read,
    question: singleSpaced(question),
    versions: new Map(),
    unexplained: [],
    related: [],
    hang: null,
  };
}

function relatedTo(unexplained, findings, index) {
  const worst = unexplained.find((one) => one.line.severity === Severity.FATAL) ?? unexplained[0];
  const similar = index.similar(worst.line.body.split("NCCL WARN").at(-1), MOST_SUGGESTIONS);
  return notAmong(similar, findings).slice(0, MOST_RELATED);
}

const notAmong = (ids, findings) => ids.filter((id) => findings.every((finding) => finding.id !== id));

function reading(source, { flood, trouble, notes, lines, job }) {
  const dropped = flood.passedOver + sum([...trouble.values()].map((kept) => kept.dropped));
  const loss = `too many different error lines: ${withCommas(dropped)} from the middle of the log were left out`;
  return {
    files: [source.name],
    lines,
    ranks: job.ranks,
    hosts: job.hosts.size,
    notes: dropped ? [loss, ...notes] : notes,
  };
}
