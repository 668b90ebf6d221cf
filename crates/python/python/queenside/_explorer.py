"""The search as a web page, in a notebook or a file."""

from __future__ import annotations

import html
import pathlib
from dataclasses import dataclass, field

from ._arguments import Path, whole
from ._native import explorer_page


@dataclass(frozen=True)
class Explorer:
    """One page that works offline. A notebook shows it inline."""

    html: str = field(repr=False)

    def save(self, path: Path) -> None:
        """Writes the page to a file."""
        pathlib.Path(path).write_text(self.html, encoding="utf-8")

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="The search for queens" srcdoc="{html.escape(self.html)}" '
            'sandbox="allow-scripts" style="width: 100%; height: 760px; border: 0"></iframe>'
        )


def explore(n: int) -> Explorer:
    """The textbook searches of every size up to `n`, at most 10, to be watched step by step."""
    return Explorer(explorer_page(whole("n", n)))
