"""How large input may be. Anything past these is refused before it is read."""

MB = 1_000_000

PICTURE_PIXELS = 120_000_000
PICTURE_BYTES = 1000 * MB
LABEL_BYTES = 500 * MB
SETTINGS_BYTES = 1 * MB  # data.yaml, roles.toml and lists of class names
XML_DEPTH = 100
SHAPES_IN_PHOTO = 20_000
MASK_CLASSES = 64  # values in one class mask

ZIP_FILES = 1_000_000
ZIP_EXPANSION = 100  # times its own size
ZIP_FREE_BYTES = 100 * MB  # any zip may unpack to this much, since labels alone pack very well
