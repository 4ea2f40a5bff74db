import csv
import io
import json
import random
import subprocess
import sys
import time
from pathlib import Path

import openpyxl
import psutil
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests import fakes
from tests.loopback import failure
from veridraw import InputError
from veridraw.apps.batch import table
from veridraw.apps.batch.job import run_batch

CLEAN = [("a dog, in a café", {"id": "1"}), ("a cat\nand a ball", {"id": "2"})]
TEXT = 'id,text\n1,"a dog, in a café"\n2,"a cat\nand a ball"\n'
SAVED = {
    "clean.csv": TEXT.encode(),
    "bom-crlf.csv": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "excel.csv": TEXT.encode("cp1252"),
    "semicolons.CSV": 'id;Text \n1;a dog, in a café\n;\n\n2;"a cat\nand a ball"\n'.encode(),
    "hinted.csv": 'sep=;\nid;text\n1;a dog, in a café\n2;"a cat\nand a ball"'.encode(),
    "titled.csv": f"Spring pictures,\n,\n{TEXT}".encode(),
    "unnamed.csv": TEXT.replace("text", "Wanted").encode(),
    "unicode.tsv": 'id\tTEXT\n1\ta dog, in a café\n2\t"a cat\nand a ball"\n'.encode("utf-16"),
    "rows.jsonl": "\n\n".join(json.dumps({"id": columns["id"], "Prompt": text}) for text, columns in CLEAN).encode(),
}


def rows_of(name, data, column=None):
    Path(name).write_bytes(data)
    return [(row.text, row.columns) for row in table.read(Path(name), column)]


