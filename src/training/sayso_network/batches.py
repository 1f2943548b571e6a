"""Draws augmented crops from prepared features.

Rooms, microphones and noise are applied to band energies, where they cost a twentieth of a
training step; on the waveform they would cost as much as the step.
"""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .features import BANDS, TELEPHONE_BANDS

_BAND = torch.arange(BANDS).float()


def _uniform(low: float, high: float, *shape: int) -> Tensor:
    return torch.empty(*shape).uniform_(low, high)


def _chance(probability: float, count: int) -> Tensor:
    return (torch.rand(count, 1, 1) < probability).float()


def _unit_level(power: Tensor) -> Tensor:
    """Scale each crop to unit power, weighing bands as they were before pre-emphasis."""
    return power / (power.mean(1) @ torch.exp(-_BAND / 9.0))[:, None, None]


@dataclass
class Recordings:
    """Log band energies of many recordings in one matrix."""

    frames: Tensor
    start: Tensor
    length: Tensor

    def crops(self, which: Tensor, frames: int) -> Tensor:
        """Return band energies from two places in each recording, at a random tempo."""
        count, length = len(which), self.length[which, None]
        steps = torch.arange(frames) * _uniform(0.85, 1.18, count, 1)
        second = torch.arange(frames) >= _uniform(0.25, 0.75, count, 1) * frames
        rows = (steps + (torch.rand(count, 1) + second * torch.rand(count, 1)) * length).long()
        return _unit_level(self.frames[self.start[which, None] + rows % length].float().exp_())

    def any_crops(self, count: int, frames: int) -> Tensor:
        """Return crops of recordings chosen at random."""
        return self.crops(torch.randint(len(self.start), (count,)), frames)


class Augmenter:
    """Makes clean crops sound as if recorded elsewhere."""

    def __init__(self, speech: Recordings, noise: Recordings, white: Recordings) -> None:
        self.speech, self.noise, self.white = speech, noise, white

    def __call__(self, power: Tensor, frames: int) -> Tensor:
        """Return network input of `frames` frames from longer crops of band energies."""
        count, length, _ = power.shape
        rooms = torch.randperm(count)[: count * 3 // 10]
        power[rooms] = self._reverberate(power[rooms])
        noise = self.noise.any_crops(count, length)
        babble = torch.randperm(count)[: count // 8]
        noise[babble] = self.speech.any_crops(4 * len(babble), length).unflatten(0, (-1, 4)).mean(1)
        snr_db = _uniform(5, 28, count, 1, 1) + 60 * _chance(0.4, count)
        snr_db[babble] += 6
        power = _unit_level((power + noise * 10 ** (-snr_db / 10)) * self._microphone(count))
        power += self.white.any_crops(count, length) * 10 ** (-_uniform(35, 75, count, 1, 1) / 10)
        level = functional.avg_pool1d(power[..., 2:TELEPHONE_BANDS].sum(2), 3, 1, 1)
        loudest = level.topk(frames, sorted=False).indices.sort().values
        x = power[torch.arange(count)[:, None], loudest].clamp_min_(1e-20).log_()
        return (x - x.mean(1, keepdim=True)) * self._band_mask(count)

    def _reverberate(self, power: Tensor) -> Tensor:
        count, length, _ = power.shape
        delay = torch.arange(length)[:, None] - torch.arange(length)
        decay = 0.138 / _uniform(0.12, 0.7, count, 1, 1)
        response = torch.exp((-decay * delay.abs()).clamp_min(-30)) * decay * (delay > 0)
        flutter = self.white.any_crops(count, length)
        tail = (response @ power) * flutter / flutter.mean(1, keepdim=True)
        return power + tail * 10 ** (_uniform(-14, 2, count, 1, 1) / 10)

    @staticmethod
    def _microphone(count: int) -> Tensor:
        ripple = functional.interpolate(torch.randn(count, 1, 7), BANDS, mode="linear")
        low_cut = (_uniform(2, 9, count, 1, 1) - _BAND).relu() * _chance(0.2, count)
        high_cut = (_BAND - _uniform(50, 62, count, 1, 1)).relu() * _chance(0.12, count)
        return torch.exp(ripple - 1.2 * low_cut - (3 * high_cut).clamp_max(16))

    @staticmethod
    def _band_mask(count: int) -> Tensor:
        gap = (_BAND - _uniform(0, BANDS, count, 1, 1)).abs() < _uniform(0, 4, count, 1, 1)
        above_telephone = (_BAND >= TELEPHONE_BANDS) * _chance(0.2, count)
        return (1 - gap * _chance(0.5, count)) * (1 - above_telephone)
