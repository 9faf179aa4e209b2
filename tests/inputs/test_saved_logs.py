"""A log as people really save it gives the same answer as a clean one."""

import bz2
import gzip
import json
import lzma
import random
import re
import textwrap

import pytest
from helpers import big_job
from hypothesis import given
from hypothesis import strategies as st

from kbfind.errors import InputError
from kbfind.inputs import compression

OOM = "[rank7]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.96 GiB.\n"
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16, big-endian": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.replace("'", "\u2019").encode("cp1252", "replace"),
    "curly quotes": lambda text: re.sub(r'"(.*?)"', "\u201c\\1\u201d", text).encode(),
    "colour": lambda text: re.sub(r"(\w+)", "\x1b[1;31m\\1\x1b[0m", text).encode(),
    "progress bars": lambda text: text.replace("\n", "\n 10%|#  |\r 20%|## |\r").encode(),
    "markdown": lambda text: re.sub(r"(?m)^", "> ", text).encode(),
    "indented": lambda text: re.sub(r"(?m)^", "    ", text).encode(),
    "hole": lambda text: bytes(20_000) + text.encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode("utf-16")),
}


def gist(report):
    places = [(one["id"], one["evidence"][0]["line"], one["evidence"][0]["rank"]) for one in report["findings"]]
    return report["status"], places, len(report["unexplained"])


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ["exception-on-rank-1.log", "rank-killed.log", "healthy.log"])
def test_the_form_does_not_change_the_answer(answer, logs, name, form):
    text = (logs / name).read_text("utf-8")
    assert gist(answer(FORMS[form](text))) == gist(answer(text))


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


TIME = "2026-03-01T10:00:00.123456789Z"
# These move the lines, or add to them.
COLLECTED = {
    "docker": each_line(lambda line: json.dumps({"log": line + "\n", "stream": "stderr", "time": TIME})),
    "fluentd": each_line(lambda line: json.dumps({"kubernetes": {"pod_name": "train-0"}, "log": line})),
    "containerd": each_line(lambda line: f"{TIME} stderr F {line}"),
    "kubectl": each_line(lambda line: f"[pod/train-0/main] {line}"),
    "escapes": lambda text: text.replace("\n", "\\n"),
    "a JSON string": json.dumps,
    "folded": each_line(lambda line: "\n".join(line[at : at + 80] for at in range(0, len(line), 80))),
    "word-wrapped": each_line(lambda line: textwrap.fill(line, 80, break_on_hyphens=False)),
    "two writers": lambda text: re.sub(r"(?m)^(?=\[rank\d+\]: \w+Error)", "[rank2]: step 3 loss 0.5", text),
    "spelt colours": lambda text: re.sub(r"(Error|exitcode)", r"#033[31m\1#033[0m", text),
}


@pytest.mark.parametrize("form", COLLECTED)
@pytest.mark.parametrize("name", ["exception-on-rank-1.log", "rank-killed.log", "numeric-hostname.log"])
@pytest.mark.parametrize("steps", [0, 100], ids=["pasted", "in a long log"])
def test_a_collector_or_a_terminal_does_not_change_the_cause(answer, logs, name, form, steps):
    def cause(report):
        return report["status"], report["findings"][0]["id"], report["findings"][0]["evidence"][0]["rank"]

    text = big_job.steps(range(steps), 3) + (logs / name).read_text("utf-8")
    assert cause(answer(COLLECTED[form](text))) == cause(answer(text))


def test_one_line_wrapped_at_its_words_is_joined(answer):
    line = "cma_ep.c:81 process_vm_readv(pid=650 {0x7f00,16569}-->{0x7fe1,16569}) returned -1: Operation not permitted"
    assert answer(textwrap.fill(line, 80))["findings"][0]["id"] == answer(line)["findings"][0]["id"]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "empty"),
        (b" \n\n", "empty"),
        (random.Random(0).randbytes(5000), "binary"),
        (b"a\0" + random.Random(0).randbytes(5000), "binary"),
        (b"a\0\0\0" + random.Random(0).randbytes(5000), "binary"),
        (b"PK\x03\x04 a checkpoint", "zip"),
        (b"\x28\xb5\x2f\xfd", "cut short"),
        (b"\x1f\x8b not really gzip", "damaged"),
    ],
    ids=range(8),
)
def test_what_is_no_log_is_refused(answer, content, says):
    with pytest.raises(InputError, match=says):
        answer(content)


def test_an_archive_that_is_cut_short_gives_what_it_holds_and_a_note(answer):
    packed = gzip.compress((OOM + "".join(f"step {n}\n" for n in range(5000))).encode())
    report = answer(packed[: len(packed) // 2])
    assert report["findings"][0]["id"] == "cuda/out-of-memory"
    assert "cut short" in report["read"]["notes"][0]


def test_an_archive_that_expands_without_end_is_stopped(answer, monkeypatch):
    monkeypatch.setattr(compression, "_EXPANSION_FREE_BYTES", 1 << 20)
    report = answer(bz2.compress(OOM.encode() + b"\n" * (8 << 20)))
    assert report["status"] == "diagnosed"
    assert "expands more than" in report["read"]["notes"][0]


@pytest.mark.parametrize("padding", [7990, (1 << 20) - 40, 3 << 20])
def test_a_message_inside_a_huge_line_is_found(answer, padding):
    (evidence,) = answer("x" * padding + OOM.strip() + "y" * 9000)["findings"][0]["evidence"]
    assert evidence["line"] == 1
    assert len(evidence["text"]) <= 8000


def test_too_many_different_errors_keep_the_first_and_the_last(answer):
    words = ("".join(chr(97 + int(digit)) for digit in str(number)) for number in range(1000, 2000))
    report = answer("".join(f"ERROR {word}\n" for word in words))
    assert {1, 1000} <= {one["line"] for one in report["unexplained"]}
    assert "500 from the middle" in report["read"]["notes"][0]


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\r"), max_size=200))
def test_no_text_before_a_cause_hides_it(answer, noise):
    report = answer("step 1\n" * 2000 + f"{noise}\n{OOM}")
    first = report["findings"][0]
    assert (first["id"], first["evidence"][0]["line"]) == ("cuda/out-of-memory", 2002 + noise.count("\n"))


@given(st.binary(max_size=300))
def test_any_bytes_get_an_answer_or_a_plain_refusal(answer, content):
    try:
        assert answer(content)["status"] != "diagnosed"
    except InputError as error:
        assert "\n" not in str(error)
