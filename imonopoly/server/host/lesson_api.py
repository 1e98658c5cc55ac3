"""The console's calls for lessons: choosing one, and keeping and sharing her own."""

import asyncio
from collections.abc import Iterator

from coordinator.features.lessons import lesson_of
from coordinator.state import Phase
from imonopoly.bad_input import BadInput, about_own_file
from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.lessons import fitting, library
from imonopoly.lessons.library import OwnLessons
from imonopoly.lessons.positions import check_position, fit_for_lesson
from imonopoly.server.games import unused_folders
from imonopoly.server.host import starting_position
from imonopoly.server.host.game_switcher import GameSwitcher
from imonopoly.server.host.ledgers.interface import HostedLedgers
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.setup.config import write_config
from imonopoly.setup.lesson_keys import SHIPPED
from imonopoly.setup.plan import Plan
from imonopoly.setup.text_files import decode_text
from ledger.refusals import Refusal, Why
from protos import lessons_pb2 as rpc


def lesson_service(switcher: GameSwitcher, own: OwnLessons) -> HttpService:
    return HttpService(rpc.DESCRIPTOR.services_by_name["LessonService"], _Api(switcher, own))


class _Api:
    """A key that is confined to one game reaches the shipped lessons alone."""

    def __init__(self, switcher: GameSwitcher, own: OwnLessons) -> None:
        self._switcher = switcher
        self._own = own

    async def ListLessons(self, request: rpc.ListLessonsRequest, who: Identity) -> rpc.ListLessonsResponse:
        lobby = self._switcher.game.ledgers.coordinator()
        current = lesson_of(lobby.state, lobby.personal_data)
        with refusing_bad_input():
            listed = await asyncio.to_thread(list, self._listed(current, with_own=not who.confined))
        return rpc.ListLessonsResponse(lessons=listed, current=current)

    async def ChooseLesson(self, request: rpc.ChooseLessonRequest, who: Identity) -> rpc.ChooseLessonResponse:
        if who.confined and request.name not in ("", *SHIPPED):
            raise Refusal(Why.NOT_ALLOWED)
        async with self._switcher.switching:
            ledgers = self._lobby()
            with refusing_bad_input():
                if request.name:
                    text = await self._text(request.name)
                    plan = await _fitted(text, f"{request.name}.toml", ledgers)
                    await _set_up(ledgers, plan)
                elif (plan := ledgers.plan()).lesson:
                    await _set_up(ledgers, fitting.without_lesson(plan))
        return rpc.ChooseLessonResponse()

    async def SaveLesson(self, request: rpc.SaveLessonRequest, _: Identity) -> rpc.SaveLessonResponse:
        if not request.lesson.title.strip():
            raise Refusal(Why.EMPTY_TEXT)
        async with self._switcher.switching:
            ledgers = self._lobby()
            with refusing_bad_input():
                position, lobby = starting_position.read(ledgers), ledgers.coordinator()
                people = (player.id for player in lobby.state.players.values() if not player.bot)
                names = [lobby.personal_data[id].name for id in people if id in lobby.personal_data]
                request.lesson.position = fit_for_lesson(position.text, names) if position else ""
                text = write_config(fitting.to_keep(ledgers.plan(), request.lesson))
                await self._keep_and_choose(text, f"{library.name_for(request.lesson.title)}.toml", ledgers)
        return rpc.SaveLessonResponse()

    async def AddLesson(self, request: rpc.AddLessonRequest, _: Identity) -> rpc.AddLessonResponse:
        async with self._switcher.switching:
            with refusing_bad_input():
                with about_own_file():
                    text = decode_text(request.content, request.file_name)
                await self._keep_and_choose(text, request.file_name, self._lobby(), replacing=False)
        return rpc.AddLessonResponse()

    async def ShareLesson(self, request: rpc.ShareLessonRequest, _: Identity) -> rpc.ShareLessonResponse:
        with refusing_bad_input():
            return rpc.ShareLessonResponse(toml=await self._text(request.name))

    async def RemoveLesson(self, request: rpc.RemoveLessonRequest, _: Identity) -> rpc.RemoveLessonResponse:
        with refusing_bad_input():
            if request.name not in await asyncio.to_thread(library.own_names, self._own):
                raise Refusal(Why.NO_SUCH_LESSON)
            await asyncio.to_thread(self._own.remove, request.name)
        return rpc.RemoveLessonResponse()

    def _listed(self, current: rpc.Lesson, *, with_own: bool) -> Iterator[rpc.ListedLesson]:
        for name in [*SHIPPED, *(library.own_names(self._own) if with_own else ())]:
            listed = rpc.ListedLesson(name=name, own=name not in SHIPPED)
            try:
                plan = library.parse_lesson(library.text_of(name, self._own), f"{name}.toml")
                listed.lesson.MergeFrom(plan.lesson or rpc.Lesson())
                listed.chosen = _identity(listed.lesson) == _identity(current)
            except BadInput as error:
                listed.problem = str(error)
            yield listed

    def _lobby(self) -> HostedLedgers:
        ledgers = self._switcher.game.ledgers
        if ledgers.coordinator().state.phase is not Phase.LOBBY:
            raise Refusal(Why.ALREADY_STARTED)
        return ledgers

    async def _text(self, name: str) -> str:
        if name not in SHIPPED and name not in await asyncio.to_thread(self._own.names):
            raise Refusal(Why.NO_SUCH_LESSON)
        return await asyncio.to_thread(library.text_of, name, self._own)

    async def _keep_and_choose(
        self, text: str, source: str, ledgers: HostedLedgers, *, replacing: bool = True
    ) -> None:
        plan = await _fitted(text, source, ledgers)
        assert plan.lesson
        if plan.lesson.title:  # else it is a shipped lesson's own file, which needs no second card
            await asyncio.to_thread(self._keep, plan.lesson.title, text, replacing)
        await _set_up(ledgers, plan)

    def _keep(self, title: str, text: str, replacing: bool) -> None:
        name, names = library.name_for(title), library.own_names(self._own)
        if name in names and not replacing and self._own.read(name) != text:
            raise Refusal(Why.LESSON_EXISTS, typed=title)
        if name not in names and len(names) >= library.MOST_OWN:
            raise Refusal(Why.TOO_MANY_LESSONS, most=library.MOST_OWN)
        self._own.write(name, text)


def _identity(lesson: rpc.Lesson) -> str:
    return library.name_for(lesson.title) if lesson.title else lesson.sentences


async def _fitted(text: str, source: str, ledgers: HostedLedgers) -> Plan:
    has_people = any(not player.bot for player in ledgers.coordinator().state.players.values())
    with about_own_file():
        lesson = await asyncio.to_thread(library.parse_lesson, text, source)
        plan = fitting.for_class(lesson, ledgers.plan(), has_people=has_people)
        plan.arrangement("")
        await asyncio.to_thread(check_position, plan)
    return plan


async def _set_up(ledgers: HostedLedgers, plan: Plan) -> None:
    """A position that was given by hand would come before the lesson's, so it goes."""
    async with ledgers.writing() as writable:
        writable.set_up(plan)
        ledgers.stored.remove_position()
    unused_folders.keep(ledgers.stored.location)
    await ledgers.until_shown()


async def drop_position(ledgers: HostedLedgers) -> None:
    """The game keeps the rest of its lesson."""
    plan = ledgers.plan()
    if ledgers.coordinator().state.phase is Phase.LOBBY and plan.lesson and plan.lesson.position:
        plan.lesson.position = ""
        await _set_up(ledgers, plan)
