"""Measures a neural Model beside sherpa-onnx with the same weights, on one thread, in CPU time.

Needs the sayso package, sherpa-onnx, soundfile and tests/requirements.txt. The network's file must
have sherpa-onnx's metadata. docs/neural-models.md has the figures.
"""

import argparse
import csv
import os
from collections import defaultdict
from pathlib import Path
from time import process_time

import numpy as np
import sherpa_onnx
import soundfile
from neural_oracle import RATE, WHOLE_CLIPS, Oracle, stored_embedding, unit

import sayso

CHUNK = RATE // 4
# Times come from one clip or stream in this many, with the two systems taking turns.
TIMED = 4
TARGET, IMPOSTOR, NO_TRIAL = 1, 0, -1


class Corpus:
    """`labels` has a row for each test and a column for each voiceprint. A stream is two tests."""

    def __init__(self, folder):
        self.folder = folder
        self.enrollments, chapters = defaultdict(list), defaultdict(list)
        for row in self.rows("enroll.tsv"):
            self.enrollments[row["voiceprint"]].append(row["path"])
        self.labels = defaultdict(lambda: np.full(len(self.enrollments), NO_TRIAL))
        columns = {name: column for column, name in enumerate(self.enrollments)}
        for row in self.rows("trials.tsv"):
            self.labels[row["path"]][columns[row["voiceprint"]]] = row["label"] == "target"
        self.clips = [(path,) for path in sorted(self.labels)]
        for (path,) in self.clips:
            chapters[Path(path).parent].append(path)
        self.streams = [
            pair for own in chapters.values() for pair in zip(own[::2], own[1::2], strict=False)
        ]

    def rows(self, name):
        return csv.DictReader((self.folder / name).read_text().splitlines(), delimiter="\t")

    def audio(self, *paths):
        return np.concatenate([soundfile.read(self.folder / p, dtype="float32")[0] for p in paths])

    def truth(self, tests):
        return np.array([self.labels[test[0]] for test in tests])


class Sherpa:
    def __init__(self, network):
        config = sherpa_onnx.SpeakerEmbeddingExtractorConfig(model=str(network), num_threads=1)
        self.extractor = sherpa_onnx.SpeakerEmbeddingExtractor(config)

    def __call__(self, samples):
        stream = self.extractor.create_stream()
        stream.accept_waveform(RATE, samples)
        stream.input_finished()
        return np.array(self.extractor.compute(stream))

    def scores(self, corpus, kept):
        """Cosines of clips and of streams with the mean embedding, as its speaker manager has."""
        if not kept.exists():

            def embed(tests):
                return np.array([self(corpus.audio(*test)) for test in tests])

            means = [embed(zip(paths)).mean(axis=0) for paths in corpus.enrollments.values()]
            np.savez(kept, V=np.array(means), X=embed(corpus.clips), S=embed(corpus.streams))
        embeddings = np.load(kept)
        return [unit(embeddings[tests]) @ unit(embeddings["V"]).T for tests in "XS"]


def enroll(model, clips):
    enrollment = sayso.Enrollment(model, check_quality=False)
    for samples in clips:
        enrollment.add((samples, RATE))
    return enrollment.finish()


def first_decisions(model, samples, voiceprints):
    """Asks after each chunk, for each voiceprint that is still undecided."""
    stream, results = sayso.Utterance(model), {}
    for first in range(0, len(samples), CHUNK):
        stream.feed((samples[first : first + CHUNK], RATE))
        if first + CHUNK >= len(samples):
            stream.finish()
        for i, voiceprint in enumerate(voiceprints):
            if i not in results:
                result = stream.verify(voiceprint)
                if result.final or result.decision != sayso.Decision.INSUFFICIENT:
                    results[i] = result
        if len(results) == len(voiceprints):
            break
    return [results[i] for i in range(len(voiceprints))]


def milliseconds(action, *arguments):
    start = process_time()
    action(*arguments)
    return 1e3 * (process_time() - start)


def eer(scores, truth):
    trials = sayso.Trials(scores[truth != NO_TRIAL], truth[truth != NO_TRIAL] == TARGET)
    return f"{sayso.evaluate(trials, resamples=0).eer.value:.2%}"


def field(results, read):
    return np.array([[read(result) for result in row] for row in results])


def report_errors(results, theirs, truth):
    accepted = field(results, bool)
    stopped = field(results, lambda result: result.reason == sayso.Reason.PREFILTER)
    seconds = field(results, lambda result: result.speech_seconds)
    target, impostor = truth == TARGET, truth == IMPOSTOR
    accepts = accepted[impostor].mean()
    # sherpa-onnx has no threshold of its own, so it gets the one that hindsight picks.
    missed = (theirs[target] <= np.quantile(theirs[impostor], 1 - accepts)).mean()
    print(f"  trials: {target.sum()} genuine, {impostor.sum()} impostor")
    print(
        f"  1% asked: false accepts {accepts:.2%}, false rejects {1 - accepted[target].mean():.2%}"
    )
    print(f"  sherpa-onnx: false rejects {missed:.2%} at those accepts; EER {eer(theirs, truth)}")
    for name, chosen in (("genuine", target), ("impostor", impostor)):
        share, heard = stopped[chosen].mean(), seconds[chosen].mean()
        print(f"  {name}: {share:.2%} stopped by the prefilter; {heard:.2f} s of speech used")


