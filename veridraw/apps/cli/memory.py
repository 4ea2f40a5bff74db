"""`veridraw memory`."""

from veridraw import files
from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.errors import InputError
from veridraw.language.words import cleaned
from veridraw.memory.exemplars import Export
from veridraw.settings import validated
from veridraw.types import Exemplar


def memory(args: Arguments) -> int:
    store, action, value = args.illustrator().memory, args.given.action, args.given.value
    if (action in ("list", "export")) == bool(value):
        raise InputError(f"`memory {action}` takes {'no' if value else 'a'} VALUE. See `veridraw memory --help`.")
    found: list[Exemplar] = []
    with terminal.working("Opening the memory"):
        if action == "remove":
            store.remove(value, args.user)
        elif action == "search":
            found = store.recall(cleaned(value), args.user)
        elif action == "add":
            if not args.given.prompt:
                raise InputError("`memory add TEXT` needs --prompt, the visual prompt for that text.")
            found = store.add([Exemplar(text=cleaned(value), visual_prompt=cleaned(args.given.prompt))], args.user)
        elif action == "import":
            found = store.add(validated(Export, files.read_json(value), f"export in {value}:").exemplars, args.user)
        else:
            found = store.of(args.user)
    if action == "export":
        terminal.print_json(Export(exemplars=found))
    elif args.json:
        terminal.print_json({"removed": value} if action == "remove" else found)
    elif found:
        rows = ((one.id, " ".join(one.text.split())[:80], one.visual_prompt[:80]) for one in found)
        terminal.out.print(terminal.table(("Id", "Text", "Visual prompt"), rows))
    else:
        terminal.say("Removed." if action == "remove" else "You have no exemplars yet. Each verified drawing adds one.")
    return 0
