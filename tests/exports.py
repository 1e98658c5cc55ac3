"""Reading what `export` wrote."""

import csv
from collections import Counter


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
    assert {party for party, country in sums if (party, country) not in accounts} <= {
        "bank",
        "pot",
        "escrow",
        "exchange",
    }


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
