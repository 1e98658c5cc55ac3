"""Answers in the debrief, the export and the credit, and in games that are erased, forked or anonymous."""

import pytest

import imonopoly
from imonopoly.reports.credit.participation import participants
from imonopoly.reports.debrief import debrief
from imonopoly.reports.replay import recording
from imonopoly.setup.plan import Plan
from imonopoly.storage.anonymizing import anonymized
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.reading import read_game
from imonopoly.storage.verifying import problems_in
from tests.support.exports import table
from tests.support.games import create_game, do, lobby, scripted

TYPED = ("Zebedee", "Quaggas", "okapis", "wombats", "Oolong", "Narwhals")


def play_a_lesson(folder):
    """It asks before the start too, since erasing puts the lobby's events into another order."""
    arrangement = Plan("plain", ["us", "de"]).arrangement("test")
    arrangement.lesson.title = "Aardvarks"
    game = InMemoryGame(arrangement, seed_from(0), create_game(folder, "test", seed_from(0)).create_log)

    def ask(kind, **poll):
        return {"ask_poll": {"poll": {"kind": kind, **poll}}}

    def answer(player, poll, **given):
        return {"player": player, "question": poll, "answer_poll": given}

    for command in (
        *({"join": {"name": name}} for name in "ABCD"),
        ask("text", text="Who is Zebedee?"),
        answer("p4", 1, text="Quaggas"),
        answer("p1", 1, text="Approved okapis"),
        answer("p2", 1, text="Rude wombats"),
        {"approve_answers": {"answers": [2, 3]}},
        {"question": 3, "erase": {"paper": "answer"}},
        ask("number", sentence="poorer-half", figure="poorer_half"),
        answer("p1", 2, number=37.5),
        {"start": {}},
        ask("choice", text="Tea, Zebedee?", choices=["Assam", "Oolong"]),
        answer("p1", 3, choice=1),
        answer("p3", 3, choice=0),
        ask("text", text="Nobody answers this"),
        {"pause": {}},
        {"question": 3, "ask_poll": {}},
        {"resume": {}},
        {"ring_bell": {}},
        {"open_worksheet": {"open": True}},
        answer("p2", 5, text="Narwhals"),
    ):
        assert not do(game, **command)
    game.close()
    return folder


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    return play_a_lesson(tmp_path_factory.mktemp("answers") / "game")


def words_in(folder):
    content = b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())
    return [word for word in TYPED if word.encode() in content]


def test_an_export_has_every_question_and_answer(lesson, tmp_path):
    imonopoly.export(lesson, out=tmp_path / "out")
    asked, given = table(tmp_path / "out", "questions"), table(tmp_path / "out", "answers")
    assert [asked[1][key] for key in ("figure", "outcome", "answers")] == ["poorer_half", "50", "1"]
    assert asked[1]["text"].startswith("What share of all wealth")
    assert asked[2]["choices"] == "Assam | Oolong"
    assert [[row[key] for key in ("player", "choice", "number", "text", "approved")] for row in given] == [
        ["p4", "", "", "Quaggas", "0"],
        ["p1", "", "", "Approved okapis", "1"],
        ["p1", "", "37.5", "", "0"],
        ["p1", "2", "", "Oolong", "0"],
        ["p3", "1", "", "Assam", "0"],
        ["p2", "", "", "Narwhals", "0"],
    ]
    assert [row["questions_answered"] for row in table(tmp_path / "out", "participation")] == list("3211")


def test_a_replay_has_only_approved_texts_and_an_anonymous_export_none(lesson, tmp_path):
    def words_of(record):
        return [word for word in TYPED if word.encode() in recording(record).SerializeToString()]

    assert words_of(read_game(lesson)) == ["Zebedee", "okapis", "Oolong"]
    assert words_of(anonymized(read_game(lesson))) == []
    imonopoly.export(lesson, out=tmp_path / "out", anonymous=True)
    assert words_in(tmp_path / "out") == []
    given = table(tmp_path / "out", "answers")
    assert [row["text"] or row["number"] for row in given] == ["", "", "37.5", "B", "A", ""]


