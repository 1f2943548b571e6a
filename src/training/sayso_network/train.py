"""Trains the network. Run it again with the same arguments to resume from the checkpoint."""

import argparse
import time
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .arguments import writable
from .batches import Augmenter, Recordings
from .network import EMBEDDING, SpeakerNetwork
from .optimiser import Muon

SPEECH_CROPS = 93
OTHER_CROPS = 3
TEACHER_DIMENSIONS = 96
# The last value of a unit embedding is this for speech and -1 for other sounds, so that those
# have a lower cosine with every voiceprint than any stranger has.
SPEECH_MARK = 0.33


class Objective(nn.Module):
    """Additive-margin softmax over speakers, agreement with the teacher, and the speech mark.

    Speakers of other sources hardly count as rivals, so that knowing a corpus by its microphones
    or its words earns little.
    """

    def __init__(self, source_of_label: Tensor, teacher_weight: float) -> None:
        super().__init__()
        self.source = source_of_label
        self.teacher_weight = teacher_weight
        self.centres = nn.Parameter(torch.randn(len(source_of_label), EMBEDDING - 1) * 0.1)
        self.to_teacher = nn.Linear(EMBEDDING - 1, TEACHER_DIMENSIONS, bias=False)

    def forward(self, output: Tensor, label: Tensor, teacher: Tensor, margin: float) -> Tensor:
        voice = functional.normalize(output[: len(label), :-1])
        cosine = voice @ functional.normalize(self.centres).T
        cosine[torch.arange(len(label)), label] -= margin
        cosine = cosine - 0.25 * (self.source[label, None] != self.source)
        agreement = functional.cosine_similarity(self.to_teacher(voice), teacher)
        mark = functional.normalize(output)[:, -1]
        return torch.stack(
            [
                functional.cross_entropy(30 * cosine, label),
                self.teacher_weight * (1 - agreement).mean(),
                30 * (mark[: len(label)] - SPEECH_MARK).square().mean()
                + 0.5 * (mark[len(label) :] + 1).square().mean(),
            ]
        )


def teacher_targets(embeddings: Tensor, source: Tensor) -> Tensor:
    """Centre the teacher's embeddings by source, and half-whiten their few dominant directions."""
    means = torch.stack([embeddings[source == each].mean(0) for each in source.unique()])
    left, strength, _ = torch.linalg.svd(embeddings - means[source], full_matrices=False)
    return functional.normalize((left * strength.sqrt())[:, :TEACHER_DIMENSIONS])


def train(args: argparse.Namespace) -> None:
    """Run the steps that the checkpoint lacks."""
    torch.manual_seed(args.seed)
    torch.set_flush_denormal(True)
    data = torch.load(args.features, mmap=True)
    speech, noise, sounds, white = (
        Recordings(**data[name]) for name in ("speech", "noise", "sounds", "white")
    )
    augment = Augmenter(speech, noise, white)
    label: Tensor = data["label"]
    if len(label) < SPEECH_CROPS:
        raise SystemExit(f"{args.features} has too few speakers to fill a batch; it takes about 20")
    taught = "teacher" in data
    source: Tensor = data["source_of_label"]
    teacher = torch.ones(len(label), 1)
    if taught:
        teacher = teacher_targets(data["teacher"], source[label])
    # More speech earns a speaker more crops, but far from in proportion.
    total = torch.bincount(label, speech.length.float())[label]
    chances = speech.length / total * total.clamp_max(6000).sqrt()

    network = SpeakerNetwork()
    objective = Objective(source.to(args.device), args.teacher_weight * taught)
    both = nn.ModuleList([network, objective]).to(args.device)
    matrices: list[Tensor] = [p for p in network.parameters() if p.dim() == 2]
    others = [p for p in both.parameters() if not any(p is matrix for matrix in matrices)]
    muon = Muon(matrices, args.weight_decay, torch.bfloat16 if args.bfloat16 else torch.float32)
    adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.05, fused=True)
    done = 0
    if args.checkpoint.exists():
        saved = torch.load(args.checkpoint, map_location=args.device)
        network.load_state_dict(saved["network"])
        objective.load_state_dict(saved["objective"])
        adam.load_state_dict(saved["adam"])
        muon.momenta, done = saved["muon"], saved["step"]
        print(f"{args.checkpoint} has {done} of {args.steps} steps")

    began, recent = time.monotonic(), []
    for step in range(done + 1, args.steps + 1):
        torch.manual_seed(args.seed * 1_000_003 + step)
        progress = step / args.steps
        rate = args.rate * min(step / 100, 1.0, (1.003 - progress) / 0.7)
        frames = int(torch.randint(28, 45, ())) * 4 + (80 if progress > 0.93 else 0)
        drawn = int(frames * (1 + 0.5 * torch.rand(()) ** 2))
        which = torch.multinomial(chances, SPEECH_CROPS)
        power = torch.cat([speech.crops(which, drawn), sounds.any_crops(OTHER_CROPS, drawn)])
        bands = augment(power, frames).to(args.device)
        with torch.autocast(bands.device.type, torch.bfloat16, enabled=args.bfloat16):
            output = network(bands)
        targets = label[which].to(args.device), teacher[which].to(args.device)
        losses = objective(output, *targets, 0.2 * min(1.0, progress * 4))
        losses.sum().backward()
        muon.step(rate)
        adam.param_groups[0]["lr"] = rate * 1.5
        adam.step()
        adam.zero_grad()
        recent.append(losses.detach())
        if step % args.save_every == 0 or step == args.steps:
            state = {"network": network.state_dict(), "objective": objective.state_dict()}
            progress_state = {"adam": adam.state_dict(), "muon": muon.momenta, "step": step}
            partial = args.checkpoint.with_suffix(".partial")
            torch.save(state | progress_state | {"speakers": data["speakers"]}, partial)
            partial.replace(args.checkpoint)
            mean = "speakers {:.3f}, teacher {:.3f}, mark {:.3f}".format(
                *torch.stack(recent).mean(0)
            )
            print(f"step {step}: losses: {mean}; {time.monotonic() - began:.0f} s", flush=True)
            recent.clear()


def main() -> None:
    """Read the arguments and train."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("features", type=Path, help="what `prepare` wrote")
    parser.add_argument("checkpoint", type=writable)
    parser.add_argument("--steps", type=int, default=40000, help="in all (default: %(default)s)")
    parser.add_argument("--save-every", type=int, default=250, help="steps between checkpoints")
    parser.add_argument("--rate", type=float, default=0.004)
    parser.add_argument("--weight-decay", type=float, default=0.1)
    parser.add_argument("--teacher-weight", type=float, default=6.0)
    parser.add_argument("--bfloat16", action="store_true", help="for processors that have it")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    train(parser.parse_args())


if __name__ == "__main__":
    main()
