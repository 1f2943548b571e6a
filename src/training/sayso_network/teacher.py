"""The teacher: Resemblyzer's GE2E voice encoder (Resemble AI, Apache-2.0)."""

from pathlib import Path

import librosa
import numpy as np
import torch

from .features import RATE, Floats

WINDOW_FRAMES = 160
WINDOWS = 3


class Teacher(torch.nn.Module):
    """Embeds a recording from the `pretrained.pt` of the Resemblyzer package."""

    def __init__(self, weights: Path) -> None:
        super().__init__()
        self.lstm = torch.nn.LSTM(40, 256, 3, batch_first=True)
        self.linear = torch.nn.Linear(256, 256)
        state = torch.load(weights, map_location="cpu", weights_only=True)["model_state"]
        self.load_state_dict({name: state[name] for name in self.state_dict()})
        self.filters = torch.tensor(librosa.filters.mel(sr=RATE, n_fft=400, n_mels=40))

    def windows(self, samples: Floats) -> torch.Tensor:
        """Return the teacher's input for a few windows spread over the loud part of `samples`."""
        wave = torch.from_numpy(samples[: 20 * RATE])
        spectrum = torch.stft(wave, 400, 160, window=torch.hann_window(400), return_complex=True)
        power = (self.filters @ spectrum.abs().square()).T
        level = power.sum(1)
        loud = (level > level.quantile(0.95) * 3e-3).float()
        power = power[torch.nn.functional.max_pool1d(loud[None], 13, 1, 6)[0] > 0]
        # The teacher learnt from speech at about -27 dBFS, whose band energies sum to this.
        power = power * (0.8 / power.sum(1).mean())
        starts = np.linspace(0, max(len(power) - WINDOW_FRAMES, WINDOW_FRAMES / 2), WINDOWS)
        rows = torch.tensor(starts).long()[:, None] + torch.arange(WINDOW_FRAMES)
        return power[rows % len(power)]

    @torch.no_grad()
    def forward(self, windows: torch.Tensor) -> torch.Tensor:
        """Map [recordings, WINDOWS, frames, bands] to one embedding per recording."""
        hidden = self.lstm(windows.flatten(0, 1))[1][0][-1]
        unit = torch.nn.functional.normalize(self.linear(hidden).relu())
        return unit.unflatten(0, (-1, WINDOWS)).mean(1)
