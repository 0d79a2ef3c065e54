"""Each limit, at it and past it, with 4 GB of address space. The compiler's path is in the variable QSC.

The limits that a short model can show are in tests/language/limits.
"""
import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

QSC = os.path.abspath(os.environ["QSC"])
MEGABYTE = 1 << 20
WORLD = "  GENERATE 1\n  TERMINATE 1\n  START 1\n"
H = WORLD + "  SIMULATE\n  END\n"


def saving(expression):
    return WORLD.replace("  TERMINATE", f"  SAVEVALUE 1,({expression})\n  TERMINATE")


def recursion(temporaries=0):
    names = "".join(f"TEMPORARY Spare{index}; " for index in range(temporaries))
    return (f"PROCEDURE Down(Depth) BEGIN {names}IF (Depth <= 1) THEN RETURN 1; RETURN Down(Depth - 1) + 1; END;\n"
            "Calls EQU 10000\n" + saving("Down(Calls)"))


def macros(depth, uses=1):
    """The outermost macro is `depth` deep, and each uses the next so many times."""
    text = "M1 STARTMACRO\n*" + "-" * 70 + "\n  ENDMACRO\n"
    for level in range(2, depth + 1):
        text += f"M{level} STARTMACRO\n" + f"M{level - 1} MACRO\n" * uses + "  ENDMACRO\n"
    return text + f"M{depth} MACRO\n" + H


class LimitsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def qsc(self, command, text, *arguments, status=0, message="", limits=None):
        def restrict():
            for kind, value in {resource.RLIMIT_AS: (4096 * MEGABYTE,) * 2, **(limits or {})}.items():
                resource.setrlimit(kind, value)

        (self.folder / "model.q").write_text(text)
        done = subprocess.run([QSC, command, "model.q", *arguments], cwd=self.folder, capture_output=True, text=True,
                              preexec_fn=restrict, timeout=600)
        self.assertEqual(done.returncode, status, done.stderr[:2000])
        self.assertIn(message, done.stderr)
        return done

    def refused(self, text, message):
        self.qsc("check", text, status=1, message=message)

    def saved(self, text, *arguments, **options):
        """The value of savevalue 1, or its mean in an experiment."""
        results = json.loads(self.qsc("run", text, "-O0", "--format", "json", *arguments, **options).stdout)
        if "reports" in results:
            return results["reports"][0]["savevalues"]["1"]
        return results["scenarios"][0]["metrics"]["savevalues.1"]["mean"]

    def includes(self, depth, uses=1):
        for level in range(1, depth + 1):
            (self.folder / f"{level}.txt").write_text(f'  INCLUDE "{level + 1}.txt"\n' * uses * (level < depth))
        return '  INCLUDE "1.txt"\n' + WORLD

    def test_source_size(self):
        largest = WORLD + ";" * (16 * MEGABYTE - len(WORLD))
        self.qsc("check", largest)
        self.refused(largest + ";", "limit of 16 MB")
        (self.folder / "half.txt").write_text(";" * 8 * MEGABYTE)
        self.refused('  INCLUDE "half.txt"\n' * 2 + WORLD, "limit of 16 MB")
        self.refused(macros(12, uses=10), "limit of 16 MB")

    def test_blocks(self):
        def blocks(count):
            return WORLD.replace("  TERMINATE", "  BUFFER\n" * (count - 2) + "  TERMINATE")

        self.qsc("check", blocks(100_000), message="compiled as with -O0")
        self.refused(blocks(100_001), "limit of 100000 blocks")

    def test_statements(self):
        self.refused("  INITIAL X1-X2000000000,1\n" + H, "limit of 500000 statements")

    def test_words_in_a_statement(self):
        self.refused("Long SEQUENCE 1" + ",1" * 500_000 + "\n" + WORLD, "limit of 1000000")

    def test_errors_before_reading_stops(self):
        done = self.qsc("check", "  ADVANCE (\n" * 20_000, status=1, message="more messages are not shown")
        self.assertEqual(done.stderr.count(": error: "), 100)

    def test_parentheses(self):
        for end in ("", "  SIMULATE\n  END\n"):
            self.assertEqual(self.saved(saving("(" * 255 + "7" + ")" * 255) + end), 7)
            for depth in (256, 100_000):
                self.refused(saving("(" * depth + "7" + ")" * depth) + end, "limit of 256")

    def test_nested_statements(self):
        def choice(arms):
            chain = "".join(f"IF (Key = {arm}) THEN RETURN {2 * arm}; ELSE " for arm in range(arms))
            return f"PROCEDURE Twice(Key) {chain}RETURN 0;\n" + saving("Twice(249)")

        self.assertEqual(self.saved(choice(250)), 498)
        self.refused(choice(10_000), "limit of")
        self.refused("  INTEGER &I\n" + "  IF &I=0\n" * 257 + "  ENDIF\n" * 257 + H, "limit of 256")

    def test_chains_of_operators(self):
        for end in ("", "  SIMULATE\n  END\n"):
            self.assertEqual(self.saved(saving("AC1" + "+1" * 1990) + end), 1991)
            self.refused(saving("1" + "+1" * 5000) + end, "limit of 2000 operations")
        self.refused(saving("-" * 50_000 + "1"), "limit of 2000 operations")

    def test_long_sums_that_refer_to_each_other(self):
        sums = "".join(f"Sum{index} VARIABLE V$Sum{index + 1}{'+1' * 1990}\n" for index in range(20))
        self.assertEqual(self.saved(sums + "Sum20 VARIABLE 0\n" + saving("V$Sum0")), 20 * 1990)

    def test_include(self):
        self.qsc("check", self.includes(16))
        self.refused(self.includes(17), "limit of 16 files")
        self.refused(self.includes(12, uses=10), "limit of 10000 times")

    def test_macros(self):
        self.qsc("check", macros(16))
        self.refused(macros(17), "limit of 16")

    def test_depth_of_calls_on_any_thread_and_stack(self):
        small_stack = {resource.RLIMIT_STACK: (MEGABYTE, resource.getrlimit(resource.RLIMIT_STACK)[1])}
        for arguments in ([], ["--replications", "4", "--threads", "2"]):
            self.assertEqual(self.saved(recursion(temporaries=100), *arguments, limits=small_stack), 10_000)
            self.qsc("run", recursion(), "-O0", "--set", "Calls=10001", *arguments, status=3,
                     message="more than 10000 deep")
            self.qsc("run", recursion(temporaries=100), "-O0", *arguments, status=3, message="fill the stack",
                     limits={resource.RLIMIT_STACK: (MEGABYTE, MEGABYTE)})

    def test_variables_that_refer_to_each_other(self):
        def chain(length):
            links = "".join(f"Link{index} VARIABLE V$Link{index + 1}+1\n" for index in range(length))
            return links + f"Link{length} VARIABLE 0\n" + saving("V$Link0")

        self.assertEqual(self.saved(chain(10_000)), 10_000)

    def test_more_threads_than_there_is_room_for(self):
        self.assertEqual(self.saved(saving(3), "--replications", "4096", "--threads", "4096"), 3)

    def test_runs_that_fit_only_one_at_a_time(self):
        # The matrix takes 512 MB, and there is no room for two of them beside the threads' stacks.
        model = "Grid MATRIX ,8000,8000\n" + saving("MX$Grid(8000,8000)+4")
        (self.folder / "model.q").write_text(model)
        subprocess.run([QSC, "model.q", "-O0"], cwd=self.folder, check=True)
        done = subprocess.run(["sh", "-c", "ulimit -v 1100000 && exec ./model --replications 2 --threads 2 "
                               "--max-memory 600MB --format json"], cwd=self.folder, capture_output=True, check=True)
        self.assertEqual(json.loads(done.stdout)["scenarios"][0]["replications"], 2)

    def test_sweeps_and_replications(self):
        model = "Size EQU 1\nOther EQU 1\nGrid MATRIX ,100,100\n  INITIAL Grid,1\n" + WORLD
        self.qsc("run", model, "-O0", "--sweep", "Size=1..1e9", status=2, message="limit of 10000 scenarios")
        self.qsc("run", model, "-O0", "--sweep", "Size=1..101", "--sweep", "Other=1..100", status=2,
                 message="limit of 10000 scenarios")
        self.qsc("run", model, "-O0", "--replications", "1e18", status=2, message="a whole number from 1 to")
        self.qsc("run", model, "-O0", "--sweep", "Size=1..1000", status=3, message="--max-memory raises the limit")

    def test_a_compiler_with_too_little_memory_says_so(self):
        self.qsc("check", "  INITIAL X1-X400000,1\n" + H, status=1, message="not enough memory to compile",
                 limits={resource.RLIMIT_AS: (400 * MEGABYTE,) * 2})


if __name__ == "__main__":
    unittest.main()
