// The one spelling in which messages and log lines are compared.

import { isAscii, utf8 } from "../bytes.js";
import { rules } from "../rules.js";
import { singleSpaced } from "../text.js";

const { TYPOGRAPHY, TYPOGRAPHIC } = rules("cases.spelling");

function untypeset(text) {
  const typed = TYPOGRAPHIC.replace(text, (sign) => TYPOGRAPHY.get(sign));
  return typed.includes("%20") ? typed.replaceAll("%20", " ").replaceAll("%3A", ":") : typed;
}

export const plain = (text) => singleSpaced(untypeset(text));

/** Bytes with no white space but line ends, and with ASCII letters in lower case. */
export function squeezed(text) {
  const tight = untypeset(text).replace(/[ \t\r\f\v]+/g, "");
  return isAscii(tight) ? tight.toLowerCase() : utf8(tight.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()));
}
