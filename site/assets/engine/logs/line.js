// One line of a log, with what it says about itself.

import { plain } from "../cases/spelling.js";
import { lstrip, opensWithSpace } from "../text.js";
import { NOBODY, splitPrefix } from "./prefix.js";
import { severity } from "./severity.js";

export const NO_TIME = Infinity;

/** `part` counts within a file's line that holds several. */
export function readLine(number, part, text) {
  let split = splitPrefix(text);
  if (split.origin === NOBODY && opensWithSpace(text)) {
    const indented = splitPrefix(lstrip(text));
    if (indented.origin !== NOBODY) split = indented;
  }
  const { origin, body } = split;
  return {
    number,
    part,
    text,
    plain: plain(text),
    body,
    origin,
    severity: severity(text, body),
    raisedIn: null,
    isUncaught: false,
    isCode: false,
    time: NO_TIME,
    isStamped: false,
  };
}

export const moment = (line) => [line.time, line.number, line.part];
export const isSamePlace = (a, b) => a.number === b.number && a.part === b.part;
