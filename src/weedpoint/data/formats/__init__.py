"""One module a label format. Each has `read(reading, files)`; those that can be written have `write`."""
