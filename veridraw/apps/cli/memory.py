"""`veridraw memory`."""

from veridraw import files
from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.errors import InputError
from veridraw.illustrator import Illustrator
from veridraw.memory.exemplars import Export
from veridraw.settings import validated
from veridraw.texts import cleaned
from veridraw.types import Exemplar


def _remove(art: Illustrator, value: str, user: str) -> None:
    if value in art.runs:
        if not art.thumbs_down(value):
            raise InputError(f"No exemplar from run {value} is stored.")
    elif not art.lessons.forget(value, user):
        art.memory.remove(value, user)


def _found(art: Illustrator, action: str, value: str, args: Arguments) -> Export:
    if action == "search":
        return Export(exemplars=art.memory.recall(cleaned(value), args.user))
    if action == "add":
        if not args.given.prompt:
            raise InputError("`memory add TEXT` needs --prompt, the visual prompt for that text.")
        exemplar = Exemplar(text=cleaned(value), visual_prompt=cleaned(args.given.prompt))
        return Export(exemplars=art.memory.add([exemplar], args.user))
    if action == "import":
        given = validated(Export, files.read_json(value), f"export in {value}:")
        art.lessons.put(given.lessons, args.user)
        return Export(exemplars=art.memory.add(given.exemplars, args.user), lessons=given.lessons)
    return Export(exemplars=art.memory.of(args.user), lessons=art.lessons.of(args.user))


def memory(args: Arguments) -> int:
    art, action, value = args.illustrator(), args.given.action, args.given.value
    if (action in ("list", "export")) == bool(value):
        raise InputError(f"`memory {action}` takes {'no' if value else 'a'} VALUE. See `veridraw memory --help`.")
    if action == "remove":
        _remove(art, value, args.user)
        terminal.print_json({"removed": value}) if args.json else terminal.say("Removed.")
        return 0
    with terminal.working("Opening the memory"):
        found = _found(art, action, value, args)
    if action == "export" or args.json:
        terminal.print_json(found if action == "export" else found.exemplars)
        return 0
    rows = [(one.id, " ".join(one.text.split())[:80], one.visual_prompt[:80]) for one in found.exemplars]
    empty = "You have no exemplars yet. Each verified drawing adds one."
    terminal.out.print(terminal.table(("Id", "Text", "Visual prompt"), rows) if rows else empty)
    if lessons := [
        (one.generator, one.kind, one.remedy, f"{one.fixes:.0f} of {one.tries:.0f}") for one in found.lessons
    ]:
        terminal.out.print("", terminal.table(("Generator", "Failed check", "Remedy", "Fixed"), lessons))
    return 0
