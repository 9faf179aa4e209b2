"""With only timeouts, the answer stays inconclusive but names the rank to look at. Dumps settle it."""

import json

import pytest
from helpers.big_job import out_of_memory, start_up, timeouts
from helpers.paths import DUMPS


def test_the_rank_that_never_reported(answer, kbfind):
    log = start_up(16) + timeouts(rank for rank in range(16) if rank != 11)
    report = answer(log)
    assert report["status"] == "inconclusive"
    assert [report["hang"][key] for key in ("silent", "suspects", "hosts")] == [[11], [11], ["gpu001"]]
    assert "Look first at rank 11 on gpu001." in kbfind(stdin=log).stdout


def test_the_rank_in_another_collective(answer):
    hang = answer(timeouts([0, 1, 3]) + timeouts([2], collective="BROADCAST"))["hang"]
    assert hang["waiting"] == [
        {"collective": "ALLREDUCE", "number": 4100, "ranks": [0, 1, 3]},
        {"collective": "BROADCAST", "number": 4100, "ranks": [2]},
    ]
    assert hang["suspects"] == [2]


@pytest.mark.parametrize(
    "log",
    [start_up(8) + timeouts(range(8)), start_up(64) + timeouts(range(8)), timeouts([0, 1]) + timeouts([2, 3], 9)],
    ids=["all wait", "one node's log", "two groups"],
)
def test_nobody_is_blamed_where_nobody_stands_out(answer, log):
    assert answer(log)["hang"]["suspects"] == []


def test_a_log_with_no_timeout_has_no_hang(answer):
    assert answer(start_up(8) + out_of_memory(1))["hang"] is None


def test_a_real_gloo_hang(answer, logs):
    report = answer((logs / "gloo-hang.log").read_bytes())
    assert (report["status"], report["hang"]["suspects"]) == ("inconclusive", [1])


@pytest.mark.parametrize("pattern", ["trace_?", "*.json"])
def test_dumps_name_the_rank_that_never_entered(kbfind, pattern):
    finding = json.loads(kbfind("--json", *sorted((DUMPS / "never-entered").glob(pattern))).stdout)["findings"][0]
    assert (finding["id"], finding["ranks"]) == ("pytorch/rank-never-entered", [1])
    assert "rank 1 never entered all_reduce 2" in finding["evidence"][0]["text"]


def test_dumps_from_after_a_gloo_timeout_need_the_log(kbfind, logs):
    assert json.loads(kbfind("--json", DUMPS / "timed-out").stdout)["status"] == "inconclusive"
    report = json.loads(kbfind("--json", DUMPS / "timed-out", logs / "gloo-hang.log").stdout)
    assert (report["status"], report["findings"][0]["ranks"]) == ("diagnosed", [1])


def test_dumps_of_a_healthy_job_are_clean(kbfind):
    assert json.loads(kbfind("--json", DUMPS / "healthy").stdout)["status"] == "clean"
