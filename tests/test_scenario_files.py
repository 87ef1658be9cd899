"""Scenario files: what is refused and how, and the authoring commands."""

import json
from pathlib import Path

import pytest

from solo_engine.core.errors import Refused
from solo_engine.storage.library import listings, locate
from solo_engine.storage.scenarios import examine, load, read
from tests.support.game import SHORT, Game, scenario, solo, solo_json

TEXT = Path(SHORT).read_text("utf-8")


def edited(*changes):
    text = TEXT
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    Path("edited.yaml").write_text(text, "utf-8")
    return Path("edited.yaml")


def line_of(words):
    return TEXT[: TEXT.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("approaches:", "aproaches:", "Unknown key 'aproaches'. Did you mean 'approaches'?"),
        ("finesse + athletics", "finess + athletics", "no trait called 'finess'. Did you mean 'finesse'?"),
        ("finesse + athletics", "finesse + brawn", "written like 'brawn + athletics vs hard'"),
        ("stealth vs hard", "stealth vs hrad", "Did you mean 'hard'?"),
        ("then: bridge", "then: brige", "no scene called 'brige'. Did you mean 'bridge'?"),
        ("then: bridge", "then: across", "Write `{end: across}`"),
        ("{size: 4, full: {end: late}}", "4", "from: size, name, full"),
        ("end: across", "end: accross", "Did you mean 'across'?"),
        ("tick: doom", "tick: dom", "Did you mean 'doom'?"),
        ("kinds: [guard", "kinds: [gaurd", "Did you mean 'guard'?"),
        ("does: crush", "does: crash", "Did you mean 'crush'?"),
        ("size: 4", "size: four", "`size` should be a whole number"),
        ("rules: dunes", "rules: gurps", "`rules: dunes` or `rules: dna`"),
        ("format: 1", "format: 3", "newer format"),
        ("    title: Mid-river", "    text: Twice\n#", "duplicate key"),
        ("reveal: true", "reveal: true, if: wet", "Nothing sets 'wet'"),
        ("The post has gone.", "The post has gone, and so have you.", "put the sentence in quotes"),
    ],
)
def test_errors_give_the_file_the_line_and_the_fix(old, new, message):
    with pytest.raises(Refused) as refusal:
        examine(edited((old, new)))
    line = line_of(old) + 2 * ("Twice" in new)
    assert any(each.startswith(f"edited.yaml:{line}: ") and message in each for each in str(refusal.value).splitlines())


def test_all_problems_come_in_one_go():
    done = solo(
        "validate", edited(("then: bridge", "then: brige"), ("tick: doom", "tick: dom"), ("vs hard", "vs hrad"))
    )
    assert done.returncode == 1
    assert all(word in done.stderr for word in ("brige", "dom", "hrad", "Nothing leads to 'bridge'"))


@pytest.mark.parametrize(
    ("scenes", "message"),
    [
        ("a: {text: A.}", "dead end"),
        ("a: {text: A., approaches: [{try: Hop, roll: brawn + lore vs easy, success: {end: won}}]}", "dead end"),
        ("a: {text: {go: b}, then: {end: won}}\nb: {text: {go: a}}", "No path from 'a'"),
        ("a: {text: A., then: b}\nb: {text: B., then: a}", "No path from 'a' reaches an ending"),
    ],
)
def test_dead_ends_and_closed_loops_are_errors(scenes, message):
    with pytest.raises(Refused, match=message):
        load(scenario(scenes))


def test_an_accent_is_the_same_however_it_is_composed():
    played = load(scenario("a: {text: A., then: cafe\u0301}\ncaf\xe9: {text: B., then: {end: won}}"))
    assert played.scenes["a"].then[0].go == "caf\xe9"


