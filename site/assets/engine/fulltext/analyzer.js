// Split text into search terms, keeping technical names whole as well as in parts.

import { rules } from "../rules.js";
import { isLetters, length } from "../text.js";
import { stem } from "./stemmer.js";

const { CODE, TOKEN, STOP_WORDS, SYNONYMS } = rules("fulltext.analyzer");

export const termsIn = (text) => [...new Set(TOKEN.all(text).flatMap(([token]) => termsOf(token.toLowerCase())))];

function termsOf(token) {
  if (STOP_WORDS.has(token)) return [];
  const code = CODE.fullmatch(token);
  const parts = code ? code.slice(1) : (token.replace(/'s$/, "").match(/[\p{L}\p{N}]+/gu) ?? []);
  const whole = parts.length > 1 ? [parts.join(code ? " " : "_")] : [];
  const kept = parts.filter((part) => !STOP_WORDS.has(part) && length(part) > 1);
  return [...whole, ...kept.map((part) => (isLetters(part) ? stem(SYNONYMS.get(part) ?? part) : part))];
}
