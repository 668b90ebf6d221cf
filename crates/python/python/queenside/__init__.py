"""Count, list, find and check solutions of the N-Queens problem, and solve exact covers.

>>> import queenside
>>> queenside.count(12)
14200
>>> print(queenside.solve(4))
.Q..
...Q
Q...
..Q.

Rows and columns count from 0. Every search releases the GIL, and stops on Ctrl-C.
`queenside.dask` spreads a count over a cluster.
"""

from ._classics import Colouring, Sudoku
from ._collection import Answers, Collection
from ._cover import Coloured, ExactCover
from ._explorer import Explorer
from ._files import parse, read
from ._leetcode import solve_n_queens, total_n_queens
from ._marking import Verdict, fault, verdict, verify
from ._native import VERSION as __version__
from ._numbered import Colours, Grid
from ._playing import Hint, difficulty, generate, hint, play
from ._problems import Cube, Problem, Regions
from ._puzzle import Puzzle
from ._records import Audit, audit, repair
from ._reports import CellCounts, Report
from ._solutions import Arrangement, Board, Estimate, Most, Position
from ._verbs import (
    batches,
    count,
    estimate,
    export,
    most,
    refutation,
    report,
    solutions,
    solve,
)
from ._watching import Summary, Trace, explore, trace

__all__ = [
    "Answers",
    "Arrangement",
    "Audit",
    "Board",
    "CellCounts",
    "Collection",
    "Coloured",
    "Colouring",
    "Colours",
    "Cube",
    "Estimate",
    "ExactCover",
    "Explorer",
    "Grid",
    "Hint",
    "Most",
    "Position",
    "Problem",
    "Puzzle",
    "Regions",
    "Report",
    "Sudoku",
    "Summary",
    "Trace",
    "Verdict",
    "__version__",
    "audit",
    "batches",
    "count",
    "difficulty",
    "estimate",
    "explore",
    "export",
    "fault",
    "generate",
    "hint",
    "most",
    "parse",
    "play",
    "read",
    "refutation",
    "repair",
    "report",
    "solutions",
    "solve",
    "solve_n_queens",
    "total_n_queens",
    "trace",
    "verdict",
    "verify",
]


def __getattr__(name: str) -> object:
    # This spares `queenside.dask` an import of its own, while Dask stays optional.
    if name == "dask":
        import importlib

        return importlib.import_module(".dask", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
