"""How many nodes the job has, as its launcher says."""

from __future__ import annotations

from kbfind.doctor.model import Facts, NotChecked
from kbfind.doctor.system import System

NODES_VARIABLE = "KBFIND_NODES"
# The innermost launcher first: a job may use one node of a larger allocation.
_NODES = (NODES_VARIABLE, "GROUP_WORLD_SIZE", "PET_NNODES", "SLURM_STEP_NUM_NODES", "SLURM_JOB_NUM_NODES")
_RANKS = (("WORLD_SIZE", "LOCAL_WORLD_SIZE"), ("OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_SIZE"))


def size(system: System) -> Facts:
    def number(name: str) -> int:
        text = system.environment.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 10 else 0

    by_ranks = (-(-number(ranks) // number(here)) for ranks, here in _RANKS if number(here))
    if nodes := next(filter(None, (*map(number, _NODES), *by_ranks)), 0):
        yield "job.nodes", nodes
        yield "job.multi_node", nodes > 1
    else:
        yield "job.multi_node", NotChecked("no launcher says how many nodes the job has; give --nodes")
