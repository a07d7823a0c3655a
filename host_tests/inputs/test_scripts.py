import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.laptop.notation import format_deck
from pocketdeck_host.commands.new import TEMPLATE
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.script import parse
from pocketdeck_host.replaying import replay
from support.makers import with_games
from support.unix import UnixPort

DECK = format_deck(deck_for(7))
CARDS = DECK.split()
TYPED = {
    "press up down": [
        "press up, down",
        "Press UP,DOWN;",
        "1. press up\u00a0down",
        "- press: up down",
    ],
    "press up+down": ["press up + down", "press up+ down # No Match"],
    "pick 1101 2111 0121": [
        "pick 1101, 2111, 0121",
        "pick 1101,2111,0121",
        "pick [1101, 2111, 0121]",
        'pick "1101 2111 0121"',
        "pick 110121110121",
    ],
    "pick 4c 10h": ["pick 4c+10h", "pick 4c + 10h", "pick 4c10h", "pick ['4c', '10h']"],
    "wait 1500": ["wait 1,500", "wait 1500ms", "wait 1500 ms", "wait 1.5s", "wait 1.5 seconds"],
    "hold up+down 2000": ["hold up + down, 2 s"],
    "start set classic colours=colour-blind autohint=on deal=1234": [
        "start set classic colors=color-blind auto-hint=on deal=1,234",
        "start set classic, colours = Colorblind, auto_hint: on, deal:1234",
        "start set colours=\u201ccolour blind\u201d autohint='on' deal=1234",
    ],
    f'start pyramid deck="{DECK}" redeal=in-order': [
        f"start pyramid deck=\u2018{DECK}\u2019 redeal=in\u2013order",
        f"start pyramid deck={DECK} redeal=inorder",
        f"start pyramid redeal=in_order deck = {', '.join(CARDS)}",
        f"start pyramid deck={''.join(CARDS)} redeal=in-order",
        f"start pyramid deck={CARDS} redeal=in-order",
        f"start pyramid deck={' '.join(CARDS[:28])} Stock: {' '.join(CARDS[28:])} redeal=in-order",
    ],
    "# nothing": ["", " \t", "// a note", ",,,"],
}
PAIRS = [(clean, typed) for clean, forms in TYPED.items() for typed in forms]


@pytest.mark.parametrize(("clean", "typed"), PAIRS, ids=range(len(PAIRS)))
def test_a_line_as_people_type_it_means_what_its_clean_form_does(clean, typed):
    assert parse(typed) == parse(clean)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("choose New game", "New game"),
        ("Choose  New \t game  # again", "New game"),
        ('choose "New game" # it\'s "new"', "New game"),
        ("choose \u2018New game\u2019", "New game"),
        ("choose Today's deal", "Today's deal"),
        ("choose 'Today\u2019s deal'", "Today's deal"),
        ("choose Players' turns", "Players' turns"),
        ("choose Yes, erase it", "Yes, erase it"),
        ('choose "Deal #4"', "Deal #4"),
        ("choose Color signs", "Colour signs"),
    ],
)
def test_a_label_is_the_rest_of_the_line(typed, label):
    assert parse(typed) == [("choose", (label,))]


@pytest.mark.parametrize(
    "line", ["wait 1,5", "wait 1.500", "wait 1 500", "wait 5 m", "wait s", "choose", "12", "pick ,"]
)
def test_what_could_mean_two_things_or_nothing_is_refused(line):
    with pytest.raises(ValueError, match=r"milliseconds|wrong number of words|not a command"):
        parse(line)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.sampled_from(
        ["", "start set ", "start pyramid deck=", "choose ", "hold ", "pick ", "shot "]
    ),
    st.lists(
        st.sampled_from([*" \"'#,:=+-.1as\u2019\u00b2\u0663", "deal", "Ah", "ms"]), max_size=8
    ),
)
def test_any_line_is_read_or_refused_in_our_own_words(verb, marks):
    try:
        commands = parse(verb + "".join(marks))
    except ValueError as error:
        cause, _, cure = str(error).rpartition("; ")
    else:
        cause = cure = isinstance(commands, list)
    assert cause
    assert cure


def test_micropython_reads_typed_lines_alike(unix_port, tmp_path):
    lines = [typed for _, typed in PAIRS] + ["choose 'Today\u2019s deal' # x"]
    (tmp_path / "program.py").write_text(
        "import json\nfrom pocketdeck_host.portable.script import parse\n"
        f"print(json.dumps([parse(line) for line in {lines!a}]))"
    )
    (commands,) = UnixPort(unix_port, tmp_path / "modules").run(tmp_path / "program")
    assert commands == json.loads(json.dumps([parse(line) for line in lines]))


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("start set\nwait 5\npick 9999", "line 3: '9999' is not a SET card"),
        ("start set\npick Kh", "line 2: 'Kh' is not a SET card"),
        ("press a a\npick 0121 9999", "line 2: '9999' is not a card in any game"),
        ("pick " + "9" * 5000, r"line 1: '9{30}\.\.\.' is not a card"),
        ("press" + " a" * 50_000, "line 1: the line is over the limit"),
        ("My script\nstate", "line 1: 'my' is not a command; .* # before a note"),
    ],
    ids=range(6),
)
def test_the_check_before_the_run_catches(script, complaint):
    with pytest.raises(UserError, match=complaint):
        replay.check(script.split("\n"), "file")


def test_keys_may_have_led_to_another_game():
    lines = ["start set", "choose Pyramid", "pick Kh"]
    assert list(replay.checked(lines, "file")) == lines


def test_a_makers_game_need_not_check_its_cards(tmp_path):
    with pytest.raises(UserError, match="not a card in any game"):
        replay.check(["pick red-5"], "file")
    games = with_games(shutil.copytree(TEMPLATE, tmp_path / "uno")).shell.games
    assert list(replay.checked(["pick red-5"], "file", games)) == ["pick red-5"]
    assert parse("pick red-5") == [("pick", ("red-5",))]
