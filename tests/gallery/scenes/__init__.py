"""A scene is a function in this package whose name begins with `draw_`. It is given a `Studio`."""

import importlib
import pkgutil


def all_scenes():
    """By names such as `console.in_play`."""
    return {
        f"{found.name}.{name.removeprefix('draw_')}": scene
        for found in pkgutil.iter_modules(__path__)
        for name, scene in vars(importlib.import_module(f"{__name__}.{found.name}")).items()
        if name.startswith("draw_")
    }
