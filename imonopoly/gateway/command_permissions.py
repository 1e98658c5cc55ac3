"""Who may send which command, by the options that each kind declares in commands.proto."""

from imonopoly.gateway import assistants
from imonopoly.gateway.identity import Identity, Role
from imonopoly.room import Room, find_player
from ledger.commands import COMMANDS, kind_of
from protos import commands_pb2 as declared
from protos.commands_pb2 import Command, CommandOptions

_FOR_ONE_TABLE = (declared.ASSISTANTS_OF_THE_TABLE, declared.ASSISTANTS_OF_THE_PLAYER)


def may_send(identity: Identity, room: Room, command: Command) -> bool:
    if not (options := COMMANDS.get(kind_of(command))) or identity.role is Role.PROJECTOR:
        return False
    if options.in_person and (identity.issued_by or identity.role is Role.ASSISTANT):
        return False
    if identity.role is Role.ASSISTANT:
        return _assistant_may_send(identity.id, room, command, options)
    if identity.role is Role.FACILITATOR or options.sender == declared.SENDER_GUEST:
        return True
    if identity.role is Role.TABLE and not command.player:
        is_the_tables = options.sender in (declared.SENDER_OFFICER, declared.SENDER_TABLE)
        return is_the_tables and identity.id in ("", command.country)
    if options.sender in (declared.SENDER_FACILITATOR, declared.SENDER_TABLE):
        return False
    if identity.role is Role.TABLE and command.HasField("answer_poll"):  # also for one who is out of the game
        player = find_player(room, command.player)
        return player is not None and identity.id in ("", player.country or player.last_table)
    # A bankrupt sits nowhere, and may ask to come back from any table.
    return identity.acts_for(room, command.player) or (
        identity.role is Role.TABLE and command.HasField("rejoin")
    )


def is_offered(identity: Identity, room: Room, command: Command) -> bool:
    """Some of the facilitator's actions name nobody, and the console fills in whom they concern."""
    is_blank = identity.role is Role.ASSISTANT and not (command.player or command.country)
    return (is_blank and COMMANDS[kind_of(command)].assistants in _FOR_ONE_TABLE) or may_send(
        identity, room, command
    )


def _assistant_may_send(assistant: str, room: Room, command: Command, options: CommandOptions) -> bool:
    match options.sender, options.assistants:
        case declared.SENDER_PLAYER | declared.SENDER_OFFICER, _ if command.player:
            return assistants.looks_after(room, assistant, command.player)
        case (declared.SENDER_OFFICER | declared.SENDER_TABLE, _) | (_, declared.ASSISTANTS_OF_THE_TABLE):
            return assistants.runs_table(room, assistant, command.country)
        case _, declared.ASSISTANTS_OF_THE_PLAYER:
            if all(whom := command.admit.players or command.turn_away.players or [command.player]):
                return all(assistants.looks_after(room, assistant, id) for id in whom)
            # With no player it is about a country's anthem, or about everybody's names.
            return assistants.runs_table(
                room, assistant, "" if command.HasField("reopen_names") else command.country
            )
        case _, declared.ASSISTANTS_OF_ALL_TABLES:
            return assistants.runs_table(room, assistant, "")
    return False
