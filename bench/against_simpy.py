"""Both engines against SimPy."""
import json
import math
import time

import twins
from harness import ROUNDS, Bench, Run, fastest, heading, row, run

QSC_CUSTOMERS = 2_000_000
SIMPY_CUSTOMERS = 10_000
REPLICATIONS = 40
STANDARD_DEVIATIONS = 4

TWINS: dict[str, twins.Twin] = {
    "M/M/1": twins.mm1,
    "M/M/8": twins.mm8,
    "Tandem line": twins.tandem,
    "Network with a branch and a merge": twins.network,
    "Waiting TEST": twins.waiting_test,
    "LINK and UNLINK": twins.user_chain,
    "SPLIT and ASSEMBLE": twins.split_assemble,
}


def time_inside(result: Run) -> float:
    return float(json.loads(result.output)["reports"][-1]["queues"]["INSIDE"]["average_time"])


def speed_row(bench: Bench, title: str, twin: twins.Twin) -> bool:
    """Returns whether the answers agree."""
    customers, few = bench.scaled(QSC_CUSTOMERS), bench.scaled(SIMPY_CUSTOMERS)
    programs = [bench.compile(f"simpy/{twin.__name__}", engine) for engine in ("event", "auto")]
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
        f"{time_inside(event):.2f}, {time_inside(auto):.2f}, {simpy_answer:.2f}" + ("" if agree else " WRONG"))
    return agree


def table(bench: Bench) -> bool:
    heading(f"CPU nanoseconds for each customer. qsc: the best of {ROUNDS} runs of {bench.scaled(QSC_CUSTOMERS):,}; "
            f"SimPy: one run of {bench.scaled(SIMPY_CUSTOMERS):,}.",
            "Model", "`event`", "`auto`", "SimPy", "`event` / `auto`", "SimPy / `event`", "SimPy / `auto`",
            "Time inside, by each")
    agreements = [speed_row(bench, title, twin) for title, twin in TWINS.items()]
    return all(agreements)
