### The rules page.

rules-title = The rules of this game
rules-only = Only at these tables: { $tables }
rules-chapter-goal = The idea
rules-chapter-move = Your move
rules-chapter-deeds = Deeds and rent
rules-chapter-travel = Travel
rules-chapter-money = Currencies
rules-chapter-citizens = Becoming a citizen
rules-chapter-ballots = Nationalization
rules-chapter-trouble = Jail and debts
rules-chapter-end = The end
rules-goal = Buy deeds, collect rent, and be the richest when the game ends.
rules-countries = Each table is a country with its own board and money. You begin as a citizen of one, and can travel to the others and buy there too.
rules-start = Everyone starts with { MONEY($cash, $country) }.
rules-start-international = Amounts on this page are those of { COUNTRY($country) }, where players start with { MONEY($cash, $country) }.
rules-deal = { COUNT($count) ->
    [1] You are dealt one deed if one is left that you can afford, and pay its list price.
   *[other] You are dealt up to { $count } deeds, and pay their list price.
  }
rules-deal-home = { COUNT($count) ->
    [1] You are dealt one deed at home if one is left that you can afford, and pay its list price.
   *[other] You are dealt up to { $count } deeds at home, and pay their list price.
  }
rules-deal-abroad = { COUNT($count) ->
    [1] You are dealt one deed abroad if one is left that you can afford, and pay its list price.
   *[other] You are dealt up to { $count } deeds abroad, and pay their list price.
  }
rules-passports = Before the start, draw your portrait, sign your passport and have the immigration officer validate it.
rules-approval = Names, drawings and anthems appear on shared screens only once the facilitator has approved them.
rules-dice-screen = On your turn, throw the dice on the screen, and your token moves by itself.
rules-dice-real = On your turn, throw real dice and tap in what they show. If you are not in the room, say so under Passport, and throw on screen.
rules-doubles = After a double you throw again, but the third in a row sends you to jail.
rules-squares = Reaching or passing GO pays a salary of { MONEY($salary, $country) }. On a card square you draw a card, and on a tax square you pay.
rules-pace-baton = The tables take turns: the right to throw goes round the room, one throw at each table.
rules-pace-free = Each table plays at its own speed.
rules-pace-together = Everybody at a table moves at once, in rounds. Auctions are sealed, and run beside the moves.
rules-round = The next round begins when all have moved.
rules-round-least = A round lasts at least { $seconds } s, so a small table is no advantage.
rules-dice-screen-together = Once in each round, throw the dice on the screen, and your token moves by itself.
rules-dice-real-together = Once in each round, throw real dice and tap in what they show. If you are not in the room, say so under Passport, and throw on screen.
rules-gap = Your moves begin at least { $seconds } s apart, so sitting alone is no advantage.
rules-deadline-screen = You have { $seconds } s for each decision. After that the game throws, declines or settles for you.
rules-deadline-real = You have { $seconds } s for each decision. After that the game declines or settles for you, but it never throws your move.
rules-absent = If your time runs out twice in a row, the game stops waiting for you until you tap.
rules-buy = Land on a deed that nobody owns, and you may buy it. If you don’t, it is auctioned to everyone at the table, you included. The auction ends { $seconds } s after the last bid, or when the others have passed.
house_rule-auctions-no-rules-buy = Land on a deed that nobody owns, and you may buy it. If you don’t, the bank keeps it.
rules-buy-together = Land on a deed that nobody owns, and you may buy it. If you don’t, everyone at the table has { $seconds } s for one secret bid, you included. The highest wins and is paid. If the deed is on offer to someone else, wait for their answer.
house_rule-auctions-no-rules-buy-together = Land on a deed that nobody owns, and you may buy it. If you don’t, the bank keeps it. If it is on offer to someone else, wait for their answer.
rules-rent-automatic = Land on someone else’s deed, and you pay its rent at once.
rules-rent-notify = Rent is paid only if the owner asks for it. When someone lands on your deed, you are told: tap to ask.
rules-rent-silent = Rent is paid only if the owner asks for it, and nobody tells you when it is due. Watch the boards, and ask.
rules-claim = Ask quickly: your claim lasts only through the next move at that table.
rules-claim-together = Ask quickly: your claim lasts only through the next round at that table.
rules-build = Own all streets of one colour, and their bare rent doubles. If none is mortgaged you can also build on them, evenly: four houses, then a hotel. Buildings sell back for half their price.
rules-mortgage = A mortgage raises half a deed’s price, once your buildings in its group are sold. A mortgaged deed earns no rent.
rules-trade = You can trade deeds, kept cards and cash with any player. Trading, building and mortgaging need not wait for your turn.
rules-travel-go = Land exactly on GO, and you may travel to the GO of another country.
rules-travel-railroad = Land on a railroad and deal with it as with any deed. Then you may travel to any other railroad, at home or abroad. If that one is for sale, you may buy it. If it is another player’s and not mortgaged, the rent is { MONEY($fare, $country) }, or its like in that country’s money.
rules-travel-double = If a double brought you to GO or a railroad, you must leave the country, and you do not throw again.
rules-travel-seat = When you change country, walk to its table and sit to the right of whoever throws next. Your deeds stay yours, and still earn rent.
rules-travel-seat-together = When you change country, walk to its table. Where all move at once, any seat will do. Your deeds stay yours, and still earn rent.
rules-summons = A card may summon you to a jail abroad. A return card is one to keep: it takes you to the country that issued it, even out of jail.
rules-exchange = You buy and pay in the currency of the board, and can exchange without a fee. If you are short for a debt, your other currencies are drawn on; for a purchase or a bid, exchange first.
rules-cash-carried = When you travel, your cash in the country that you leave is exchanged and comes with you.
rules-cash-left = When you travel, your cash stays behind until you exchange it.
rules-rates-moving = The facilitator may change an exchange rate during the game.
rules-rates-fixed = The exchange rates never change.
rules-stamps = { COUNT($count) ->
    [0] You need no stamps to become a citizen of another country.
    [1] Reach or pass GO as a foreigner, and you get that country’s stamp. One stamp is enough to become its citizen.
   *[other] Each time you reach or pass GO as a foreigner, you get that country’s stamp. With { $count } stamps you can become its citizen.
  }
