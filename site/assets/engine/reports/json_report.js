// A report as `kbfind --json` prints it, and what else the page needs to show it:
// `leaders` and `question`, each finding's `case_role`, and each line's `plain` text and the message's `span` in it.

import { fill } from "../cases/advice.js";
import { leaders } from "../diagnosis/ranking.js";
import { rules } from "../rules.js";

const { SCHEMA } = rules("reports.json_report");

export function reportJson(report, advice) {
  const [file] = report.read.files;
  return {
    schema: SCHEMA,
    status: report.status,
    findings: report.findings.map((finding) => findingJson(finding, advice.get(finding.id), file)),
    environment: Object.fromEntries(report.versions),
    unexplained: report.unexplained.map((one) => ({
      ...evidenceJson(one, file),
      ranks: one.ranks,
      outlived: one.outlived,
    })),
    related: report.related.map((id) => entryJson(advice.get(id))),
    read: report.read,
    skipped_files: 0,
    hang: report.hang,
    leaders: leaders(report.findings).map((finding) => finding.id),
    question: report.question,
  };
}

const entryJson = ({ id, title, role }) => ({ id, title, role });

function findingJson(finding, advice, file) {
  return {
    ...entryJson(advice),
    role: finding.role ?? advice.role,
    case_role: advice.role,
    confidence: finding.confidence,
    ...fill(advice, finding.values, finding.versions),
    does_not_help: advice.does_not_help,
    references: advice.references,
    verified: advice.verified,
    evidence: finding.evidence.map((evidence) => evidenceJson(evidence, file)),
    ranks: finding.ranks,
    hosts: finding.hosts,
    reach: finding.reach,
    outlived: finding.outlived,
    origin: advice.origin,
    former_ids: advice.former_ids,
  };
}

function evidenceJson({ line, count, fit }, file) {
  const { host, rank, localRank, task } = line.origin;
  return {
    file,
    line: line.number,
    text: line.text,
    host,
    rank,
    count,
    local_rank: localRank,
    task: task && Number(task),
    plain: line.plain,
    span: fit && [fit.start, fit.end],
  };
}
