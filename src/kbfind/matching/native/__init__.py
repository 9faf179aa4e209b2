"""All that the engine needs native code for: finding many fixed texts in one pass, and counting lines.

The command has Hyperscan and StringZilla for it. The page has site/assets/paste/literals.js.
"""

import sys

from kbfind.matching.native.literal import ID_BITS, ID_MASK, Literal, packed

if sys.platform == "emscripten":
    from kbfind.matching.native.in_browser import Finder, count_line_ends, usable_cores
else:
    from kbfind.matching.native.with_hyperscan import Finder, count_line_ends, usable_cores

__all__ = ["ID_BITS", "ID_MASK", "Finder", "Literal", "count_line_ends", "packed", "usable_cores"]
