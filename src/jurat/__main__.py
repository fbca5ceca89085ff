"""`python -m jurat`."""

from jurat.cli.main import main

main()
