#!/usr/bin/env python3
"""Times every command, start-up included, on playtests that benchmark_playtests wrote.

Each analysis opens the study that the one before it saved. Prints a table of seconds.
"""

import argparse
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

STUDY = "study.playatlas"
JOBS: dict[str, str] = {
    "describe": "describe episodes.csv",
    "episodes": "episodes log.csv --by player,episode --event event --time time",
    "join": "describe episodes.csv --join episodes.csv",
    "save": f"describe episodes.csv --pairs pairs.csv --save {STUDY}",
    "map": f"map {STUDY} --save {STUDY}",
    "learn-evolution": f"learn {STUDY} --learner evolution --with-types none",
    "learn-sparse": f"learn {STUDY} --learner sparse --save {STUDY}",
    "rules": f"rules {STUDY} --save {STUDY}",
    "open": f"describe {STUDY}",
    "report-html": f"report {STUDY} --out report.html",
    "report-pdf": f"report {STUDY} --out report.pdf",
    "report-xlsx": f"report {STUDY} --out report.xlsx",
    "follow-up": f"follow-up {STUDY} next.csv --pairs next-pairs.csv",
    "export": f"export {STUDY} --out model.json",
    "apply": "apply model.json next.csv --out scored.csv",
}


@dataclass
class Timing:
    seconds: float
    processor_seconds: float
    megabytes: float


def run(program: Path, job: str, playtest: Path) -> Timing:
    start = time.perf_counter()
    with subprocess.Popen(
        [program, *JOBS[job].split()], cwd=playtest, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as child:
        assert child.stderr is not None
        complaints = child.stderr.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{job} failed on {playtest.name}: {complaints}")
    return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("playtests", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=list(JOBS), metavar="JOB")
    args = parser.parse_args()
    print(f"{'Playtest':12}{'Job':17}{'Seconds':>9}{'Processor':>11}{'Peak MB':>9}")
    for playtest in args.playtests:
        for job in args.jobs:
            took = run(args.program.resolve(), job, playtest)
            figures = f"{took.seconds:9.2f}{took.processor_seconds:11.2f}{took.megabytes:9.0f}"
            print(f"{playtest.name:12}{job:17}{figures}", flush=True)


if __name__ == "__main__":
    main()
