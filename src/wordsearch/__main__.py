"""Where the command starts. It loads nothing before it is ready for Ctrl-C."""

import gc


def main() -> None:
    try:
        from wordsearch import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    finally:
        gc.freeze()  # else Python spends a fifth of a second sifting Numba's objects on its way out


if __name__ == "__main__":
    main()
