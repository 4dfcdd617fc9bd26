"""`wordsearch serve`: the page, in a browser."""

import threading
import webbrowser
from contextlib import suppress

import click

from wordsearch.cli.console import emit, note

EXAMPLES = """\b
Examples:
  wordsearch serve                  open the page in your browser
  wordsearch serve --host 0.0.0.0   let a phone on your network reach it
  wordsearch serve --port 0 --no-browser
"""


@click.command("serve", epilog=EXAMPLES)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8642, metavar="N", help="Default: 8642. 0: any free one."
)
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Default: this computer only.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(port: int, host: str, no_browser: bool) -> None:
    """Race the computer, and solve or make puzzles, in a browser."""
    from wordsearch.web import server

    with server.listen(host, port) as listener:
        address = server.address_of(listener)
        emit(f"{address}\n")
        if not server.is_private(listener):
            note("Anyone who can reach this computer can use the page, at the computer's own address or name.")
        note("Press Ctrl+C to stop.")
        if not no_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run(listener, host)
