import itertools
import pickle
import random

import pytest

import queenside as q
from queenside import Coloured, ExactCover


def holds(options, bounds):
    entries = [entry for option in options for entry in option]
    colours = [entry.colour for entry in entries if isinstance(entry, Coloured)]
    is_shared_well = len(set(colours)) + entries.count(None) <= 1
    return is_shared_well and all(lo <= entries.count(i) <= hi for i, (lo, hi) in bounds.items())


@pytest.mark.filterwarnings("ignore:no option of this")
@pytest.mark.parametrize("seed", range(30))
def test_any_hashable_items_agree_with_brute_force(seed):
    rng = random.Random(seed)
    items = [1, "1", (0, 1), frozenset("a b")]
    bounds = {item: (rng.randint(0, 1), rng.randint(1, 2)) for item in items}
    extras = [[], [], [None], [Coloured(None, 0)], [Coloured(None, "0")]]
    options = [rng.sample(items, rng.randint(1, 2)) + rng.choice(extras) for _ in range(8)]
    subsets = [list(s) for size in range(9) for s in itertools.combinations(range(8), size)]
    expected = sorted(s for s in subsets if holds([options[i] for i in s], bounds))

    cover = pickle.loads(pickle.dumps(ExactCover(options, primary=bounds, secondary=[None])))
    for method in ("bits", "cells", "links"):
        assert sorted(q.solutions(cover, method=method)) == expected
    assert q.count(cover) == q.count(q.parse(q.export(cover, "dlx"))) == len(expected)
    assert sorted(s for s in subsets if q.verify(s, cover)) == expected


def test_option_zero_and_no_option_are_solutions():
    assert q.solve(ExactCover(["a"])) == [0]
    assert q.solve(ExactCover([])) == []
    assert q.solve(ExactCover(["a"], primary="ab")) is None


@pytest.mark.parametrize(
    ("options", "keywords", "error", "cause"),
    [
        (["aa"], {}, ValueError, "option 0: the item `a` is twice"),
        (["ab"], {"primary": "a"}, ValueError, "'b' is neither"),
        (["a"], {"primary": "a", "secondary": "a"}, ValueError, "declared twice"),
        ([[Coloured("a", 1)]], {}, ValueError, "cannot have a colour"),
        (["a"], {"primary": {"a": (2, 1)}}, ValueError, "at least 2 but at most 1"),
        ([{"a": "red"}], {}, TypeError, "Coloured"),
        ([[[1]]], {}, TypeError, "unhashable"),
    ],
)
def test_a_bad_problem_names_its_cause(options, keywords, error, cause):
    with pytest.raises(error, match=cause):
        ExactCover(options, **keywords)
