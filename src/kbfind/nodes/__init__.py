"""Many nodes' reports from kbfind doctor, read and compared."""
