"""A compiled model meets signals, full disks and closed pipes. The compiler's path is in the variable QSC."""
import json
import os
import pty
import re
import resource
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

MODEL = """
        GENERATE (Exponential(1,0,1))
        SEIZE    Clerk
        ADVANCE  (Exponential(2,0,0.5))
        RELEASE  Clerk
        TERMINATE 1
        START    1000
"""
ENDLESS_RUN = ["--start", "1e15"]
ENDLESS_EXPERIMENT = ["--replications", "1e9"]


def wait_for_handler(process, number):
    """Until then the signal would simply kill the process."""
    while process.poll() is None:
        caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{process.pid}/status").read_text())[1]
        if int(caught, 16) >> (number - 1) & 1:
            return
        time.sleep(0.001)


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))


class FaultsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.source = Path(scratch.name) / "shop.q"
        cls.source.write_text(MODEL)
        cls.model = cls.source.with_suffix("")
        subprocess.run([os.environ["QSC"], cls.source, "-o", cls.model], check=True)

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def call(self, *arguments, status, message="", **options):
        done = subprocess.run([self.model, *arguments], cwd=self.folder, stderr=subprocess.PIPE, text=True, timeout=60,
                              **{"stdout": subprocess.PIPE, **options})
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(message, done.stderr)
        return done

    def start(self, *arguments, **options):
        process = subprocess.Popen([self.model, *arguments], cwd=self.folder, text=True,
                                   **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options})
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def test_a_signal_gives_the_partial_report(self):
        for arguments in (ENDLESS_RUN, ENDLESS_EXPERIMENT):
            for number, status in ((signal.SIGINT, 130), (signal.SIGTERM, 143)):
                with self.subTest(arguments=arguments, signal=number):
                    process = self.start(*arguments)
                    wait_for_handler(process, signal.SIGTERM)
                    process.send_signal(number)
                    out, err = process.communicate(timeout=60)
                    self.assertEqual(process.returncode, status)
                    self.assertIn("PARTIAL REPORT", out)
                    self.assertIn("interrupted", err)

    def test_the_timeout_gives_the_partial_report(self):
        for arguments in (ENDLESS_RUN, ENDLESS_EXPERIMENT):
            done = self.call(*arguments, "--timeout", "0.1", "--format", "json", status=3, message="--timeout 0.1")
            self.assertTrue(json.loads(done.stdout)["partial"])

    def test_a_full_disk_is_named(self):
        with open("/dev/full", "w") as full:
            self.call(status=1, message="cannot write to standard output: No space left", stdout=full)
        for arguments in (["-o"], ["--trace"], ["--replications", "2", "-o"]):
            self.call(*arguments, "/dev/full", status=1, message="`/dev/full`: No space left")

    def test_a_failed_write_leaves_the_old_file_and_nothing_else(self):
        (self.folder / "old").write_text("good")
        for option in ("-o", "--trace"):
            self.call(option, "old", status=1, message="cannot write `old`", preexec_fn=limit_file_size)
            self.assertEqual([file.read_text() for file in self.folder.iterdir()], ["good"])

    def test_a_result_folder_that_filled_up_can_be_resumed(self):
        experiment = ["--replications", "20", "--format", "json"]
        self.call(*experiment, "--out", "kept", status=1, message="cannot write `kept/", preexec_fn=limit_file_size)
        self.assertEqual(self.call(*experiment, "--out", "kept", status=0).stdout,
                         self.call(*experiment, status=0).stdout)

    def test_a_closed_pipe_ends_the_run(self):
        process = self.start(*ENDLESS_RUN, "--every", "10")
        process.stdout.close()
        self.assertEqual(process.wait(timeout=60), 1)
        self.assertIn("Broken pipe", process.stderr.read())

    def test_an_unwritable_path_is_refused_before_the_run(self):
        self.call(*ENDLESS_RUN, "-o", "no/such", status=1, message="`no/such`: No such file")
        self.call(*ENDLESS_RUN, "--trace", ".", status=1, message="Is a directory")
        self.call(*ENDLESS_EXPERIMENT, "--out", self.source, status=1, message="cannot write in the folder")

    def test_the_model_is_never_overwritten(self):
        for path in (self.source, self.model):
            self.call("-o", path, status=2, message="overwrite the model")

    def test_dev_stdout_appends_where_the_shell_appends(self):
        log = self.folder / "log"
        log.write_text("before\n")
        with open(log, "a") as appended:
            self.call("-o", "/dev/stdout", status=0, stdout=appended)
        self.assertRegex(log.read_text(), r"(?s)^before\n.*FACILITY")

    def test_progress_shows_on_a_terminal_only(self):
        self.assertNotIn("%", self.call(*ENDLESS_EXPERIMENT, "--timeout", "0.4", status=3).stderr)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.start(*ENDLESS_EXPERIMENT, "--timeout", "60", stderr=terminal)
        os.close(terminal)
        shown = b""
        while b"left" not in shown:
            shown += os.read(screen, 1000)
        self.assertRegex(shown, rb"\d+%, \d+ done")


if __name__ == "__main__":
    unittest.main()
