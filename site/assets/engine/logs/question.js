// Tell a person's words from a program's output.

import { rules } from "../rules.js";
import { isBlank, length, lstrip } from "../text.js";
import { hasPrefix } from "./prefix.js";
import { Severity, severity } from "./severity.js";

const { MAX_QUESTION, MOST_LINES, MACHINE_MADE, OPENING, ASKING } = rules("logs.question");

export const isAsking = (text) => ASKING.search(text) !== null;

export function isQuestion(text) {
  const lines = text.split(/[\n-\r\x1c-\x1e\x85\u2028\u2029]/).filter((line) => !isBlank(line));
  if (length(text) > MAX_QUESTION || lines.length > MOST_LINES) return false;
  if (OPENING.match(lstrip(text))) return true;
  return !lines.some(isMachineMade) && (lines.length === 1 || isAsking(text));
}

function isMachineMade(line) {
  const isErrorWithReason = line.includes(": ") && severity(line, line) >= Severity.ERROR;
  return isErrorWithReason || hasPrefix(line) || MACHINE_MADE.search(line) !== null;
}
