"""Lines that show a job at work, and how far it had come."""

from __future__ import annotations

import re
from typing import NamedTuple

from kbfind.logs.clock import Stamp, stamp_in
from kbfind.logs.severity import Severity, severity

SIGNS = ("step", "iter", "epoch", "batch", "loss", "it/s", "s/it", "tokens/s")  # in any case
_NUMBER = r"""['"]?[ :=#\[(]{1,16}(\d{1,12}(?:\.\d{1,9})?)"""
_EPOCH = re.compile(rf"(?<![a-z])epoch{_NUMBER}")
_STEP = re.compile(rf"(?<![a-z])(?<!job )(?:step|iteration|iter|batch){_NUMBER}(?![.\d]*(?: ?m?s\b|\.\d))")
_BAR = re.compile(r"(\d{1,12})/\d+ \[")  # tqdm
_METRIC = re.compile(r"""loss['"]?[ :=]+-?\d|\d tokens/s""")


class Step(NamedTuple):
    position: tuple[float, float] | None  # epoch and step; None where the line only gives a metric
    stamp: Stamp | None


def step_in(text: str) -> Step | None:
    lower = text.lower()
    epoch, step = _EPOCH.search(lower), _STEP.search(lower)
    if step and "." in step[1]:  # a duration, or one of Slurm's job steps
        step = None
    if not step and (epoch or "loss" in lower or "train" in lower or text.lstrip()[:3].rstrip("%|").isdigit()):
        step = _BAR.search(lower)  # a bar with a title of its own may be loading or downloading
    if not (epoch or step or _METRIC.search(lower)) or severity(text, text) > Severity.NONE:
        return None
    position = (float(epoch[1]) if epoch else 0, float(step[1]) if step else 0)
    return Step(position if epoch or step else None, stamp_in(text))
