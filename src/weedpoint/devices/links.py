"""Serial ports and TCP connections, with time limits that suit a moving machine."""

import socket
from typing import TYPE_CHECKING

from weedpoint.devices.driver import DeviceError, library

if TYPE_CHECKING:
    from serial import Serial

CONNECT_S = 1.0
WRITE_S = 0.5


def open_serial(port: str, baud: int, timeout_s: float, parity: str = "N") -> "Serial":
    """No second program may share the port."""
    return library("serial", "serial").Serial(
        port, baud, parity=parity, timeout=timeout_s, write_timeout=WRITE_S, exclusive=True
    )


def connect(host: str, port: int, timeout_s: float) -> socket.socket:
    link = socket.create_connection((host, port), CONNECT_S)
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    link.settimeout(timeout_s)
    return link


def receive(link: socket.socket, size: int) -> bytes:
    content = b""
    while len(content) < size:
        if not (part := link.recv(size - len(content))):
            raise DeviceError("it closed the connection")
        content += part
    return content
