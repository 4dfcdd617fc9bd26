"""A sweep of the algorithms as a chart. It needs the `plot` extra."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from wordsearch.assist.comparison import Cost, Sweep
from wordsearch.search import ALGORITHMS

MARKERS = "osD^v"  # they tell the lines apart without colour


def chart(sweep: Sweep, costs: Mapping[int, Sequence[Cost]], format: str) -> bytes:
    """Time on the left and looks on the right, on logarithmic axes."""
    figure = Figure(figsize=(10, 4.6), dpi=120, layout="constrained")
    times, looks = figure.subplots(1, 2, sharex=True, subplot_kw={"xscale": "log", "yscale": "log"})
    for number, algorithm in enumerate(ALGORITHMS):
        own = {value: cost for value, each in costs.items() for cost in each if cost.algorithm == algorithm}
        if not own:
            continue
        is_compiled = all(cost.compiled for cost in own.values())
        label, line = (f"{algorithm} (compiled)", "-") if is_compiled else (f"{algorithm} (Python)", "--")
        style = f"C{number}{MARKERS[number % len(MARKERS)]}{line}"
        times.plot(list(own), [cost.seconds for cost in own.values()], style, label=label)
        looks.plot(list(own), [cost.looks for cost in own.values()], style)
    for axes, title, unit in ((times, "Time on this computer", "s"), (looks, "Looks at cells, on any computer", "")):
        axes.set(title=title, xlabel=sweep.label)
        axes.set_xticks(sweep.values, [f"{value:,}" for value in sweep.values])
        axes.yaxis.set_major_formatter(EngFormatter(unit))
        axes.minorticks_off()
        axes.grid(alpha=0.3)
    if not any(cost.looks for each in costs.values() for cost in each):
        looks.remove()
    figure.suptitle(sweep.title)
    caption = "A line ends where its algorithm ran out of time. One that is missing on the right does not count looks."
    figure.legend(loc="outside lower center", ncols=3, frameon=False, title=caption)
    figure.savefig(file := BytesIO(), format=format)
    return file.getvalue()
