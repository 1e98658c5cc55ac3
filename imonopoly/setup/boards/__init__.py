"""A facilitator's own edition: one TOML file, in the format of board_node/editions."""
