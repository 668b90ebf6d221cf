import doctest
import re
from pathlib import Path

import dask_jobqueue
import pytest

import queenside

PAGE = Path(__file__).parents[3] / "docs" / "python.md"


def test_the_page_shows_real_output():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False)
    assert (failed, tried > 15) == (0, True)


@pytest.mark.parametrize(
    "module",
    [queenside, queenside._cover, queenside._leetcode, queenside._marking, queenside._verbs],
)
def test_the_docstrings_show_real_output(module):
    failed, tried = doctest.testmod(module)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(("kind", "mark"), [("SLURMCluster", "#SBATCH"), ("PBSCluster", "#PBS")])
def test_the_cluster_example_makes_a_job_script(kind, mark):
    """There is no batch system here, so it stops short of submitting the job."""
    arguments = re.search(r"= SLURMCluster(\(.*\))", PAGE.read_text()).group(1)
    loopback = {"host": "127.0.0.1", "dashboard_address": None}
    with getattr(dask_jobqueue, kind)(
        **eval("dict" + arguments), scheduler_options=loopback
    ) as cluster:
        assert mark in cluster.job_script()
        assert "--nthreads 32" in cluster.job_script()
