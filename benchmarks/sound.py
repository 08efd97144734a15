"""How many English clips Whisper recognises, and how long a clip takes to make.

Usage: python -m benchmarks.sound [--count 100] [--seed 1] [--model openai/whisper-base]

It needs the sound and neural extras. `--count` words and as many examples are drawn from the list.
"""

import argparse
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time

import psutil
import soundfile
from rapidfuzz.distance import Levenshtein

from lexiloop.lexicon.files import read_senses
from lexiloop.lexicon.sense import Sense
from lexiloop.settings import load_settings
from lexiloop.sound import voices
from lexiloop.sound.homophones import is_homophone
from lexiloop.sound.speech import Speech, speech_of
from lexiloop.sound.synthesis import load_voice, resampled, synthesise

WHISPER_RATE = 16_000


def make_clips(name: str, speeches: list[Speech], model: Path) -> list[bytes]:
    clips, seconds = [], []
    for speech in speeches:
        started = process_time()
        clips.append(synthesise(speech, model))
        seconds.append(process_time() - started)
    print(
        f"{name}: median {median(seconds):.2f} s of CPU, 95th percentile "
        f"{quantiles(seconds, n=20)[-1]:.2f} s, median {median(map(len, clips)) / 1024:.1f} KB"
    )
    return clips


class Whisper:
    def __init__(self, name: str) -> None:
        from transformers import WhisperForConditionalGeneration, WhisperProcessor

        self.processor = WhisperProcessor.from_pretrained(name)
        self.model = WhisperForConditionalGeneration.from_pretrained(name)

    def hear(self, clip: bytes) -> str:
        samples, rate = soundfile.read(BytesIO(clip), dtype="float32")
        sound = resampled(samples, rate, WHISPER_RATE)
        features = self.processor(sound, sampling_rate=WHISPER_RATE, return_tensors="pt")
        tokens = self.model.generate(**features, language="en", max_new_tokens=40)
        return self.processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()

    def words(self, text: str) -> list[str]:
        """Whisper's own normaliser evens out case, punctuation, numbers and British spelling."""
        return self.processor.tokenizer.normalize(text).split()


def score_words(whisper: Whisper, senses: list[Sense], clips: list[bytes]) -> None:
    exact = homophones = 0
    for sense, clip in zip(senses, clips, strict=True):
        lemma, heard = sense["en"].lemma, whisper.hear(clip)
        if "".join(whisper.words(heard)) == "".join(whisper.words(lemma)):
            exact += 1
        elif is_homophone(sense, "en", heard):
            homophones += 1
        else:
            print(f"  {lemma} -> {heard}")
    print(f"Words: {exact} of {len(senses)} exactly, and {homophones} as a homophone")


def score_sentences(whisper: Whisper, sentences: list[str], clips: list[bytes]) -> None:
    exact = errors = total = 0
    for sentence, clip in zip(sentences, clips, strict=True):
        said, heard = whisper.words(sentence), whisper.words(whisper.hear(clip))
        exact += said == heard
        errors += Levenshtein.distance(said, heard)
        total += len(said)
        if said != heard:
            print(f"  {sentence} -> {' '.join(heard)}")
    print(f"Sentences: {exact} of {len(sentences)} exactly; word error rate {errors / total:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--model", default="openai/whisper-base")
    options = parser.parse_args()

    folder = load_settings().voices_folder
    model = voices.find(folder, "en") or voices.download(folder, "en")
    taught = [sense for sense in read_senses() if sense["en"].is_taught]
    senses = Random(options.seed).sample(taught, options.count)
    before, started = psutil.Process().memory_info().rss, process_time()
    load_voice("en", model)
    print(f"{model.stem} loads in {process_time() - started:.1f} s of CPU")

    sentences = [sense["en"].example for sense in senses]
    words = make_clips("Word", [speech_of(sense, "en") for sense in senses], model)
    examples = make_clips("Sentence", [Speech("en", "", text) for text in sentences], model)
    print(f"The voice added {(psutil.Process().memory_info().rss - before) / 2**20:.0f} MB")
    whisper = Whisper(options.model)
    score_words(whisper, senses, words)
    score_sentences(whisper, sentences, examples)


if __name__ == "__main__":
    main()
