"""The declarations of sayso.h, for ctypes. The tests compare them with the header."""

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_char_p,
    c_double,
    c_int32,
    c_int64,
    c_size_t,
    c_uint32,
    c_void_p,
    sizeof,
)
from typing import Any, Self

from ._errors import error

F32, S16 = 1, 2


class Struct(Structure):
    """A struct that begins with its own size."""

    @classmethod
    def of(cls, **fields: Any) -> Self:
        struct = cls(sizeof(cls), **fields)
        for name, value in fields.items():
            # ctypes wraps an integer that does not fit.
            if hasattr(value, "__index__") and getattr(struct, name) != value:
                raise error(f"{name} cannot be {value}")
        return struct


class Audio(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("samples", c_void_p),
        ("frames", c_size_t),
        ("format", c_int32),
        ("rate", c_int32),
        ("channels", c_int32),
        ("channel", c_int32),
    ]


class Options(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("false_accept_rate", c_double),
        ("method", c_char_p),
        ("candidates", c_size_t),
        ("shortlist", c_size_t),
    ]


class Result(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("decision", c_int32),
        ("reason", c_int32),
        ("score", c_double),
        ("threshold", c_double),
        ("raw_score", c_double),
        ("speech_seconds", c_double),
        ("narrowband", c_int32),
        ("is_final", c_int32),
    ]


class EnrollmentOptions(Struct):
    _fields_ = [("size", c_size_t), ("identity", c_char_p), ("unchecked", c_int64)]


class Progress(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("speech_seconds", c_double),
        ("percent", c_int32),
        ("ready", c_int32),
    ]


class UtteranceOptions(Struct):
    _fields_ = [("size", c_size_t), ("deadline_seconds", c_double), ("window_seconds", c_double)]


class Recording(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("speaker", c_char_p),
        ("session", c_char_p),
        ("source", c_char_p),
        ("audio", POINTER(Audio)),
    ]


ProgressFunction = CFUNCTYPE(None, c_void_p, c_char_p, c_size_t, c_size_t)


class TrainingOptions(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("recipe", c_char_p),
        ("network", c_char_p),
        ("network_size", c_size_t),
        ("noise", POINTER(POINTER(Audio))),
        ("noise_count", c_size_t),
        ("threads", c_size_t),
        ("progress", ProgressFunction),
        ("context", c_void_p),
    ]


class Trials(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("count", c_size_t),
        ("scores", c_void_p),
        ("is_target", c_void_p),
        ("clients", c_void_p),
        ("accepted", c_void_p),
        ("recordings", c_void_p),
        ("speakers", c_void_p),
    ]


class EvaluationOptions(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("target_prior", c_double),
        ("miss_cost", c_double),
        ("false_accept_cost", c_double),
        ("confidence", c_double),
        ("resamples", c_uint32),
        ("seed", c_uint32),
    ]


class Evaluation(Struct):
    _fields_ = [
        ("size", c_size_t),
        ("eer", c_double * 3),
        ("mean_client_eer", c_double * 3),
        ("min_dcf", c_double * 3),
        ("cllr", c_double * 3),
        ("false_accept_rate", c_double * 3),
        ("false_reject_rate", c_double * 3),
        ("min_cllr", c_double),
        ("eer_threshold", c_double),
    ]


class Handle(c_void_p):
    """Owns what it points to. A call holds its arguments, so none is freed while it is in use."""

    free: Any

    def __del__(self) -> None:
        self.free(self)


class Model(Handle): ...


class Voiceprint(Handle): ...


class Enrollment(Handle): ...


class Utterance(Handle): ...


class Gallery(Handle): ...


class Candidates(Handle): ...


_BYTES = (c_void_p, c_size_t)
_BUFFER = (c_void_p, c_size_t, POINTER(c_size_t))
_FILE = (c_char_p, c_int32)
_AUDIO = POINTER(Audio)
_DECIDE = (POINTER(Options), POINTER(Result))
_TRAIN = (POINTER(POINTER(Recording)), c_size_t, POINTER(TrainingOptions), POINTER(Model))
_TRIALS = POINTER(Trials)
_DOUBLE = POINTER(c_double)

