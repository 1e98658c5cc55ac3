"""Reading what `export` wrote."""

import csv
import gzip
import json
import re
from base64 import b64decode
from collections import Counter
from io import BytesIO
from zipfile import ZipFile


def table(out, name):
    with (out / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def assert_transactions_add_up_to_accounts(out):
    sums = Counter()
    for row in table(out, "transactions"):
        sums[row["from"], row["country"]] -= int(row["amount"])
        sums[row["to"], row["country"]] += int(row["amount"])
    accounts = {(row["player"], row["country"]): int(row["cash"]) for row in table(out, "accounts")}
    assert any(accounts.values())
    assert accounts == {account: sums[account] for account in accounts}
    others = {party for party, country in sums if (party, country) not in accounts}
    assert others <= {"bank", "pot", "escrow", "exchange"}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def unpacked(content):
    """A file's bytes, followed by those of all that is compressed inside it."""
    if content.startswith(b"PK"):
        with ZipFile(BytesIO(content)) as archive:
            return b"\n".join(name.encode() + unpacked(archive.read(name)) for name in archive.namelist())
    return content + recording_in(content) if content.startswith(b"<!doctype") else content


def recording_in(report):
    return gzip.decompress(b64decode(re.search(rb'id="recording">([^<]+)', report)[1]))


def found(words, folder):
    """Which of the words stand in which file, in any of the spellings that a format may give them."""
    return {
        (word, name)
        for name, content in contents(folder).items()
        for whole in [unpacked(content).lower()]
        for word in words
        for spelling in (word, json.dumps(word)[1:-1], word.encode("ascii", "xmlcharrefreplace").decode())
        if spelling.encode().lower() in whole
    }


def events(out):
    return [json.loads(line) for line in (out / "events.jsonl").read_text(encoding="utf-8").splitlines()]
