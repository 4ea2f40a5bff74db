"""Decides who may reach the server, and how much they may send."""

import hashlib
import hmac
import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 32 * 2**20
_COOKIE = "veridraw"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def error(status: int, code: str, message: str, **more: object) -> JSONResponse:
    """OpenAI's error shape. Its clients would retry a 5xx twice, each time running the whole loop again."""
    kind = "invalid_request_error" if status < 500 else "server_error"
    headers = {"retry-after": "5"} if status == 429 else {"x-should-retry": "false"}
    return JSONResponse(
        {"error": {"message": message, "type": kind, "code": code, "param": None, **more}}, status, headers
    )


@dataclass(frozen=True)
class Access:
    token: str | None = None

    def signature(self, what: str) -> str:
        """Lets a browser fetch one image, from a link in a chat, without holding the token."""
        return hmac.new((self.token or "").encode(), what.encode(), hashlib.sha256).hexdigest()[:32]

    def link(self, path: str) -> str:
        return f"{path}?signature={self.signature(path)}" if self.token else path


def _same(given: str | None, wanted: str) -> bool:
    return hmac.compare_digest((given or "").encode(), wanted.encode())


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app, self.access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if answer := self._objection(HTTPConnection(scope)):
            return await (
                answer(scope, receive, send)
                if scope["type"] == "http"
                else send({"type": "websocket.close", "code": 1008})
            )
        received = 0

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            if (received := received + len(message.get("body", b""))) > MAX_BODY:
                raise HTTPException(413, f"The request is over {MAX_BODY // 2**20} MB.")
            return message

        return await self.app(scope, limited, send)

    def _objection(self, request: HTTPConnection) -> Response | None:
        host, origin, token = request.headers.get("host", ""), request.headers.get("origin"), self.access.token
        try:
            name, foreign = urlsplit(f"//{host}").hostname or "", origin is not None and urlsplit(origin).netloc != host
        except ValueError:
            name, foreign = "", True
        # Without a token, any web page could reach this server by pointing a name of its own at 127.0.0.1.
        if not token and not is_loopback(name):
            return error(
                403, "foreign_host", "This server answers only to localhost. Start it with --token to use another name."
            )
        if foreign:
            return error(403, "foreign_origin", "Requests from other web pages are refused.")
        if (length := request.headers.get("content-length", "")).isdigit() and int(length) > MAX_BODY:
            return error(413, "too_large", f"The request is over {MAX_BODY // 2**20} MB.")
        path, query = request.scope["path"], request.query_params
        if not token or path == "/health":
            return None
        if path == "/" and _same(query.get("token"), token):
            welcome = RedirectResponse("/")
            welcome.set_cookie(_COOKIE, self.access.signature(_COOKIE), httponly=True, samesite="lax")
            return welcome
        known = (
            _same(request.headers.get("authorization"), f"Bearer {token}")
            or _same(request.cookies.get(_COOKIE), self.access.signature(_COOKIE))
            or _same(query.get("signature"), self.access.signature(path))
        )
        return (
            None
            if known
            else error(
                401, "invalid_api_key", "Send the token as `Authorization: Bearer TOKEN`, or open /?token=TOKEN."
            )
        )
