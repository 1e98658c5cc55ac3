rules-title = Die Regeln dieses Spiels
rules-only = Nur an diesen Tischen: { $tables }
rules-chapter-goal = Darum geht’s
rules-chapter-move = Dein Zug
rules-chapter-deeds = Grundstücke und Miete
rules-chapter-travel = Reisen
rules-chapter-money = Währungen
rules-chapter-citizens = Einbürgerung
rules-chapter-ballots = Verstaatlichung
rules-chapter-trouble = Gefängnis und Schulden
rules-chapter-end = Das Ende
rules-goal = Kaufe Grundstücke, kassiere Miete und habe am Ende das größte Vermögen.
rules-countries = Jeder Tisch ist ein Land mit eigenem Brett und Geld. Du beginnst mit der Staatsbürgerschaft eines Landes, kannst in die anderen reisen und auch dort kaufen.
rules-start = Alle starten mit { MONEY($cash, $country) }.
rules-start-international = Die Beträge auf dieser Seite gelten am Tisch { COUNTRY($country) }. Dort startet man mit { MONEY($cash, $country) }.
rules-deal = { COUNT($count) ->
    [1] Du bekommst ein Grundstück zum Listenpreis zugeteilt, wenn eines übrig ist, das du bezahlen kannst.
   *[other] Du bekommst bis zu { $count } Grundstücke zugeteilt und zahlst den Listenpreis.
  }
rules-deal-home = { COUNT($count) ->
    [1] Du bekommst im Heimatland ein Grundstück zum Listenpreis zugeteilt, wenn eines übrig ist, das du bezahlen kannst.
   *[other] Du bekommst im Heimatland bis zu { $count } Grundstücke zugeteilt und zahlst den Listenpreis.
  }
rules-deal-abroad = { COUNT($count) ->
    [1] Du bekommst im Ausland ein Grundstück zum Listenpreis zugeteilt, wenn eines übrig ist, das du bezahlen kannst.
   *[other] Du bekommst im Ausland bis zu { $count } Grundstücke zugeteilt und zahlst den Listenpreis.
  }
