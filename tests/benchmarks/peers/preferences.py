#!/usr/bin/env python3
"""Times scikit-learn's liblinear beside the sparse learner, over the same folds and penalties.

    preferences.py build/bin/benchmark_preference_folds [FILTER]

The benchmark learns each simulated study and writes its folds, already scaled. liblinear then
follows the same path of penalties in each fold, stops by the same rule, and is refitted once.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

HELD_OUT = -1
LEVEL_RATIO, MOST_LEVELS, PATIENCE = 0.8, 30, 3


def fit(differences: np.ndarray, level: float) -> np.ndarray:
    signs = np.resize([1.0, -1.0], len(differences))  # liblinear needs two classes
    model = LogisticRegression(
        penalty="l1", solver="liblinear", fit_intercept=False, C=1 / (level * len(signs)), random_state=1
    )
    return model.fit(differences * signs[:, None], signs).coef_[0]


def tuned_weights(differences: np.ndarray, folds: np.ndarray) -> np.ndarray:
    level = np.abs(differences.mean(axis=0)).max() / 2
    splits = [(differences[folds != fold], differences[folds == fold]) for fold in np.unique(folds)]
    best_loss, best_level, stale = np.log(2) * len(folds), None, 0
    for _ in range(MOST_LEVELS):
        level *= LEVEL_RATIO
        loss = sum(np.logaddexp(0, -test @ fit(training, level)).sum() for training, test in splits)
        stale += 1
        if loss < best_loss * (1 - 1e-4):
            best_loss, best_level, stale = loss, level, 0
        if stale == PATIENCE:
            break
    return fit(differences, best_level) if best_level else np.zeros(differences.shape[1])


def validate(question: Path) -> tuple[float, float]:
    """The held-out accuracy and the seconds taken, for one question's folds and its final model."""
    credits, seconds = [], 0.0
    for path in question.glob("*.folds"):
        folds = np.fromfile(path, np.int32)
        differences = np.fromfile(path.with_suffix(".values"), np.float32).reshape(-1, len(folds)).T
        differences = differences.astype(np.float64, order="C")
        start = time.perf_counter()
        weights = tuned_weights(differences[folds != HELD_OUT], folds[folds != HELD_OUT])
        credits.extend((np.sign(differences[folds == HELD_OUT] @ weights) + 1) / 2)
        seconds += time.perf_counter() - start
    return float(np.mean(credits)), seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.argv[1], "--benchmark_format=json", *(f"--benchmark_filter={f}" for f in sys.argv[2:])]
        output = subprocess.check_output(command, env=os.environ | {"PLAYATLAS_FOLDS": folder})
        for ours in json.loads(output)["benchmarks"]:
            accuracies, seconds = zip(*map(validate, (Path(folder) / ours["label"]).iterdir()))
            print(
                f"{ours['label']}: sparse {ours['real_time']:.4f} s ({ours['oneThread']:.4f} s on one thread), "
                f"accuracy {ours['accuracy']:.4f}; liblinear {sum(seconds):.2f} s, accuracy "
                f"{np.mean(accuracies):.4f}; {sum(seconds) / ours['real_time']:.0f} times as fast",
                flush=True,
            )


if __name__ == "__main__":
    main()
