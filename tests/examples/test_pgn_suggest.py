"""`pgn check --suggest` says which slips may explain a refused move, and mends nothing."""

from harness import ExampleTest

# Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
OPERA = """[Event "Opera [box] (Paris)"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7
8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7
14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0

"""
WRONG_RANK = OPERA.replace("Bg4", "Bg5")


class PgnSuggest(ExampleTest):
    example = "pgn"

    def notes(self, text: str, *options: str, status: int = 1) -> list[str]:
        run = self.call("check", "--suggest", *options, "-", stdin=text, status=status)
        lines = run.stderr.splitlines()
        return [line[line.index("Perhaps") :] for line in lines if "Perhaps" in line]

    def test_the_notes_follow_their_refusal_and_change_nothing_else(self) -> None:
        text = OPERA + WRONG_RANK + OPERA
        plain = self.call("check", "-", stdin=text, status=1)
        self.assertNotIn("Perhaps", plain.stderr)
        place = plain.stderr.split(" error:")[0]
        note = f"{place} note: game 2: Perhaps 3... Bg5 was 3... Bg4.\n"
        for threads in "1", "2":
            run = self.call("check", "--suggest", "--threads", threads, "-", stdin=text, status=1)
            self.assertEqual((run.stdout, run.stderr), (plain.stdout, plain.stderr + note))

    def test_the_slip_may_be_long_before_the_refusal(self) -> None:
        self.assertIn("Perhaps 8... a6 was 8... c6.", self.notes(OPERA.replace("c6", "a6")))

    def test_each_kind_of_slip_is_worded(self) -> None:
        for played, written, note in [
            ("Nbd7", "Nd7", "11... Nd7 was 11... Nbd7"),
            ("Qb3", "Q?3", "7. Q?3 was 7. Qb3"),
            ("Qb3", "??", "7. ?? was 7. Qb3"),
            ("cxb5", "?", "10... ? was 10... cxb5"),
            ("Qb3 Qe7", "Qb3 Qe7 Qb3 Qe7", "7. Qb3 Qe7 was written twice"),
            ("Nf6 7. Qb3", "Nf6 Qb3 Nf6 Qb3", "6... Nf6 7. Qb3 was written twice"),
        ]:
            self.assertEqual(self.notes(OPERA.replace(played, written))[0], f"Perhaps {note}.")
        self.assertIn(
            "Perhaps 2. exd5 Qxd5 was left out.", self.notes("1. e4 d5 2. Nc3 Qe5+ 3. Be2 Qxe2+ *")
        )
        self.assertEqual(
            self.notes(WRONG_RANK.replace("Qe7", "Be7"))[0],
            "Perhaps 3... Bg5 was 3... Bg4, and 7... Be7 was 7... Qe7.",
        )

    def test_annotations_and_line_ends_make_no_difference(self) -> None:
        annotated = WRONG_RANK
        for move, more in [
            ("d6", "d6?! {3. Bc4 (or not)} (2... Nc6 3. Bb5 (3. d4) a6) 3.d4$1"),
            ("Nf6", "Nf6 ?? +- ; 7. a3\n%8. a4\n"),
            ("Qe6", "Qe6+= N (14... Qb4)"),
            ("O-O-O", "0-0-0!"),
        ]:
            annotated = annotated.replace(move, more, 1).replace("3. d4 Bg5", "Bg5")
        for text in annotated, "\ufeff" + annotated.replace("\n", "\r\n"):
            self.assertEqual(self.notes(text)[0], "Perhaps 3... Bg5 was 3... Bg4.")

    def test_what_the_reader_takes_in_its_stride_does_not_hide_the_slip(self) -> None:
        for plain, odd in [
            ("d6", "d6 TN"),
            ("d6", "d6 inf"),
            ("d6", "d6 }"),
            ("e5", "e5 )"),
            ("1. e4", "1.\u00a0e4"),
            ("17. Rd8# 1-0", "17. Rd8#1-0"),
            ("[Event", "The best games of Morphy\n\n[Event"),
            ('(Paris)"]', '(Paris)"]\nSite "Paris"]'),
        ]:
            notes = self.notes(WRONG_RANK.replace(plain, odd, 1))
            self.assertEqual(notes[:1], ["Perhaps 3... Bg5 was 3... Bg4."], odd)
        text = "1. e4 (!) (=) e5 (1... c5 2. Nc4 d5 3. Nxd5) 2. Nf3 *"
        self.assertEqual(self.notes(text)[0], "Perhaps 2. Nc4 was 2. Nc3.")

    def test_a_variation_is_mended_from_its_own_start(self) -> None:
        text = "1. e4 (1. c4) e5 (1... c5 2. Nf3 (2. Nc4 d5 3. Nxd5) d6) 2. Nf3 *"
        self.assertEqual(self.notes(text)[0], "Perhaps 2. Nc4 was 2. Nc3.")

    def test_the_other_options_are_heeded(self) -> None:
        german = "1. e4 e5 2. Sh3 Sc6 3. Sxe5 *"
        self.assertEqual(self.notes(german, "--language", "german")[0], "Perhaps 2. Sh3 was 2. Sf3.")
        self.assertEqual(len(self.notes(WRONG_RANK, "--salvage", status=0)), 1)
        self.assertEqual(len(self.notes(WRONG_RANK * 3, "--max-problems", "2")), 2)
        atomic = '[Variant "Atomic"]\n\n1. Nf3 a6 2. Ne4 a5 3. Nxf7# 1-0'
        self.assertEqual(self.notes(atomic, "--variants")[0], "Perhaps 2. Ne4 was 2. Ne5.")
        self.assertEqual(self.notes(atomic), [])

    def test_moves_are_numbered_as_in_the_file(self) -> None:
        tags = '[SetUp "1"]\n[FEN "4k3/8/8/3p4/8/8/8/K2Q4 w - - 0 40"]\n\n'
        self.assertEqual(self.notes(tags + "Qxd6 *")[0], "Perhaps 40. Qxd6 was 40. Qxd5.")
        self.assertEqual(self.notes(tags + "1. Qxd6 *")[0], "Perhaps 1. Qxd6 was 1. Qxd5.")

    def test_a_fault_that_is_no_move_gets_no_note(self) -> None:
        self.assertEqual(self.notes('[FEN "8/8"]\n\n1. e5 *'), [])
        self.assertEqual(self.notes("1. e4 $999 e5 2. e5 *"), [])
        self.assertEqual(self.notes(OPERA, status=0), [])
