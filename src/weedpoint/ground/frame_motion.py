"""The machine's motion, from how the ground moves through one camera's frames."""

import math

import cv2
import numpy as np

from weedpoint.ground.camera import CameraMap
from weedpoint.ground.pose import Pose

WORKING_PX = 640  # the longer side
MIN_MATCHES = 15
AGREEMENT_PX = 5  # at the working size; leaves stand above the ground and move a little further
MAX_ZOOM = 0.15  # a match that changes the ground's size by more is false


class FrameMotion:
    """Features are matched across the whole frame, so frames need only overlap by about half."""

    def __init__(self, camera: CameraMap) -> None:
        self.pose = Pose()
        self._camera = camera
        self._shrink = max(max(camera.width, camera.height) / WORKING_PX, 1)
        self._size = (round(camera.width / self._shrink), round(camera.height / self._shrink))
        self._finder = cv2.ORB.create(800, nlevels=2, edgeThreshold=15, patchSize=21, fastThreshold=10)
        x, y = np.meshgrid(np.arange(self._size[0]), np.arange(self._size[1]))
        watched = camera.watches(self._in_frame(np.column_stack([x.ravel(), y.ravel()])))
        self._watched = watched.reshape(x.shape).astype(np.uint8) * 255
        self._last: tuple[np.ndarray, np.ndarray, np.ndarray | None] | None = None

    def locate(self, frame: np.ndarray) -> Pose | None:
        """The pose at this frame, from the first one's. None if the step from the last frame is unknown.

        After a None, poses go on from the last known one: whatever was mapped before is out of place.
        """
        grey = cv2.resize(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), self._size, interpolation=cv2.INTER_AREA)
        keys, marks = self._finder.detectAndCompute(grey, self._watched)
        last, self._last = self._last, (grey, np.array([key.pt for key in keys], np.float32), marks)
        if last is None:
            return self.pose
        if last[2] is None or marks is None:
            return None
        matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(last[2], marks)
        if len(matches) < MIN_MATCHES:
            return None
        before = last[1][[match.queryIdx for match in matches]]
        after = self._last[1][[match.trainIdx for match in matches]]
        # Features lie on whole pixels, and errors add up from frame to frame.
        after, tracked, _ = cv2.calcOpticalFlowPyrLK(
            last[0], grey, before, after, winSize=(11, 11), maxLevel=0, flags=cv2.OPTFLOW_USE_INITIAL_FLOW
        )
        before_mm, after_mm = (
            self._camera.to_machine(self._in_frame(points[tracked.ravel() > 0])) for points in (before, after)
        )
        if step := self._step(before_mm, after_mm):
            self.pose = self.pose.then(step)
            return self.pose
        return None

    def _in_frame(self, points: np.ndarray) -> np.ndarray:
        return (points + 0.5) * self._camera.size / self._size

    def _step(self, before: np.ndarray, after: np.ndarray) -> Pose | None:
        if len(before) < MIN_MATCHES:
            return None
        limit = AGREEMENT_PX * self._shrink * self._camera.mm_per_px
        fit, agree = cv2.estimateAffinePartial2D(after, before, ransacReprojThreshold=limit)
        if fit is None or agree.sum() < MIN_MATCHES or abs(math.hypot(*fit[:, 0]) - 1) > MAX_ZOOM:
            return None
        # The fit's zoom is the camera bobbing, which moves everything but the middle of the view.
        middle = self._camera.to_machine(self._camera.size / 2)[0]
        turned = Pose(0, 0, math.atan2(fit[1, 0], fit[0, 0]))
        x, y = (fit @ (*middle, 1) - turned.to_ground(middle)).tolist()
        return Pose(x, y, turned.heading_rad)
