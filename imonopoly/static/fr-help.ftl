rules-title = Les règles de cette partie
rules-only = Seulement à ces tables : { $tables }
rules-chapter-goal = Le principe
rules-chapter-move = Ton tour
rules-chapter-deeds = Propriétés et loyers
rules-chapter-travel = Voyages
rules-chapter-money = Monnaies
rules-chapter-citizens = Obtenir une nationalité
rules-chapter-ballots = Nationalisation
rules-chapter-trouble = Prison et dettes
rules-chapter-end = La fin
rules-goal = Achète des propriétés, touche des loyers et finis avec la plus grande fortune.
rules-countries = Chaque table est un pays, avec son plateau et sa monnaie. Tu commences avec la nationalité de l’un d’eux, et tu peux voyager dans les autres et y acheter aussi.
rules-start = Tout le monde commence avec { MONEY($cash, $country) }.
rules-start-international = Les montants de cette page sont ceux de la table { COUNTRY($country) }, où l’on commence avec { MONEY($cash, $country) }.
rules-deal = { COUNT($count) ->
    [1] Tu reçois une propriété au prix affiché, s’il en reste une dans tes moyens.
   *[other] Tu reçois jusqu’à { $count } propriétés, que tu paies au prix affiché.
  }
rules-deal-home = { COUNT($count) ->
    [1] Tu reçois une propriété dans ton pays au prix affiché, s’il en reste une dans tes moyens.
   *[other] Tu reçois jusqu’à { $count } propriétés dans ton pays, que tu paies au prix affiché.
  }
rules-deal-abroad = { COUNT($count) ->
    [1] Tu reçois une propriété à l’étranger au prix affiché, s’il en reste une dans tes moyens.
   *[other] Tu reçois jusqu’à { $count } propriétés à l’étranger, que tu paies au prix affiché.
  }
