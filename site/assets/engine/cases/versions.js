// Version ranges, as the comparisons that kbfind.site.compiled.versions makes of them.

export function ruledOut(comparisons, versions) {
  return comparisons.some(([name, allowed, numbers, isPrefix]) => {
    return versions.has(name) && !allowed.includes(order(versions.get(name), numbers, isPrefix));
  });
}

export function confirmed(comparisons, versions) {
  return comparisons.every(([name]) => versions.has(name)) && !ruledOut(comparisons, versions);
}

function order(version, numbers, isPrefix) {
  const own = version.split(".").map(Number);
  for (let at = 0; at < (isPrefix ? numbers.length : Math.max(own.length, numbers.length)); at++) {
    const difference = (own[at] ?? 0) - (numbers[at] ?? 0);
    if (difference) return difference < 0 ? "<" : ">";
  }
  return "=";
}
