"""Train the card reader's network from drawn cards alone, and record what went into it.

python packaging/train_reader.py [--seed N] [--samples N] [--epochs N]

It needs Debian's apt-get and dpkg for the fonts, and the packages in reader/requirements.txt. The weights and
their record are written among the program's resources.
"""

import argparse
import json
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from reader import fonts, shapes
from reader.samples import ANY_SUIT, NO_RANK, SampleMaker
from tablekeeper.camera import crops
from tablekeeper.camera.network import WEIGHTS
from tablekeeper.game.cards import SUITS

FONT_FOLDER = Path(__file__).resolve().parents[1] / "build" / "fonts"
RECORD = WEIGHTS.with_suffix(".json")
ART = "Suit signs, stroked ranks and stand-ins for court figures are this project's own drawing. No photograph is used."
BATCH = 128
HELD_OUT = 4000
HIGHEST_RATE = 0.004

Labels = NDArray[np.int64]


def _convolution(before: int, after: int) -> list[nn.Module]:
    return [nn.Conv2d(before, after, 3, padding=1, bias=False), nn.BatchNorm2d(after), nn.ReLU()]


def new_network() -> nn.Module:
    """Four convolutions, then scores for each rank and for none, and for each suit."""
    features = 80 * (crops.WIDTH // 8) * (crops.HEIGHT // 8)
    layers = [*_convolution(3, 16), nn.MaxPool2d(2), *_convolution(16, 32), nn.MaxPool2d(2)]
    layers += [*_convolution(32, 64), nn.MaxPool2d(2), *_convolution(64, 80), nn.Flatten(), nn.Dropout(0.15)]
    return nn.Sequential(*layers, nn.Linear(features, 128), nn.ReLU(), nn.Linear(128, NO_RANK + 1 + len(SUITS)))


def draw_samples(maker: SampleMaker, count: int) -> tuple[crops.Picture, Labels]:
    pictures = np.empty((count, crops.HEIGHT, crops.WIDTH, 3), np.uint8)
    labels = np.empty((count, 2), np.int64)
    for index in range(count):
        sample = maker.sample()
        pictures[index] = sample.crop
        labels[index] = sample.rank, sample.suit
    return pictures, labels


def _scores(network: nn.Module, pictures: crops.Picture) -> tuple[torch.Tensor, torch.Tensor]:
    """For the ranks, and for the suits."""
    scores = network(torch.from_numpy(crops.network_input(pictures)).contiguous(memory_format=torch.channels_last))
    return scores[:, : NO_RANK + 1], scores[:, NO_RANK + 1 :]


def train(network: nn.Module, pictures: crops.Picture, labels: Labels, epochs: int) -> None:
    batches = len(pictures) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, HIGHEST_RATE, total_steps=epochs * batches, pct_start=0.15
    )
    loss_of = nn.CrossEntropyLoss(ignore_index=ANY_SUIT)
    network.train()
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(pictures))[: batches * BATCH].view(batches, BATCH).numpy():
            ranks, suits = _scores(network, pictures[batch])
            truth = torch.from_numpy(labels[batch])
            loss = loss_of(ranks, truth[:, 0]) + loss_of(suits, truth[:, 1])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"Epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)
    network.eval()


def share_right(network: nn.Module, pictures: crops.Picture, labels: Labels) -> float:
    with torch.no_grad():
        ranks, suits = _scores(network, pictures)
    answers = torch.stack([ranks.argmax(1), suits.argmax(1)], 1).numpy()
    return float(((answers == labels) | (labels == ANY_SUIT)).all(axis=1).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--samples", type=int, default=240_000)
    parser.add_argument("--epochs", type=int, default=4)
    options = parser.parse_args()
    # One thread gives the same weights for the same seed.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    started = time.process_time()
    files = fonts.fetch(FONT_FOLDER)
    glyphs = [fonts.glyphs(file, shapes.ALL_CHARACTERS) for package in files.values() for file in package]
    maker = SampleMaker(glyphs, options.seed)
    network = new_network().to(memory_format=torch.channels_last)
    train(network, *draw_samples(maker, options.samples), options.epochs)
    blank = torch.zeros(1, 3, crops.HEIGHT, crops.WIDTH)
    torch.onnx.export(
        network, (blank,), WEIGHTS, input_names=["crops"], dynamic_axes={"crops": {0: "count"}}, dynamo=False
    )
    record = {
        **vars(options),
        "share_of_unseen_samples_right": round(share_right(network, *draw_samples(maker, HELD_OUT)), 4),
        "processor_minutes": round((time.process_time() - started) / 60),
        "art": ART,
        "fonts": {
            package: {"licence": fonts.PACKAGES[package], "files": [file.name for file in used]}
            for package, used in files.items()
        },
    }
    RECORD.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
    print(f"{record['share_of_unseen_samples_right']:.2%} of unseen samples right")


if __name__ == "__main__":
    main()
