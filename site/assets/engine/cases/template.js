// A message's template: a program's own words, with fields for what varies.

import { endOf, Regex } from "../regex.js";
import { rules } from "../rules.js";
import { head, length, placeAfter, rstrip, strip } from "../text.js";

const { FIELD_LENGTH, STARTS_TRIED } = rules("cases.template");

export const isField = (part) => typeof part !== "string";
export const overlaps = (a, b) => a.start < b.end && b.start < a.end;

const fieldOf = ([name, kind]) => ({ name, kind });

export class Template {
  #pieces;

  constructor([parts, pieces]) {
    this.parts = parts.map((part) => (isField(part) ? fieldOf(part) : part));
    this.fixed = parts.filter((part) => !isField(part));
    this.#pieces = pieces.map(([field, source]) => ({ field: field && fieldOf(field), run: new Regex(source, "iu") }));
  }

  /** The first fit in a plain line that `accepts` takes: its start, its end, and what its fields hold. */
  find(line, accepts = () => true) {
    for (
      let tried = 0, from = 0, first;
      tried < STARTS_TRIED && (first = this.#pieces[0].run.search(line, from));
      tried++
    ) {
      const fit = this.#fitFrom(first, line);
      if (fit && accepts(fit)) return fit;
      from = endOf(first);
    }
    return null;
  }

  #fitFrom(first, line) {
    const [{ field: opening }, ...rest] = this.#pieces;
    const start = first.index;
    const fields = new Map(Object.entries(first.groups ?? {}));
    let end = endOf(first);
    if (opening) {
      const before = rstrip(
        [...line.slice(Math.max(0, start - 2 * FIELD_LENGTH), start)].slice(-FIELD_LENGTH).join(""),
      );
      fields.set(opening.name, opening.kind === "text" ? before : before.split(/[ \]>]:?/).at(-1));
    }
    for (const { field, run } of rest) {
      const found = run.search(line, field.kind === "word" ? placeAfter(line, 1, end) : end);
      if (!found || length(line.slice(end, found.index)) > FIELD_LENGTH) return null;
      const value = strip(line.slice(end, found.index));
      if (field.kind === "word" && (!value || value.includes(" "))) return null;
      fields.set(field.name, value);
      for (const [name, number] of Object.entries(found.groups ?? {})) fields.set(name, number);
      end = endOf(found);
    }
    const closing = this.parts.at(-1);
    if (isField(closing) && closing.kind !== "number") {
      const value = closingValue(closing, line.slice(end));
      if (closing.kind === "word" && !value) return null;
      fields.set(closing.name, value);
      end = line.indexOf(value, end) + value.length;
    }
    return { start, end, fields };
  }
}

export function closingValue(field, rest) {
  const value = strip(head(rest, FIELD_LENGTH));
  return field.kind === "text" ? value : value.split(" ", 1)[0];
}
