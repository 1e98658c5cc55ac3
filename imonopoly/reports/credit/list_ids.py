"""Which columns of a class list identify its people, and as what."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from imonopoly.reports.credit.participation import Participant
from imonopoly.setup.roster.words import folded


class IdKind(Enum):
    NUMBER = auto()
    USERNAME = auto()
    EMAIL = auto()


_USERNAME = {"username", "login", "benutzername", "anmeldename", "usuario", "utilisateur", "identifiant"}
_NUMBER = {"id", "orgdefinedid", "number", "nummer", "numero", "matrikelnummer", "matricule", "upn"}
# A column that is called only this counts the rows, or holds a gradebook's own number.
_VAGUE = {"id", "number", "nummer", "numero"}


def headings_of(people: Iterable[Participant]) -> list[str]:
    return list(dict.fromkeys(heading for person in people for heading in person.details))


def kind_of(heading: str, people: Sequence[Participant]) -> IdKind | None:
    words = set(folded(heading).replace("user name", "username").split())
    values = [person.details[heading] for person in people if heading in person.details]
    if words & _USERNAME:
        return IdKind.USERNAME
    if values and all("@" in value for value in values):
        return IdKind.EMAIL
    return IdKind.NUMBER if words & _NUMBER else None


def usable_ids(heading: str, people: Sequence[Participant]) -> set[str]:
    """Not one that two share, though a person may be in several games. Brightspace writes none as #."""
    owners = defaultdict(set)
    for person in people:
        owners[person.details.get(heading, "")].add(folded(person.name))
    return {id for id, names in owners.items() if id.strip("#") and len(names) == 1}


def best_heading(people: Sequence[Participant], kinds: Sequence[IdKind] = tuple(IdKind)) -> str:
    """The column that tells most people apart, and of those the first in `kinds`. Empty if none will do."""
    ranks = {
        heading: (-told_apart, folded(heading) in _VAGUE, kinds.index(kind))
        for heading in headings_of(people)
        if (kind := kind_of(heading, people)) and kind in kinds
        if (told_apart := len(usable_ids(heading, people)))
    }
    return min(ranks, key=ranks.__getitem__, default="")