rules-passports = Zeichne vor dem Start dein Porträt, unterschreibe deinen Pass und lass ihn von der Passkontrolle bestätigen.
rules-approval = Namen, Zeichnungen und Hymnen erscheinen auf gemeinsamen Bildschirmen erst, wenn die Spielleitung sie freigibt.
rules-dice-screen = Wenn du dran bist, würfelst du am Bildschirm, und deine Figur zieht von selbst.
rules-dice-real = Wenn du dran bist, würfelst du mit echten Würfeln und tippst ein, was sie zeigen. Bist du nicht im Raum, gib das im Pass an und würfle am Bildschirm.
rules-doubles = Nach einem Pasch würfelst du noch einmal, doch der dritte in Folge bringt dich ins Gefängnis.
rules-squares = Wer LOS erreicht oder überquert, bekommt { MONEY($salary, $country) } Gehalt. Auf einem Kartenfeld ziehst du eine Karte, auf einem Steuerfeld zahlst du.
rules-pace-baton = Die Tische wechseln sich ab: Das Wurfrecht wandert durch den Raum, ein Wurf pro Tisch.
rules-pace-free = Jeder Tisch spielt in seinem eigenen Tempo.
rules-pace-together = Alle am Tisch ziehen gleichzeitig, in Runden. Geboten wird verdeckt, neben den Zügen.
rules-round = Die nächste Runde beginnt, wenn alle gezogen haben.
rules-round-least = Eine Runde dauert mindestens { $seconds } s, ein kleiner Tisch bringt also keinen Vorteil.
rules-dice-screen-together = Einmal pro Runde würfelst du am Bildschirm, und deine Figur zieht von selbst.
rules-dice-real-together = Einmal pro Runde würfelst du mit echten Würfeln und tippst ein, was sie zeigen. Bist du nicht im Raum, gib das im Pass an und würfle am Bildschirm.
rules-gap = Deine Züge beginnen im Abstand von mindestens { $seconds } s. Allein zu sitzen bringt also nichts.
rules-deadline-screen = Für jede Entscheidung hast du { $seconds } s. Danach würfelt, verzichtet oder begleicht das Spiel für dich.
rules-deadline-real = Für jede Entscheidung hast du { $seconds } s. Danach verzichtet oder begleicht das Spiel für dich, würfelt aber nie deinen Zug.
rules-absent = Läuft deine Zeit zweimal in Folge ab, wartet das Spiel nicht mehr auf dich, bis du tippst.
rules-buy = Landest du auf einem freien Grundstück, darfst du es kaufen. Sonst wird es unter allen am Tisch versteigert, und du darfst mitbieten. Die Auktion endet { $seconds } s nach dem letzten Gebot oder wenn die anderen gepasst haben.
house_rule-auctions-no-rules-buy = Landest du auf einem freien Grundstück, darfst du es kaufen. Sonst behält es die Bank.
rules-buy-together = Landest du auf einem freien Grundstück, darfst du es kaufen. Sonst haben alle am Tisch { $seconds } s für ein geheimes Gebot, auch du. Das höchste gewinnt und wird bezahlt. Entscheidet gerade jemand anderes darüber, wartest du die Antwort ab.
house_rule-auctions-no-rules-buy-together = Landest du auf einem freien Grundstück, darfst du es kaufen. Sonst behält es die Bank. Entscheidet gerade jemand anderes darüber, wartest du die Antwort ab.
rules-rent-automatic = Landest du auf einem fremden Grundstück, zahlst du sofort die Miete.
rules-rent-notify = Miete gibt es nur, wenn man sie fordert. Landet jemand auf deinem Grundstück, bekommst du Bescheid: Tippe, um sie zu fordern.
rules-rent-silent = Miete gibt es nur, wenn man sie fordert, und niemand sagt dir, wann sie fällig ist. Behalte die Bretter im Auge und fordere sie.
rules-claim = Sei schnell: Deine Forderung gilt nur bis zum Ende des nächsten Zugs an diesem Tisch.
rules-claim-together = Sei schnell: Deine Forderung gilt nur bis zum Ende der nächsten Runde an diesem Tisch.
rules-build = Hast du alle Straßen einer Farbe, verdoppelt sich ihre Grundmiete. Trägt keine eine Hypothek, kannst du dort auch bauen, gleichmäßig: vier Häuser, dann ein Hotel. Beim Verkauf bringen Gebäude den halben Preis.
rules-mortgage = Eine Hypothek bringt den halben Preis des Grundstücks, sobald deine Gebäude in seiner Gruppe verkauft sind. Mit Hypothek bringt es keine Miete.
rules-trade = Du kannst mit allen um Grundstücke, aufgehobene Karten und Geld handeln. Für Handel, Bau und Hypotheken musst du nicht am Zug sein.
rules-travel-go = Landest du genau auf LOS, darfst du zum LOS eines anderen Landes reisen.
rules-travel-railroad = Ein Bahnhof zählt zuerst wie jedes Grundstück. Danach darfst du zu jedem anderen Bahnhof im In- oder Ausland reisen. Ist der frei, darfst du ihn kaufen. Gehört er jemand anderem und trägt keine Hypothek, kostet er { MONEY($fare, $country) } Miete oder das Entsprechende im dortigen Geld.
rules-travel-double = Hat dich ein Pasch auf LOS oder einen Bahnhof gebracht, musst du das Land verlassen und würfelst nicht noch einmal.
rules-travel-seat = Wechselst du das Land, geh zu seinem Tisch und setz dich rechts neben die Person, die als Nächste würfelt. Deine Grundstücke bleiben deine und bringen weiter Miete.
rules-travel-seat-together = Wechselst du das Land, geh zu seinem Tisch. Wo alle gleichzeitig ziehen, ist jeder Platz recht. Deine Grundstücke bleiben deine und bringen weiter Miete.
rules-summons = Eine Karte kann dich in ein Gefängnis im Ausland vorladen. Eine Rückfahrkarte hebst du auf: Sie bringt dich in das Land, aus dem sie stammt, sogar aus dem Gefängnis.
rules-exchange = Du kaufst und zahlst in der Währung des Bretts und kannst gebührenfrei wechseln. Fehlt dir Geld für Schulden, wird es von deinen anderen Währungen abgebucht; für Käufe und Gebote musst du vorher wechseln.
rules-cash-carried = Auf Reisen wird dein Geld aus dem Land, das du verlässt, gewechselt und kommt mit.
rules-cash-left = Auf Reisen bleibt dein Geld zurück, bis du es wechselst.
rules-rates-moving = Die Spielleitung kann während des Spiels einen Kurs ändern.
rules-rates-fixed = Die Kurse ändern sich nie.
rules-stamps = { COUNT($count) ->
    [0] Du brauchst keine Stempel, um dich in einem anderen Land einbürgern zu lassen.
    [1] Erreichst oder überquerst du LOS in einem fremden Land, bekommst du seinen Stempel. Einer genügt für die Einbürgerung.
   *[other] Immer wenn du in einem fremden Land LOS erreichst oder überquerst, bekommst du seinen Stempel. Mit { $count } Stempeln kannst du dich dort einbürgern lassen.
  }
