"""The two files that the page needs from registries. Each is pinned by its hash, and cached."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Callable
from html import unescape
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin
from urllib.request import urlopen

from kbfind import cache
from kbfind.errors import InputError

BROUGHT = "KBFIND_DOWNLOADS"
_TIMEOUT_SECONDS = 30


class Download(NamedTuple):
    project: str
    file: str
    sha256: str
    address: Callable[[Download], str]
    command: str  # that saves the file on a machine with a network


def _at_npm(download: Download) -> str:
    registry = os.environ.get("NPM_CONFIG_REGISTRY") or "https://registry.npmjs.org"
    return f"{registry.rstrip('/')}/{download.project}/-/{download.file}"


def _at_pypi(download: Download) -> str:
    index = os.environ.get("PIP_INDEX_URL") or "https://pypi.org/simple"
    page = f"{index.rstrip('/')}/{download.project}/"
    link = re.search(rf'href="([^"#]*{re.escape(download.file)})[#"]', _get(page).decode(errors="replace"))
    if link is None:
        raise OSError("the package index does not list it")
    return urljoin(page, unescape(link[1]))


# These change together: a wheel's name gives the Python and the ABI of the Pyodide that it is for.
PYODIDE = Download(
    "pyodide",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    _at_npm,
    "npm pack pyodide@314.0.8",
)
MSGSPEC = Download(
    "msgspec",
    "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    _at_pypi,
    "pip download msgspec==0.23.0 --no-deps --python-version 3.14 --platform pyemscripten_2026_0_wasm32",
)


def content_of(download: Download) -> bytes:
    return cache.cached(f"download-{download.sha256}", lambda: _checked(download))


def _checked(download: Download) -> bytes:
    folder = os.environ.get(BROUGHT)
    try:
        content = Path(folder, download.file).read_bytes() if folder else _get(download.address(download))
    except (OSError, HTTPException, ValueError) as error:
        commands = "".join(f"\n  {one.command}" for one in (PYODIDE, MSGSPEC))
        raise InputError(
            f"the paste box needs {download.file}, which could not be {'read' if folder else 'downloaded'} ({error}).\n"
            f"On a machine with a network, run these in an empty folder:{commands}\n"
            f"Bring the folder here, and build with {BROUGHT}=FOLDER."
        ) from None
    if (digest := hashlib.sha256(content).hexdigest()) != download.sha256:
        raise InputError(f"{download.file} is not the pinned file: its SHA-256 is {digest}, not {download.sha256}")
    return content


def _get(address: str) -> bytes:
    with urlopen(address, timeout=_TIMEOUT_SECONDS) as response:
        return bytes(response.read())
