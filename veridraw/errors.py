"""The errors that Veridraw raises on purpose. Each message is one line that names the cause and the fix."""


class VeridrawError(Exception):
    """Base of every deliberate error."""


class InputError(VeridrawError, ValueError):
    """The text, an image, a file or an option cannot be used."""


class BackendError(VeridrawError):
    """A model, a server or the store failed."""


class BackendDown(BackendError):
    """It would fail for any other text too: a wrong key, a spent quota, no server or no disk."""


class Unavailable(BackendDown):
    """A model could not be downloaded."""


class Refused(VeridrawError):
    """A safety filter declined the request."""


def one_line(error: BaseException, limit: int = 240) -> str:
    """Another library's error, short enough to quote inside one of ours."""
    return (" ".join(str(error).split()) or type(error).__name__)[:limit]
