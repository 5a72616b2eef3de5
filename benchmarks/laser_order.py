"""The laser planner's order against first come, first served, and against the exact optimum.

python benchmarks/laser_order.py ../shared/data/bean/val
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from weedpoint.data.read import read_dataset
from weedpoint.field.course import Course
from weedpoint.field.drive import Drive
from weedpoint.field.laser_score import LaserJudge
from weedpoint.ground.rig_file import preset_rig
from weedpoint.treat.order import FOLLOWED, Jobs, first_come, most_kills

KEEPS_UP = 0.99  # of the weeds that a slow pass kills
CASE_SIZE, CASES = 15, 60


def optimum(jobs):
    """The most kills of any order: the earliest end for every set of weeds and every last weed."""
    count, points = len(jobs.leave_s), jobs.points_s @ (1, 1j)
    hop = np.abs(np.append(points, 0)[:, None] - points) + jobs.settle_s
    ends = np.full((1 << count, count + 1), np.inf)
    ends[0, count] = 0
    sets = np.arange(1 << count)
    sizes = np.bitwise_count(sets)
    for size in range(count):
        alive = sets[(sizes == size) & np.isfinite(ends).any(axis=1)]
        for job in range(count):
            before = alive[alive >> job & 1 == 0]
            start = np.maximum((ends[before] + hop[:, job]).min(axis=1), jobs.enter_s[job])
            end = start + jobs.dwell_s[job]
            ends[before | 1 << job, job] = np.where(end <= jobs.leave_s[job], end, np.inf)
    return int(sizes[np.isfinite(ends).any(axis=1)].max())


def only(jobs, rows):
    return Jobs(
        jobs.points_s[rows], jobs.enter_s[rows], jobs.leave_s[rows], jobs.dwell_s[rows], jobs.settle_s
    )


def kills(jobs, order):
    """Follow an order as the planner does: a few shots, and then plan again."""
    total = 0
    while len(jobs.leave_s) and (shots := order(jobs)[:FOLLOWED]):
        for job in shots:
            end = max(np.hypot(*jobs.points_s[job]) + jobs.settle_s, jobs.enter_s[job]) + jobs.dwell_s[job]
            assert end <= jobs.leave_s[job] + 1e-9
            times = {"enter_s": jobs.enter_s - end, "leave_s": jobs.leave_s - end}
            jobs = replace(jobs, points_s=jobs.points_s - jobs.points_s[job], **times)
        total += len(shots)
        jobs = only(jobs, np.setdiff1d(np.flatnonzero(jobs.leave_s > 0), shots))
    return total


def compare(photos, preset):
    course = Course(photos, preset_rig(preset), None, noise=False)
    judge, met = LaserJudge(course), []

    def killed(speed, order=most_kills):
        return judge.score(course.run(Drive(speed), order)).figures["weeds_killed"]

    def recorded(jobs):
        met.append(jobs)
        return most_kills(jobs)

    slow = course.rig.motion.speed_m_s
    most, fast = killed(slow), 8 * slow
    for _ in range(6):
        middle = (slow * fast) ** 0.5
        slow, fast = (middle, fast) if killed(middle) >= KEEPS_UP * most else (slow, middle)
    ours, theirs = killed(2 * slow, recorded), killed(2 * slow, first_come)
    # The most urgent weeds of real plans, kept only where serving them in turn loses some.
    cases = [only(jobs, jobs.leave_s.argsort()[:CASE_SIZE]) for jobs in met]
    cases = [jobs for jobs in cases if len(first_come(jobs)) < len(jobs.leave_s)]
    cases = cases[:: max(len(cases) // CASES, 1)][:CASES]
    found, best = sum(kills(jobs, most_kills) for jobs in cases), sum(optimum(jobs) for jobs in cases)
    print(
        f"| {preset} | {slow:.3g} | {ours} | {theirs} | {ours / theirs - 1:+.0%} "
        f"| {found} of {best} ({found / best:.1%}), in {len(cases)} cases |"
    )


if __name__ == "__main__":
    photos = read_dataset(Path(sys.argv[1])).for_testing()
    print("| Preset | Keeps up to, m/s | Kills at twice that | First come, first served | Gain | Optimum |")
    print("|---|---|---|---|---|---|")
    for preset in ("gantry", "galvo"):
        compare(photos, preset)