def results(out="out"):
    return [json.loads(line) for line in Path(out, "results.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("name", SAVED)
def test_files_as_people_save_them(name):
    assert rows_of(name, SAVED[name]) == CLEAN


def test_a_workbook_and_single_columns():
    book = openpyxl.Workbook()
    for row in (["Spring"], [], ["id", "Text"], *([int(columns["id"]), text] for text, columns in CLEAN)):
        book.active.append(row)
    book.save(file := io.BytesIO())
    assert rows_of("book.xlsx", file.getvalue()) == CLEAN
    assert (
        rows_of("one.csv", b"prompt\na dog, a cat\n")
        == rows_of("one.txt", b"\na dog, a cat\n")
        == [("a dog, a cat", {})]
    )


@pytest.mark.parametrize(
    ("data", "column", "cause"),
    [
        (b"one,two\na red dog,a red cat\n", None, "--column: one, two"),
        (b"id,text\n1,x\n", "prompt", "no one column"),
        (b'id,text\n1,"a dog\n2,a cat\n', None, "quotation"),
        (b"", None, "0 rows"),
        (b"a big red dog\na cat\n", None, "no header"),
    ],
)
def test_an_ambiguous_file_names_the_cause(data, column, cause):
    with pytest.raises(InputError, match=cause):
        rows_of("rows.csv", data, column)


@given(
    st.lists(st.text('ab é,;"\n\t|', min_size=1).map(str.strip).filter(bool), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
)
@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_written_table_reads_back(texts, delimiter):
    csv.writer(file := io.StringIO(), delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    assert [text for text, _ in rows_of("rows.csv", file.getvalue().encode())] == texts


def test_bad_rows_are_recorded_and_text_stays_text(make):
    Path("in.csv").write_text('text,note\na dog,=1+1\n,empty\n"<script>a cat</script>",x\na cat,too,many\n')
    summary = run_batch(make(), "in.csv", "out", options={"max_images": 1})
    assert [(row["row"], row["status"]) for row in results()] == [
        (1, "verified"),
        (2, "failed"),
        (3, "unverified"),
        (4, "failed"),
    ]
    assert results()[0]["columns"] == {"note": "=1+1"} and summary.stopped is None
    cell = openpyxl.load_workbook("out/results.xlsx").active["I2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    sheet = Path("out/index.html").read_text()
    assert "<script>" not in sheet and sheet.index("Row 4") < sheet.index("Row 1")


def test_an_edited_input_redoes_only_the_changed_rows(make):
    art = make(generator=fakes.obedient)
    Path("in.txt").write_text("a dog\na cat\na dog")
    assert run_batch(art, "in.txt", "out").images == 3
    Path("in.txt").write_text("a ball\na dog\na dog\na fork")
    assert run_batch(art, "in.txt", "out").images == 2
    assert [(row["row"], row["alt_text"]) for row in results()] == [
        (1, "A ball."),
        (2, "A dog."),
        (3, "A dog."),
        (4, "A fork."),
    ]


def test_a_users_own_results_file_is_never_replaced(make):
    Path("results.jsonl").write_text('"a dog"')
    Path("in.txt").write_text("a dog")
    for source in ("results.jsonl", "in.txt"):
        with pytest.raises(InputError, match="another --out"):
            run_batch(make(), source, ".")


def test_the_image_cap_is_never_passed(make):
    Path("in.txt").write_text("a cat\n" * 9)
    summary = run_batch(make(), "in.txt", "out", options={"max_images": 3, "literal": True}, max_total_images=7)
    assert summary.images == 7 and "--max-total-images" in summary.stopped


@pytest.mark.parametrize(
    ("answers", "options"),
    [([failure(429, "insufficient_quota")] * 3, []), ([failure(500)] * 15, []), ([], ["--max-total-tokens", 200])],
)
def test_a_stopped_batch_goes_on_with_the_same_command(cli, remote, answers, options):
    Path("in.txt").write_text("a dog\n" * 8)
    remote.script["image"], command = list(answers), ["batch", "in.txt", "--out", "out", "--literal", "--workers", 1]
    status, _, err = cli(*command, *options)
    assert status == 3 and "Stopped early" in err and len(results()) < 8
    assert cli(*command)[0] == 0 and [row["status"] for row in results()] == ["verified"] * 8


KILLED = """
import sys
sys.path.insert(0, sys.argv[1])
from tests import fakes
from veridraw import Illustrator
from veridraw.apps.batch.job import run_batch

def generator(prompt, seed):
    print(prompt, seed, flush=True)
    return fakes.picture("dog" if seed else "cat")

art = Illustrator("lite", llm=fakes.Scripted(), generator=generator, vqa=fakes.Blots())
run_batch(art, "in.txt", "out", workers=2, options={"literal": True, "candidates": 1, "max_images": 2})
"""


def test_kills_at_random_moments_lose_and_repeat_nothing(home):
    Path("in.txt").write_text("\n".join(f"a dog #{number}" for number in range(100, 130)))
    command, rng, saved = [sys.executable, "-c", KILLED, str(Path(__file__).parents[2])], random.Random(0), {}
    for _ in range(3):
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            for _ in range(rng.randint(2, 8)):
                process.stdout.readline()
            time.sleep(rng.random() / 20)
            process.kill()
        saved = {path: path.stat().st_mtime_ns for path in home.glob("runs/*/*.png")} | saved
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    assert [(row["row"], row["usage"]["images"]) for row in results()] == [(number, 2) for number in range(1, 31)]
    assert len(list(home.glob("runs/*/*.png"))) == 60
    assert saved and all(path.stat().st_mtime_ns == written for path, written in saved.items())


def test_ray_gives_the_same_rows_and_survives_a_killed_worker(cli, remote):
    Path("in.txt").write_text("\n".join(f"a {thing}" for thing in fakes.BLOTS))
    cli("batch", "in.txt", "--out", "plain", "--literal")
    remote.requests.clear()
    remote.script["image"] = [0, 30]
    command = [sys.executable, "-m", "veridraw", "batch", "in.txt", "--out", "out", "--literal", "--ray", "local"]
    with subprocess.Popen(command) as process:
        while len(remote.seen("image")) < 2 and process.poll() is None:
            time.sleep(0.1)
        [worker] = [
            child
            for child in psutil.Process(process.pid).children(recursive=True)
            if "MapWorker" in " ".join(child.cmdline())
        ]
        worker.kill()
        assert process.wait(240) == 0

    def essence(out):
        return [(row["row"], row["status"], row["verdict"], Path(row["image"]).read_bytes()) for row in results(out)]

    assert essence("out") == essence("plain") and len(remote.seen("image")) == 6
