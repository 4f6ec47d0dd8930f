"""Scrapy's download handler for http and https, written against its public interface.

Scrapy's own handler without a reactor is private. It also looks names up with c-ares, which the
address check does not use, and finds no certificates in python.org's Python on macOS.
"""

import ssl
from functools import cached_property

import aiohttp
import certifi
from scrapy import Request
from scrapy.core.downloader.handlers.base import BaseDownloadHandler
from scrapy.exceptions import DownloadCancelledError
from scrapy.http import Headers, Response

MAX_HEADER = 65_536


class DownloadHandler(BaseDownloadHandler):
    """One request, with no cookies, redirects or decompression."""

    lazy = True

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(resolver=aiohttp.ThreadedResolver()),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            max_field_size=MAX_HEADER,
        )

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        """Trusts the system's certificates, or certifi's where Python finds none."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_default_certs()
        if not context.cert_store_stats()["x509"]:
            context.load_verify_locations(certifi.where())
        return context

    async def download_request(self, request: Request) -> Response:
        limit, timeout = request.meta["download_maxsize"], request.meta["download_timeout"]
        headers = dict(request.headers.to_tuple_list())
        secure = request.url.startswith("https:")
        # A tunnel passes the headers on to the site, which must not see the proxy's password.
        login = headers.pop("Proxy-Authorization", None) if secure else None
        try:
            async with self._session.get(
                request.url,
                headers=headers,
                timeout=aiohttp.ClientTimeout(total=timeout),
                ssl=self._tls if secure else True,
                allow_redirects=False,
                proxy=request.meta.get("proxy"),
                proxy_headers={"Proxy-Authorization": login} if login else None,
            ) as response:
                body = bytearray()
                async for chunk in response.content.iter_any():
                    body += chunk
                    if max(len(body), response.content_length or 0) > limit:
                        raise DownloadCancelledError
        except TimeoutError as error:
            raise TimeoutError(f"it took longer than {timeout:g} seconds") from error
        return Response(request.url, response.status, Headers(response.raw_headers), bytes(body))

    async def close(self) -> None:
        await self._session.close()
