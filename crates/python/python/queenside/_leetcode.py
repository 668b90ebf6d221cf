"""The two functions that LeetCode asks for, to compare your own with."""

from __future__ import annotations

from ._arguments import whole
from ._verbs import count, solutions

# The boards of the next size take over 10 GB as lists of str.
MAX_BOARDS_SIZE = 15


def solve_n_queens(n: int) -> list[list[str]]:
    """Every solution as its rows (LeetCode 51), up to n = 15. `solutions` takes larger boards.

    >>> solve_n_queens(4)
    [['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]
    """
    return [board.rows() for board in solutions(whole("n", n, most=MAX_BOARDS_SIZE))]


def total_n_queens(n: int) -> int:
    """The number of solutions (LeetCode 52).

    >>> total_n_queens(8)
    92
    """
    return count(whole("n", n))