rules-anthem-honour = To do so, sing its anthem with its citizens. We take your word for it. You keep your other citizenships.
rules-anthem-heard = To do so, sing its anthem with its citizens. The immigration officer or the facilitator confirms it. You keep your other citizenships.
rules-ballot = Any citizen may propose to nationalize. If all citizens agree, every owned deed in that country is shuffled and dealt among them, and foreigners get nothing. A single no defeats it.
rules-ballot-open = Any citizen may propose to nationalize. If all citizens agree when the ballot closes, every owned deed in that country is shuffled and dealt among them, and foreigners get nothing.
rules-ballot-majority = Any citizen may propose to nationalize. If more than half of the citizens agree, every owned deed in that country is shuffled and dealt among all citizens, and foreigners get nothing.
rules-changeVotes = Until a ballot closes, citizens can change their votes, send pleas and offer each other trades.
rules-silence-yes = A ballot lasts { $seconds } s. Silence counts as yes, as long as somebody says yes.
rules-silence-no = A ballot lasts { $seconds } s, and silence counts as no.
rules-ballotsFrom = Citizens can propose it from minute { $minute }.
rules-ballotGap = After a ballot, they must wait { $seconds } s before proposing another.
rules-limit = { COUNT($count) ->
    [1] Each country can nationalize only once.
   *[other] Each country can nationalize at most { $count } times.
  }
rules-jail = To leave jail, pay { MONEY($fine, $country) }, play a jail card or throw a double. After three failed throws you must leave and the fine is due. You still collect rent in jail.
rules-debt = What you cannot pay becomes a debt. Sell, mortgage or trade to raise the money, or let the game settle it for you.
rules-bankrupt = If all that you own is not enough, you are bankrupt and out of the game.
rules-bankrupt-rejoin = If all that you own is not enough, you are bankrupt. You can start again, but then rank below everyone who never went bankrupt. You may then trade only at no loss, and nobody inherits from you.
rules-resign = If you have to go, you can resign, as long as you have no debt.
rules-set = The local rules “{ $name }” apply, and may differ from this page. Ask the facilitator how.
rules-set-official = Taxes and fines go to the bank. It has only 32 houses and 12 hotels, and auctions them when they run short. Lifting or receiving a mortgage costs 10% interest. A street cannot be traded while its group has buildings.
rules-set-imoc = Taxes and fines go into the table’s pot, and whoever lands on Free Parking wins it. Houses and hotels never run out, and mortgages cost no interest. Streets can be traded with their buildings, which earn nothing while the group is split.
rules-minutes = { COUNT($count) ->
    [1] The game ends after one minute of play.
   *[other] The game ends after { $count } minutes of play.
  }
rules-rounds = { COUNT($count) ->
    [1] The game ends once the players have made one move each, on average.
   *[other] The game ends once the players have made { $count } moves each, on average.
  }
rules-bell = It ends sooner if the facilitator rings the bell, or only one player is left.
rules-bell-only = There is no time limit. The game ends when the facilitator rings the bell, or only one player is left.
rules-worth = The highest net worth wins: cash, deeds at list price (half if mortgaged) and buildings at what they cost.
rules-worth-countries = What you own in every country counts, at the final rates. Countries are ranked too, by the mean worth of the players who began there.
rules-mixed = The tables play by different rules. This page tells how it is in { COUNTRY($country) }, and has a section on each of the other rule sets.
rules-chapter-market = The currency market
rules-exchange-market = You buy and pay in the currency of the board. Two fixed currencies are exchanged at once in your wallet, and any others at the market. If you are short for a debt, your other currencies are drawn on; for a purchase or a bid, change money first.
rules-market-orders = An order to sell or buy a currency sets your money aside. Every { $seconds } seconds a fixing fills all orders at one price, for a fee of { $percent }%. Until then you can withdraw yours.
rules-market-float = A floating currency gets cheaper when the room sells it, and dearer when the room buys it.
rules-market-news = News changes what a floating currency is worth. Whoever sits at its table gets a telegram { $seconds } seconds before the others are told.
rules-market-peg = A pegged currency keeps its price while its central bank has reserves. If more is sold than they cover, the peg breaks: the currency loses { $percent }% and floats.
rules-market-policy = A majority of a pegged country’s citizens can defend the peg, bring in controls or let it go. They vote on the page “Market”.
rules-market-loans = To bet against a currency is to borrow it and sell it. If it falls, you buy it back for less, repay the loan and keep the rest. A loan grows by { $percent }% a minute.
rules-market-exports = A country whose currency has fallen sells more abroad, so it pays a higher salary. One whose currency has risen pays less.
rules-market-worth = Your net worth counts each currency at its value, not at its price, and loans are taken off. In the last fixing money is changed at its value and no peg breaks, so nothing done then gains.
