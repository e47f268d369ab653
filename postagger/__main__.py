"""The program's entry point."""

import gc


def run() -> None:
    # Start-up makes many objects that last to the end. Searching them for garbage, as we start
    # and again as we exit, would take a fifth of a short run.
    gc.set_threshold(200_000)
    from postagger.cli import main

    try:
        main(prog_name="postagger")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
