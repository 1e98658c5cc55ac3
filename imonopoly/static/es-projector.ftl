ui-fullScreen = Pantalla completa
ui-gathering-nobody = ¿Quién se anima primero?
ui-gathering-count = Ya están aquí: { $count }
ui-explain-title = El juego en un minuto
ui-explain-hold = Detener aquí
ui-explain-goOn = Seguir
ui-explain-world = Cada mesa es un país
ui-explain-world-text = Cada uno tiene su tablero y todos juegan a la vez. Empiezas con la ciudadanía de tu mesa.
ui-explain-move = Tira, compra, construye
ui-explain-move-screen = En tu turno, la pantalla te muestra qué hacer.
ui-explain-move-together = Nadie espera turno: en cada ronda, todo el mundo tira una vez. Las pujas son secretas.
ui-explain-move-real = Tira dados reales e indica lo que marcan. La pantalla es la banca.
ui-explain-move-seconds = { COUNT($seconds) ->
    [one] Tienes { $seconds } segundo para decidir.
   *[other] Tienes { $seconds } segundos para decidir.
  }
ui-explain-rent = Cobra alquileres
ui-explain-rent-automatic = Quien cae en tu propiedad te paga al instante, estés donde estés.
ui-explain-rent-notify = Recibes un aviso cuando alguien cae en tu propiedad. Reclama pronto el alquiler o lo pierdes.
ui-explain-rent-silent = Nadie te avisa cuando alguien cae en tu propiedad. Vigila los tableros y reclama, o pierdes el alquiler.
ui-explain-travel = Levántate y viaja
ui-explain-travel-text = Si caes en la SALIDA o en una estación, puedes irte al extranjero. Con dobles, debes hacerlo. ¡Ve a tu nueva mesa!
ui-explain-money = Cada país tiene su moneda
ui-explain-money-text = Pagas en la moneda local y puedes cambiar en tu cartera.
ui-explain-money-devaluation = Sigue las noticias: los tipos de cambio pueden variar.
ui-explain-stamps = Consigue sellos y canta
ui-explain-stamps-text = Pasar por la SALIDA en el extranjero da un sello. Con { $count } de un país, canta su himno y obtén su ciudadanía.
ui-explain-ballot = Los ciudadanos pueden nacionalizar
ui-explain-ballot-text = Si todos aceptan, las propiedades compradas de su país se reparten entre ellos. Los extranjeros se quedan sin nada.
ui-explain-ballot-majority = Si más de la mitad acepta, las propiedades compradas de su país se reparten entre todos. Los extranjeros no reciben nada.
ui-tally-title = Votaciones sobre la nacionalización
ui-tally-count = { $yes } sí · { $no } no · { $silent } sin votar
ui-explain-ballot-from = Las votaciones se abren en el minuto { $minute }.
ui-explain-end = Gana el mayor patrimonio
ui-explain-end-worth = Cuentan el dinero, las propiedades y los edificios de todos los países.
ui-explain-end-minutes = { COUNT($minutes) ->
    [one] La campana suena tras { $minutes } minuto.
   *[other] La campana suena a los { $minutes } minutos.
  }
ui-explain-end-rounds = { COUNT($rounds) ->
    [one] La partida dura como mucho { $rounds } ronda.
   *[other] La partida dura como mucho { $rounds } rondas.
  }
ui-explain-end-bell = Se juega hasta que suene la campana o quede una sola persona.
ui-leaders = En cabeza
ui-rates = Tipos de cambio
ui-rates-buys = Lo que se obtiene por { MONEY($amount, $country) }
ui-ticker = Noticias del mundo
ui-ticker-quiet = Todo tranquilo, por ahora.
ui-ticker-breaking = Última hora
ui-headline-rate = { COUNTRY($country) } tiene un nuevo tipo de cambio.
ui-headline-rate-falls = { COUNTRY($country) } devalúa: su moneda pierde un { $percent } % de su valor.
ui-headline-rate-rises = { COUNTRY($country) } revalúa: su moneda gana un { $percent } % de valor.
ui-headline-citizen = { COUNTRY($country) } concede una nueva ciudadanía.
ui-headline-ballot = { COUNTRY($country) } vota sobre la nacionalización.
ui-awards = Premios
ui-award = Premio
ui-award-journeys = Más viajes: { $count }
ui-award-stamps = Más sellos: { $count }
ui-award-citizenships = Más ciudadanías: { $count }
ui-award-trades = Más tratos: { $count }
ui-invite-title = Escanea para unirte
ui-invite-qr = Código QR de la dirección para unirse
ui-roster-add = Añadir un nombre a la lista
ui-map-devaluing = Devaluación
ui-map-revaluing = Revaluación
ui-headline-announced-down = { COUNTRY($country) } anuncia una devaluación del { $percent } %.
ui-headline-announced-up = { COUNTRY($country) } anuncia una revaluación del { $percent } %.
ui-gathering-again = Escanea el código y toca tu nombre. Faltan: { $count }
ui-invite-show = Código QR
ui-invite-lost = ¿Página perdida? Escanea y vuelve a tu puesto.
ui-invite-back = ¿Has perdido la página? Escanea este código, toca «Ya tengo un puesto» e indica tu nombre y tus tres imágenes.
ui-invite-moved = La partida tiene una dirección nueva.
ui-hall-title = Salidas
ui-hall-table = Mesa
ui-hall-to = A
ui-takeover-bell = ¡Suena la campana!
ui-takeover-countdown = Cuenta atrás para un nuevo tipo de cambio
ui-takeover-devalued = ¡Devaluación!
ui-takeover-revalued = ¡Revaluación!
ui-takeover-rate = Nuevo cambio
ui-takeover-percent = { $percent } %
ui-takeover-rejected = Rechazado
ui-takeover-taken = Sus ciudadanos se reparten todas las propiedades con dueño. Los extranjeros no reciben nada.
ui-takeover-kept = Cada propiedad sigue con su dueño.
ui-tally-question = ¿Nacionalizar?
ui-tally-yes = Sí
ui-tally-no = No
ui-podium-suspense = Y gana…
ui-sound-allow = Haz clic para oír
ui-sound-turnOn = Activar el sonido de esta pantalla
ui-sound-turnOff = Silenciar esta pantalla
ui-sound-roomMuted = La sala está silenciada.
ui-takeover-badNews = ¡Malas noticias!
ui-takeover-goodNews = ¡Buenas noticias!
ui-explain-money-market = Pagas en la moneda local y puedes comprar más en el mercado.
ui-explain-market = La sala mueve los tipos de cambio
ui-explain-market-text = En «Mercado» puedes vender una moneda, comprarla o apostar contra ella. Las órdenes se ejecutan cada { $seconds } segundos. Cada mesa conoce antes sus propias noticias.
