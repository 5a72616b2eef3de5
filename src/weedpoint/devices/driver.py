"""What a driver must do, and finding one by its name in the rig."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import entry_points
from types import ModuleType
from typing import Any, ClassVar, Self

from pydantic import ValidationError

from weedpoint.errors import InputError
from weedpoint.ground.controls import Device
from weedpoint.ground.earth import Fix
from weedpoint.ground.rig import Rig
from weedpoint.ground.rig_file import rig_fault
from weedpoint.ground.section import Section
from weedpoint.treat.commands import Point


class DeviceError(Exception):
    """A device has failed or refused. The message says how, in one line."""


class Driver:
    """Its constructor opens the device with every output off. Any exception is a fault."""

    group: ClassVar[str]  # of entry points
    Settings: ClassVar[type[Section]] = Section

    def close(self) -> None:
        """Let go of the device."""

    @classmethod
    def find(cls, key: str, device: Device, **context: object) -> tuple[type[Self], Any]:
        """The named driver of this kind and its checked settings. Nothing is opened."""
        known = entry_points(group=cls.group)
        if device.driver not in known.names:
            names = ", ".join(sorted(known.names))
            raise InputError(f"{key}.driver: {device.driver!r} is not installed; there are {names}")
        driver = known[device.driver].load()
        try:
            return driver, driver.Settings.model_validate(device.model_extra, context=context)
        except ValidationError as error:
            raise InputError(f"{key}.{rig_fault(error)}") from None

    @classmethod
    def open(cls, key: str, device: Device, *arguments: object) -> Self:
        driver, settings = cls.find(key, device)
        with naming(key):
            return driver(settings, *arguments)  # type: ignore[call-arg]


class Valves(Driver, ABC):
    """Built as `Valves(settings, nozzles)`."""

    group = "weedpoint.valves"

    @abstractmethod
    def set(self, opened: Sequence[bool]) -> None:
        """Set every valve. It is called at each change, and about ten times a second in between."""


class Laser(Driver, ABC):
    """Built as `Laser(settings)`. Points are in its calibration marks' units. No call waits for a shot."""

    group = "weedpoint.lasers"
    delay_s = 0.0  # from a call until the beam does it; calls come this much early
    steers = True  # a call of `fire` during a shot takes its place

    @abstractmethod
    def aim(self, point: Point) -> None:
        """Move there, dark."""

    @abstractmethod
    def fire(self, start: Point, end: Point, duration_s: float) -> None:
        """Sweep evenly, lit. The device itself must end the shot, since the computer may die during it."""

    @abstractmethod
    def off(self) -> None:
        """Go dark at once, on a fault."""

    def stop(self) -> None:
        """End the shot early, and stay ready for the next."""
        self.off()

    def poll(self) -> bool:
        """Look after the device, every few ms. False while the head has not arrived."""
        return True

    def close(self) -> None:
        """Go dark, and let go of the device."""
        self.off()


class Receiver(Driver, ABC):
    """Built as `Receiver(settings)`."""

    group = "weedpoint.receivers"

    @abstractmethod
    def read(self) -> Fix | None:
        """Wait up to about half a second for the next message. None if it holds no news."""


class Interlock(Driver, ABC):
    """Built as `Interlock(settings)`."""

    group = "weedpoint.interlocks"

    @abstractmethod
    def is_closed(self) -> bool:
        """Whether the machine may fire. A broken wire must read as False."""


def check_devices(rig: Rig) -> None:
    """Check the settings of every device that the rig names."""
    for name, tool in rig.tools.items():
        if tool.device and rig.boom:
            Valves.find(f"{name}.device", tool.device, nozzles=rig.boom.nozzles)
        elif tool.device:
            Laser.find(f"{name}.device", tool.device)
    if rig.position:
        Receiver.find("position.device", rig.position.device)
    if rig.safety.interlock:
        Interlock.find("safety.interlock", rig.safety.interlock)


@contextmanager
def naming(key: str) -> Iterator[None]:
    """Turn whatever a driver raises into one line that names its key in the rig."""
    try:
        yield
    except Exception as error:
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        raise DeviceError(f"{key}: {' '.join(cause.split())}") from error


def library(name: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise DeviceError(f"this driver needs `pip install 'weedpoint[{extra}]'`") from None
