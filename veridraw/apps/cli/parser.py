"""The commands and their options. It imports nothing heavy, so that --help is instant."""

import argparse
from typing import Any, NoReturn

from veridraw.errors import InputError

_EPILOG = (
    "Each option is also a VERIDRAW_* variable and a key of veridraw.toml. "
    "Exit status: 0 verified or done, 1 not verified, 2 bad usage or input, 3 refused or a backend failed."
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}. See `{self.prog} --help`.")


def _flag(parser: Any, name: str, help: str) -> None:
    parser.add_argument(name, action="store_true", default=None, help=help)


def _common(parser: argparse.ArgumentParser) -> None:
    _flag(parser, "--json", "print one JSON document, and nothing else, on standard output")
    models = parser.add_argument_group("models")
    models.add_argument("--preset", help="auto (default), lite, cpu, gpu or openai")
    models.add_argument("--llm", metavar="SPEC", help="hf:ID_OR_FOLDER or openai:MODEL")
    models.add_argument("--vqa", metavar="SPEC", help="the same; join several with +")
    models.add_argument(
        "--generator",
        metavar="SPEC",
        help="diffusers:ID_OR_FOLDER, openai:MODEL, comfyui:FILE, fusion:FOLDER or sketch",
    )
    for role in ("llm", "vqa", "generator"):
        models.add_argument(f"--{role}-url", metavar="URL", help=f"the server for --{role}")
    models.add_argument("--chroma-url", metavar="URL", help="a Chroma server, in place of the embedded store")
    models.add_argument("--device", help="cpu, cuda, cuda:1 or mps")
    models.add_argument("--matcher", help="for open answers: equality, nli or bertscore")
    models.add_argument("--timeout", metavar="SECONDS", help="for one request to a server (default 180)")


def _text(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="TEXT", help="the text, or - for standard input")
    parser.add_argument("-f", "--file", help="read the text from a UTF-8 file")


