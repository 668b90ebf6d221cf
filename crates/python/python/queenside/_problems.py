"""The questions about queens: boards, regions and cubes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from ._arguments import MAX_SIZE, Cells, check_type, points, whole
from ._native import Subject
from ._solutions import Arrangement, Board, as_columns

Diagonals = Literal["none", "one", "two"]
Solution = TypeVar("Solution")


class Question(Generic[Solution]):
    """What `count`, `solutions` and `solve` take. It never changes, and can be pickled."""

    _subject: Subject
    _remake: Callable[[], Question[Solution]]

    def _solution(self, found: Any, subject: Subject) -> Solution:
        """The solution that the native module's numbers stand for."""
        raise NotImplementedError

    def _fault(self, solution: Any, subject: Subject) -> str | None:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return self._remake, ()


class _Square(Question[Board]):
    @property
    def size(self) -> int:
        """The number of rows, of columns and of queens."""
        return self._subject.size()

    def _solution(self, found: Any, subject: Subject) -> Board:
        return Board._found(found, subject)

    def _fault(self, solution: Any, subject: Subject) -> str | None:
        if not isinstance(solution, Sequence) or not solution or not isinstance(solution[0], str):
            return subject.fault(as_columns(solution))
        rows = solution.split() if isinstance(solution, str) else solution
        for number, row in enumerate(rows):
            check_type("a row", row, str, "a str")
            if len(row) != len(rows) or row.upper().strip(".X#") != "Q":
                return f"row {number} is not {len(rows)} cells with one queen"
        return subject.fault([row.upper().index("Q") for row in rows])

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of size {self.size}>"


class Problem(_Square):
    """An n×n board with given queens (`place`) and blocked cells, each as (row, column).

    `diagonals` is the number of queens on the two long diagonals, with none in the centre.
    """

    def __init__(
        self, n: int, *, place: Cells = (), block: Cells = (), diagonals: Diagonals | None = None
    ) -> None:
        place, block = points("place", place, 2), points("block", block, 2)
        board = Subject.board(whole("n", n, most=MAX_SIZE))
        self._subject = with_rules(board, place, block, diagonals)
        self._remake = partial(Problem, n, place=place, block=block, diagonals=diagonals)


class Regions(_Square):
    """Coloured-region Queens: one in each row, column and region, and no two that touch.

    Each row is a string, or any other sequence of labels.
    """

    def __init__(self, rows: Iterable[Iterable[Hashable]]) -> None:
        grid = [list(row) for row in (rows.split() if isinstance(rows, str) else rows)]
        for number, row in enumerate(grid):
            if len(row) != len(grid):
                raise ValueError(
                    f"row {number} has {len(row)} cells, but there are {len(grid)} rows"
                )
        names = distinct_names(label for row in grid for label in row)
        self._subject = Subject.regions([names[label] for row in grid for label in row])
        self._remake = partial(Regions, grid)


class Cube(Question[Arrangement]):
    """The n×n×n cube with one queen in each layer, or with `queens` on any cells."""

    def __init__(self, n: int, *, queens: int | None = None) -> None:
        queens = None if queens is None else whole("queens", queens)
        self._subject = Subject.cube(whole("n", n, most=MAX_SIZE), queens)
        self._remake = partial(Cube, n, queens=queens)

    def _solution(self, found: Any, subject: Subject) -> Arrangement:
        return Arrangement(subject.size(), tuple(found))

    def _fault(self, solution: Any, subject: Subject) -> str | None:
        return subject.fault(points("the solution", solution, 3))

    def __repr__(self) -> str:
        return f"<Cube of size {self._subject.size()}>"


def with_rules(subject: Subject, place: Cells, block: Cells, diagonals: str | None) -> Subject:
    check_type("diagonals", diagonals, str, '"none", "one" or "two"')
    rules = points("place", place, 2), points("block", block, 2), diagonals
    return subject if rules == ([], [], None) else subject.with_rules(*rules)


def distinct_names(values: Iterable[Hashable]) -> dict[Hashable, str]:
    """A name for each value. Those that print alike, such as 1 and "1", get a number as well."""
    names: dict[Hashable, str] = {}
    taken: set[str] = set()
    for value in values:
        if value not in names:
            name = str(value).encode(errors="replace").decode()
            while name in taken:
                name += f"#{len(names)}"
            names[value] = name
            taken.add(name)
    return names
