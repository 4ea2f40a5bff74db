"""Tunes the small planner on `training/examples`, and writes its adapter into the package."""

import argparse
import random
from pathlib import Path

from training import samples
from training.tuning import Tuner
from veridraw.models import presets, small

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--base", default=presets.SMALL_PLANNER)
parser.add_argument("--epochs", type=int, default=2)
parser.add_argument("--rate", type=float, default=4e-4)
parser.add_argument("--start", type=Path, help="an adapter to go on from")
parser.add_argument("--new", nargs="*", default=[], help="with --start: the names of the files that it has not seen")
parser.add_argument("--old-share", type=float, default=0.15, help="with --new: how much of the rest each epoch repeats")
parser.add_argument("--out", type=Path, default=small.ADAPTER)
args = parser.parse_args()

rng, tuner = random.Random(0), Tuner(args.base)
if args.start:
    tuner.load(args.start)
new = samples.load(args.new)
old = [example for example in samples.load() if example not in new] if args.new else []
epochs = [
    [samples.sample(example, rng) for example in new + rng.sample(old, round(len(old) * args.old_share))]
    for _ in range(args.epochs)
]
for progress in tuner.tune(epochs, args.rate):
    print(progress, flush=True)
    tuner.save(args.out)
