"""Fits par's coefficients to people's results: a CSV with the columns word and mean_attempts."""

import argparse
import csv
from pathlib import Path

import numpy as np

from benchmarks.context import shipped
from solver.engine import par
from solver.engine.lexicon import Numbers
from solver.engine.vocabulary import Vocabulary

FOLDS = 10
RIDGE = 1.0


def fit(features: Numbers, attempts: Numbers) -> tuple[float, Numbers]:
    """Ridge regression on standardised features, returned in the features' own units."""
    centre, spread = features.mean(axis=0), features.std(axis=0)
    scaled = (features - centre) / spread
    penalty = RIDGE * np.eye(scaled.shape[1])
    weights = np.linalg.solve(scaled.T @ scaled + penalty, scaled.T @ attempts) / spread
    return float(attempts.mean() - centre @ weights), weights


def spearman(first: Numbers, second: Numbers) -> float:
    def ranks(values: Numbers) -> Numbers:
        ordered = np.sort(values)  # ties share their mean rank
        both: Numbers = ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right")
        return both

    return float(np.corrcoef(ranks(first), ranks(second))[0, 1])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_par", description=__doc__)
    parser.add_argument("results", type=Path)
    with parser.parse_args().results.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    words, attempts = [r["word"] for r in rows], np.array([float(r["mean_attempts"]) for r in rows])
    english = shipped("en")
    bank = Vocabulary(
        english.language, (*english.targets, *words), dict.fromkeys(words) | english.ranks
    )
    features = par.features(words, bank.known, english.language.popular_openers)

    # Each fold is a run of consecutive days, predicted from all the others.
    predicted = np.zeros(len(words))
    for fold in np.array_split(np.arange(len(words)), FOLDS):
        intercept, weights = fit(np.delete(features, fold, axis=0), np.delete(attempts, fold))
        predicted[fold] = intercept + features[fold] @ weights
    print(
        f"Spearman, cross-validated over {len(words)} puzzles: {spearman(predicted, attempts):.3f}"
    )
    print(f"Mean error: {np.abs(predicted - attempts).mean():.3f} attempts")
    intercept, weights = fit(features, attempts)
    print(f"INTERCEPT = {intercept:.3f}\nCOEFFICIENTS = {tuple(weights.round(3).tolist())}")


if __name__ == "__main__":
    main()
