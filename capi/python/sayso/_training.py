"""Making a Model from labelled speech, and fitting one to a product's own microphones."""

import json
from collections.abc import Callable, Iterable, Mapping
from ctypes import POINTER, pointer
from dataclasses import dataclass
from functools import partial
from typing import Any

from . import _abi
from ._clips import Clip, c_audio, each_clip
from ._library import c_bytes, c_text, create, lib
from ._model import Model

#: Is told a stage's name, how much of it is done, and how much there is.
OnProgress = Callable[[str, int, int], object]


@dataclass(frozen=True)
class Recording:
    """One clip of one person."""

    speaker: str
    clip: Clip
    #: The occasion.
    session: str | None = None
    #: The equipment or corpus.
    source: str | None = None


def train(
    recordings: Iterable[Recording],
    recipe: str | Mapping[str, Any] = "default",
    *,
    network: bytes | None = None,
    noise: Clip | Iterable[Clip] = (),
    threads: int = 1,
    progress: OnProgress | None = None,
) -> Model:
    """Learns all that a recipe needs from eight or more speakers.

    `recipe` is the name of a built-in one, JSON text or a dictionary. `network` is the content of
    the network file that it uses. `noise` is mixed into augmented copies. The Model is the same for
    any number of `threads`. What `progress` raises is raised once the training has ended.
    """
    text = recipe if isinstance(recipe, str) else json.dumps(dict(recipe))
    options = _abi.TrainingOptions.of(recipe=c_text(text), threads=threads)
    if network is not None:
        options.network, options.network_size = c_bytes(network)
    return _run(lib.sayso_model_train, recordings, options, noise, progress)


def adapt(
    model: Model,
    recordings: Iterable[Recording],
    *,
    noise: Clip | Iterable[Clip] = (),
    threads: int = 1,
    progress: OnProgress | None = None,
) -> Model:
    """Adds eight or more speakers to the cohort of `model`, and refits its calibration to them.
    The voiceprints of `model` load under the result."""
    options = _abi.TrainingOptions.of(threads=threads)
    return _run(partial(lib.sayso_model_adapt, model._c), recordings, options, noise, progress)


def _pointers(kind: type[_abi.Struct], structs: list[Any]) -> Any:
    return (POINTER(kind) * len(structs))(*map(pointer, structs))


def _run(
    function: Callable[..., None],
    recordings: Iterable[Recording],
    options: _abi.TrainingOptions,
    noise: Clip | Iterable[Clip],
    progress: OnProgress | None,
) -> Model:
    structs = [
        _abi.Recording.of(
            speaker=c_text(recording.speaker),
            session=c_text(recording.session),
            source=c_text(recording.source),
            audio=pointer(c_audio(recording.clip)),
        )
        for recording in recordings
    ]
    sounds = [c_audio(clip) for clip in each_clip(noise)]
    options.noise, options.noise_count = _pointers(_abi.Audio, sounds), len(sounds)
    raised: list[BaseException] = []

    if progress is not None:

        def report(_context: object, stage: bytes, done: int, total: int) -> None:
            try:
                if not raised:
                    progress(stage.decode(), done, total)
            except BaseException as exception:  # It cannot pass through C, and ctypes drops it.
                raised.append(exception)

        options.progress = _abi.ProgressFunction(report)

    handle = create(_abi.Model, function, _pointers(_abi.Recording, structs), len(structs), options)
    if raised:
        raise raised[0]
    return Model(handle)
