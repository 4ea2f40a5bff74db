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
parser.add_argument("--out", type=Path, default=small.ADAPTER)
args = parser.parse_args()

examples, rng, tuner = samples.load(), random.Random(0), Tuner(args.base)
print(f"{len(examples)} examples")
epochs = [[samples.sample(example, rng) for example in examples] for _ in range(args.epochs)]
for progress in tuner.tune(epochs, args.rate):
    print(progress, flush=True)
    tuner.save(args.out)
