"""The machine that kbfind runs on: its facts, and the cases that they point to."""
