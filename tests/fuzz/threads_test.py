"""Experiments under ThreadSanitizer. QSC names the compiler, and THREAD_BUILD a build with QSC_SANITIZE=thread."""

import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from model_writer import ModelWriter
from sanitized import build_sanitized

QSC = os.environ["QSC"]
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


class ThreadsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.program = self.folder / "model"

    def build(self, model):
        build_sanitized([QSC, model], "thread", Path(os.environ["THREAD_BUILD"]), self.program)

    def report(self, *options, code=0):
        done = subprocess.run([self.program, "--format", "json", *options], cwd=EXAMPLES, capture_output=True,
                              text=True, timeout=300)
        self.assertEqual(done.returncode, code, done.stderr)
        return json.loads(done.stdout)

    def assert_threads_agree(self, *options, code=0):
        self.assertEqual(self.report(*options, "--threads", "4", code=code),
                         self.report(*options, "--threads", "1", code=code))

    def test_replications_of_random_models(self):
        for seed, style in enumerate(["world"] * 4 + ["h", "forward"]):
            with self.subTest(seed=seed):
                (self.folder / "model.q").write_text(ModelWriter(seed, style).text())
                self.build(self.folder / "model.q")
                self.assert_threads_agree("--replications", "8", "--percentiles")

    def test_replications_read_one_file(self):
        self.build(EXAMPLES / "log_replay.q")
        self.assert_threads_agree("--replications", "8")

    def test_sweeps_pilots_precision_and_failures(self):
        self.build(EXAMPLES / "bank.q")
        self.assert_threads_agree("--run", "500", "--replications", "12", "--sweep", "Tellers=4..6", "--warmup", "auto")
        self.assert_threads_agree("--run", "100", "--precision", "10%", "--metric", "queues.LINE.average_time")
        self.assert_threads_agree("--run", "100", "--replications", "8", "--sweep", "Service=3,-1", code=3)

    def test_a_signal_leaves_a_folder_to_go_on_from(self):
        self.build(EXAMPLES / "bank.q")
        for stop in signal.SIGINT, signal.SIGTERM:
            out = self.folder / stop.name
            options = ["--run", "100", "--threads", "4", "--replications"]
            with subprocess.Popen([self.program, *options, "100000000", "--out", out], stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE, text=True) as running:
                while running.poll() is None and len(list(out.glob("part-*"))) < 2:
                    time.sleep(0.01)
                running.send_signal(stop)
                errors = running.communicate(timeout=300)[1]
            self.assertIn(running.returncode, (-stop, 128 + stop), errors)
            self.assertNotIn("ThreadSanitizer", errors)
            self.assertEqual(self.report(*options, "300", "--out", out), self.report(*options, "300"))


if __name__ == "__main__":
    unittest.main()
