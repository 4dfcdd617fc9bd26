"""Train a network on drawn examples: `python -m training.train spots|cells|lines FOLDER MINUTES`.

Needs torch 2.9 or later, and onnx. MINUTES counts the processor's time, so other work does not cut training short.
Each network's `losses` gives one number for each example of a batch.
"""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from wordsearch.readers.picture import alphabet

MODELS = Path(alphabet.__file__).with_name("models")
HEADS = [len(alphabet.SHAPES), len(alphabet.ACCENTS), 4]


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

    def losses(self, crops: Tensor, maps: Tensor) -> Tensor:
        guess, maps = self(crops.float()).float(), maps.float()
        heat = maps[:, 0]
        errors = functional.binary_cross_entropy_with_logits(guess[:, 0], heat.clamp(0), reduction="none")
        close = (heat > 0.25) * heat
        misses = (guess[:, 1:] - maps[:, 1:]).abs() * torch.tensor([1, 1, 2.0])[:, None, None]
        return 30 * (errors * (heat >= 0)).mean((1, 2)) + (misses.sum(1) * close).sum((1, 2)) / (
            close.sum((1, 2)).mean() + 1
        )


class Cells(nn.Module):
    """RGB tiles in, and the logits of each one's shape, accent and quarter turns out."""

    arrays, batch, shape = ("tiles", "labels"), 192, (1, 32, 32, 3)

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            *(layer(3, 48, 2, 5), layer(48, 48), layer(48, 96, 2), layer(96, 96), layer(96, 96), layer(96, 96, 2))
        )
        self.name = nn.Sequential(
            nn.Flatten(), nn.Linear(96 * 16, 192), nn.BatchNorm1d(192), nn.ReLU(), nn.Linear(192, sum(HEADS))
        )

    def forward(self, tiles: Tensor) -> Tensor:
        detail = tiles - tiles.mean((1, 2), keepdim=True)
        levelled = detail / ((detail * detail).mean((1, 2, 3), keepdim=True).sqrt() + 2)
        return self.name(self.look(levelled.permute(0, 3, 1, 2)))

    def losses(self, tiles: Tensor, labels: Tensor) -> Tensor:
        varied = _shifted(tiles, 1, 1)[..., torch.randperm(3)].float()
        varied *= torch.where(torch.rand(len(tiles), 1, 1, 1) < 0.15, -1, 1)  # light on dark
        guesses = self(varied).float().split(HEADS, 1)
        shape, accent, turns = (
            functional.cross_entropy(guess, label, reduction="none")
            for guess, label in zip(guesses, labels.T, strict=True)
        )
        return (shape + accent) * (labels[:, 2] == 0) + 0.3 * turns


class Lines(nn.Module):
    """Strips of ink in, and for every eighth column the chance of each of `alphabet.LINE_SHAPES` out."""

    arrays, batch, shape = ("strips", "signs"), 32, (1, 48, 256)

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(layer(1, 16, 2, 5), layer(16, 48, 2), layer(48, 48), layer(48, 80, 2), layer(80, 80))
        self.name = nn.Sequential(
            nn.Conv2d(80, 160, (6, 1), bias=False),
            nn.BatchNorm2d(160),
            nn.ReLU(),
            nn.Conv2d(160, 160, (1, 5), padding=(0, 2), bias=False),
            nn.BatchNorm2d(160),
            nn.ReLU(),
            nn.Conv2d(160, len(alphabet.LINE_SHAPES), 1),
        )

    def logits(self, inks: Tensor) -> Tensor:
        return self.name(self.look(3 * inks[:, None] - 0.5))[:, :, 0].transpose(1, 2).float()

    def forward(self, inks: Tensor) -> Tensor:
        return self.logits(inks).softmax(2)

    def losses(self, strips: Tensor, signs: Tensor) -> Tensor:
        logs = self.logits(_shifted(strips, 2, 3) / 255).log_softmax(2).transpose(0, 1)
        frames, lengths = torch.full((len(signs),), len(logs)), (signs > 0).sum(1)
        return functional.ctc_loss(logs, signs, frames, lengths, reduction="none", zero_infinity=True) / lengths.clamp(
            1
        )


