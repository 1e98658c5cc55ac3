"""Where to go and why: deeds for sale, low rents, a full pot, and the stamps that make a citizen."""

from imonopoly.players.bots import choosing
from imonopoly.players.bots.bot import BotView
from imonopoly.room import find_player, question_for
from protos.commands_pb2 import Command
from protos.views_pb2 import Action, BoardView

STAY_MOVES = 5  # how long it expects to be anywhere
MOVES_A_LAP = 6
APPEAL_OF_STAYING = 20
MOST_RANDOM_APPEAL = 30


def stay_or_travel(view: BotView, here: BoardView) -> Command | None:
    appeal = {country: _appeal(view, country) for country in view.room.countries}
    staying = appeal[here.country] + APPEAL_OF_STAYING
    choices = [(staying, action) for action in view.offered(here.country, "stay")]
    for action in view.offered(here.country, "travel"):
        if action.HasField("prospect"):
            choices.append((appeal[here.country] + choosing.worth(view, here, action), action))
            continue
        noise = view.bot.random.uniform(0, MOST_RANDOM_APPEAL)
        choices.append((appeal[action.command.travel.to_country] + _arrival(view, action) + noise, action))
    return max(choices, key=lambda choice: choice[0])[1].command if choices else None


def leave_jail(view: BotView, board: BoardView) -> Command | None:
    """A bot stays in jail once there is little left to buy, unless that stops its own rents."""
    country = board.country
    if _for_sale(view, board) < 5 and _average_rent(view, board) > 40 and not _forgoes_rent(view, board):
        return None
    if command := view.first_offered(country, "play_jail_card"):
        return command
    for issuer in view.room.countries:
        is_untried = view.bot.first_time("return", issuer)
        if is_untried and (command := view.first_offered(issuer, "play_return_card")):
            return command
    return view.first_offered(country, "pay_fine") if view.spare_cash() > 0 else None


def _forgoes_rent(view: BotView, board: BoardView) -> bool:
    return any(not (deed.rent or deed.mortgaged) for deed in board.deeds if deed.owner == view.me)


def _appeal(view: BotView, country: str) -> float:
    board, world, me = view.room.board(country), view.room.world(), find_player(view.room, view.me)
    if not board or not me:
        return 0
    appeal = view.dollars(board.pot, country) / 10 - STAY_MOVES * _average_rent(view, board)
    if world.HasField("market"):
        appeal += view.salary(country) * STAY_MOVES / MOVES_A_LAP
    if view.spare_cash() > 200:
        appeal += 8 * _for_sale(view, board) / (1 + len(board.seats) / 4)
    stamps, needed = me.stamps.get(country, 0), world.settings.stamps_needed
    nation = next(nation for nation in world.nations if nation.country == country)
    most = world.settings.nationalizations
    settled = world.settings.HasField("nationalizations") and nation.nationalizations >= most
    if country not in me.citizenships and stamps < needed:
        # A citizen has a veto over losing their deeds there, and a share if others lose theirs.
        share = view.ownership(board).worth(board) / (len(nation.citizens) + 1)
        stake = sum(deed.worth for deed in view.my_deeds(board)) + share
        appeal += (20 + (0 if settled else view.dollars(stake, country) / 10)) * (stamps + 1) / needed
    return appeal


def _arrival(view: BotView, action: Action) -> float:
    journey = action.command.travel
    board, edition = view.room.board(journey.to_country), view.room.countries[journey.to_country].edition
    salary_ahead = view.salary(journey.to_country) * journey.square / len(edition.squares)
    if not action.amount or not board:
        return 0
    left_behind = view.room.board(action.command.country)
    here = view.room.countries[action.command.country].edition
    progress = question_for(left_behind, view.me).square / len(here.squares) if left_behind else 0
    gain = salary_ahead - view.salary(action.command.country) * progress
    deed = next((deed for deed in board.deeds if deed.square == journey.square), None)
    if deed is None:
        return gain + (80 if view.spare_cash() > 200 else 0)
    is_free = deed.owner == view.me or deed.mortgaged
    return gain if is_free else gain - view.dollars(action.amount, journey.to_country)


def _for_sale(view: BotView, board: BoardView) -> int:
    squares = view.room.countries[board.country].edition.squares
    return sum(bool(square.group) for square in squares) - len(board.deeds)


def _average_rent(view: BotView, board: BoardView) -> float:
    """Gives the rent that an average throw costs the bot on this board."""
    rents = sum(deed.rent for deed in board.deeds if deed.owner != view.me)
    return view.dollars(rents, board.country) / len(view.room.countries[board.country].edition.squares)
