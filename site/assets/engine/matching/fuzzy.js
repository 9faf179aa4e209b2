// The second tier: messages that were mistyped, cut off, read from a screenshot or slightly reworded.

import { utf8 } from "../bytes.js";
import { partialRatio } from "../distance.js";
import { entry, sorted } from "../lists.js";
import { rules } from "../rules.js";
import { hasDigit, head } from "../text.js";
import { align, look, wordsIn, wordsOf } from "./alignment.js";
import { Finder } from "./literals.js";

const { FEWEST_LETTERS_WHEN_CUT, SHARE_WHEN_CUT, SHORTLIST_SCORE, SHORTLIST_LENGTH } = rules("matching.fuzzy");
const { COMPARED_LENGTH, PIECE_LENGTH, PIECE_STEP } = rules("matching.fuzzy");

export class FuzzyMatcher {
  #openings;
  #vocabulary;
  #pieces;
  #holders;

  constructor(openings, patterns) {
    this.#openings = openings.map(([text, pattern]) => ({ text, pattern: patterns[pattern] }));
    this.#vocabulary = new Set(patterns.flatMap((pattern) => wordsOf(pattern.template)));
    const byPiece = new Map();
    openings.forEach(([text], number) =>
      piecesOf(text).forEach((piece) => entry(byPiece, piece, () => []).push(number)),
    );
    this.#pieces = new Finder({ texts: [...byPiece.keys()].map(utf8) });
    this.#holders = [...byPiece.values()];
  }

  match(line) {
    const text = head(line.plain, COMPARED_LENGTH);
    const words = wordsIn(text);
    const aligned = this.#shortlist(look(words.map((word) => word.text).join(""))).flatMap((pattern) => {
      if (pattern.case.messages.some((template) => template.find(text))) return [];
      const alignment = align(pattern.template, text, words, this.#vocabulary);
      return alignment ? [{ pattern, ...alignment }] : [];
    });
    return aligned
      .filter((one) => (!one.isCut || isEnough(one, aligned)) && one.pattern.allowsLine(line, one.fit.fields))
      .map(({ pattern, fit }) => ({ pattern, fit, exact: false }));
  }

  #shortlist(letters) {
    const counts = new Map();
    for (const piece of this.#pieces.idsIn(utf8(letters))) {
      for (const number of this.#holders[piece]) counts.set(number, (counts.get(number) ?? 0) + 1);
    }
    const scored = [...counts].flatMap(([number, pieces]) => {
      const { text, pattern } = this.#openings[number];
      const score = pieces >= fewestPieces(text) ? partialRatio(letters, text) : 0;
      return score >= SHORTLIST_SCORE ? [{ score, number, pattern }] : [];
    });
    const best = sorted(scored, ({ score, number }) => [-score, number]);
    return best.slice(0, SHORTLIST_LENGTH).map(({ pattern }) => pattern);
  }
}

function piecesOf(opening) {
  const size = Math.min(PIECE_LENGTH, Math.max(3, opening.length >> 1));
  const pieces = new Set([opening.slice(-size)]);
  for (let start = 0; start < opening.length - size; start += PIECE_STEP)
    pieces.add(opening.slice(start, start + size));
  return pieces;
}

const fewestPieces = (opening) => 1 + Math.floor(opening.length / 12);

function isEnough(cut, aligned) {
  const whole = wordsOf(cut.pattern.template).join("").length;
  const missing = cut.missing.join("");
  if (whole - missing.length < Math.max(FEWEST_LETTERS_WHEN_CUT, SHARE_WHEN_CUT * whole) || hasDigit(missing))
    return false;
  return aligned.every((other) => other.fit.end < cut.fit.end || other.pattern.case === cut.pattern.case);
}
