"""Compiles the files named on the command line, running none, and reports the first error."""

import sys


def report(path, error):
    line = getattr(error, "lineno", None) or 1
    message = getattr(error, "msg", None) or error
    print(f"{path}:{line}: {type(error).__name__}: {message}")
    text = getattr(error, "text", None)
    if text:
        print("    " + text.rstrip().expandtabs(1))
        print("    " + " " * ((error.offset or 1) - 1) + "^")


# A SyntaxWarning fails nothing, and would only crowd the report.
sys.stderr = sys.__stderr__ = None
for path in sys.argv[1:]:
    try:
        with open(path, "rb") as source:
            compile(source.read(), path, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        report(path, error)
        sys.exit(1)
