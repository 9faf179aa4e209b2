// Put the error lines that no case covers in the order in which they are worth reading.

import { groups, preferring, sorted } from "../lists.js";
import { moment } from "../logs/line.js";
import { Fate } from "../matching/episodes.js";
import { shape } from "../matching/tally.js";
import { rules } from "../rules.js";
import { evidenceOf } from "./evidence.js";
import { originsOf } from "./reach.js";

const { BURST_LINES, LATE_LINES } = rules("diagnosis.unexplained");

export function unexplainedIn(sightings, scan) {
  const unexplained = sightings.filter((one) => one.isUnexplained);
  const kinds = groups(unexplained, (one) => shape(one.line)).map((alike) => preferring(alike, (one) => !one.outlived));
  let [burst, previous] = [0, null];
  const ranked = sorted(kinds, ([first]) => moment(first.line)).map((alike) => {
    const evidence = evidenceOf(alike, scan.job);
    const { line, count, outlived } = evidence;
    if (previous && Math.abs(line.number - previous.number) > BURST_LINES) burst++;
    previous = line;
    const processes = Math.max(1, originsOf(alike, scan.job).length);
    const rarity = [size(processes), size(Math.floor(count / processes))];
    return {
      evidence,
      key: [Boolean(outlived), alike.every((one) => isEarly(one, scan)), rarity, -burst, -line.severity],
    };
  });
  return sorted(ranked, ({ key }) => key).map(({ evidence }) => evidence);
}

const size = (count) => (32 - Math.clz32(Math.max(0, count - 1))) >> 1;

function isEarly({ fate, repeats: { lastNumber } }, scan) {
  return fate !== Fate.FINAL || scan.lines - lastNumber > Math.max(LATE_LINES + scan.job.ranks * 10, lastNumber);
}
