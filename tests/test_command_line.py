"""The fixed command line, line mode and JSON mode."""

import os
import subprocess
import tempfile

import pytest

from solo_engine import cli
from solo_engine.core.errors import Refused
from tests.support.game import SHORT, SOLO, solo, solo_json


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("roll dunes --tn hard --talent 1 --proficiency 2 --faces 5", {"total": 8, "success": True, "critical": False}),
        ("roll dunes --tn DOOMFUL --faces 9,8", {"total": 9, "success": True, "critical": True}),
        (
            "roll dunes --tn 4 --items 3 --bonuses 3 --penalties 1 --faces 1,2",
            {"total": 3, "success": False, "critical": True},
        ),
        ("odds dunes --tn normal --talent 1", {"success": "5/9"}),
        (
            "roll dna --tier Elite --task HARD --faces 92,7",
            {"total": 102, "result": "critical_pass", "chart": "Collateral"},
        ),
        ("roll dna --tier puny --faces 00 --chart 0", {"total": 90, "result": "critical_pass", "chart": "Unstoppable"}),
        ("roll DNA --tier basic --faces 04", {"total": 4, "result": "failure", "chart": None}),
        (
            "odds dna --tier legendary",
            {"critical_pass": "1/2", "success": "12/25", "partial_success": "0", "critical_fail": "1/50"},
        ),
    ],
)
def test_roll_and_odds(command, expected):
    assert expected.items() <= solo_json(*command.split())[0].items()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("plya", "Did you mean 'play'?"),
        ("play the-lost-water", "Did you mean 'the-last-water'?"),
        ("play missing.yaml", "cannot be read"),
        ("play ~missing.yaml", "cannot be read"),
        ("play the-last-water --hero ~missing.yaml", "cannot be read"),
        ("play open-dunes --pack ~noir", "Did you mean 'noir'?"),
        ("play the-last-water --hero zara", "Did you mean 'zahra'?"),
        ("play the-last-water" + " --hero odo" * 7, "at most 6"),
        ("play the-last-water --premise x", "for the open ones"),
        ("play the-last-water --save=", "cannot name a file"),
        ("resume", "no saved games"),
        ("roll dunes --tn hrad", "Did you mean 'hard'?"),
        ("roll dunes --faces 9", "one more face"),
        ("roll dunes --faces x", "such as 9,8"),
        ("roll dna --faces 101", "cannot show 101"),
        ("simulate --foe 4", "HITS:DANGER"),
        ("simulate --foe 4:9", "from 0 to 7"),
        ("simulate --foe 4:2:gohst", "Did you mean 'ghost'?"),
        ("describe dna jump --result unstopable", "Did you mean 'Unstoppable'?"),
    ],
)
def test_a_refusal_is_one_message_and_a_failing_exit(command, message):
    done = solo(*command.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr


def test_a_fault_of_our_own_is_one_line_and_a_report(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(cli, "prepare_streams", lambda: None)
    monkeypatch.setattr(cli.solo, "main", lambda **_: 1 / 0)
    with pytest.raises(SystemExit, match="fault of its own"):
        cli.main()
    assert "ZeroDivisionError" in next(tmp_path.glob("solo-fault-*")).read_text()


def test_scenarios_lists_both_games():
    listed = {each["id"]: each["rules"] for each in solo_json("scenarios")[0]}
    assert {"the-last-water": "dunes", "open-dunes": "dunes", "open-dna": "dna"}.items() <= listed.items()


def test_help_version_and_shell_completion():
    assert "Examples:" in solo("--help").stdout
    assert "version" in solo("--version").stdout
    asking = {"_SOLO_COMPLETE": "bash_complete", "COMP_WORDS": "solo play the-l", "COMP_CWORD": "2"}
    assert solo(env=os.environ | asking).stdout.split() == ["plain,the-last-water", "plain,the-last-bell"]


def test_json_mode_prints_exactly_one_object_for_each_line():
    lines = ["", "99", "/hlep", "/help", "x" * 100_000, "\x1b[2J\x00", "/undo", "undo", "/quit"]
    turns = solo_json("play", SHORT, typed="\n".join(lines) + "\n")
    assert len(turns) == len(lines) + 1
    assert all(turn["state"] == turns[0]["state"] and turn["choices"] and not turn["ending"] for turn in turns)
    assert "Did you mean '/help'?" in turns[3]["text"]
    assert "limit of 2,000" in turns[5]["error"]
    assert [hero["companion"] for hero in turns[0]["state"]["party"]] == [False, True]


def test_line_mode_plays_to_an_ending_in_plain_text_however_the_lines_are_saved():
    clean = solo("play", SHORT, "--seed", 4, "--save", "a", typed="1\n" * 60).stdout
    messy = solo("play", SHORT, "--seed", 4, "--save", "b", typed="\ufeff" + " \uff11. \r\n" * 60).stdout
    assert "The end." in clean
    assert not set(clean) & set("\x1b●■◆")
    assert clean.splitlines()[:-1] == messy.splitlines()[:-1]


def test_a_console_with_no_unicode():
    done = solo(
        "play", "night-deposit", "--hero", "Zoë 龍", typed="/sheet\n", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert done.stdout.isascii()
    assert "Zoe ? | Skilled" in done.stdout or "Zoe ? | Elite" in done.stdout


def test_a_closed_pipe_ends_quietly():
    game = subprocess.Popen([*SOLO, "play", SHORT], stdin=-1, stdout=-1, stderr=-1)
    game.stdout.close()
    game.stdout = None
    assert game.communicate(b"/help\n" * 50)[1] == b""


def test_describe_offline_prints_the_result_and_the_chart_entry():
    text = solo("describe", "dna", "leap the gap", "--faces", "97,10").stdout
    assert all(words in text for words in ("Leap the gap", "CRITICAL PASS", "Unstoppable", "another action"))


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ("dna --result clean", "about 35 words"),
        ("dna --result unstoppable", "about 160 words"),
        ("dunes --faces 1,1", "Critical failure"),
    ],
)
def test_describe_with_a_model(server, options, asked):
    assert "The model tells it." in solo("describe", *options.split(), "leap", "--hero", "Ana, with a ladder").stdout
    assert all(words in server.prompts[0] for words in (asked, "Ana, with a ladder", "cinematic"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("/rules tokens", "## Tokens"),
        ("/rules GHOST", "## Foe traits"),
        ("/rules", "Topics: "),
        ("/dice own\n1\n4\ny\n/why", "+1 Finesse (3.1)\n  +0 Athletics (3.1)\n  +1 token (3.2; house rule"),
        ("/sheet zahra", "Talents: Brawn +0, Brains +0, Finesse +1, Swagger +1, Weirdness +0"),
    ],
)
def test_looking_things_up(typed, shown):
    assert shown in solo("play", SHORT, "--hero", "zahra", "--seed", 2, typed=typed + "\n").stdout


def test_a_dna_scenarios_own_hero_is_named_in_any_case():
    typed, unnamed = (solo_json("play", "open-dna", *hero)[0]["state"]["party"] for hero in (("--hero", "wREN"), ()))
    assert typed == unnamed


@pytest.mark.parametrize("command", [["roll"], ["describe"]])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("dna --faces 00,2", "--faces 02. .* --faces 100 --chart 2"),
        ("dna --faces 00,0", "--faces 100. .* --faces 100 --chart 0"),
        ("dna --tier elite --faces 90,7", "--faces 97. .* --faces 90 --chart 7"),
        ("dna --faces 1,5", "--faces 15. .* --faces 1 --chart 5"),
        ("dna --faces 55,3", "3 is left over. Give --faces 55"),
        ("dna --faces 55 --chart 3", "3 is left over"),
        ("dna --faces 97,10,4", "4 is left over"),
        ("dna --chart 3", "follows a d100"),
        ("dunes --faces 5,3", "3 is left over. Give --faces 5"),
    ],
)
def test_faces_that_are_ambiguous_or_left_over_are_refused(command, options, message):
    action = ["leap"] if command == ["describe"] else []
    with pytest.raises(Refused, match=message):
        cli.solo.main([*command, *options.split(), *action], standalone_mode=False)


@pytest.mark.parametrize("flag", ["lines", "offline"])
@pytest.mark.parametrize("name", ["play", "resume"])
def test_a_mode_may_come_before_the_command(monkeypatch, name, flag):
    given = {}
    monkeypatch.setattr(cli.solo.get_command(None, name), "callback", given.update)
    cli.solo.main([f"--{flag}", name, "x"], standalone_mode=False)
    assert [mode for mode in ("lines", "offline", "as_json") if given[mode]] == [flag]


def test_json_may_come_before_a_subcommand(capsys):
    cli.solo.main(["saves", "--json", "list"], standalone_mode=False)
    assert capsys.readouterr().out == "[]\n"
