"""What an experiment reports when replications lack observations, are short, or go wrong."""
import html
import json
import math
import re
import shutil
import unittest
from pathlib import Path

from programs import ProgramTest

# A share of the nights has one call, which is held for exactly `Hold`.
NIGHTS = """
Share   EQU      0.4
Hold    EQU      7
Held    TABLE    M1,5,5,4
        GENERATE ,,,1
        SAVEVALUE Said,0
        TEST L   (Uniform(1,0,1)),Share,Quiet
        QUEUE    Phone
        ADVANCE  Hold
        DEPART   Phone
        TABULATE Held
        SAVEVALUE Calls+,1
        SAVEVALUE Said,3
        TERMINATE
Quiet   SAVEVALUE Said,"nothing"
        TERMINATE
        RUN      100
"""

# M/M/1: a share Load * exp(-(1 - Load) * t) waits longer than t.
TILL = """
Load    EQU      0.75
        ARRIVE   Load
        QUEUE    Line
        SEIZE    Till
        DEPART   Line
        ADVANCE  (Exponential(1,0,1))
        RELEASE  Till
        TERMINATE
        RUN      200
"""

# The second diner takes the knife before the first does in a quarter of the runs.
DINERS = """
        GENERATE ,,,1
        SEIZE    Fork
        ADVANCE  1
        SEIZE    Knife
        RELEASE  Knife
        RELEASE  Fork
        TERMINATE 1
        GENERATE ,,,1
        ADVANCE  2,2
        SEIZE    Knife
        SEIZE    Fork
        RELEASE  Fork
        RELEASE  Knife
        TERMINATE 1
        RUN      10
"""

WAIT = "queues.PHONE.average_time"
STORED = Path(__file__).parent / "stored"


def names_in(report):
    return [warning["name"] for warning in report["warnings"]]