rules-passports = Avant le début, dessine ton portrait, signe ton passeport et fais-le valider par la douane.
rules-approval = Noms, dessins et hymnes ne paraissent sur les écrans partagés qu’une fois approuvés par l’arbitre.
rules-dice-screen = À ton tour, lance les dés à l’écran : ton pion avance tout seul.
rules-dice-real = À ton tour, lance de vrais dés et saisis leur résultat. Si tu n’es pas dans la salle, indique-le dans ton passeport et lance les dés à l’écran.
rules-doubles = Après un double tu relances, mais le troisième de suite t’envoie en prison.
rules-squares = Atteindre ou franchir DÉPART rapporte un salaire de { MONEY($salary, $country) }. Sur une case de carte tu en tires une, et sur une case d’impôt tu paies.
rules-pace-baton = Les tables jouent l’une après l’autre : le droit de lancer circule dans la salle, un lancer par table.
rules-pace-free = Chaque table joue à son rythme.
rules-pace-together = Toute la table joue en même temps, par manches. Les enchères sont secrètes et se font pendant les tours.
rules-round = La manche suivante commence quand tout le monde a joué.
rules-round-least = Une manche dure au moins { $seconds } s : une petite table n’est donc pas un avantage.
rules-dice-screen-together = Une fois par manche, lance les dés à l’écran : ton pion avance tout seul.
rules-dice-real-together = Une fois par manche, lance de vrais dés et saisis leur résultat. Si tu n’es pas dans la salle, indique-le dans ton passeport et lance les dés à l’écran.
rules-gap = Tes tours commencent à { $seconds } s d’écart au moins : avoir une table pour soi n’avantage pas.
rules-deadline-screen = Tu as { $seconds } s pour chaque décision. Ensuite, le jeu lance, refuse ou règle à ta place.
rules-deadline-real = Tu as { $seconds } s pour chaque décision. Ensuite, le jeu refuse ou règle à ta place, mais il ne lance jamais pour ton tour.
rules-absent = Si ton temps s’écoule deux fois de suite, le jeu ne t’attend plus jusqu’à ce que tu touches l’écran.
rules-buy = Si tu t’arrêtes sur une propriété libre, tu peux l’acheter. Sinon, elle est mise aux enchères pour toute la table, toi aussi. Les enchères s’arrêtent { $seconds } s après la dernière, ou quand les autres ont passé.
house_rule-auctions-no-rules-buy = Si tu tombes sur une propriété libre, tu peux l’acheter. Sinon, la banque la garde.
rules-buy-together = Si tu t’arrêtes sur une propriété libre, tu peux l’acheter. Sinon, toute la table a { $seconds } s pour une offre secrète, toi aussi. La plus haute gagne et se paie. Si la propriété est proposée à quelqu’un d’autre, attends sa réponse.
house_rule-auctions-no-rules-buy-together = Si tu t’arrêtes sur une propriété libre, tu peux l’acheter. Sinon, la banque la garde. Si elle est proposée à quelqu’un d’autre, attends sa réponse.
rules-rent-automatic = Sur la propriété de quelqu’un d’autre, tu paies aussitôt le loyer.
rules-rent-notify = Un loyer n’est payé que s’il est réclamé. Quand quelqu’un s’arrête chez toi, on te prévient : appuie pour le réclamer.
rules-rent-silent = Un loyer n’est payé que s’il est réclamé, et personne ne te dit quand il est dû. Surveille les plateaux et réclame.
rules-claim = Fais vite : tu ne peux réclamer que jusqu’à la fin du tour suivant à cette table.
rules-claim-together = Fais vite : tu ne peux réclamer que jusqu’à la fin de la manche suivante à cette table.
rules-build = Si tu as toutes les rues d’une couleur, leur loyer de base double. Si aucune n’est hypothéquée, tu peux aussi y construire, de façon égale : quatre maisons, puis un hôtel. Les bâtiments se revendent à moitié prix.
rules-mortgage = Une hypothèque rapporte la moitié du prix d’une propriété, une fois vendus tes bâtiments de son groupe. Une propriété hypothéquée ne rapporte pas de loyer.
rules-trade = Tu peux échanger propriétés, cartes gardées et argent avec n’importe qui. Pas besoin d’attendre ton tour pour échanger, construire ou hypothéquer.
rules-travel-go = Si tu t’arrêtes pile sur DÉPART, tu peux voyager vers le DÉPART d’un autre pays.
rules-travel-railroad = Une gare se traite d’abord comme toute propriété. Tu peux ensuite voyager vers n’importe quelle autre gare, ici ou à l’étranger. Si elle est libre, tu peux l’acheter. Si elle est à quelqu’un d’autre et non hypothéquée, le loyer est de { MONEY($fare, $country) }, ou son pendant dans la monnaie du pays.
rules-travel-double = Si c’est un double qui t’amène sur DÉPART ou une gare, tu dois quitter le pays, et tu ne relances pas.
rules-travel-seat = Quand tu changes de pays, va à sa table et assieds-toi à droite de la personne qui va lancer. Tes propriétés restent à toi et rapportent toujours.
rules-travel-seat-together = Quand tu changes de pays, va à sa table. Là où tout le monde joue en même temps, toute place convient. Tes propriétés restent à toi et rapportent toujours.
rules-summons = Une carte peut te convoquer dans une prison étrangère. Un billet de retour se garde : il te ramène au pays qui l’a émis, même depuis la prison.
rules-exchange = Tu achètes et paies dans la monnaie du plateau, et le change est sans frais. S’il te manque de quoi payer une dette, on prélève sur tes autres monnaies ; pour un achat ou une enchère, change d’abord.
rules-cash-carried = Quand tu voyages, ton argent du pays que tu quittes est changé et te suit.
rules-cash-left = Quand tu voyages, ton argent reste sur place jusqu’à ce que tu le changes.
rules-rates-moving = L’arbitre peut modifier un taux de change en cours de partie.
rules-rates-fixed = Les taux de change ne bougent jamais.
rules-stamps = { COUNT($count) ->
    [0] Aucun tampon n’est nécessaire pour obtenir la nationalité d’un autre pays.
    [1] Atteins ou franchis DÉPART dans un pays étranger, et tu reçois son tampon. Un seul suffit pour obtenir sa nationalité.
   *[other] Chaque fois que tu atteins ou franchis DÉPART dans un pays étranger, tu reçois son tampon. Avec { $count } tampons, tu peux obtenir sa nationalité.
  }
rules-anthem-honour = Pour cela, chante son hymne avec ses citoyens. On te croit sur parole. Tu gardes tes autres nationalités.
rules-anthem-heard = Pour cela, chante son hymne avec ses citoyens. La douane ou l’arbitre le confirme. Tu gardes tes autres nationalités.
rules-ballot = Quiconque a la nationalité peut proposer de nationaliser. Si tous les citoyens sont d’accord, toutes les propriétés achetées du pays sont mélangées et réparties entre eux, et les étrangers n’ont rien. Un seul non suffit à l’empêcher.
rules-ballot-open = Tout citoyen peut proposer de nationaliser. Si tous les citoyens sont d’accord à la clôture, toutes les propriétés achetées du pays sont mélangées et réparties entre eux, et les étrangers n’ont rien.
rules-ballot-majority = Tout citoyen peut proposer de nationaliser. Si plus de la moitié des citoyens est d’accord, toutes les propriétés achetées du pays sont mélangées et réparties entre tous les citoyens, et les étrangers n’ont rien.
rules-changeVotes = Jusqu’à la clôture, les citoyens peuvent changer de vote, lancer des appels et se proposer des échanges.
rules-silence-yes = Un scrutin dure { $seconds } s. Le silence vaut oui, pourvu que quelqu’un dise oui.
rules-silence-no = Un scrutin dure { $seconds } s, et le silence vaut non.
rules-ballotsFrom = On peut le proposer à partir de la minute { $minute }.
rules-ballotGap = Après un scrutin, il faut attendre { $seconds } s pour en proposer un autre.
rules-limit = { COUNT($count) ->
    [1] Chaque pays ne peut nationaliser qu’une fois.
   *[other] Chaque pays peut nationaliser { $count } fois au plus.
  }
