"""`python -m weedpoint`, which is how torchrun starts it."""

from weedpoint.cli.main import main

main()
