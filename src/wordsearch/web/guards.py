"""Who may use the server, and what every request passes first: is it meant for this server, invited, and small?"""

import secrets
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from ipaddress import ip_address
from secrets import compare_digest
from urllib.parse import SplitResult, urlsplit

import psutil
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsearch.model import WordSearchError, limits, quoted
from wordsearch.web.questions import TOO_LARGE

# This names the query parameter that carries the secret.
SECRET = "secret"


@dataclass(frozen=True)
class Access:
    # The server answers to these names, besides those of loopback and the proxies.
    names: Sequence[str] = ()
    proxies: Sequence[SplitResult] = ()
    secret: str | None = None

    def invitation(self, address: str) -> str:
        """The address, with what it takes to be let in."""
        return f"{address}?{SECRET}={self.secret}" if self.secret else address


def new_secret() -> str:
    return secrets.token_hex(10)  # too long to guess, and short enough to type


def proxy_at(address: str) -> SplitResult:
    """A reverse proxy's address, as browsers will name it. A bare host is taken for https."""
    try:
        parts = urlsplit(address.lower() if "://" in address else f"https://{address.lower()}")
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and parts.path in ("", "/") and "@" not in parts.netloc:
            host = parts.netloc.rpartition(":")[0] if parts.port == usual_port else parts.netloc
            return SplitResult(parts.scheme, host.encode("idna").decode(), "/", "", "")
    except (KeyError, ValueError):
        pass
    raise WordSearchError(
        f"{quoted(address)} is not a host's address. Give --proxy one with no path, such as https://puzzles.example.org."
    )


def network_hosts(family: socket.AddressFamily) -> list[str]:
    """This computer's addresses on its networks, the likeliest to be the Wi-Fi's first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    hosts = [
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == family
    ]
    usable = [str(host) for host in hosts if not (host.is_loopback or host.is_link_local)]
    # A computer is number 1 on the networks that it makes for its own containers and virtual machines.
    # Home routers hand out 192.168, which VPNs avoid for that reason.
    return sorted(usable, key=lambda host: (host.endswith(".1"), not host.startswith("192.168.")))


LOOPBACK = ("localhost", "127.0.0.1", "::1")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # After an upgrade, a browser must not mix cached modules with new ones.
    "Cache-Control": "no-cache",
}
SHARED = {"Wordsearch-Shared": "yes"}  # so that the page knows what to advise once the server has stopped
REFUSAL_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Word search</title>
<h1>This address does not let you in</h1>
<p>{}</p>
"""


class Guards:
    """Besides the names in `access`, the server answers to loopback's, and to the address at which it was reached."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._secret = app, access.secret
        self._headers = HEADERS | SHARED if access.secret else HEADERS
        self._names = {
            *LOOPBACK,
            *map(str.lower, access.names),
            *(proxy.hostname for proxy in access.proxies if proxy.hostname),
        }
        self._proxy_origins = [f"{proxy.scheme}://{proxy.netloc}" for proxy in access.proxies]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received = 0

        async def receive_counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _enforce_size(received)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        request = Request(scope)
        try:
            responder = self._responder_for(request)
        except HTTPException as refusal:
            responder = _refusing(request, refusal)
        return await responder(scope, receive_counted, send_with_headers)

    def _responder_for(self, request: Request) -> ASGIApp:
        host = request.headers.get("host", "")
        # Another site can point its own name at this computer, but cannot hide that name.
        if _name_in(host) not in {*self._names, *(request.scope.get("server") or ())[:1]}:
            raise HTTPException(
                403, "This server does not answer to that name. Use the address that it printed, or see --proxy."
            )
        if request.headers.get("origin") not in (None, f"http://{host}", f"https://{host}", *self._proxy_origins):
            raise HTTPException(403, "Requests from other sites are refused. Use this server's own page.")
        _enforce_size(int(request.headers.get("content-length", 0)))
        return self._behind(self._secret, request) if self._secret else self._app

    def _behind(self, secret: str, request: Request) -> ASGIApp:
        """Loopback needs the secret too, since a proxy's visitors come from there."""
        # Browsers share cookies among a host's ports, so the name holds the port.
        cookie = f"wordsearch-{request.scope['server'][1]}"
        offered = request.query_params.get(SECRET, ""), request.cookies.get(cookie, "")
        if not any(compare_digest(each.encode(), secret.encode()) for each in offered):
            raise HTTPException(
                403,
                "This server needs its secret, which is new each time it starts. "
                "Scan the QR code that it shows now, or open the whole address that it printed.",
            )
        if request.scope["path"] != "/" or SECRET not in request.query_params:
            return self._app
        # The secret moves from the address bar to a cookie before any page loads. A Secure cookie would be dropped
        # on plain http, and a Strict one on the way from a link in a message.
        welcome = RedirectResponse("/", 303)
        welcome.set_cookie(cookie, secret, httponly=True, samesite="lax")
        return welcome


def _refusing(request: Request, refusal: HTTPException) -> Response:
    """A browser that asks for a page shows the reply to a person."""
    if "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(REFUSAL_PAGE.format(escape(refusal.detail)), refusal.status_code)
    return JSONResponse({"detail": refusal.detail}, refusal.status_code)


def _name_in(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _enforce_size(size: int) -> None:
    if size > limits.REQUEST_BYTES:
        raise HTTPException(413, f"The request is larger than the limit of {limits.REQUEST_BYTES:,} bytes. {TOO_LARGE}")
