"""Trains the two networks of `src/vision` on drawn cells, and writes their weights.

    apt install $(python3 examples/vision/train.py fonts)
    pip install torch numpy pillow opencv-python-headless
    python3 examples/vision/train.py cell marks

The seed is fixed, so the same fonts, libraries and processor give the same weights.
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch
from cells import BLANK, MARKS, OTHER, PATCH, draw
from glyphs import COMMON, HANDWRITTEN, OTHERS, Glyphs
from torch import Tensor, nn
from torch.nn import functional

WEIGHTS = Path(__file__).parents[2] / "src/vision/weights"
BATCH = 128
# Weights are whole numbers up to this. A small range compresses well.
LEVELS = 23
# The marks network answers once for each square of this side.
STRIDE = 4

# A convolution's side, stride, padding and number of outputs.
Layer = tuple[int, int, int, int]
CELL_LAYERS = [(4, 2, 1, 16), (3, 1, 1, 32), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 48), (4, 1, 0, 48)]
MARKS_LAYERS = [(4, 2, 1, 16), (4, 2, 1, 32), (3, 1, 1, 32), (3, 1, 1, 48)]


def network(layers: list[Layer], outputs: int) -> nn.Sequential:
    parts: list[nn.Module] = []
    inputs = 1
    for side, stride, padding, width in layers:
        parts += [nn.Conv2d(inputs, width, side, stride, padding, bias=False), nn.BatchNorm2d(width)]
        parts.append(nn.ReLU(inplace=True))
        inputs = width
    return nn.Sequential(*parts, nn.Conv2d(inputs, outputs, 1))


def cell_data(glyphs: Glyphs, count: int) -> tuple[Tensor, Tensor]:
    """Patches at half size, each with its kind and its three flags."""
    kinds = [BLANK] * 3 + [MARKS] * 2 + [OTHER, 3, 5, 6, 8, 9] + list(range(1, 10))
    patches, truths = np.zeros((count, 1, PATCH // 2, PATCH // 2), np.float16), np.zeros((count, 4))
    for index in range(count):
        it = draw(glyphs, random.choice(kinds), for_marks=False)
        patches[index] = cv2.resize(it.patch, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        truths[index] = it.kind, it.is_handwritten, it.has_cage, it.has_diagonal
    return torch.from_numpy(patches), torch.from_numpy(truths)


def cell_loss(answers: Tensor, truths: Tensor) -> Tensor:
    answers = answers.flatten(1)
    kind = functional.cross_entropy(answers[:, :12], truths[:, 0].long())
    return kind + 2 * functional.binary_cross_entropy_with_logits(answers[:, 12:], truths[:, 1:])


def marks_data(glyphs: Glyphs, count: int) -> tuple[Tensor, Tensor]:
    """Patches, each with where the nine digits are: far outside, if they are not there."""
    patches, truths = np.zeros((count, 1, PATCH, PATCH), np.float16), np.full((count, 9, 2), -99.0)
    for index in range(count):
        it = draw(glyphs, BLANK if index % 20 == 0 else MARKS, for_marks=True)
        patches[index] = it.patch
        for digit, x, y in it.marks:
            truths[index, digit - 1] = x, y
    return torch.from_numpy(patches), torch.from_numpy(truths)


def marks_loss(answers: Tensor, truths: Tensor) -> Tensor:
    """A digit must be seen somewhere close to its middle, and nowhere far from it."""
    middles = (torch.arange(PATCH // STRIDE) + 0.5) * STRIDE - 0.5
    across, down = (middles - truths[..., :1]).abs(), (middles - truths[..., 1:]).abs()
    distance = torch.maximum(across[:, :, None], down[..., None]).flatten(2)
    answers, is_there = answers.flatten(2), truths[..., 0] > -99
    seen = answers.masked_fill(distance > 0.8 * STRIDE, -50).amax(2)
    false = functional.softplus(answers) * (distance > 1.3 * STRIDE)
    missed = functional.softplus(-seen) * is_there
    return (missed + false.amax(2) + 0.05 * false.sum(2)).sum(1).mean()


def train(
    net: nn.Sequential, data: tuple[Tensor, Tensor], loss_of: Callable[[Tensor, Tensor], Tensor], rounds: int
) -> None:
    patches, truths = data
    steps = len(patches) // BATCH
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps * rounds, pct_start=0.15)
    for number in range(1, rounds + 1):
        total = 0.0
        for batch in torch.randperm(len(patches))[: steps * BATCH].view(steps, BATCH):
            inputs = patches[batch].float() * (0.85 + 0.3 * torch.rand(BATCH, 1, 1, 1))
            with torch.autocast("cpu", torch.bfloat16):
                answers = net(inputs.contiguous(memory_format=torch.channels_last))
            loss = loss_of(answers.float(), truths[batch].float())
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"round {number} of {rounds}: loss {total / steps:.4f}", flush=True)


def packed(net: nn.Sequential) -> bytes:
    """The format that `src/vision/network.rs` describes."""
    parts, packing = list(net.eval()), b""
    for layer, after in zip(parts, [*parts[1:], None]):
        if not isinstance(layer, nn.Conv2d):
            continue
        if isinstance(after, nn.BatchNorm2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, after)
        assert layer.bias is not None
        weights, biases = layer.weight.detach().numpy(), layer.bias.detach().numpy()
        scales = np.abs(weights).max((1, 2, 3)) / (LEVELS if weights.size > 5000 else 127) + 1e-12
        outputs, inputs, side, _ = weights.shape
        packing += bytes([side, layer.stride[0], int(layer.padding[0]), inputs, outputs])
        packing += scales.astype("<f4").tobytes() + biases.astype("<f4").tobytes()
        packing += np.round(weights.transpose(2, 3, 1, 0) / scales).astype(np.int8).tobytes()
    return packing


def main() -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    for name in sys.argv[1:]:
        if name == "fonts":
            print(*(f"fonts-{package}" for package in COMMON + OTHERS + HANDWRITTEN))
            continue
        random.seed(1)
        np.random.seed(1)
        torch.manual_seed(1)
        layers, outputs, data, loss, count, rounds = {
            "cell": (CELL_LAYERS, 15, cell_data, cell_loss, 500_000, 7),
            "marks": (MARKS_LAYERS, 9, marks_data, marks_loss, 120_000, 6),
        }[name]
        net = network(layers, outputs)
        torch.nn.Module.to(net, memory_format=torch.channels_last)
        train(net, data(Glyphs(), count), loss, rounds)
        (WEIGHTS / f"{name}.bin").write_bytes(packed(net))


if __name__ == "__main__":
    main()
