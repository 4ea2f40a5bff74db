import asyncio
import itertools
import runpy
import threading
from pathlib import Path

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from tests import fakes

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def embedded_once(shared_home, monkeypatch):
    monkeypatch.setenv("VERIDRAW_HOME", str(shared_home))


def agent_model():
    return fakes.Scripted(replies=[fakes.call("draw_verified_image", text="a dog"), "Here it is."])


def test_a_stock_agent_gets_an_image_from_the_lite_models(monkeypatch):
    monkeypatch.setenv("VERIDRAW_PRESET", "lite")
    model = agent_model()
    [result] = runpy.run_path(EXAMPLES / "agent_tool.py")["ask"](model, "Draw me a dog.")
    assert result.status == "verified" and result.image in model.heard[1]


def test_the_tool_has_its_full_budget_inside_an_agent(remote, monkeypatch):
    monkeypatch.setenv("VERIDRAW_CANDIDATES", "1")
    others = itertools.cycle(name for name in fakes.BLOTS if name != "dog")
    remote.draw = lambda prompt, seed: fakes.picture(next(others))
    [result] = runpy.run_path(EXAMPLES / "agent_tool.py")["ask"](agent_model(), "Draw me a dog.")
    assert (result.status, result.usage.images) == ("unverified", 12)


@pytest.mark.parametrize(
    ("name", "printed"), [("subgraph", "A dog in close-up.\nVerified"), ("streaming", "a cat: Verified")]
)
def test_the_examples_run(remote, capsys, name, printed):
    runpy.run_path(EXAMPLES / f"{name}.py")
    assert printed in capsys.readouterr().out


def test_a_plan_can_be_rejected_or_edited_before_anything_is_drawn(make):
    art = make(generator=fakes.obedient)
    rejected = art.draw("a dog", review=lambda plan: False)
    assert (rejected.usage.images, rejected.reason) == (0, "The plan was rejected.")
    assert art.draw("a dog", review=lambda plan: True).status == "verified"
    assert art.draw("a dog", review=lambda plan: art.plan("a cat")).alt_text == "A cat."


def test_a_callers_checkpointer_is_used_and_a_reused_thread_starts_clean(make):
    saver, thread = InMemorySaver(), {"configurable": {"thread_id": "one"}}
    art = make(generator=fakes.obedient, checkpointer=saver)
    assert saver.get_tuple({"configurable": {"thread_id": art.draw("a dog").run_id}})
    results = [art.graph.invoke({"text": text}, thread)["result"] for text in ("a dog", "a cat")]
    assert [(result["alt_text"], len(result["attempts"])) for result in results] == [("A dog.", 1), ("A cat.", 1)]


def test_async_calls_leave_the_loop_free_and_can_be_cancelled(make):
    drawing, release, seeds = threading.Event(), threading.Event(), []

    def slow(prompt, seed):
        seeds.append(seed)
        drawing.set()
        release.wait(30)
        return fakes.picture("cat")

    async def main():
        task = asyncio.create_task(make(generator=slow).adraw("a dog"))
        while not drawing.is_set():
            await asyncio.sleep(0.01)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        release.set()
        await asyncio.sleep(0.5)

    asyncio.run(main())
    assert seeds == [0]
