"""The workloads that run in Python: three peers, and the library's own package. See worker.hpp."""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arguments = dict[str, str]


def serve(units: int, work: Callable[[], object], facts: str = "") -> None:
    def timed(least_seconds: float) -> float:
        start, done = time.thread_time(), 0
        while done == 0 or time.thread_time() - start < least_seconds:
            work()
            done += units
        return (time.thread_time() - start) / done

    print(f"{facts} first={timed(0)}", flush=True)
    for _ in sys.stdin:
        print(timed(0.01), flush=True)


def rows(arguments: Arguments, key: str) -> NDArray[np.float32]:
    return np.fromfile(arguments[key], np.float32).reshape(-1, int(arguments["dimensions"]))


def clips(arguments: Arguments) -> NDArray[np.int16]:
    return np.fromfile(arguments["audio"], np.int16).reshape(-1, int(arguments["seconds"]) * 16000)


def faiss_nearest(arguments: Arguments) -> None:
    import faiss

    frames, codewords = rows(arguments, "frames"), rows(arguments, "codewords")
    index = faiss.IndexFlatL2(codewords.shape[1])
    index.add(codewords)
    serve(len(frames), lambda: index.search(frames, 1))


def faiss_kmeans(arguments: Arguments) -> None:
    import faiss

    frames = rows(arguments, "frames")

    def train(seed: int = 1) -> Any:
        # The limits keep it from warning, and from training on a sample of the frames.
        means = faiss.Kmeans(
            frames.shape[1],
            int(arguments["codewords"]),
            niter=20,
            seed=seed,
            min_points_per_centroid=1,
            max_points_per_centroid=len(frames),
        )
        means.train(frames)
        return means

    seeds = range(int(arguments["seeds"]))
    distortion = np.mean([train(seed).index.search(frames, 1)[0] for seed in seeds])
    serve(1, train, f"distortion={distortion}")


def native_fbank(arguments: Arguments) -> None:
    import kaldi_native_fbank as knf

    cepstra = arguments["kind"] == "cepstra"
    options: Any = knf.MfccOptions() if cepstra else knf.FbankOptions()
    if cepstra:
        options.num_ceps, options.cepstral_lifter = int(arguments["coefficients"]), 0
    options.use_energy = False
    options.frame_opts.dither, options.frame_opts.window_type = 0, "hamming"
    options.mel_opts.num_bins = int(arguments["bands"])
    options.mel_opts.low_freq, options.mel_opts.high_freq = 40, 7600
    # It reads a list five times as fast as an array.
    audio = clips(arguments).astype(np.float32).tolist()
    # One stream, so that its tables are made once; the frames are not fetched into Python.
    stream = (knf.OnlineMfcc if cepstra else knf.OnlineFbank)(options)

    def work() -> None:
        for clip in audio:
            before = stream.num_frames_ready
            stream.accept_waveform(16000, clip)
            stream.pop(stream.num_frames_ready - before)

    serve(len(audio), work)


def sherpa(arguments: Arguments) -> None:
    import sherpa_onnx

    extractor = sherpa_onnx.SpeakerEmbeddingExtractor(
        sherpa_onnx.SpeakerEmbeddingExtractorConfig(arguments["network"], num_threads=1)
    )
    clip = clips(arguments)[0].astype(np.float32) / 32768

    def work() -> None:
        stream = extractor.create_stream()
        stream.accept_waveform(16000, clip)
        stream.input_finished()
        extractor.compute(stream)

    serve(1, work)


def verify(arguments: Arguments) -> None:
    import sayso

    voiceprint = sayso.Voiceprint.load_file(arguments["voiceprint"])
    audio = list(clips(arguments))
    serve(
        len(audio), lambda: [sayso.verify(voiceprint, sayso.Audio(clip, 16000)) for clip in audio]
    )


if __name__ == "__main__":
    workloads = (faiss_nearest, faiss_kmeans, native_fbank, sherpa, verify)
    chosen = {workload.__name__: workload for workload in workloads}[sys.argv[1]]
    chosen(dict(pair.split("=", 1) for pair in sys.argv[2:]))
