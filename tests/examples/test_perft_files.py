"""The perft example: suites, and a count spread over workers."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import unittest

from harness import ROOT, ExampleTest

ROOK = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"

# Stands in for Slurm, by sbatch(1). Without --wait, no task has run by the time that it returns.
SBATCH = """#!/bin/sh
while [ $# -gt 0 ]; do
  case $1 in
    --wait) waits=yes ;;
    --array=1-*) tasks=${1#*1-} ;;
    --cpus-per-task=*) export SLURM_CPUS_PER_TASK=${1#*=} ;;
    --mem=*) ;;
    --wrap) shift; script=$1 ;;
    *) exit 1 ;;
  esac
  shift
done
[ -z "$waits" ] || for task in $(seq "$tasks"); do SLURM_ARRAY_TASK_ID=$task sh -c "$script"; done
"""


class Suites(ExampleTest):
    example = "perft"

    def test_a_suite_that_passes(self) -> None:
        (self.folder / "good.epd").write_text(f"{ROOK} ;D1 15 ;D2 66 ;D30 1001\n")
        run = self.call("--suite", "good.epd", "--max-nodes", "1e3")
        self.assertEqual(
            run.stdout, "Lines: 1 passed, 0 failed, 0 unreadable, 0 skipped\nCounts checked: 2\n"
        )

    def test_a_line_with_no_end_is_given_up(self) -> None:
        self.assertIn("Reading stops here", self.call("--suite", "/dev/zero", status=1).stderr)

    def test_the_output_is_never_an_input(self) -> None:
        units = self.call("3", "--split", "1").stdout
        (self.folder / "units").write_text(units)
        with (self.folder / "units").open("a") as output:
            command = [str(self.program), "--work", str(self.folder / "units")]
            run = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, check=False)
        self.assertIn(b"also an input", run.stderr)
        self.assertEqual((self.folder / "units").read_text(), units)

    def test_each_faulty_line_is_named(self) -> None:
        suite = f'{ROOK} ;D2 67\n\x1b[2J"\n{ROOK} ;D1 15\n'
        run = self.call("--suite", "-", stdin=suite, status=1)
        self.assertIn("line 1: Depth 2 has 66 nodes, not 67.\n", run.stderr)
        self.assertIn("line 2: ", run.stderr)
        self.assertIn("1 passed, 1 failed, 1 unreadable", run.stdout)
        found = json.loads(self.call("--suite", "-", "--json", stdin=suite, status=1).stdout)
        faults = {fault["line"]: fault["kind"] for fault in found["faults"]}
        self.assertEqual((found["passed"], faults), (1, {1: "failed", 2: "unreadable"}))
        self.call("--suite", "-", stdin=f"{ROOK} ;D1 15\n{ROOK}\n", status=1)

    def test_files_that_cannot_be_read(self) -> None:
        for mode in ("--suite", "--work"):
            for path in ("absent.epd", "."):
                self.assertIn(f"Cannot read {path}: ", self.call(mode, path, status=1).stderr)


class Workers(ExampleTest):
    example = "perft"

    def setUp(self) -> None:
        super().setUp()
        self.units = self.call("5", "--split", "2").stdout.splitlines(keepends=True)
        (self.folder / "work.txt").write_text("".join(self.units))

    def test_shares_are_counted_and_merged(self) -> None:
        self.assertEqual(len(self.units), 400)
        for name, share in (("a", self.units[::2]), ("b", self.units[1::2])):
            results = self.call("--work", "-", "--hash", "1", stdin="".join(share)).stdout
            (self.folder / name).write_text(results)
        merged = self.call("--merge", "work.txt", "b", "a")
        self.assertEqual(merged.stdout, "Nodes searched: 4865609\n")
        merged = self.call("--merge", "work.txt", "a", "b", "--json")
        self.assertEqual(json.loads(merged.stdout), {"nodes": "4865609"})

        (self.folder / "cut").write_text((self.folder / "b").read_text()[:-9])
        other_job = self.call("3", "--split", "2").stdout
        (self.folder / "foreign").write_text(self.call("--work", "-", stdin=other_job).stdout)
        for message, *files in (
            ("missing for 200 of the 400 units; the first is unit 2.", "a"),
            ("a: Line 1 repeats the result of unit 1.", "a", "b", "a"),
            ("cut: Line 200 is cut off or damaged.", "a", "cut"),
            ("foreign: Line 1 is a result of another job.", "foreign"),
        ):
            run = self.call("--merge", "work.txt", *files, status=1)
            self.assertIn(message, run.stderr)
            self.assertEqual(run.stdout, "")

    def test_a_split_past_its_limit(self) -> None:
        run = self.call("9", "--split", "9", "--max-units", "1000", status=1)
        self.assertEqual(run.stdout, "")
        self.assertIn("--max-units", run.stderr)

    @unittest.skipUnless(sys.platform == "linux", "needs GNU split")
    def test_the_slurm_recipe_works_as_pasted(self) -> None:
        manual = (ROOT / "docs" / "perft.md").read_text(encoding="utf-8")
        (recipe,) = (text for text in re.findall(r"```sh\n([^`]*)```", manual) if "sbatch" in text)
        (self.folder / "sbatch").write_text(SBATCH)
        (self.folder / "sbatch").chmod(0o755)
        (self.folder / "results.txt").write_text("From the recipe for GNU Parallel.\n")
        path = f"{self.folder}:{self.program.parent}:{os.environ['PATH']}"
        done = subprocess.run(
            ["sh", "-c", recipe],
            cwd=self.folder,
            # Meson's MALLOC_PERTURB_ would make each of the tasks write to all of its table.
            env={**os.environ, "PATH": path, "MALLOC_PERTURB_": "0"},
            capture_output=True,
            text=True,
            timeout=600,
            check=False,
        )
        self.assertEqual(done.stdout, "Nodes searched: 4865609\n", done.stderr)

    @unittest.skipUnless(shutil.which("parallel"), "GNU Parallel is not installed")
    def test_gnu_parallel_resumes_after_a_worker_is_killed(self) -> None:
        worker = f"{shlex.quote(str(self.program))} --work -"

        def distribute(command: str, *options: str) -> int:
            with open(self.folder / "results.txt", "ab") as results:
                return subprocess.run(
                    ["parallel", "--pipe", "--block", "10k", "--joblog", "log", *options, command],
                    cwd=self.folder,
                    env={**os.environ, "PARALLEL_HOME": str(self.folder)},
                    input="".join(self.units).encode(),
                    stdout=results,
                    stderr=subprocess.DEVNULL,
                    timeout=600,
                    check=False,
                ).returncode

        # The third worker is killed while it waits for the end of its share.
        doomed = f"(cat; sleep 0.3) | timeout -s KILL 0.2 {worker}"
        self.assertEqual(distribute(f"if [ {{#}} = 3 ]; then {doomed}; else {worker}; fi"), 1)
        self.assertIn("missing", self.call("--merge", "work.txt", "results.txt", status=1).stderr)
        self.assertEqual(distribute(worker, "--resume-failed"), 0)
        self.assertIn("4865609", self.call("--merge", "work.txt", "results.txt").stdout)