def timed_claims(corpus, tests, voiceprints):
    """Audio, with one true and one false claim."""
    random = np.random.default_rng(1)
    for test in tests[::TIMED]:
        own, others = (np.flatnonzero(corpus.labels[test[0]] == k) for k in (TARGET, IMPOSTOR))
        if len(own):
            yield corpus.audio(*test), *(voiceprints[random.choice(of)] for of in (own, others))


def measure_embeddings(corpus, network, preset):
    # Only the embeddings of this Model are read, so what it is calibrated on does not matter.
    by_speaker = {name.split("-")[0]: paths for name, paths in corpus.enrollments.items()}
    recordings = [
        sayso.Recording(name, (corpus.audio(*paths)[: 6 * RATE], RATE))
        for name, paths in list(by_speaker.items())[:8]
    ]
    model = sayso.train(recordings, WHOLE_CLIPS, network=network.read_bytes())
    oracle, cosines = Oracle(str(network), preset), []
    for i, test in enumerate(corpus.streams[::11]):
        samples = corpus.audio(*test)[: 2 * RATE + 3001 * i]
        cosines.append(stored_embedding(enroll(model, [samples])) @ oracle(samples))
    print(f"embeddings of {len(cosines)} clips: least cosine with the oracle {min(cosines):.7f}")


def measure_clips(corpus, model, voiceprints, sherpa, theirs):
    results = {method: [] for method in model.describe()["methods"]}
    for test in corpus.clips:
        utterance = sayso.Utterance(model)
        utterance.feed((corpus.audio(*test), RATE))
        utterance.finish()
        for method, rows in results.items():
            rows.append([utterance.verify(voiceprint, method=method) for voiceprint in voiceprints])
    truth = corpus.truth(corpus.clips)
    for method, rows in results.items():
        print(f"4 s clips, {method}: EER {eer(field(rows, lambda result: result.score), truth)}")
        report_errors(rows, theirs, truth)
    print("4 s clips, by the default method:")
    times = [
        [milliseconds(sherpa, audio), *(milliseconds(sayso.verify, v, (audio, RATE)) for v in two)]
        for audio, *two in timed_claims(corpus, corpus.clips, voiceprints)
    ]
    report_times(times)


def measure_streams(corpus, model, voiceprints, sherpa, theirs):
    print("8 s streams, to the first decision:")
    results = [first_decisions(model, corpus.audio(*test), voiceprints) for test in corpus.streams]
    report_errors(results, theirs, corpus.truth(corpus.streams))
    times = [
        [milliseconds(sherpa, audio)]
        + [milliseconds(first_decisions, model, audio, [v]) for v in two]
        for audio, *two in timed_claims(corpus, corpus.streams, voiceprints)
    ]
    report_times(times)


def report_times(times):
    peer, genuine, impostor = np.mean(times, axis=0)
    print(
        f"  ms, of {len(times)}: sherpa-onnx {peer:.1f}; genuine {genuine:.1f}, impostor "
        f"{impostor:.1f}; their mean is {(genuine + impostor) / 2 / peer:.2f} of sherpa-onnx's"
    )


def measure_memory(corpus, path):
    def resident():
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    clips = [corpus.audio(name) for name in next(iter(corpus.enrollments.values()))]
    speech, before, grown = np.concatenate(clips), resident(), []
    voiceprint = enroll(sayso.Model.load_file(path), clips)
    for count, seconds in enumerate(np.random.default_rng(1).uniform(2, 14, 90), 1):
        sayso.verify(voiceprint, (speech[: int(seconds * RATE)], RATE))
        if count % 30 == 0:
            grown.append(f"{resident() - before:.0f}")
    print(f"MB taken by the Model after 30, 60 and 90 clips of 2 to 14 s: {', '.join(grown)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("network", type=Path)
    parser.add_argument("corpus", type=Path, help="the folder of enroll.tsv and trials.tsv")
    args = parser.parse_args()
    corpus = Corpus(args.corpus)
    measure_memory(corpus, args.model)
    model = sayso.Model.load_file(args.model)
    sherpa = Sherpa(args.network)
    of_clips, of_streams = sherpa.scores(corpus, args.network.with_suffix(".sherpa.npz"))
    voiceprints = [enroll(model, map(corpus.audio, paths)) for paths in corpus.enrollments.values()]
    measure_clips(corpus, model, voiceprints, sherpa, of_clips)
    measure_streams(corpus, model, voiceprints, sherpa, of_streams)
    preset = model.describe()["recipe"]["front_ends"]["onnx"]["preset"]
    measure_embeddings(corpus, args.network, preset)


if __name__ == "__main__":
    main()
