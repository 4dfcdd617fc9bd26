"""Train a network on the drawn examples: `python -m training.train spots|cells FOLDER STEPS`. Needs torch and onnx."""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from wordsearch.readers.picture import alphabet

MODELS = Path(alphabet.__file__).with_name("models")
HEADS = [len(alphabet.SYMBOLS), len(alphabet.ACCENTS), 4]


def layer(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Spots(nn.Module):
    """A levelled picture in, and the four maps of `examples._letter_maps` out, the first as a logit."""

    arrays, batch, shape = ("crops", "maps"), 16, (1, 128, 128)

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(layer(1, 16, 2, 5), layer(16, 32, 2), layer(32, 32))
        self.far = nn.Sequential(layer(32, 48, 2), layer(48, 48), layer(48, 48), layer(48, 32))
        self.out = nn.Sequential(layer(32, 32), nn.Conv2d(32, 4, 1))

    def forward(self, pictures: Tensor) -> Tensor:
        near = self.near(pictures[:, None])
        return self.out(near + functional.interpolate(self.far(near), scale_factor=2))

    def loss(self, crops: Tensor, maps: Tensor) -> Tensor:
        guess, maps = self(crops.float()).float(), maps.float()
        heat = maps[:, 0]
        errors = functional.binary_cross_entropy_with_logits(guess[:, 0], heat.clamp(0), reduction="none")
        close = (heat > 0.25) * heat
        misses = (guess[:, 1:] - maps[:, 1:]).abs() * torch.tensor([1, 1, 2.0])[:, None, None]
        return 10 * (errors * (heat >= 0)).mean() + (misses.sum(1) * close).sum() / (close.sum() + 1)


class Cells(nn.Module):
    """Grey tiles in, and the logits of each one's symbol, accent and quarter turns out."""

    arrays, batch, shape = ("tiles", "labels"), 128, (1, 32, 32)

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            *(layer(1, 16), layer(16, 48, 2), layer(48, 48), layer(48, 80, 2), layer(80, 80), layer(80, 96, 2))
        )
        self.name = nn.Sequential(
            nn.Flatten(), nn.Linear(96 * 16, 128), nn.BatchNorm1d(128), nn.ReLU(), nn.Linear(128, sum(HEADS))
        )

    def forward(self, tiles: Tensor) -> Tensor:
        detail = tiles - tiles.mean((1, 2), keepdim=True)
        levelled = detail / ((detail * detail).mean((1, 2), keepdim=True).sqrt() + 2)
        return self.name(self.look(levelled[:, None]))

    def loss(self, tiles: Tensor, labels: Tensor) -> Tensor:
        guesses = self(tiles.float()).float().split(HEADS, 1)
        symbol, accent, turns = (
            functional.cross_entropy(guess, label, reduction="none")
            for guess, label in zip(guesses, labels.T, strict=True)
        )
        return ((symbol + accent) * (labels[:, 2] == 0) + 0.3 * turns).mean()


def batches(folder: Path, names: tuple[str, ...], size: int) -> Iterator[list[Tensor]]:
    arrays = [
        torch.from_numpy(np.concatenate([np.load(path)[name] for path in sorted(folder.glob("*.npz"))]))
        for name in names
    ]
    while True:
        for chosen in torch.randperm(len(arrays[0])).split(size)[:-1]:
            yield [array[chosen] for array in arrays]


def main(name: str, folder: Path, steps: int) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    network = {"spots": Spots, "cells": Cells}[name]().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    losses = []
    for step, batch in zip(range(1, steps + 1), batches(folder, network.arrays, network.batch), strict=False):
        with torch.autocast("cpu", torch.bfloat16):
            loss = network.loss(*batch)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"step {step}: loss {np.mean(losses[-500:]):.4f}", flush=True)
    free = {0: "count", 1: "height", 2: "width"} if name == "spots" else {0: "count"}
    MODELS.mkdir(exist_ok=True)
    torch.onnx.export(
        network.eval(),
        (torch.zeros(network.shape),),
        MODELS / f"{name}.onnx",
        input_names=["x"],
        dynamic_axes={"x": free},
        opset_version=17,
        dynamo=False,
    )


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
