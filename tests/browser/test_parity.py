"""The page's worker gives the very report that the command gives, and refuses what it cannot read."""

import bz2
import gzip
import lzma
import random
from pathlib import Path

import pytest
from big_job import out_of_memory, steps
from parity_inputs import FAMILIES
from two_engines import File, Worker, differences

from kbfind.diagnosis.knowledge import KnowledgeBase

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
