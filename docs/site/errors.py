"""The one kind of failure that the site's build reports without a traceback."""


class SiteError(Exception):
    """A fault in a header's comments or in a page. The message names the place."""
