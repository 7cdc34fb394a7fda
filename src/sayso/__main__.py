import sys

# `python -m` puts the current folder first, where a project's typer.py would be run in place of the library.
if not sys.flags.safe_path:
    del sys.path[0]

from sayso.cli import main

main()
