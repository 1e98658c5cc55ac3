"""What any rule set gains when it is one country among others."""

from dataclasses import replace

from board_node.rule_set import RuleSet
from board_node.rules import buying, cards, journeys, movement


def with_borders(local: RuleSet) -> RuleSet:
    """A local rule set's own step, effect or question of the same name is kept.

    Its own ending and count of wealth are not: one table cannot end the game or rank the room.
    """
    steps = {
        "stamp": movement.report_go_pass,
        "journey": journeys.offer_journey,
        "deed_after_journey": buying.visit_after_journey,
    }
    gates = {
        kind: (*landing, "journey")
        for kind in ("go", "railroad")
        if "journey" not in (landing := local.landings.get(kind, ()))
    }
    return replace(
        local,
        passings={**local.passings, "go": (*local.passings.get("go", ()), "stamp")},
        landings={**local.landings, **gates},
        steps={**steps, **local.steps},
        effects={cards.SUMMONS: journeys.summon, **local.effects},
        questions={journeys.JOURNEY: journeys.QUESTION, **local.questions},
        ending=None,
        before_the_count=None,
        valuation=None,
    )
