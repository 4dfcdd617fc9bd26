"""Where the command starts. It imports nothing before it is ready for Ctrl-C."""


def main() -> None:
    try:
        from wordsearch import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
