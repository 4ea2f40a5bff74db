"""The page at /: a chat, and a tab to check one's own image."""

import asyncio
from functools import partial
from importlib.resources import files
from typing import Any

from fastapi import FastAPI
from nicegui import ui

from veridraw.agent import events
from veridraw.apps.http.service import Service
from veridraw.apps.jobs import Job
from veridraw.apps.web import views
from veridraw.conversation import Conversation, Turn
from veridraw.errors import VeridrawError
from veridraw.images import data_url

_EXAMPLES = (
    'A poster that says "Harvest Day" with three pumpkins on #12372A',
    "Tomato Basil Soup. Ready in 25 minutes. Made with: tomatoes, basil, garlic, salt.",
    "a dog to the left of a tree",
)


class _Chat:
    def __init__(self, service: Service, id: str | None) -> None:
        self.service, self.conversation = service, Conversation(service.art, id, **service.options)
        self.attached: bytes | None = None
        self.job: Job | None = None
        self.log = ui.column().classes("column-main")
        with self.log:
            turns = self.conversation.turns
            self.welcome = self._welcome().set_visibility(not turns)
            for turn in turns:
                ui.label(turn.message).classes("said")
                with ui.column().classes("sheet"):
                    self._turn(turn)
        ui.context.client.on_delete(self.stop)

    def _welcome(self) -> ui.column:
        with ui.column().classes("w-full items-center text-center gap-3 py-16") as column:
            ui.label("Say what you want to see.").classes("text-3xl font-bold")
            ui.label(
                "Veridraw draws it, checks the picture against your words, and tells you plainly whether it is right."
            ).classes("quiet")
            for example in _EXAMPLES:
                ui.button(example, on_click=lambda example=example: self.send(example)).props("outline rounded no-caps")
        return column

    def composer(self) -> None:
        with ui.row().classes("column-main no-wrap items-center !py-3 !gap-2"):
            upload = ui.upload(auto_upload=True, on_upload=self._attach).props("accept=image/*").classes("hidden")
            self.clip = ui.button(icon="attach_file").props('flat round aria-label="Attach an image"')
            self.clip.on("click", js_handler=f"() => getElement({upload.id}).$refs.qRef.pickFiles()")
            self.box = (
                ui.input(placeholder="Describe a picture or a change")
                .props("outlined rounded autogrow dense bg-color=white")
                .classes("grow")
            )
            self.box.on("keydown.enter.exact.prevent", self._submit)
            self.go = ui.button(
                icon="arrow_upward", on_click=lambda: self.stop() if self.job else self._submit()
            ).props('round unelevated aria-label="Send"')

    async def _attach(self, event: Any) -> None:
        self.attached = await event.file.read()
        event.sender.reset()
        self.clip.set_icon("image")
        ui.notify('Attached. Ask about it, or say "check:" or "fix:" and what it should show.')

    async def _submit(self) -> None:
        if self.box.value.strip() and not self.job:
            message, self.box.value = self.box.value, ""
            await self.send(message)

    def stop(self) -> None:
        if self.job:
            self.job.cancel.set()

    async def send(self, message: str) -> None:
        attached, self.attached = self.attached, None
        self.welcome.set_visibility(False)
        self.clip.set_icon("attach_file")
        self.go.set_icon("stop")
        ui.navigate.history.replace(f"/?c={self.conversation.id}")
        with self.log:
            ui.label(message).classes("said")
            with ui.column().classes("sheet") as sheet:
                try:
                    self.job = self.service.jobs.start(
                        lambda job: self.conversation.send(message, attached, job.cancel)
                    )
                    turn = await self._follow(self.job)
                    sheet.clear()
                    self._turn(turn)
                except VeridrawError as error:
                    sheet.clear()
                    ui.label(str(error)).classes("words text-negative")
                finally:
                    self.job = None
                    self.go.set_icon("arrow_upward")
            _scroll()

    async def _follow(self, job: Job) -> Turn:
        with ui.row().classes("items-center"):
            ui.spinner(size="22px")
            status = ui.label("Waiting")
        prompt, strip = ui.label().classes("quiet words"), ui.row().classes("gap-2")
        _scroll()
        async for event in job.watch():
            match event:
                case events.Working():
                    status.set_text(event.message)
                case events.Planned():
                    prompt.set_text(event.plan.visual_prompt)
                case events.Revised():
                    prompt.set_text(events.summary_of(event))
                case events.Drawn():
                    with strip:
                        views.image(self.service.link(event.image), "A candidate").classes("w-40 rounded-xl")
                    _scroll()
        return job.events[-1]

    async def _dislike(self, run_id: str) -> None:
        try:
            await asyncio.to_thread(self.service.art.thumbs_down, run_id)
            ui.notify("Nothing will be learned from this picture. Say what to change.")
        except VeridrawError as error:
            ui.notify(str(error))

    def _turn(self, turn: Turn) -> None:
        if turn.result and turn.result.image:
            views.run(turn.result, self.service.link, partial(self._dislike, turn.result.run_id))
        elif turn.image and turn.verdict:
            _checked(data_url(turn.image), turn.verdict)
        else:
            if turn.image:
                views.image(data_url(turn.image)).classes("w-40 rounded-xl")
            ui.label(turn.reply).classes("words")


