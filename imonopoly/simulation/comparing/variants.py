"""What `--compare` lists: each variant is the common set-up with a few changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from board_node.local_rules import RULE_SETS
from imonopoly.bad_input import BadInput, unknown
from imonopoly.setup.board_files import with_board_files
from imonopoly.setup.plan import Plan
from imonopoly.setup.settings import PRESETS
from imonopoly.simulation.series import with_bots

MOST_VARIANTS = 12
AS_GIVEN = "as given"


@dataclass(frozen=True)
class Variant:
    name: str
    plan: Plan


def read_variants(typed: Sequence[str], common: Plan, players: int | None) -> list[Variant]:
    """A single variant is compared with the common set-up itself."""
    names = [name for listed in typed for name in _spelled_out(listed)]
    if not 1 <= len(names) <= MOST_VARIANTS:
        raise BadInput(
            f"compare from 1 to {MOST_VARIANTS} variants, such as official,quick; not {len(names)}"
        )
    if twice := [name for at, name in enumerate(names) if name in names[:at]]:
        raise BadInput(f'"{twice[0]}" is to be compared with itself')
    variants = [Variant(AS_GIVEN, with_bots(common, players))] if len(names) == 1 else []
    for name in names:
        try:
            variants.append(Variant(name, _changed(common, players, name.split())))
        except BadInput as error:
            raise BadInput(f'comparing "{name}": {error}') from None
    return variants


def _spelled_out(listed: str) -> Iterator[str]:
    """`start_cash=1000,2000` is two variants of one setting."""
    key = ""
    for part in filter(None, (" ".join(part.split()) for part in listed.split(","))):
        is_bare_value = key and not {" ", "="} & set(part) and part.lower() not in (*RULE_SETS, *PRESETS)
        yield (name := f"{key}={part}" if is_bare_value else part)
        key = name.partition("=")[0] if "=" in name and " " not in name else ""


def _changed(plan: Plan, players: int | None, changes: Sequence[str]) -> Plan:
    changed = dict(map(_key_and_value, changes))
    rules = changed.pop("rules", None)
    if (typed := changed.pop("players", None)) is not None:
        if not (typed.isdecimal() and len(typed) < 10):
            raise BadInput(f'players takes a whole number, not "{typed}"')
        players = int(typed)
    if "countries" in changed:
        plan = with_board_files(replace(plan, countries=changed.pop("countries").split("+")))
    preset = changed.pop("preset", plan.preset).lower()
    plan = replace(plan, preset=preset, settings={**plan.settings, **changed})
    if rules is not None:
        plan = replace(plan, countries=[f"{table.id}:{rules}" for table in plan.tables()])
    return with_bots(plan, players)


def _key_and_value(change: str) -> tuple[str, str]:
    key, equals, value = change.partition("=")
    if equals:
        return key.lower(), value
    if (word := change.lower()) not in (*RULE_SETS, *PRESETS):
        raise unknown("rule set or preset", change, [*RULE_SETS, *PRESETS])
    return "rules" if word in RULE_SETS else "preset", word
