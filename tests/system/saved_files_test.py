"""Models and data as word processors, PDF viewers and Windows save them. The compiler's path is in the variable QSC."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

QSC = os.path.abspath(os.environ["QSC"])

# Customers come at 10, 20 and 30, and the third leaves at 34.
WORLD = """\
Gap     EQU       (12-2)
        GENERATE  Gap           ; the first one's "early"
        SEIZE     Office
        SAVEVALUE Note,"a b"
        ADVANCE   4
        RELEASE   OFFICE
        TERMINATE 1
        START     3
"""
H = """\
        SIMULATE
        GENERATE  12-2
        SEIZE     Office
        TEST E    (AC1'G'0),1
        ADVANCE   4
        RELEASE   OFFICE
        TERMINATE 1
        START     3
        END
"""
FORMS = {
    "no-break spaces": lambda text: text.replace("  ", "\u00a0\u00a0").encode(),
    "curly quotes": lambda text: text.replace('"a b"', "\u201ca b\u201d").replace("'", "\u2019").encode(),
    "en dash": lambda text: text.replace("-", "\u2013").encode(),
    "em dash": lambda text: text.replace("-", "\u2014").encode(),
    "minus sign": lambda text: text.replace("-", "\u2212").encode(),
    "ligature": lambda text: text.replace("ffi", "\ufb03").encode(),
    "soft hyphen": lambda text: text.replace("Office", "Of\u00adfice").encode(),
    "zero-width space": lambda text: text.replace("Office", "Office\u200b").encode(),
    "page break": lambda text: text.replace("\n", "\n\f", 1).encode(),
    "line separators": lambda text: text.replace("\n", "\u2028").encode(),
    "manual line breaks": lambda text: text.replace("\n", "\v").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-8 with a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16LE": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}

READERS = {
    "SEQUENCE": ('Given SEQUENCE "data file","x"\n GENERATE 1\n SAVEVALUE 1,(FN$Given+FN$Given)\n TERMINATE 1\n'
                 " START 1\n", "x\n"),
    "READ": (' GENERATE 1\n OPEN "data file"\n READ 1\n READ 2\n SAVEVALUE 1,(P1+P2)\n TERMINATE 1\n START 1\n', ""),
    "GETLIST": ("  INTEGER &A,&B\nIN FILEDEF 'data file'\n  GETLIST FILE=IN,&A,&B\n  GENERATE 1\n  SAVEVALUE 1,&A+&B\n"
                "  TERMINATE 1\n  START 1\n  END\n", ""),
}


class SavedFilesTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "Мои модели (2) 模型"
        self.folder.mkdir()

    def call(self, *command, status=0, **options):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def report(self, *command):
        return json.loads(self.call(*command, "--format", "json").stdout)["reports"][0]

    def test_each_form_of_a_model_gives_the_clean_result(self):
        for dialect, text in {"world": WORLD, "h": H}.items():
            for name, form in FORMS.items():
                with self.subTest(dialect=dialect, form=name):
                    (self.folder / "shop.txt").write_bytes(form(text))
                    report = self.report(QSC, "run", "shop.txt", "-O0")
                    self.assertEqual(report["end_time"], 34)
                    self.assertEqual(list(report["facilities"]), ["OFFICE"])

    def test_a_model_that_cannot_be_decoded_names_the_cause(self):
        for content, cause in [(WORLD.encode("utf-16-le"), "--encoding UTF-16LE"),
                               (WORLD.replace("-", "\u2013").encode("cp1252"), "--encoding"),
                               (b"PK\x03\x04\x14\x00\x06\x00word/document.xml", "save it as plain text"),
                               (b"%PDF-1.4\n1 0 obj\nstream\nx\x9c\x03\x00\x00\x01", "save it as plain text")]:
            with self.subTest(cause):
                (self.folder / "shop.txt").write_bytes(content)
                self.assertIn(cause, self.call(QSC, "check", "shop.txt", status=1).stderr)

    def test_data_gives_the_clean_result_or_names_the_cause(self):
        data = self.folder / "data file"
        for name, (model, header) in READERS.items():
            (self.folder / "sum.q").write_text(model)
            self.call(QSC, "sum.q", "-O0")
            for content in ["12\n-5", "\ufeff{}12\r\n-5\r\n", "\u00a012\u00a0\n\u22125\n", "12\n\u20135\n"]:
                with self.subTest(reader=name, content=content):
                    data.write_bytes((content if "{}" in content else "{}" + content).format(header).encode())
                    self.assertEqual(self.report("./sum")["savevalues"]["1"], 7)
            with self.subTest(reader=name, content="UTF-16"):
                data.write_bytes((header + "12\n-5\n").encode("utf-16"))
                self.assertEqual(self.report("./sum")["savevalues"]["1"], 7)
                data.write_bytes((header + "12\n-5\n").encode("utf-16-le"))
                self.assertIn("UTF-16 with no byte order mark", self.call("./sum", status=3).stderr)

    def test_paths_with_spaces_and_other_scripts(self):
        model = self.folder / "задача №1 é.q"
        (self.folder / "часть 2.txt").write_text(WORLD)
        model.write_text('  INCLUDE "часть 2.txt"\n')
        plain = {"env": {**os.environ, "LC_ALL": "C", "TMPDIR": str(self.folder)}}
        self.call(QSC, model, "-O0", **plain)
        self.call(QSC, "diagram", model, "-o", "схема 1.dot", **plain)
        self.call(model.with_suffix(""), "--format", "json", "-o", "отчёт 1.json", "--trace", "след 1.csv", **plain)
        self.call(model.with_suffix(""), "--replications", "2", "--out", "прогоны 1", **plain)
        self.assertEqual(json.loads((self.folder / "отчёт 1.json").read_text())["reports"][0]["end_time"], 34)
        self.assertIn("задача №1 é", self.call(model.with_suffix(""), **plain).stdout)
        self.assertEqual(len(list(self.folder.iterdir())), 7)


if __name__ == "__main__":
    unittest.main()
