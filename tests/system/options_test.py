"""The manual describes every option of a model's program, and no other."""
import re
import unittest
from pathlib import Path

from programs import ProgramTest

DOCS = Path(__file__).resolve().parents[2] / "docs"


class OptionsTest(ProgramTest):
    def test_the_manual_and_the_help_have_the_same_options(self):
        help_text = self.call(self.compile(" GENERATE 1\n TERMINATE 1\n START 1\n"), "--help").stdout
        offered = set(re.findall(r"(?m)^  (?:-\w,)?(--[a-z-]+)", help_text))
        pages = [page for name in ("reports.md", "experiments.md") for page in DOCS.rglob(name)]
        cells = re.findall(r"(?m)^\| (`-.*?) \|", "".join(page.read_text(encoding="utf-8") for page in pages))
        self.assertIn("--sweep", offered)
        self.assertEqual(set(re.findall(r"--[a-z-]+", " ".join(cells))), offered)


if __name__ == "__main__":
    unittest.main()
