"""A seat in a hosted game, taken from another program over the browser's WebSocket."""
