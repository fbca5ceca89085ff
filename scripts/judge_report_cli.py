#!/usr/bin/env python3
"""`jurat judge`, with claude-agent as its default provider."""

import sys

try:
    from jurat.cli.main import main
except ImportError as error:
    print(f"{error}. Install jurat for {sys.executable}: run `pip install .` in its clone.", file=sys.stderr)
    sys.exit(2)

if __name__ == "__main__":
    main(["judge", *sys.argv[1:]], obj={"provider": "claude-agent"})
