import base64
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx2
import openai
import pytest

from tests import fakes
from tests.apps.serving import serving
from veridraw import images
from veridraw.apps.http.guard import Access
from veridraw.apps.http.service import Service
from veridraw.apps.jobs import Jobs

DOG = images.encode(fakes.picture("dog"), "png")
ADD_A_CAT = fakes.patch("change", "cat")


@pytest.fixture
def serve(make):
    with ExitStack() as stack:

        def start(generator=fakes.obedient, replies=(), **service):
            art = make(llm=fakes.Scripted(replies=list(replies)), generator=generator)
            url = stack.enter_context(serving(Service(art, **service)))
            return httpx2.Client(base_url=url, timeout=60), openai.OpenAI(base_url=f"{url}/v1", api_key="secret")

        yield start


def things(item):
    return fakes.things_in(images.load(base64.b64decode(item.b64_json)))


def until(condition):
    for _ in range(400):
        if condition():
            return
        time.sleep(0.025)
    raise AssertionError("It never happened.")


def test_a_stock_client_gets_verified_images(serve, make):
    _, client = serve()
    made = client.images.generate(
        model="dall-e-3", prompt="a dog", n=2, size="auto", quality="auto", output_format="jpeg", user="u9"
    ).data
    assert [(things(item), item.status, item.verdict["passed"]) for item in made] == [({"dog"}, "verified", True)] * 2
    assert base64.b64decode(made[0].b64_json).startswith(b"\xff\xd8")
    assert client.models.list().data[0].id == "veridraw" and make().memory.of("u9") == []


def test_an_unverified_image_is_an_error_that_is_not_retried(serve):
    seeds = []
    _, client = serve(lambda prompt, seed: seeds.append(seed) or fakes.picture("cat"), options={"max_images": 1})
    with pytest.raises(openai.UnprocessableEntityError, match=r"Run \d.*Fail: Is there a dog"):
        client.images.generate(prompt="a dog")
    assert client.images.generate(prompt="a dog", extra_body={"best_effort": True}).data[0].status == "unverified"
    assert seeds == [0, 0]


def test_a_broken_backend_is_not_retried_either(serve):
    seeds = []
    with pytest.raises(openai.InternalServerError):
        serve(lambda prompt, seed: seeds.append(seed))[1].images.generate(prompt="a dog")
    assert seeds == [0]


def test_an_edit_draws_on_the_upload(serve):
    from veridraw.tools.generate.base import Drawing, Generator

    class Editor(Generator):
        edits = True

        def draw(self, order):
            return Drawing(fakes.picture(*fakes.things_in(order.image), "cat"))

    [item] = serve(Editor(), [ADD_A_CAT])[1].images.edit(image=[("dog.png", DOG, "image/png")], prompt="add a cat").data
    assert things(item) == {"dog", "cat"}
    with pytest.raises(openai.APIStatusError, match="cannot edit"):
        serve(replies=[ADD_A_CAT])[1].images.edit(image=("dog.png", DOG, "image/png"), prompt="add a cat")


def test_chat_streams_follows_up_and_ignores_housekeeping(serve):
    http, client = serve(replies=[fakes.reading("A dog.", "dog"), ADD_A_CAT], access=Access("secret"))
    messages = [{"role": "user", "content": "a dog"}]
    chunks = client.chat.completions.create(model="veridraw", messages=messages, stream=True)
    reply = "".join(chunk.choices[0].delta.content or "" for chunk in chunks)
    assert fakes.things_in(images.load(http.get(reply.partition("(")[2].partition(")")[0]).content)) == {"dog"}
    messages += [{"role": "assistant", "content": reply}, {"role": "user", "content": "add a cat"}]
    assert (
        "Is there a dog? Is there a cat?"
        in client.chat.completions.create(model="x", messages=messages).choices[0].message.content
    )
    title = [{"role": "user", "content": "### Task:\nGenerate a title as JSON.\nUSER: a dog"}]
    assert (
        json.loads(client.chat.completions.create(model="x", messages=title).choices[0].message.content)["title"]
        == "a dog"
    )
    assert (
        'veridraw_runs_total{status="verified"} 2.0'
        in http.get("/metrics", headers={"authorization": "Bearer secret"}).text
    )


