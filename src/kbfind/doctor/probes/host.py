"""The host's name and its network interfaces."""

from __future__ import annotations

import re
import socket

from kbfind.doctor.model import Facts, NotChecked
from kbfind.doctor.system import System


def identity(system: System) -> Facts:
    name = system.host_name()
    yield "host.name", name
    yield "host.name_is_number", name.isdecimal()
    yield from zip(("host.system", "host.kernel", "host.architecture"), system.uname(), strict=True)


def resolution(system: System) -> Facts:
    try:
        addresses = system.own_addresses()
    except socket.gaierror as error:
        if error.errno == socket.EAI_AGAIN:  # the name server did not answer, which says nothing of the name
            raise
        addresses = []
    yield "host.addresses", addresses
    yield "host.resolves_to_loopback", any(one.startswith("127.") or one == "::1" for one in addresses[:1])


def interfaces(system: System) -> Facts:
    for name, interface in system.interfaces().items():
        yield f"net.{name}.addresses", interface.addresses
        yield f"net.{name}.running", interface.is_running
        yield f"net.{name}.mtu", interface.mtu


def kernel_settings(system: System) -> Facts:
    yield "net.nonlocal_bind", system.read("/proc/sys/net/ipv4/ip_nonlocal_bind") == "1"
    flags = re.search(r"^flags\s*:(.*)", system.read("/proc/cpuinfo"), re.MULTILINE)
    yield "host.virtual", "hypervisor" in flags[1].split() if flags else NotChecked("only x86 processors say")
