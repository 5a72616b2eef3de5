"""Doing every run of a study that is not done yet."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from weedpoint.data.output import check_free
from weedpoint.detect.card import CARD
from weedpoint.detect.spread import Cluster
from weedpoint.errors import InputError
from weedpoint.files import write_file
from weedpoint.learn.anatomy import check_parts
from weedpoint.study.photos import Photos
from weedpoint.study.plan import Study
from weedpoint.study.remote import perform_on
from weedpoint.study.run import MODEL, OUTCOME, Outcome, Run, perform

RECORD = "study.json"


class Grid:
    def __init__(self, study: Study, photos: Photos, out: Path, threads: int) -> None:
        photos.check(study)
        for variant in study.variants:
            check_parts(variant.recipe)
        self.study, self.photos, self.out = study, photos, out
        self.runs = [  # seed by seed, so that a stopped study can be reported with fewer seeds
            Run(variant, seed, study.budget, threads, f"runs/{number:02d}-{_slug(variant.name)}/seed-{seed}")
            for seed in range(study.budget.seeds)
            for number, variant in enumerate(study.variants, 1)
        ]

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Hold the folder, which must be new or hold this same study."""
        if not (self.out / RECORD).exists():
            check_free(self.out)
        try:
            lock = FileLock(self.out.absolute() / ".lock").acquire(timeout=0)
        except Timeout:
            raise InputError(f"{self.out}: another study is running in this folder") from None
        with lock:
            self._record()
            yield

    def outcome(self, run: Run) -> Outcome | None:
        try:
            whole = (self.out / run.place / MODEL / CARD).exists()
            return (
                Outcome.model_validate_json((self.out / run.place / OUTCOME).read_bytes()) if whole else None
            )
        except (FileNotFoundError, ValidationError):
            return None

    def unfinished(self) -> list[Run]:
        return [run for run in self.runs if self.outcome(run) is None]

    def perform(self, progress: Callable[[Run, float], None], cluster: Cluster | None = None) -> None:
        """`progress` hears of a run, and the share of its training that is done."""
        runs = self.unfinished()
        if cluster and runs:
            perform_on(cluster, runs, self.photos, self.out, progress)
            return
        for run in runs:
            perform(run, self.photos, self.out / run.place, partial(progress, run))
            progress(run, 1)

    def _record(self) -> None:
        """Seeds, measures and wording may change later, as no finished run depends on them."""
        variants = [
            [v.name, v.setup.model_dump(mode="json", exclude={"recipe"}), v.recipe.model_dump(mode="json")]
            for v in self.study.variants
        ]
        record = {
            "version": 1,
            "steps": self.study.budget.steps,
            "folds": self.study.budget.folds,
            "photos or labels": self.photos.digest(),
            "variants": variants,
        }
        path = self.out / RECORD
        if not path.exists():
            write_file(path, json.dumps(record, indent=1))
        try:
            earlier = dict(json.loads(path.read_bytes()))
        except (ValueError, TypeError):
            raise InputError(f"{path}: damaged; choose another --out") from None
        for key, value in record.items():
            if earlier.get(key) != value:
                was = f" ({earlier.get(key)}, not {value})" if isinstance(value, int) else ""
                raise InputError(
                    f"{self.out}: it holds a study with other {key}{was}; "
                    "repeat that one, or choose another --out"
                )


def _slug(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:60]
