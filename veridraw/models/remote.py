"""What every OpenAI-compatible backend shares: which key goes where, and what its errors mean."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from veridraw.errors import BackendDown, BackendError, InputError, Refused, VeridrawError, one_line
from veridraw.settings import Settings

_REFUSALS = ("moderation_blocked", "content_policy_violation", "content_filter", "invalid_prompt")
_OPENAI = "https://api.openai.com/v1"


@dataclass(frozen=True)
class Endpoint:
    role: str
    url: str
    timeout: float

    @classmethod
    def of(cls, role: str, settings: Settings) -> "Endpoint":
        url = getattr(settings, f"{role}_url") or os.environ.get("OPENAI_BASE_URL") or _OPENAI
        endpoint = cls(role, url, settings.timeout)
        if not re.match(r"https?://[^/\s]", endpoint.url):
            raise InputError(f"--{role}-url must start with http:// or https://, as in http://localhost:8080/v1.")
        if endpoint.is_openai and not endpoint.key():
            raise InputError(f"The {role} model needs a key. Set OPENAI_API_KEY, or use --preset lite.")
        return endpoint

    @property
    def is_openai(self) -> bool:
        return urlsplit(self.url).hostname == urlsplit(_OPENAI).hostname

    def key(self) -> str:
        """OPENAI_API_KEY goes only where it was meant for, or to this machine; never to another company's server."""
        if own := os.environ.get(f"VERIDRAW_{self.role.upper()}_KEY"):
            return own.strip()
        local = urlsplit(self.url).hostname in ("localhost", "127.0.0.1", "::1")
        trusted = local or self.is_openai or self.url == os.environ.get("OPENAI_BASE_URL")
        return os.environ.get("OPENAI_API_KEY", "").strip() if trusted else ""


def without_keys(message: str) -> str:
    """Servers quote keys back in their errors, and our errors are stored with the run."""
    for name, value in os.environ.items():
        if re.search(r"(KEY|TOKEN|SECRET)$", name) and len(value.strip()) >= 6:
            message = message.replace(value.strip(), "[key]")
    return re.sub(r"\bsk-[\w*-]{6,}|(?<=Bearer )\S+|(?<=://)[^/@\s]+(?=@)", "[key]", message)


@contextmanager
def explained(role: str) -> Iterator[None]:
    """Turns whatever a backend raises into one line. The SDK has retried already; nothing retries on top of it."""
    try:
        yield
    except VeridrawError:
        raise
    except Exception as error:
        raise _explain(role, error) from None


def _explain(role: str, error: Exception) -> VeridrawError:
    import openai

    said = one_line(Exception(without_keys(str(error)) or type(error).__name__))
    if isinstance(error, openai.ContentFilterFinishReasonError) or getattr(error, "code", None) in _REFUSALS:
        return Refused(f"The {role} service's safety filter refused the request.")
    if not isinstance(error, openai.APIError):
        return BackendError(f"The {role} failed: {said}")
    server = f"{error.request.url.scheme}://{error.request.url.netloc.decode()}"
    if isinstance(error, openai.APITimeoutError):
        return BackendError(f"The {role} server at {server} did not answer in time. Raise --timeout.")
    if isinstance(error, openai.APIConnectionError):
        return BackendDown(f"Cannot reach the {role} server at {server}. Start it, or check --{role}-url.")
    status = getattr(error, "status_code", None)
    advice = {
        401: f"Set OPENAI_API_KEY, or VERIDRAW_{role.upper()}_KEY for another service.",
        404: f"Check the model's name, and that --{role}-url ends in /v1.",
        429: "Wait, or check the account's quota.",
    }.get(status or 0, "")
    if isinstance(error.body, dict) and error.body.get("message"):
        said = one_line(Exception(without_keys(f"{error.code or ''} {error.body['message']}")))
    lasting = status in (401, 403, 404) or error.code in ("insufficient_quota", "billing_hard_limit_reached")
    kind = BackendDown if lasting else BackendError
    return kind(f"The {role} server at {server} answered {status}: {said} {advice}".strip())
