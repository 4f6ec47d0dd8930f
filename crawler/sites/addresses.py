"""No link, redirect or search result leads to a private address, unless the user named the host."""

import asyncio
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies

from lexmine.core.urls import PORTS

Endpoint = tuple[str, int]

_NAT64 = ip_network("64:ff9b::/96")


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):  # some stand for an IPv4 address
        translated = ip_address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else None
        ip = ip.ipv4_mapped or ip.sixtofour or translated or ip
    return ip.is_global and not ip.is_multicast


class GuardedLoop(asyncio.SelectorEventLoop):
    """An event loop that connects only to public addresses, named hosts and the user's proxies.

    `permits` judges a URL by its name. The address is judged again on connecting, since a name may
    resolve to another the second time.
    """

    def __init__(self, named: Iterable[str]) -> None:
        super().__init__()
        self._named = {endpoint for url in named for endpoint in _endpoints(url)}
        self._public: set[Endpoint] = set()
        self._exempt: set[Endpoint] = set()
        proxies = (url for scheme, url in getproxies().items() if scheme in PORTS)
        self._proxies = {_endpoint(url if "//" in url else f"http://{url}") for url in proxies}

    async def permits(self, url: str) -> bool:
        """Raises OSError if the host has no address."""
        host, port = endpoint = _endpoint(url)
        if {(host.removeprefix("www."), port), (f"www.{host}", port)} & self._named:
            self._named.add(endpoint)  # the same site
        if endpoint in self._named or endpoint in self._public:
            return True
        if all(map(is_public, await self._addresses(endpoint))):
            self._public.add(endpoint)
        return endpoint in self._public

    async def sock_connect(self, sock: socket.socket, address: Any) -> None:
        host, port = address[:2]
        if not is_public(host) and (host, port) not in self._exempt:
            for endpoint in self._named | self._proxies:
                if endpoint[1] == port and (host, port) not in self._exempt:
                    with suppress(OSError):
                        self._exempt |= {(ip, port) for ip in await self._addresses(endpoint)}
            if (host, port) not in self._exempt:
                raise PermissionError(f"{host} is a private address")
        await super().sock_connect(sock, address)

    async def _addresses(self, endpoint: Endpoint) -> list[str]:
        found = await self.getaddrinfo(*endpoint, type=socket.SOCK_STREAM)
        return [str(info[4][0]) for info in found]


def _endpoint(url: str) -> Endpoint:
    parts = urlsplit(url)
    return parts.hostname or "", parts.port or PORTS.get(parts.scheme, 0)


def _endpoints(url: str) -> set[Endpoint]:
    """A host that is named without a port is named for both http and https."""
    host, port = _endpoint(url)
    return {(host, usual) for usual in PORTS.values()} if port in (80, 443) else {(host, port)}
