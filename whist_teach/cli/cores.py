"""Work spread over the machine's cores, its results in order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def on_all_cores(
    work: Callable[[Item], Outcome], items: Iterable[Item], batch: int = 1
) -> Iterator[Outcome]:
    """Items are taken only as they are needed, so a long file is never all in memory."""
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    cores = len(usable) if usable else os.cpu_count() or 1
    stream = iter(items)
    batches = iter(lambda: list(islice(stream, batch)), [])
    first = list(islice(batches, cores))
    if len(first) < 2:
        yield from map(work, chain(*first, stream))
        return

    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(len(first))
    try:
        running = deque(pool.submit(_each, work, items) for items in first)
        for items in batches:
            running.append(pool.submit(_each, work, items))
            if len(running) > 2 * cores:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _each(work: Callable[[Item], Outcome], items: list[Item]) -> list[Outcome]:
    return [work(item) for item in items]
