"""Doing what a cue of the run sheet prompts for, or skipping it."""

from collections.abc import Iterator

from coordinator.checks import why_over
from coordinator.feature import World, WorldFeature, action
from coordinator.features import ballots, bell, pausing, revaluations, run_sheet
from coordinator.features.market import news, policies, regimes
from coordinator.state import Phase, WorldState
from ledger.refusals import require
from protos.commands_pb2 import Command, GiveWarning, Revalue, SendNews, SetPolicy, SetRegime
from protos.views_pb2 import Action

feature = WorldFeature()


@feature.command("take_cue")
def _take_cue(world: World, command: Command) -> None:
    params = command.take_cue
    require(why_over(world.state))
    planned = run_sheet.close(world, params.cue.id, run_sheet.SKIPPED if params.skip else run_sheet.TAKEN)
    if params.skip:
        return
    cue = run_sheet.checked(world.state, params.cue if params.cue.kind else planned)
    if cue.kind == run_sheet.REVALUE:
        revalue = Revalue(percent=cue.percent, seconds=cue.seconds)
        revaluations.revalue(world, Command(country=cue.country, revalue=revalue))
    elif cue.kind == run_sheet.WARNING:
        bell.warn(world, Command(give_warning=GiveWarning(seconds=cue.seconds)))
    elif cue.kind == run_sheet.BALLOT:
        ballots.call(world, Command(country=cue.country))
    elif cue.kind == run_sheet.NEWS:
        news.send(world, Command(country=cue.country, send_news=SendNews(percent=cue.percent)))
    elif cue.kind == run_sheet.REGIME:
        regimes.set_regime(world, Command(country=cue.country, set_regime=SetRegime(regime=cue.choice)))
    elif cue.kind == run_sheet.POLICY:
        policies.set_policy(world, Command(country=cue.country, set_policy=SetPolicy(policy=cue.choice)))
    else:
        pausing.pause(world, Command())


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    cues = run_sheet.sheet(state) if state.phase is Phase.PLAYING else ()
    return (action(take_cue={"cue": cue}) for cue in cues if not cue.outcome)
