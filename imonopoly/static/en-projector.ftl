### The projector, whose pieces the console and a table's screen show too.

ui-fullScreen = Full screen
ui-gathering-nobody = Who will be first?
ui-gathering-count = Players here: { $count }
ui-explain-title = The game in a minute
ui-explain-hold = Hold this slide
ui-explain-goOn = Go on
ui-explain-world = Every table is a country
ui-explain-world-text = Each has its own board, and all play at once. You start as a citizen of your table.
ui-explain-move = Throw, buy, build
ui-explain-move-screen = On your turn, the screen shows the one thing to do.
ui-explain-move-together = Nobody waits for a turn: in each round, everybody throws once. Bids are secret.
ui-explain-move-real = Throw real dice, and tap in what they show. The screen is the bank.
ui-explain-move-seconds = { COUNT($seconds) ->
    [one] You have { $seconds } second to decide.
   *[other] You have { $seconds } seconds to decide.
  }
ui-explain-rent = Collect rent
ui-explain-rent-automatic = Whoever lands on your deed pays you at once, wherever you are.
ui-explain-rent-notify = You are told when someone lands on your deed. Ask for the rent quickly, or it is lost.
ui-explain-rent-silent = Nobody tells you when someone lands on your deed. Watch the boards and ask, or the rent is lost.
ui-explain-travel = Get up and travel
ui-explain-travel-text = Land on GO or a railroad, and you may go abroad. After a double, you must. Walk to your new table!
ui-explain-money = Every country has its own money
ui-explain-money-text = You pay in the local currency, and can exchange in your wallet.
ui-explain-money-devaluation = Watch the news: rates can change.
ui-explain-stamps = Earn stamps, then sing
ui-explain-stamps-text = Passing GO abroad earns a stamp. With { $count } from one country, sing its anthem and become a citizen.
ui-explain-ballot = Citizens can nationalize
ui-explain-ballot-text = If all agree, every owned deed in their country is dealt among them. Foreigners get nothing.
ui-explain-ballot-majority = If more than half agree, every owned deed in their country is dealt among them all. Foreigners get nothing.
ui-tally-title = Ballots on nationalization
ui-tally-count = { $yes } yes · { $no } no · { $silent } to vote
ui-explain-ballot-from = Ballots open in minute { $minute }.
ui-explain-end = The richest player wins
ui-explain-end-worth = Cash, deeds and buildings count, in every country.
ui-explain-end-minutes = { COUNT($minutes) ->
    [one] The bell rings after { $minutes } minute.
   *[other] The bell rings after { $minutes } minutes.
  }
ui-explain-end-rounds = { COUNT($rounds) ->
    [one] The game lasts at most { $rounds } round.
   *[other] The game lasts at most { $rounds } rounds.
  }
ui-explain-end-bell = Play goes on until the bell rings or one player is left.
ui-leaders = In the lead
ui-rates = Exchange rates
ui-rates-buys = What { MONEY($amount, $country) } buys
ui-ticker = World news
ui-ticker-quiet = All is quiet, for now.
ui-ticker-breaking = Breaking news
ui-headline-rate = { COUNTRY($country) } has a new exchange rate.
ui-headline-rate-falls = { COUNTRY($country) } devalues: its money loses { $percent }% of its worth.
ui-headline-rate-rises = { COUNTRY($country) } revalues: its money gains { $percent }% in worth.
ui-headline-citizen = { COUNTRY($country) } gains a new citizen.
ui-headline-ballot = { COUNTRY($country) } is voting on nationalization.
ui-awards = Awards
ui-award = Award
ui-award-journeys = Most journeys: { $count }
ui-award-stamps = Most stamps: { $count }
ui-award-citizenships = Most citizenships: { $count }
ui-award-trades = Most trades: { $count }
ui-invite-title = Scan to join
ui-invite-qr = QR code of the address to join
ui-roster-add = Add a name to the roster
ui-map-devaluing = Devaluing
ui-map-revaluing = Revaluing
ui-headline-announced-down = { COUNTRY($country) } announces a devaluation of { $percent }%.
ui-headline-announced-up = { COUNTRY($country) } announces a revaluation of { $percent }%.
ui-gathering-again = Scan the code, and tap your own name. Still to come: { $count }
ui-invite-show = QR code
ui-invite-lost = Lost your page? Scan to get your seat back.
ui-invite-back = Lost your page? Scan this code, tap “I already have a seat”, and give your name and your three pictures.
ui-invite-moved = The game has a new address.
ui-hall-title = Departures
ui-hall-table = Table
ui-hall-to = To
ui-takeover-bell = The bell rings!
ui-takeover-countdown = Countdown to a new exchange rate
ui-takeover-devalued = Devalued!
ui-takeover-revalued = Revalued!
ui-takeover-rate = New rate
ui-takeover-percent = { $percent }%
ui-takeover-rejected = Rejected
ui-takeover-taken = Their citizens share every owned deed. Foreigners get nothing.
ui-takeover-kept = Every deed stays with its owner.
ui-tally-question = Nationalize?
ui-tally-yes = Yes
ui-tally-no = No
ui-podium-suspense = And the winner is…
ui-sound-allow = Click for sound
ui-sound-turnOn = Turn this screen's sound on
ui-sound-turnOff = Turn this screen's sound off
ui-sound-roomMuted = The room is muted.
ui-takeover-badNews = Bad news!
ui-takeover-goodNews = Good news!
ui-explain-money-market = You pay in the local currency, and can buy more of it at the market.
ui-explain-market = You move the exchange rates
ui-explain-market-text = Under “Market” you can sell a currency, buy it or bet against it. Orders are filled every { $seconds } seconds. Each table hears its own news first.
