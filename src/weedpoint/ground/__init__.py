"""From pixels to ground millimetres."""
