"""Plots the nim-values of a few games, and hunts for the period of every two-digit code on all cores.

pip install matplotlib tqdm && python3 survey.py survey.png
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import matplotlib.pyplot as plt
import nim_heaps as nim
import numpy as np
from matplotlib.axes import Axes
from tqdm import tqdm

BUDGET = 700_000


def hunt(game: nim.Game) -> nim.Period | None:
    """Runs in a worker. Games with large values are slow and have shown no period, so they get less."""
    game.extend(BUDGET if game.values(4096).max() < 64 else 50_000)
    return game.period


def plot_values(axes: Axes, name: str, game: nim.Game, heaps: int) -> None:
    axes.plot(game.values(heaps), ".", markersize=min(5, 50 / heaps**0.5), color="#46606f")
    axes.set(title=name, xlabel="heap", ylabel="nim-value")


def plot_periods(axes: Axes, periods: list[nim.Period | None]) -> None:
    lengths = np.array([found.period if found else np.nan for found in periods]).reshape(8, 8)
    axes.imshow(np.log(lengths), cmap="Greens", vmin=-1, vmax=20, aspect="auto")
    for (first, second), length in np.ndenumerate(lengths):
        axes.text(second, first, "?" if np.isnan(length) else f"{length:.0f}", ha="center", va="center", size=8)
    axes.set(title="Periods of the codes 0.xy (? if none was proved)", xlabel="y", ylabel="x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", nargs="?", default="survey.png", help="the file to write")
    picture = parser.parse_args().picture

    games = [nim.Game.octal(f"0.{x}{y}") for x, y in product(range(8), repeat=2)]
    with ProcessPoolExecutor() as workers:
        periods = list(tqdm(workers.map(hunt, games), total=len(games), unit="code"))

    figure, axes = plt.subplots(2, 2, figsize=(11, 7), layout="constrained")
    plot_values(axes[0, 0], "Kayles (0.77)", nim.Game.octal("0.77"), 150)
    plot_values(axes[0, 1], "Take a square", nim.Game.set(root * root for root in range(1, 71)), 5000)
    plot_values(axes[1, 0], "Grundy's game", nim.Game.grundy(), 20_000)
    plot_periods(axes[1, 1], periods)
    figure.savefig(picture, dpi=80)
    print(f"{sum(map(bool, periods))} of {len(periods)} codes have a proved period; wrote {picture}")


if __name__ == "__main__":
    main()
