"""The pgn example never destroys a file, or reads its own output."""

import subprocess

from harness import ExampleTest

GOOD = '[Event "a"]\n\n1. e4 e5 *\n\n'
BAD = '[Event "b"]\n\n1. e5 *\n\n'


class PgnFiles(ExampleTest):
    example = "pgn"

    def setUp(self) -> None:
        super().setUp()
        (self.folder / "a.pgn").write_text(GOOD)
        (self.folder / "b.pgn").write_text(BAD)

    def shell(self, command: str) -> str:
        """Runs a line of the shell that must be refused, and gives the reason."""
        line = ["sh", "-c", f'ulimit -f 1000; "$0" {command}', str(self.program)]
        run = subprocess.run(line, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, 1, run)
        return run.stderr

    def test_a_forgotten_name_for_the_rejects_costs_no_database(self) -> None:
        self.assertIn("--overwrite", self.shell("check --rejects *.pgn"))
        self.assertEqual((self.folder / "a.pgn").read_text(), GOOD)
        self.call("check", "--overwrite", "--rejects", "a.pgn", "b.pgn", status=1)
        self.assertEqual((self.folder / "a.pgn").read_text(), BAD)

    def test_nothing_is_cut_when_no_input_can_be_read(self) -> None:
        self.assertIn("Cannot read", self.shell("check --overwrite --rejects a.pgn missing.pgn"))
        self.assertEqual((self.folder / "a.pgn").read_text(), GOOD)

    def test_an_empty_file_or_a_device_takes_the_rejects(self) -> None:
        (self.folder / "empty").touch()
        for path in "empty", "/dev/null":
            self.call("check", "--rejects", path, "a.pgn")

    def test_the_output_is_never_an_input(self) -> None:
        for command in "check", "fens", "format", "select", "merge":
            for files in "a.pgn", "b.pgn ./a.pgn", "- < a.pgn":
                self.assertIn("also an input", self.shell(f"{command} {files} >> a.pgn"))
                self.assertEqual((self.folder / "a.pgn").read_text(), GOOD)
        (self.folder / "wins.pgn").write_text(GOOD)
        self.assertIn("wins.pgn", self.shell("select *.pgn > wins.pgn"))

    def test_the_rejects_and_the_output_do_not_share_a_file(self) -> None:
        self.assertIn("output goes there too", self.shell("format --rejects out a.pgn b.pgn > out"))

    def test_rejects_from_two_files_are_parted_by_a_line_end(self) -> None:
        unended = '[Event "c"]\n\n1. e5 * ; no line end'
        (self.folder / "c.pgn").write_text(unended)
        for option in "--threads=1", "--threads=2", "--encoding=cp1251":
            files = "c.pgn", "a.pgn", "b.pgn", "c.pgn"
            self.call("check", option, "--overwrite", "--rejects", "out", *files, status=1)
            self.assertEqual((self.folder / "out").read_text(), f"{unended}\n\n{BAD}{unended}")

    def test_a_device_with_no_end_is_given_up(self) -> None:
        for threads in "1", "2":
            run = self.call("check", "--threads", threads, "/dev/zero", status=1)
            self.assertIn("Reading stops here", run.stderr)
