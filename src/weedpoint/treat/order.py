"""The order in which one laser should take the weeds that it can reach."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

# Fixed bounds keep the cost of a shot the same however dense the weeds are.
WORK = 2000  # partial orders kept, times the weeds considered
DEPTH = 18  # shots looked ahead
FOLLOWED = 8  # shots taken before planning again
CHOICE = 48  # weeds considered
LOSS_WEIGHT = 1.2  # letting a weed go costs the time of this many shots
EFFORT_WEIGHT = 8  # with too many weeds to consider, how much quick ones are preferred to urgent ones


@dataclass(frozen=True)
class Jobs:
    """Weeds as one laser sees them. Times count from when it is free, and points are in seconds of slew."""

    points_s: np.ndarray  # (n, 2), from the laser's head
    enter_s: np.ndarray  # when each comes into reach
    leave_s: np.ndarray
    dwell_s: np.ndarray
    settle_s: float


Order = Callable[[Jobs], list[int]]


def first_come(jobs: Jobs) -> list[int]:
    """Take weeds as they will leave reach, passing over any that can no longer be finished."""
    queue = jobs.leave_s.argsort(kind="stable")[:CHOICE]
    columns = (jobs.points_s @ (1, 1j), jobs.enter_s, jobs.leave_s, jobs.dwell_s)
    order, time, head = [], 0.0, 0j
    for job, point, enter, leave, dwell in zip(
        queue.tolist(), *(c[queue].tolist() for c in columns), strict=True
    ):
        end = max(time + abs(point - head) + jobs.settle_s, enter) + dwell
        if end <= leave:
            order.append(job)
            time, head = end, point
    return order


def most_kills(jobs: Jobs) -> list[int]:
    """The next shots of the order that kills most, by beam search where not all can be had in turn."""
    in_turn = first_come(jobs)
    if len(in_turn) == len(jobs.leave_s):
        return in_turn
    searched = _search(jobs)
    return searched if len(searched) >= min(len(in_turn), DEPTH) else in_turn


def _search(jobs: Jobs) -> list[int]:
    points = jobs.points_s @ (1, 1j)
    last_start = jobs.leave_s - jobs.dwell_s - jobs.settle_s
    chosen = (last_start + EFFORT_WEIGHT * (jobs.dwell_s + np.abs(points) / 2)).argsort()[:CHOICE]
    chosen = chosen[last_start[chosen].argsort(kind="stable")]
    points, last_start, leave, dwell = (
        points[chosen],
        last_start[chosen],
        jobs.leave_s[chosen],
        jobs.dwell_s[chosen],
    )
    count, width = len(chosen), WORK // len(chosen)
    cost = np.abs(np.append(points, 0)[:, None] - points) + jobs.settle_s + dwell
    earliest = jobs.enter_s[chosen] + dwell
    loss_s = LOSS_WEIGHT * float(np.partition(cost, min(2, count), axis=0)[min(2, count)].mean())
    bits = 1 << np.arange(count + 1)

    time, head, done = np.zeros(1), np.array([count]), np.zeros(1, np.int64)
    steps = []
    for _ in range(DEPTH):
        end = np.maximum(time[:, None] + cost[head], earliest)
        end[(end > leave) | (done[:, None] & bits[:-1] != 0)] = np.inf
        # Never wait for a weed to come into reach while there is time to take another first.
        idle = end.min(axis=1, keepdims=True) + cost[end.argmin(axis=1)] <= earliest
        parent, job = np.nonzero((end < np.inf) & ~idle)
        if not len(job):
            break
        end, after = end[parent, job], done[parent] | bits[job]
        # Jobs are sorted by their last start, so those that have expired are the low bits.
        lost = np.bitwise_count((bits[last_start.searchsorted(end)] - 1) & ~after)
        best = (end + loss_s * lost).argsort()[: 3 * width]
        # Of the orders that did the same weeds and ended on the same one, only the quickest matters.
        best = best[np.sort(np.unique(after[best] << 6 | job[best], return_index=True)[1])[:width]]
        time, head, done = end[best], job[best], after[best]
        steps.append((parent[best], head))
    order, state = [], 0
    for parents, heads in reversed(steps):
        order.append(int(chosen[heads[state]]))
        state = parents[state]
    return order[::-1]
