"""Is this the person it claims to be? Speaker verification at the false-accept rate asked for.

>>> alice = sayso.enroll(["alice-1.wav", "alice-2.wav"])
>>> sayso.verify(alice, (samples, 16000)).accepted
True
"""

from . import _library
from ._audio import Audio
from ._clips import Clip
from ._enrollment import Enrollment, Progress, enroll, update
from ._errors import (
    ClipRefusedError,
    Error,
    ExistingFileError,
    FileError,
    InvalidArgumentError,
    MissingFileError,
    Status,
    StoredDataError,
    UnknownNameError,
)
from ._evaluation import Estimate, Evaluation, FTest, OpenTest, Trials, evaluate, f_test, open_test
from ._files import read_audio
from ._gallery import Candidate, Gallery, Identification
from ._library import simd_target
from ._model import Model
from ._result import Decision, Reason, Result
from ._training import Recording, adapt, train
from ._utterance import Utterance, compare, verify
from ._voiceprint import Voiceprint

__version__: str = _library.lib.sayso_version().decode()

__all__ = [
    "Audio",
    "Candidate",
    "Clip",
    "ClipRefusedError",
    "Decision",
    "Enrollment",
    "Error",
    "Estimate",
    "Evaluation",
    "ExistingFileError",
    "FTest",
    "FileError",
    "Gallery",
    "Identification",
    "InvalidArgumentError",
    "MissingFileError",
    "Model",
    "OpenTest",
    "Progress",
    "Reason",
    "Recording",
    "Result",
    "Status",
    "StoredDataError",
    "Trials",
    "UnknownNameError",
    "Utterance",
    "Voiceprint",
    "adapt",
    "compare",
    "enroll",
    "evaluate",
    "f_test",
    "open_test",
    "read_audio",
    "simd_target",
    "train",
    "update",
    "verify",
]
