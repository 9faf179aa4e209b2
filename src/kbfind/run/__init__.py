"""kbfind run: runs a job as if kbfind were not there, and explains it if it fails."""
