"""Experiments of many short days, on one thread, against plain C++."""
import json
import math
import statistics

from harness import ROUNDS, Bench, heading, row, run

STANDARD_ERRORS = 4.5
# A title, the model, its number of days, and the figure that is checked.
WORKLOADS = (
    ("A barber, 26 customers", "barber_day", 500_000, "queues.LINE.average_time"),
    ("A bank, 480 customers", "bank_day", 40_000, "queues.LINE.average_time"),
    ("A call centre, 1,800 calls", "calls_day", 3_000, "savevalues.LEVEL"),
    ("A call centre, 18,000 calls", "centre_day", 300, "savevalues.LEVEL"),
    ("A job shop, 800 jobs", "job_shop", 3_000, "tables.STAY.mean"),
)


def measure(bench: Bench, title: str, model: str, full_days: int, figure: str) -> tuple[float, bool]:
    """Prints a row. Returns the speed-up over plain C++, and whether the two agree."""
    program = bench.compile(f"days/{model}", "auto")
    days = bench.scaled(full_days)
    rounds = [(run(program, "--seed", seed, "--replications", days, "--threads", 1, "--format", "json"),
               run(bench.yardsticks / "days", model, days, seed)) for seed in range(1, ROUNDS + 1)]
    ours, plain = (min(each.cpu_seconds for each in column) / days * 1e6 for column in zip(*rounds))
    answer = json.loads(rounds[0][0].output)["scenarios"][0]["metrics"][figure]["mean"]
    mean, deviation, _ = map(float, rounds[0][1].output.split())
    agree = abs(answer - mean) <= STANDARD_ERRORS * deviation * math.sqrt(2 / days)
    row(title + ("" if agree else f" WRONG: {answer:.4g}, not {mean:.4g}"), f"{ours:,.2f}", f"{plain:,.2f}",
        f"{plain / ours:.2f}")
    return plain / ours, agree


def table(bench: Bench) -> bool:
    heading(f"CPU microseconds for each replication, the best of {ROUNDS} rounds.", "A day of", "qsc", "Plain",
            "Plain / qsc")
    ratios, verdicts = zip(*(measure(bench, *workload) for workload in WORKLOADS))
    row("Geometric mean", "", "", f"{statistics.geometric_mean(ratios):.2f}")
    return all(verdicts)
