"""Times one tree learner of scikit-learn or LightGBM.

The table is a CSV file of numbers whose last column is the class. Its header says of each column whether it is
"nominal", and so holds codes, or "numeric". The output has the seconds, the training accuracy and a description.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
import sklearn
import timing
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier


def learners(inputs: np.ndarray, classes: np.ndarray, nominal: list[int], cores: int) -> dict[str, Callable[[], Any]]:
    # The exact trees of scikit-learn take codes as numbers, which is quicker than one-hot columns.
    singles = inputs.astype(np.float32)
    return {
        "tree": lambda: DecisionTreeClassifier(random_state=0).fit(singles, classes),
        "forest": lambda: RandomForestClassifier(100, n_jobs=cores, random_state=0).fit(singles, classes),
        "histogram-boosting": lambda: HistGradientBoostingClassifier(
            early_stopping=False, categorical_features=nominal or None, random_state=0
        ).fit(inputs, classes),
        "lightgbm": lambda: lightgbm.LGBMClassifier(n_jobs=cores, verbose=-1, random_state=0).fit(
            inputs, classes, categorical_feature=nominal
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("learner")
    parser.add_argument("table", type=Path)
    args = timing.parse(parser)

    with args.table.open(encoding="utf-8") as lines:
        kinds = lines.readline().strip().split(",")
        table = np.loadtxt(lines, delimiter=",")
    inputs, classes = np.ascontiguousarray(table[:, :-1]), table[:, -1].astype(int)
    nominal = [column for column, kind in enumerate(kinds[:-1]) if kind == "nominal"]
    fit = learners(inputs, classes, nominal, args.cores)[args.learner]

    def answer(model: Any) -> tuple[float, str]:
        accuracy = float(np.mean(model.predict(inputs) == classes))
        version = (lightgbm if args.learner == "lightgbm" else sklearn).__version__
        return accuracy, f"{accuracy:.2%} right, version {version}"

    timing.measure(args, fit, answer)


if __name__ == "__main__":
    main()
