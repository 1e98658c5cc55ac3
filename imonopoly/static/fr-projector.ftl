ui-fullScreen = Plein écran
ui-gathering-nobody = Qui ouvre le bal ?
ui-gathering-count = Déjà là : { $count }
ui-explain-title = Le jeu en une minute
ui-explain-hold = Garder cette page
ui-explain-goOn = Continuer
ui-explain-world = Chaque table est un pays
ui-explain-world-text = Chacun a son plateau, et tous jouent en même temps. Tu commences avec la nationalité de ta table.
ui-explain-move = Lance, achète, construis
ui-explain-move-screen = À ton tour, l’écran te montre la chose à faire.
ui-explain-move-together = Personne n’attend son tour : à chaque manche, tout le monde lance une fois. Les offres sont secrètes.
ui-explain-move-real = Lance de vrais dés et saisis leur résultat. L’écran fait la banque.
ui-explain-move-seconds = { COUNT($seconds) ->
    [one] Tu as { $seconds } seconde pour décider.
   *[other] Tu as { $seconds } secondes pour décider.
  }
ui-explain-rent = Touche des loyers
ui-explain-rent-automatic = Qui s’arrête sur ta propriété te paie aussitôt, où que tu sois.
ui-explain-rent-notify = On te prévient quand quelqu’un s’arrête sur ta propriété. Réclame vite le loyer, sinon il est perdu.
ui-explain-rent-silent = Personne ne te prévient quand on s’arrête sur ta propriété. Surveille les plateaux et réclame, sinon le loyer est perdu.
ui-explain-travel = Lève-toi et voyage
ui-explain-travel-text = Depuis DÉPART ou une gare, tu peux partir à l’étranger. Après un double, tu le dois. Va à ta nouvelle table !
ui-explain-money = Chaque pays a sa monnaie
ui-explain-money-text = Tu paies en monnaie locale, et tu peux changer dans « Biens ».
ui-explain-money-devaluation = Suis les infos : les taux peuvent changer.
ui-explain-stamps = Gagne des tampons, puis chante
ui-explain-stamps-text = À l’étranger, passer par DÉPART donne un tampon. Quand tu en as { $count } d’un pays, chante son hymne et obtiens sa nationalité.
ui-explain-ballot = Les citoyens peuvent nationaliser
ui-explain-ballot-text = Si tous sont d’accord, toutes les propriétés achetées de leur pays sont réparties entre eux. Les étrangers n’ont rien.
ui-explain-ballot-majority = Si plus de la moitié est d’accord, toutes les propriétés achetées du pays sont réparties entre tous. Les étrangers n’ont rien.
ui-tally-title = Scrutins sur la nationalisation
ui-tally-count = { $yes } oui · { $no } non · { $silent } sans vote
ui-explain-ballot-from = Les scrutins ouvrent à la minute { $minute }.
ui-explain-end = La plus grande fortune gagne
ui-explain-end-worth = Argent, propriétés et bâtiments comptent, dans tous les pays.
ui-explain-end-minutes = { COUNT($minutes) ->
    [one] La cloche sonne après { $minutes } minute.
   *[other] La cloche sonne après { $minutes } minutes.
  }
ui-explain-end-rounds = { COUNT($rounds) ->
    [one] La partie dure au plus { $rounds } ronde.
   *[other] La partie dure au plus { $rounds } rondes.
  }
ui-explain-end-bell = On joue jusqu’à ce que la cloche sonne ou qu’il ne reste qu’une personne.
ui-leaders = En tête
ui-rates = Taux de change
ui-rates-buys = Ce qu’on obtient pour { MONEY($amount, $country) }
ui-ticker = Infos du monde
ui-ticker-quiet = Tout est calme, pour l’instant.
ui-ticker-breaking = Dernière minute
ui-headline-rate = { COUNTRY($country) } : nouveau taux de change.
ui-headline-rate-falls = { COUNTRY($country) } : dévaluation ! La monnaie perd { $percent } % de sa valeur.
ui-headline-rate-rises = { COUNTRY($country) } : réévaluation ! La monnaie gagne { $percent } % de valeur.
ui-headline-citizen = { COUNTRY($country) } : une nouvelle naturalisation.
ui-headline-ballot = { COUNTRY($country) } : scrutin en cours sur la nationalisation.
ui-awards = Palmarès
ui-award = Prix
ui-award-journeys = Le plus de voyages : { $count }
ui-award-stamps = Le plus de tampons : { $count }
ui-award-citizenships = Le plus de nationalités : { $count }
ui-award-trades = Le plus d’échanges : { $count }
ui-invite-title = Scanne pour jouer
ui-invite-qr = Code QR de l’adresse pour rejoindre la partie
ui-roster-add = Ajouter un nom à la liste
ui-map-devaluing = Dévaluation
ui-map-revaluing = Réévaluation
ui-headline-announced-down = { COUNTRY($country) } : une dévaluation de { $percent } % est annoncée.
ui-headline-announced-up = { COUNTRY($country) } : une réévaluation de { $percent } % est annoncée.
ui-gathering-again = Scanne le code et appuie sur ton nom. Encore à venir : { $count }
ui-invite-show = Code QR
ui-invite-lost = Page perdue ? Scanne pour retrouver ta place.
ui-invite-back = Page perdue ? Scanne ce code, touche « J’ai déjà une place », puis donne ton nom et tes trois images.
ui-invite-moved = La partie a une nouvelle adresse.
ui-hall-title = Départs
ui-hall-table = Table
ui-hall-to = Vers
ui-takeover-bell = La cloche sonne !
ui-takeover-countdown = Compte à rebours avant un nouveau taux de change
ui-takeover-devalued = Dévaluation !
ui-takeover-revalued = Réévaluation !
ui-takeover-rate = Nouveau taux
ui-takeover-percent = { $percent } %
ui-takeover-rejected = Rejeté
ui-takeover-taken = Leurs citoyens se partagent tous les titres détenus. Les étrangers ne reçoivent rien.
ui-takeover-kept = Chaque titre reste à son propriétaire.
ui-tally-question = Nationaliser ?
ui-tally-yes = Oui
ui-tally-no = Non
ui-podium-suspense = Et la victoire revient à…
ui-sound-allow = Clique pour le son
ui-sound-turnOn = Activer le son de cet écran
ui-sound-turnOff = Couper le son de cet écran
ui-sound-roomMuted = Le son de la salle est coupé.
ui-takeover-badNews = Mauvaise nouvelle !
ui-takeover-goodNews = Bonne nouvelle !
ui-explain-money-market = Tu paies en monnaie locale, et tu peux en acheter au marché.
ui-explain-market = C’est vous qui faites les taux
ui-explain-market-text = Dans « Marché », tu peux vendre une monnaie, l’acheter ou parier contre elle. Les ordres sont exécutés toutes les { $seconds } secondes. Chaque table apprend ses nouvelles la première.
