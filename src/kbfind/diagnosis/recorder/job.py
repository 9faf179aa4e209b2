"""The dumps of one job, one for each rank."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median_high

from kbfind.diagnosis.recorder.wording import ranks
from kbfind.inputs.dumps.calls import Call, State
from kbfind.inputs.dumps.dump import DEFAULT_GROUP, Dump


class Job:
    def __init__(self, dumps: Sequence[Dump]) -> None:
        self.notes: list[str] = []
        self.dumps = self._without_earlier_runs(self._by_rank(dumps))
        self.listed: dict[str, Sequence[int]] = {}
        self.seen: dict[str, list[int]] = defaultdict(list)
        # In each group, the latest collective that every rank must have entered, because one has finished it.
        self.passed: dict[str, Call] = {}
        self.incomparable: set[str] = set()
        for rank, dump in self.dumps.items():
            if dump.world:
                self.listed.setdefault(DEFAULT_GROUP, dump.world)
            for name, group in dump.groups.items():
                self.seen[name].append(rank)
                if group.members:
                    self.listed.setdefault(name, group.members)
                if not group.numbers_agree:
                    self.incomparable.add(name)
                for call in group.calls:
                    later = name not in self.passed or call.number > self.passed[name].number
                    if later and call.state is State.FINISHED and call.needs_every_rank:
                        self.passed[name] = call

    def members(self, group: str) -> Sequence[int]:
        """Where no dump lists them, the ranks that are known to be members."""
        if group in self.listed:
            return self.listed[group]
        return range(max(self.dumps, default=-1) + 1) if group == DEFAULT_GROUP else self.seen[group]

    def has_entered(self, rank: int, call: Call) -> bool | None:
        """None if the rank's dump no longer tells."""
        dump = self.dumps[rank]
        if call.group in dump.groups:
            return dump.groups[call.group].last >= call.number
        if dump.whole:
            return False
        # The count may take in sends and recvs, so it cannot show that the rank did enter.
        count = dump.default_group_count if call.group == DEFAULT_GROUP else None
        return False if count == call.number - 1 else None

    def _by_rank(self, dumps: Sequence[Dump]) -> dict[int, Dump]:
        found: dict[int, list[Dump]] = defaultdict(list)
        nameless, empty = [], []
        for dump in dumps:
            if not dump.recording:
                empty.append(dump)
            elif dump.rank is None or (dump.world and dump.rank not in dump.world):
                nameless.append(dump)
            else:
                found[dump.rank].append(dump)
        if empty:
            self.notes.append(f"no entries in {_files(empty)}: the flight recorder's buffer size was 0")
        if nameless:
            self.notes.append(f"left out {_files(nameless)}: a dump's file name must end in its global rank")
        if twice := [rank for rank, own in found.items() if len(own) > 1]:
            self.notes.append(f"more than one dump for {ranks(twice)}: the latest was used")
        return {rank: max(found[rank], key=_preference) for rank in sorted(found)}

    def _without_earlier_runs(self, dumps: dict[int, Dump]) -> dict[int, Dump]:
        """A rank that dies writes nothing, which leaves its file from the run before in place."""
        start = median_high([dump.first_ns for dump in dumps.values() if dump.first_ns] or [0])
        old = {rank for rank, dump in dumps.items() if dump.last_ns and dump.last_ns + dump.timeout_ns < start}
        if old:
            self.notes.append(f"left out the dump of {ranks(old)}: it ends long before the others begin")
        return {rank: dump for rank, dump in dumps.items() if rank not in old}


def _preference(dump: Dump) -> tuple[int, bool]:
    return dump.last_ns, bool(dump.last_call and dump.last_call.code_line)


def _files(dumps: list[Dump]) -> str:
    name = "standard input" if dumps[0].name == "-" else dumps[0].name[-200:]
    name = "".join(letter if letter.isprintable() else "?" for letter in name)
    return name + (f" and {len(dumps) - 1} more" if len(dumps) > 1 else "")
