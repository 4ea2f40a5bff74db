"""The HTTP app on a loopback port, in this process."""

import socket
import threading
from contextlib import contextmanager

import uvicorn

from veridraw.apps.http import app


@contextmanager
def serving(service):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app.build(service), log_level="critical"))
        (thread := threading.Thread(target=server.run, args=([listener],), daemon=True)).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = server.force_exit = True
            thread.join(10)