def test_loose_ends_are_warnings():
    warnings = "\n".join(examine(Path(scenario("a: {text: {set: x}, then: {end: lost}}\nb: {text: B., then: a}")))[1])
    for words in ("Nothing reads the flag 'x'", "Nothing leads to 'b'", "Nothing leads to 'won'", "No opening for"):
        assert f"warning: {words}" in warnings


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a: " + b"x" * 2_000_000, "larger than the limit"),
        (b"a: " + b"[" * 100_000, "nested more than 20 deep"),
        (b"a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", "aliases"),
        (b"a: [" + b"x," * 200_000 + b"]", "150,000"),
        ("title: é".encode("utf-16"), "not UTF-8"),
        (b"", "key: value"),
        (b"- a", "key: value"),
        (b"a: b\n---\n", ":2: this line of ---"),
        (b"a: b\n[c]: d", ":2: a key must be plain text"),
        (b"a: &twice b\nrules: &twice c", ":2: say which game"),
        (b"a: !!python/object/apply:os.getcwd []", "bad.yaml:1"),
        (b"a:\n\tb: c", ":2: this line is indented with a tab"),
        (b"```yaml\na: b\n```", ":1: this ``` line"),
        ("a:\xa0b\nc: d".encode(), "no-break space"),
        (b"a: \x00", "plain YAML"),
        (b"? [a]\n: b\nrules: dunes", "bad.yaml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_hostile_and_broken_files_are_refused(content, message):
    Path("bad.yaml").write_bytes(content)
    with pytest.raises(Refused, match=message):
        load("bad.yaml")


def test_a_scenario_is_only_data():
    game = Game.start(str(edited(("title: The Toll Gate", r'title: !include "\e[2J{0.__class__}[/b]"'))))
    assert "\n{0.__class__}[/b]\n" in game.text


def test_words_that_yaml_once_took_for_values_stay_words():
    played = load(str(edited(("title: The Toll House", "title: 1984"), ("title: Mid-river", "title: no"))))
    assert (played.title, played.scenes["bridge"].title) == ("1984", "no")


def test_questions_and_times_need_no_quotes_inside_braces():
    played = load(str(edited(("The post has gone.", "Gone? At 9:15?"), ("Toll Gate", "Péage 龍"))))
    assert played.endings["late"].text[0].text == "Gone? At 9:15?"


def test_a_file_saved_on_windows_in_any_case_plays_the_same():
    text = TEXT.replace("finesse + athletics vs normal", "Athletics+FINESSE  VS  Normal").replace(
        "rules: dunes", "rules: Dunes"
    )
    Path("Windows.YAML").write_bytes(text.replace("\n", " \r\n").encode("utf-8-sig"))
    assert Game.start("Windows.YAML").play_out()["state"] == Game.start().play_out()["state"]


def test_two_thousand_scenes_validate_and_play():
    scene = "s{}: {{text: A., approaches: [{{try: On, success: Yes.}}], then: {}}}"
    path = scenario("\n".join(scene.format(n, f"s{n + 1}" if n < 1999 else "{end: won}") for n in range(2000)))
    assert "2000 scenes" in solo("validate", path).stdout
    assert solo_json("playtest", path, "--games", 1)[0]["adventures"][0]["win_rates"]["all"] == 1


@pytest.mark.parametrize("rules", ["dunes", "dna"])
def test_new_writes_a_scenario_that_plays_and_never_overwrites(rules):
    assert solo("new", "mine", "--rules", rules).returncode == 0
    assert Game.start("mine.yaml").play_out()["ending"]
    schema = json.loads(Path(f"solo-{rules}.schema.json").read_text())
    assert {"try", "if", "roll"} <= set(schema["$defs"]["Approach"]["properties"])
    assert "exists" in solo("new", "mine.yaml").stderr


def test_the_map_marks_fights_endings_and_setbacks():
    lines = {line.strip() for line in solo("map", SHORT).stdout.splitlines()}
    assert {'s0_1{{"bridge"}}', "s0_0 --> s0_1", "s0_1 --> e0_0", "c0_0 -.-> e0_1", 'e0_0(["across, won"])'} <= lines


@pytest.mark.parametrize("listing", list(listings()), ids=lambda listing: listing.id)
def test_shipped_scenarios_have_no_warnings_and_match_their_listing(listing):
    played, warnings = examine(locate(listing.id))
    assert read(listing.id) == played
    assert (warnings, played.title, played.rules) == ([], listing.title, listing.rules)


def worded(text):
    return Path(scenario(f"a:\n  text: {text}\n  then: {{end: won}}"))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("The parcel goes to room #12, where it waits.", 9),
        ("龍 🐉? At 9:15, room  #12", 9),
        ("room #12", 9),
        ("#1 is yours.", 9),
        ("The wall says #resist in chalk.", 9),
        ("The parcel goes\n    to room #12", 10),
        ("The parcel goes to room\n    #12, where it waits.", 10),
    ],
)
def test_text_that_a_hash_would_cut_is_kept_whole(text, line):
    played, warnings = examine(worded(text))
    assert played.scenes["a"].text[0].text == " ".join(text.split())
    assert any(f"scenario.yaml:{line}: warning: '#" in each and "kept as text" in each for each in warnings)


def test_a_hash_that_may_be_either_is_a_warning():
    assert "scenario.yaml:9: warning: '# key.' is read as a comment" in "\n".join(
        examine(worded("Press the # key."))[1]
    )


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("'Room #12' #quoted", "Room #12"),
        (">-\n    Room #12", "Room #12"),
        ("Play in C# now", "Play in C# now"),
        ("A room  # 12 of them", "A room"),
        ("A room  #todo", "A room"),
        ("A room. # todo", "A room."),
        ("room #todo", "room"),
        ("A room\n  #12: cut for now", "A room"),
    ],
)
def test_comments_and_quoted_hashes_pass_quietly(text, read):
    played, warnings = examine(worded(text))
    assert (played.scenes["a"].text[0].text, "comment" in "".join(warnings)) == (read, False)
