"""Mends three faults in Debian 12's build of Furo. A build without them stays as it is."""

import re
from pathlib import Path


def mend(static: Path) -> None:
    style_file, script_file = static / "styles" / "furo.css", static / "scripts" / "furo.js"
    style, script = style_file.read_text("utf-8"), script_file.read_text("utf-8")

    # It expects a web server to supply /usr/share/javascript.
    style = re.sub(
        r"@import url\(/(javascript/[^)]+)\);",
        lambda line: Path("/usr/share", line[1]).read_text("utf-8"),
        style,
    )
    # It has lost the rule that follows the system's dark mode.
    if "prefers-color-scheme" not in style:
        colors = re.findall(r'body\[data-theme="dark"\] (\{[^}]*\})', style)[0]
        style += "@media not print { @media (prefers-color-scheme: dark) {"
        style += f' body:not([data-theme="light"]) {colors} }} }}\n'
    # Its script is a module, which a page in a plain folder cannot load.
    script = re.sub(
        r'^import Gumshoe from "(.+)";',
        lambda line: (script_file.parent / line[1]).read_text("utf-8"),
        script,
    )

    style_file.write_text(style, "utf-8")
    script_file.write_text(script, "utf-8")
