"""What a table's own rules look like in a terminal: what differs there, the rules in full, and the pieces."""

from collections.abc import Iterable, Iterator

from imonopoly.translator import Translator
from protos.game_pb2 import Country
from protos.views_pb2 import Piece

_MOST_NUMBERED = 40


def rules_at(table: Country) -> tuple[str, dict[str, str]]:
    """Gives a value that is equal for two tables that play by the same rules."""
    return table.rules, dict(table.edition.house_rules)


def notable_rule_set(country: str, translator: Translator) -> str:
    """Gives the rule set's name, unless it is a usual one and the whole room plays it."""
    rules = translator.countries[country].rules
    mixed = any(other.rules != rules for other in translator.countries.values())
    return translator.rule_set(rules) if mixed or _has_local_rules(country, translator) else ""


def differences(country: str, translator: Translator) -> Iterator[str]:
    """Yields what a newcomer must know, which is nothing if the whole room plays by the usual rules."""
    table = translator.countries[country]
    # A usual rule set's lines tell of the very things that house rules change.
    mixed = not table.edition.house_rules and any(
        rules_at(other) != rules_at(table) for other in translator.countries.values()
    )
    local = _numbered("differs", table, translator) if mixed or _has_local_rules(country, translator) else []
    yield from _listed(table, [*local, *_house_rules(table, translator)], translator)


def in_full(country: str, translator: Translator) -> Iterator[str]:
    if not (table := translator.countries.get(country)):
        yield translator.tell("refusal.no_such_country", name=country)
        return
    rules = _numbered("rule", table, translator)
    rules = rules or [translator.tell(f"rules.set.{table.rules}", name=table.rules)]
    yield from _listed(table, [*rules, *_house_rules(table, translator)], translator)


def described(pieces: Iterable[Piece], country: str, translator: Translator) -> list[str]:
    return [
        translator.tell(
            "ui.piece.of" if piece.most else "ui.piece.count",
            name=translator.tell(f"piece.{piece.kind}", country=country),
            count=piece.count,
            most=piece.most,
        )
        for piece in pieces
        if piece.count or not piece.player
    ]


def _has_local_rules(country: str, translator: Translator) -> bool:
    return translator.knows("rule.1", country)


def _numbered(series: str, table: Country, translator: Translator) -> list[str]:
    edition = table.edition
    amounts = {
        "cash": table.start_cash,
        "salary": edition.salary,
        "fine": edition.jail_fine,
        "fare": edition.journey_rent,
    }
    keys = (f"{series}.{number + 1}" for number in range(_MOST_NUMBERED))
    known = (key for key in keys if translator.knows(key, table.id))
    return [translator.tell(key, country=table.id, **amounts) for key in known]


def _house_rules(table: Country, translator: Translator) -> list[str]:
    return [
        translator.tell(f"house_rule.{name}.{value}", country=table.id, value=value)
        for name, value in sorted(table.edition.house_rules.items())
    ]


def _listed(table: Country, lines: list[str], translator: Translator) -> Iterator[str]:
    if lines:
        yield translator.tell("ui.differs.title", rules=translator.rule_set(table.rules))
    yield from (f"  - {line}" for line in lines)
