// Python's string methods, where JavaScript's differ or are missing.

import { rules } from "./rules.js";

const { SPACES } = rules("text");
const SPACE = new RegExp(`[${SPACES}]`);
const NOT_SPACE = new RegExp(`[^${SPACES}]`);
const WORD = new RegExp(`[^${SPACES}]+`);
const UNEVEN_SPACE = new RegExp(`[${SPACES}]{2,}|(?! )[${SPACES}]`, "g");
const SURROGATE = /[\ud800-\udfff]/;

export const isBlank = (text) => !NOT_SPACE.test(text);
export const opensWithSpace = (text) => SPACE.test(text.charAt(0));
export const isDigits = (text) => /^\p{Nd}+$/u.test(text);
export const hasDigit = (text) => /\p{Nd}/u.test(text);
export const isLetters = (text) => /^\p{L}+$/u.test(text);
export const firstWord = (text) => WORD.exec(text)[0];
export const singleSpaced = (text) => strip(text.replace(UNEVEN_SPACE, " "));
export const strip = (text) => lstrip(rstrip(text));
export const startsWithAny = (text, starts) => starts.some((start) => text.startsWith(start));
export const withCommas = (number) => number.toLocaleString("en-US");

export function lstrip(text, characters) {
  let start = 0;
  while (start < text.length && isAmong(text[start], characters)) start++;
  return text.slice(start);
}

export function rstrip(text, characters) {
  let end = text.length;
  while (end > 0 && isAmong(text[end - 1], characters)) end--;
  return text.slice(0, end);
}

const isAmong = (character, characters) => (characters ? characters.includes(character) : SPACE.test(character));

/** In characters. An emoji is one, though it takes two places in a string. */
export const length = (text) => (SURROGATE.test(text) ? [...text].length : text.length);

/** The place that lies so many characters after `start`. */
export function placeAfter(text, characters, start = 0) {
  if (!SURROGATE.test(text.slice(start, start + characters))) return Math.min(text.length, start + characters);
  let place = start;
  for (let left = characters; left > 0 && place < text.length; left--)
    place += text.codePointAt(place) > 0xffff ? 2 : 1;
  return place;
}

export const head = (text, characters) =>
  text.length > characters ? text.slice(0, placeAfter(text, characters)) : text;

export function count(text, part) {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) found++;
  return found;
}

/** The last place of `part` within a range, or -1. */
export function rfind(text, part, start, end) {
  const at = text.slice(start, end).lastIndexOf(part);
  return at < 0 ? at : start + at;
}

export function lineEnd(text, start) {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}