def test_erasing_removes_every_typed_word_and_keeps_the_figures(tmp_path):
    folder = play_a_lesson(tmp_path / "game")
    assert words_in(folder) == [word for word in TYPED if word != "wombats"]
    imonopoly.erase(folder)
    record = read_game(folder)
    assert (words_in(folder), problems_in(record)) == ([], [])
    text, guess, tea, *_ = debrief(record).polls
    assert (text.answered, list(text.notes), list(guess.numbers), list(tea.counts)) == (2, [], [37.5], [1, 1])


def test_a_fork_has_the_questions_and_answers_of_its_past_alone(lesson, tmp_path):
    entries = (entry for step in read_game(lesson).steps() for entry in step.entries)
    paused = next(entry.seq for entry in entries if entry.event.DESCRIPTOR.name == "Paused")
    fork = imonopoly.fork(lesson, at=paused, out=tmp_path / "fork")
    assert (words_in(fork), problems_in(read_game(fork))) == (["Zebedee", "Quaggas", "okapis", "Oolong"], [])
    assert "Aardvarks" in str(read_game(fork).personal_data)  # the lesson's own words


def test_credit_counts_what_was_open_once_somebody_had_come_and_was_answered_by_anybody():
    game = lobby("plain", "us de", 0)
    for name in ("Early", "Late", "Later"):
        do(game, join={"name": name})
        if name != "Later":
            do(game, ask_poll={"poll": {"kind": "text", "text": f"For {name}?"}})
            do(game, player="p1", question=game.world().polls[0].id, answer_poll={"text": "Yes"})
        if name == "Late":
            do(game, question=2, close_poll={})
    do(game, ask_poll={"poll": {"kind": "text", "text": "A slip"}})
    counted = [(one.asked_since_coming, one.answered) for one in participants(game.record())]
    assert counted == [({1, 2}, {1, 2}), ({1, 2}, set()), (set(), set())]


UNEQUAL = """
game plain us uk
set devaluation yes
rate uk 1
player A us
player B us
player C uk
player D uk
player E uk
start
cash A us 4000
cash B us 2940
cash C uk 1600
cash D uk 940
cash E uk 0
deed B us 1
deed C us 39
deed D uk 1
deed E uk 3
A throw 4 6
cash A us 0
"""


@pytest.mark.parametrize(
    ("figure", "then", "outcome"),
    [
        # The worths are 0, 60, 1000, 2000 and 3000.
        ("poorer_half", "", 100 * (60 + 1000 / 2) / 6060),
        ("richest_tenth", "", 100 * (3000 / 2) / 6060),
        ("gini", "", (4 * 3000 + 2 * 2000 - 2 * 60) / (5 * 6060)),
        ("foreign_ownership", "", 100 * 400 / 580),
        ("foreign_ownership us", "", 100 * 400 / 460),
        ("foreign_ownership", "devalue uk 50", 100 * 400 / 520),
        ("stayed_ahead", "", 50),
        ("devaluation_loss", "", None),
        ("devaluation_loss", "devalue uk 50", 100 * (1600 + 1000 + 60) / 2 / 3060),
        ("nationalizations", "", 0),
        ("nationalizations", "ballot us\nA vote us yes\nB vote us yes", 1),
        ("bankruptcies", "", 0),
        (
            "bankruptcies",
            "cash B us 0\ndeed C us 8\ndeed C us 9\ndeed C us 6 houses 5\nB throw 2 4\nB settle",
            20,
        ),
    ],
)
def test_a_prediction_is_shown_with_what_happened(figure, then, outcome):
    (shown,) = debrief(scripted(f"{UNEQUAL}ask prediction {figure}\n{then}").game.record()).polls
    assert (shown.outcome if shown.HasField("outcome") else None) == pytest.approx(outcome)
