"""kbfind doctor: a machine's facts, and the cases that they point to."""
