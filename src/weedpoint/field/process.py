"""What a run changes in its process, for as long as it lasts."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import cv2


@contextmanager
def stopping_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = [signal.signal(number, lambda *_: stop()) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


@contextmanager
def prompt_threads() -> Iterator[None]:
    """Neither another thread nor a collection of all that was imported may hold the planner up."""
    interval_s, threads = sys.getswitchinterval(), cv2.getNumThreads()
    sys.setswitchinterval(0.0005)
    cv2.setNumThreads(1)  # its idle workers spin on cores that the network needs
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
        cv2.setNumThreads(threads)
        sys.setswitchinterval(interval_s)
