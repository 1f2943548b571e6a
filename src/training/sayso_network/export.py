"""Writes a checkpoint as the file that `sayso train --network` reads, with 8-bit weights."""

import argparse
from pathlib import Path

import numpy as np
import numpy.typing as npt
import safetensors.numpy
import safetensors.torch
import torch

from .arguments import new_file
from .features import BANDS
from .network import SpeakerNetwork

OPERATIONS = ("conv", "depthwise", "pool")


def _rounded(weight: torch.Tensor, over_bands: bool) -> torch.Tensor:
    """Round to 8 bits. Neighbouring bands are alike, so an error carried to the next cancels."""
    if over_bands:
        weight = weight.cumsum(1).round().diff(prepend=torch.zeros(len(weight), 1))
    return weight.round().clamp(-127, 127).to(torch.int8)


@torch.no_grad()
def tensors_of(network: SpeakerNetwork, speakers: list[str]) -> dict[str, npt.NDArray[np.generic]]:
    """Return the tensors that docs/formats.md describes."""
    tensors: dict[str, npt.NDArray[np.generic]] = {}
    table, inputs = [], BANDS
    for index, layer in enumerate(network.layers()):
        name, outputs = f"network/{index}/", 2 * inputs
        if layer.weight is not None and layer.bias is not None:
            weight, bias, outputs = layer.weight.detach(), layer.bias.detach(), len(layer.weight)
            if layer.op == "conv":
                scale = weight.abs().amax(1).clamp_min(1e-12) / 127
                weight = _rounded(weight / scale[:, None], over_bands=index == 0)
                if layer.input_mean is not None:  # The bias makes up for rounding, on average.
                    bias = bias + (layer.weight - weight * scale[:, None]) @ layer.input_mean
                tensors[name + "weight.scale"] = scale[None].numpy()
            tensors[name + "weight"] = weight.contiguous().numpy()
            tensors[name + "bias"] = bias[None].numpy()
        shape = [inputs, outputs, layer.taps, layer.stride, layer.relu, layer.add_back]
        table.append([OPERATIONS.index(layer.op), *shape])
        inputs = outputs
    tensors["network/layers"] = np.array(table, dtype=np.uint32)
    names = "".join(f"{name}\0" for name in speakers).encode()
    tensors["network/speakers"] = np.frombuffer(names, dtype=np.uint8)[None]
    return tensors


def main() -> None:
    """Read the arguments and export."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("output", type=new_file)
    parser.add_argument("--unrounded", type=new_file, help="also write PyTorch's state, in 16 bits")
    args = parser.parse_args()
    if args.unrounded == args.output:
        parser.error("--unrounded names a second file")
    saved = torch.load(args.checkpoint, map_location="cpu")
    network = SpeakerNetwork().eval()
    network.load_state_dict(saved["network"])
    args.output.write_bytes(safetensors.numpy.save(tensors_of(network, saved["speakers"])))
    if args.unrounded:
        args.unrounded.write_bytes(safetensors.torch.save(network.half().state_dict()))


if __name__ == "__main__":
    main()