def _scroll() -> None:
    ui.run_javascript("setTimeout(() => window.scrollTo({top: document.body.scrollHeight, behavior: 'smooth'}), 200)")


def _checked(source: str, verdict: Any) -> None:
    with ui.element().classes("pair"):
        views.picture(source, verdict)
        with ui.column().classes("gap-1"):
            views.checks(verdict)


def _check_tab(service: Service) -> None:
    uploaded: list[bytes] = []

    async def keep(event: Any) -> None:
        uploaded[:] = [await event.file.read()]
        event.sender.reset()
        name.set_text(event.file.name)

    async def check() -> None:
        if not uploaded:
            return ui.notify("Choose an image first.")
        button.props("loading")
        outcome.clear()
        with outcome, ui.column().classes("sheet"):
            try:
                verdict = await service.jobs.start(lambda job: [service.art.check(uploaded[0], text.value)]).last()
                _checked(await asyncio.to_thread(data_url, uploaded[0]), verdict)
            except VeridrawError as error:
                ui.label(str(error)).classes("words text-negative")
        button.props(remove="loading")
        return None

    with ui.column().classes("column-main"):
        with ui.column().classes("sheet"):
            ui.upload(label="An image made anywhere", auto_upload=True, on_upload=keep).props(
                "accept=image/* flat bordered"
            ).classes("w-full own-image")
            name = ui.label().classes("quiet words")
            text = ui.input("What should it show?").props("outlined autogrow").classes("w-full")
            button = ui.button("Check it", on_click=check).props("unelevated no-caps rounded")
        outcome = ui.column().classes("w-full")


def _history(service: Service) -> None:
    ui.link("New conversation", "/").classes("no-underline font-bold")
    for id in Conversation.ids(service.art)[:30]:
        try:
            first = Conversation(service.art, id).turns[0].message
        except VeridrawError:
            continue
        ui.link(first[:80] or "An image", f"/?c={id}").classes("no-underline text-inherit w-full truncate")


def mount(app: FastAPI, service: Service) -> None:
    css = (files(__package__) / "style.css").read_text(encoding="utf-8")

    def frame() -> None:
        ui.add_css(css)
        ui.colors(primary="#1F6F5C")

    @ui.page("/")
    def index(c: str | None = None) -> None:
        frame()
        with ui.left_drawer(value=False, bordered=True).classes("bg-white") as drawer:
            history = ui.refreshable(lambda: _history(service))
            history()
        with ui.header().classes(
            "items-center no-wrap gap-2 bg-white text-inherit py-1 px-2 border-b border-stone-200"
        ):
            ui.button(icon="history", on_click=lambda: (history.refresh(), drawer.toggle())).props(
                'flat round aria-label="History"'
            )
            ui.label("Veridraw").classes("brand grow")
            with ui.tabs().props("no-caps dense active-color=primary") as tabs:
                ui.tab("Chat")
                ui.tab("Check an image")
            tabs.set_value("Chat")
        with ui.element().classes("w-full").bind_visibility_from(tabs, "value", value="Chat"):
            try:
                chat = _Chat(service, c)
            except VeridrawError as error:
                ui.notify(str(error))
                chat = _Chat(service, None)
        with ui.element().classes("w-full").bind_visibility_from(tabs, "value", value="Check an image"):
            _check_tab(service)
        with (
            ui.footer()
            .style("background:#F6F4EF")
            .classes("p-0 text-inherit")
            .bind_visibility_from(tabs, "value", value="Chat")
        ):
            chat.composer()

    @ui.page("/docs")
    def docs() -> None:
        frame()
        with ui.column().classes("column-main"):
            ui.label("Veridraw API").classes("brand")
            ui.link("The OpenAPI document", "/openapi.json")
            for path, methods in app.openapi()["paths"].items():
                for method, route in methods.items():
                    with ui.column().classes("sheet !gap-1"):
                        ui.label(f"{method.upper()} {path}").classes("font-mono font-bold")
                        ui.label(route.get("description", route["summary"])).classes("quiet")

    ui.run_with(app, title="Veridraw", favicon="✅", reconnect_timeout=15, show_welcome_message=False)
