"""Who may use the server, and at which addresses they find it."""

import secrets
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

import psutil

from wordsearch.model import WordSearchError, quoted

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
