"""Fits par's coefficients to people's results: a CSV with the columns word and mean_attempts."""

import argparse
import os
import re
import sys
from pathlib import Path

import django
import numpy as np
from django.core.management import CommandError

from benchmarks.context import shipped
from game.banks.config import BankConfig
from game.wordfiles import delimited
from game.wordfiles.text import WordFileError, decode
from solver.engine import par
from solver.engine.lexicon import Numbers
from solver.engine.vocabulary import Vocabulary

FOLDS = 10
RIDGE = 1.0


def fit(features: Numbers, attempts: Numbers) -> tuple[float, Numbers]:
    """Ridge regression on standardised features, returned in the features' own units."""
    centre, spread = features.mean(axis=0), features.std(axis=0)
    spread[spread == 0] = 1  # in a small bank, no word may have a neighbour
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


def vocabulary_of(code: str | None) -> Vocabulary:
    """Returns the words of the local site's bank with this code, or the shipped English ones."""
    if code is None:
        return shipped("en")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
    django.setup()
    from game.management.base import SiteCommand  # these need the models
    from solver.ranking import storage

    try:
        return storage.read_vocabulary(SiteCommand().bank_config(code))
    except CommandError as error:
        sys.exit(str(error))


def read(path: Path, config: BankConfig) -> tuple[list[str], Numbers]:
    text, _encoding = decode(path.read_bytes(), config.encodings)
    lines = (line for line in delimited.read(text) if not line.is_comment)
    headers = ([cell.lower() for cell in line.cells] for line in lines)
    header = next((cells for cells in headers if {"word", "mean_attempts"} <= set(cells)), None)
    if header is None:
        raise WordFileError("It needs the columns word and mean_attempts.")
    words, attempts = [], []
    for line in lines:
        row = dict(zip(header, line.cells, strict=False))
        word = config.normalise(row.get("word", ""))
        mean = row.get("mean_attempts", "")
        if not config.is_word(word):
            raise WordFileError(
                f"Line {line.number}: {word!r} is not five letters of the {config.code} bank. "
                "--language chooses another."
            )
        if not re.fullmatch(r"[1-7]([.,]\d+)?", mean) or any(line.cells[len(header) :]):
            raise WordFileError(f"Line {line.number}: the mean must be one number, from 1 to 7.")
        words.append(word)
        attempts.append(float(mean.replace(",", ".")))
    if len(words) < 2 * FOLDS:
        raise WordFileError(f"It has {len(words)} puzzles, and a fit needs {2 * FOLDS}.")
    return words, np.array(attempts)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_par", description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--language", help="the code of one of the site's word banks")
    options = parser.parse_args()
    vocabulary = vocabulary_of(options.language)
    try:
        words, attempts = read(options.results, vocabulary.config)
    except (OSError, WordFileError) as error:
        sys.exit(f"{options.results}: {getattr(error, 'strerror', error)}")
    extended = Vocabulary(
        vocabulary.config, (*vocabulary.targets, *words), dict.fromkeys(words) | vocabulary.ranks
    )
    features = par.features(words, extended.known, vocabulary.config.popular_openers)
    current_par = par.INTERCEPT + features @ np.array(par.COEFFICIENTS)
    print(f"Spearman, of par as it is: {spearman(current_par, attempts):.3f}")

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
