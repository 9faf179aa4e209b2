"""RDMA adapters, from /sys/class/infiniband."""

from __future__ import annotations

import os
import re

from kbfind.doctor.model import Facts, NotChecked
from kbfind.doctor.system import System

_CLASS = "/sys/class/infiniband"
_RELEASE = re.compile(r"(\d+\.\d+)-\d[\d.]*")
_IN_KERNEL_VERSION = "5.0-0"  # what the kernel's own mlx5_core called itself, while it had a version


def adapters(system: System) -> Facts:
    if not system.listing("/sys/class"):
        yield "rdma", NotChecked("/sys is not mounted")
        return
    devices = system.listing(_CLASS)
    active = 0
    for device in devices:
        if firmware := system.read_if_there(f"{_CLASS}/{device}/fw_ver"):
            yield f"rdma.{device}.firmware", firmware
        for number in filter(str.isdecimal, system.listing(f"{_CLASS}/{device}/ports")):
            port = dict(_port(system, f"{_CLASS}/{device}/ports/{number}"))
            active += port["state"] == "ACTIVE"
            yield from ((f"rdma.{device}.port{number}.{name}", value) for name, value in port.items())
    yield "rdma.devices", devices
    yield "rdma.active_ports", active
    if devices:
        yield "rdma.umad_loaded", system.exists("/sys/class/infiniband_mad/abi_version")
    files = [name for name in system.listing("/dev/infiniband") if name.startswith("uverbs")]
    yield "rdma.device_files", len(files)
    if files:
        yield "rdma.may_open", any(system.may(f"/dev/infiniband/{name}", os.R_OK | os.W_OK) for name in files)


def _port(system: System, folder: str) -> Facts:
    yield "state", system.read(f"{folder}/state").rpartition(": ")[2]  # as in "4: ACTIVE"
    yield "link_layer", system.read(f"{folder}/link_layer")
    for name, file in (("physical_state", "phys_state"), ("rate", "rate")):
        if text := system.read_if_there(f"{folder}/{file}"):
            yield name, text.rpartition(": ")[2]
    gids = []
    for index in sorted(map(int, system.listing(f"{folder}/gids"))):
        gid = system.read_if_there(f"{folder}/gids/{index}")
        if gid.removeprefix("fe80").strip("0:"):  # an unused entry is zeros, with or without the default prefix
            gids.append(f"{index} {gid} {system.read_if_there(f'{folder}/gid_attrs/types/{index}')}".strip())
    yield "gids", gids


def ofed(system: System) -> Facts:
    """A container sees the host's module, and its own ofed_info."""
    kernel = _RELEASE.fullmatch(system.read_if_there("/sys/module/mlx5_core/version"))
    if kernel and kernel[0] == _IN_KERNEL_VERSION:
        kernel = None
    if kernel:
        yield "ofed.kernel", kernel[0]
    answer = system.ask("ofed_info", "-s")
    if user := answer and _RELEASE.search(answer.text):
        yield "ofed.user", user[0]
        if kernel:
            yield "ofed.matches", kernel[1] == user[1]
