import doctest
import json
import shlex
import subprocess
import sys

import pytest

import rules
from macros import cli
from site_tests.games import MANUAL, examples


def test_the_manuals_commands_print_what_it_shows(rulebook):
    [session] = examples("command-line.md", "console")
    for example in session.split("$ rulebook ")[1:]:
        command, _, shown = example.partition("\n")
        assert rulebook(*shlex.split(command)) == (0, shown, "")


def test_the_manual_names_every_command_and_option():
    page = (MANUAL / "command-line.md").read_text()
    for name, command in cli.rulebook.commands.items():
        assert f"| `{name}" in page
        assert all(
            {*each.opts, *each.secondary_opts} & set(page.replace("`", " ").split()) for each in command.params[1:]
        )


@pytest.mark.parametrize("text", [*examples("command-line.md", "pycon"), rules.__doc__], ids=["manual", "docstring"])
def test_the_python_examples_run(text):
    failed, attempted = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "example", None, 0))
    assert attempted and not failed


@pytest.mark.parametrize("tool", ["dice", "task", "character"])
def test_a_seed_gives_the_same_roll_as_the_command(rulebook, tool):
    printed = json.loads(rulebook("run", tool, "--seed", 7, "--preset", "western", "--json")[1])
    rolled = rules.run(tool, seed=7, campaign=rules.campaign(preset="western"))
    assert (rolled.outcome, json.loads(json.dumps(rolled.facts))) == (printed["outcome"], printed["facts"])


def test_a_roll_without_a_seed_says_which_it_took():
    first = rules.roll("100d20")
    assert rules.roll("100d20", seed=first.seed) == first


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: rules.roll(" "),
        lambda: rules.roll("d6", seed=-1),
        lambda: rules.run("tsak"),
        lambda: rules.run("task", {"save": 9}, save=10),
        lambda: rules.odds_of("character"),
        lambda: rules.campaign(choices={"backgrounds.bonus": 99}),
    ],
)
def test_bad_input_raises_the_one_error(mistake):
    with pytest.raises(rules.RulesError):
        mistake()


def test_importing_the_package_loads_nothing_until_it_is_used():
    code = "import rules, sys; print([m for m in sys.modules if m.startswith('rules.')]); from rules import *"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
