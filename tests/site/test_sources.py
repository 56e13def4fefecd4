"""The site's build refuses each fault in a header or a page, and picks up what is added."""

import importlib
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "docs" / "site"))
# Loaded by name, so that this folder's types can be checked alone.
build = importlib.import_module("build")

PROJECT = {
    "README.md": "# Title\n\n| Part | Topic |\n|---|---|\n| [Clocks](docs/clocks.md) | Time |\n",
    "docs/clocks.md": '# Clocks\n\nA `Clock`.\n\n![A dial](images/dial.svg "Noon")\n',
    "docs/images/dial.svg": "",
    "tests/snippets/none.cpp": "",
    "include/chessrules/time.hpp": '/// @file\n/// Time.\n#include "time/clock.hpp"\n',
    "include/chessrules/time/clock.hpp": """
/// Ticks.
#define CHESSRULES_TICKS 1
namespace chessrules {
namespace detail {
struct Spring {};
}  // namespace detail
/// A clock.
struct Clock {
  /// @name Reading

  /// Seconds.
  int left;
  /// Whether it runs.
  bool runs() const;
};
/// A flag.
enum class Flag {
  up,  ///< Up after `[%clk 0:00:01]`, or at < 100%.
  down,  ///< Fallen.
};
/// Stops it.
void stop(Clock clock);
}  // namespace chessrules
""",
}


def sources(files: dict[str, str]) -> dict[str, str]:
    """The pages that Sphinx would be given for a project of these files."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
        build.write_sources(root, root / "build")
        pages = (root / "build" / "source").rglob("*.md")
        return {page.stem: page.read_text(encoding="utf-8") for page in pages}


def changed(old: str, new: str) -> dict[str, str]:
    return {name: whole.replace(old, new) for name, whole in PROJECT.items()}


def without(text: str) -> dict[str, str]:
    return changed(text, "")


class Sources(unittest.TestCase):
    def refuses(self, files: dict[str, str], message: str) -> None:
        with self.assertRaisesRegex(build.SiteError, message):
            sources(files)

    def test_a_header_and_its_names_need_no_listing(self) -> None:
        pages = sources(PROJECT)
        self.assertIn("#include <chessrules/time.hpp>", pages["clock"])
        self.assertIn("## Reading", pages["clock"])
        self.assertIn("[`stop`](function-stop) | Stops it.", pages["time"])
        self.assertIn("[`Clock`](type-clock)", pages["clocks"])
        self.assertNotIn("Spring", "".join(pages.values()))

    def test_a_comment_keeps_its_signs(self) -> None:
        self.assertIn(r"Up after `[%clk 0:00:01]`, or at \< 100%.", sources(PROJECT)["flag"])

    def test_each_kind_of_undocumented_name(self) -> None:
        for comment, name in (
            ("/// Ticks.", "CHESSRULES_TICKS"),
            ("/// A clock.", "Clock"),
            ("/// Seconds.", "Clock::left"),
            ("/// Whether it runs.", "Clock::runs"),
            ("/// A flag.", "Flag"),
            ("///< Fallen.", "Flag::down"),
            ("/// Stops it.", "stop"),
        ):
            with self.subTest(name):
                self.refuses(without(comment), rf"clock.hpp:\d+: {name} is not documented")

    def test_a_summary_that_leans_on_another(self) -> None:
        for words in "The same, but", "Such a", "As start(), but":
            self.refuses(changed("/// Stops", f"/// {words}"), "on stop must stand alone")

    def test_a_private_name_in_a_signature(self) -> None:
        self.refuses(changed("stop(Clock", "stop(detail::Spring"), "stop shows a private name")

    def test_a_link_needs_a_mark_and_one_meaning(self) -> None:
        stop = sources(changed("Stops it.", "Stops a Clock or a `Flag`, if it runs()."))["stop"]
        self.assertIn("Clock or a [`Flag`](type-flag), if it [`runs()`](function-clock-runs)", stop)
        twice = changed("/// Stops it.", "/// Any.\nbool runs();\n/// Stops it if it runs().")
        self.assertIn("if it `runs()`.", sources(twice)["stop"])

    def test_a_type_that_no_header_provides(self) -> None:
        self.refuses(without('#include "time/clock.hpp"'), "no public header provides Clock")

    def test_a_header_with_no_summary(self) -> None:
        self.refuses(without("/// Time.\n"), "time.hpp: a public header needs")

    def test_a_page_that_is_not_listed(self) -> None:
        self.refuses(PROJECT | {"docs/lost.md": "# Lost\n"}, "lost.md: no table")

    def test_a_picture_without_its_words(self) -> None:
        self.refuses(without(' "Noon"'), "with both")
        self.refuses(without("A dial"), "with both")
