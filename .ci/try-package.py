"""An installed Python package must count, list, solve and explore."""

import tempfile
from pathlib import Path

import queenside

assert queenside.count(12) == 14200
assert len(list(queenside.solutions(8))) == 92
assert queenside.verify(queenside.solve(100, seed=1))
with tempfile.TemporaryDirectory() as folder:
    page = Path(folder, "page.html")
    queenside.explore(4).save(page)
    assert page.read_text(encoding="utf-8").endswith("</html>\n")
