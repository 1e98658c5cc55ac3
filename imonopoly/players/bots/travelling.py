"""Where to go and why: deeds for sale, low rents, a full pot, and the stamps that make a citizen."""

from imonopoly.players.bots import choosing
from imonopoly.players.bots.bot import Outlook
from imonopoly.room import find_player
from protos.commands_pb2 import Command
from protos.views_pb2 import Action, BoardView

STAY_MOVES = 5  # how long it expects to be anywhere
INERTIA = 20
WHIM = 30


def stay_or_travel(look: Outlook, here: BoardView) -> Command | None:
    appeal = {country: _appeal(look, country) for country in look.room.countries}
    choices = [(appeal[here.country] + INERTIA, action) for action in look.offered(here.country, "stay")]
    for action in look.offered(here.country, "travel"):
        if action.HasField("prospect"):
            choices.append((appeal[here.country] + choosing.worth(look, here, action), action))
            continue
        whim = look.mind.random.uniform(0, WHIM)
        choices.append((appeal[action.command.travel.to_country] + _arrival(look, action) + whim, action))
    return max(choices, key=lambda choice: choice[0])[1].command if choices else None


def leave_jail(look: Outlook, board: BoardView) -> Command | None:
    """Jail is a refuge once there is little left to buy, unless it stops the bot's own rents."""
    country = board.country
    if _for_sale(look, board) < 5 and _danger(look, board) > 40 and not _forgoes_rent(look, board):
        return None
    if command := look.take(country, "play_jail_card"):
        return command
    for issuer in look.room.countries:
        if look.mind.first_time("return", issuer) and (command := look.take(issuer, "play_return_card")):
            return command
    return look.take(country, "pay_fine") if look.spare() > 0 else None


def _forgoes_rent(look: Outlook, board: BoardView) -> bool:
    return any(not (deed.rent or deed.mortgaged) for deed in board.deeds if deed.owner == look.me)


def _appeal(look: Outlook, country: str) -> float:
    board, world, me = look.room.board(country), look.room.world(), find_player(look.room, look.me)
    if not board or not me:
        return 0
    appeal = look.dollars(board.pot, country) / 10 - STAY_MOVES * _danger(look, board)
    if look.spare() > 200:
        appeal += 8 * _for_sale(look, board) / (1 + len(board.seats) / 4)
    stamps, needed = me.stamps.get(country, 0), world.settings.stamps_needed
    nation = next(nation for nation in world.nations if nation.country == country)
    settled = (
        world.settings.HasField("nationalizations")
        and nation.nationalizations >= world.settings.nationalizations
    )
    if country not in me.citizenships and stamps < needed:
        # A citizen has a veto over losing their deeds there, and a share if others lose theirs.
        stake = sum(deed.worth for deed in look.my_deeds(board)) + sum(d.worth for d in board.deeds) / (
            len(nation.citizens) + 1
        )
        appeal += (20 + (0 if settled else look.dollars(stake, country) / 10)) * (stamps + 1) / needed
    return appeal


def _arrival(look: Outlook, action: Action) -> float:
    wish = action.command.travel
    board, edition = look.room.board(wish.to_country), look.room.countries[wish.to_country].edition
    salary_ahead = look.dollars(edition.salary, wish.to_country) * wish.square / len(edition.squares)
    if not action.amount or not board:
        return 0
    left_behind = look.room.board(action.command.country)
    here = look.room.countries[action.command.country].edition
    progress = left_behind.question.square / len(here.squares) if left_behind else 0
    gain = salary_ahead - look.dollars(here.salary, action.command.country) * progress
    deed = next((deed for deed in board.deeds if deed.square == wish.square), None)
    if deed is None:
        return gain + (80 if look.spare() > 200 else 0)
    return gain - (
        0 if deed.owner == look.me or deed.mortgaged else look.dollars(action.amount, wish.to_country)
    )


def _for_sale(look: Outlook, board: BoardView) -> int:
    return sum(bool(square.group) for square in look.room.countries[board.country].edition.squares) - len(
        board.deeds
    )


def _danger(look: Outlook, board: BoardView) -> float:
    """The rent that an average throw costs."""
    rents = sum(deed.rent for deed in board.deeds if deed.owner != look.me)
    return look.dollars(rents, board.country) / len(look.room.countries[board.country].edition.squares)
