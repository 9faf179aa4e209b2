// Messages that a terminal, a mail program or a forum broke over several lines.

import { plain } from "../cases/spelling.js";
import { isField } from "../cases/template.js";
import { largest } from "../lists.js";
import { hasPrefix } from "../logs/prefix.js";
import { rules } from "../rules.js";
import { firstWord, isBlank, length, rstrip } from "../text.js";

const { WIDTHS } = rules("matching.wrapped");

/** If a message runs on past this line: the joined line, its hits, and how many lines were joined to it. */
export function unwrap(line, following, matcher) {
  const pieces = [line.text];
  for (const text of following.map((row) => rstrip(row, "\r"))) {
    const width = length(pieces.at(-1));
    if (!WIDTHS.has(width) || isBlank(text) || hasPrefix(text)) break;
    if (width + length(firstWord(text)) < largest([...pieces, text].map(length))) break;
    pieces.push(text);
  }
  if (pieces.length === 1) return null;
  const whole = pieces.flatMap((piece) => matcher.match({ ...line, plain: plain(piece) })).map((hit) => hit.pattern);
  for (const glue of new Set(pieces.slice(0, -1).map(length)).size === 1 ? ["", " "] : [" ", ""]) {
    const upToPiece = (last) => pieces.slice(0, last + 1).join(glue);
    const joined = plain(pieces.join(glue));
    const hits = matcher.match({ ...line, plain: joined });
    const broken = hits.filter((hit) => !whole.includes(hit.pattern) && !isStitched(hit, pieces));
    if (!broken.length) continue;
    const ends = pieces.map((_, last) => plain(upToPiece(last)).length);
    const used = ends.filter((end) => end < largest(broken.map((hit) => hit.fit.end))).length;
    return {
      line: { ...line, text: upToPiece(used), plain: joined.slice(0, ends[used]) },
      hits: hits.filter((hit) => hit.fit.start < ends[used]).map((hit) => ({ ...hit, exact: !broken.includes(hit) })),
      used,
    };
  }
  return null;
}

function isStitched({ pattern, fit }, pieces) {
  const inner = pattern.template.parts.slice(1, -1).filter(isField);
  return inner.some((field) => length(fit.fields.get(field.name)) > length(pieces[0]));
}
