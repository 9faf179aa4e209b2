// The versions that a log shows.

import { entry, sorted } from "../lists.js";
import { rules } from "../rules.js";

const { VERSIONS, ANY_SIGN, MOST_SIGHTINGS } = rules("logs.environment");

export class Environment {
  #sightings = new Map();

  /** The first of each. */
  get versions() {
    return this.versionsAt(0);
  }

  /** The nearest of each to a line. */
  versionsAt(number) {
    const nearest = (sightings) => sorted(sightings, (one) => Math.abs(one.number - number))[0].version;
    return new Map([...this.#sightings].map(([name, sightings]) => [name, nearest(sightings)]));
  }

  observe({ plain, number }) {
    if (!ANY_SIGN.search(plain)) return;
    for (const [name, [signs, pattern]] of VERSIONS) {
      const found = signs.some((sign) => plain.includes(sign)) && pattern.search(plain);
      if (!found) continue;
      const version = name === "nccl" ? realNcclVersion(found[1]) : found[1];
      const sightings = entry(this.#sightings, name, () => []);
      if (sightings.at(-1)?.version === version && sightings.at(-2)?.version === version) sightings.pop();
      if (sightings.length < MOST_SIGHTINGS) sightings.push({ number, version });
    }
  }
}

function realNcclVersion(printed) {
  const parts = printed.split(".").map(Number);
  if (parts.length < 3 || parts[0] < 20) return printed;
  const code = parts[0] * 1000 + parts[1] * 100 + parts[2];
  return `${Math.floor(code / 10000)}.${Math.floor((code % 10000) / 100)}.${code % 100}`;
}
