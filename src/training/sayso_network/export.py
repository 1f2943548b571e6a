"""Writes a checkpoint as the file that `sayso train --network` reads, with 8-bit weights."""

import argparse
from pathlib import Path

import numpy as np
import numpy.typing as npt
import safetensors.numpy
import torch

from .features import BANDS
from .network import SpeakerNetwork

OPERATIONS = ("conv", "depthwise", "pool")


@torch.no_grad()
def tensors_of(network: SpeakerNetwork, speakers: list[str]) -> dict[str, npt.NDArray[np.generic]]:
    """Return the tensors that docs/formats.md describes."""
    tensors: dict[str, npt.NDArray[np.generic]] = {}
    table, inputs = [], BANDS
    for index, layer in enumerate(network.layers()):
        name, outputs = f"network/{index}/", 2 * inputs
        if layer.weight is not None and layer.bias is not None:
            weight, outputs = layer.weight.detach(), len(layer.weight)
            if layer.op == "conv":
                scale = weight.abs().amax(1).clamp_min(1e-12) / 127
                weight = (weight / scale[:, None]).round().to(torch.int8)
                tensors[name + "weight.scale"] = scale[None].numpy()
            tensors[name + "weight"] = weight.contiguous().numpy()
            tensors[name + "bias"] = layer.bias.detach()[None].numpy()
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
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    saved = torch.load(args.checkpoint, map_location="cpu")
    network = SpeakerNetwork().eval()
    network.load_state_dict(saved["network"])
    safetensors.numpy.save_file(tensors_of(network, saved["speakers"]), args.output)


if __name__ == "__main__":
    main()
