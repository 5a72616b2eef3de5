"""The live loop, the simulators, run logs and maps."""
