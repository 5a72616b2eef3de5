"""Measuring a camera's lens and its view of the ground, from photos of a printed ChArUco board."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from weedpoint.errors import InputError
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.rig import Camera, CameraCalibration

SQUARES = (9, 6)
SQUARE_MM = 28.0  # the board then fits both A4 and Letter
PRINT_PX_PER_MM = 12
MIN_PHOTOS = 5
MIN_CORNERS = 12
MAX_ERROR_MM = 3.0


@dataclass(frozen=True)
class BoardFit:
    calibration: CameraCalibration
    height_mm: float
    unused: list[str]  # photos in which the board was not found


def _board() -> cv2.aruco.CharucoBoard:
    return cv2.aruco.CharucoBoard(SQUARES, 1, 0.75, cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50))


def board_picture(square_px: int) -> np.ndarray:
    return _board().generateImage((SQUARES[0] * square_px, SQUARES[1] * square_px))


def board_pdf() -> bytes:
    """One page that prints at true size."""
    board = Image.fromarray(board_picture(int(SQUARE_MM * PRINT_PX_PER_MM)))
    page = Image.new("L", (279 * PRINT_PX_PER_MM, 210 * PRINT_PX_PER_MM), 255)
    page.paste(board, ((page.width - board.width) // 2, (page.height - board.height) // 2))
    note = f"This edge forward.  Print at 100%: each square is {SQUARE_MM:g} mm."
    font = ImageFont.load_default(4 * PRINT_PX_PER_MM)
    ImageDraw.Draw(page).text((page.width / 2, 13 * PRINT_PX_PER_MM), note, 0, font, "mm")
    file = io.BytesIO()
    page.point(lambda grey: 255 * (grey > 127), "1").save(file, "PDF", resolution=25.4 * PRINT_PX_PER_MM)
    return file.getvalue()


def fit_camera(
    camera: Camera, photos: Iterable[tuple[str, np.ndarray]], square_mm: float, at_mm: tuple[float, float]
) -> BoardFit:
    """In the first of the named photos, the board lies on the ground with its middle at `at_mm`."""
    finder = cv2.aruco.CharucoDetector(_board())
    # On the ground, y is forward and the board's rows run backward.
    corners_mm = (np.array(_board().getChessboardCorners()) - (*np.divide(SQUARES, 2), 0)) * square_mm
    corners_mm *= (1, -1, 1)
    on_board, in_photo, unused, ground_photo = [], [], [], None
    for name, frame in photos:
        ground_photo = ground_photo or name
        if frame.shape[1::-1] != (camera.width_px, camera.height_px):
            raise InputError(
                f"{name}: it is {frame.shape[1]} x {frame.shape[0]}, but the rig's width_px and height_px "
                f"are {camera.width_px} x {camera.height_px}"
            )
        corners, ids = finder.detectBoard(frame)[:2]
        if ids is not None and len(ids) >= MIN_CORNERS:
            on_board.append(corners_mm[ids.ravel()].astype(np.float32))
            in_photo.append(_refined(frame, corners))
        elif name == ground_photo:
            raise InputError(
                f"{name}: the board was not found; it must be sharp, evenly lit and mostly in view"
            )
        else:
            unused.append(name)
    if len(on_board) < MIN_PHOTOS:
        raise InputError(
            f"{ground_photo}: the board was found in {len(on_board)} photos, and it takes {MIN_PHOTOS}: "
            "add photos of it tilted, and in the frame's corners"
        )
    spread = np.ptp(np.concatenate(in_photo), axis=0) / (camera.width_px, camera.height_px)
    if spread.min() < 0.5:
        raise InputError(
            f"{ground_photo}: the photos show the board in only {spread[0]:.0%} of the frame's width and "
            f"{spread[1]:.0%} of its height; add some with it in the corners"
        )
    size = (camera.width_px, camera.height_px)
    fit = cv2.calibrateCamera(on_board, in_photo, size, None, None, flags=cv2.CALIB_FIX_K3)
    error_px, lens, distortion, turns, shifts = fit
    turn, shift = cv2.Rodrigues(turns[0])[0], shifts[0].ravel()
    placed = np.array([[1, 0, at_mm[0]], [0, 1, at_mm[1]], [0, 0, 1]])
    to_ground = placed @ np.linalg.inv(np.column_stack([turn[:, :2], shift]))
    found = {"lens": lens, "distortion": distortion.ravel(), "to_ground": to_ground / to_ground[2, 2]}
    calibration = CameraCalibration.model_validate(
        {k: v.tolist() for k, v in found.items()} | {"error_mm": 0}
    )
    mapping = CameraMap(camera.model_copy(update={"calibration": calibration}))
    misses = mapping.to_machine(in_photo[0]) - at_mm - on_board[0][:, :2]
    # One board covers little of the view, so the lens's error over all photos counts too.
    error_mm = max(float(np.sqrt((misses**2).sum(axis=1).mean())), error_px * mapping.mm_per_px)
    if error_mm > MAX_ERROR_MM:
        raise InputError(f"{ground_photo}: the fit is out by {error_mm:.1f} mm; is the board flat and sharp?")
    calibration = calibration.model_copy(update={"error_mm": round(error_mm, 3)})
    return BoardFit(calibration, abs(float((turn.T @ shift)[2])), unused)


def _refined(frame: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """Corners with pixel (0, 0) spanning 0 to 1. OpenCV's releases differ by half a pixel on boards."""
    stop = (cv2.TERM_CRITERIA_EPS | cv2.TERM_CRITERIA_COUNT, 30, 0.01)
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    return cv2.cornerSubPix(grey, corners.reshape(-1, 1, 2), (3, 3), (-1, -1), stop).reshape(
        -1, 2
    ) + np.float32(0.5)
