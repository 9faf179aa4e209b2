// A report, in the order in which the command prints it.

import { element, folded } from "./elements.js";
import { inBrief, inFull, quoted } from "./finding.js";
import { hangRows } from "./words.js";

const SHOWN = 3;
const MOST_UNEXPLAINED = 50;

export function shown(report) {
  const body = report.question === null ? LAYOUTS[report.status] : answer;
  return element("div", report.read.notes.map((note) => element("p.kb-aside", `Note: ${note}.`)), body(report));
}

const LAYOUTS = {
  diagnosed(report) {
    const isLeader = (finding) => report.leaders.includes(finding.id);
    const [first, ...alike] = having(report, "cause").filter(isLeader);
    return [
      alike.length && verdict("cause", `One of ${alike.length + 1}`, "The log cannot tell these apart. Confirm one first."),
      inFull(first, first.confidence === "exact" ? "Cause" : "Likely cause", report.read),
      alike.map((finding) => inFull(finding, "Or", report.read)),
      group("Also wrong", having(report, "cause").filter((finding) => !isLeader(finding))),
      group("Follows from it", having(report, "consequence")),
      setAside(having(report, "harmless"), "Harmless"),
      unexplained(report),
    ];
  },

  inconclusive(report) {
    const [first, ...rest] = having(report, "consequence");
    return [
      verdict("consequence", "Inconclusive", "Something failed, but no line points to a known cause."),
      report.hang && [element("h3", "Hang"), element("ul.kb-hang", [...hangRows(report.hang)].map((row) => element("li", row)))],
      unexplained(report),
      group("Cases with similar words (not a diagnosis)", report.related),
      first && inFull(first, first.case_role === "cause" ? "Also seen" : "Consequence", report.read),
      group("Also follows", rest),
      setAside(having(report, "harmless"), "Harmless"),
    ];
  },

  clean(report) {
    const [first, ...rest] = having(report, "harmless");
    const isOutlived = report.unexplained.length > 0 || report.findings.some((finding) => finding.outlived);
    return [
      verdict("harmless", "Clean", isOutlived ? "The job outlived its errors." : "No line shows a failure."),
      first && inFull(first, first.outlived ? "Outlived" : "Harmless", report.read),
      setAside(rest, "Also harmless"),
      unexplained(report),
      !first && !isOutlived && element("p", 'If the job hangs or is slow, say so in words: "job hangs at the first step".'),
    ];
  },
};

function answer({ findings: [best, ...rest], read }) {
  if (!best) return [verdict("consequence", "No match", "No case fits these words."), element("p", "Paste the error itself, or the whole log.")];
  return [inFull(best, "Best match", read), group("Other matches", rest)];
}

function having(report, role) {
  return report.findings.filter((finding) => finding.role === role);
}

function verdict(role, label, text) {
  return element("h2", element(`span.kb-role.kb-role--${role}`, label), ` ${text}`);
}

function setAside(findings, label) {
  return [
    group("Outlived", findings.filter((finding) => finding.outlived && finding.case_role === "cause")),
    group(label, findings.filter((finding) => !finding.outlived)),
  ];
}

function group(label, findings) {
  return findings.length && element("section", element("h3", label), firstFew(findings.map(inBrief), (rows) => element("ul.kb-rows", rows)));
}

function unexplained(report) {
  const rows = report.unexplained.slice(0, MOST_UNEXPLAINED).map((one) => quoted(one, "consequence", one.ranks));
  const left = report.unexplained.length - rows.length;
  return rows.length && element(
    "section",
    element("h3", "Unexplained"),
    element("p.kb-aside", "No case covers these error lines.", left && ` The command lists ${left} more with --all.`),
    firstFew(rows, (some) => some),
  );
}

function firstFew(rows, wrap) {
  return [wrap(rows.slice(0, SHOWN)), rows.length > SHOWN && folded(`${rows.length - SHOWN} more`, wrap(rows.slice(SHOWN)))];
}
