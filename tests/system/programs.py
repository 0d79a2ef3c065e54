"""A base for tests that compile a model and run it many ways. The compiler's path is in the variable QSC."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

QSC = Path(os.environ["QSC"]).resolve()


class ProgramTest(unittest.TestCase):
    """Each test works in a new folder, which has a neighbour outside it."""

    def setUp(self) -> None:
        self.outside = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.folder = self.outside / "work"
        self.folder.mkdir()

    def compile(self, text: str, *options: str, name: str = "model", folder: Path | None = None) -> Path:
        source = (folder or self.folder) / f"{name}.q"
        source.write_text(text, encoding="utf-8")
        self.call(QSC, source, *(options or ["-O0"]), "-o", source.with_suffix(""))
        return source.with_suffix("")

    def call(self, *command: object, status: int = 0, **options: Any) -> subprocess.CompletedProcess[str]:
        done = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=120,
                              cwd=self.folder, errors="replace", **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def report(self, *command: object, **options: Any) -> Any:
        return json.loads(self.call(*command, "--format", "json", **options).stdout)

    def metrics(self, *command: object, **options: Any) -> Any:
        return self.report(*command, **options)["scenarios"][0]["metrics"]
