"""The network, and its export as the list of layers that the library runs."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .features import BANDS

EMBEDDING = 128
POOLED_CHANNELS = 512


@dataclass
class Layer:
    """One layer of the exported network; `weight` is [outputs, taps * inputs]."""

    op: str
    weight: Tensor | None = None
    bias: Tensor | None = None
    taps: int = 1
    stride: int = 1
    relu: bool = False
    add_back: int = 0
    input_mean: Tensor | None = None


def _normalise(norm: nn.BatchNorm1d, x: Tensor) -> Tensor:
    return norm.forward(x.flatten(0, -2)).view_as(x)


def _affine(norm: nn.BatchNorm1d) -> tuple[Tensor, Tensor]:
    assert norm.running_var is not None and norm.running_mean is not None
    scale = (norm.running_var + norm.eps).rsqrt()
    return scale, -norm.running_mean * scale


def _after_norm(norm: nn.BatchNorm1d, linear: nn.Linear, relu: bool) -> Layer:
    scale, shift = _affine(norm)
    weight, bias = linear.weight * scale, linear.bias + linear.weight @ shift
    return Layer("conv", weight, bias, relu=relu, input_mean=norm.running_mean)


class Strided(nn.Module):
    """A convolution over time that halves the frame rate. Tensors are [batch, time, channels]."""

    def __init__(self, inputs: int, outputs: int, taps: int, relu: bool) -> None:
        super().__init__()
        self.taps, self.relu = taps, relu
        self.linear = nn.Linear(inputs * taps, outputs)

    def forward(self, x: Tensor) -> Tensor:
        padded = functional.pad(x, (0, 0, self.taps // 2, self.taps // 2))
        y = self.linear.forward(padded.unfold(1, self.taps, 2).transpose(2, 3).flatten(2))
        return y.relu() if self.relu else y

    def layers(self) -> list[Layer]:
        return [Layer("conv", self.linear.weight, self.linear.bias, self.taps, 2, self.relu)]


class Block(nn.Module):
    """A residual block: a filter over time per channel, then two mixings of the channels."""

    def __init__(self, channels: int, taps: int) -> None:
        super().__init__()
        self.filter = nn.Parameter(torch.randn(channels, 1, 1, taps) * 0.25)
        self.filter.data[..., taps // 2] += 0.5
        self.norm = nn.BatchNorm1d(channels, affine=False)
        self.expand = nn.Linear(channels, 2 * channels)
        self.project = nn.Linear(2 * channels, channels, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        channels, taps = len(self.filter), self.filter.shape[-1]
        image = x.unsqueeze(1).permute(0, 3, 1, 2)
        image = functional.conv2d(image, self.filter, padding=(0, taps // 2), groups=channels)
        y = _normalise(self.norm, image.permute(0, 2, 3, 1).squeeze(1))
        return x + self.project.forward(self.expand.forward(y).relu())

    def layers(self) -> list[Layer]:
        scale, shift = _affine(self.norm)
        taps = self.filter.shape[-1]
        return [
            Layer("depthwise", self.filter.flatten(1) * scale[:, None], shift, taps),
            Layer("conv", self.expand.weight, self.expand.bias, relu=True),
            Layer("conv", self.project.weight, torch.zeros_like(shift), add_back=3),
        ]


class SpeakerNetwork(nn.Module):
    """Maps mean-normalised bands to an embedding whose last value tells speech from other sound."""

    def __init__(self) -> None:
        super().__init__()
        self.stages: list[Strided | Block] = [
            Strided(BANDS, 128, 3, relu=True),
            Block(128, 5),
            Block(128, 5),
            Strided(128, 160, 3, relu=False),
            Block(160, 5),
            Block(160, 5),
            Block(160, 5),
        ]
        self.trunk = nn.Sequential(*self.stages)
        self.trunk_norm = nn.BatchNorm1d(160, affine=False)
        self.widen = nn.Linear(160, POOLED_CHANNELS)
        # A channel that seldom fires has next to no variance. A smaller eps would give it weights
        # so large that 8 bits kept little of the others.
        self.pooled_norm = nn.BatchNorm1d(2 * POOLED_CHANNELS, eps=1e-2, affine=False)
        self.embed = nn.Linear(2 * POOLED_CHANNELS, EMBEDDING)

    def pooled(self, x: Tensor) -> Tensor:
        """Return the normalised mean and deviation over time of each channel."""
        y = self.widen.forward(_normalise(self.trunk_norm, self.trunk(x))).relu()
        mean = y.mean(1).float()
        deviation = ((y * y).mean(1).float() - mean * mean).clamp_min(1e-4).sqrt()
        return self.pooled_norm.forward(torch.cat([mean, deviation], 1))

    def forward(self, x: Tensor) -> Tensor:
        return self.embed.forward(self.pooled(x)).float()

    def layers(self) -> list[Layer]:
        """Return the network for inference, with each normalisation folded into a neighbour."""
        return [
            *(layer for stage in self.stages for layer in stage.layers()),
            _after_norm(self.trunk_norm, self.widen, relu=True),
            Layer("pool"),
            _after_norm(self.pooled_norm, self.embed, relu=False),
        ]
