"""kbfind compare: the odd nodes among many of doctor's reports."""
