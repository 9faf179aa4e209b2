"""Reads one rank's dump into a summary of a few kilobytes."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kbfind.inputs.dumps.calls import Call, State, Transfer
from kbfind.inputs.dumps.decode import BadDump, decode
from kbfind.inputs.dumps.fields import MAX_RANKS, Fields, field, members, word
from kbfind.inputs.dumps.history import History

__all__ = ["DEFAULT_GROUP", "BadDump", "Dump", "Group", "read_dump"]

DEFAULT_GROUP = "0"
MAX_ENTRIES, MAX_GROUPS = 100_000, 64
DEFAULT_TIMEOUT_MS = 1_800_000


class Group(NamedTuple):
    """One rank's view of a process group. `members` is empty where the dump does not list them."""

    members: Sequence[int]
    last: int
    calls: tuple[Call, ...]
    numbers_agree: bool


class Dump(NamedTuple):
    name: str
    rank: int | None
    world: Sequence[int]
    groups: dict[str, Group]
    # The oldest collective that the rank has not finished, or its last one if that may have failed.
    stopped_in: Call | None = None
    last_call: Call | None = None
    transfer: Transfer | None = None
    recording: bool = True
    # False once entries were overwritten or left out: a group that is not in the dump may then have been used.
    whole: bool = True
    default_group_count: int | None = None
    hides_transfers: bool = False
    first_ns: int = 0
    last_ns: int = 0
    timeout_ns: int = 0


def read_dump(name: str, chunks: Iterable[bytes]) -> Dump:
    """`name` is the file's path, which is the only place that tells the rank."""
    content = decode(chunks)
    if not isinstance(content, dict) or not content.keys() & {"entries", "pg_config"}:
        raise BadDump("this is not a flight-recorder dump: it has neither entries nor pg_config")
    entries: list[Any] = field(content, "entries", list, [])
    config: Fields = field(content, "pg_config", dict, {})
    status: Fields = field(content, "pg_status", dict, {})
    if len(entries) > MAX_ENTRIES:
        raise BadDump(f"the dump has more than {MAX_ENTRIES} entries")
    # Gloo files every group under an empty name, and lists ranks only for the default group.
    world = next((members(config[key]) for key in (DEFAULT_GROUP, 0, "") if key in config), ())
    dump = Dump(name, rank_in(name), world, {}, default_group_count=_enqueued(status))
    if not entries:
        return dump._replace(recording=bool(config), whole=not status)
    return _with_entries(dump, entries, config)


def rank_in(path: str) -> int | None:
    """PyTorch appends the rank to a prefix. A name such as rank3_step100 is the user's own."""
    stem = re.sub(r"(?:\.[A-Za-z][A-Za-z0-9]{0,6})+$", "", re.split(r"[/\\]", path)[-1][-255:])
    found = re.search(r"(?i)rank[_-]?([0-9]+)[_.-][a-z](?!.*rank)", stem) or re.search(r"([0-9]+)$", stem)
    return int(found[1]) if found and int(found[1]) < MAX_RANKS else None


def _with_entries(dump: Dump, entries: list[Any], config: Fields) -> Dump:
    # Gloo leaves every entry "scheduled". Where entries do complete, one that is only retired has timed out.
    completes = "completed" in {field(entry, "state", str, "")[:16] for entry in entries}
    histories = _histories(entries, completes)
    kept = sorted(histories, key=lambda history: (not history.waiting, -history.latest_place))[:MAX_GROUPS]
    calls: dict[int, Call] = {}
    groups = {}
    for history in kept:
        own = {}
        for place, entry in history.finished:
            may_have_failed = not completes and place == len(entries) - 1
            own[place] = history.call(entry, State.ENDED if may_have_failed else State.FINISHED)
        for place, entry in history.waiting.values():
            own[place] = history.call(entry, State.WAITING)
        calls |= own
        listed = members(config[history.group]) if history.group in config else ()
        groups[history.group] = Group(listed, history.last, tuple(own.values()), history.numbers_agree)
    transfers = {place: transfer for history in kept for transfer, place in history.transfers.items()}
    first, last = entries[0], entries[-1]
    return dump._replace(
        groups=groups,
        stopped_in=next((calls[place] for place in sorted(calls) if calls[place].state is not State.FINISHED), None),
        last_call=calls[max(calls)] if calls else None,
        transfer=transfers[min(transfers)] if transfers else None,
        whole=field(last, "record_id", int, -1) == len(entries) - 1 and len(kept) == len(histories),
        hides_transfers=_hides_transfers(last),
        first_ns=field(first, "time_created_ns", int, 0),
        last_ns=field(last, "time_created_ns", int, 0),
        timeout_ns=field(last, "timeout_ms", int, DEFAULT_TIMEOUT_MS) * 1_000_000,
    )


def _histories(entries: list[Any], completes: bool) -> list[History]:
    histories: dict[str, History] = {}
    history, expected = None, 0
    for place, entry in enumerate(entries):
        record = field(entry, "record_id", int, place)
        if history and record != expected:
            # A dump of only the active entries keeps the parts of a finished batch, and drops the one that closes it.
            history.close_batch(over=True)
        expected, group = record + 1, _group_name(entry)
        history = histories.get(group)
        if history is None:
            if len(histories) == MAX_GROUPS**2:
                raise BadDump(f"the dump has more than {MAX_GROUPS**2} process groups")
            history = histories[group] = History(word(group))
            # PyTorch 2.3 has only numbers for its groups, and beyond the first they differ between ranks.
            history.numbers_agree = "process_group" in entry or group == DEFAULT_GROUP
        history.add(place, entry, entry.get("state") == "completed" if completes else entry.get("retired") is True)
    return list(histories.values())


def _group_name(entry: Fields) -> str:
    name = entry.get("process_group")
    if isinstance(name, list) and name:
        name = name[0]
    return name[:48] if isinstance(name, str) else str(field(entry, "pg_id", int))


def _hides_transfers(entry: Fields) -> bool:
    """Gloo records no send or recv, but counts them among its operations."""
    uncounted = field(entry, "op_id", int, 0) > field(entry, "collective_seq_id", int, 0)
    return uncounted and field(entry, "profiling_name", str).startswith("gloo:")


def _enqueued(status: Fields) -> int | None:
    """JSON dumps give the count as text."""
    count = field(status, DEFAULT_GROUP, dict, {}).get("last_enqueued_collective")
    if isinstance(count, str) and re.fullmatch(r"[0-9]{1,18}", count):
        return int(count)
    return count if isinstance(count, int) and count >= 0 else None
