"""A record with nobody in it. Nothing made from one can give away a name, a typed word or the class list."""

from imonopoly.storage.custom_text import without_own_words
from imonopoly.storage.record import Record
from imonopoly.storage.renumbering import renumbered
from imonopoly.storage.renumbering.random_numbers import pseudonyms
from protos.ledger_pb2 import Paper


def anonymized(record: Record) -> Record:
    """The only personal data of the result is pseudonyms, and its boards have the names that we ship."""
    record = without_own_words(renumbered(record, command_prefix="c"))
    record.personal_data = {id: Paper(name=name) for id, name in pseudonyms(record).items()}
    return record
