"""The page's worker gives the very report that the command gives, and refuses what it cannot read."""

import bz2
import gzip
import lzma
import random
import re
from pathlib import Path

import pytest
from big_job import out_of_memory, steps
from parity_inputs import FAMILIES
from two_engines import File, Worker, differences
from whoosh.lang.porter import stem

from kbfind.cases.versions import ruled_out
from kbfind.diagnosis.knowledge import KnowledgeBase
from kbfind.site.compiled.regex import for_javascript
from kbfind.site.compiled.versions import comparisons

DUMPS = Path(__file__).parents[1] / "dumps" / "healthy"
CAUSE = out_of_memory(7).encode()


@pytest.fixture(scope="module")
def worker(browser, site_url):
    page = browser.new_page()
    yield Worker(page, site_url)
    page.close()


@pytest.mark.parametrize("family", FAMILIES)
def test_the_whole_report_is_the_commands(worker, knowledge, family):
    inputs = dict(family(list(knowledge.cases.values())))
    assert inputs
    found = differences(inputs, worker, knowledge)
    assert not found, f"{len(found)} of {len(inputs)} reports differ:\n" + "\n".join(found[:20])


def test_a_case_that_only_one_engine_has_shows_as_a_difference(worker, knowledge):
    fewer = KnowledgeBase(case for case in knowledge.cases.values() if case.id.startswith("gloo/"))
    assert len(differences({"out of memory": CAUSE.decode()}, worker, fewer)) == 1


@pytest.mark.parametrize(
    ("given", "kind"),
    [
        (" \n", "empty"),
        (File(b""), "empty"),
        (File(random.Random(0).randbytes(5000)), "binary"),
        (File(b"PK\x03\x04 a checkpoint"), "binary"),
        (File(bz2.compress(CAUSE)), "compressed"),
        (File(lzma.compress(CAUSE)), "compressed"),
        (File(b"\x1f\x8b not really gzip"), "compressed"),
        (File((DUMPS / "trace_0").read_bytes()), "dump"),
        ((DUMPS / "trace_0.json").read_text("utf-8"), "dump"),
    ],
    ids=lambda value: value if value in ("empty", "binary", "compressed", "dump") else "input",
)
def test_what_the_page_cannot_read_is_refused(worker, given, kind):
    error = worker.reply(given)["error"]
    assert error["kind"] == kind
    assert kind == "empty" or "kbfind command" in error["message"]


def test_the_size_limit_holds_for_what_an_archive_unpacks_to(worker):
    assert worker.reply(File(gzip.compress(b"\n" * 100_000_001, 1)))["error"]["kind"] == "too-big"


def test_an_archive_that_is_cut_short_gives_what_it_holds_and_a_note(worker):
    packed = gzip.compress(CAUSE + steps(range(50), 8).encode())
    report = worker.reply(File(packed[: len(packed) // 2]))["report"]
    assert report["findings"][0]["id"] == "cuda/out-of-memory"
    assert "cut short" in report["read"]["notes"][0]


def test_every_word_of_the_cases_has_the_same_stem(worker, knowledge):
    words = sorted({word for case in knowledge.cases.values() for word in re.findall("[a-z]+", repr(case).lower())})
    words += [word + ending for word in words[::20] for ending in ("ed", "ing", "ies", "ational", "ly", "ion", "e")]
    stems = worker.call("fulltext/stemmer.js", "m.stem", [[word] for word in words])
    assert [word for word, own in zip(words, stems, strict=True) if own != stem(word)] == []


def test_a_version_range_rules_out_the_same_versions(worker):
    ranges = (
        "<2.10 <=2.10 >2.10 >=2.10.0 ==2.10 !=2.10 ==2.10.* >=2.9,!=2.10.* ~=2.10.1 ~=2.9 >2.10rc1 <2.10.post1".split()
    )
    pairs = [({"nccl": text}, {"nccl": one}) for text in ranges for one in "2.9 2.10 2.10.0 2.10.3 2.11.4 3.0".split()]
    function = "(ranges, known) => m.ruledOut(ranges, new Map(Object.entries(known)))"
    own = worker.call("cases/versions.js", function, [[comparisons(ranges), known] for ranges, known in pairs])
    assert own == [ruled_out(*pair) for pair in pairs]


def test_a_translated_expression_finds_the_same_text(worker):
    sources = [r"\b\w+\b", r"\S+\s", r"a.b$", r"(?i:e[a-r]+)or", r"[^\W_]{,3}\-\ \"]", r"[]{]\}"]
    patterns = [*map(re.compile, sources), re.compile(r"(?-i:ERROR) [a-z]", re.IGNORECASE)]
    texts = ["caf\u00e9_1 x", "a\ufeffb\x1c", "a\rb\n", "ERRor", "ERROR On", "error on", '_\u00e9a- "]', "{}"]
    pairs = [(pattern, text) for pattern in patterns for text in texts]
    function = "(regex, text) => new m.Regex(...regex).search(text)?.[0] ?? null"
    own = worker.call("regex.js", function, [[for_javascript(pattern), text] for pattern, text in pairs])
    assert own == [(found := pattern.search(text)) and found[0] for pattern, text in pairs]


@pytest.mark.parametrize("source", [r"(a)\1", r"a\Z", r"(?m)^a", r"(?#remark)a", r"[\W]"])
def test_an_expression_with_no_translation_stops_the_build(source):
    with pytest.raises(ValueError, match="no translation"):
        for_javascript(re.compile(source))
