"""`lexiloop run`, `chat` and `start`."""

import typer

app = typer.Typer()

_NO_TOKEN = """\
TELEGRAM_BOT_TOKEN is not set, so the bot opens here in the terminal.
To serve Telegram, send /newbot to @BotFather (https://t.me/BotFather), then put
the line TELEGRAM_BOT_TOKEN=<the token> into a file named .env and start again.
"""


@app.command()
def run() -> None:
    """Serve Telegram: by polling, or through a webhook when WEBHOOK_URL is set."""
    import asyncio

    from lexiloop.settings import load_settings

    settings = load_settings()

    from lexiloop.app import open_context
    from lexiloop.logs import configure_logs
    from lexiloop.operations.server import serve_until_signalled

    configure_logs(settings, settings.replica_name, to_console=True)
    with open_context(settings) as context:
        asyncio.run(serve_until_signalled(context))


@app.command()
def chat() -> None:
    """Open the same bot in the terminal. It also reads piped input."""
    import asyncio
    from contextlib import suppress

    from lexiloop.settings import load_settings

    settings = load_settings()

    from lexiloop.app import TERMINAL_DATABASE, open_context
    from lexiloop.logs import configure_logs
    from lexiloop.operations import server

    configure_logs(settings, "terminal", to_console=False)
    with open_context(settings, TERMINAL_DATABASE) as context, suppress(KeyboardInterrupt):
        asyncio.run(server.chat(context))


@app.command(hidden=True)
def start() -> None:
    """What ./run does: serve Telegram if there is a token, and otherwise chat."""
    from lexiloop.settings import load_settings

    if load_settings().telegram_bot_token:
        run()
    else:
        typer.echo(_NO_TOKEN)
        chat()
