"""Find the line that killed a GPU or multi-node job, and the fix.

Text goes one way, and a package imports only from its left:
cases -> logs, recorder -> matching, search -> diagnosis -> lint, reports -> cli, site
"""

__version__ = "0.1.0"
