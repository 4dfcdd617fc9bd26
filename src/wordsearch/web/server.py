"""Listening on a port, and serving the API and the page's files there, behind the guards."""

import errno
import mimetypes
import socket
from ipaddress import ip_address
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from wordsearch import __version__
from wordsearch.model import WordSearchError, quoted
from wordsearch.web import api, pool
from wordsearch.web.guards import Access, Guards, network_hosts
from wordsearch.web.questions import refusal

EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # the hosts that mean every address, each with its loopback


def listen(host: str, port: int) -> socket.socket:
    """A socket that already takes connections. Port 0 is any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # The bare lookup refuses an empty host, which `bind` would take for every address.
        listener = socket.create_server(socket.getaddrinfo(host, port, family)[0][4][:2], family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise WordSearchError(
                f"Port {port} is in use, perhaps by another wordsearch serve. Stop that, or choose another with --port."
            ) from None
        reason = getattr(error, "strerror", error)
        raise WordSearchError(
            f"Cannot listen on {quoted(host)}, port {port}: {reason}. Check --host and --port."
        ) from None
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_private(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def addresses_of(listener: socket.socket) -> list[str]:
    """Where a browser on this computer finds the page, and then where other devices may, the likeliest first."""
    own, port, *_ = listener.getsockname()
    hosts = [EVERYWHERE[own], *network_hosts(listener.family)] if own in EVERYWHERE else [own, own]
    return [f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/" for host in hosts]


def names_of(listener: socket.socket, host: str) -> list[str]:
    computer = socket.gethostname()
    return [host] if is_private(listener) else [host, computer, f"{computer}.local"]


def run(listener: socket.socket, access: Access) -> None:
    """Serve until interrupted."""
    app = create_app(access)
    # The loop is named, so that the server is the same whatever else is installed.
    config = uvicorn.Config(
        app, loop="asyncio", log_level="warning", ws="none", proxy_headers=False, server_header=False
    )
    _PromptServer(config).run([listener])


class _PromptServer(uvicorn.Server):
    """Uvicorn stops only when every request is over. Hanging up ends them all, be they slow work or a slow client."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def create_app(access: Access) -> FastAPI:
    # FastAPI's own documentation pages load scripts from elsewhere.
    app = FastAPI(title="wordsearch", version=__version__, docs_url=None, redoc_url=None, lifespan=pool.with_workers)
    app.include_router(api.router())
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which no browser runs
    app.router.default = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    app.add_middleware(Guards, access=access)
    app.exception_handler(WordSearchError)(_refuse)
    app.exception_handler(RequestValidationError)(_refuse_query)
    # A client that has gone reads no reply, but with a handler it is not logged as a crash.
    app.exception_handler(ClientDisconnect)(_refuse)
    return app


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error).encode(errors="backslashreplace").decode()}, 422)


async def _refuse_query(request: Request, error: RequestValidationError) -> JSONResponse:
    return await _refuse(request, refusal(fault | {"loc": fault["loc"][1:]} for fault in error.errors()))
