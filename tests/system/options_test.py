"""The manual describes every option of a model's program, and no other."""
import re
import unittest
from pathlib import Path

from programs import ProgramTest

PAGE = Path(__file__).resolve().parents[2] / "docs/reference/command-line.md"


class OptionsTest(ProgramTest):
    def test_the_manual_and_the_help_have_the_same_options(self):
        help_text = self.call(self.compile(" GENERATE 1\n TERMINATE 1\n START 1\n"), "--help").stdout
        offered = set(re.findall(r"(?m)^  (?:-\w,)?(--[a-z-]+)", help_text))
        section = PAGE.read_text(encoding="utf-8").split("\n## Running\n")[1].split("\n## ")[0]
        cells = re.findall(r"(?m)^\| (`-.*?) \|", section)
        self.assertIn("--sweep", offered)
        self.assertEqual(set(re.findall(r"--[a-z-]+", " ".join(cells))), offered)


if __name__ == "__main__":
    unittest.main()
