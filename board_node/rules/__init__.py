"""The rules that all boards share, one to a file. docs/rules.md numbers them."""
