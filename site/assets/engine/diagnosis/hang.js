// Compare the ranks' timeouts. The rank that holds a job up is usually the one that reports none, or another one.

import { groups, known, largest, sorted, upTo } from "../lists.js";
import { waitKey } from "../logs/collectives.js";
import { originsOf, ranksOf } from "./reach.js";

export function hangIn(sightings, job) {
  const timeouts = sightings.filter((one) => one.repeats.wait && !one.outlived);
  const byWait = groups(timeouts, (one) => waitKey(one.repeats.wait));
  const waitsWith = (ranksIn) => firstWaits(byWait.map((same) => ({ ...same[0].repeats.wait, ranks: ranksIn(same) })));
  const named = waitsWith((same) => ranksOf(originsOf(same, job)));
  const waiting = named.length
    ? named
    : waitsWith((same) => new Set(same.flatMap((one) => [...one.repeats.groupRanks])));
  const reported = waiting.flatMap((group) => group.ranks);
  if (!reported.length || (!named.length && 2 * reported.length < job.ranks)) return null;

  const hasFewGaps = reported.length > 2 && largest(reported) < 2 * reported.length;
  const unheard = new Set([...job.knownRanks, ...upTo(hasFewGaps ? largest(reported) : 0)]);
  for (const rank of reported) unheard.delete(rank);
  const silent = sorted(unheard);
  if (silent.length + reported.length < 2) return null;

  const [most, ...others] = waiting;
  const odd = sorted([...silent, ...others.flatMap((group) => group.ranks)]);
  const standOut = odd.length < most.ranks.length || (!others.length && odd.length === 1);
  const suspects = standOut ? odd : silent.length < reported.length ? silent : [];
  return { waiting, silent, suspects, hosts: sorted(known(suspects.map((rank) => job.hostOf(rank)))) };
}

/** Each rank counts once, where it first waited. The largest group comes first. */
function firstWaits(waits) {
  const placed = new Set();
  const waiting = sorted(waits, ({ collective, number }) => [
    collective === null,
    number ?? 0,
    collective ?? "",
  ]).flatMap((wait) => {
    const ranks = sorted([...wait.ranks].filter((rank) => !placed.has(rank)));
    for (const rank of ranks) placed.add(rank);
    return ranks.length ? [{ ...wait, ranks }] : [];
  });
  return sorted(waiting, (group) => -group.ranks.length);
}
