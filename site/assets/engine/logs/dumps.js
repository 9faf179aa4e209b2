// Tells a flight-recorder dump from its first bytes.

import { BYTE_SPACES } from "../bytes.js";
import { rules } from "../rules.js";
import { lstrip, startsWithAny } from "../text.js";

const { FIRST_KEYS, TELLING_KEYS, BOM } = rules("recorder.sniff");
const quoted = (key) => `"${key}"`;

export function isDump(head) {
  const holdsKeys = (spelt) => TELLING_KEYS.some((keys) => keys.every((key) => head.includes(spelt(key))));
  if (head.startsWith("\x80")) {
    const body = head.slice(head[2] === "\x95" ? 11 : 2);
    return body.startsWith("}") && FIRST_KEYS.some((key) => body.slice(0, 32).includes(key)) && holdsKeys(String);
  }
  const body = lstrip(head.startsWith(BOM) ? head.slice(BOM.length) : head, BYTE_SPACES);
  const opens = body.startsWith("{") && startsWithAny(lstrip(body.slice(1), BYTE_SPACES), FIRST_KEYS.map(quoted));
  return opens && holdsKeys(quoted);
}
