// The sentences around a report, as the command words them.

const NAMES = { nccl: "NCCL", pytorch: "PyTorch", cuda: "CUDA", driver: "driver", python: "Python", openmpi: "Open MPI", ucx: "UCX" };
const MOST_RANGES = 8;
const MOST_HOSTS = 4;
const MOST_GROUPS = 4;
export const AFTERWARDS = { "ran on": "but the job ran on", restarted: "in an earlier attempt" };

const number = (value) => value.toLocaleString("en-US");
const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export function versions(known) {
  return Object.entries(known).map(([name, version]) => `${NAMES[name] ?? name} ${version}`).join(", ");
}

export function whatWasRead({ question, read, environment }, name) {
  if (question !== null) return `Searched the cases for "${question.slice(0, 200)}".`;
  const size = joined(" on ", read.ranks && counted(read.ranks, "rank"), read.hosts && counted(read.hosts, "host"));
  return `Read ${name} (${joined("; ", joined(", ", counted(read.lines, "line"), size), versions(environment))}).`;
}

export function place(evidence, ranks) {
  const local = joined(" of ", evidence.local_rank !== null && `local rank ${evidence.local_rank}`, evidence.task !== null && `task ${evidence.task}`);
  const who = joined(" ", evidence.rank === null ? local : `rank ${evidence.rank}`, evidence.host && `on ${evidence.host}`);
  const count = evidence.count > 1 && joined(" ", `first of ${number(evidence.count)}`, ranks > 1 && `on ${counted(ranks, "rank")}`);
  return joined(", ", `Line ${number(evidence.line)}`, who, count, AFTERWARDS[evidence.outlived]);
}

export function extent({ ranks, evidence }) {
  if (ranks.length > 1) return counted(ranks.length, "rank");
  const lines = evidence.reduce((sum, one) => sum + one.count, 0);
  return lines > 1 ? counted(lines, "line") : lines && `line ${number(evidence[0].line)}`;
}

export function reach({ reach, ranks, hosts }, read) {
  const share = ranks.length && `${number(ranks.length)} of ${counted(read.ranks, "rank")}`;
  switch (reach) {
    case "one rank":
      return `Only one rank of ${number(read.ranks)} shows it: look at what differs for rank ${ranks[0]}.`;
    case "one host":
      return `Only one host of ${number(read.hosts)} shows it${share ? ` (${share})` : ""}. That points at the machine, ${hosts[0]}.`;
    case "all":
      return `All ${share ? counted(read.ranks, "rank") : counted(read.hosts, "host")} show it. That points at what they share, such as the code or the settings.`;
    case "some":
      return `${joined(" ", share ? `${share} (${ranges(ranks)})` : "Seen", onHosts(hosts))}.`;
    default:
      return null;
  }
}

export function* hangRows({ waiting, silent, suspects, hosts }) {
  for (const group of waiting.slice(0, MOST_GROUPS)) {
    const name = joined(" ", group.collective, group.number !== null && String(group.number));
    yield `${someRanks(group.ranks, "Rank")} timed out${name && ` in ${name}`}.`;
  }
  const rest = waiting.slice(MOST_GROUPS).flatMap((group) => group.ranks);
  if (rest.length) yield `${counted(rest.length, "more rank")} timed out in other collectives.`;
  if (silent.length) yield `${someRanks(silent, "Rank")} never reported a timeout.`;
  if (suspects.length) yield `Look first at ${joined(" ", someRanks(suspects, "rank"), onHosts(hosts))}.`;
  else if (!silent.length && waiting.length === 1 && waiting[0].number !== null) {
    yield "No rank in the log stands out: all entered the same collective.";
  }
}

function someRanks(ranks, noun) {
  if (ranks.length > 3) return `${counted(ranks.length, "rank")} (${ranges(ranks)})`;
  return `${noun}${ranks.length > 1 ? "s" : ""} ${ranks.join(", ")}`;
}

function ranges(ranks) {
  const runs = [];
  for (const rank of ranks) {
    if (runs.at(-1)?.[1] === rank - 1) runs.at(-1)[1] = rank;
    else runs.push([rank, rank]);
  }
  const texts = runs.slice(0, MOST_RANGES).map(([first, last]) => (first === last ? first : `${first}-${last}`));
  return texts.join(", ") + (runs.length > MOST_RANGES ? ", ..." : "");
}

function onHosts(hosts) {
  return hosts.length && `on ${hosts.length <= MOST_HOSTS ? hosts.join(", ") : counted(hosts.length, "host")}`;
}
