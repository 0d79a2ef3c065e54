"""The checks that keep the project's own sources in order."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class InScratchFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, name, text=""):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path


class Layers(InScratchFolder):
    def setUp(self):
        super().setUp()
        self.write("app/low/low.h", '#include <sys/types.h>\n#include "Generated.h"\n')
        self.write("app/high/high.h", '#include "app/low/low.h"\n#include "app/high/high.h"  // a; b\n')

    def check(self):
        return subprocess.run(["cmake", f"-DROOT={self.folder}", "-DLAYERS=app;app/low;app/high", "-P",
                               ROOT / "cmake/CheckLayers.cmake"], capture_output=True, text=True)

    def assert_refused(self, message):
        result = self.check()
        self.assertNotEqual(result.returncode, 0)
        self.assertIn(message, result.stderr)

    def test_a_folder_may_include_itself_and_earlier_ones(self):
        result = self.check()
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_a_later_folder_is_refused_however_it_is_spelled(self):
        for include in ('"app/high/high.h"', "<app/high/high.h>", '"../high/high.h"'):
            with self.subTest(include):
                self.write("app/low/low.cpp", f"#include {include}\n")
                self.assert_refused(
                    "app/low/low.cpp: error: it includes app/high/high.h, but app/high does not come before app/low")

    def test_a_folder_outside_the_order_is_refused(self):
        self.write("tests/helper.h")
        self.write("app/high/high.cpp", '#include "tests/helper.h"\n')
        self.assert_refused("tests does not come before app/high")

    def test_a_new_folder_needs_a_place(self):
        self.write("app/new/new.h")
        self.assert_refused("app/new/new.h: error: no qsc_folders() names app/new")


class Tidy(InScratchFolder):
    def test_a_file_in_no_unit_is_not_passed_over(self):
        built, stray = self.write("built.cpp"), self.write("stray.h")
        self.write("compile_commands.json", json.dumps(
            [{"directory": str(self.folder), "file": str(built), "command": f"c++ -o built.o -c {built}"}]))
        result = subprocess.run([sys.executable, "-B", ROOT / "scripts/tidy.py", self.folder, stray],
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn(f"{stray}: error: no target compiles or includes this file", result.stdout)


if __name__ == "__main__":
    unittest.main()
