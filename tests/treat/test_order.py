from itertools import permutations

import numpy as np

from weedpoint.treat.order import Jobs, first_come, most_kills


def served(jobs, order):
    """How many of the order's first jobs end in time."""
    time, head = 0, (0, 0)
    for count, job in enumerate(order):
        time = max(time + np.hypot(*(jobs.points_s[job] - head)) + jobs.settle_s, jobs.enter_s[job])
        time, head = time + jobs.dwell_s[job], jobs.points_s[job]
        if time > jobs.leave_s[job]:
            return count
    return len(order)


def random_jobs(seed, count):
    random = np.random.default_rng(seed)
    enter = random.uniform(-1, 1, count)
    return Jobs(
        random.uniform(-0.6, 0.6, (count, 2)), enter, enter + 1.5, random.uniform(0.05, 0.4, count), 0.02
    )


def test_small_cases_are_solved_as_well_as_by_trying_every_order():
    cases = [random_jobs(seed, 6) for seed in range(25)]
    best = [max(served(jobs, order) for order in permutations(range(6))) for jobs in cases]
    assert [served(jobs, most_kills(jobs)) for jobs in cases] == best
    assert sum(len(first_come(jobs)) for jobs in cases) < sum(best)


def test_every_order_can_be_carried_out_and_is_no_worse_than_first_come():
    for seed in range(30):
        jobs = random_jobs(seed, 1 + 7 * seed)
        order = most_kills(jobs)
        assert served(jobs, order) == len(set(order)) == len(order) >= len(first_come(jobs))
