// A case's message, ready to be matched, and the conditions on it. A hit is {pattern, fit, exact}.

import { overlaps } from "../cases/template.js";
import { confirmed, ruledOut } from "../cases/versions.js";
import { groups, sorted } from "../lists.js";

const ON_THE_LOG = ["log", "job", "versions"];

export class Pattern {
  #conditions;

  constructor(number, [ofCase, template, specificity, weak, isUnconditional, conditions], cases, templates) {
    Object.assign(this, {
      number,
      case: cases[ofCase],
      template: templates[template],
      specificity,
      weak,
      isUnconditional,
    });
    this.#conditions = conditions.map(([key, wanted, values]) => {
      return { key, wanted, values: key === "line" || key === "log" ? values.map((one) => templates[one]) : values };
    });
  }

  allowsLine(line, fields) {
    return this.#conditions.every(({ key, wanted, values }) => {
      if (key === "line") return values.some((template) => template.find(line.plain)) === wanted;
      if (key === "raised_in")
        return (line.raisedIn !== null && fits(line.raisedIn.replaceAll("\\", "/"), values)) === wanted;
      return ON_THE_LOG.includes(key) || (fields.has(key) && fits(fields.get(key), values) === wanted);
    });
  }

  /** `facts` holds what was seen for each of the conditions on the log as a whole. */
  allowsLog(facts) {
    if (ruledOut(this.case.versions, facts.versions)) return false;
    return this.#conditions.every(({ key, wanted, values }) => {
      if (key === "versions") return !(wanted ? ruledOut : confirmed)(values, facts.versions);
      return !ON_THE_LOG.includes(key) || values.some((value) => facts[key].has(value)) === wanted;
    });
  }
}

export function bestHits(hits) {
  const ranked = sorted(hits, (hit) => [-hit.pattern.specificity, !hit.exact]);
  const unbeaten = ranked.filter((hit) => !ranked.some((other) => beats(other, hit)));
  return groups(unbeaten, (hit) => hit.pattern.case).map(([first]) => first);
}

function beats(winner, loser) {
  const wraps = winner.pattern.case.role === "consequence" && loser.pattern.case.role === "cause";
  if (wraps && winner.fit.start < loser.fit.start && !loser.pattern.weak) return false;
  return overlaps(winner.fit, loser.fit) && winner.pattern.specificity > loser.pattern.specificity;
}

function fits(value, globs) {
  const characters = [...value.toLowerCase()];
  return globs.some((glob) => fitsGlob(characters, [...glob.toLowerCase()]));
}

/** Only the last star is ever tried again, so that no value takes long. */
function fitsGlob(value, glob) {
  let [inValue, inGlob, star, starEnd] = [0, 0, -1, 0];
  while (inValue < value.length) {
    if (glob[inGlob] === "*") [star, starEnd] = [inGlob++, inValue];
    else if (glob[inGlob] === "?" || glob[inGlob] === value[inValue]) [inGlob, inValue] = [inGlob + 1, inValue + 1];
    else if (star >= 0) [inGlob, inValue] = [star + 1, ++starEnd];
    else return false;
  }
  return glob.slice(inGlob).every((sign) => sign === "*");
}
