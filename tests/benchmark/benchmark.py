"""Times qsc's engines against SimPy, and measures how costs grow. Prints Markdown; exits 1 if answers disagree."""
import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import twins

MODELS = Path(__file__).resolve().parent / "models"
QSC_CUSTOMERS = 2_000_000
SIMPY_CUSTOMERS = 10_000
GROWTH_CUSTOMERS = 400_000
PENDING = 1_000_000  # As in million_pending.q.
REPEATS = 3
REPLICATIONS = 40
STANDARD_DEVIATIONS = 4

SPEED_MODELS: dict[str, twins.Twin] = {
    "M/M/1": twins.mm1,
    "M/M/8": twins.mm8,
    "Tandem line": twins.tandem,
    "Network with a branch and a merge": twins.network,
    "Waiting TEST": twins.waiting_test,
    "LINK and UNLINK": twins.user_chain,
    "SPLIT and ASSEMBLE": twins.split_assemble,
}
GROWTH_MODELS = {
    "overloaded queue": "overloaded",
    "overloaded queue with priorities": "overloaded_priorities",
    "closed GATE": "closed_gate",
    "overloaded line behind `GATE NU`": "overloaded_gate",
}


@dataclass(frozen=True)
class Run:
    output: str
    cpu_seconds: float
    peak_bytes: int


def run(*command: object) -> Run:
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(words, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            sys.exit(f"{errors.read()}error: `{' '.join(words)}` ended with {process.returncode}")
        return Run(output.read(), usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)


def fastest(*command: object) -> Run:
    return min((run(*command) for _ in range(REPEATS)), key=lambda result: result.cpu_seconds)


def time_inside(result: Run) -> float:
    return float(json.loads(result.output)["reports"][-1]["queues"]["INSIDE"]["average_time"])


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def line_of_stations(blocks: int) -> str:
    """Five blocks to a station, and five for coming and going."""
    stations = "".join(f" QUEUE Line{n}\n SEIZE Server{n}\n DEPART Line{n}\n ADVANCE (Exponential(1,0,0.5))\n"
                       f" RELEASE Server{n}\n" for n in range(blocks // 5 - 1))
    return (f" GENERATE (Exponential(1,0,1))\n QUEUE Inside\n ADVANCE 2,1\n{stations}"
            " DEPART Inside\n TERMINATE 1\n START 1000\n")


@dataclass(frozen=True)
class Benchmark:
    qsc: str
    scale: float
    folder: Path

    def scaled(self, customers: int) -> int:
        return max(100, round(customers * self.scale))

    def compile(self, name: str, engine: str) -> Path:
        program = self.folder / f"{name}_{engine}"
        run(self.qsc, MODELS / f"{name}.q", "--engine", engine, "-o", program)
        return program

    def speed_row(self, title: str, twin: twins.Twin) -> bool:
        """Returns whether the answers agree."""
        customers, few = self.scaled(QSC_CUSTOMERS), self.scaled(SIMPY_CUSTOMERS)
        programs = [self.compile(twin.__name__, engine) for engine in ("event", "auto")]
        event, auto = (fastest(program, "--start", customers, "--format", "json") for program in programs)
        started = time.process_time()
        simpy_answer = twins.simulate(twin, few)
        simpy_ns = (time.process_time() - started) / few * 1e9
        event_ns, auto_ns = (result.cpu_seconds / customers * 1e9 for result in (event, auto))

        # SimPy draws other numbers, so its answer is set against the spread of qsc's runs of the same length.
        experiment = run(programs[1], "--start", few, "--replications", REPLICATIONS, "--format", "json")
        spread = json.loads(experiment.output)["scenarios"][0]["metrics"]["queues.INSIDE.average_time"]
        agree = (math.isclose(time_inside(event), time_inside(auto), rel_tol=1e-6)
                 and abs(simpy_answer - spread["mean"]) <= STANDARD_DEVIATIONS * spread["stddev"])

        row(title, f"{event_ns:,.1f}", f"{auto_ns:,.1f} ({json.loads(auto.output)['engine']})", f"{simpy_ns:,.0f}",
            f"{event_ns / auto_ns:.1f}", f"{simpy_ns / event_ns:,.0f}", f"{simpy_ns / auto_ns:,.0f}",
            f"{time_inside(event):.2f}, {time_inside(auto):.2f}, {simpy_answer:.2f}" + ("" if agree else " DISAGREE"))
        return agree

    def speed_table(self) -> bool:
        print(f"CPU nanoseconds for each customer. qsc: the best of {REPEATS} runs of {self.scaled(QSC_CUSTOMERS):,}; "
              f"SimPy: one run of {self.scaled(SIMPY_CUSTOMERS):,}.\n")
        row("Model", "`event`", "`auto`", "SimPy", "`event` / `auto`", "SimPy / `event`", "SimPy / `auto`",
            "Time inside, by each")
        row("---", *["---:"] * 7)
        agreements = [self.speed_row(title, twin) for title, twin in SPEED_MODELS.items()]
        return all(agreements)

    def growth_table(self) -> None:
        few = self.scaled(GROWTH_CUSTOMERS)
        print("\nHow costs grow, for the whole process. Models run on the event engine; compiles use the defaults.\n")
        row("Measure", "Result")
        row("---", "---:")
        for title, name in GROWTH_MODELS.items():
            program = self.compile(name, "event")
            # One customer comes in each unit of time.
            short, long = (fastest(program, "--run", customers).cpu_seconds for customers in (few, 10 * few))
            row(f"CPU time for {10 * few:,} customers over that for {few:,}: {title}", f"{long / short:.1f}")

        peak = run(self.compile("million_pending", "event")).peak_bytes
        row("Peak memory for each transaction, with a million pending", f"{peak / PENDING:.0f} bytes")

        for blocks in (50, 200, 2000):
            model = self.folder / f"line_{blocks}.q"
            model.write_text(line_of_stations(blocks))
            seconds = run(self.qsc, model, "-o", model.with_suffix("")).cpu_seconds
            row(f"CPU time to compile {blocks:,} blocks", f"{seconds:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--qsc", required=True, metavar="PATH", help="the compiler")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of customers; default 1")
    options = parser.parse_args()
    if not 0 < options.scale < math.inf:
        parser.error("--scale must be a number above 0")
    if not os.access(options.qsc, os.X_OK):
        parser.error(f"--qsc: {options.qsc} is not a program")

    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(os.path.abspath(options.qsc), options.scale, Path(folder))
        agree = benchmark.speed_table()
        benchmark.growth_table()
    if not agree:
        sys.exit("error: the answers disagree in the rows so marked")


if __name__ == "__main__":
    main()
