"""qsc and its models meet signals, full disks and closed pipes. The compiler's path is in the variable QSC."""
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
from unittest import mock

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


QSC = os.path.abspath(os.environ["QSC"])

ENDLESS_MODELS = {
    "procedure": ("PROCEDURE Spin() WHILE (1) DO Turns = 1;\n SHOW Spin()\n" + MODEL, []),
    "long strings": ('PROCEDURE Spin() WHILE (1) DO Text = Copies("ab",4e6);\n SHOW Spin()\n' + MODEL, []),
    "control loop": ("  INTEGER &I\nAGAIN LET &I=1\n  GOTO AGAIN\n  END\n", []),
    "GPSS/H's scan": ("  SIMULATE\n  GENERATE 1\n  TERMINATE 1\n  START 1\n  END\n", ENDLESS_RUN),
    "event engine": (MODEL, [*ENDLESS_RUN, "--engine", "event"]),
    "step engine": (MODEL, [*ENDLESS_RUN, "--engine", "step"]),
    "activities": ("Idle POOL 1\nWork ACTIVITY 1\n FLOW Idle,Idle\n RUN 1e12\n", []),
    "integration": ("Angle EQU 0\nAngle INTEGRATE (Sin(AC1))\n GENERATE 1e12\n TERMINATE 1\n START 1\n", []),
    "pilot runs": (MODEL, [*ENDLESS_RUN, "--warmup", "auto"]),
    "precision": (MODEL, ["--precision", "1e-12", "--metric", "end_time"]),
    "blocked read": ("  INTEGER &I\n  GETLIST &I\n  END\n", []),
    "blocked read on threads": ("  INTEGER &I\n  GETLIST &I\n  END\n", ["--replications", "4", "--threads", "2"]),
    "named pipe": ("  INTEGER &I\nIN FILEDEF 'pipe'\n  GETLIST FILE=IN,&I\n  END\n", []),
}

# Each writes 1000 short lines to `old`.
WRITERS = {
    "CLOSE": ' GENERATE 1\n OPEN "old"\n WRITE AC1\n TERMINATE\n GENERATE 1000.5\n CLOSE\n TERMINATE 1\n START 1\n',
    "PUTPIC": "OUT FILEDEF 'old'\n  GENERATE 1\n  BPUTPIC FILE=OUT,(AC1)\n*\n  TERMINATE 1\n  START 1000\n  END\n",
}
PUBLISHED_REPORT = "START TIME  END TIME  BLOCKS  FACILITIES  STORAGES\n 0.000 1000.000 5 1 0\n"


def wait_for_handler(process, number):
    """Until then the signal would simply kill the process."""
    while process.poll() is None:
        caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{process.pid}/status").read_text())[1]
        if int(caught, 16) >> (number - 1) & 1:
            return
        time.sleep(0.001)


def limit_file_size(size=300):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def children_of(process):
    tasks = Path(f"/proc/{process.pid}/task")
    return [int(child) for task in tasks.iterdir() for child in (task / "children").read_text().split()]


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


