"""Relays and an interlock on a Raspberry Pi's pins."""

import re
import warnings
from collections.abc import Sequence
from types import ModuleType
from typing import Annotated, Self

from pydantic import BeforeValidator, ValidationInfo, model_validator
from pydantic_core import PydanticCustomError

from weedpoint.devices.driver import DeviceError, Interlock, Valves, library
from weedpoint.ground.section import Section


def _named(pin: object) -> str:
    if not re.fullmatch(r"(BOARD|GPIO)\d+", name := str(pin).upper()):
        raise PydanticCustomError("pin", 'write "BOARD13" for header pin 13, or "GPIO13" for GPIO 13')
    return name


Pin = Annotated[str, BeforeValidator(_named)]


def _gpiozero() -> ModuleType:
    gpiozero = library("gpiozero", "gpio")
    with warnings.catch_warnings(action="ignore"):  # one for each back end that it tries
        try:
            gpiozero.Device.ensure_pin_factory()
        except gpiozero.BadPinFactory:
            raise DeviceError("no pins were found; on a Raspberry Pi, run `pip install lgpio`") from None
    return gpiozero


class GpioValves(Valves):
    class Settings(Section):
        pins: tuple[Pin, ...]  # from the left
        active_high: bool = True

        @model_validator(mode="after")
        def _has_a_pin_for_each_nozzle(self, info: ValidationInfo) -> Self:
            nozzles = (info.context or {}).get("nozzles", len(self.pins))
            if len(self.pins) != nozzles or len(set(self.pins)) != nozzles:
                raise ValueError(f"pins: give {nozzles} different pins, one for each nozzle")
            return self

    def __init__(self, settings: Settings, nozzles: int) -> None:
        output = _gpiozero().OutputDevice
        self._relays = [
            output(pin, active_high=settings.active_high, initial_value=False) for pin in settings.pins
        ]

    def set(self, opened: Sequence[bool]) -> None:
        for relay, state in zip(self._relays, opened, strict=True):
            relay.value = state

    def close(self) -> None:
        for relay in self._relays:
            relay.off()  # closing makes the pin an input, which may hold its level
            relay.close()


class GpioInterlock(Interlock):
    """A loop of switches from the pin to ground. The pin is pulled up, so a cut wire opens it."""

    class Settings(Section):
        pin: Pin

    def __init__(self, settings: Settings) -> None:
        self._input = _gpiozero().InputDevice(settings.pin, pull_up=True)

    def is_closed(self) -> bool:
        return bool(self._input.is_active)

    def close(self) -> None:
        self._input.close()
