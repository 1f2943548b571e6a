"""Makes a Model around a pretrained speaker network, and fetches whatever it is not given.

What is missing of the network, speech to calibrate on and ONNX Runtime goes into the cache.
Options that are not listed here go to `sayso train`. docs/neural-models.md has the details.
"""

import argparse
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

NETWORK = (
    "Wespeaker/wespeaker-voxceleb-resnet34-LM/resolve/"
    "f0c48c298fd835726c27956a5d617bad7115627e/voxceleb_resnet34_LM.onnx"
)
NETWORK_SHA256 = "7bb2f06e9df17cdf1ef14ee8a15ab08ed28e8d0ef5054ee135741560df2ec068"
# dev-other is left out, because the project measures on it.
SPEECH_SHA256 = {
    "dev-clean.tar.gz": "76f87d090650617fca0cac8f88b9416e0ebf80350acb97b343a85fa903728ab3",
    "test-clean.tar.gz": "39fde525e59672dc6d1551919b1478f724438a95aa55f874b576be21967e6c23",
    "test-other.tar.gz": "d09c181bba5cf717b3dee7d4d592af11a3ee3a09e08ae025c5506f6ebe961c29",
}
# The first twenty clips of a chapter are more than training takes from a session.
CLIP = re.compile(r"(\d+)-(\d+)-00[01]\d\.flac")
# Earlier releases compute the average pooling of some CAM++ exports wrongly.
RUNTIME = "onnxruntime>=1.29"


def sha256_of(path: Path) -> str:
    """Hash a file of any size."""
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def download(site: str, path: str, sha256: str, cache: Path) -> Path:
    """Give the cached copy of a file. Only bytes with the right hash ever get its name."""
    url = f"{site.rstrip('/')}/{path}"
    file = cache / Path(path).name
    if file.exists() and sha256_of(file) == sha256:
        return file
    print(f"downloading {url}", file=sys.stderr)
    part = file.with_name(f"{file.name}.{os.getpid()}.part")
    try:
        with urlopen(url, timeout=60) as response, part.open("wb") as output:
            shutil.copyfileobj(response, output)
        if (found := sha256_of(part)) != sha256:
            raise ValueError(f"its SHA-256 is {found}, and should be {sha256}")
        return part.replace(file)
    except (OSError, HTTPException, ValueError) as error:
        raise OSError(f"cannot use {url}: {error}") from error
    finally:
        part.unlink(missing_ok=True)


def fetch_speech(site: str, cache: Path) -> Path:
    """Unpack LibriSpeech under the names by which the built-in network knows whom it has heard."""
    folder = cache / "speech"
    for name, sha256 in SPEECH_SHA256.items():
        with tarfile.open(download(site, name, sha256, cache)) as archive:
            for member in archive:
                clip = CLIP.fullmatch(Path(member.name).name)
                if clip and (audio := archive.extractfile(member)):
                    session = folder / f"libri-{clip[1]}" / clip[2]
                    session.mkdir(parents=True, exist_ok=True)
                    (session / clip[0]).write_bytes(audio.read())
    return folder


def fetch_runtime(cache: Path) -> Path:
    """Give the folder of the library. It is installed once, so that Models keep their release."""
    folder = cache / "onnxruntime" / "capi"
    if not folder.exists():
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--only-binary=:all:"]
        if subprocess.call([*pip, "--target", str(cache), RUNTIME], stdout=sys.stderr):
            raise OSError(f"pip cannot install {RUNTIME}; set SAYSO_ONNXRUNTIME to a copy")
    return folder


def parse() -> tuple[argparse.Namespace, list[str]]:
    """Give the options of this program, and those for `sayso train`."""
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("-o", "--output", required=True, help="the Model to write")
    add("--network", type=Path, help="an .onnx file, instead of WeSpeaker's ResNet34-LM")
    add("--speech", type=Path, help="a list or folder of 8 or more speakers, not LibriSpeech")
    add("--sayso", default="sayso", help="the command, if it is not on the PATH")
    add("--cache", type=Path, default=Path.home() / ".cache" / "sayso", help="for the downloads")
    add("--hub", default="https://huggingface.co", help="where to get the network")
    add("--librispeech", default="https://www.openslr.org/resources/12", help="and the speech")
    args, for_train = parser.parse_known_args()
    if not shutil.which(args.sayso):
        parser.error(f"there is no command {args.sayso}; build it, and name it with --sayso")
    for given in (args.network, args.speech):
        if given and not given.exists():
            parser.error(f"there is no {given}")
    return args, for_train


def main() -> int:
    """Fetch and train; the exit code is that of `sayso train`, or 2."""
    args, for_train = parse()
    cache = args.cache.resolve()
    own_runtime = os.environ.get("SAYSO_ONNXRUNTIME")
    try:
        cache.mkdir(parents=True, exist_ok=True)
        runtime = own_runtime or str(fetch_runtime(cache))
        network = args.network or download(args.hub, NETWORK, NETWORK_SHA256, cache)
        speech = args.speech or fetch_speech(args.librispeech, cache)
    except OSError as error:
        print(error, file=sys.stderr)
        return 2
    preset = [] if args.network else ["--preset", "wespeaker"]
    train = [args.sayso, "train", speech, "-o", args.output, "--network", network, *preset]
    code = subprocess.call([*train, *for_train], env={**os.environ, "SAYSO_ONNXRUNTIME": runtime})
    if code == 0 and not own_runtime:
        print(f"Before you use it: export SAYSO_ONNXRUNTIME={shlex.quote(runtime)}")
    return code


if __name__ == "__main__":
    sys.exit(main())
