// How bad a line looks, judged without any case.

import { rules } from "../rules.js";
import { head, startsWithAny, strip } from "../text.js";

const { FATAL, LEVEL, NOT_ALARMING, RETRYING, EXCEPTION, JUDGED_LENGTH } = rules("logs.severity");

export const Severity = Object.freeze({ NONE: 0, WARNING: 1, ERROR: 2, FATAL: 3 });

export function severity(line, body) {
  const bare = strip(body);
  if (EXCEPTION.match(bare) && !startsWithAny(bare, ["Error", "Exception"])) return Severity.FATAL;
  if (startsWithAny(line, [": ", ", "])) return Severity.NONE;
  const opening = head(line, JUDGED_LENGTH);
  const judged = NOT_ALARMING.replace(opening, " ");
  const mark = LEVEL.search(judged);
  if (!mark) return Severity.NONE;
  const level = Object.keys(Severity).find((name) => mark.groups[name] !== undefined);
  if (level !== "ERROR") return Severity[level];
  if (FATAL.some((sign) => judged.includes(sign))) return Severity.FATAL;
  return RETRYING.search(opening) ? Severity.WARNING : Severity.ERROR;
}
