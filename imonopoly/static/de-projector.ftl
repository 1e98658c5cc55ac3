ui-fullScreen = Vollbild
ui-gathering-nobody = Wer macht den Anfang?
ui-gathering-count = Schon dabei: { $count }
ui-explain-title = Das Spiel in einer Minute
ui-explain-hold = Folie anhalten
ui-explain-goOn = Weiter
ui-explain-world = Jeder Tisch ist ein Land
ui-explain-world-text = Jedes hat sein eigenes Brett, und alle spielen gleichzeitig. Dein Tisch ist dein Heimatland.
ui-explain-move = Würfeln, kaufen, bauen
ui-explain-move-screen = Wenn du dran bist, zeigt dir der Bildschirm, was zu tun ist.
ui-explain-move-together = Niemand wartet: In jeder Runde würfeln alle einmal. Gebote sind geheim.
ui-explain-move-real = Wirf echte Würfel und tippe ein, was sie zeigen. Der Bildschirm ist die Bank.
ui-explain-move-seconds = { COUNT($seconds) ->
    [one] Du hast { $seconds } Sekunde zum Entscheiden.
   *[other] Du hast { $seconds } Sekunden zum Entscheiden.
  }
ui-explain-rent = Miete kassieren
ui-explain-rent-automatic = Wer auf deinem Grundstück landet, zahlt sofort, wo du auch bist.
ui-explain-rent-notify = Landet jemand auf deinem Grundstück, bekommst du Bescheid. Fordere die Miete schnell, sonst verfällt sie.
ui-explain-rent-silent = Niemand sagt dir, wenn jemand auf deinem Grundstück landet. Pass auf und fordere die Miete, sonst verfällt sie.
ui-explain-travel = Aufstehen und reisen
ui-explain-travel-text = Von LOS oder einem Bahnhof darfst du ins Ausland. Nach einem Pasch musst du. Geh zu deinem neuen Tisch!
ui-explain-money = Jedes Land hat sein eigenes Geld
ui-explain-money-text = Du zahlst in der Landeswährung und kannst unter „Besitz“ wechseln.
ui-explain-money-devaluation = Achte auf die Meldungen: Kurse können sich ändern.
ui-explain-stamps = Stempel sammeln, dann singen
ui-explain-stamps-text = Im Ausland bringt LOS einen Stempel. Hast du { $count } von einem Land, sing seine Hymne und lass dich einbürgern.
ui-explain-ballot = Staatsangehörige können verstaatlichen
ui-explain-ballot-text = Stimmen alle zu, werden alle verkauften Grundstücke ihres Landes unter ihnen verteilt. Alle anderen gehen leer aus.
ui-explain-ballot-majority = Stimmt mehr als die Hälfte zu, werden alle verkauften Grundstücke ihres Landes unter allen verteilt. Ausländer bekommen nichts.
ui-tally-title = Abstimmungen über die Verstaatlichung
ui-tally-count = { $yes } Ja · { $no } Nein · { $silent } offen
ui-explain-ballot-from = Abstimmungen gibt es ab Minute { $minute }.
ui-explain-end = Das größte Vermögen gewinnt
ui-explain-end-worth = Geld, Grundstücke und Gebäude zählen, in jedem Land.
ui-explain-end-minutes = { COUNT($minutes) ->
    [one] Die Glocke läutet nach { $minutes } Minute.
   *[other] Die Glocke läutet nach { $minutes } Minuten.
  }
ui-explain-end-rounds = { COUNT($rounds) ->
    [one] Das Spiel dauert höchstens { $rounds } Runde.
   *[other] Das Spiel dauert höchstens { $rounds } Runden.
  }
ui-explain-end-bell = Gespielt wird, bis die Glocke läutet oder nur eine Person übrig ist.
ui-leaders = In Führung
ui-rates = Wechselkurse
ui-rates-buys = Das gibt es für { MONEY($amount, $country) }
ui-ticker = Aus aller Welt
ui-ticker-quiet = Noch ist alles ruhig.
ui-ticker-breaking = Eilmeldung
ui-headline-rate = { COUNTRY($country) }: neuer Wechselkurs.
ui-headline-rate-falls = { COUNTRY($country) }: Abwertung! Das Geld verliert { $percent } % an Wert.
ui-headline-rate-rises = { COUNTRY($country) }: Aufwertung! Das Geld gewinnt { $percent } % an Wert.
ui-headline-citizen = { COUNTRY($country) }: eine neue Einbürgerung.
ui-headline-ballot = { COUNTRY($country) }: Abstimmung über die Verstaatlichung.
ui-awards = Auszeichnungen
ui-award = Auszeichnung
ui-award-journeys = Die meisten Reisen: { $count }
ui-award-stamps = Die meisten Stempel: { $count }
ui-award-citizenships = Die meisten Staatsbürgerschaften: { $count }
ui-award-trades = Am häufigsten gehandelt: { $count }
ui-invite-title = Scannen und mitspielen
ui-invite-qr = QR-Code der Adresse zum Mitspielen
ui-roster-add = Namen auf die Liste setzen
ui-map-devaluing = Abwertung
ui-map-revaluing = Aufwertung
ui-headline-announced-down = { COUNTRY($country) } kündigt eine Abwertung um { $percent } % an.
ui-headline-announced-up = { COUNTRY($country) } kündigt eine Aufwertung um { $percent } % an.
ui-gathering-again = Scanne den Code und tippe auf deinen Namen. Es fehlen noch: { $count }
ui-invite-show = QR-Code
ui-invite-lost = Seite verloren? Scannen und zurück zum Platz.
ui-invite-back = Seite verloren? Scanne diesen Code, tippe auf „Ich habe schon einen Platz“ und gib deinen Namen und deine drei Bilder an.
ui-invite-moved = Das Spiel hat eine neue Adresse.
ui-hall-title = Abflüge
ui-hall-table = Tisch
ui-hall-to = Nach
ui-takeover-bell = Es läutet!
ui-takeover-countdown = Countdown zu einem neuen Wechselkurs
ui-takeover-devalued = Abgewertet!
ui-takeover-revalued = Aufgewertet!
ui-takeover-rate = Neuer Kurs
ui-takeover-percent = { $percent } %
ui-takeover-rejected = Abgelehnt
ui-takeover-taken = Aller Besitz wird unter den Bürgern verteilt. Ausländer gehen leer aus.
ui-takeover-kept = Aller Besitz bleibt, wo er ist.
ui-tally-question = Verstaatlichen?
ui-tally-yes = Ja
ui-tally-no = Nein
ui-podium-suspense = Und gewonnen hat …
ui-sound-allow = Für Ton klicken
ui-sound-turnOn = Ton dieses Bildschirms einschalten
ui-sound-turnOff = Ton dieses Bildschirms ausschalten
ui-sound-roomMuted = Der Raum ist stummgeschaltet.
ui-takeover-badNews = Schlechte Nachricht!
ui-takeover-goodNews = Gute Nachricht!
ui-explain-money-market = Du zahlst in der Landeswährung und kannst am Markt mehr davon kaufen.
ui-explain-market = Ihr bewegt die Wechselkurse
ui-explain-market-text = Unter „Markt“ kannst du eine Währung verkaufen, kaufen oder dagegen wetten. Aufträge werden alle { $seconds } Sekunden ausgeführt. Jeder Tisch hört seine Nachrichten zuerst.
