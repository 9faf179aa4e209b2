// One line of a file may hold several that programs printed: in JSON, behind escapes, or run together.

import { rules } from "../rules.js";
import { count, head, isBlank, length, lstrip, placeAfter, startsWithAny } from "../text.js";
import { textOf } from "./decoding.js";
import { splitPrefix } from "./prefix.js";

const { PIECE_LENGTH, PIECE_OVERLAP, ESCAPE, MEANINGS, WINDOWS_PATH, ENDS_A_LINE } = rules("logs.forms");
const { COLLECTED_TEXT, OWN_TEXT, TIMES, QUIET_LEVELS, LONGEST_DETAIL, MOST_WRITERS, SECOND_WRITER } =
  rules("logs.forms");

/** The texts that programs printed, and the time, host and quietness that a collector recorded about them. */
export function unfold(line) {
  const record = line.startsWith("{") && fromRecord(line);
  return record || { texts: pieces(textOf(isEscaped(line) ? unescaped(line) : line)) };
}

export function isEscaped(line, fewest = 1) {
  const ends = count(line, "\\n");
  if (ends < fewest || (ends === 1 && !ENDS_A_LINE.search(line))) return false;
  return ends > 10 || !WINDOWS_PATH.search(line);
}

export function unescaped(line) {
  return ESCAPE.replace(line, (_, code, sign) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (MEANINGS.get(sign) ?? sign),
  );
}

function fromRecord(line) {
  const record = parsed(textOf(line));
  if (!record) return null;
  const texts = new Map([...record].filter(([, value]) => typeof value === "string"));
  const key = [...COLLECTED_TEXT, ...OWN_TEXT].find((name) => texts.has(name));
  if (!key || [...texts.values()].some((value) => /\p{Cs}/u.test(value))) return null;
  const text = texts.get(key);
  texts.delete(key);
  let isQuiet = false;
  if (OWN_TEXT.includes(key) && !record.has("stream")) {
    const isDetail = ([name, value]) => length(value) > LONGEST_DETAIL || startsWithAny(name, ["err", "exc"]);
    if ([...texts].some(isDetail)) return null;
    isQuiet = QUIET_LEVELS.includes((texts.get("level") || texts.get("levelname") || "").toLowerCase());
  }
  const pod = record.get("kubernetes");
  const host = pod && typeof pod === "object" && !Array.isArray(pod) ? pod.pod_name : texts.get("_HOSTNAME");
  const time = texts.get(TIMES.find((name) => texts.has(name)));
  return { texts: pieces(text), time, host: typeof host === "string" ? head(host, 100) : null, isQuiet };
}

function parsed(text) {
  if (!text.trimEnd().endsWith("}")) return null; // an exception is slow
  try {
    return new Map(Object.entries(JSON.parse(text)));
  } catch {
    return null;
  }
}

function pieces(text) {
  const texts = [];
  for (const row of text.split(/[\r\n]/)) {
    for (const part of byWriter(row)) {
      if (isBlank(part)) continue;
      for (let start = 0, end = 0; end < part.length; start = placeAfter(part, PIECE_LENGTH - PIECE_OVERLAP, start)) {
        end = placeAfter(part, PIECE_LENGTH, start);
        texts.push(part.slice(start, end));
      }
    }
  }
  return texts;
}

function byWriter(row) {
  const parts = [];
  let start = 0;
  for (const { index } of SECOND_WRITER.all(row, 1, MOST_WRITERS)) {
    const before = row.slice(start, index);
    if (isBlank(splitPrefix(lstrip(before)).body)) continue;
    parts.push(before);
    start = index;
  }
  return [...parts, row.slice(start)];
}