def test_no_file_or_link_that_a_client_names_is_read(serve, tmp_path):
    http, client = serve()
    (tmp_path / "private.png").write_bytes(DOG)
    for url in (str(tmp_path / "private.png"), f"{http.base_url}/health"):
        with pytest.raises(openai.BadRequestError, match="fetches no links"):
            client.chat.completions.create(
                model="x", messages=[{"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}]}]
            )
    assert http.post("/api/runs", json={"text": "a dog", "image": str(tmp_path / "private.png")}).status_code == 400
    assert http.post("/api/check", data={"image": str(tmp_path / "private.png"), "text": "a dog"}).status_code == 400


def test_the_native_api(serve, shared_home):
    http, _ = serve()
    run_id = http.post("/api/runs", json={"text": "a dog"}).json()["run_id"]
    stream = http.get(f"/api/runs/{run_id}/events").text
    assert "event: drawn" in stream and "event: finished" in stream and str(shared_home) not in stream
    until(lambda: http.get(f"/api/runs/{run_id}").json()["status"] == "verified")
    assert http.get(http.get(f"/api/runs/{run_id}").json()["image"]).headers["content-type"] == "image/png"
    assert [http.get(path).status_code for path in ("/api/runs/none", f"/api/runs/{run_id}/images/request.json")] == [
        404,
        404,
    ]
    assert http.post("/api/check", files={"image": DOG}, data={"questions": ["Is there a dog?"]}).json()["passed"]
    assert http.post("/api/runs", json={"text": " "}).status_code == 400
    assert "/api/check" in http.get("/openapi.json").json()["paths"]


def test_the_guard(serve, cli):
    http, _ = serve()
    assert http.get("/health", headers={"host": "rebound.example"}).status_code == 403
    assert http.get("/health", headers={"origin": "https://page.example"}).status_code == 403
    assert (
        http.post(
            "/api/runs", content=iter([b" " * 2**20] * 33), headers={"content-type": "application/json"}
        ).status_code
        == 413
    )
    locked, _ = serve(access=Access("secret"))
    assert [
        locked.get(path).status_code for path in ("/health", "/v1/models", "/v1/models?signature=0", "/?token=wrong")
    ] == [200, 401, 401, 401]
    locked.get("/?token=secret")
    assert locked.get("/v1/models").status_code == 200
    status, _, err = cli("serve", "--host", "0.0.0.0")
    assert status == 2 and "VERIDRAW_TOKEN" in err


def test_a_full_queue_is_429_and_cancelling_or_hanging_up_frees_it(serve):
    release = threading.Event()
    http, _ = serve(lambda prompt, seed: release.wait(30) and fakes.picture("cat"), jobs=Jobs(1, 0))
    run_id = http.post("/api/runs", json={"text": "a dog"}).json()["run_id"]
    assert http.post("/api/runs", json={"text": "a dog"}).status_code == 429
    http.delete(f"/api/runs/{run_id}")
    until(lambda: http.get("/health").json()["active"] == 0)
    with pytest.raises(httpx2.ReadTimeout):
        http.post("/v1/images/generations", json={"prompt": "a dog"}, timeout=0.5)
    until(lambda: http.get("/health").json()["active"] == 0)
    release.set()


def test_concurrent_clients_get_their_own_images(serve):
    _, client = serve()
    names = list(fakes.BLOTS) * 6
    with ThreadPoolExecutor(15) as pool:
        made = list(pool.map(lambda name: things(client.images.generate(prompt=f"a {name}").data[0]), names))
    assert made == [{name} for name in names]
