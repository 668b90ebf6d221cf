"""Times two Dask workers beside two native threads: python crates/python/benches/cluster.py [N]"""

import sys
import time

from distributed import Client, LocalCluster

import queenside
import queenside.dask


def main() -> None:
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 21
    start = time.perf_counter()
    expected = queenside.count(n, threads=2)
    native = time.perf_counter() - start
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        start = time.perf_counter()
        found = queenside.dask.count(n, client, progress=False)
        spread = time.perf_counter() - start
    if found != expected:
        sys.exit(f"Dask gives {found}, not {expected}")
    print("| n | two threads | two Dask workers |\n|---|---|---|")
    print(f"| {n} | {native:.1f} s | {spread:.1f} s ({spread / native:.2f}×) |")


if __name__ == "__main__":
    main()
