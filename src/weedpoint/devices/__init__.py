"""Cameras, lasers, valves and position sources."""
