"""Official clients and a real browser against real processes with the `lite` models."""

import asyncio
import base64
import json
import os
import shutil
import subprocess
import sys

import mcp
import openai
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.fakes import sketched
from veridraw import images


def environment(home):
    # NiceGUI changes its behaviour when it sees pytest's variables.
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST", "VERIDRAW", "OPENAI"))}
    return kept | {"VERIDRAW_HOME": str(home), "VERIDRAW_PRESET": "lite"}


@pytest.fixture(scope="module")
def url(shared_home):
    command = [sys.executable, "-m", "veridraw", "serve", "--port", "0", "--json", "--size", "448"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment(shared_home)) as process:
        yield json.loads(b"".join(process.stdout.readline() for _ in range(3)))["url"]
        process.kill()


def test_the_openai_client(url):
    [item] = openai.OpenAI(base_url=f"{url}/v1", api_key="unused").images.generate(prompt="a bicycle").data
    assert item.status == "verified" and item.verdict["findings"][0]["outcome"] == "pass"
    assert images.load(base64.b64decode(item.b64_json)).size == (448, 448)


@pytest.mark.skipif(not shutil.which("chromium") and not os.environ.get("CI"), reason="needs chromium on PATH")
def test_the_page_in_chromium(url, tmp_path):
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        page, requests = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(url)

        def send(message):
            expect(page.get_by_label("Send")).to_contain_text("arrow_upward")
            page.get_by_placeholder("Describe a picture").press_sequentially(message)
            page.keyboard.press("Enter")

        send("two lemons")
        expect(page.locator(".badge")).to_have_text(["Verified"])
        send("make it three")
        expect(page.locator(".finding.pass").last).to_contain_text("3 found")
        expect(page.locator(".picture").last.locator(".box")).to_have_count(3)
        send("What fruit is this?")
        expect(page.get_by_text("not a verified one")).to_be_visible()
        send(markup := "check: lemons <b id=bold>here</b> <img src=x>")
        expect(page.locator(".said").last).to_have_text(markup)
        expect(page.get_by_label("Send")).to_contain_text("arrow_upward")
        page.reload()
        expect(page.locator(".said")).to_have_count(4)
        assert page.locator("#bold").count() == 0
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").first.click()
        assert images.load(download.value.path()).size == (448, 448)

        sketched("thing: a bicycle").save(tmp_path / "own.png")
        page.get_by_role("tab", name="Check an image").click()
        page.locator(".own-image input[type=file]").set_input_files(tmp_path / "own.png")
        expect(page.locator(".quiet", has_text="own.png")).to_be_visible()
        page.get_by_label("What should it show?").fill("a dog")
        page.get_by_role("button", name="Check it").click()
        expect(page.get_by_text("Is there a dog?")).to_be_visible()
        expect(page.get_by_text("Not verified", exact=True).last).to_be_visible()
    assert all(request.startswith((url, "data:", "blob:")) for request in requests)


def test_the_mcp_client(shared_home):
    async def talk():
        server, steps = (
            mcp.StdioServerParameters(
                command=sys.executable, args=["-m", "veridraw", "mcp"], env=environment(shared_home)
            ),
            [],
        )

        async def progress(done, total, message):
            steps.append(done)

        async with mcp.Client(server) as client:
            assert {tool.name for tool in (await client.list_tools()).tools} == {"draw", "collect", "check"}
            started = (await client.call_tool("draw", {"text": "a bicycle", "wait_seconds": 0})).structured_content
            assert started["status"] == "running"
            done = await client.call_tool(
                "collect", {"run_id": started["run_id"], "wait_seconds": 300}, progress_callback=progress
            )
            assert done.structured_content["status"] == "verified" and done.structured_content["verdict"]["passed"]
            assert done.content[1].mime_type == "image/jpeg" and len(done.content[1].data) < 300_000
            assert steps and steps == sorted(set(steps))
            checked = await client.call_tool("check", {"image": done.structured_content["image"], "text": "a dog"})
            assert checked.structured_content["passed"] is False
            empty = await client.call_tool("draw", {"text": " "})
            assert empty.is_error and "empty" in empty.content[0].text

    asyncio.run(talk())