class EstimatesTest(ProgramTest):
    def test_a_replication_with_no_observation_is_not_a_zero(self):
        program = self.compile(NIGHTS)
        metrics = self.metrics(program, "--replications", 500, "--percentiles")
        calls = round(500 * metrics["savevalues.CALLS"]["mean"])
        self.assertEqual(metrics["savevalues.CALLS"]["runs"], 500)
        self.assertAlmostEqual(calls, 200, delta=40)
        for path, value in {WAIT: 7, "tables.HELD.mean": 7, "queues.PHONE.p50": 7, "savevalues.SAID": 3}.items():
            self.assertEqual((metrics[path]["mean"], metrics[path]["runs"]), (value, calls), path)
        self.assertRegex(self.call(program, "--replications", 500, "--metric", WAIT).stdout, rf"Runs\n.* {calls}\n")

        never = self.metrics(program, "--replications", 5, "--set", "share=0", "--metric", WAIT)
        self.assertEqual((never[WAIT]["mean"], never[WAIT]["runs"]), (None, 0))

        _, longer, _, both = self.report(program, "--sweep", "share=0.4,0.8", "--sweep", "hold=7,9",
                                         "--replications", 50)["scenarios"]
        for scenario in (longer, both):
            self.assertEqual(scenario["difference"]["metrics"][WAIT]["mean"], 2)

    def test_percentiles_are_those_of_all_replications_together(self):
        scenarios = self.report(self.compile(TILL, "-O2"), "--percentiles", "--warmup", 300, "--replications", 2000,
                                "--sweep", "load=0.75,0.7")["scenarios"]
        exact = [math.log(100 * load) / (1 - load) for load in (0.75, 0.7)]
        first, second = (scenario["metrics"]["queues.LINE.p99"] for scenario in scenarios)
        change = scenarios[1]["difference"]["metrics"]["queues.LINE.p99"]
        for found, value in ((first, exact[0]), (second, exact[1]), (change, exact[1] - exact[0])):
            self.assertAlmostEqual(found["mean"], value, delta=1.5 * found["half_width"])
        self.assertLess(first["half_width"], 0.1 * exact[0])
        self.assertEqual(change["mean"], second["mean"] - first["mean"])

    def test_percentiles_include_those_who_still_wait(self):
        # Those who come at 1 to 99 have waited 99 to 1, but for the first, who was served at once and stays.
        program = self.compile(" GENERATE 1,,,99\n QUEUE Line\n SEIZE Desk\n DEPART Line\n ADVANCE 1000\n"
                               " RELEASE Desk\n TERMINATE\n RUN 100\n")
        report = self.report(program, "--percentiles")
        line = report["reports"][0]["queues"]["LINE"]
        self.assertEqual((line["p50"], line["p90"], line["p99"]), (49, 89, 98))
        self.assertIn("unfinished-waits", names_in(report))

    def test_precision_waits_for_an_interval_that_can_be_believed(self):
        program = self.compile(NIGHTS)
        rare = self.report(program, "--set", "share=0.01", "--precision", 0.5, "--metric", "savevalues.calls")
        calls = rare["scenarios"][0]["metrics"]["savevalues.CALLS"]
        self.assertTrue(rare["precision"]["reached"])
        self.assertGreater(calls["mean"] * calls["runs"], 20)

        for path in ("savevalues.calls", WAIT, "end_time"):
            never = self.report(program, "--set", "share=0", "--precision", "1%", "--metric", path)
            self.assertFalse(never["precision"]["reached"])
            self.assertEqual(names_in(never), ["precision-not-reached"])
        self.assertIn("did you mean `savevalues.CALLS`",
                      self.call(program, "--precision", "1%", "--metric", "savevalues.cals", status=2).stderr)

    def test_precision_is_reached_at_once_where_nothing_is_random(self):
        report = self.report(self.compile(" GENERATE 5\n TERMINATE 1\n START 2\n"), "--precision", "1%", "--metric",
                             "end_time")
        self.assertEqual((report["precision"]["reached"], report["scenarios"][0]["replications"]), (True, 20))

    def test_automatic_warm_up_is_not_misled_by_short_runs_or_a_closed_shop(self):
        # At a load of 0.9 the line takes some hundreds to forget that it began empty.
        till = self.compile(TILL)
        for seed in range(10):
            report = self.report(till, "--set", "load=0.9", "--run", 100, "--warmup", "auto", "--seed", seed)
            self.assertTrue(report["warmup"] >= 100 or "no-steady-state" in names_in(report), report["warmup"])
        closing = self.compile(" GENERATE 1,1,,400\n QUEUE In\n ADVANCE 5\n DEPART In\n TERMINATE\n"
                               " GENERATE 300\n TERMINATE\n RUN 1000\n")
        self.assertIn("no-steady-state", names_in(self.report(closing, "--warmup", "auto")))

    def test_deadlocks_are_counted_and_come_first(self):
        program = self.compile(DINERS)
        experiment = [program, "--replications", 200]
        report = self.report(*experiment, "--out", "kept")
        scenario = report["scenarios"][0]
        stuck = scenario["deadlocked"]
        self.assertAlmostEqual(stuck, 50, delta=20)
        self.assertEqual(stuck, round(200 * (1 - scenario["metrics"]["blocks.7.entries"]["mean"])))
        warning = report["warnings"][0]
        self.assertEqual((warning["name"], warning["replications"], warning["scenario"]), ("deadlock", stuck, 0))
        self.assertEqual(self.report(program, "--merge", "kept"), report)

        said = f"in {stuck} of 200 replications"
        self.assertIn(said, self.call(*experiment).stdout.splitlines()[1])
        self.assertIn(said, self.call(*experiment, "--format", "csv").stderr)
        page = self.call(*experiment, "--format", "html").stdout
        self.assertLess(page.index(said), page.index("<h2>"))
        self.assertEqual(self.report(*experiment, "--start", 2, status=3)["scenarios"][0]["deadlocked"], stuck)

        alone = [program, *warning["options"].split()]
        self.assertEqual(names_in(self.report(*alone))[0], "deadlock")
        self.assertRegex(self.call(*alone).stdout, "^WARNING: .*deadlock")
        page = self.call(*alone, "--format", "html").stdout
        self.assertLess(page.index("in a deadlock"), page.index("<h2>"))

    def test_a_folder_of_the_first_release_says_which_percentile_it_shows(self):
        program = self.compile((STORED / "with_percentiles.q").read_text())
        folder = shutil.copytree(STORED / "with_percentiles", self.folder / "kept")
        # The release's own merge gave this mean of the two replications' figures.
        self.assertAlmostEqual(self.metrics(program, "--merge", folder)["queues.LINE.p90"]["mean"], 6.735342345510024)
        for options in (["--merge", folder], ["--replications", 3, "--percentiles", "--out", folder]):
            report = self.report(program, *options)
            self.assertEqual(report["scenarios"][0]["metrics"]["queues.LINE.p90"]["estimate"], "mean_of_runs")
            self.assertEqual(names_in(report), ["percentiles-not-pooled"])

    def test_a_folder_of_the_first_release_is_whole_where_its_precision_stopped_it(self):
        program = self.compile((STORED / "traced.q").read_text())
        report = self.report(program, "--merge", STORED / "traced_to_precision")
        self.assertEqual((report["partial"], report["scenarios"][0]["replications"]), (False, 20))
        self.assertEqual(names_in(report), ["precision-not-reached"])

    def test_a_page_follows_the_queue_through_a_run_of_unknown_length(self):
        # One joins at each of 1, 2, ... 5000 and none leaves, so the mean length of an interval is near its middle.
        page = self.call(self.compile(" GENERATE 1\n QUEUE Line\n TERMINATE 1\n START 5000\n"), "--format", "html")
        line = json.loads(html.unescape(re.search(r'data-chart="(.*?)"', page.stdout)[1]))["series"][0]
        self.assertTrue(100 <= len(line["x"]) <= 201)
        self.assertEqual(line["x"][-1], 5000)
        for start, end, length in zip([0, *line["x"]], line["x"], line["y"]):
            self.assertAlmostEqual(length, (start + end) / 2, delta=1)

    def test_names_match_in_any_case_in_any_alphabet(self):
        program = self.compile("Время EQU 3\n GENERATE Время\n SAVEVALUE Ώρα,AC1\n TERMINATE 1\n START 1\n")
        text = self.call(program, "--set", "время=7", "--replications", 1, "--metric", "savevalues.ώρα").stdout
        self.assertRegex(text, r"savevalues.ΏΡΑ +7 ")


if __name__ == "__main__":
    unittest.main()
