"""Muon (Jordan et al., 2024): momentum whose update is made orthogonal before it is applied."""

import torch
from torch import Tensor


def _orthogonal(matrix: Tensor) -> Tensor:
    """Push the singular values towards one by Newton-Schulz iteration."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = matrix.T if tall else matrix
    x = x / (x.norm() + 1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.7750 * gram) @ x
    return x.T if tall else x


class Muon:
    """With a choice of precision: PyTorch's own works in bfloat16, which many CPUs emulate."""

    def __init__(self, matrices: list[Tensor], weight_decay: float, precision: torch.dtype) -> None:
        self.matrices, self.weight_decay, self.precision = matrices, weight_decay, precision
        self.momenta = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Apply and clear the gradients; `rate` is on AdamW's scale."""
        for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 0.05)
            update = _orthogonal(matrix.grad.lerp(momentum, 0.95).to(self.precision))
            matrix.mul_(1 - rate * self.weight_decay)
            matrix.sub_(update, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)
            matrix.grad = None
