"""`imonopoly console`, against a real host."""

from imonopoly.players import scripts
from imonopoly.players.typed_client.facilitator_steps import USAGE
from imonopoly.translator import Translator
from tests.support.hosts import Host, imonopoly

PLAIN = ("--preset", "plain", "--countries", "us,de", "--set", "dice=real")

# Each typed line, and what it must be answered with.
LESSON = [
    ("start", "at least"),
    ("# the class", None),
    ("player Ada Lovelace us", "Done."),
    ('player "Pause" us  # called like a word', "Done."),
    ("player Ada Lovelace de", "Done."),
    ("status", "Ada Lovelace, Pause"),
    ("start", "Done."),
    ("lead ada lovelace", "Done."),
    ("Pause throw 1 2", "Ada Lovelace throws next."),
    ("Ada Lovelace throw 1 2", "[us] Ada Lovelace throws"),
    ("status", "for Ada Lovelace (buy)"),
    ('"Ada Lovelace" buy', "Done."),
    ("review us", "An undo takes back"),
    ("undo us because of a slip", "Taken back: Ada Lovelace buys Baltic Avenue"),
    ("cash Ada Lovelace (2) de 777", "Done."),
    ("wallet p3", "DM\u00a0777"),
    ('announce A 5" disk # 1', 'A 5" disk # 1'),
    ("devalue de", "Type it like this: devalue CC PERCENT"),
    ("cash Nobody us 1", 'no player "Nobody"'),
    ("dance", '"dance" is neither a word'),
    ("Ada Lovelace dance", '"dance" is neither a word'),
    ('ask choice A 5" disk? / Yes / No', "Done."),
    ("Ada Lovelace answer c", "Type it like this: P answer"),
    ("Ada Lovelace answer b", "Done."),
    ("answers", "Ada Lovelace: No"),
    ("collect", "Done."),
    ("questions", 'A 5" disk? (Closed)'),
    ("pause", "Done."),
    ("status", "Paused at"),
    ("resume", "Done."),
    ("link Pause", "/play#player.p2."),
    ("news us", "Baltic Avenue"),
    ("help", "show every table"),
    ("Ada Lovelace buy", "Done."),
    ("reseat Pause de", "Done."),
    ("place Pause 39", "[de] "),
    ("end", "First place: Ada Lovelace"),
    ("erase everything", "Done."),
]


def console(url, lines=()):
    typed = "".join(f"{line}\n" for line in lines)
    return imonopoly("console", url, "--language", "en", input=typed, env={"PYTHONUTF8": "1"})


def test_a_game_is_run_from_piped_lines_with_the_right_key_only(tmp_path):
    with Host(tmp_path, *PLAIN) as host:
        # An unknown word after each line marks where its answer ends.
        done = console(host.console_url, [line for typed, _ in LESSON for line in (typed, "mark")])
        fine = console(host.console_url, ["status", "# nothing is refused"])
        wrong = [console(url) for url in (f"{host.console_url}x", host.join_url)]
    assert (done.returncode, done.stderr, fine.returncode) == (1, "", 0)
    *answers, rest = done.stdout.split(Translator().tell("terminal.console.unknown", word="mark") + "\n")
    for (typed, expected), answer in zip(LESSON, answers, strict=True):
        assert expected in answer if expected else not answer, (typed, answer)
    assert "terminal." not in done.stdout + rest
    assert [(run.returncode, run.stdout, len(run.stderr.splitlines())) for run in wrong] == [(2, "", 1)] * 2


def test_every_script_word_can_be_typed():
    assert set(USAGE) >= {*scripts.FACILITATOR_WORDS, *(f"P {verb}" for verb in scripts.PLAYER_WORDS)}
