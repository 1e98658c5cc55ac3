"""Bots on the currency market (X1 to X10). Sums here are in steady money, and changes are logarithms."""
