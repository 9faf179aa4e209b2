"""For a failure that no case covers, the first unexplained line is the one worth reading."""

import json

import pytest
from helpers.big_job import out_of_memory, steps

NOISE = "".join(f"[rank{rank}]: ERROR telemetry upload {rank * 7} refused\n" for rank in range(16))
RARE = "[rank9]: ERROR shard 0x7f3a is torn\n"


def texts(report):
    return [one["text"] + "\n" for one in report["unexplained"]]


def test_lines_that_differ_only_in_numbers_are_one(answer):
    (one,) = answer(NOISE)["unexplained"]
    assert (one["count"], one["ranks"]) == (16, 16)


def test_a_line_on_few_ranks_comes_before_one_on_all(answer):
    assert texts(answer(NOISE + RARE + NOISE))[0] == RARE


def test_a_late_line_comes_before_an_early_one(answer):
    early = "[rank1]: ERROR no icon cache\n"
    assert texts(answer(early + "loading\n" * 2000 + RARE)) == [RARE, early]


def test_a_rare_line_comes_before_a_common_one(answer):
    assert texts(answer("[rank9]: ERROR no icon cache\n" * 50 + RARE))[0] == RARE


def test_a_baseline_drops_what_a_healthy_run_printed_too(kbfind, tmp_path):
    (tmp_path / "good.log").write_text(steps(range(3), 4) + "[rank40]: ERROR telemetry upload 1234 refused\n")
    (tmp_path / "bad.log").write_text(steps(range(3), 4) + NOISE + RARE)
    for target in (tmp_path / "bad.log", tmp_path):
        report = json.loads(kbfind("--json", "--baseline", tmp_path / "good.log", target).stdout)
        assert texts(report) == [RARE]
        assert "baseline" in report["read"]["notes"][0]


def test_a_baseline_that_caught_an_error_does_not_hide_a_death_by_it(kbfind, tmp_path):
    (tmp_path / "good.log").write_text(out_of_memory(1).splitlines(keepends=True)[-1] + steps(range(30), 2))
    done = kbfind("--json", f"--baseline={tmp_path / 'good.log'}", stdin=out_of_memory(1))
    assert json.loads(done.stdout)["status"] == "diagnosed"


def test_a_missing_baseline_is_an_error(kbfind):
    done = kbfind("--baseline", "nowhere.log", stdin=RARE)
    assert (done.returncode, done.stderr) == (2, "kbfind: --baseline nowhere.log: No such file or directory\n")


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("10:00:00 training failed on rank 0", "inconclusive"),
        ("10:00:00 ERROR loading shard 0", "inconclusive"),
        ("10:00:00 Failed requests: 0", "clean"),
        ("10:00:00 worker exited with code 0", "clean"),
    ],
)
def test_a_zero_clears_a_line_only_if_it_counts_the_errors(answer, line, status):
    assert answer(line)["status"] == status
