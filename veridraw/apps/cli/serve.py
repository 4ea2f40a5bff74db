"""`veridraw serve` and `veridraw mcp`."""

import socket

from veridraw.apps.cli.arguments import Arguments
from veridraw.errors import InputError
from veridraw.settings import DrawOptions


def _options(args: Arguments) -> dict:
    """A server has many callers, so it learns nothing under the command line's user."""
    options = {name: value for name, value in args.options.items() if value is not None and name != "user"}
    DrawOptions.load(options)
    return options


def serve(args: Arguments) -> int:
    import uvicorn

    from veridraw.apps.cli import terminal
    from veridraw.apps.http import app
    from veridraw.apps.http.guard import Access, is_loopback
    from veridraw.apps.http.service import Service
    from veridraw.apps.jobs import Jobs
    from veridraw.apps.web import page

    host, port, token = args.get("host", "127.0.0.1"), args.get("port", 8000), args.get("token", "")
    if not is_loopback(host) and not token:
        raise InputError(f"Other machines could reach {host}, so it needs a token. Set VERIDRAW_TOKEN.")
    jobs = Jobs(args.count("workers", 4), args.count("queue", 64))
    service = Service(args.illustrator(), jobs, Access(token or None), args.get("best_effort", False), _options(args))
    service.art.backends.preflight("llm", "vqa", "generator")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error}. Choose another --port.") from None
    page.mount(served := app.build(service), service)
    url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    terminal.print_json({"url": url}) if args.json else terminal.say(
        f"Veridraw is at {url}. OpenAI clients use {url}/v1."
    )
    # No access log: the page's first address holds the token.
    uvicorn.Server(uvicorn.Config(served, log_level="error", access_log=False, timeout_graceful_shutdown=3)).run(
        [listener]
    )
    return 0


def mcp(args: Arguments) -> int:
    from veridraw.apps.mcp import build

    # One person's assistant is the only caller here, but it too learns only under a name that was given.
    build(args.illustrator(), **_options(args), user=args.raw("user")).run()
    return 0