rules-anthem-honour = Dazu singst du die Hymne mit den Staatsangehörigen. Wir glauben dir aufs Wort. Deine anderen Staatsbürgerschaften behältst du.
rules-anthem-heard = Dazu singst du die Hymne mit den Staatsangehörigen. Die Passkontrolle oder die Spielleitung bestätigt es. Deine anderen Staatsbürgerschaften behältst du.
rules-ballot = Alle Staatsangehörigen dürfen die Verstaatlichung vorschlagen. Stimmen alle zu, werden sämtliche verkauften Grundstücke des Landes gemischt und unter ihnen verteilt; alle anderen gehen leer aus. Ein einziges Nein verhindert es.
rules-ballot-open = Alle Staatsangehörigen können die Verstaatlichung vorschlagen. Stimmen am Ende der Abstimmung alle Staatsangehörigen zu, werden alle verkauften Grundstücke in diesem Land gemischt und unter ihnen verteilt. Ausländer bekommen nichts.
rules-ballot-majority = Alle Staatsangehörigen können die Verstaatlichung vorschlagen. Stimmt mehr als die Hälfte der Staatsangehörigen zu, werden alle verkauften Grundstücke in diesem Land gemischt und unter allen Staatsangehörigen verteilt. Ausländer bekommen nichts.
rules-changeVotes = Bis eine Abstimmung endet, können die Staatsangehörigen ihre Stimme ändern, Appelle senden und einander Angebote machen.
rules-silence-yes = Eine Abstimmung dauert { $seconds } s. Schweigen zählt als Ja, sofern jemand Ja sagt.
rules-silence-no = Eine Abstimmung dauert { $seconds } s, und Schweigen zählt als Nein.
rules-ballotsFrom = Vorschlagen kann man sie ab Minute { $minute }.
rules-ballotGap = Nach einer Abstimmung muss man { $seconds } s bis zum nächsten Vorschlag warten.
rules-limit = { COUNT($count) ->
    [1] Jedes Land kann nur einmal verstaatlichen.
   *[other] Jedes Land kann höchstens { $count }-mal verstaatlichen.
  }
rules-jail = Um freizukommen, zahlst du { MONEY($fine, $country) }, spielst eine Freikarte oder würfelst einen Pasch. Nach drei Fehlwürfen musst du hinaus, und die Strafe wird fällig. Miete kassierst du auch im Gefängnis.
rules-debt = Was du nicht zahlen kannst, wird zu Schulden. Beschaffe das Geld durch Verkauf, Hypotheken oder Handel, oder lass das Spiel sie für dich begleichen.
rules-bankrupt = Reicht dein ganzer Besitz nicht, bist du bankrott und scheidest aus.
rules-bankrupt-rejoin = Reicht dein ganzer Besitz nicht, bist du bankrott. Du kannst neu anfangen, landest dann aber hinter allen, die nie bankrott waren. Du darfst dann nur ohne Verlust handeln, und niemand erbt von dir.
rules-resign = Wenn du gehen musst, kannst du aufgeben, solange du keine Schulden hast.
rules-set = Es gelten die Hausregeln „{ $name }“, die von dieser Seite abweichen können. Frag die Spielleitung danach.
rules-set-official = Steuern und Strafen gehen an die Bank. Sie hat nur 32 Häuser und 12 Hotels und versteigert sie, wenn sie knapp werden. Eine Hypothek abzulösen oder zu übernehmen kostet 10 % Zinsen. Mit einer Straße kann man nicht handeln, solange ihre Gruppe bebaut ist.
rules-set-imoc = Steuern und Strafen gehen in die Tischkasse, und wer auf Frei Parken landet, gewinnt sie. Häuser und Hotels gehen nie aus, Hypotheken kosten keine Zinsen. Straßen lassen sich samt Gebäuden handeln; die bringen nichts, solange die Gruppe geteilt ist.
rules-minutes = { COUNT($count) ->
    [1] Das Spiel endet nach einer Minute Spielzeit.
   *[other] Das Spiel endet nach { $count } Minuten Spielzeit.
  }
