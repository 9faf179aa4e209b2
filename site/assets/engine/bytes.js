// Bytes are held as strings with one character for each, which gives them slices, searches and regular expressions.

const NOT_ASCII = /[^\0-\x7f]/;
const ARGUMENTS_AT_ONCE = 8192;

export const BYTE_SPACES = " \t\n\r\v\f";
export const isAscii = (text) => !NOT_ASCII.test(text);
export const utf8 = (text) => (isAscii(text) ? text : fromArray(new TextEncoder().encode(text)));

export function fromArray(array) {
  const parts = [];
  for (let at = 0; at < array.length; at += ARGUMENTS_AT_ONCE) {
    parts.push(String.fromCharCode.apply(null, array.subarray(at, at + ARGUMENTS_AT_ONCE)));
  }
  return parts.join("");
}

export function toArray(bytes) {
  const array = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) array[at] = bytes.charCodeAt(at);
  return array;
}
