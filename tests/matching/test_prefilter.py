"""Python code runs only for the lines that the prefilter marks."""

from helpers import big_job

from kbfind.matching.ignored_lines import IgnoredLines


def test_ordinary_lines_are_not_marked_and_an_error_among_them_is(knowledge):
    ordinary = (
        "[rank3]: iteration 7 | lm loss: 2.5 | grad norm: 0.3 | error rate: 0.04 | number of nan iterations: 0\n"
        "node1:4003:9003 [3] NCCL INFO AllReduce: opCount 7 sendbuff 0x7f00 count 512 datatype 9 op 0 root 0\n"
    )
    log = (ordinary * 100 + big_job.out_of_memory(3)).encode()
    marks = knowledge.matchers.prefilter.mark(log, IgnoredLines()).marks
    later = [
        log[mark.start : mark.end].decode() for mark in marks if mark.start >= len(ordinary)
    ]  # a condition is reported once
    assert later == big_job.out_of_memory(3).splitlines()
