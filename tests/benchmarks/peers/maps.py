#!/usr/bin/env python3
"""Time map training beside somoclu and R's kohonen, where they are already installed.

All train a 50x82 toroid for 20 epochs on all cores, from the same file, without scaling it.
"""

import argparse
import csv
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

KOHONEN = """
x <- as.matrix(read.table(commandArgs(TRUE)[1]))
grid <- kohonen::somgrid(82, 50, "rectangular", "gaussian", toroidal = TRUE)
cat(system.time(kohonen::som(x, grid, rlen = 20, radius = c(25, 1), mode = "pbatch",
                             cores = as.integer(commandArgs(TRUE)[2])))[["elapsed"]])
"""


def run(*command: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("playatlas", type=Path)
    parser.add_argument("table", type=Path, help="a CSV file with only columns of numbers")
    parser.add_argument("--somoclu", type=Path, help="its command-line program")
    parser.add_argument("--rscript", type=Path, help="an Rscript that has the kohonen package")
    args = parser.parse_args()
    with args.table.open(newline="") as file:
        header, *rows = csv.reader(file)
    ours = [args.playatlas, "map", args.table, "--json", "--scale", "none", "--types", "1"]
    ours += ["--features", ",".join(header), "--grid", "50x82", "--epochs", "20"]

    runs = [json.loads(run(*ours).stdout) for _ in range(5)]
    seconds = sorted(summary["seconds"]["train"] for summary in runs)[2]
    error = runs[0]["quantization_error"]
    print(f"playatlas ({runs[0]['vector_target']}): {seconds:.3f} s, QE {error:.4f}")

    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder, "data.txt")
        plain.write_text("".join(" ".join(row) + "\n" for row in rows))
        if args.somoclu:
            options = ["-x", 82, "-y", 50, "-e", 20, "-m", "toroid", "-v", 2]
            log = run(args.somoclu, *options, plain, Path(folder, "peer")).stderr
            peer = sum(map(float, re.findall(r"Time for epoch \d+: *([\d.]+)", log)))
            imported = json.loads(run(*ours, "--import", Path(folder, "peer.wts")).stdout)
            peer_error = imported["quantization_error"]
            print(f"somoclu: {peer:.1f} s, {peer / seconds:.0f} times as long; QE {peer_error:.4f},", end=" ")
            print(f"ours is {100 * (error / peer_error - 1):+.1f}%")
        if args.rscript:
            script = Path(folder, "peer.R")
            script.write_text(KOHONEN)
            peer = float(run(args.rscript, script, plain, os.cpu_count()).stdout)
            print(f"kohonen pbatch: {peer:.1f} s, {peer / seconds:.0f} times as long")


if __name__ == "__main__":
    main()
