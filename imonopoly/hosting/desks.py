"""Every desk that the host serves."""

import pkgutil
from importlib import import_module

from client.gateway.desks import Desk
from imonopoly import desks
from imonopoly.hosting.shelf import Shelf


def every_desk(shelf: Shelf) -> list[Desk]:
    modules = (
        import_module(f"{desks.__name__}.{found.name}") for found in pkgutil.iter_modules(desks.__path__)
    )
    return [module.desk(shelf) for module in modules if hasattr(module, "desk")]
