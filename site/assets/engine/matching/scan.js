// Read a log once, and keep the lines that a diagnosis needs.

import { blocks } from "../logs/blocks.js";
import { textOf } from "../logs/decoding.js";
import { Refusal } from "../logs/refusal.js";
import { NO_FILE } from "../logs/sources.js";
import { withCommas } from "../text.js";
import { FileScan } from "./file_scan.js";
import { asPaste } from "./sieve.js";

/** `watcher` is told what share of the log has been read. */
export function scan(source, matchers, watcher) {
  const file = new FileScan(matchers);
  let pasted = null;
  for (const block of blocks(source.chunks(watcher))) {
    const sifted = (file.lines === null && asPaste(block)) || matchers.sieve.sift(block);
    file.feed(sifted);
    pasted = sifted.isPaste && source.name === NO_FILE ? textOf(sifted.data) : null;
  }
  file.finish();
  if (!file.hasText && source.isCutShort) {
    throw new Refusal(
      "compressed",
      "This gzip file is damaged or cut short. Try the kbfind command on the log itself.",
    );
  }
  if (!file.hasText) {
    throw new Refusal("empty", "There is nothing to read. Paste an error or a log, or choose a file that holds one.");
  }
  const damage = `the compressed data is damaged or cut short; only its first ${withCommas(file.lines)} lines were read`;
  const notes = source.isCutShort ? [`${source.name}: ${damage}`] : [];
  return { ...file, job: file.census.settled(source.name), pasted, notes };
}
