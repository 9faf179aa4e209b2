"""Damaged messages are still found; different messages are not mistaken for them."""

import textwrap

import pytest

MESSAGE = "Call to ibv_create_qp failed on port {port:number} because the adapter is supported only in reduced mode"
LINE = "ERROR " + MESSAGE.replace("{port:number}", "2")


@pytest.fixture
def find(write_case, own_answer):
    write_case("flux", MESSAGE, root_cause="Port {port}.")
    write_case("other", "the adaptor has gone away with code -9")
    return own_answer


@pytest.mark.parametrize(
    "line",
    [
        LINE.replace("because", "becuase"),
        LINE.replace("failed", "fai1ed").replace("mode", "rnode"),
        LINE.replace("create_qp", "create _qp").replace("supported", "suppor ted"),
        LINE.replace("only in", "on1yin"),
        LINE.replace("the adapter", "adapter"),
        LINE.replace("in reduced", "in the reduced"),
        LINE[:-9],
        textwrap.fill(LINE, 45),
        f"{LINE[:41]}\n{LINE[41:82]}\n{LINE[82:]}",
    ],
)
def test_a_damaged_message_is_a_fuzzy_match_with_its_fields(find, line):
    report = find(line)
    assert [(one["id"], one["confidence"], one["root_cause"]) for one in report["findings"]] == [
        ("flux", "fuzzy", "Port 2.")
    ]
    assert report["unexplained"] == []


@pytest.mark.parametrize(
    "line",
    [
        LINE.replace("create_qp", "create_cq"),
        LINE.replace("create_qp", "crate_qp"),
        LINE.replace("supported", "unsupported"),
        LINE.replace("is supported", "is not supported"),
        LINE.replace("reduced", "legacy"),
        LINE.replace("adapter", "adaptor"),  # a real word of another message
        LINE.replace("port 2", "port two"),
        LINE[:40],
        "ERROR the adaptor has gone away with code 9",
        "ERROR the adaptor has gone away with code -6",
    ],
)
def test_another_message_is_not_damage(find, line):
    report = find(line)
    assert (report["status"], report["findings"]) == ("inconclusive", [])


def test_a_cut_that_two_cases_share_diagnoses_neither(write_case, own_answer):
    write_case("hot", "the flux capacitor could not be charged: too hot")
    assert own_answer("ERROR the flux capacitor could not be charged")["status"] == "diagnosed"
    write_case("cold", "the flux capacitor could not be charged: too cold")
    assert own_answer("ERROR the flux capacitor could not be charged")["status"] == "inconclusive"


def test_a_damaged_cause_is_found_in_a_long_log(answer):
    line = "node1:7:71 2 [0] bootstrap.cc:37 NCCL WARN Bootstrap ; no socket lnterface f0und\n"
    first = answer("step 1\n" * 500 + line)["findings"][0]
    assert (first["id"], first["evidence"][0]["line"]) == ("nccl/no-socket-interface", 501)


@pytest.mark.parametrize(
    "line",
    [
        "RuntimeError: CUDA error: invalid device function",
        "redis.exceptions.ConnectionError: Connection closed by peer",
        "E cuda_driver.cc:924] failed to allocate 10.09G (10830902272 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory",
    ],
)
def test_a_close_match_does_not_get_round_a_messages_conditions(answer, line):
    assert [one["id"] for one in answer(line)["findings"] if one["confidence"] == "fuzzy"] == []
