"""The rig: what the machine is made of, and where each part is.

Positions are on the ground, in mm from a point of the builder's choice: x to the right and y forward.
"""

import math
from itertools import pairwise
from typing import Literal, Self

from pydantic import Field, model_validator

from weedpoint.ground.controls import Device, Log, Position, Safety
from weedpoint.ground.section import MAX_OFFSET_MM, Lag, Length, Margin, Offset, Positive, Section

MAX_VIEW_MM = 5_000
MAX_SPEED_M_S = 15

Row = tuple[float, float, float]


class Motion(Section):
    speed_m_s: float = Field(ge=0.001, le=MAX_SPEED_M_S)
    source: Literal["speed", "frames", "fixed"] = "speed"
    error_share: float = Field(default=0.01, ge=-0.2, le=0.2)
    trim_by_stems: bool = False


class Crop(Section):
    margin_mm: Margin = 2
    height_mm: float = Field(default=50, ge=0)
    uneven_ground_mm: Margin = 5
    treat_all_green: bool = False  # the opt-in for detectors that take any green for a weed


class CameraCalibration(Section):
    lens: tuple[Row, Row, Row]  # OpenCV's camera matrix
    distortion: tuple[float, float, float, float, float]
    to_ground: tuple[Row, Row, Row]  # from undistorted rays (x/z, y/z, 1) to mm
    error_mm: float = Field(ge=0)


class Camera(Section):
    source: int | str | None = Field(default=None, repr=False)  # an address may hold a password
    width_px: int = Field(ge=16, le=16_384)
    height_px: int = Field(ge=16, le=16_384)
    height_mm: Length
    fov_deg: float = Field(ge=1, le=150)
    tilt_deg: float = Field(default=0, gt=-80, lt=80)
    x_mm: Offset = 0
    y_mm: Offset = 0
    fps: float = Field(default=30, ge=0.1, le=1000)
    latency_s: Lag = 0.05
    delay_s: Lag = 0  # from the exposure until the frame gets its time stamp
    exposure_s: float = Field(default=0.0005, ge=0, le=0.1)
    ignore_px: tuple[tuple[float, float, float, float], ...] = ()
    calibration: CameraCalibration | None = None

    @property
    def focal_px(self) -> float:
        return self.width_px / 2 / math.tan(math.radians(self.fov_deg) / 2)

    @model_validator(mode="after")
    def _sees_the_ground(self) -> Self:
        steepest = math.radians(abs(self.tilt_deg)) + math.atan(self.height_px / 2 / self.focal_px)
        if steepest > math.radians(80):
            raise ValueError("tilt_deg: with this fov_deg the view reaches the horizon")
        for left, top, right, bottom in self.ignore_px:
            if not (0 <= left < right <= self.width_px and 0 <= top < bottom <= self.height_px):
                raise ValueError("ignore_px: each region is [left, top, right, bottom], inside the frame")
        return self


class LaserCalibration(Section):
    to_device: tuple[tuple[float, float], ...] = Field(min_length=3, max_length=10)  # see marks.py
    outline_mm: tuple[tuple[float, float], ...] = Field(min_length=3)  # around the marks
    error_mm: float = Field(ge=0)


class Laser(Section):
    x_mm: Offset = 0
    y_mm: Offset
    reach_across_mm: Length
    reach_along_mm: Length
    mirror_height_mm: Length | None = None  # None for a gantry, whose beam is upright
    slew_mm_s: Positive
    settle_s: Lag
    power_w: Positive
    spot_mm: float = Field(default=2, gt=0, le=50)
    max_dwell_s: float = Field(default=2, gt=0, le=30)
    calibration: LaserCalibration | None = None
    device: Device | None = None

    @property
    def reach_mm(self) -> tuple[float, float, float, float]:
        """Left, rear, right and front."""
        across, along = self.reach_across_mm / 2, self.reach_along_mm / 2
        left, rear, right, front = (
            self.x_mm - across,
            self.y_mm - along,
            self.x_mm + across,
            self.y_mm + along,
        )
        if self.calibration is None:
            return left, rear, right, front
        xs, ys = zip(*self.calibration.outline_mm, strict=True)
        return max(left, min(xs)), max(rear, min(ys)), min(right, max(xs)), min(front, max(ys))

    @model_validator(mode="after")
    def _is_calibrated_where_it_reaches(self) -> Self:
        left, rear, right, front = self.reach_mm
        if left >= right or rear >= front:
            raise ValueError("calibration: its marks lie outside the reach around x_mm and y_mm")
        return self


