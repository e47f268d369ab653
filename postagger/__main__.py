"""The program's entry point."""

import gc
import os
import sys


def run() -> None:
    # Start-up makes many objects that last to the end. Searching them for garbage, as we start
    # and again as we exit, would take a fifth of a short run.
    gc.set_threshold(200_000)
    try:
        # On Windows, it is click that expands wildcards.
        if sys.argv[1:2] == ["tag"] and os.name != "nt":
            _tag_if_plain(sys.argv[2:])
        from postagger.cli.group import main

        main(prog_name="postagger")
    finally:
        gc.freeze()


def _tag_if_plain(arguments: list[str]) -> None:
    from postagger.cli.console import errors_as_messages

    with errors_as_messages():
        from postagger.cli.tagging import plain_options, tag

        options = plain_options(arguments)
        if options is not None:
            sys.exit(tag(**options))


if __name__ == "__main__":
    run()
