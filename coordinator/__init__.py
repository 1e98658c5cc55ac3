"""The ledger between the boards: who is where, passports, rates, ballots, trades and the ending."""
