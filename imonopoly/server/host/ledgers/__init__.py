"""Where the ledgers of a hosted game run: in the host's process, or with `--apart` in one process each."""
