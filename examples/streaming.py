"""Two drawings at once from one Illustrator, with their events as they come."""

import asyncio

from veridraw import Illustrator

art = Illustrator()


async def watch(text):
    async for event in art.astream(text):
        if event.type == "finished":
            print(text, event.result.summary(), sep=": ")


async def main():
    await asyncio.gather(watch("a dog"), watch("a cat"))


asyncio.run(main())
