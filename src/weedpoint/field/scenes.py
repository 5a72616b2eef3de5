"""Pictures and video of a simulated pass."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from weedpoint.data.draw import FIRE_COLOUR, HELD_COLOUR, draw_plants
from weedpoint.errors import InputError
from weedpoint.field.course import Course, Pass
from weedpoint.field.road import Window
from weedpoint.files import replacing
from weedpoint.ground.camera import CameraMap

SPRAY_COLOUR = (255, 60, 220)  # BGR
PICTURE_PX, VIDEO_PX = 1100, 640  # the longer side
VIDEO_FPS, MAX_VIDEO_FRAMES = 25, 750
VIDEO_STEP_PX = 10  # how far the ground moves between the video's frames


@dataclass(frozen=True)
class Marks:
    """What landed on the road, and when."""

    times_s: np.ndarray
    places_px: np.ndarray  # (n, 2) for shots, or (n, 4) for patches of spray
    misses: np.ndarray | None = None  # of shots


def overlays(course: Course, marks: Marks, count: int = 3) -> list[tuple[str, np.ndarray]]:
    """Named photos from along the road, with their labels and what landed on them."""
    road, pictures = course.road, []
    for index in sorted(set(np.linspace(0, len(road.photos) - 1, count).astype(int).tolist())):
        place = road.places[index]
        frame = draw_plants(road.picture(place), road.labels[index])
        zoom = min(PICTURE_PX / max(place[2:]), 1)
        picture = _draw(_shrunk(frame, _size(place, zoom)), place, marks, np.inf)
        for x in road.columns(course.rig.reach_mm[0], course.rig.reach_mm[2]):
            if place.left < x < place.left + place.width:
                column = round((x - place.left) * zoom)
                cv2.line(picture, (column, 0), (column, picture.shape[0]), HELD_COLOUR, 2)
        pictures.append((road.photos[index].path.name, picture))
    return pictures


def write_video(path: Path, course: Course, run: Pass, marks: Marks) -> None:
    """The machine from above, with its cameras' views in white and its tools in red."""
    road = course.road
    parts = [(CameraMap(camera).view_mm, HELD_COLOUR) for camera in course.rig.cameras]
    parts += [(tool.reach_mm, FIRE_COLOUR) for tool in course.rig.tools.values()]
    corners = road.to_pixels(np.reshape([area for area, _ in parts], (-1, 2)))
    top = int(corners[:, 1].min()) - 10
    window = Window(0, top, road.width, int(np.ptp(corners[:, 1]) * 1.3))
    zoom = VIDEO_PX / max(window[2:])
    boxes = ((corners - (0, top)) * zoom).astype(int).reshape(-1, 2, 2).tolist()
    count = min(int((road.height + window.height) * zoom / VIDEO_STEP_PX) + 2, MAX_VIDEO_FRAMES)
    with replacing(path) as draft:
        writer = cv2.VideoWriter(str(draft), cv2.VideoWriter.fourcc(*"mp4v"), VIDEO_FPS, _size(window, zoom))
        if not writer.isOpened():
            raise InputError(f"{path}: OpenCV cannot write this video")
        for time_s in np.linspace(0, run.duration_s, count).tolist():
            here = window._replace(top=top - round(float(run.drive.travel_mm(time_s)) / road.mm_per_px))
            picture = _shrunk(road.picture(here), _size(window, zoom))
            picture = _draw(picture, here, marks, time_s, boxes[-1][0][1])
            for (corner, opposite), (_, colour) in zip(boxes, parts, strict=True):
                cv2.rectangle(picture, corner, opposite, colour, 2)
            picture[8:38, 6:120] //= 4
            cv2.putText(picture, f"{time_s:.1f} s", (10, 30), cv2.FONT_HERSHEY_SIMPLEX, 0.7, HELD_COLOUR, 2)
            writer.write(picture)
        writer.release()


def _size(window: Window, zoom: float) -> tuple[int, int]:
    """Even, as video encoders need."""
    return max(round(window.width * zoom / 2), 1) * 2, max(round(window.height * zoom / 2), 1) * 2


def _shrunk(frame: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Halving first is nearly as smooth as averaging by area, and much quicker."""
    while frame.shape[1] >= 2 * size[0]:
        frame = cv2.pyrDown(frame)
    return cv2.resize(frame, size)


def _draw(picture: np.ndarray, window: Window, marks: Marks, until_s: float, from_row: int = 0) -> np.ndarray:
    """Draw on a picture of the window. Spray shows only behind `from_row`, where the boom is."""
    size = picture.shape[1::-1]
    pairs = marks.places_px.reshape(len(marks.times_s), marks.places_px.shape[1] // 2, 2)
    places = ((pairs - window[:2]) * np.divide(size, window[2:])).round().astype(int)
    shown = np.flatnonzero(
        (marks.times_s <= until_s) & (places[:, -1, 1] >= 0) & (places[:, 0, 1] <= size[1])
    )
    if marks.misses is None:
        wet = picture.copy()
        for corner, opposite in places[shown].tolist():
            cv2.rectangle(wet, corner, opposite, SPRAY_COLOUR, cv2.FILLED)
        wet[:from_row] = picture[:from_row]
        return cv2.addWeighted(picture, 0.65, wet, 0.35, 0)
    for (point,), missed in zip(places[shown].tolist(), marks.misses[shown], strict=True):
        shape, colour = (cv2.MARKER_TILTED_CROSS, SPRAY_COLOUR) if missed else (cv2.MARKER_CROSS, FIRE_COLOUR)
        cv2.drawMarker(picture, point, HELD_COLOUR, shape, 11, 3)
        cv2.drawMarker(picture, point, colour, shape, 11, 2)
    return picture
