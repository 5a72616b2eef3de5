"""Run an armed sprayer for a long time, and report its memory and latency as it goes.

    python benchmarks/soak.py [--minutes 30]

A network camera, an NMEA receiver and a Modbus board are served from this process. Zones are set.
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from devices.bench import network_camera, relay_board, satellite_receiver
from field.machine import logged, rolling, running, sprayer, write_rig, write_zone

from weedpoint.data.render.field import render_field
from weedpoint.field.records import Seen, Switched

PARTS = 6


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=30)
    seconds = parser.parse_args().minutes * 60
    frames = rolling(render_field(1, 640, 3600)[0], 360, 100)
    with (
        tempfile.TemporaryDirectory() as name,
        network_camera(frames, 10) as camera,
        satellite_receiver(0.5) as receiver,
        relay_board() as board,
    ):
        folder = Path(name)
        settings = sprayer(
            camera={"source": camera.address},
            motion={"source": "speed"},
            position={"device": receiver.device},
            boom={"device": board.device},
            safety={"zones": write_zone(folder, 14.999, 48.001, 15.001, 48.0011)},
        )
        write_rig(folder, settings)
        with running(folder, "--arm", "--seconds", seconds) as process:
            memory, main_process, began_s = [], psutil.Process(process.pid), time.monotonic()
            for part in range(PARTS):
                time.sleep(began_s + (part + 1) * seconds / PARTS - time.monotonic())
                family = [main_process, *main_process.children()]
                sizes = [member.memory_info().rss / 1e6 for member in family]
                memory.append(f"{sizes[0]:.1f} | {sum(sizes[1:]):.1f}")
                cpu_s = sum(sum(member.cpu_times()[:2]) for member in family)
            print(json.loads(process.communicate()[0]))
        print(f"{cpu_s / seconds:.0%} of one core, {len(board.edges)} valve edges, any on: {board.any_on}")
        print(f"log: {sum(path.stat().st_size for path in folder.rglob('*.gz')) / 1e6:.1f} MB")
        seen = np.array([(record.t, record.latency_s) for record in logged(folder, Seen)])
        late = np.array([(record.t, record.late_s) for record in logged(folder, Switched)])
    print(
        "| Minutes | Main, MB | Outputs, MB | Latency, median ms | 99th percentile | Edges late, 99th, ms |"
    )
    for part, sizes in enumerate(memory):
        latency, lateness = (1000 * rows[rows[:, 0] * PARTS // seconds == part, 1] for rows in (seen, late))
        figures = (*np.percentile(latency, (50, 99)), np.percentile(lateness, 99))
        print(f"| {(part + 1) * seconds / PARTS / 60:g} | {sizes} |", *(f"{x:.1f} |" for x in figures))


if __name__ == "__main__":
    main()
