"""Teacher and student: learning from unlabelled photos too.

The student first learns from the labels alone. From then on a teacher, which follows the student's
weights, labels half of each batch.
"""

import copy
from dataclasses import replace

import cv2
import numpy as np
import torch
from torch.nn import functional

from weedpoint.detect import layout
from weedpoint.detect.card import Card
from weedpoint.detect.network import decoder_for
from weedpoint.learn.course import BATCH_SIZE, Course
from weedpoint.learn.hardware import Hardware
from weedpoint.learn.lessons import PlantLesson
from weedpoint.learn.nets.plant_net import PlantNet
from weedpoint.learn.patches import Patch, targets
from weedpoint.learn.scenes import make_scene
from weedpoint.learn.settings import TeacherSettings
from weedpoint.learn.views import PATCH_PX, expose, random_centre, random_turn, relight, view_at, warp
from weedpoint.plants import Plants, Role

LABELS_ALONE_SHARE = 0.35
DOUBTFUL_SCORE = 0.15  # from here up to the confidence gate, a find is neither plant nor soil
BANK_EVERY_STEPS = 50
BANK_BATCHES = 3
UNSEEN = (0, 0, 0, 255)  # the cover of ground outside the teacher's view: ignored


class TeacherLesson(PlantLesson):
    def __init__(self, course: Course, net: PlantNet, settings: TeacherSettings, card: Card) -> None:
        super().__init__(course, net)
        self.settings, self.hardware, self.decoder = settings, Hardware(), decoder_for(card)
        self.teacher = copy.deepcopy(net).eval().requires_grad_(False)
        self.state["teacher"] = self.teacher
        self.bank = torch.empty(0)
        self.steps = self.weeds_offered = self.weeds_refused = 0

    @torch.no_grad()
    def next_patches(self, rng: np.random.Generator, done: float) -> list[Patch]:
        self._follow_student()
        if done < LABELS_ALONE_SHARE:
            return super().next_patches(rng, done)
        if self.settings.least_similarity is not None and self.steps % BANK_EVERY_STEPS == 0:
            self.bank = torch.cat([self._labelled_weeds(rng) for _ in range(BANK_BATCHES)])
        self.steps += 1
        half = BATCH_SIZE // 2
        labelled = self.course.patches(rng, half)
        return labelled + self._taught_patches(self.course.unlabelled_frames(rng, half), rng)

    def _follow_student(self) -> None:
        pairs = zip(self.teacher.state_dict().values(), self.net.state_dict().values(), strict=True)
        for own, students in pairs:
            if own.is_floating_point():
                own.lerp_(students, 1 - self.settings.ema)

    def _taught_patches(self, frames: list[np.ndarray], rng: np.random.Generator) -> list[Patch]:
        pairs = [self._two_views(frame, rng) for frame in frames]
        maps, features = self._look(torch.from_numpy(np.stack([teachers[1] for teachers, _ in pairs])))
        patches = []
        for index, ((from_view, seen), (to_view, pixels)) in enumerate(pairs):
            found = self.decoder([item[index] for item in maps], 1, (PATCH_PX, PATCH_PX), DOUBTFUL_SCORE)
            refused = self._unlike_the_bank(found, features[index])
            # What fails a gate becomes a region that teaches nothing.
            labels = replace(found, crowds=refused | (found.scores <= self.settings.least_confidence))
            scene = make_scene(seen, labels, 1, self.course.outlined_roles)
            between = to_view @ np.linalg.inv(np.vstack([from_view, [0, 0, 1]]))
            patches.append(targets(scene, between, UNSEEN) | {"pixels": pixels})
            if self.recipe.head.kind == "stem-first":
                patches[-1] |= _soft_heat(maps[0][index], found.boxes[refused], between)
        return patches

    def _two_views(
        self, frame: np.ndarray, rng: np.random.Generator
    ) -> tuple[tuple[np.ndarray, np.ndarray], ...]:
        """The teacher's and the student's view of one place, each with its pixels."""
        turn = random_turn(rng)
        centre = random_centre(frame, turn, rng)
        weak_view, strong_view = view_at(centre, np.eye(2)), view_at(centre, turn)
        weak = weak_view, expose(warp(frame, weak_view, cv2.INTER_NEAREST), rng)
        strong = strong_view, relight(warp(frame, strong_view, cv2.INTER_CUBIC), rng)
        return (weak, strong) if self.settings.strong_view == "student" else (strong, weak)

    def _look(self, pixels: torch.Tensor) -> tuple[list[np.ndarray], torch.Tensor]:
        with self.hardware.autocast():
            levels = self.teacher.features(self.hardware.frames(pixels))
            maps, features = self.teacher.head(levels), levels[1]
        # Centred, since features after a ReLU are all positive, and so all alike by their cosine.
        features = features.float() - features.float().mean((2, 3), keepdim=True)
        return [item.permute(0, 2, 3, 1).float().contiguous().cpu().numpy() for item in maps], features.cpu()

    def _labelled_weeds(self, rng: np.random.Generator) -> torch.Tensor:
        batch = self.labelled_batch(rng)
        weeds = [
            boxes[roles == Role.WEED].numpy() for boxes, roles in zip(batch.boxes, batch.roles, strict=True)
        ]
        return torch.cat([embeddings(*pair) for pair in zip(self._look(batch.pixels)[1], weeds, strict=True)])

    def _unlike_the_bank(self, found: Plants, features: torch.Tensor) -> np.ndarray:
        weeds = (found.scores > self.settings.least_confidence) & (found.roles == Role.WEED)
        refused = np.zeros(len(found), bool)
        if len(self.bank):
            similarity = (embeddings(features, found.boxes[weeds]) @ self.bank.T).amax(1).numpy()
            refused[weeds] = similarity <= self.settings.least_similarity
        self.weeds_offered += int(weeds.sum())
        self.weeds_refused += int(refused.sum())
        return refused


def _soft_heat(fine: np.ndarray, refused_boxes: np.ndarray, view: np.ndarray) -> Patch:
    """The teacher's stem heat, with its doubt. Rounded to stem or no stem, it makes the student worse."""
    heat = layout.sigmoid(fine[..., layout.STEM_HEAT])
    known = np.ones_like(heat)
    for left, top, right, bottom in (refused_boxes / layout.FINE_STRIDE).astype(int):
        known[top : bottom + 1, left : right + 1] = 0
    strides = (layout.FINE_STRIDE, layout.FINE_STRIDE)
    return {
        "stem_heat": warp(heat, view, cv2.INTER_CUBIC, strides).clip(0, 1),
        "stem_known": warp(known, view, cv2.INTER_NEAREST, strides),
    }


def embeddings(features: torch.Tensor, boxes: np.ndarray) -> torch.Tensor:
    """Unit vectors from the feature map, at the middle of each box."""
    columns, rows = ((boxes[:, :2] + boxes[:, 2:]) / 2 / layout.PLANT_STRIDES[0]).astype(int).T
    return functional.normalize(features[:, rows, columns].T, dim=1)