class Dose(Section):
    """An assumption: the energy that kills depends on species, wavelength, spot and weather."""

    size_mm: tuple[Positive, ...] = Field(default=(10, 30, 80, 200), min_length=1)
    joules: tuple[Positive, ...] = (3, 8, 25, 60)
    kill_radius_mm: Length = 5
    weeds_per_m2: Positive = 110
    typical_size_mm: Positive = 40

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        if len(self.joules) != len(self.size_mm):
            raise ValueError("joules: give one for each size_mm")
        if any(small >= large for small, large in pairwise(self.size_mm)):
            raise ValueError("size_mm: sizes must rise")
        return self


class Boom(Section):
    nozzles: int = Field(ge=1, le=512)
    pitch_mm: float = Field(ge=4, le=MAX_OFFSET_MM)
    fan_mm: Length
    x_mm: Offset = 0
    y_mm: Offset
    flow_l_min: Positive
    lag_s: Lag
    min_pulse_s: Lag = 0.02
    min_speed_m_s: Positive = 0.05
    margin_mm: Margin = 15
    side_margin_mm: Margin = 2
    shape: Literal["masks", "boxes"] = "masks"
    spare_crop: bool = True
    buffer_mm: Margin = 10
    device: Device | None = None

    @property
    def centres_mm(self) -> list[float]:
        """Each nozzle's x, from the left."""
        return [self.x_mm + (index - (self.nozzles - 1) / 2) * self.pitch_mm for index in range(self.nozzles)]

    @property
    def reach_mm(self) -> tuple[float, float, float, float]:
        half = self.nozzles * self.pitch_mm / 2
        return self.x_mm - half, self.y_mm, self.x_mm + half, self.y_mm

    def litres_per_ha(self, speed_m_s: float) -> float:
        """The rate with every nozzle open."""
        return self.flow_l_min / 60 / (speed_m_s * self.pitch_mm / 1000) * 10_000

    @model_validator(mode="after")
    def _leaves_no_gaps(self) -> Self:
        if self.fan_mm < self.pitch_mm:
            raise ValueError("fan_mm: it is less than pitch_mm, which leaves strips that no nozzle wets")
        if self.nozzles * self.pitch_mm > 2 * MAX_OFFSET_MM:
            raise ValueError(f"pitch_mm: the boom would be over {2 * MAX_OFFSET_MM / 1000:g} m wide")
        return self


class Rig(Section):
    version: Literal[1]
    model: str | None = Field(default=None, min_length=1)
    motion: Motion
    cameras: tuple[Camera, ...] = Field(min_length=1)
    crop: Crop = Crop()
    lasers: tuple[Laser, ...] = ()
    dose: Dose = Dose()
    boom: Boom | None = None
    position: Position | None = None
    safety: Safety = Safety()
    log: Log = Log()

    @property
    def tools(self) -> dict[str, Laser | Boom]:
        """Each tool, by its name in messages."""
        return {"boom": self.boom} if self.boom else {f"lasers[{i}]": t for i, t in enumerate(self.lasers)}

    @property
    def reach_mm(self) -> tuple[float, float, float, float]:
        """Left, rear, right and front of all the tools together."""
        left, rear, right, front = zip(*(tool.reach_mm for tool in self.tools.values()), strict=True)
        return min(left), min(rear), max(right), max(front)

    @property
    def rough_parts(self) -> list[str]:
        """The cameras and lasers that have no measured calibration."""
        parts: dict[str, tuple[Camera | Laser, ...]] = {"cameras": self.cameras, "lasers": self.lasers}
        return [f"{key}[{i}]" for key in parts for i, part in enumerate(parts[key]) if not part.calibration]

    @model_validator(mode="after")
    def _has_one_kind_of_tool(self) -> Self:
        if bool(self.lasers) == bool(self.boom):
            raise ValueError("lasers: a rig needs either [[lasers]] or a [boom]")
        for index, laser in enumerate(self.lasers):
            if laser.mirror_height_mm and laser.mirror_height_mm <= self.crop.height_mm:
                raise ValueError(f"lasers[{index}].mirror_height_mm: it must be above crop.height_mm")
        return self
