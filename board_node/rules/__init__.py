"""The rules that all boards share, one to a file. docs/rules/rulebook.md numbers them."""
