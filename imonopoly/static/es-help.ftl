rules-title = Las reglas de esta partida
rules-only = Solo en estas mesas: { $tables }
rules-chapter-goal = La idea
rules-chapter-move = Tu turno
rules-chapter-deeds = Propiedades y alquiler
rules-chapter-travel = Viajes
rules-chapter-money = Monedas
rules-chapter-citizens = Obtener la ciudadanía
rules-chapter-ballots = Nacionalización
rules-chapter-trouble = Cárcel y deudas
rules-chapter-end = El final
rules-goal = Compra propiedades, cobra alquileres y termina con el mayor patrimonio.
rules-countries = Cada mesa es un país con su tablero y su moneda. Empiezas con la ciudadanía de uno, y puedes viajar a los demás y comprar también allí.
rules-start = Todo el mundo empieza con { MONEY($cash, $country) }.
rules-start-international = Las cantidades de esta página son las de { COUNTRY($country) }, donde se empieza con { MONEY($cash, $country) }.
rules-deal = { COUNT($count) ->
    [1] Recibes una propiedad a precio de lista, si queda alguna que puedas pagar.
   *[other] Recibes hasta { $count } propiedades y pagas su precio de lista.
  }
rules-deal-home = { COUNT($count) ->
    [1] Recibes una propiedad de tu país a precio de lista, si queda alguna que puedas pagar.
   *[other] Recibes hasta { $count } propiedades de tu país y pagas su precio de lista.
  }
rules-deal-abroad = { COUNT($count) ->
    [1] Recibes una propiedad en el extranjero a precio de lista, si queda alguna que puedas pagar.
   *[other] Recibes hasta { $count } propiedades en el extranjero y pagas su precio de lista.
  }
