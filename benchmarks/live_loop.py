"""Time the live loop, on an idle machine.

    python benchmarks/live_loop.py edges|rate PHOTOS
    python benchmarks/live_loop.py same DATASET

edges: how far from their plan valve edges reach a Modbus server, while the detector never rests.
rate:  frames a second through the loop, against decoding and detecting alone.
same:  the weeds that a live run and a simulation of the same frames treat.
PHOTOS is a folder of field photos of one size at 0.5 mm a pixel. They are joined into a rolling video.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from devices.bench import relay_board
from field.machine import MM_PER_PX, logged, rolling, sprayer, write_rig, write_video
from field.twins import simulated_and_live

from weedpoint import Detector
from weedpoint.data.pictures import find_pictures, read_picture
from weedpoint.data.read import read_dataset
from weedpoint.data.video import Video
from weedpoint.devices.simulated import openings
from weedpoint.field.live import Run
from weedpoint.field.records import Commanded, Seen
from weedpoint.field.setup import prepare
from weedpoint.ground.rig_file import preset_rig
from weedpoint.treat.commands import from_record

STEP_PX = 40


def footage(photos, folder, fps, seconds):
    """A video, and a 24-nozzle rig that drives at its speed."""
    pictures = [read_picture(path) for path in find_pictures(photos)[:3]]
    height, width = pictures[0].shape[:2]
    frames = rolling(np.vstack(pictures), height, STEP_PX)
    video = write_video(folder / f"{fps:.0f}.mp4", frames, fps, max(round(seconds * fps / len(frames)), 1))
    return video, sprayer(STEP_PX * MM_PER_PX * fps / 1000, fps, (width, height), 24)


def rate_alone(video):
    detector, count = Detector.load(), 0
    detector(next(iter(Video(video))), MM_PER_PX)
    began_s = time.perf_counter()
    for frame in Video(video):
        detector(frame, MM_PER_PX)
        count += 1
    return count / (time.perf_counter() - began_s)


def serve_board(link):
    with suppress(OSError):  # a real board does not wait for this computer's cores
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(10))
    with relay_board() as board:
        link.send(board.device)
        link.recv()
        link.send(board.edges)


def drive(folder, settings, video):
    """An armed run. The board has a process of its own, whose clock times the edges."""
    link, far_end = multiprocessing.Pipe()
    multiprocessing.get_context("spawn").Process(target=serve_board, args=(far_end,), daemon=True).start()
    settings["boom"]["device"] = link.recv()
    run = Run(prepare(write_rig(folder, settings), [str(video)], arm=True), folder)
    status = run.drive()
    link.send(None)
    assert not status.fault, status.fault
    seen = logged(folder, Seen)
    span_s = seen[-1].t - seen[0].t
    print(f"  {status.frames} frames, {status.frames_dropped} passed over, in {span_s:.1f} s;", end=" ")
    print(f"detector busy {sum(view.detect_s for view in seen) / span_s:.0%};", end=" ")
    print(f"median latency {1000 * np.median([view.latency_s for view in seen]):.0f} ms")
    return (
        (len(seen) - 1) / span_s,
        [(time_s - run._zero_s, *edge) for time_s, *edge in link.recv()],
        seen[-1].t,
    )


def edges(photos, folder):
    video, settings = footage(photos, folder, 100, 10)
    _, made, end_s = drive(folder, settings, video)
    plan = openings([from_record(line.command) for line in logged(folder, Commanded) if not line.refused], 0)
    errors = [
        min((abs(at_s - time_s) for at_s, *edge in made if edge == [pulse.nozzle, on]), default=np.inf)
        for pulse in plan
        for time_s, on in ((pulse.on_s, True), (pulse.off_s, False))
        if time_s < end_s
    ]
    errors_ms, extra = 1000 * np.array(errors), sum(edge[0] < end_s for edge in made) - len(errors)
    print(f"{len(errors)} planned edges, {extra} more made; {(errors_ms <= 5).mean():.2%} within 5 ms")
    print("median, 99th percentile and worst, ms:", np.percentile(errors_ms, (50, 99, 100)).round(2))


def rate(photos, folder):
    """The video is only a little too fast for the loop, since frames that are passed over cost time too."""
    video, settings = footage(photos, folder, round(0.9 * rate_alone(footage(photos, folder, 30, 3)[0])), 4)
    alone, live = [rate_alone(video)], []
    for _ in range(2):
        live.append(drive(folder, settings, video)[0])
        alone.append(rate_alone(video))
    print(
        "alone, fps:", np.round(alone, 1), "live:", np.round(live, 1), f"{np.mean(live) / np.mean(alone):.1%}"
    )


def same(dataset, folder):
    photos, detector = read_dataset(dataset).photos, Detector.load()
    for preset, count, speed_m_s, fps in (("turf", 20, 1.5, 15), ("owl", 20, 1.5, 8), ("galvo", 3, 0.1, 4)):
        rig = preset_rig(preset)
        changes = {
            "motion": rig.motion.model_copy(update={"speed_m_s": speed_m_s, "trim_by_stems": False}),
            "cameras": (rig.cameras[0].model_copy(update={"fps": fps}),),
        }
        simulated, live, both, dropped = simulated_and_live(
            photos[:count], rig.model_copy(update=changes), detector, folder / preset
        )
        print(f"{preset}: simulated {simulated}, live {live}, both {both},", end=" ")
        print(f"{dropped} frames dropped")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["edges", "rate", "same"])
    parser.add_argument("photos", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        {"edges": edges, "rate": rate, "same": same}[args.what](args.photos, Path(scratch))
