import pytest

from tests.standins.process import lexiloop


@pytest.mark.usefixtures("small_word_list")
def test_a_lesson_in_the_terminal_goes_on_after_a_restart(command):
    assert "2/30" in command("start", stdin="2\n2\n1\n/lesson\n1\n")
    assert "3/30" in command("chat", stdin="/lesson\n1\n")


@pytest.mark.slow
def test_the_terminal_teaches_from_piped_input_and_remembers(tmp_path):
    first = lexiloop("start", stdin="2\n2\n1\n/lesson\n1\n", lc_all="es_ES.UTF-8", language="")
    assert first.returncode == 0, first.stderr
    assert "@BotFather" in first.stdout
    assert "¡Hola!" in first.stdout
    assert "2/30" in first.stdout
    assert (tmp_path / "data" / "terminal.db").exists()
    assert not (tmp_path / "data" / "lexiloop.db").exists()

    second = lexiloop("chat", stdin="/lesson\n1\n/quit\n/help\n")
    assert "3/30" in second.stdout
    assert "How it works" not in second.stdout
    assert second.stderr == ""
