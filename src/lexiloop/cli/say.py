"""`lexiloop say`: a voice message as a file."""

from pathlib import Path
from typing import Annotated

import typer

from lexiloop.errors import LexiloopError

app = typer.Typer()


@app.command()
def say(
    language: Annotated[str, typer.Argument(metavar="LANG", help="en, es, ru…")],
    text: Annotated[str, typer.Argument(metavar="TEXT", help="A word or a sentence")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write Opus in an Ogg file")],
    pos: Annotated[
        str | None, typer.Option(help="noun, verb…, for an English word such as record")
    ] = None,
) -> None:
    """Write the voice message that the chat would send."""
    from lexiloop.languages.en.pronunciation import transcriptions
    from lexiloop.lexicon.sense import PARTS_OF_SPEECH
    from lexiloop.settings import load_settings
    from lexiloop.sound import voices
    from lexiloop.sound.speech import MAX_LENGTH, Speech, speakable

    language, said = language.lower(), speakable(text)
    if len(text) > MAX_LENGTH:
        raise LexiloopError(f"TEXT is too long: a clip holds {MAX_LENGTH} characters.")
    if pos not in (None, *PARTS_OF_SPEECH):
        raise LexiloopError(f"--pos must be one of {', '.join(PARTS_OF_SPEECH)}.")
    is_one_word = language == "en" and (pos is not None or " " not in said)
    ipa = next(iter(transcriptions(said, pos)), "") if is_one_word else ""
    speech = Speech(language, said, ipa=ipa)
    if speech.is_silent:
        raise LexiloopError("TEXT has no word to say.")
    if not voices.is_installed():
        raise LexiloopError(voices.NOT_INSTALLED)
    if language not in voices.espeak_languages():
        raise LexiloopError(f"There is no voice for {language}: LANG is a code such as en or ru.")

    from lexiloop.sound.synthesis import synthesise

    folder = load_settings().voices_folder
    try:
        model = voices.find(folder, language) or voices.download(folder, language)
    except LexiloopError as error:
        typer.echo(f"{error} eSpeak NG speaks instead.", err=True)
        model = None
    audio = synthesise(speech, model)
    try:
        out.write_bytes(audio)
    except OSError as error:
        raise LexiloopError(f"Cannot write {out}: {error.strerror}.") from None
