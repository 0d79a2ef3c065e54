"""Long runs against C++ written by hand. Every program's answer is checked against queueing theory."""
import json
import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from harness import ROUNDS, Bench, heading, row, run

EVENTS_TO_A_START = 1_000_000  # As in hold_1k.q and hold_1m.q.


def mean_wait(report: Any) -> float:
    return statistics.fmean(queue["average_time"] for queue in report["queues"].values())


def low_priority_time(report: Any) -> float:
    return float(report["queues"]["LOW"]["average_time"])


def event_rate(report: Any) -> float:
    return float(report["blocks"][2]["entries"] / report["blocks"][-1]["entries"] / EVENTS_TO_A_START)


@dataclass(frozen=True)
class Workload:
    title: str
    model: str
    units: int  # Customers, or events.
    answer: Callable[[Any], float]
    exact: float
    visits: int = 1  # A yardstick gives a customer's wait at all of them together.
    units_to_a_start: int = 1


FEED_FORWARD = (
    Workload("M/M/1, load 0.9", "mm1", 10_000_000, mean_wait, 9),
    Workload("M/M/8, load 0.9", "mm8", 10_000_000, mean_wait, 0.87692),
    Workload("Five M/M/1 in series", "tandem", 3_000_000, mean_wait, 4, visits=5),
)
OTHERS = (
    Workload("Ten M/M/1 with feedback", "jackson", 2_000_000, mean_wait, 4, visits=5),
    Workload("Two classes, preemptive resume", "preempt", 10_000_000, low_priority_time, 1 / 0.07),
    Workload("1,000 transactions that wait and count", "hold_1k", 10_000_000, event_rate, 1, 1, EVENTS_TO_A_START),
    Workload("A million of them", "hold_1m", 10_000_000, event_rate, 1, 1, EVENTS_TO_A_START),
)


def measure(bench: Bench, workload: Workload, engine: str, best: str) -> tuple[float, bool]:
    """Prints a row. Returns the speed-up over plain C++, and whether all answers are right."""
    program = bench.compile(f"cpp/{workload.model}", engine)
    start = max(1, bench.scaled(workload.units) // workload.units_to_a_start)
    units = start * workload.units_to_a_start
    seconds, answers = [], []
    for seed in range(1, ROUNDS + 1):
        ours = run(program, "--seed", seed, "--start", start, "--format", "json")
        theirs = [run(bench.yardsticks / name, workload.model, units, seed) for name in ("plain", best)]
        seconds.append([each.cpu_seconds for each in (ours, *theirs)])
        answers.append([workload.answer(json.loads(ours.output)["reports"][-1]),
                        *(float(each.output.split()[0]) / workload.visits for each in theirs)])
    times = [min(column) / units * 1e9 for column in zip(*seconds)]
    # About four standard deviations, for the noisiest of these models.
    tolerance = 100 / math.sqrt(units * ROUNDS)
    means = [statistics.fmean(column) for column in zip(*answers)]
    right = all(abs(mean / workload.exact - 1) <= tolerance for mean in means)
    row(workload.title + ("" if right else f" WRONG: {means}, not {workload.exact:.4g}"),
        *(f"{time:.1f}" for time in times), f"{times[1] / times[0]:.2f}")
    return times[1] / times[0], right


def table(bench: Bench, workloads: tuple[Workload, ...], engine: str, best: str) -> bool:
    heading(f"CPU nanoseconds for each customer or event, the best of {ROUNDS} rounds, with `--engine {engine}`.",
            "Model", "qsc", "Plain", best.capitalize(), "Plain / qsc")
    ratios, verdicts = zip(*(measure(bench, workload, engine, best) for workload in workloads))
    row("Geometric mean", "", "", "", f"{statistics.geometric_mean(ratios):.2f}")
    return all(verdicts)


def event_table(bench: Bench) -> bool:
    return table(bench, FEED_FORWARD + OTHERS, "event", "tuned")


def sequential_table(bench: Bench) -> bool:
    return table(bench, FEED_FORWARD, "sequential", "recursion")
