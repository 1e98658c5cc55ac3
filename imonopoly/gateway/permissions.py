"""The permission check: which kinds of key may make which call. A call that is not listed is closed.

Who may send each kind of command is then checked in command_permissions.py.
"""

from collections.abc import Callable

from imonopoly.gateway.callers import Caller
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.limits import GuessLimiter, RateLimiter
from ledger.refusals import Refusal, Why

_ANYONE = frozenset(Role)
_FACILITATOR = frozenset({Role.FACILITATOR})
_CONSOLES = _FACILITATOR | {Role.ASSISTANT}
_FOR_A_PLAYER = frozenset({Role.PLAYER, Role.TABLE, Role.FACILITATOR})  # the call then checks for which


def _calls(service: str, roles: frozenset[Role], methods: str) -> dict[str, frozenset[Role]]:
    return {f"{service}/{method}": roles for method in methods.split()}


ROLES_BY_CALL = {
    **_calls("GatewayService", _ANYONE, "Watch"),
    **_calls("GatewayService", _ANYONE - {Role.PROJECTOR}, "Submit"),
    **_calls("GatewayService", _ANYONE - {Role.GUEST}, "ShowPassport"),
    **_calls("GatewayService", _FOR_A_PLAYER | _CONSOLES, "ShowHistory"),
    **_calls("GatewayService", _CONSOLES, "IssueKey ReviewTable DrawCode"),
    **_calls("GatewayService", _FACILITATOR, "ListChoices SetUp"),
    **_calls("GatewayService", _FACILITATOR | {Role.PLAYER}, "ShowAnswers"),
    **_calls("web", _ANYONE, "qr"),
    **_calls("StatementService", _FOR_A_PLAYER, "GetStatement"),
    **_calls("RosterService", _FACILITATOR, "ReadRoster EnrolList"),
    **_calls("ReplayService", _FACILITATOR, "ReadRecording"),
    **_calls("CourseService", _FACILITATOR, "TitleGame PlayAgain MakeSections"),
    **_calls("ComparisonService", _FACILITATOR, "ReadCourse PlayRematches"),
    **_calls("LessonService", _FACILITATOR, "ListLessons ChooseLesson"),
    **_calls("LessonService", _FACILITATOR, "SaveLesson AddLesson ShareLesson RemoveLesson"),
    **_calls("PresentationService", _FACILITATOR | {Role.PROJECTOR}, "ReadPresentation"),
    **_calls("CreditService", _FACILITATOR, "ReadCredit WriteGrades"),
    **_calls("ArchiveService", _FACILITATOR, "ExportGame ForkGame EraseGame"),
    **_calls("LobbyService", _FACILITATOR, "ListGames OpenGame NewGame SaveSetUp LoadSetUp MatchBox"),
    **_calls("LobbyService", _FACILITATOR, "StarterBoard"),
    **_calls("LobbyService", _FACILITATOR, "Rehearse EndRehearsal SetPosition ReadPosition"),
    **_calls("LobbyService", _FACILITATOR, "CheckNetwork ChooseAddress AcceptMove"),
    **_calls("HostService", _FACILITATOR, "DescribeHost ShowGamesFolder Quit"),
    **_calls("RelayService", _FACILITATOR, "DescribeRelay ShowLaptopKey OpenRelay CloseRelay"),
}
_TO_OTHER_GAMES = {
    "ArchiveService/ForkGame",
    *(f"LessonService/{c}Lesson" for c in ("Save", "Add", "Share", "Remove")),
    *(f"CourseService/{c}" for c in ("TitleGame", "PlayAgain", "MakeSections")),
    *(f"LobbyService/{c}" for c in ("ListGames", "OpenGame", "NewGame")),
    *(f"HostService/{c}" for c in ("DescribeHost", "ShowGamesFolder", "Quit")),
    *(f"RelayService/{c}" for c in ("DescribeRelay", "ShowLaptopKey", "OpenRelay", "CloseRelay")),
}
_BEFORE_ADMISSION = {"web/qr", *(f"GatewayService/{call}" for call in ("Watch", "Submit", "ShowPassport"))}


class Authorizer:
    """Every call passes here first, whether it comes by gRPC, WebSocket or HTTP."""

    def __init__(self, identify: Callable[[str], Identity | None]) -> None:
        self.in_closed_game: Callable[[str], Identity | None] = lambda key: None
        self._identify = identify
        self._guess_limiter = GuessLimiter()
        self._rate_limiter = RateLimiter()

    async def admit(self, call: str, key: str, caller: Caller) -> Identity:
        identity = self._identify(key)
        if await self._guess_limiter.check(caller.address, key, identity):
            identity = self._identify(key)  # again, since the game may have changed during the wait
        if not (identity := identity or self.in_closed_game(key)):
            raise Refusal(Why.WRONG_KEY)
        if identity.closed_game and (identity.role, call) != (Role.PLAYER, "StatementService/GetStatement"):
            raise Refusal(Why.GAME_NOT_OPEN)
        self._rate_limiter.count(identity)
        if identity.role not in ROLES_BY_CALL.get(call, ()) or (
            identity.confined and call in _TO_OTHER_GAMES
        ):
            raise Refusal(Why.NOT_ALLOWED)
        if identity.role is Role.FACILITATOR and not caller.is_private:
            raise Refusal(Why.NOT_PRIVATE)
        if identity.waits and call not in _BEFORE_ADMISSION:
            raise Refusal(Why.NOT_ADMITTED)
        return identity
