"""The search index as plain lists, with the statistics that Whoosh scores by."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from whoosh.scoring import BM25F
from whoosh.util.numeric import byte_to_length, length_to_byte

from kbfind.cases.model import Case
from kbfind.fulltext.analyzer import ANALYZER, WORD, terms_in
from kbfind.fulltext.storage import FIELD_BOOSTS, _document


def search_table(cases: Sequence[Case]) -> dict[str, object]:
    """Counted here, as building Whoosh's index and reading it back takes several times as long."""
    cases = sorted(cases, key=lambda case: case.id)
    documents = [_document(case) for case in cases]
    words = Counter(word for document in documents for word in set(WORD.findall(" ".join(document.values()).lower())))
    weighting = BM25F()
    return {
        "ids": [case.id for case in cases],
        "b": weighting.B,
        "k1": weighting.K1,
        "fields": [_field(name, [document[name] for document in documents]) for name in FIELD_BOOSTS],
        "phrases": [[terms_in(phrase) for phrase in (case.title, *case.symptom.also_asked_as)] for case in cases],
        "spellings": " ".join(sorted(words, key=lambda word: (-words[word], word))),
    }


def _field(name: str, texts: list[str]) -> object:
    counts = [Counter(token.text for token in ANALYZER(text)) for text in texts]
    postings: dict[str, list[int]] = defaultdict(list)
    latest: dict[str, int] = {}
    for number, terms in enumerate(counts):
        for term, count in terms.items():
            postings[term] += [number - latest.get(term, 0)] + [0] * (count - 1)
            latest[term] = number
    return {
        "name": name,
        "lengths": [byte_to_length(length_to_byte(terms.total())) for terms in counts],  # Whoosh keeps one byte of each
        "averageLength": sum(terms.total() for terms in counts) / max(1, len(counts)) or 1,
        # For each time that a term occurs, how many cases on from the last time. Small numbers compress well.
        "postings": sorted(postings.items()),
    }