def _planning(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--style", help="a style that the picture must have")
    parser.add_argument("--require", action="append", metavar="QUESTION", help="one more check that expects yes")
    _flag(parser, "--literal", "keep the text as the first prompt, and check only what it states")
    parser.add_argument("--user", help="whose exemplars to recall and add to (default: local)")


def _drawing(parser: argparse.ArgumentParser, out: bool = True) -> None:
    _planning(parser)
    if out:
        parser.add_argument("--out", metavar="DIR", help="where results go (default: the current folder)")
    parser.add_argument("--max-images", metavar="N", help="for one text (default 6)")
    parser.add_argument("--max-llm-calls", metavar="N", help="for one text (default 12)")
    parser.add_argument("--max-seconds", metavar="N", help="for one text, without model loading (default 900)")
    parser.add_argument("--candidates", metavar="N", help="images a round (default: 1, then 2)")
    parser.add_argument("--repairs", action=argparse.BooleanOptionalAction, help="use the repair tools (default: yes)")
    parser.add_argument("--seed", metavar="N", help="of the first image (default 0)")
    parser.add_argument("--size", help="768 (the longer side) or 1024x768")
    parser.add_argument("--aspect", help="such as 16:9")
    parser.add_argument("--format", help="png (default), jpeg or webp")


def _job(parser: argparse.ArgumentParser, formats: str) -> None:
    parser.add_argument("source", metavar="FILE", help=formats)
    parser.add_argument("--out", metavar="DIR", help="for the images and reports; the same command resumes there")
    _drawing(parser, out=False)
    parser.add_argument("--workers", metavar="N", help="texts at once (default 8)")
    parser.add_argument(
        "--max-total-images", metavar="N", help="stop after this many (default: 1000 on OpenAI, else none)"
    )
    parser.add_argument("--max-total-tokens", metavar="N", help="of the LLM (default: 20 million on OpenAI, else none)")


def _training(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["train"])
    parser.add_argument("--out", metavar="DIR", help="for the model, plots and samples; the same command resumes there")
    parser.add_argument("--data", metavar="DIR", help="images with a captions.jsonl, or with a .txt file beside each")
    parser.add_argument("--scenes", metavar="N", help="train on this many generated scenes instead")
    _flag(parser, "--harder", "give those scenes more pairs of things and more paints")
    parser.add_argument("--credit", help="the attribution that pictures from this model need")
    parser.add_argument("--shape", help="small (default), or mirror: the LLM's own, block for block")
    parser.add_argument("--text-model", metavar="ID", help="any Llama-style model (default: SmolLM2-135M-Instruct)")
    parser.add_argument("--vae", metavar="DIR", help="take the VAE of this trained model instead of training one")
    parser.add_argument("--tune", metavar="DIR", help="go on from this trained model, with its shape and its VAE")
    _flag(parser, "--last-layer", "feed every block the LLM's last layer, for comparison")
    for name, help in {
        "side": "of a square image; other shapes get the same area (default 96)",
        "steps": "of the image model (default 3600)",
        "batch": "images a step in each process (default 96)",
        "vae-steps": "default 2400",
        "vae-batch": "default 8",
        "learning-rate": "default 0.003",
        "noise": "the mean of log sigma; higher teaches more of what goes where (default 1)",
        "save-every": "steps between checkpoints (default 100)",
        "average": "how many of the last checkpoints are averaged (default 4)",
        "large-gradient": "a step with unusually many gradients over this is skipped (default 0.02)",
        "seed": "default 0",
    }.items():
        parser.add_argument(f"--{name}", metavar="N", help=help)


def build() -> argparse.ArgumentParser:
    parser = _Parser(prog="veridraw", description="Turns ordinary text into a verified image.", epilog=_EPILOG)
    _flag(parser, "--version", "print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, help: str) -> argparse.ArgumentParser:
        one = commands.add_parser(name, help=help, description=f"{help[0].upper()}{help[1:]}.", epilog=_EPILOG)
        _common(one)
        return one

    draw = command("draw", "draw a text, check the image and repair it")
    _text(draw)
    _drawing(draw)
    draw.add_argument(
        "--from", dest="start", metavar="IMAGE", help="check this picture and repair it; it is not changed"
    )
    _flag(draw, "--review", "pause to approve or edit the plan before anything is drawn")

    plan = command("plan", "show the visual prompt and the checks, without drawing")
    _text(plan)
    _planning(plan)

    check = command("check", "verify and rank images made anywhere")
    check.add_argument("images", nargs="+", metavar="IMAGE")
    check.add_argument("--text", help="what the images should show")
    check.add_argument("--ask", action="append", metavar="QUESTION", help="a question that expects yes")
    check.add_argument("--plan", metavar="FILE", help="the output of `plan --json`, or an image's sidecar")

    chat = command("chat", "talk about pictures in the terminal")
    _drawing(chat)
    chat.add_argument("--name", help="start or continue the conversation of this name")
    _flag(chat, "--resume", "continue the latest conversation")

    doc = command("doc", "illustrate a whole recipe or guide")
    _job(doc, "Markdown, plain text, or a saved web page")

    batch = command("batch", "draw many texts, unattended")
    _job(batch, "CSV, TSV, xlsx, JSON Lines, or a text a line")
    batch.add_argument("--column", help="the column that holds the text")
    batch.add_argument("--ray", metavar="ADDRESS", help="run on a Ray cluster, or `local`")
    batch.add_argument("--ray-actors", metavar="N", help="default 1")
    batch.add_argument("--ray-gpus", metavar="N", help="for each actor (default 0)")

    serve = command("serve", "run the HTTP API and the web page")
    _drawing(serve, out=False)
    serve.add_argument("--host", help="default 127.0.0.1; any other address needs a token")
    serve.add_argument("--port", metavar="N", help="default 8000")
    serve.add_argument("--token", help="what clients must send as their API key; safer as VERIDRAW_TOKEN")
    serve.add_argument("--workers", metavar="N", help="runs at once (default 4)")
    serve.add_argument("--queue", metavar="N", help="requests that may wait (default 64)")
    _flag(serve, "--best-effort", "on the image routes, return an unverified image instead of an error")

    _drawing(command("mcp", "run the MCP server on standard input and output"), out=False)

    score = command("score", "score images on a benchmark, or build a question set")
    score.add_argument("benchmark", choices=["tifa", "dsg", "dpg", "geneval", "ocr", "hard", "capsbench"])
    score.add_argument("source", metavar="FILE", help="the benchmark's questions or prompts")
    score.add_argument("--images", metavar="PATH", help="the images' folder, or a JSON file of {id: path}")
    score.add_argument("--column", help="for capsbench: score these captions, not the captioner's")
    score.add_argument("--out", metavar="DIR", help="for the report, the chart and resuming (default: scores)")

    calibrate = command("calibrate", "fit the verifier's thresholds to your own labelled images")
    calibrate.add_argument("source", metavar="FILE", help='JSON Lines of {"image": path, "text": ..., "right": true}')
    calibrate.add_argument("--keep", metavar="SHARE", help="of right images that should pass (default 0.75)")

    runs = command("runs", "list, show, resume or prune runs")
    runs.add_argument("action", nargs="?", choices=["list", "show", "resume", "prune"], default="list")
    runs.add_argument("id", nargs="?", metavar="RUN", help="for show and resume (default: the newest)")
    runs.add_argument("--days", metavar="N", help="prune runs older than this (default 30)")
    runs.add_argument("--out", metavar="DIR", help="where a resumed run's image goes")

    memory = command("memory", "list, search, add, remove, export or import what was learned")
    memory.add_argument(
        "action", nargs="?", choices=["list", "search", "add", "remove", "export", "import"], default="list"
    )
    memory.add_argument(
        "value", nargs="?", metavar="VALUE", help="a text; a file to import; an exemplar, run or generator to remove"
    )
    memory.add_argument("--prompt", help="the visual prompt, for add")
    memory.add_argument("--user", help="whose exemplars (default: local)")

    caption = command("caption", "describe images at six levels of detail")
    caption.add_argument("source", metavar="PATH", help="an image, or a folder, which gets a captions.jsonl")

    _training(command("fusion", "train the deep-fusion generator"))

    command("doctor", "diagnose the set-up")
    return parser