rules-rounds = { COUNT($count) ->
    [1] Das Spiel endet, wenn alle im Schnitt einen Zug gemacht haben.
   *[other] Das Spiel endet, wenn alle im Schnitt { $count } Züge gemacht haben.
  }
rules-bell = Es endet früher, wenn die Spielleitung die Glocke läutet oder nur eine Person übrig ist.
rules-bell-only = Es gibt kein Zeitlimit. Das Spiel endet, wenn die Spielleitung die Glocke läutet oder nur eine Person übrig ist.
rules-worth = Das größte Vermögen gewinnt: Geld, Grundstücke zum Listenpreis (mit Hypothek zum halben) und Gebäude zu ihren Kosten.
rules-worth-countries = Dein Besitz in allen Ländern zählt, zu den letzten Kursen. Auch die Länder werden gewertet: nach dem mittleren Vermögen derer, die dort begonnen haben.
rules-mixed = Die Tische spielen nach verschiedenen Regeln. Diese Seite gilt am Tisch { COUNTRY($country) } und hat zu jedem anderen Regelwerk einen Abschnitt.
rules-chapter-market = Der Devisenmarkt
rules-exchange-market = Du kaufst und zahlst in der Währung des Bretts. Zwei feste Währungen wechselst du sofort unter „Besitz“, alle anderen am Markt. Fehlt dir Geld für Schulden, wird es von deinen anderen Währungen abgebucht; für Käufe und Gebote musst du vorher wechseln.
rules-market-orders = Ein Auftrag zum Verkaufen oder Kaufen legt dein Geld beiseite. Alle { $seconds } Sekunden führt ein Fixing alle Aufträge zum selben Kurs aus, für { $percent } % Gebühr. Bis dahin kannst du deinen zurückziehen.
rules-market-float = Eine freie Währung wird billiger, wenn der Raum sie verkauft, und teurer, wenn er sie kauft.
rules-market-news = Nachrichten ändern den Wert einer freien Währung. Wer an ihrem Tisch sitzt, bekommt { $seconds } Sekunden vor den anderen ein Telegramm.
rules-market-peg = Eine gebundene Währung hält ihren Preis, solange die Zentralbank Reserven hat. Wird mehr verkauft, als sie decken, bricht die Bindung: Die Währung verliert { $percent } % und ist dann frei.
rules-market-policy = Die Mehrheit eines Landes mit Bindung kann sie verteidigen, Kontrollen einführen oder sie aufgeben. Abgestimmt wird unter „Markt“.
rules-market-loans = Gegen eine Währung wetten heißt, sie zu leihen und zu verkaufen. Fällt sie, kaufst du sie billiger zurück, tilgst den Kredit und behältst den Rest. Ein Kredit wächst um { $percent } % pro Minute.
rules-market-exports = Ein Land, dessen Währung gefallen ist, verkauft mehr ins Ausland und zahlt ein höheres Gehalt. Ist sie gestiegen, zahlt es weniger.
rules-market-worth = Dein Vermögen zählt jede Währung zu ihrem Wert, nicht zu ihrem Preis, und Kredite gehen ab. Im letzten Fixing wird Geld zu seinem Wert getauscht, und keine Bindung bricht. Was du dann tust, bringt also keinen Gewinn.
