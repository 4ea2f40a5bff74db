"""`veridraw runs`."""

from pathlib import Path

from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.errors import InputError
from veridraw.memory.runs import Runs, export

_LISTED = 50


def runs(args: Arguments) -> int:
    art, action = args.illustrator(), args.given.action
    if action == "list":
        rows = [_row(art.runs, run_id) for run_id in art.runs.ids()[: None if args.json else _LISTED]]
        if args.json:
            terminal.print_json(rows)
        else:
            listed = ((row["run_id"], row["status"], " ".join(row["text"].split())[:60]) for row in rows)
            terminal.out.print(terminal.table(("Run", "Status", "Text"), listed) if rows else "No runs yet.")
        return 0
    if action == "prune":
        if args.given.id or (days := args.get("days", 30.0)) < 0:
            raise InputError("prune takes only --days, of 0 or more.")
        pruned = art.runs.prune(days)
        terminal.print_json({"pruned": pruned}) if args.json else terminal.say(f"Deleted {len(pruned)} runs.")
        return 0
    wanted = (one for one in art.runs.ids() if action == "show" or _row(art.runs, one)["status"] == "interrupted")
    if not (run_id := args.given.id or next(wanted, None)):
        raise InputError(f"There is no run to {action}. See `veridraw runs list`.")
    if action == "resume":
        return terminal.report(
            export(terminal.follow(art.resume(run_id, terminal.review)).result, args.get("out", Path())), args.json
        )
    if not (result := art.runs.result(run_id)):
        raise InputError(f"Run {run_id} has not finished. `veridraw runs resume {run_id}` continues it.")
    if args.json:
        terminal.print_json(result)
        return 0
    terminal.say(f"{result.text}\n", "bold")
    for attempt in result.attempts:
        terminal.say(f"{attempt.image}\n{attempt.prompt}")
        terminal.out.print(terminal.findings_table(attempt.verdict), "")
    terminal.say(result.summary())
    return 0


def _row(store: Runs, run_id: str) -> dict[str, str]:
    try:
        result = store.result(run_id)
        return {
            "run_id": run_id,
            "status": result.status if result else "interrupted",
            "text": store.request(run_id)["text"],
        }
    except InputError as error:
        return {"run_id": run_id, "status": "unreadable", "text": str(error)}
