"""The section "With models" of docs/simulate.md.

python benchmarks/simulations.py ../shared/data LAWN_MODEL
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import lane_firing

from weedpoint import Detector
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.field import wording
from weedpoint.field.simulate import Trial, simulate_laser, simulate_spray
from weedpoint.measure.nozzle_report import ratio_table, simulate_nozzles, verdict
from weedpoint.measure.shots import judge_shots
from weedpoint.plants import Role


def show(title, header, rows):
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |")


def single_frames(photos, detector):
    """Fire at each photo's own fire marks, as `evaluate` does."""
    hits = shots = stems = struck = 0
    for photo in photos:
        found = detector(read_picture(photo.path))
        found = found[(-found.scores).argsort()]
        outcome = judge_shots(photo.plants, found.aims[found.fire])
        hits, shots = hits + outcome.hits.sum(), shots + outcome.counted.sum()
        struck += outcome.crops_struck
        stems += (photo.plants.has_stem & (photo.plants.roles == Role.WEED)).sum()
    return {"hit_rate": hits / stems, "f1": 2 * hits / (shots + stems), "crops_struck": struck}


def main(data, lawn_model, out):
    beans, lawn = (read_dataset(data / name / "val").for_testing() for name in ("bean", "lawn"))
    starter, turf_model = Detector.load(), Detector.load(lawn_model)
    exact, noisy = (
        simulate_laser(beans, starter, out, Trial(noise=noise)).figures for noise in (False, True)
    )
    header, rows = wording.comparison(
        [single_frames(beans, starter), exact, noisy], ("f1", "hit_rate", "crops_struck")
    )
    names = ("single frames", "a pass, `--no-noise`", "a pass")
    show(
        "**Lasers, starter model, bean/val**",
        ["", *header],
        [[name, *row] for name, row in zip(names, rows, strict=True)],
    )
    show("**Where to aim**", *wording.comparison(noisy["aims"], ("aim", *wording.LASER_COLUMNS)))
    sweep = simulate_spray(beans, starter, out).figures["sweep"]
    show(
        "**Spray, starter model, bean/val**",
        *wording.comparison(sweep[::2], ("speed_m_s", *wording.SPRAY_COLUMNS)),
    )
    print("\n**Lane firing, lawn model, lawn/val**\n")
    lane_firing.compare(lawn, turf_model)
    for name, photos, detector in (("lawn/val", lawn, turf_model), ("bean/val", beans, starter)):
        study = simulate_nozzles(photos, detector, out).figures
        show(f"**Nozzles, {name}.** {verdict(study)}", *ratio_table(study))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(sys.argv[2]), Path(folder))
