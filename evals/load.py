"""The server under load on loopback, with the tests' quick generator and verifier: 32 clients, 500 requests."""

import base64
import multiprocessing
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import httpx2
import psutil

from evals import harness
from evals.quick import quick
from tests import fakes
from tests.apps.serving import serving
from veridraw import images
from veridraw.apps.http.service import Service


def serve(home, urls) -> None:
    with serving(Service(quick(home), options={"literal": True})) as url:
        urls.put(url)
        time.sleep(1800)


def main() -> None:
    home, context = harness.fresh(harness.arguments(__doc__)).settings.home, multiprocessing.get_context("spawn")
    (server := context.Process(target=serve, args=(home, urls := context.Queue()), daemon=True)).start()
    client, art = httpx2.Client(base_url=urls.get(timeout=120), timeout=120), quick(home)

    def right(name: str) -> bool:
        [item] = client.post("/v1/images/generations", json={"prompt": f"a {name}"}).raise_for_status().json()["data"]
        return (
            fakes.things_in(images.load(base64.b64decode(item["b64_json"]))) == {name}
            and name in item["alt_text"].lower()
        )

    def seconds(work) -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    pairs = [(seconds(lambda: art.draw("a dog", literal=True)), seconds(lambda: right("dog"))) for _ in range(25)][5:]
    direct, served = (median(column) for column in zip(*pairs, strict=True))
    waits, sizes, done = [], [], threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            waits.append(seconds(lambda: client.get("/health").raise_for_status()))
            sizes.append(psutil.Process(server.pid).memory_info().rss / 2**20)

    with ThreadPoolExecutor(33) as pool:
        watcher = pool.submit(watch)
        try:
            answers = list(pool.map(right, list(fakes.BLOTS) * 100))
        finally:
            done.set()
        watcher.result()
    server.kill()
    rows = [
        ["Requests that got their own image", f"{sum(answers)} of {len(answers)}"],
        ["Memory a fifth of the way in, and at the end", f"{sizes[len(sizes) // 5]:.0f} MB, {sizes[-1]:.0f} MB"],
        [
            f"`/health`, median and slowest of {len(waits)}",
            f"{median(waits) * 1000:.0f} ms, {max(waits) * 1000:.0f} ms",
        ],
        ["One run in the library, and through the server", f"{direct * 1000:.0f} ms, {served * 1000:.0f} ms"],
    ]
    harness.table(["Measure", "Result"], rows)


if __name__ == "__main__":
    main()
