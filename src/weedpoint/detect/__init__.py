"""From a frame to plants."""
