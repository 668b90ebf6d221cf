"""Any search, step by step: as events, or as a web page in a notebook or a file."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from . import _native
from ._arguments import Settings, whole
from ._explorer import Explorer
from ._marking import log_claim, log_marking
from ._puzzle import Driver, Puzzle, refuse_options
from ._stating import AnyProblem, as_question


@dataclass(frozen=True)
class Summary:
    """The effort of a search. It is `cut` if the search stopped at its limit."""

    tries: int
    placements: int
    solutions: int
    checks: int
    steps: int
    cut: bool


class Trace(Iterator[dict[str, Any]]):
    """The events of a search, each a dict as `queens trace --format json` prints it."""

    def __init__(self, events: _native.Events) -> None:
        self._events = events

    def __next__(self) -> dict[str, Any]:
        line = self._events.take()
        if line is None:
            raise StopIteration
        event: dict[str, Any] = json.loads(line)
        return event

    def summary(self) -> Summary:
        """Passes over any events that are left, and returns the effort of the whole search."""
        return Summary(*self._events.finish())


def trace(
    problem: AnyProblem | Puzzle[Any],
    *,
    method: str | None = None,
    limit: int | None = None,
    seed: int | None = None,
    unique: bool = False,
    **rules: Any,
) -> Trace:
    """The steps of a search, each made when it is asked for.

    Args:
        problem: Any problem that `count` takes.
        method: For a board "sets", "naive", "bitmask", "forward", "arc" or "min-conflicts". Other
            problems have "backtrack", and all have "links".
        limit: The most steps.
        seed: The random choices of min-conflicts.
        unique: As for `count`, like `place`, `cube`, `colours` and the other rules.

    >>> next(trace(4))
    {'event': 'place', 'row': 0, 'column': 0}
    >>> trace(8).summary().tries, trace(8, method="forward").summary().solutions
    (15720, 92)
    """
    steps = sys.maxsize if limit is None else whole("limit", limit)
    if isinstance(problem, Puzzle):
        refuse_options({"method": method, "seed": seed, "unique": unique, **rules})
        return Trace(_native.Events.of_puzzle(Driver(problem), steps))
    subject = as_question(problem, **rules)._subject
    return Trace(_native.Events.of_subject(subject, Settings(unique, method, seed=seed), steps))


def explore(
    problem: AnyProblem | Puzzle[Any] | None = None,
    *,
    method: str | None = None,
    limit: int | None = None,
    seed: int | None = None,
    unique: bool = False,
    steps: Any = None,
    origin: int | None = None,
    **rules: Any,
) -> Explorer:
    """A page on which to watch the search of any problem that `count` takes.

    It has every method that suits the problem, and opens on `method`. With no problem it is a tour.
    The arguments are those of `trace`. With `steps`, the page instead plays the log of your own search
    and marks its wrong step. The log and its `origin` are as for `fault`.
    """
    if steps is not None:
        if problem is None or isinstance(problem, Puzzle):
            raise ValueError("steps needs the size of the board")
        if unique or (method, limit, seed) != (None, None, None):
            raise ValueError("method, limit, seed and unique do not apply to steps")
        subject = as_question(problem, **rules)._subject
        marking = log_marking(subject, origin)
        return Explorer(_native.review_page(log_claim(steps), subject, marking))
    if origin is not None:
        raise ValueError("origin needs steps")
    limit = None if limit is None else whole("limit", limit)
    if problem is None:
        if unique or rules or (method, limit, seed) != (None, None, None):
            raise ValueError("these keywords need a problem")
        return Explorer(_native.tour_page())
    if isinstance(problem, Puzzle):
        refuse_options({"method": method, "seed": seed, "unique": unique, **rules})
        most = sys.maxsize if limit is None else limit
        return Explorer(_native.puzzle_page(type(problem).__name__, Driver(problem), most))
    subject = as_question(problem, **rules)._subject
    return Explorer(_native.explorer_page(subject, Settings(unique, method, seed=seed), limit))
