"""`verify` and `fault` take a solution in whatever form it comes."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import queenside as q

REGIONS = ["AABB", "ACCB", "CCCB", "DDDD"]


def matrix(columns):
    return [[int(at == column) for at in range(len(columns))] for column in columns]


FORMS = [
    list,
    np.array,
    lambda columns: np.array(columns, float),
    lambda columns: " ".join(map(str, columns)),
    matrix,
    lambda columns: np.array(matrix(columns), bool),
    lambda columns: [["♛" if cell else "_" for cell in row] for row in matrix(columns)],
    lambda columns: set(enumerate(columns)),
    lambda columns: np.argwhere(matrix(columns)),
    lambda columns: dict(enumerate(columns)),
]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gets_the_verdict_of_the_columns(form):
    assert q.verify(form([1, 3, 5, 0, 2, 4]))
    assert q.fault(form([1, 3, 5, 0, 4, 2])) == q.fault([1, 3, 5, 0, 4, 2]) is not None


def test_an_unusual_text_gets_a_warning():
    Path("mine.txt").write_text("b4 d3 a2 c1")
    with pytest.warns(UserWarning, match="chess notation"):
        assert q.verify(Path("mine.txt"))


def test_a_list_from_1_fails_until_its_origin_is_given():
    assert "origin=1" in q.fault([2, 4, 1, 3])
    assert q.verify([2, 4, 1, 3], origin=1)
    assert q.verify([(1, 1, 1), (2, 2, 3)], cube=True, origin=1)


def test_all_catches_repeated_and_missing_solutions():
    boards = list(q.solutions(8))
    assert q.verify(boards, all=True)
    assert q.verify(np.array(boards), 8, all=True)
    assert "repeats" in q.fault([boards[0]] * 92, all=True)
    assert "missing" in q.fault(boards[1:], all=True)
    assert q.verify(q.solutions(8, unique=True), all=True, unique=True)


def test_star_battle():
    stripes = q.Regions(["ABCDEFGH"] * 8)
    assert q.count(stripes, stars=2) == q.count(q.parse("2 stars\n" + "ABCDEFGH\n" * 8)) == 2
    position = q.solve(stripes, stars=2)
    assert len(position) == 16
    for form in (position, position.rows(), list(position)):
        assert q.verify(form, stripes, stars=2)
        assert not q.verify(form, stripes)
    assert not q.verify(list(position)[1:], stripes, stars=2)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_copied_solution_keeps_its_puzzle(clone):
    # Queens share a diagonal in this one, so it cannot be drawn as a plain board.
    board = q.solve(q.Regions(["ABCDE"] * 5), place=[(0, 0), (2, 4), (4, 3)])
    for solution in (board, q.solve(q.parse("\n".join(REGIONS)))):
        assert clone(solution).svg() == solution.svg()
    position = q.solve(q.Regions(["ABCDEFGH"] * 8), stars=2)
    assert clone(position).svg() == position.svg()


def test_a_bad_method_leaves_no_journal():
    for method in ("guess", "bitmask"):
        with pytest.raises(ValueError, match="method"):
            q.count(8, journal="q8", method=method)
        assert not Path("q8").exists()


def test_advice_names_keywords_and_not_flags():
    with pytest.raises(ValueError, match="format") as refusal:
        q.parse("1 0 0\n0 1 0\n0 0 1")
    assert "--" not in str(refusal.value)


def search(n, is_safe, queens=()):
    yield list(queens)
    for column in range(n if len(queens) < n else 0):
        if all(is_safe(len(queens) - row, column - at) for row, at in enumerate(queens)):
            yield from search(n, is_safe, (*queens, column))


def test_a_log_is_a_list_of_boards_a_text_or_a_file(tmp_path):
    right = list(search(6, lambda down, across: abs(across) not in (0, down)))
    wrong = list(search(6, lambda down, across: across not in (0, down)))
    assert q.verify(right, 6, steps=True)
    assert q.verify([[at + 1 for at in b] for b in right], 6, steps=True, origin=1)
    path = tmp_path / "log.txt"
    path.write_text("\n".join(map(str, wrong)))
    for log in wrong, iter(wrong), [dict(enumerate(b)) for b in wrong], path, path.read_text():
        step = q.verdict(log, 6, steps=True)
        assert (bool(step), step.fault, step.line, step.cell) == (False, "attacked", 4, (2, 1))
    assert "anti-diagonals" in step.cause
    assert q.fault(wrong, 6, steps=True) == step.reason
    assert step.cause in q.explore(6, steps=wrong).html
    cube = q.verdict([[(0, 0)], [(0, 0), (1, 1)]], 3, steps=True, cube=True)
    assert cube.cell == (1, 1, 1)


def test_a_log_that_cannot_be_judged_raises():
    with pytest.raises(ValueError, match="needs the size"):
        q.verify([[], [0]], steps=True)
    with pytest.raises(ValueError, match="several new queens"):
        q.verify([[1, 3, 0, 2]], 4, steps=True)
    with pytest.raises(ValueError, match="does not apply"):
        q.explore(5, steps=[[]], torus=True)


def test_all_has_a_tally():
    boards = q.solve_n_queens(8)
    marks = q.verdict([[0] * 8, *boards[1:], boards[5]], 8, all=True)
    assert (marks.right, marks.wrong, marks.repeated, marks.missing) == (91, 1, 1, 1)
    assert marks.expected == q.total_n_queens(8) == 92
    assert marks.reason.startswith("solution 1 is wrong")
    assert q.verdict(boards, all=True).ok
