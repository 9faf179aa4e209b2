"""Build the Whoosh index in memory, and keep it in the cache as one file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
import whoosh
from whoosh.fields import STORED, TEXT, Schema
from whoosh.filedb.filestore import RamStorage

from kbfind import cache
from kbfind.cases.model import Case
from kbfind.cases.template import template
from kbfind.fulltext.analyzer import ANALYZER, WORD

FIELD_BOOSTS = {"title": 2.0, "asked": 2.0, "messages": 1.5, "summary": 1.0, "components": 1.0, "advice": 0.6}
_NEVER_SPILL = 1 << 20  # megabytes; the writer cannot read its overflow back from a storage in memory
_SPELLINGS = "spellings"  # a file beside the index


class _Memory(RamStorage):  # type: ignore[misc]
    def temp_storage(self, name: str | None = None) -> _Memory:
        # Whoosh would use one fixed folder under /tmp, shared by every user and rank on the machine.
        return _Memory()


def open_index(cases: Mapping[str, Case], cases_key: str | None) -> tuple[Any, bytes]:
    """The index, and every word of the cases as it is written, the commonest first. With no key, nothing is cached."""
    if cases_key is None:
        packed = _build(cases.values())
    else:
        key = cache.fingerprint([cases_key.encode(), repr(whoosh.__version__).encode()], built_by=["fulltext"])
        packed = cache.cached(f"index-{key}", lambda: _build(cases.values()))
    storage = _Memory()
    storage.files = msgspec.msgpack.decode(packed)
    return storage.open_index(), storage.files[_SPELLINGS]


def _build(cases: Iterable[Case]) -> bytes:
    documents = [_document(case) for case in sorted(cases, key=lambda case: case.id)]
    storage = _Memory()
    schema = Schema(id=STORED, **{name: TEXT(ANALYZER, phrase=False) for name in FIELD_BOOSTS})
    with storage.create_index(schema).writer(limitmb=_NEVER_SPILL) as writer:
        for document in documents:
            writer.add_document(**document)
    counts = Counter(word for document in documents for word in set(WORD.findall(" ".join(document.values()).lower())))
    storage.files[_SPELLINGS] = " ".join(sorted(counts, key=lambda word: (-counts[word], word))).encode()
    return msgspec.msgpack.encode(storage.files)


def _document(case: Case) -> dict[str, str]:
    fixed = (part for message in case.symptom.messages for part in template(message.text).fixed)
    values = (
        value
        for message in case.symptom.messages
        for name in template(message.text).fields
        for value in message.when.get(name, ())
    )
    fixes = (text for fix in case.fix for text in (fix.do, fix.run) if text)
    return {
        "id": case.id,
        "title": f"{case.title}\n{case.id.replace('/', ' ').replace('-', ' ')}",
        "asked": "\n".join(case.symptom.also_asked_as),
        "messages": "\n".join(dict.fromkeys((*fixed, *values))),
        "summary": case.symptom.summary,
        "components": " ".join(case.environment.components),
        "advice": "\n".join((case.root_cause, *fixes, case.check.run if case.check else "")),
    }
