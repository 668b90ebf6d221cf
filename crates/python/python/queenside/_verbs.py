"""The functions, which have the names and the keywords of the commands."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator
from typing import Any, Literal, overload

from . import _native
from ._arguments import MAX_SIZE, Cells, Path, Progress, Settings, points, whole
from ._files import read
from ._problems import Cube, Diagonals, Problem, Question, Solution, with_rules
from ._solutions import Arrangement, Board, Estimate, Most

AnyProblem = int | Path | Question[Any]


def _question(
    problem: AnyProblem, cube: bool = False, queens: int | None = None, prefix: int | None = None
) -> Question[Any]:
    if queens is not None and not cube:
        raise ValueError("queens needs cube=True")
    if isinstance(problem, str | os.PathLike) and not cube:
        if not os.path.exists(problem):
            raise ValueError(
                f"there is no file {os.fspath(problem)!r}: a size is an int, and parse() takes text"
            )
        return read(problem, prefix=prefix)
    if prefix is not None:
        raise ValueError("prefix is for the path of a CSPLib file")
    if isinstance(problem, Question) and not cube:
        return problem
    n = whole("n", problem, most=MAX_SIZE)
    return Cube(n, queens=queens) if cube else Problem(n)


def count(
    problem: AnyProblem,
    *,
    unique: bool = False,
    place: Cells = (),
    block: Cells = (),
    diagonals: Diagonals | None = None,
    prefix: int | None = None,
    cube: bool = False,
    queens: int | None = None,
    method: str | None = None,
    kernel: str | None = None,
    threads: int | None = None,
    journal: Path | None = None,
    numbering: str | None = None,
    progress: Progress | None = None,
) -> int:
    """The number of solutions.

    Args:
        problem: A board's size, the path of a problem file, or a `Problem`, `Regions`, `Cube` or
            `ExactCover`.
        unique: One solution for each class under rotation and reflection.
        place: Given queens, each as (row, column).
        block: Cells that stay empty.
        diagonals: The number of queens on the two long diagonals.
        prefix: Ban only this many of a CSPLib file's diagonals.
        cube: The size is that of a cube, with one queen in each layer.
        queens: With `cube`, this many queens on any cells.
        method: The algorithm, as the command names it. The default suits the problem.
        kernel: The instruction set. The default is the fastest that this CPU has.
        threads: The default is every core.
        journal: A file in which to record finished work, and from which to resume.
        numbering: How a new journal cuts the work into blocks: "tiles8", the default, or for the
            empty board the faster "shapes".
        progress: It is called about ten times a second with the share that is done, from 0 to 1.
            An exception from it stops the search.

    >>> count(8), count(8, unique=True), count(8, place=[(0, 0)])
    (92, 12, 4)
    """
    subject = with_rules(_question(problem, cube, queens, prefix)._subject, place, block, diagonals)
    settings = Settings(
        unique, method, kernel, threads, journal=journal, numbering=numbering, progress=progress
    )
    return _native.count(subject, settings)


@overload
def solutions(problem: Question[Solution], **options: Any) -> Iterator[Solution]: ...
@overload
def solutions(problem: int, *, cube: Literal[False] = False, **options: Any) -> Iterator[Board]: ...
@overload
def solutions(problem: int, *, cube: Literal[True], **options: Any) -> Iterator[Arrangement]: ...
@overload
def solutions(problem: Path, **options: Any) -> Iterator[Any]: ...
def solutions(  # type: ignore[misc]  # The overloads only tie the result to the problem.
    problem: AnyProblem,
    *,
    limit: int | None = None,
    unique: bool = False,
    place: Cells = (),
    block: Cells = (),
    diagonals: Diagonals | None = None,
    prefix: int | None = None,
    cube: bool = False,
    queens: int | None = None,
    method: str | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Iterator[Any]:
    """The solutions, or the first `limit`, found as they are asked for.

    Those of the empty board come in lexicographic order. The search runs a little ahead, on one
    thread by default. The other arguments are those of `count`.

    >>> list(solutions(4))
    [Board([1, 3, 0, 2]), Board([2, 0, 3, 1])]
    """
    question = _question(problem, cube, queens, prefix)
    subject = with_rules(question._subject, place, block, diagonals)
    limit = None if limit is None else whole("limit", limit)
    settings = Settings(unique, method, threads=threads, progress=progress)
    found = itertools.islice(iter(_native.solutions(subject, settings).take, None), limit)
    return (question._solution(numbers, subject) for numbers in found)


@overload
def solve(problem: Question[Solution], **options: Any) -> Solution | None: ...
@overload
def solve(problem: int, *, cube: Literal[False] = False, **options: Any) -> Board | None: ...
@overload
def solve(problem: int, *, cube: Literal[True], **options: Any) -> Arrangement | None: ...
@overload
def solve(problem: Path, **options: Any) -> Any: ...
def solve(  # type: ignore[misc]  # The overloads only tie the result to the problem.
    problem: AnyProblem,
    *,
    seed: int | None = None,
    seconds: float | None = None,
    unique: bool = False,
    place: Cells = (),
    block: Cells = (),
    diagonals: Diagonals | None = None,
    prefix: int | None = None,
    cube: bool = False,
    queens: int | None = None,
    method: str | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Any:
    """One solution, or None if a complete search finds none.

    With a `seed` it is a random one, the same on every platform. The other arguments are those of
    `count`.

    Raises:
        TimeoutError: `seconds` ran out, or the search gave up, with no answer.

    >>> solve(10**9)[:3]
    [1, 3, 5]
    """
    question = _question(problem, cube, queens, prefix)
    subject = with_rules(question._subject, place, block, diagonals)
    settings = Settings(unique, method, None, threads, seed, seconds, progress=progress)
    found = _native.solve(subject, settings)
    return None if found is None else question._solution(found, subject)


def most(
    n: int,
    *,
    seconds: float = 5,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Most:
    """As many queens in the n×n×n cube as a search of `seconds` finds room for.

    >>> len(most(4)), most(4).proved
    (7, True)
    """
    n = whole("n", n)
    settings = Settings(threads=threads, seed=seed, seconds=seconds, progress=progress)
    queens, proved = _native.most(n, settings)
    return Most(n, tuple(queens), proved)


def fault(solution: Any, problem: AnyProblem | None = None, *, cube: bool = False) -> str | None:
    """Why this is no solution, or None if it is one.

    A board is its columns, or its rows as text. With `cube`, or as an `Arrangement`, it is queens
    as (layer, row, column). Without a `problem`, the queens need only leave each other in peace.

    >>> fault([0, 1, 2, 3])
    'the queens at 0,0 and 1,1 share a diagonal (row - column = 0)'
    """
    if not isinstance(solution, Board | Arrangement):
        solution = solution.split() if isinstance(solution, str) else list(solution)
    if isinstance(problem, int | None) and (cube or isinstance(solution, Arrangement)):
        queens = points("the solution", solution, 3)
        reach = max(map(max, queens), default=-1) + 1
        size = solution.size if isinstance(solution, Arrangement) else min(reach, MAX_SIZE)
        problem = Cube(size if problem is None else problem, queens=len(queens))
    question = _question(len(solution) if problem is None else problem)
    return question._fault(solution, question._subject)


def verify(solution: Any, problem: AnyProblem | None = None, *, cube: bool = False) -> bool:
    """Whether this is a solution. `fault` says why not, and has the arguments.

    >>> verify([1, 3, 0, 2]), verify([".Q", "Q."])
    (True, False)
    """
    return fault(solution, problem, cube=cube) is None


def estimate(
    n: int,
    *,
    seconds: float = 10,
    seed: int | None = None,
    kernel: str | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Estimate:
    """The count of the empty board and its time on this machine, from a sample of the work."""
    settings = Settings(False, None, kernel, threads, seed, seconds, progress=progress)
    return Estimate(*_native.estimate(whole("n", n), settings))


def export(problem: AnyProblem, to: Literal["dlx", "dimacs"], *, unique: bool = False) -> str:
    """The problem as text for another solver, with one solution for each of its own."""
    if to not in ("dlx", "dimacs"):
        raise ValueError(f'to is {to!r}, but must be "dlx" or "dimacs"')
    return _question(problem)._subject.export(to == "dimacs", bool(unique))