#: The arguments of each function that returns a status.
FALLIBLE: dict[str, tuple[Any, ...]] = {
    "set_last_error": (c_int32, c_char_p),
    "model_built_in": (POINTER(Model),),
    "model_load": (*_BYTES, POINTER(Model)),
    "model_load_file": (c_char_p, POINTER(Model)),
    "model_save": (Model, *_BUFFER),
    "model_save_file": (Model, *_FILE),
    "model_describe": (Model, *_BUFFER),
    "model_compare": (Model, _AUDIO, _AUDIO, *_DECIDE),
    "model_train": _TRAIN,
    "model_adapt": (Model, *_TRAIN),
    "voiceprint_verify": (Voiceprint, _AUDIO, *_DECIDE),
    "voiceprint_load": (Model, *_BYTES, POINTER(Voiceprint)),
    "voiceprint_load_file": (Model, c_char_p, POINTER(Voiceprint)),
    "voiceprint_save": (Voiceprint, *_BUFFER),
    "voiceprint_save_file": (Voiceprint, *_FILE),
    "voiceprint_describe": (Voiceprint, *_BUFFER),
    "enrollment_create": (Model, POINTER(EnrollmentOptions), POINTER(Enrollment)),
    "enrollment_create_update": (Voiceprint, POINTER(Enrollment)),
    "enrollment_add": (Enrollment, _AUDIO, POINTER(Progress)),
    "enrollment_feed": (Enrollment, _AUDIO),
    "enrollment_end_clip": (Enrollment, POINTER(Progress)),
    "enrollment_discard_clip": (Enrollment,),
    "enrollment_finish": (Enrollment, POINTER(Voiceprint)),
    "utterance_create": (Model, POINTER(UtteranceOptions), POINTER(Utterance)),
    "utterance_feed": (Utterance, _AUDIO),
    "utterance_finish": (Utterance,),
    "utterance_reset": (Utterance,),
    "utterance_verify": (Utterance, Voiceprint, *_DECIDE),
    "utterance_scorer_score": (Utterance, Voiceprint, c_char_p, _DOUBLE),
    "gallery_create": (Model, POINTER(Gallery)),
    "gallery_load": (Model, *_BYTES, POINTER(Gallery)),
    "gallery_load_file": (Model, c_char_p, POINTER(Gallery)),
    "gallery_save": (Gallery, *_BUFFER),
    "gallery_save_file": (Gallery, *_FILE),
    "gallery_add": (Gallery, c_char_p, Voiceprint),
    "gallery_replace": (Gallery, c_char_p, Voiceprint),
    "gallery_remove": (Gallery, c_char_p),
    "gallery_get": (Gallery, c_char_p, POINTER(Voiceprint)),
    "gallery_count": (Gallery, POINTER(c_size_t)),
    "gallery_names": (Gallery, *_BUFFER),
    "gallery_identify": (Gallery, Utterance, *_DECIDE, POINTER(Candidates)),
    "candidates_get": (Candidates, c_size_t, POINTER(c_char_p), POINTER(Result)),
    "trials_evaluate": (_TRIALS, POINTER(EvaluationOptions), POINTER(Evaluation)),
    "trials_open_test": (_TRIALS, _TRIALS, c_int32, _DOUBLE, _DOUBLE),
    "trials_f_test": (_TRIALS, _TRIALS, _DOUBLE, _DOUBLE),
}

#: The result, then the arguments, of each other function but those that free a handle.
INFALLIBLE: dict[str, tuple[Any, ...]] = {
    "last_error": (c_char_p,),
    "status_name": (c_char_p, c_int32),
    "decision_name": (c_char_p, c_int32),
    "reason_name": (c_char_p, c_int32),
    "version": (c_char_p,),
    "simd_target": (c_char_p,),
    "candidates_count": (c_size_t, Candidates),
}
