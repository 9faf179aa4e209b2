"""Folders, archives and floods: an answer from what could be read, and a note of what could not."""

import io
import os
import random

import pytest
from helpers.archives import COMPRESSORS, zstd
from helpers.big_job import out_of_memory, steps
from hypothesis import given
from hypothesis import strategies as st

from kbfind import diagnose
from kbfind.inputs import blocks, compression
from kbfind.inputs.decoding import as_utf8, peek
from kbfind.inputs.sources import Source, from_path
from kbfind.inputs.unreadable import CutShort
from kbfind.scanning import pipeline, throttle

PACKERS = st.sampled_from(COMPRESSORS)
LINES = st.lists(st.text(st.characters(exclude_categories=["C"]), max_size=30), min_size=2, max_size=30)


def cause(report):
    evidence = report.findings[0].evidence[0]
    return report.status, report.findings[0].id, evidence.rank, evidence.line


def in_chunks(data, size):
    return (data[at : at + size] for at in range(0, len(data), size))


@given(st.lists(st.binary(max_size=200), min_size=1, max_size=3), PACKERS)
def test_archives_in_a_row_unpack_to_their_bytes(parts, pack):
    assert b"".join(compression.unpacked(io.BytesIO(b"".join(map(pack, parts))))) == b"".join(parts)


@pytest.mark.parametrize("pack", COMPRESSORS)
def test_an_archive_of_many_chunks_unpacks_whole(pack, monkeypatch):
    monkeypatch.setattr(compression, "CHUNK_BYTES", 1001)
    content = random.Random(0).randbytes(300_000)
    assert b"".join(compression.unpacked(io.BytesIO(pack(content)))) == content


@pytest.mark.parametrize("pack", COMPRESSORS)
@pytest.mark.parametrize("after", [bytes(512), b"step 1 of a later run\n"], ids=["zeros", "text"])
def test_what_follows_an_archive_does_not_cost_its_answer_and_text_there_is_noted(answer, pack, after):
    report = answer(pack(out_of_memory(1).encode()) + after)
    assert report["findings"][0]["id"] == "cuda/out-of-memory"
    assert report["read"]["notes"] or not after.strip(b"\0")


def test_text_with_a_byte_order_mark_needs_no_spaces():
    text = "\u8bad\u7ec3\u5931\u8d25\n"
    assert b"".join(as_utf8(*peek(iter([text.encode("utf-16")])))) == text.encode()


@pytest.mark.parametrize("first", [b"\x50", b"\x5f"])
def test_a_zstd_file_may_open_with_a_skippable_frame(first):
    packed = first + b"*M\x18\x04\0\0\0size" + zstd.compress(b"text")
    assert b"".join(compression.unpacked(io.BytesIO(packed))) == b"text"


@given(st.binary(min_size=1, max_size=300), PACKERS, st.data())
def test_an_archive_cut_anywhere_gives_its_start_and_says_so(content, pack, data):
    packed, read = pack(content), []
    with pytest.raises(CutShort):
        read.extend(compression.unpacked(io.BytesIO(packed[: data.draw(st.integers(6, len(packed) - 1))])))
    assert content.startswith(b"".join(read))


@given(LINES, st.integers(1, 300), st.integers(200, 400))
def test_blocks_are_whole_lines_and_lose_nothing(lines, chunk_size, block_size):
    log = "".join(f"x{line}\n" for line in lines).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(blocks, "BLOCK_BYTES", block_size)
        cut = list(blocks.blocks(in_chunks(log, chunk_size)))
    assert b"".join(cut) == log
    assert all(block.endswith(b"\n") for block in filter(None, cut))


@given(LINES, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]), st.integers(1, 50))
def test_every_encoding_gives_the_same_text_in_chunks_of_any_size(lines, encoding, chunk_size):
    text = "start " * 1400 + "\n".join(lines)
    assert b"".join(as_utf8(*peek(in_chunks(text.encode(encoding), chunk_size)))) == text.encode()


@given(st.integers(300, 20_000), st.integers(40, 60))
def test_the_answer_does_not_depend_on_where_blocks_end(knowledge, block_size, count):
    before = steps(range(count), 8)
    log = (before + out_of_memory(5)).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(blocks, "BLOCK_BYTES", block_size)
        patch.setattr(pipeline, "as_paste", lambda block: None)  # a real first block is too long to be a paste
        report = diagnose([Source("job.log", lambda: in_chunks(log, 257))], knowledge=knowledge)
    assert cause(report) == ("diagnosed", "cuda/out-of-memory", 5, before.count("\n") + 3)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_log_of_many_blocks_keeps_its_line_numbers(knowledge, tmp_path, monkeypatch, threads):
    monkeypatch.setattr(pipeline, "_threads", lambda: threads)
    before = steps(range(150), 128)
    (tmp_path / "job.log").write_text(before + out_of_memory(77))
    assert cause(diagnose(tmp_path, knowledge=knowledge))[1:] == ("cuda/out-of-memory", 77, before.count("\n") + 3)


def test_binary_files_are_counted_and_links_do_not_loop(knowledge, tmp_path):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "job").write_bytes(zstd.compress(out_of_memory(1).encode()))
    (tmp_path / "model.pt").write_bytes(b"PK\x03\x04" + bytes(100))
    (tmp_path / "weights.bin").write_bytes(random.Random(0).randbytes(5000))
    (tmp_path / "logs" / "up").symlink_to(tmp_path)
    (tmp_path / "latest").symlink_to("logs")
    os.mkfifo(tmp_path / "pipe")
    report = diagnose(tmp_path, knowledge=knowledge)
    assert (report.read.files, report.skipped_files) == ((str(tmp_path / "logs" / "job"),), 2)
    assert report.findings[0].evidence[0].count == 1


def test_a_file_that_vanishes_gets_a_note(knowledge, tmp_path):
    for name in ("a.log", "b.log"):
        (tmp_path / name).write_text(out_of_memory(1))
    sources = from_path(tmp_path)
    (tmp_path / "a.log").unlink()
    report = diagnose(sources, knowledge=knowledge)
    assert report.status == "diagnosed"
    assert report.read.notes == (f"skipped {tmp_path / 'a.log'}: No such file or directory",)


@pytest.mark.parametrize("separator", ["\n", "\r"])
def test_a_cause_in_a_flood_of_different_errors_is_found(answer, monkeypatch, separator):
    monkeypatch.setattr(throttle, "MOST_READ_OF_A_KIND", 100)
    words = ["".join(random.Random(number).choices("ghijklmnop", k=9)) for number in range(30_000)]
    lines = [f"ERROR {word}" for word in words]
    lines.insert(15_000, out_of_memory(3).splitlines()[-1])
    report = answer("start\n" + separator.join(lines) + "\n")
    assert (report["findings"][0]["id"], report["findings"][0]["ranks"]) == ("cuda/out-of-memory", [3])
    assert report["findings"][0]["evidence"][0]["line"] == (15_002 if separator == "\n" else 2)
    assert "left out" in report["read"]["notes"][0]


def test_copies_of_one_error_are_all_counted(answer):
    assert [one["count"] for one in answer("ERROR the disk is sad\n" * 120_000)["unexplained"]] == [120_000]
