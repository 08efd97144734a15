"""Run a released commit, and keep what it stores as fixtures for `tests/releases`.

Usage: python -m scripts.release_fixtures COMMIT

It needs PostgreSQL and Dovecot. The release is driven only through its commands and its chat, so
the same script serves for every release.
"""

import asyncio
import gzip
import json
import os
import subprocess
import sys
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import trustme

from tests.releases.stored import ANN, FIXTURES, IMPORTED_WORDS, IMPORTER, TUTOR
from tests.standins.mail_imap import HOST, PASSWORD, Dovecot
from tests.standins.mail_smtp import Smtp
from tests.standins.person import Person
from tests.standins.postgres import Postgres, programs
from tests.standins.process import deliver_and_await_reply, lexiloop, serving
from tests.standins.telegram import TOKEN, Telegram
from tests.tutor.courses import SKY
from tests.tutor.mail.letters import BOB, OFF_COURSE, TEACHER, letter, reply_to

# With the whole word list, each database would take megabytes.
KEPT_WORDS = "A1/home.tsv"


def check_out(commit: str, folder: Path) -> None:
    """From here on, child processes run the release."""
    archive = subprocess.run(["git", "archive", commit, "src"], capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    for path in folder.glob("src/lexiloop/lexicon/data/*/*.tsv"):
        if not path.match(KEPT_WORDS):
            path.unlink()
    os.environ["PYTHONPATH"] = str(folder / "src")
    os.chdir(folder)


def run(*arguments: object, **variables: object) -> None:
    done = lexiloop(*arguments, **variables)
    if done.returncode:
        sys.exit(done.stderr)


async def use_the_bot(database_url: str, data_dir: Path) -> dict[str, Any]:
    """Leave an open lesson, imports, a reminder and an unfinished job. Returns the chats."""
    async with Telegram() as telegram:
        variables = {
            "telegram_bot_token": TOKEN,
            "telegram_api_url": telegram.url,
            "database_url": database_url,
            "data_dir": data_dir,
            "metrics_port": 0,
            "words_per_lesson": 5,
            "notification_interval_hours": 0.0001,
            "notification_time_start": "00:00",
            "notification_time_end": "00:00",
        }
        ann, importer = (Person(telegram, deliver_and_await_reply, one) for one in (ANN, IMPORTER))
        async with serving(**variables) as bot:
            screens = await study(ann)
            bot.terminate()
            await bot.wait()
        async with serving(**variables):
            await telegram.until(lambda: "remind-later" in str(ann.last.keyboard))
            screens["reminder"] = ann.last
            screens["import in progress"] = await leave_an_import_unfinished(importer)
    export = screens.pop("export").file[2].decode()
    shown = {name: asdict(replace(screen, file=None)) for name, screen in screens.items()}
    return {"screens": shown, "export": export, "updates": next(telegram.update_ids)}


async def study(ann: Person) -> dict[str, Any]:
    await ann.register("en", "es", "A1")
    await ann.say("/add la madriguera = burrow")
    await ann.upload("words.csv", "alféizar,windowsill\nbisagra,hinge\n".encode())
    screens = {"import": await ann.tap("Add")}
    ann.own_pairs |= {"alféizar": "windowsill", "bisagra": "hinge"}
    ann.own_pairs |= {native: foreign for foreign, native in ann.own_pairs.items()}
    await ann.take_lesson(miss=[2])
    screens["summary"] = ann.last
    for text in ("/start", "/words", "/settings", "/stats", "ventana", "/ask What is a noun?"):
        screens[text] = await ann.say(text)
    await ann.say("/export")
    await ann.tap("JSON")
    await ann.telegram.until(lambda: ann.last.file)
    screens["export"] = ann.last
    await ann.say("/lesson")
    screens["question"] = await ann.answer()
    return screens


async def leave_an_import_unfinished(importer: Person) -> Any:
    """The job hangs while it reports, so it is still running when the bot is killed."""
    reporting, edits = asyncio.Event(), []

    async def hold_the_report(method: str, _parameters: object) -> None:
        if method == "editMessageText":
            edits.append(method)
            if len(edits) > 1:
                reporting.set()
                await asyncio.Future()

    await importer.register("en", "es", "A1")
    rows = "".join(f"palabra {number},word {number}\n" for number in range(IMPORTED_WORDS))
    await importer.upload("many.csv", f"Spanish,English\n{rows}".encode())
    importer.telegram.interfere = hold_the_report
    progress = await importer.tap("Add")
    await reporting.wait()
    return progress


def answer_mail(data_dir: Path) -> bytes:
    """Leave a kept answer and an open referral. Returns the letter that the teacher still owes."""
    authority = trustme.CA()
    certificate = authority.issue_cert(HOST)
    authority.cert_pem.write_to_path("authority.pem")
    with Dovecot(certificate) as dovecot, Smtp(certificate) as smtp:

        def serve(*letters: Any) -> list[Any]:
            with dovecot.session(TUTOR) as client:
                for one in letters:
                    client.append("INBOX", bytes(one))
            run(
                *("tutor", "mail", "--course", SKY, "--once"),
                ssl_cert_file="authority.pem",
                data_dir=data_dir,
                mail_address=TUTOR,
                mail_password=PASSWORD,
                mail_smtp_host=HOST,
                mail_smtp_port=smtp.port,
                mail_imap_host=HOST,
                mail_imap_port=dovecot.tls_port,
                mail_allowed="uni.test",
                mail_teacher=TEACHER,
            )
            return [one for one in smtp.letters if one["To"] == TEACHER]

        answered, owed = serve(letter(OFF_COURSE), letter("What is a pulsar?", sender=BOB))
        serve(reply_to(answered, "The bright core of a young galaxy.", TEACHER))
    return bytes(owed)


def make_fixtures(folder: Path) -> dict[str, bytes]:
    data = folder / "data"
    chats = asyncio.run(use_the_bot(str(data / "lexiloop.db"), data))
    run("backup", folder / "backup.db", data_dir=data)
    files = {"export.json": chats.pop("export").encode(), "referral.eml": answer_mail(data)}
    files["sqlite.chats.json"] = json.dumps(chats).encode()
    # The bot was killed, so its last transactions may still be in -wal files.
    stored = [*data.glob("*.db"), *data.glob("*.jobs"), *data.glob("*-wal"), folder / "backup.db"]
    files |= {path.name: path.read_bytes() for path in stored}
    with Postgres() as server:
        url = server.url(server.create())
        chats = asyncio.run(use_the_bot(url, folder / "postgresql"))
        del chats["export"]
        files["postgresql.chats.json"] = json.dumps(chats).encode()
        dump = [programs() / "pg_dump", "--no-owner", url]
        files["postgresql.sql"] = subprocess.run(dump, capture_output=True, check=True).stdout
    return files


def main(commit: str) -> None:
    target = FIXTURES / commit
    with TemporaryDirectory() as folder:
        check_out(commit, Path(folder))
        files = make_fixtures(Path(folder))
    target.mkdir(exist_ok=True)
    for name, content in files.items():
        (target / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
