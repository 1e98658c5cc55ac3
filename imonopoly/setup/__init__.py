"""From presets, options and files to a game that is ready to be set up."""
