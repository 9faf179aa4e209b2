"""Plain words find a case."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbfind.fulltext.analyzer import terms_in


def first_ids(report):
    return [finding["id"] for finding in report["findings"][:3]]


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("set NCCL_SOCKET_IFNAME.", "nccl_socket_ifname"),
        ("ibv_reg_mr()", "ibv_reg_mr"),
        ("is /dev/shm full?", "dev_shm"),
        ("Xid 79", "xid 79"),
        ("xid79", "xid 79"),
    ],
)
def test_technical_names_stay_whole(text, term):
    assert term in terms_in(text)


@pytest.mark.parametrize(
    ("question", "case"),
    [
        ("Unable to find interface", "gloo/no-interface-for-address"),
        ("NCCL_SOCKET_IFNAME", "nccl/no-socket-interface"),
        ("NCCL_SOCKET_IFNAM", "nccl/no-socket-interface"),
        ("ibv_reg_mr", "infiniband/memlock-limit"),
        ("/dev/shm", "nccl/shm-too-small"),
        ("Xid 79", "xid/fell-off-the-bus"),
        ("fabirc manger verison", "driver/fabric-manager-version"),
        ("My job is much slower on two machines than on one.\nWhy?", "guides/slow-across-nodes"),
    ],
)
def test_a_question_is_answered_by_search(answer, question, case):
    report = answer(question)
    assert report["status"] == "suggested"
    assert case in first_ids(report)
    assert report["findings"][0]["confidence"] == "search"


@pytest.mark.parametrize("question", ["how to bake bread", "best pizza in town", "Xid 999", "the", "???"])
def test_a_question_from_elsewhere_gets_no_answer(answer, question):
    report = answer(question)
    assert (report["status"], report["findings"]) == ("inconclusive", [])


def test_query_syntax_is_just_words(answer):
    assert first_ids(answer('NOT fabric AND (manager OR "version*')) == first_ids(answer("fabric manager version"))
    assert first_ids(answer("*")) == []


def test_an_unknown_error_gets_related_cases_but_no_finding(answer):
    report = answer("RuntimeError: an illegal flux access was encountered in memory")
    assert (report["status"], report["findings"]) == ("inconclusive", [])
    assert "cuda/illegal-memory-access" in [case["id"] for case in report["related"]]


@given(st.text() | st.text('nccl AND OR NOT:*?"()[]{}~^\\/_-'))
def test_any_text_can_be_searched(knowledge, text):
    found = knowledge.index.search(text, 5)
    assert len({case.id for case in found}) == len(found) <= 5


def test_a_line_that_opens_with_a_programs_name_is_not_a_question(answer):
    assert answer("flux-daemon: version mismatch, kernel 450 user 451")["status"] == "inconclusive"
