"""Times a method of scikit-learn that finds clusters or outliers, on a CSV file of numbers with no header.

The output has the seconds, the figure that the programs must agree on, and a description.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import joblib
import numpy as np
import sklearn
import timing
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans
from sklearn.ensemble import IsolationForest

Job = tuple[Callable[[], Any], Callable[[Any], float]]


def kmeans(points: np.ndarray, cores: int, k: str, iterations: str, variant: str) -> Job:
    def inertia(model: KMeans) -> float:
        if model.n_iter_ != int(iterations):
            raise RuntimeError(f"The run took {model.n_iter_} iterations, not {iterations}")
        return model.inertia_

    # It takes every core unasked, through OpenMP.
    model = KMeans(int(k), n_init=1, max_iter=int(iterations), tol=0, algorithm=variant, random_state=0)
    return lambda: model.fit(points), inertia


def dbscan(points: np.ndarray, cores: int, eps: str, min_points: str) -> Job:
    def counts(model: DBSCAN) -> float:
        return 1e12 * (model.labels_.max() + 1) + 1e6 * np.sum(model.labels_ < 0) + len(model.core_sample_indices_)

    return lambda: DBSCAN(float(eps), min_samples=int(min_points), n_jobs=cores).fit(points), counts


def hierarchical(points: np.ndarray, cores: int, linkage: str, k: str) -> Job:
    model = AgglomerativeClustering(int(k), linkage=linkage, compute_distances=True)
    return lambda: model.fit(points), lambda fitted: fitted.distances_.sum()


def isolation_forest(points: np.ndarray, cores: int, strays: str) -> Job:
    def score() -> np.ndarray:
        model = IsolationForest(random_state=0).fit(points)
        # Scoring takes its threads from here, and not from n_jobs.
        with joblib.parallel_config("threading", n_jobs=cores):
            return -model.score_samples(points)

    return score, lambda scores: scores[int(strays) :].mean()


METHODS: dict[str, Callable[..., Job]] = {
    "kmeans": kmeans,
    "dbscan": dbscan,
    "hierarchical": hierarchical,
    "isolation-forest": isolation_forest,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("method", choices=METHODS)
    parser.add_argument("settings", help="the method's own, separated by commas")
    parser.add_argument("points", type=Path)
    args = timing.parse(parser)

    points = np.loadtxt(args.points, delimiter=",")
    work, figure = METHODS[args.method](points, args.cores, *args.settings.split(","))

    def answer(result: Any) -> tuple[float, str]:
        checked = float(figure(result))
        return checked, f"{checked:,.3f}, version {sklearn.__version__}"

    timing.measure(args, work, answer)


if __name__ == "__main__":
    main()
