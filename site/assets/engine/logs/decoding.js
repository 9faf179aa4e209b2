// From bytes, as people really save logs, to UTF-8; and from one line of that to text.

import { isAscii, toArray, utf8 } from "../bytes.js";
import { rules } from "../rules.js";
import { count } from "../text.js";
import { Refusal } from "./refusal.js";

const { CONTROL, HOLE, SAFETENSORS, WINDOWS_TEXT } = rules("logs.decoding");
const UTF8_MARK = "\xef\xbb\xbf";
const WIDE_MARKS = [
  ["\xff\xfe\0\0", "utf-32le"],
  ["\0\0\xfe\xff", "utf-32be"],
  ["\xff\xfe", "utf-16le"],
  ["\xfe\xff", "utf-16be"],
];
const UTF8_OR_STRAY_BYTE =
  /((?:[\xc2-\xdf]|\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf])|[\x80-\xff]/g;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Bytes that are not UTF-8 are read as Windows text. */
export function textOf(bytes) {
  if (isAscii(bytes)) return bytes;
  const text = decoder.decode(toArray(bytes));
  if (!text.includes("\ufffd")) return text;
  return bytes.replace(UTF8_OR_STRAY_BYTE, (stray, sound) =>
    sound ? characterOf(sound) : WINDOWS_TEXT[stray.charCodeAt(0) - 0x80],
  );
}

function characterOf(bytes) {
  let code = bytes.charCodeAt(0) & (0x7f >> bytes.length);
  for (let at = 1; at < bytes.length; at++) code = (code << 6) | (bytes.charCodeAt(at) & 0x3f);
  return String.fromCodePoint(code);
}

export function* asUtf8(head, chunks) {
  const encoding = wideEncoding(head);
  if (encoding) {
    const wide = encoding.startsWith("utf-32") ? new Utf32Decoder(encoding) : new TextDecoder(encoding);
    for (const chunk of chunks) yield utf8(wide.decode(toArray(chunk), { stream: true }));
    yield utf8(wide.decode());
    return;
  }
  const isZip = head.startsWith("PK\x03\x04");
  if (isZip || !isText(HOLE.replace(head, "")) || SAFETENSORS.match(head)) {
    const advice = "Choose the job's output, or give its folder to the kbfind command, which picks out the logs.";
    throw new Refusal("binary", `This is ${isZip ? "a zip archive" : "a binary file"}, not a text log. ${advice}`);
  }
  let skipped = head.startsWith(UTF8_MARK) ? UTF8_MARK.length : 0;
  for (const chunk of chunks) {
    yield chunk.slice(skipped);
    skipped = 0;
  }
}

function wideEncoding(head) {
  const marked = WIDE_MARKS.find(([mark]) => head.startsWith(mark));
  if (marked) return marked[1];
  const [even, odd] = [0, 1].map((side) => [...head].filter((_, at) => at % 2 === side).join(""));
  const isWide = (high, low) =>
    count(high, "\0") > 0.9 * high.length && isText(low) && count(low, "\0") < 0.1 * low.length;
  return isWide(odd, even) ? "utf-16le" : isWide(even, odd) ? "utf-16be" : null;
}

function isText(sample) {
  return [...sample].filter((byte) => CONTROL.includes(byte)).length <= 2 + Math.floor(sample.length / 50);
}

/** TextDecoder has no UTF-32. */
class Utf32Decoder {
  #rest = new Uint8Array();
  #start = 4; // after the byte order mark

  constructor(encoding) {
    this.isLittleEndian = encoding.endsWith("le");
  }

  decode(array) {
    if (!array) return this.#rest.length ? "\ufffd" : "";
    const bytes = new Uint8Array(this.#rest.length + array.length);
    bytes.set(this.#rest);
    bytes.set(array, this.#rest.length);
    const view = new DataView(bytes.buffer);
    let [text, at] = ["", this.#start];
    for (; at + 4 <= bytes.length; at += 4) {
      const code = view.getUint32(at, this.isLittleEndian);
      text += code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ? "\ufffd" : String.fromCodePoint(code);
    }
    [this.#rest, this.#start] = [bytes.subarray(at), 0];
    return text;
  }
}
