"""Compile the page's Python ahead of time, which halves its start.

Bytecode is for one version of Python, so Pyodide itself must compile it, and outside a browser it runs in Node.js.
"""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import msgspec

from kbfind import cache
from kbfind.site.engine.downloads import PYODIDE

_TIMEOUT_SECONDS = 300
_SCRIPT = """
import { loadPyodide } from "./package/pyodide.mjs";
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/code", "code");
pyodide.runPython(`
import compileall, py_compile
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir("/code", ddir="", quiet=1, legacy=True, invalidation_mode=mode)`);
"""


class CannotCompile(Exception):
    """The message says why."""


def compiled(sources: Mapping[str, bytes], pyodide: Mapping[str, bytes]) -> dict[str, bytes]:
    """The bytecode for each source file's name. `pyodide` is its package's files."""
    if (node := shutil.which("node")) is None:
        raise CannotCompile("Node.js is not on the path")
    key = cache.fingerprint([PYODIDE.sha256.encode(), _SCRIPT.encode(), msgspec.msgpack.encode(sources)])
    stored = cache.cached(f"bundle-{key}", lambda: msgspec.msgpack.encode(_in_node(node, sources, pyodide)))
    return msgspec.msgpack.decode(stored, type=dict[str, bytes])


def _in_node(node: str, sources: Mapping[str, bytes], pyodide: Mapping[str, bytes]) -> dict[str, bytes]:
    files = {**pyodide, **{f"code/{name}": code for name, code in sources.items()}, "compile.mjs": _SCRIPT.encode()}
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        try:
            subprocess.run([node, "compile.mjs"], cwd=folder, capture_output=True, timeout=_TIMEOUT_SECONDS, check=True)
        except (OSError, subprocess.SubprocessError) as error:
            raise CannotCompile(f"this Node.js could not run Pyodide: {error}") from None
        return {name: Path(folder, "code", f"{name}c").read_bytes() for name in sources}
