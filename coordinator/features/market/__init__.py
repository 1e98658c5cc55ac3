"""The currency market (X1 to X10). Cash stays on the boards, and orders, loans and prices are kept here."""
