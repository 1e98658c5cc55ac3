"""The one line in which a command says why it gives up."""

import typer

from imonopoly.bad_input import BadInput
from imonopoly.storage.locations import without_passwords
from ledger.store import StoreLost

USER_ERRORS = (BadInput, StoreLost, OSError, typer.TyperException)


def message_for(error: Exception) -> str:
    match error:
        case OSError(filename=filename, strerror=cause) if filename:
            message = f"{filename}: {cause}"
        case OSError(strerror=str(cause)):
            message = cause
        case typer.BadParameter() if variable := _variable_behind(error):
            message = f"Invalid value for {variable}: {error.message}"
        case typer.TyperException():
            message = error.format_message()
        case _:
            message = str(error)
    return without_passwords(message)


def _variable_behind(error: typer.BadParameter) -> str:
    """Gives the environment variable that set a bad value. Typer would name a flag that nobody typed."""
    context, name = error.ctx, error.param and error.param.name
    if context and name and (source := context.get_parameter_source(name)) and source.name == "ENVIRONMENT":
        return f"{context.auto_envvar_prefix}_{name.upper()}"
    return ""
