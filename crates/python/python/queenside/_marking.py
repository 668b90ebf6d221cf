"""Checks solutions, and the logs of searches, in whatever form they come."""

from __future__ import annotations

import builtins
import json
import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from . import _native
from ._arguments import MAX_SIZE, NO_RULES, Rules, check_type, points, whole
from ._classics import Colouring, Sudoku
from ._cover import ExactCover
from ._solutions import Arrangement, Board, Claim, Position, as_columns
from ._stating import AnyProblem, as_question


@dataclass
class Marking:
    """What solutions are checked against, as the native module reads it."""

    subject: _native.Subject | None
    cube: bool
    size: int | None
    rules: Rules
    origin: int | None
    all: bool
    unique: bool
    tally: bool = False


@dataclass(frozen=True)
class Verdict:
    """All that `queens verify --format json` says. It is true if there is no fault.

    Attributes:
        reason: What `fault` returns.
        right: With `all`, the number of different solutions that were given. `expected` is that of
            the problem, unless it takes over three seconds to count. `wrong`, `repeated` and
            `missing` count the faults.
        fault: With `steps`, the kind of the first wrong step: "attacked", "skipped", "repeated" or
            "unfinished". It has a `line` from 1, a `drawing`, and perhaps a `cell` and a `cause`.
    """

    reason: str | None
    right: int | None = None
    expected: int | None = None
    wrong: int | None = None
    repeated: int | None = None
    missing: int | None = None
    fault: str | None = None
    line: int | None = None
    cell: tuple[int, ...] | None = None
    cause: str | None = None
    drawing: str | None = None

    @property
    def ok(self) -> bool:
        """Whether there is no fault."""
        return self.reason is None

    def __bool__(self) -> bool:
        return self.ok


def fault(
    solution: Any,
    problem: AnyProblem | None = None,
    *,
    cube: bool = False,
    origin: int | None = None,
    all: bool = False,
    unique: bool = False,
    steps: bool = False,
    **rules: Any,
) -> str | None:
    """Why this is no solution, or None if it is one.

    Args:
        solution: A board as its columns, its rows, a table of 0 and 1, or (row, column) pairs,
            in lists or in a numpy array; or text or a `pathlib.Path` in any form that the command
            reads, with any number of solutions. An unusual form of text gets a warning that says
            how it was read. A Sudoku's solution is its rows of digits, and a graph's is the colour
            of each vertex, in order or in a mapping.
        problem: Without one, the queens need only leave each other in peace.
        cube: The solution is queens as (layer, row, column). An `Arrangement` implies that.
        origin: 1 if rows and columns count from 1.
        all: `solution` is a collection of solutions, which must be all different and lack none.
        unique: With `all`, it must have one of each class under rotation and reflection.
        steps: `solution` is the log of your own search of `problem`, with each partial board that
            it entered: a list of boards, a text or a path. The result is its first wrong step. A
            log that cannot be read raises ValueError.
        rules: Those of `count`, such as `place`, `queens`, `torus`, `stars` and `colours`.

    >>> fault([0, 1, 2, 3])
    'the queens at 0,0 and 1,1 share a diagonal (row - column = 0)'
    >>> fault([[1, 3, 0, 2]], all=True)
    'a solution is missing: 2 0 3 1'
    """
    has_options = cube or all or unique or steps or rules or origin is not None
    if problem is None and not has_options and type(solution) in (list, tuple):
        try:
            return _native.fault_of_columns(solution)
        except (TypeError, OverflowError):
            pass  # It has rows, pairs or other kinds of numbers.
    remarks = _remarks(solution, problem, cube, origin, all, unique, steps, rules, tally=False)
    reason: str | None = remarks["reason"]
    return reason


def verdict(
    solution: Any,
    problem: AnyProblem | None = None,
    *,
    cube: bool = False,
    origin: int | None = None,
    all: bool = False,
    unique: bool = False,
    steps: bool = False,
    **rules: Any,
) -> Verdict:
    """What `fault` says, with the tally of `all` or the wrong step of `steps` as data.

    >>> marks = verdict([[1, 3, 0, 2], [0, 1, 2, 3]], 4, all=True)
    >>> marks.right, marks.expected, marks.wrong
    (1, 2, 1)
    """
    remarks = _remarks(solution, problem, cube, origin, all, unique, steps, rules, tally=True)
    cell = remarks.pop("cell", None)
    return Verdict(**remarks, cell=cell and tuple(cell))


def log_marking(subject: _native.Subject, origin: int | None) -> Marking:
    origin = None if origin is None else whole("origin", origin, most=1)
    return Marking(subject, False, None, NO_RULES, origin, False, False)


def log_claim(log: Any) -> Claim:
    """A log as the native module reads it. Each board of a list becomes a line."""
    if not _is_text(log):
        log = "\n".join(
            board.rstrip("\n") if isinstance(board, str) else json.dumps(_plain(board))
            for board in log
        )
    return _claim(log, False, 0)


def _without_notes(remarks: dict[str, Any], are_shown: bool) -> dict[str, Any]:
    for note in remarks.pop("notes"):
        if are_shown:
            warnings.warn(note, stacklevel=4)
    return remarks


