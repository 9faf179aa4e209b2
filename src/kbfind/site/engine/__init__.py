"""The paste box's engine: kbfind's own Python, packed to run in Pyodide."""