rules-passports = Antes de empezar, dibuja tu retrato, firma tu pasaporte y pide a la aduana que lo valide.
rules-approval = Los nombres, dibujos e himnos solo salen en las pantallas compartidas cuando la organización los aprueba.
rules-dice-screen = En tu turno, tira los dados en la pantalla y tu ficha avanzará sola.
rules-dice-real = En tu turno, tira dados reales e indica lo que marcan. Si no estás en la sala, indícalo en tu pasaporte y tira en la pantalla.
rules-doubles = Si sacas dobles vuelves a tirar, pero a la tercera seguida vas a la cárcel.
rules-squares = Al llegar a la SALIDA o pasarla cobras un sueldo de { MONEY($salary, $country) }. En una casilla de carta robas una, y en una de impuestos pagas.
rules-pace-baton = Las mesas se turnan: el derecho a tirar recorre la sala, una tirada por mesa.
rules-pace-free = Cada mesa juega a su ritmo.
rules-pace-together = Toda la mesa mueve a la vez, por rondas. Las subastas son secretas y van a la par de los turnos.
rules-round = La siguiente ronda empieza cuando toda la mesa ha movido.
rules-round-least = Una ronda dura al menos { $seconds } s, así que una mesa pequeña no da ventaja.
rules-dice-screen-together = Una vez por ronda, tira los dados en la pantalla y tu ficha avanzará sola.
rules-dice-real-together = Una vez por ronda, tira dados reales e indica lo que marcan. Si no estás en la sala, indícalo en tu pasaporte y tira en la pantalla.
rules-gap = Tus turnos empiezan con al menos { $seconds } s de separación, así que estar a solas no da ventaja.
rules-deadline-screen = Tienes { $seconds } s para cada decisión. Después, el juego tira, renuncia o salda por ti.
rules-deadline-real = Tienes { $seconds } s para cada decisión. Después, el juego renuncia o salda por ti, pero nunca tira en tu turno.
rules-absent = Si se te acaba el tiempo dos veces seguidas, el juego deja de esperarte hasta que toques la pantalla.
rules-buy = Si caes en una propiedad libre, puedes comprarla. Si no, se subasta entre toda la mesa, tú también. La subasta termina { $seconds } s después de la última puja, o cuando el resto ha pasado.
house_rule-auctions-no-rules-buy = Si caes en una propiedad libre, puedes comprarla. Si no, se la queda la banca.
rules-buy-together = Si caes en una propiedad libre, puedes comprarla. Si no, toda la mesa tiene { $seconds } s para una puja secreta, tú también. La más alta gana y se paga. Si se le está ofreciendo a otra persona, espera su respuesta.
house_rule-auctions-no-rules-buy-together = Si caes en una propiedad libre, puedes comprarla. Si no, se la queda el banco. Si se le está ofreciendo a otra persona, espera su respuesta.
rules-rent-automatic = Si caes en una propiedad ajena, pagas el alquiler al instante.
rules-rent-notify = El alquiler solo se paga si se reclama. Cuando alguien cae en una propiedad tuya, recibes un aviso: toca para reclamarlo.
rules-rent-silent = El alquiler solo se paga si se reclama, y nadie te avisa de cuándo toca. Vigila los tableros y reclama.
rules-claim = Date prisa: solo puedes reclamar hasta que acabe el siguiente turno en esa mesa.
rules-claim-together = Date prisa: solo puedes reclamar hasta que acabe la siguiente ronda en esa mesa.
rules-build = Si tienes todas las calles de un color, su alquiler base se duplica. Si ninguna está hipotecada, también puedes construir, por igual: cuatro casas y luego un hotel. Los edificios se revenden a mitad de precio.
rules-mortgage = Una hipoteca te da la mitad del precio de la propiedad, una vez vendidos tus edificios de su grupo. Una propiedad hipotecada no cobra alquiler.
rules-trade = Puedes hacer tratos con cualquiera: propiedades, cartas guardadas y dinero. No hace falta esperar tu turno para negociar, construir o hipotecar.
rules-travel-go = Si caes justo en la SALIDA, puedes viajar a la SALIDA de otro país.
rules-travel-railroad = Una estación cuenta primero como cualquier propiedad. Después puedes viajar a cualquier otra estación, del país o del extranjero. Si está libre, puedes comprarla. Si es de otra persona y no está hipotecada, el alquiler es de { MONEY($fare, $country) }, o lo que corresponda en la moneda de ese país.
rules-travel-double = Si llegas a la SALIDA o a una estación con dobles, debes salir del país y no vuelves a tirar.
rules-travel-seat = Al cambiar de país, ve a su mesa y siéntate a la derecha de quien tira a continuación. Tus propiedades siguen siendo tuyas y cobran alquiler.
rules-travel-seat-together = Al cambiar de país, ve a su mesa. Donde se mueve a la vez, vale cualquier sitio. Tus propiedades siguen siendo tuyas y cobran alquiler.
rules-summons = Una carta puede citarte en una cárcel extranjera. El billete de vuelta se guarda: te lleva al país que lo emitió, incluso desde la cárcel.
rules-exchange = Compras y pagas en la moneda del tablero, y puedes cambiar sin comisión. Si no te llega para una deuda, se toma de tus otras monedas; para comprar o pujar, cambia antes.
rules-cash-carried = Al viajar, tu dinero del país que dejas se cambia y va contigo.
rules-cash-left = Al viajar, tu dinero se queda atrás hasta que lo cambies.
rules-rates-moving = La organización puede modificar un tipo de cambio durante la partida.
rules-rates-fixed = Los tipos de cambio no varían nunca.
rules-stamps = { COUNT($count) ->
    [0] No necesitas sellos para obtener la ciudadanía de otro país.
    [1] Si llegas a la SALIDA de un país extranjero o la pasas, recibes su sello. Basta uno para obtener su ciudadanía.
   *[other] Cada vez que llegas a la SALIDA de un país extranjero o la pasas, recibes su sello. Con { $count } sellos puedes obtener su ciudadanía.
  }
rules-anthem-honour = Para ello, canta su himno con sus ciudadanos. Nos fiamos de tu palabra. Conservas tus otras ciudadanías.
rules-anthem-heard = Para ello, canta su himno con sus ciudadanos. La aduana o la organización lo confirma. Conservas tus otras ciudadanías.
rules-ballot = Quien tenga la ciudadanía puede proponer nacionalizar. Si todos los ciudadanos aceptan, las propiedades compradas del país se barajan y se reparten entre ellos, y los extranjeros se quedan sin nada. Un solo no lo impide.
rules-ballot-open = Cualquier ciudadano puede proponer nacionalizar. Si al cierre todos los ciudadanos están de acuerdo, todas las propiedades compradas del país se barajan y se reparten entre ellos, y los extranjeros no reciben nada.
rules-ballot-majority = Cualquier ciudadano puede proponer nacionalizar. Si más de la mitad de los ciudadanos está de acuerdo, todas las propiedades compradas del país se barajan y se reparten entre todos los ciudadanos, y los extranjeros no reciben nada.
rules-changeVotes = Hasta el cierre, los ciudadanos pueden cambiar su voto, enviar llamamientos y hacerse ofertas.
rules-silence-yes = Una votación dura { $seconds } s. El silencio cuenta como sí, siempre que alguien diga que sí.
rules-silence-no = Una votación dura { $seconds } s, y el silencio cuenta como no.
rules-ballotsFrom = Se puede proponer a partir del minuto { $minute }.
rules-ballotGap = Tras una votación hay que esperar { $seconds } s para proponer otra.
rules-limit = { COUNT($count) ->
    [1] Cada país solo puede nacionalizar una vez.
   *[other] Cada país puede nacionalizar { $count } veces como máximo.
  }
