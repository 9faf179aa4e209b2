// The two measures of likeness that the Python engine takes from RapidFuzz.

/** Whether so many insertions, deletions, replacements and swaps of neighbours turn one word into the other. */
export function isWithinEdits(a, b, most) {
  if (Math.abs(a.length - b.length) > most) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length && same === b.length) return true;
  if (most === 0) return false;
  const after = (inA, inB) => isWithinEdits(a.slice(same + inA), b.slice(same + inB), most - 1);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2));
}

/** From 0 to 100: how like the shorter text, of 32 characters at most, is the likest part of the longer. */
export function partialRatio(a, b) {
  if (a.length === b.length) return Math.max(bestWindow(a, b), bestWindow(b, a));
  return a.length < b.length ? bestWindow(a, b) : bestWindow(b, a);
}

const places = new Int32Array(1 << 16); // for each character, a bit for each place where the short text has it

function bestWindow(short, long) {
  const size = short.length;
  for (let at = 0; at < size; at++) places[short.charCodeAt(at)] |= 1 << at;
  let most = 0;
  for (let start = 0; start + size <= long.length;) {
    const common = commonLength(long, start, start + size);
    most = Math.max(most, common);
    start += 1 + most - common; // moving on by one gains one at most
  }
  let best = most / size;
  for (let part = 1; part < size; part++) {
    const common = Math.max(commonLength(long, 0, part), commonLength(long, long.length - part, long.length));
    best = Math.max(best, (2 * common) / (size + part));
  }
  for (let at = 0; at < size; at++) places[short.charCodeAt(at)] = 0;
  return 100 * best;
}

/** Of the longest subsequence that the short text shares with this range. Each zero bit of `row` is one match. */
function commonLength(text, start, end) {
  let row = -1;
  for (let at = start; at < end; at++) {
    const matched = row & places[text.charCodeAt(at)];
    row = (row + matched) | (row - matched);
  }
  let zeros = 0;
  for (let bits = ~row; bits; bits &= bits - 1) zeros++;
  return zeros;
}
