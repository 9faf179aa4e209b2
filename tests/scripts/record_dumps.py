"""Record the flight-recorder dumps in this folder from real Gloo jobs on loopback. Needs PyTorch 2.13.

    python tests/scripts/record_dumps.py [JOB...]

Each job gets a folder, with a pickle and a JSON dump for each rank. Only the folders in the stack frames are changed.
"""

import contextlib
import importlib
import multiprocessing
import os
import re
import shutil
import struct
import sys
import tempfile
import threading
import time
from datetime import timedelta
from pathlib import Path

import torch
import torch.distributed as dist

HERE = Path(__file__).resolve().parent
DUMPS = HERE.parent / "data" / "dumps"
FOLDERS = {
    Path(torch.__file__).parents[1]: "/venv/site-packages",
    Path(os.__file__).parent: "/usr/lib/python3.11",
    HERE: "/app",
}
DUMP_AFTER = 1.5
JOBS = {}


def job(ranks=3, buffer=2000, timeout=60.0, silent=()):
    """`silent` ranks write no dump."""

    def register(function):
        JOBS[function.__name__.replace("_", "-")] = (function, ranks, buffer, timeout, silent)
        return function

    return register


def reduce(size=4, dtype=torch.float32, **options):
    return dist.all_reduce(torch.ones(size, dtype=dtype), **options)


def stall():
    time.sleep(60)


@job()
def healthy(rank):
    pair = dist.new_group([0, 2])
    reduce()
    dist.broadcast(torch.ones(2), 1)
    dist.gather(torch.ones(2), [torch.ones(2) for _ in range(3)] if rank == 0 else None, 0)
    dist.scatter(torch.ones(2), [torch.ones(2) for _ in range(3)] if rank == 2 else None, 2)
    dist.all_to_all_single(torch.ones(6), torch.ones(3 * (rank + 1)), [1, 2, 3], [rank + 1] * 3)
    if rank != 1:
        reduce(group=pair)
        (dist.recv if rank else dist.send)(torch.ones(2), 2 - rank)
    dist.all_reduce(torch.eye(3)[: rank + 1].sum(0).to_sparse())
    dist.all_reduce(torch.ones(2, 2) if rank else torch.ones(4))
    dist.all_gather_object([None] * 3, "x" * rank)
    dist.reduce_scatter_single(torch.ones(2), torch.ones(6))
    dist.barrier()


@job(buffer=4)
def healthy_running(rank):
    while True:
        reduce()
        time.sleep(0.02 * rank)


@job()
def never_entered(rank):
    reduce()
    if rank == 1:
        stall()
    reduce()


@job(timeout=0.7)
def timed_out(rank):
    reduce()
    if rank == 1:
        stall()
    reduce()


@job(buffer=4)
def wrapped(rank):
    pair = dist.new_group([0, 1])
    reduce()
    if rank < 2:
        for _ in range(9):
            reduce(group=pair)
    if rank == 1:
        stall()
    reduce()


@job()
def first_collective(rank):
    if rank == 1:
        stall()
    dist.barrier()


@job()
def other_collective(rank):
    reduce()
    if rank == 1:
        dist.broadcast(torch.ones(4), 0)
    reduce()


@job()
def other_size(rank):
    reduce()
    reduce(8 if rank == 1 else 4)


@job()
def other_dtype(rank):
    reduce()
    reduce(dtype=torch.float64 if rank == 1 else torch.float32)


@job(silent=[1])
def no_dump(rank):
    reduce()
    if rank == 1:
        stall()
    reduce()


@job()
def all_entered(rank):
    reduce()
    dist.broadcast(torch.ones(4), (rank + 1) % 3)


@job(ranks=4)
def two_groups(rank):
    pairs = [dist.new_group([0, 1]), dist.new_group([2, 3])]
    reduce(group=pairs[rank // 2])
    reduce()
    if rank == 3:
        stall()
    reduce(group=pairs[rank // 2])
    reduce()


@job(ranks=2)
def crossed_groups(rank):
    groups = [dist.new_group([0, 1]), dist.new_group([0, 1])]
    for group in groups:
        reduce(group=group)
    reduce(group=groups[rank])
    reduce(group=groups[1 - rank])


@job()
def unknown_members(rank):
    pair = dist.new_group([0, 1])
    reduce()
    if rank == 0:
        reduce(group=pair)


@job(ranks=2)
def uneven_batches(rank):
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(2, 2))
    for _ in range(4 - rank):
        model(torch.ones(2)).sum().backward()


@job()
def send_recv(rank):
    reduce()
    if rank < 2:
        (dist.recv if rank else dist.send)(torch.ones(2), 1 - rank)
    reduce()
    if rank == 2:
        stall()
    if rank == 1:
        dist.recv(torch.ones(2), 2)
    reduce()


@job(ranks=2, buffer=0)
def switched_off(rank):
    reduce()


def without_folders(dump):
    """Rewrites the strings of a pickle in place, so that the rest stays as PyTorch wrote it."""
    for folder, neutral in FOLDERS.items():
        for found in reversed(list(re.finditer(b"X(....)" + re.escape(bytes(folder)), dump, re.DOTALL))):
            length = struct.unpack("<I", found[1])[0] - len(bytes(folder)) + len(neutral)
            dump = dump[: found.start()] + b"X" + struct.pack("<I", length) + neutral.encode() + dump[found.end() :]
    return dump


def work(function, rank):
    with contextlib.suppress(RuntimeError):
        function(rank)


def run(name, rank, store, dumped):
    function, ranks, buffer, timeout, silent = JOBS[name]
    os.environ.update(GLOO_SOCKET_IFNAME="lo", TORCH_FR_BUFFER_SIZE=str(buffer))
    dist.init_process_group("gloo", f"file://{store}", timedelta(seconds=30), ranks, rank)
    dist.distributed_c10d._set_pg_timeout(timedelta(seconds=timeout))
    threading.Thread(target=work, args=(function, rank), daemon=True).start()
    time.sleep(DUMP_AFTER + 0.15 * rank)
    if rank not in silent:
        c10d = torch._C._distributed_c10d
        (DUMPS / name / f"trace_{rank}.json").write_bytes(c10d._dump_fr_trace_json())
        (DUMPS / name / f"trace_{rank}").write_bytes(without_folders(c10d._dump_fr_trace()))
    # A rank that left early would end the collectives that the others wait in.
    with contextlib.suppress(threading.BrokenBarrierError):
        dumped.wait(5)
    os._exit(0)


def main(names):
    # The first dump and DDP would each load this in every rank, which takes seconds.
    importlib.import_module("torch._inductor.codecache")
    for name in names or JOBS:
        shutil.rmtree(DUMPS / name, ignore_errors=True)
        (DUMPS / name).mkdir()
        with tempfile.TemporaryDirectory() as folder:
            fork, count = multiprocessing.get_context("fork"), JOBS[name][1]
            shared = f"{folder}/store", fork.Barrier(count)
            ranks = [fork.Process(target=run, args=(name, rank, *shared)) for rank in range(count)]
            for rank in ranks:
                rank.start()
            for rank in ranks:
                rank.join()


if __name__ == "__main__":
    main(sys.argv[1:])