rules-jail = Para salir de la cárcel, paga { MONEY($fine, $country) }, juega una carta de libertad o saca dobles. Tras tres tiradas fallidas debes salir y toca la multa. En la cárcel sigues cobrando alquileres.
rules-debt = Lo que no puedes pagar se convierte en deuda. Vende, hipoteca o haz tratos para reunir el dinero, o deja que el juego la salde por ti.
rules-bankrupt = Si todo lo que tienes no basta, caes en bancarrota y quedas fuera.
rules-bankrupt-rejoin = Si todo lo que tienes no basta, caes en bancarrota. Puedes volver a empezar, pero quedarás por detrás de quienes nunca quebraron. Entonces solo podrás hacer tratos sin pérdida, y nadie heredará de ti.
rules-resign = Si tienes que irte, puedes retirarte, siempre que no tengas deudas.
rules-set = Rigen las reglas locales «{ $name }», que pueden diferir de esta página. Pregunta a la organización en qué.
rules-set-official = Los impuestos y las multas van a la banca. Solo tiene 32 casas y 12 hoteles, y los subasta cuando escasean. Levantar o recibir una hipoteca cuesta un 10 % de intereses. Una calle no entra en un trato mientras su grupo tenga edificios.
rules-set-imoc = Los impuestos y las multas van a la caja común de la mesa, y se la lleva quien cae en Parking gratuito. Las casas y los hoteles nunca se agotan, y las hipotecas no tienen intereses. Las calles se pueden ceder con sus edificios, que no rinden mientras el grupo esté dividido.
rules-minutes = { COUNT($count) ->
    [1] La partida termina tras un minuto de juego.
   *[other] La partida termina tras { $count } minutos de juego.
  }
rules-rounds = { COUNT($count) ->
    [1] La partida termina cuando cada persona ha jugado un turno de media.
   *[other] La partida termina cuando cada persona ha jugado { $count } turnos de media.
  }
rules-bell = Termina antes si la organización toca la campana o solo queda una persona.
rules-bell-only = No hay límite de tiempo. La partida termina cuando la organización toca la campana o solo queda una persona.
rules-worth = Gana el mayor patrimonio: dinero, propiedades a precio de lista (la mitad si están hipotecadas) y edificios a su coste.
rules-worth-countries = Cuenta lo que tienes en todos los países, a los tipos de cambio finales. Los países también se clasifican, por el patrimonio medio de quienes empezaron allí.
rules-mixed = Las mesas juegan con reglas distintas. Esta página vale en la mesa { COUNTRY($country) } y dedica un apartado a cada uno de los otros reglamentos.
rules-chapter-market = El mercado de divisas
rules-exchange-market = Compras y pagas en la moneda del tablero. Dos monedas de tipo fijo se cambian al instante en tu cartera, y las demás en el mercado. Si no te llega para una deuda, se toma de tus otras monedas; para comprar o pujar, cambia antes.
rules-market-orders = Una orden de venta o de compra aparta tu dinero. Cada { $seconds } segundos, una fijación ejecuta todas las órdenes al mismo precio, con un { $percent } % de comisión. Hasta entonces puedes retirar la tuya.
rules-market-float = Una moneda flotante se abarata cuando la sala la vende y se encarece cuando la compra.
rules-market-news = Las noticias cambian el valor de una moneda flotante. Quien esté en su mesa recibe un telegrama { $seconds } segundos antes que los demás.
rules-market-peg = Una moneda anclada mantiene su precio mientras su banco central tenga reservas. Si las ventas las superan, el anclaje se rompe: la moneda pierde un { $percent } % y pasa a flotar.
rules-market-policy = La mayoría de un país con anclaje puede defenderlo, imponer controles o abandonarlo. Se vota en «Mercado».
rules-market-loans = Apostar contra una moneda es pedirla prestada y venderla. Si baja, la recompras por menos, devuelves el préstamo y te quedas el resto. Un préstamo crece un { $percent } % por minuto.
rules-market-exports = Un país cuya moneda ha bajado exporta más y paga un sueldo mayor. Si ha subido, paga menos.
rules-market-worth = Tu patrimonio cuenta cada moneda por su valor, no por su precio, y los préstamos se restan. En la última fijación el dinero se cambia a su valor y ningún anclaje se rompe, así que nada de lo que hagas entonces da ganancia.