rules-jail = Pour sortir de prison, paie { MONEY($fine, $country) }, joue une carte de sortie ou fais un double. Après trois lancers ratés, tu dois sortir et l’amende est due. Tu touches tes loyers même en prison.
rules-debt = Ce que tu ne peux pas payer devient une dette. Vends, hypothèque ou échange pour réunir l’argent, ou laisse le jeu la régler pour toi.
rules-bankrupt = Si tout ce que tu possèdes ne suffit pas, tu fais faillite et quittes la partie.
rules-bankrupt-rejoin = Si tout ce que tu possèdes ne suffit pas, tu fais faillite. Tu peux recommencer, mais tu finiras derrière quiconque n’a jamais fait faillite. Tu ne pourras alors échanger que sans perte, et personne n’héritera de toi.
rules-resign = Si tu dois partir, tu peux abandonner, à condition de ne pas avoir de dette.
rules-set = Les règles locales « { $name } » s’appliquent et peuvent différer de cette page. Demande à l’arbitre en quoi.
rules-set-official = Impôts et amendes vont à la banque. Elle n’a que 32 maisons et 12 hôtels, et les met aux enchères quand ils manquent. Lever ou reprendre une hypothèque coûte 10 % d’intérêts. Une rue ne s’échange pas tant que son groupe est bâti.
rules-set-imoc = Impôts et amendes vont dans la cagnotte de la table, que remporte qui s’arrête sur Parking gratuit. Maisons et hôtels ne manquent jamais, et les hypothèques sont sans intérêts. Les rues s’échangent avec leurs bâtiments, qui ne rapportent rien tant que le groupe est divisé.
rules-minutes = { COUNT($count) ->
    [1] La partie s’arrête après une minute de jeu.
   *[other] La partie s’arrête après { $count } minutes de jeu.
  }
rules-rounds = { COUNT($count) ->
    [1] La partie s’arrête quand chaque personne a joué un tour en moyenne.
   *[other] La partie s’arrête quand chaque personne a joué { $count } tours en moyenne.
  }
rules-bell = Elle s’arrête plus tôt si l’arbitre sonne la cloche ou s’il ne reste qu’une personne.
rules-bell-only = Il n’y a pas de limite de temps. La partie s’arrête quand l’arbitre sonne la cloche ou qu’il ne reste qu’une personne.
rules-worth = La plus grande fortune l’emporte : argent, propriétés au prix affiché (moitié si hypothéquées) et bâtiments à leur coût.
rules-worth-countries = Tes biens de tous les pays comptent, aux derniers taux. Les pays aussi sont classés, selon la fortune moyenne des personnes qui y ont commencé.
rules-mixed = Les tables n’ont pas toutes les mêmes règles. Cette page vaut à la table { COUNTRY($country) } et consacre une section à chacune des autres variantes.
rules-chapter-market = Le marché des changes
rules-exchange-market = Tu achètes et paies dans la monnaie du plateau. Deux monnaies à taux fixe se changent aussitôt dans « Biens », les autres au marché. S’il te manque de quoi payer une dette, on prélève sur tes autres monnaies ; pour un achat ou une enchère, change d’abord.
rules-market-orders = Un ordre de vente ou d’achat met ton argent de côté. Toutes les { $seconds } secondes, une cotation exécute tous les ordres au même cours, avec { $percent } % de frais. D’ici là, tu peux retirer le tien.
rules-market-float = Une monnaie flottante baisse quand la salle la vend, et monte quand la salle l’achète.
rules-market-news = Les nouvelles changent la valeur d’une monnaie flottante. Sa table reçoit un télégramme { $seconds } secondes avant les autres.
rules-market-peg = Une monnaie ancrée garde son prix tant que sa banque centrale a des réserves. Si les ventes les dépassent, l’ancrage cède : la monnaie perd { $percent } % et flotte.
rules-market-policy = La majorité des citoyens d’un pays à monnaie ancrée peut défendre l’ancrage, contrôler les changes ou l’abandonner. Le vote a lieu dans « Marché ».
rules-market-loans = Parier contre une monnaie, c’est l’emprunter et la vendre. Si elle baisse, tu la rachètes moins cher, tu rembourses et tu gardes le reste. Un prêt grossit de { $percent } % par minute.
rules-market-exports = Un pays dont la monnaie a baissé exporte davantage et verse un salaire plus élevé. Si elle a monté, il verse moins.
rules-market-worth = Ta fortune compte chaque monnaie à sa valeur, pas à son prix, et les prêts en sont déduits. À la dernière cotation, l’argent se change à sa valeur et aucun ancrage ne cède : rien de ce que tu fais alors ne rapporte.
