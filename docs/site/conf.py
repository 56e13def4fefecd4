"""Sphinx's settings."""

from typing import Any

project = "chessrules"
extensions = ["myst_parser"]
myst_heading_anchors = 4
# Plain quotes and dashes, so that text can be copied from a page.
smartquotes = False

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["site.css"]
html_copy_source = False
html_use_index = False
html_show_copyright = False
html_show_sphinx = False

# These keep a contrast of 4.5 to 1, in both modes.
pygments_style = "xcode"
pygments_dark_style = "github-dark"
html_theme_options = {
    "light_css_variables": {
        "color-brand-primary": "#1f56c4",
        "color-brand-content": "#1f56c4",
        "color-foreground-muted": "#5c5e66",
    },
    "dark_css_variables": {
        "color-brand-primary": "#79b0ff",
        "color-brand-content": "#79b0ff",
        "color-foreground-muted": "#9ca0a5",
    },
}


def setup(app: Any) -> None:
    # search.py makes the page to which the search box leads.
    app.connect("builder-inited", lambda _: setattr(app.builder, "search", False))
