"""Every owned deed is dealt among the citizens (I14). The ballot is the coordinator's."""

from board_node.feature import BoardFeature
from board_node.rules.holdings import deal_out
from board_node.table import Table
from ledger.reasons import Cause
from protos.orders_pb2 import Nationalized

feature = BoardFeature()


@feature.reaction
def nationalize(table: Table, order: Nationalized) -> None:
    owned = [deed for deed in table.state.deeds.values() if deed.owner not in ("", *order.spared)]
    deal_out(table, owned, order.citizens, Cause.NATIONALIZATION)
