"""What doctor adds to its line, so that compare can find it among those of other nodes."""

from __future__ import annotations

import json
from collections.abc import Mapping

from kbfind.nodes.pieces import with_checksums


def for_compare(line: str, environment: Mapping[str, str]) -> str:
    """The node's names come first, where a line that is cut off still has them."""
    fields = json.loads(line)
    names = {"slurm_node": environment.get("SLURMD_NODENAME") or None, "host": fields["host"]}
    return with_checksums(json.dumps(names | fields, separators=(",", ":")))
