// Porter's stemming algorithm, in the variant that the index was made with: a stem is measured only as far as a `y`
// inside it, and taking off -ed or -ing leaves a doubled consonant as it is.

const endings = (text) => new Map(text.split(/\s+/).map((rule) => [...rule.split(">"), ""].slice(0, 2)));

const DOUBLE_SUFFIXES = endings(`alism>al aliti>al alli>al anci>ance ation>ate ational>ate ator>ate biliti>ble
  bli>ble eli>e enci>ence entli>ent fulness>ful iveness>ive iviti>ive ization>ize izer>ize logi>log ousli>ous
  ousness>ous tional>tion`);
const DERIVATIONS = endings("alize>al ative ful ical>ic icate>ic iciti>ic ness");
const LAST_SUFFIXES = endings("able al ance ant ate ement ence ent er ible ic ism iti ive ize ment ou ous");

/** Each letter as a vowel, a consonant, or a `y` that is not the first letter. */
const sounds = (word) =>
  Array.from(word, (letter, at) => (/[aeiou]/.test(letter) ? "v" : letter === "y" && at ? "y" : "c")).join("");
const measure = (word) => sounds(word).split("y")[0].split("vc").length - 1;
const hasVowel = (word) => /[vy]/.test(sounds(word));
const isShortSyllable = (word) => /^c+[vy]c$/.test(sounds(word)) && !/[wx]$/.test(word);

export function stem(word) {
  if (word.length < 3) return word;
  const root = withoutTense(word.replace(/(?<=ss|i)es$|(?<!s)s$/, ""));
  const spelt = root.endsWith("y") && hasVowel(root.slice(0, -1)) ? `${root.slice(0, -1)}i` : root;
  const simple = replaced(replaced(spelt, DOUBLE_SUFFIXES, 1), DERIVATIONS, 1);
  const bare = /.[st]ion$/.test(simple) ? replaced(simple, endings("ion"), 2) : replaced(simple, LAST_SUFFIXES, 2);
  const tidy = withoutSilentE(bare);
  return tidy.endsWith("ll") && measure(tidy) > 1 ? tidy.slice(0, -1) : tidy;
}

function withoutTense(word) {
  if (word.endsWith("eed")) return measure(word.slice(0, -3)) ? word.slice(0, -1) : word;
  const root = word.replace(/(?:ed|ing)$/, "");
  if (root === word || !hasVowel(root)) return word;
  return root === "at" || root === "iz" || isShortSyllable(root) ? `${root}e` : root;
}

/** Only the longest ending counts, and only if what is left measures enough. */
function replaced(word, table, leastMeasure) {
  for (let cut = Math.max(1, word.length - 7); cut < word.length; cut++) {
    const [root, ending] = [word.slice(0, cut), word.slice(cut)];
    if (table.has(ending)) return measure(root) >= leastMeasure ? root + table.get(ending) : word;
  }
  return word;
}

function withoutSilentE(word) {
  if (!word.endsWith("e")) return word;
  const root = word.slice(0, -1);
  const isOneLongSyllable = measure(root) === 1 && !sounds(root).includes("y") && !isShortSyllable(root);
  return measure(root) > 1 || isOneLongSyllable ? root : word;
}
