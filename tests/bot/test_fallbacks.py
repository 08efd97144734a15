import pytest

from lexiloop.bot.routing import COMMANDS


async def test_a_voice_message_gets_a_pointer_and_the_lesson_goes_on(learner):
    await learner.say("/lesson")
    await learner.tap("I know this word")
    answer = learner.translations()[0]
    voice = {"file_id": "v", "file_unique_id": "v", "duration": 2}
    assert "can’t read that" in (await learner.send(learner.message(voice=voice))).text
    assert (await learner.say(answer)).text.startswith("✅")


async def test_an_unknown_command_points_to_the_help_which_lists_all(learner):
    await learner.say("/frobnicate")
    text = (await learner.tap("Help")).text
    assert [name for name in COMMANDS if f"/{name} — " not in text] == []


@pytest.mark.parametrize("command", ["/HELP", "/help@lexiloop_bot", "/help me"])
async def test_commands_are_read_as_clients_send_them(learner, command):
    assert "How it works" in (await learner.say(command)).text


async def test_a_group_is_pointed_to_a_private_chat_but_not_flooded(newcomer, telegram, sql):
    person, group = newcomer("es"), {"id": -100, "type": "group"}
    for _ in range(5):
        await person.send(person.message("/lesson", chat=group))
    assert ["chat privado" in one.text for one in telegram.shown[-100]] == [True] * 3
    assert sql("SELECT * FROM users") == []
