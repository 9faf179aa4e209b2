"""Run a job as if kbfind were not there, and explain it if it fails."""
