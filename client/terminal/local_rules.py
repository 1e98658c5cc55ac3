"""What a table's own rules look like in a terminal: what differs there, the rules in full, and the pieces."""

from collections.abc import Iterable, Iterator

from client.messages import Speaker
from protos.game_pb2 import Country
from protos.views_pb2 import Piece

_MOST_NUMBERED = 40


def law_at(table: Country) -> tuple[str, dict[str, str]]:
    """The same for two tables that play alike."""
    return table.rules, dict(table.edition.house_rules)


def notable_rule_set(country: str, speaker: Speaker) -> str:
    """Its name, unless it is a usual one and the whole room plays it."""
    rules = speaker.countries[country].rules
    mixed = any(other.rules != rules for other in speaker.countries.values())
    return speaker.rule_set(rules) if mixed or _has_local_rules(country, speaker) else ""


def differences(country: str, speaker: Speaker) -> Iterator[str]:
    """What a newcomer must know. Nothing, where the whole room plays by the usual rules."""
    table = speaker.countries[country]
    # A usual rule set's lines tell of the very things that house rules change.
    mixed = not table.edition.house_rules and any(
        law_at(other) != law_at(table) for other in speaker.countries.values()
    )
    local = _numbered("differs", table, speaker) if mixed or _has_local_rules(country, speaker) else []
    yield from _listed(table, [*local, *_house_rules(table, speaker)], speaker)


def in_full(country: str, speaker: Speaker) -> Iterator[str]:
    if not (table := speaker.countries.get(country)):
        yield speaker.tell("refusal.no_such_country", name=country)
        return
    rules = _numbered("rule", table, speaker) or [speaker.tell(f"rules.set.{table.rules}", name=table.rules)]
    yield from _listed(table, [*rules, *_house_rules(table, speaker)], speaker)


def described(pieces: Iterable[Piece], country: str, speaker: Speaker) -> list[str]:
    return [
        speaker.tell(
            "ui.piece.of" if piece.most else "ui.piece.one" if piece.count == 1 else "ui.piece.count",
            name=speaker.tell(f"piece.{piece.kind}", country=country),
            count=piece.count,
            most=piece.most,
        )
        for piece in pieces
        if piece.count or not piece.player
    ]


def _has_local_rules(country: str, speaker: Speaker) -> bool:
    return speaker.knows("rule.1", country)


def _numbered(series: str, table: Country, speaker: Speaker) -> list[str]:
    edition = table.edition
    amounts = {
        "cash": table.start_cash,
        "salary": edition.salary,
        "fine": edition.jail_fine,
        "fare": edition.journey_rent,
    }
    keys = (f"{series}.{number + 1}" for number in range(_MOST_NUMBERED))
    return [speaker.tell(key, country=table.id, **amounts) for key in keys if speaker.knows(key, table.id)]


def _house_rules(table: Country, speaker: Speaker) -> list[str]:
    return [
        speaker.tell(f"house_rule.{name}.{value}", country=table.id, value=value)
        for name, value in sorted(table.edition.house_rules.items())
    ]


def _listed(table: Country, lines: list[str], speaker: Speaker) -> Iterator[str]:
    if lines:
        yield speaker.tell("ui.differs.title", rules=speaker.rule_set(table.rules))
    yield from (f"  - {line}" for line in lines)
