// One finding: its line first, then why, then what to do.

import { command, element, folded, linkTo } from "./elements.js";
import * as words from "./words.js";

const FIX_LABELS = { cure: "Fix", workaround: "Workaround", step: "Next" };
const FIXES_SHOWN = 3;
const CONTEXT = 120;
const LONGEST = 400;

export function quoted(evidence, role, ranks = 0) {
  const text = evidence.plain;
  const [start, end] = marked(evidence);
  const from = Math.max(0, start - CONTEXT);
  const to = Math.max(end + CONTEXT, from + LONGEST);
  const mark = end > start && element("mark", text.slice(start, end));
  return element(
    `figure.kb-example.kb-example--${role}`,
    element("figcaption", words.place(evidence, ranks)),
    element("samp", from > 0 && "... ", text.slice(from, start), mark, text.slice(end, to), to < text.length && " ..."),
  );
}

export function inFull(finding, label, read) {
  const [first, ...others] = finding.evidence;
  const reach = finding.role === "cause" && words.reach(finding, read);
  const rest = finding.fix.slice(FIXES_SHOWN);
  const made = element(
    "article.kb-finding",
    element("h2", element(`span.kb-role.kb-role--${finding.role}`, label), " ", linkTo(finding.id, titleOf(finding))),
    finding.origin && element("p.kb-note", `From ${finding.origin}`),
    first && quoted(first, finding.role, others.length ? 0 : finding.ranks.length),
    reach && element("p", element("strong", reach)),
    element("p", finding.root_cause),
    finding.fix.slice(0, FIXES_SHOWN).map(step),
    rest.length && folded(words.counted(rest.length, "more step"), rest.map(step)),
    finding.check && advice("step", "Confirm", finding.check.expect, finding.check.run),
    others.length && folded(`${words.counted(others.length, "more line")} of this case`, others.map((one) => quoted(one, finding.role))),
    element("p.kb-aside", linkTo(finding.id, "The whole case"), ", with what does not help and its sources."),
  );
  made.dataset.case = finding.id;
  return made;
}

export function inBrief(finding) {
  const extent = finding.evidence && words.extent(finding);
  const line = finding.evidence?.[0];
  const text = line && (line.plain.slice(...marked(line)) || line.plain);
  return element(
    "li",
    linkTo(finding.id, titleOf(finding)),
    extent && element("span.kb-aside", ` (${extent})`),
    text && element("samp", text.length > CONTEXT ? `${text.slice(0, CONTEXT)} ...` : text),
  );
}

/** A message may begin inside a word, as `Error:` does in `KeyError:`. */
function marked({ plain, span }) {
  if (!span) return [0, 0];
  const before = /[A-Za-z]*$/.exec(plain.slice(Math.max(0, span[0] - 40), span[0]))[0];
  return [span[0] - (/[A-Za-z]/.test(plain[span[0]]) ? before.length : 0), span[1]];
}

function titleOf({ title, outlived }) {
  return outlived ? `${title}, ${words.AFTERWARDS[outlived]}` : title;
}

function step(fix) {
  const versions = words.versions(fix.versions);
  const text = [versions && `With ${versions}: `, fix.do, fix.cost && [" ", element("strong", "Cost:"), ` ${fix.cost}`]];
  return advice(fix.kind, FIX_LABELS[fix.kind], text, fix.run);
}

function advice(kind, label, text, run) {
  return element("div.kb-advice", element(`span.kb-kind.kb-kind--${kind}`, label), element("div", element("p", text), run && command(run)));
}