def _remarks(
    solution: Any,
    problem: AnyProblem | None,
    cube: bool,
    origin: int | None,
    all: bool,
    unique: bool,
    steps: bool,
    rules: dict[str, Any],
    tally: bool,
) -> dict[str, Any]:
    """The attributes of a `Verdict`."""
    if unique and not all:
        raise ValueError("unique needs all=True")
    if steps:
        if all or problem is None:
            raise ValueError("steps needs the size of the board, and does not go with all")
        marking = log_marking(as_question(problem, cube=cube, **rules)._subject, origin)
        return _without_notes(_native.review(log_claim(solution), marking), True)
    origin = None if origin is None else whole("origin", origin, most=1)
    is_text = _is_text(solution)
    solutions = list(solution) if all and not is_text else [solution]

    question, size = None, None
    arrangement = next((each for each in solutions if isinstance(each, Arrangement)), None)
    if (cube or arrangement is not None) and isinstance(problem, int | None):
        size = arrangement.size if problem is None and arrangement is not None else problem
        size = None if size is None else whole("n", size, most=MAX_SIZE)
        cube = True
    elif problem is not None:
        question = as_question(problem, **rules)
        cube = question._subject.layout() == "cube"
    loose = Rules(**rules) if question is None and rules else NO_RULES
    if loose.stars is not None:
        raise ValueError("stars needs a problem with regions")
    if loose.colours is not None:
        raise ValueError("colours needs a graph")

    inputs: list[Claim] = []
    for each in solutions:
        if isinstance(question, ExactCover) and not _is_cover_text(each, all and is_text):
            names = each.split() if isinstance(each, str) else list(each)
            if unknown := [name for name in names if name not in question._numbers]:
                return {"reason": f"there is no option {unknown[0]!r}"}
            inputs.append(("options", [question._numbers[name] for name in names]))
        elif isinstance(question, Sudoku) and not _is_text(each):
            inputs.append(question._claim_of(each))
        elif isinstance(question, Colouring) and not _is_text(each):
            inputs.append(question._claim_of(each, origin or 0))
        elif is_text and not (all or isinstance(each, os.PathLike) or each.strip()):
            # The board of size 0 prints as nothing.
            inputs.append(("points" if cube else "columns", []))
        else:
            inputs.append(_claim(each, cube, origin or 0))

    subject = None if question is None else question._subject
    marking = Marking(subject, cube, size, loose, origin, all, bool(unique), tally)
    return _without_notes(_native.mark(inputs, marking), is_text)


def verify(
    solution: Any,
    problem: AnyProblem | None = None,
    *,
    cube: bool = False,
    origin: int | None = None,
    all: bool = False,
    unique: bool = False,
    steps: bool = False,
    **rules: Any,
) -> bool:
    """Whether this is a solution. `fault` says why not, and has the arguments.

    >>> verify([1, 3, 0, 2]), verify([".Q", "Q."]), verify("2 4 1 3", origin=1)
    (True, False, True)
    """
    reason = fault(
        solution, problem, cube=cube, origin=origin, all=all, unique=unique, steps=steps, **rules
    )
    return reason is None


def _is_text(solution: Any) -> bool:
    return isinstance(solution, (str, bytes, os.PathLike))


def _is_cover_text(solution: Any, is_whole_list: bool) -> bool:
    """Whether this is as the command writes it. A single str is rather the names of options."""
    return is_whole_list or isinstance(solution, bytes | os.PathLike)


def _claim(solution: Any, cube: bool, origin: int) -> Claim:
    if isinstance(solution, os.PathLike):
        return "path", os.fspath(solution)
    if isinstance(solution, str | bytes):
        return "text", solution.encode() if isinstance(solution, str) else solution
    if cube:
        queens = points("the solution", solution, 3)
        if any(at < origin for queen in queens for at in queen):
            raise ValueError(f"a coordinate in the solution is below the origin of {origin}")
        return "points", [tuple(at - origin for at in queen) for queen in queens]
    if isinstance(solution, Board | Position):
        return solution._claim()

    # Only numpy's own class is meant, since a masked array has other values than its memory.
    if type(solution).__name__ == "ndarray" and solution.ndim == 1 and solution.dtype.kind in "iu":
        return "int64", solution.astype("int64", copy=False).tobytes()

    parts = _plain(solution)
    if isinstance(parts, list) and not (parts and isinstance(parts[0], str | list)):
        return "columns", as_columns(parts)
    if isinstance(parts, list) and isinstance(parts[0], str):
        for row in parts:
            check_type("a row", row, str, "a str")
    # Tables and pairs are told apart by their shape, just as they are in text.
    return "text", json.dumps(parts, ensure_ascii=False).encode()


def _plain(value: Any) -> Any:
    """A collection as nested lists and dicts, which JSON can write."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return {str(_plain_part(key)): _plain_part(part) for key, part in value.items()}
    parts = list(value)
    is_flat = builtins.all(kind is int for kind in set(map(type, parts)))
    return parts if is_flat else [_plain_part(part) for part in parts]


def _plain_part(part: Any) -> Any:
    is_collection = isinstance(part, Iterable) and not isinstance(part, str)
    return _plain(part) if is_collection or hasattr(part, "tolist") else part
