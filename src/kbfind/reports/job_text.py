"""Sentences on which of a job's ranks and hosts a fault touched."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from kbfind.diagnosis.report import Finding, Hang, Reading, Waiting
from kbfind.reports.page import counted

_MOST_RANGES = 8
_MOST_HOSTS = 4
_MOST_GROUPS = 4


def reach_text(finding: Finding, read: Reading) -> str | None:
    ranks = f"{len(finding.ranks):,} of {counted(read.ranks, 'rank')}" if finding.ranks else ""
    if finding.reach == "one rank":
        return f"Only one rank of {read.ranks:,} shows it: look at what differs for rank {finding.ranks[0]}."
    if finding.reach == "one host":
        where = f"Only one host of {read.hosts:,} shows it{f' ({ranks})' if ranks else ''}."
        return f"{where} That points at the machine, {finding.hosts[0]}."
    if finding.reach == "all":
        everyone = counted(read.ranks, "rank") if finding.ranks else counted(read.hosts, "host")
        return f"All {everyone} show it. That points at what they share, such as the code or the settings."
    if finding.reach == "some":
        hosts = f"on {_hosts(finding.hosts)}" if finding.hosts else ""
        return f"{ranks} ({_ranges(finding.ranks)}) {hosts}".rstrip() + "." if ranks else f"Seen {hosts}."
    return None


def hang_rows(hang: Hang) -> Iterator[str]:
    for waiting in hang.waiting[:_MOST_GROUPS]:
        yield f"{_ranks(waiting.ranks).capitalize()} timed out{_collective(waiting)}."
    if rest := hang.waiting[_MOST_GROUPS:]:
        yield f"{counted(sum(len(waiting.ranks) for waiting in rest), 'more rank')} timed out in other collectives."
    if hang.silent:
        yield f"{_ranks(hang.silent).capitalize()} never reported a timeout."
    if hang.suspects:
        hosts = f" on {_hosts(hang.hosts)}" if hang.hosts else ""
        yield f"Look first at {_ranks(hang.suspects)}{hosts}."
    elif not hang.silent and len(hang.waiting) == 1 and hang.waiting[0].number is not None:
        yield "No rank in the log stands out: all entered the same collective."


def _collective(waiting: Waiting) -> str:
    name = " ".join(str(part) for part in (waiting.collective, waiting.number) if part is not None)
    return f" in {name}" if name else ""


def _ranks(ranks: Sequence[int]) -> str:
    if len(ranks) == 1:
        return f"rank {ranks[0]}"
    return f"{len(ranks):,} ranks ({_ranges(ranks)})" if len(ranks) > 3 else f"ranks {', '.join(map(str, ranks))}"


def _ranges(ranks: Sequence[int]) -> str:
    runs = [[rank for _, rank in run] for _, run in groupby(enumerate(ranks), lambda pair: pair[1] - pair[0])]
    texts = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_RANGES]]
    return ", ".join(texts + ["..."] * (len(runs) > _MOST_RANGES))


def _hosts(hosts: Sequence[str]) -> str:
    return ", ".join(hosts) if len(hosts) <= _MOST_HOSTS else counted(len(hosts), "host")