def _shifted(pictures: Tensor, most_down: int, most_across: int) -> Tensor:
    """The pictures moved by a few pixels, with their edges repeated."""
    for axis, most in ((1, most_down), (2, most_across)):
        side = pictures.shape[axis]
        moved = torch.arange(side) + torch.randint(-most, most + 1, ())
        pictures = pictures.index_select(axis, moved.clamp(0, side - 1))
    return pictures


NETWORKS = {"spots": Spots, "cells": Cells, "lines": Lines}
FREE_AXES = {"spots": {0: "count", 1: "height", 2: "width"}, "cells": {0: "count"}, "lines": {0: "count", 2: "width"}}
FASTEST = 3e-3  # the learning rate at its peak
RAREST = 0.15  # the chance that an example which is already learnt is shown again in a round


def examples(folder: Path, name: str) -> Tensor:
    return torch.from_numpy(np.concatenate([np.load(path)[name] for path in sorted(folder.glob("*.npz"))]))


def batches(latest_losses: Tensor, size: int) -> Iterator[tuple[Tensor, Tensor]]:
    """Which examples to show, and the weight of each.

    Most are soon learnt, so each round shows only some of those. They then count for more, and the network stays as
    sure of itself as it should be.
    """
    while True:
        chances = (latest_losses / latest_losses.mean()).clamp(RAREST, 1)
        shown = torch.nonzero(torch.rand(len(chances)) < chances)[:, 0]
        weights = chances.mean() / chances
        for chosen in shown[torch.randperm(len(shown))].split(size)[:-1]:
            yield chosen, weights[chosen]


def as_matrix(weights: Tensor) -> Tensor:
    """A view of a layer's weights with a row for each output."""
    return weights.movedim(1, -1).view(len(weights), -1)


def train(network: nn.Module, folder: Path, minutes: float) -> None:
    """The learning rate rises for the first twentieth of the time, and then falls to nothing.

    The inner layers learn by Muon, which gets further than AdamW in the same time, but takes only matrices.
    """
    arrays = [examples(folder, name) for name in network.arrays]
    first, *inner, last = [weights for weights in network.parameters() if weights.ndim > 1]
    others = [first, last, *(weights for weights in network.parameters() if weights.ndim == 1)]
    matrices = [as_matrix(weights.data) for weights in inner]
    optimisers = [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, weight_decay=0.01, fused=True),
    ]
    latest_losses, recent = torch.ones(len(arrays[0])), []
    start = time.process_time()
    for step, (chosen, weights) in enumerate(batches(latest_losses, network.batch), 1):
        if (spent := (time.process_time() - start) / (60 * minutes)) >= 1:
            return
        with torch.autocast("cpu", torch.bfloat16):
            losses = network.losses(*(array[chosen] for array in arrays))
        latest_losses[chosen] = losses.detach()
        network.zero_grad()
        (loss := (losses * weights).mean()).backward()
        for matrix, layer_weights in zip(matrices, inner, strict=True):
            matrix.grad = as_matrix(layer_weights.grad)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = FASTEST * min(20 * spent, 1 - spent)
            optimiser.step()
        recent.append(loss.item())
        if step % 1000 == 0:
            print(f"step {step}, {spent:.0%} of the time: loss {np.mean(recent[-1000:]):.4f}", flush=True)


def export(network: nn.Module, name: str) -> None:
    torch.onnx.export(
        network.eval(),
        (torch.zeros(network.shape),),
        MODELS / f"{name}.onnx",
        input_names=["x"],
        dynamic_axes={"x": FREE_AXES[name]},
        opset_version=17,
        dynamo=False,
    )


def main(name: str, folder: Path, minutes: float) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    network = NETWORKS[name]().to(memory_format=torch.channels_last)
    train(network, folder, minutes)
    export(network, name)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), float(sys.argv[3]))
