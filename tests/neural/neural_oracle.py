"""Each family's own pipeline, from kaldi-native-fbank and onnxruntime, to hold sayso against."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import kaldi_native_fbank as knf
import numpy as np
import onnxruntime
import safetensors.numpy

RATE = 16000
# A clip of up to 20 s reaches the network whole, as it does in the oracle.
WHOLE_CLIPS = {
    "front_ends": {"onnx": {}},
    "speech": {"remove_pauses": False, "block_seconds": 20},
    "decision": {"min_enrollment_seconds": 0.5},
    "scorers": {"onnx": {"type": "onnx", "metric": "cosine", "centre": False}},
}


def filter_bank(preset, samples):
    options = knf.FbankOptions()
    frame, mel = options.frame_opts, options.mel_opts
    frame.dither, mel.num_bins = 0, 80
    frame.window_type = {"wespeaker": "hamming", "3d-speaker": "povey", "nemo": "hanning"}[preset]
    if preset == "wespeaker":
        samples = samples * 32768
    if preset == "nemo":
        samples = np.pad(samples - 0.97 * np.r_[0, samples[:-1]], 200)
        frame.preemph_coeff, frame.remove_dc_offset = 0, False
        mel.is_librosa, mel.low_freq, options.use_log_fbank = True, 0, False
    bank = knf.OnlineFbank(options)
    bank.accept_waveform(RATE, samples.tolist())
    bank.input_finished()
    rows = np.array([bank.get_frame(t) for t in range(bank.num_frames_ready)], np.float32)
    return np.log(rows + 2**-24) if preset == "nemo" else rows


class Oracle:
    def __init__(self, network, preset):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session, self.preset = onnxruntime.InferenceSession(network, options), preset

    def of_frames(self, frames):
        frames = frames - frames.mean(axis=0)
        values = [frames[None]]
        if self.preset == "nemo":
            frames /= frames.std(axis=0, ddof=1) + 1e-5
            values = [frames.T[None], np.array([len(frames)])]
        names = [given.name for given in self.session.get_inputs()]
        return unit(self.session.run(None, dict(zip(names, values, strict=True)))[-1][0])

    def __call__(self, samples):
        return self.of_frames(filter_bank(self.preset, samples))


def unit(rows):
    return rows / np.linalg.norm(rows, axis=-1, keepdims=True)


def stored_embedding(voiceprint):
    """A voiceprint holds the sum of its embeddings, then the number of their frames."""
    return unit(safetensors.numpy.load(voiceprint.save())["wide/original/onnx"].ravel()[:-1])