class FaultsTest(unittest.TestCase):
    """Runs `program` in a folder of its own."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(self, *arguments, status, message="", **options):
        done = subprocess.run([self.program, *arguments], cwd=self.folder, stderr=subprocess.PIPE, text=True,
                              timeout=120, **{"stdout": subprocess.PIPE, **options})
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(message, done.stderr)
        return done

    def start(self, *arguments, **options):
        process = subprocess.Popen([self.program, *arguments], cwd=self.folder, text=True,
                                   **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options})
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())


class ModelFaultsTest(FaultsTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.source = Path(scratch.name) / "shop.q"
        cls.source.write_text(MODEL)
        cls.program = cls.source.with_suffix("")
        subprocess.run([QSC, cls.source, "-o", cls.program], check=True)

    def test_a_signal_gives_the_partial_report(self):
        for arguments in (ENDLESS_RUN, ENDLESS_EXPERIMENT):
            for number, status in ((signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)):
                with self.subTest(arguments=arguments, signal=number):
                    process = self.start(*arguments, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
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
        reports = [[*experiment, "--format", form, "-o"] for form in ("text", "json", "csv", "html")
                   for experiment in ([], ["--replications", "2"])]
        for arguments in (*reports, ["--trace"], ["--hand-run", "-o"]):
            with self.subTest(arguments):
                self.call(*arguments, "old", status=1, message="cannot write `old`", preexec_fn=limit_file_size)
                self.assertEqual([file.read_text() for file in self.folder.iterdir()], ["good"])

    def test_a_limit_on_processor_time_gives_the_partial_report(self):
        process = self.start(*ENDLESS_RUN)
        wait_for_handler(process, signal.SIGTERM)
        process.send_signal(signal.SIGXCPU)
        out, err = process.communicate(timeout=60)
        self.assertEqual(process.returncode, 3)
        self.assertIn("PARTIAL REPORT", out)
        self.assertIn("ulimit -t", err)

    def test_the_timeout_ends_a_blocked_write_and_leaves_no_draft(self):
        os.mkfifo(self.folder / "unread")
        (self.folder / "old").write_text("good")
        self.call("-o", "old", "--trace", "unread", "--timeout", "0.1", status=3, message="blocked on a pipe")
        self.assertEqual(self.files(), ["old", "unread"])
        self.assertEqual((self.folder / "old").read_text(), "good")

    def test_a_closed_standard_output_does_not_spoil_the_trace(self):
        self.call("--trace", "t.csv", status=1, message="cannot write to standard output",
                  preexec_fn=lambda: os.close(1))
        self.assertEqual(self.files(), [])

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
        for path in (self.source, self.program):
            self.call("-o", path, status=2, message="overwrite the model")
        (self.folder / "shop.q").write_text(MODEL)
        self.call("--trace", "shop.q", status=2, message="overwrite the model")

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


class CompilerFaultsTest(FaultsTest):
    program = QSC

    def setUp(self):
        super().setUp()
        self.model = self.folder / "shop.q"
        self.model.write_text(MODEL)
        (self.folder / "report.txt").write_text(PUBLISHED_REPORT)
        self.enterContext(mock.patch.dict(os.environ, TMPDIR=str(self.folder)))

    def test_a_full_disk_or_a_closed_pipe_is_named(self):
        reader, closed = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, closed)
        full = self.enterContext(open("/dev/full", "w"))
        for arguments in (["shop.q", "-O0", "-o", "-"], ["shop.q", "-O0", "--emit-llvm", "-o", "-"], ["--help"],
                          ["check", "shop.q"], ["check", "shop.q", "--format", "json"], ["run", "shop.q", "-O0"],
                          ["diagram", "shop.q", "-o", "-"], ["compare", "shop.q", "report.txt"]):
            for output, reason in ((full, "No space left"), (closed, "Broken pipe")):
                with self.subTest(arguments=arguments, reason=reason):
                    self.call(*arguments, status=1, message=reason, stdout=output)

    def test_a_failed_write_leaves_the_old_file_and_nothing_else(self):
        old = self.folder / "old.dot"
        old.write_text("good")
        # At the largest size the object code fits, and it is the linker that fails.
        for arguments, size in ((["shop.q", "-O0"], 300), (["shop.q", "-O0"], 500_000),
                                (["shop.q", "-O0", "--emit-llvm"], 300), (["diagram", "shop.q"], 100)):
            with self.subTest(arguments=arguments, size=size):
                self.call(*arguments, "-o", old, status=1, message="File too large",
                          preexec_fn=lambda: limit_file_size(size))
                self.assertEqual(old.read_text(), "good")
                self.assertEqual(self.files(), ["old.dot", "report.txt", "shop.q"])

    def test_an_unwritable_path_is_named(self):
        for arguments in (["shop.q", "-O0"], ["shop.q", "-O0", "--emit-llvm"], ["diagram", "shop.q"]):
            self.call(*arguments, "-o", "no/such.dot", status=1, message="`no/such.dot`: No such file")
        self.call("shop.q", "-O0", "-o", ".", status=1, message="Is a directory")
        self.call("shop.q", "-O0", status=1, message="missing", env={**os.environ, "TMPDIR": "missing"})

    def test_a_signal_ends_the_compiler_with_a_message(self):
        os.mkfifo(self.folder / "unwritten.q")
        for number, status, message in ((signal.SIGINT, 130, "Ctrl-C"), (signal.SIGTERM, 143, "SIGTERM")):
            process = self.start("unwritten.q", "-o", "out")
            wait_for_handler(process, signal.SIGTERM)
            process.send_signal(number)
            self.assertIn(message, process.communicate(timeout=60)[1])
            self.assertEqual(process.returncode, status)
            self.assertEqual(self.files(), ["report.txt", "shop.q", "unwritten.q"])

    def test_a_compared_model_ends_with_the_compiler(self):
        process = self.start("compare", "shop.q", "report.txt", "--start", "1000000000000")
        while not (children := children_of(process)):
            self.assertIsNone(process.poll())
            time.sleep(0.01)
        process.terminate()
        self.assertEqual(process.wait(timeout=60), 143)
        for _ in range(6000):
            if not any(map(is_running, children)):
                return
            time.sleep(0.01)
        self.fail("the model is still running")

    def test_the_timeout_ends_every_kind_of_run(self):
        os.mkfifo(self.folder / "pipe")
        silent, writer = os.pipe()
        self.addCleanup(os.close, silent)
        self.addCleanup(os.close, writer)
        for name, (text, arguments) in ENDLESS_MODELS.items():
            with self.subTest(name):
                self.model.write_text(text)
                done = self.call("run", "shop.q", "-O0", *arguments, "--timeout", "0.05", "--max-steps", "1e18",
                                 status=3, message="--timeout 0.05", stdin=silent)
                self.assertNotIn("incomplete", done.stderr)

    def test_a_file_that_the_model_cannot_finish_leaves_the_old_one(self):
        old = self.folder / "old"
        for name, text in WRITERS.items():
            with self.subTest(name):
                old.write_text("good")
                self.model.write_text(text)
                self.call("shop.q", "-O0", status=0)
                done = subprocess.run(["./shop"], cwd=self.folder, capture_output=True, text=True,
                                      preexec_fn=limit_file_size)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr, r"shop.q:\d+:\d+: error: cannot write `old`: File too large")
                self.assertEqual(old.read_text(), "good")
                self.assertEqual(self.files(), ["old", "report.txt", "shop", "shop.q"])

                self.call("run", "shop.q", "-O0", status=0)
                self.assertEqual(old.read_text().split()[:1000], [str(time) for time in range(1, 1001)])

    def test_a_run_cut_short_leaves_the_old_file_of_putpic(self):
        (self.folder / "old").write_text("good")
        self.model.write_text(WRITERS["PUTPIC"])
        self.call("run", "shop.q", "-O0", *ENDLESS_RUN, "--timeout", "0.05", status=3)
        self.assertEqual((self.folder / "old").read_text(), "good")
        self.assertEqual(self.files(), ["old", "report.txt", "shop.q"])

    def test_getlist_reads_what_putpic_has_just_written(self):
        self.model.write_text("  INTEGER &I\nOUT FILEDEF 'new'\nIN FILEDEF './new'\n  PUTPIC FILE=OUT,(21)\n**\n"
                              "  GETLIST FILE=IN,&I\n  PUTPIC (&I*2)\n**\n  END\n")
        self.assertEqual(self.call("run", "shop.q", "-O0", status=0).stdout.split(), ["42"])

    def test_a_model_writes_only_inside_the_working_directory(self):
        outside = Path(self.enterContext(tempfile.TemporaryDirectory(dir=self.folder.parent)))
        (self.folder / "link").symlink_to(outside)
        for name, text in WRITERS.items():
            for path in (outside / name, f"../{outside.name}/{name}", f"link/{name}"):
                with self.subTest(path):
                    self.model.write_text(text.replace("old", str(path)))
                    self.call("run", "shop.q", "-O0", status=3, message="--allow-files")
                    self.assertFalse((outside / name).exists())
            self.call("run", "shop.q", "-O0", "--allow-files", status=0)
            self.assertTrue((outside / name).exists())

    def test_a_report_never_overwrites_the_model_or_its_data(self):
        (self.folder / "gaps.csv").write_text("gap\n5\n")
        self.model.write_text('Gaps SEQUENCE "gaps.csv","gap"\n GENERATE FN$Gaps\n TERMINATE 1\n START 1\n')
        for path in ("shop.q", "./gaps.csv"):
            self.call("run", "shop.q", "-O0", "-o", path, status=2, message="would overwrite")
        self.assertEqual((self.folder / "gaps.csv").read_text(), "gap\n5\n")


if __name__ == "__main__":
    unittest.main()
