"""Time kbfind compare beside parsing the same reports with Python's json, and nothing more."""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from random import Random

from benchmark.timing import Command, in_turn
from helpers.node_reports import port_down, report, through_srun

_PARSE = "import json, sys; reports = [json.loads(line) for line in open(sys.argv[1])]"
_ODD = 17


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    if options.nodes < _ODD or options.rounds < 1:
        parser.error(f"give at least {_ODD} nodes and one round")
    # These stand for the libraries, limits and interfaces that the made-up node leaves out.
    settings = {f"env.NCCL_SETTING_{index}": "a value" for index in range(80)}
    lines = [report(n, settings | (port_down("mlx5_2") if n == _ODD else {})) for n in range(1, options.nodes + 1)]
    inputs = {"whole lines": "".join(lines), "all mixed by srun": through_srun(lines, Random(0))}
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder, f"{index}.jsonl") for index, name in enumerate(inputs)}
        commands = {"json.loads alone": Command([sys.executable, "-c", _PARSE, paths["whole lines"]], {})}
        for name, path in paths.items():
            path.write_text(inputs[name])
            commands[name] = Command([sys.executable, "-m", "kbfind", "compare", "--json", path], {})
        results = in_turn(commands, options.rounds)
    for name in inputs:
        answer = json.loads(results[name].output)
        if (len(answer["hosts"]), [odd["nodelist"] for odd in answer["odd"]]) != (options.nodes, [f"node{_ODD}"]):
            sys.exit(f"{name}: the answer is wrong")
    print(f"{options.nodes:,} nodes, {len(inputs['whole lines']) / 1e6:.0f} MB\n")
    print("| input | seconds | times json | memory, MB |\n|---|---|---|---|")
    for name, result in results.items():
        ratio = result.seconds / results["json.loads alone"].seconds
        print(f"| {name} | {result.seconds:.2f} | {ratio:.1f} | {result.megabytes:.0f} |")


if __name__ == "__main__":
    main()
