"""A base for tests that compile a model and run it many ways. The compiler's path is in the variable QSC."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

QSC = Path(os.environ["QSC"]).resolve()


class ProgramTest(unittest.TestCase):
    """Each test works in a new folder, which has a neighbour outside it."""

    def setUp(self):
        self.outside = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.folder = self.outside / "work"
        self.folder.mkdir()

    def compile(self, text, *options, name="model", folder=None):
        source = (folder or self.folder) / f"{name}.q"
        source.write_text(text, encoding="utf-8")
        self.call(QSC, source, *(options or ["-O0"]), "-o", source.with_suffix(""))
        return source.with_suffix("")

    def call(self, *command, status=0, **options):
        done = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=120,
                              **{"cwd": self.folder, "errors": "replace", **options})
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def report(self, *command, **options):
        return json.loads(self.call(*command, "--format", "json", **options).stdout)

    def metrics(self, *command, **options):
        return self.report(*command, **options)["scenarios"][0]["metrics"]
