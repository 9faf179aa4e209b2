// Put findings in order, by the rules in kbfind.diagnosis.ranking.

import { overlaps } from "../cases/template.js";
import { compare, sorted } from "../lists.js";
import { isSamePlace, moment } from "../logs/line.js";
import { Severity } from "../logs/severity.js";
import { rules } from "../rules.js";

const { ROLES } = rules("diagnosis.ranking");

const lineOf = (finding) => finding.evidence[0].line;
const isWarning = (finding) => finding.evidence.every((one) => one.line.severity === Severity.WARNING);
const mayPrecede = (line, other) => compare(moment(line), moment(other)) <= 0;
const demoted = (finding) => (finding.role === "cause" ? { ...finding, role: "consequence" } : finding);

export function rank(findings, unexplained) {
  const present = findings.filter((finding) => finding.role !== "harmless");
  const settled = findings.map((finding) => (followsAnother(finding, present) ? demoted(finding) : finding));
  const stronger = [
    ...settled.filter((finding) => finding.role === "cause" && !finding.weak).map(lineOf),
    ...unexplained.map((one) => one.line).filter((line) => line.severity === Severity.FATAL),
  ];
  return sorted(
    settled.map((finding) => (givesWay(finding, stronger) ? demoted(finding) : finding)),
    order,
  );
}

/** The first cause, with those that share its line and that the log cannot tell from it. */
export function leaders(findings) {
  const causes = findings.filter((finding) => finding.role === "cause" && finding.evidence.length);
  const areSameWords = (a, b) => isSamePlace(a.line, b.line) && overlaps(a.fit, b.fit);
  return causes.filter((one) => areSameWords(one.evidence[0], causes[0].evidence[0]));
}

function followsAnother(finding, present) {
  const others = present.filter((other) => finding.case.follows.includes(other.id));
  return others.some((other) => other.role === "cause" || mayPrecede(lineOf(other), lineOf(finding)));
}

function givesWay(finding, stronger) {
  const own = lineOf(finding);
  return (
    finding.weak && stronger.some((line) => isWarning(finding) || (!isSamePlace(line, own) && mayPrecede(line, own)))
  );
}

function order(finding) {
  const { role, weak, id } = finding;
  const standing = finding.outlived
    ? ROLES.indexOf(finding.case.role) - ROLES.length
    : Number(role !== finding.case.role);
  return [ROLES.indexOf(role), standing, weak, weak && isWarning(finding), moment(lineOf(finding)), id];
}
