"""Put off imports that Whoosh makes for features that kbfind does not use. They are an eighth of a question's time.

This changes `sys.modules`, so only the command does it, and never a library function.
"""

from __future__ import annotations

import functools
import importlib
import sys
from types import ModuleType
from typing import Any


class _Deferred(ModuleType):
    """Stands for a module until a name is asked for that it was not given."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.real(), name)

    def real(self) -> ModuleType:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return importlib.import_module(self.__name__)


def defer_unused_imports() -> None:
    _defer_function("urllib.request", "urlretrieve")
    _defer_function("whoosh.lang.morph_en", "variations")
    stand_in = _Deferred("cached_property")  # this package imports asyncio
    vars(stand_in)["cached_property"] = functools.cached_property
    sys.modules.setdefault(stand_in.__name__, stand_in)


def _defer_function(module: str, function: str) -> None:
    stand_in = _Deferred(module)
    vars(stand_in)[function] = lambda *values, **named: getattr(stand_in.real(), function)(*values, **named)
    sys.modules.setdefault(module, stand_in)
