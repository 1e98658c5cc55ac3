"""What each kind of command declares in commands.proto: who may send it, and which ledger decides it."""

from protos import commands_pb2
from protos.commands_pb2 import Command, CommandOptions

COMMANDS: dict[str, CommandOptions] = {
    field.name: options
    for field in Command.DESCRIPTOR.oneofs_by_name["kind"].fields
    if field.message_type
    and (options := field.message_type.GetOptions().Extensions[commands_pb2.command]).sender
}
AWAITED = frozenset(kind for kind, options in COMMANDS.items() if options.awaited)


def kind_of(command: Command) -> str:
    return command.WhichOneof("kind") or ""
