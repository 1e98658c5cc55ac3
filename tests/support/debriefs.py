"""A game small enough to work out by hand. There are £2 to the dollar, until the pound loses a fifth."""

from imonopoly.storage.record import Record

SMALL_GAME = """
game plain us:official uk:official
rate uk 2
player Ada us           # $1,500
player Bo us            # $1,500
player Cy uk            # £1,500, which is $750
start
Ada throw 1 2
Ada buy                 # Baltic Avenue, for $60
Bo throw 1 2            # $4 of rent to Ada
Cy throw 2 3
Cy buy                  # King's Cross, for £200
Cy travel us 5          # and carries the other £1,300 over as $650
Cy buy                  # Reading Railroad, for $200
wait 60
place Ada 0
Ada throw 2 3           # $25 of rent to Cy
Ada stay
Ada exchange us uk 301  # £602
Ada offer Cy give us:3 100uk get uk:5   # $60 and $50 for $100
Cy accept
Ada mortgage uk 5       # £100
wait 60
devalue uk 20           # Ada has £702 and Cy £100, now at £2.50 to the dollar
wait 60
Ada exchange uk us 103  # $41.20 buys $41
Cy propose uk           # the only citizen takes King's Cross: £200 less its mortgage, or $40
wait 60
"""
ADA, BO, CY = "p1", "p2", "p3"


def record_of(game):
    return Record({name: list(ledger.log.commits()) for name, ledger in game.ledgers.items()}, {}, {})
