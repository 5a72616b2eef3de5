"""Drivers that tests install as a builder would, through entry points."""

import time
from pathlib import Path

from weedpoint.devices.driver import Interlock
from weedpoint.devices.modbus import ModbusTcp
from weedpoint.ground.section import Section

ENTRY_POINTS = {
    "weedpoint.interlocks": {"file": "devices.plugins:FileInterlock"},
    "weedpoint.valves": {"hanging": "devices.plugins:HangingValves"},
}


def install(folder, entry_points=ENTRY_POINTS):
    """What pip leaves behind. The folder must be put on sys.path."""
    (info := folder / "plugin-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: plugin\nVersion: 1\n")
    groups = (
        f"[{group}]\n" + "".join(f"{k} = {v}\n" for k, v in named.items())
        for group, named in entry_points.items()
    )
    (info / "entry_points.txt").write_text("".join(groups))
    return folder


class FileInterlock(Interlock):
    """Open while a file exists."""

    class Settings(Section):
        path: Path

    def __init__(self, settings):
        self._path = settings.path

    def is_closed(self):
        return not self._path.exists()


class HangingValves(ModbusTcp):
    """It hangs, once, when a file appears."""

    class Settings(ModbusTcp.Settings):
        path: Path

    def set(self, opened):
        if self._settings.path.exists():
            self._settings.path.unlink()
            time.sleep(600)
        super().set(opened)
