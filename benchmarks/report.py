"""Prints a benchmark's figures beside their baselines."""

import os
import platform

from rich.console import Console
from rich.table import Table


class Report:
    def __init__(self, title: str) -> None:
        machine = (
            f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
        )
        heads = "Measure", "Ours", "Baseline", "Ratio", "Target", ""
        self._table = Table(*heads, title=f"{title} ({machine})")

    def ratio(self, name: str, ours: float, baseline: float, unit: str, most: float | None) -> None:
        """A figure that should be at most `most` times its baseline."""
        share = ours / baseline
        verdict = "" if most is None else "met" if share <= most else "MISSED"
        target = "" if most is None else f"{most:g}x"
        figures = (f"{value:,.{0 if value >= 100 else 2}f} {unit}" for value in (ours, baseline))
        self._table.add_row(name, *figures, f"{share:.3g}x", target, verdict)

    def speed(self, name: str, ours: float, baseline: float, unit: str, least: float) -> None:
        """A figure that should be at least `least` times its baseline."""
        figures = (f"{value:,.0f} {unit}" for value in (ours, baseline))
        verdict = "met" if ours >= least * baseline else "MISSED"
        self._table.add_row(name, *figures, f"{ours / baseline:.3g}x", f"{least:g}x", verdict)

    def figure(self, name: str, ours: str, baseline: str = "") -> None:
        self._table.add_row(name, ours, baseline)

    def show(self) -> None:
        Console(width=130).print(self._table)
