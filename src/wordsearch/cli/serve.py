"""`wordsearch serve`: the page, in a browser."""

import threading
import webbrowser
from contextlib import suppress
from functools import partial
from io import StringIO

import click

from wordsearch.cli.console import emit, note, screen
from wordsearch.cli.options import flag

EXAMPLES = """\b
Examples:
  wordsearch serve           open the page in your browser
  wordsearch serve --share   let a phone on your network in, by a QR code
  wordsearch serve --port 0 --no-browser
"""


@click.command("serve", epilog=EXAMPLES)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8642, metavar="N", help="Default: 8642. 0: any free one."
)
@flag("--share", help="Let in other devices, if they have the printed address with its secret.")
@click.option(
    "--host", metavar="ADDRESS", help="Where to listen. Default: this computer only; with --share, everywhere."
)
@click.option("--proxy", "proxies", multiple=True, metavar="ADDRESS", help="A reverse proxy's public address or host.")
@flag("--no-browser", help="Only print the address.")
def command(port: int, share: bool, host: str | None, proxies: tuple[str, ...], no_browser: bool) -> None:
    """Race the computer, and solve or make puzzles, in a browser."""
    from wordsearch.web import server
    from wordsearch.web.guards import Access, new_secret, proxy_at

    if host is None:
        host = "0.0.0.0" if share else "127.0.0.1"
    with server.listen(host, port) as listener:
        access = Access(server.names_of(listener, host), [*map(proxy_at, proxies)], new_secret() if share else None)
        address, *others = map(access.invitation, server.addresses_of(listener))
        emit(f"{address}\n")
        if share:
            _invite([access.invitation(proxy.geturl()) for proxy in access.proxies] + others)
        elif proxies or not server.is_private(listener):
            note("Anyone who can reach this server can use the page. With --share, they would need its secret.")
        note("Press Ctrl+C to stop.")
        if not no_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run(listener, access)


def _invite(addresses: list[str]) -> None:
    if not addresses:
        note("This computer is on no network, so no other device can reach it. Join one, and start again.")
        return
    emit(_qr_code(addresses[0]) + "".join(f"{address}\n" for address in addresses))
    note("Scan the code with a phone on the same network. Whoever has it can use the page until the server stops.")
    if len(addresses) > 1:
        note("The code holds the first address below it. If the phone cannot reach that, pick another with --host.")


def _qr_code(text: str) -> str:
    import segno

    drawn = StringIO()
    segno.make_qr(text).terminal(drawn, compact=True)
    # The blocks are the code's light squares, whatever the terminal's own colours.
    paint = partial(click.style, fg="bright_white", bg="black") if screen().colour else str
    return "".join(f"{paint(line)}\n" for line in drawn.getvalue().splitlines())
