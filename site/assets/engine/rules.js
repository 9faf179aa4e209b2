// The Python engine's constants, by module: rules("logs.clock").SKEW is kbfind.logs.clock.SKEW.

import table from "./data/rules.js";
import { Regex } from "./regex.js";

export function rules(module) {
  return new Proxy(table[module], {
    get(constants, name) {
      if (!Object.hasOwn(constants, name)) throw new Error(`kbfind.${module} has no constant ${name}`);
      return untagged(constants[name]);
    },
  });
}

function untagged(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(untagged);
  if (value.regex) return new Regex(...value.regex);
  if (value.set) return new Set(value.set);
  if (value.map) return new Map(untagged(value.map));
  const [start, stop] = value.range;
  return { start, stop, has: (number) => start <= number && number < stop };
}
