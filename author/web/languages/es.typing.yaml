# What a player may type in Spanish, written by a model. en.typing.yaml explains the lists.

verbs:
  take: >-
    coger, tomar, agarrar, recoger, llevar, sacar, quitar, retirar, robar, guardar, atrapar, pillar,
    descolgar, cojer
  examine: >-
    examinar, ex, x, mirar, ver, leer, observar, inspeccionar, estudiar, revisar, describir,
    contemplar, admirar, consultar, comprobar, oler, contar, qué es, qué hay, quién es, qué dice,
    qué pone
  search: >-
    registrar, buscar, rebuscar, hurgar, mirar en, mirar dentro, mirar debajo, mirar bajo, mirar
    detrás, mirar tras
  try: >-
    probar, intentar, abrir, cerrar, desbloquear, pulsar, presionar, apretar, oprimir, empujar,
    tirar, jalar, halar, girar, encender, prender, apagar, activar, desactivar, accionar, hablar,
    charlar, preguntar, tocar, palpar, llamar, golpear, levantar, alzar, bajar, subir, sacudir,
    agitar, deslizar, mover, apartar, correr, jugar, destapar, arrancar, parar, detener, escuchar,
    sentar, frotar, rascar, patear, romper, forzar, vaciar, volcar, desatar, desenroscar,
    desatornillar, desenvolver, desplegar, desenrollar, desenchufar, despertar, acariciar, soplar,
    explorar, liberar, aflojar, rasgar, saludar, voltear, manipular, ajustar, bombear
  operate: usar, utilizar, emplear, probar, intentar
  tend: >-
    alimentar, llenar, rellenar, limpiar, lavar, secar, pulir, cortar, serrar, taladrar, perforar,
    cavar, reparar, arreglar, engrasar, aceitar, regar, quemar, calentar, derretir, fundir,
    descongelar, enfriar, cubrir, tapar, bloquear, sellar, cargar, afilar, distraer, sobornar,
    iluminar, alumbrar
  use: >-
    usar, utilizar, emplear, aplicar, poner, colocar, meter, insertar, introducir, encajar, verter,
    echar, lanzar, tirar, arrojar, probar, colgar, llenar, mojar, sumergir, dejar, instalar,
    acercar, pasar, enchufar
  give: dar, ofrecer, mostrar, enseñar, entregar, regalar
  join: >-
    combinar, unir, juntar, atar, amarrar, fijar, mezclar, conectar, añadir, agregar, pegar, montar,
    enganchar
  drop: soltar, dejar
  say: >-
    decir, escribir, teclear, introducir, ingresar, marcar, responder, contestar, susurrar, gritar,
    pronunciar, digitar, poner, meter
  set: poner, ajustar, girar
  ask: preguntar, pedir, hablar, interrogar
  tell: decir
  go: >-
    salir a, salir al, salir por, ir, ve, vete, voy, vaya, vamos, caminar, andar, volver, regresar,
    dirigir, avanzar, acercar, visitar
  climb: >-
    entrar, subir, bajar, ascender, descender, trepar, escalar, pasar, cruzar, atravesar, seguir,
    correr, gatear, saltar, nadar, meter
  travel: tomar, coger
  leave: salir, abandonar

commands:
  look: >-
    mirar, m, l, ver, observar, mirar alrededor, mirar a mi alrededor, mirar la habitación, examinar
    la habitación, mirar la sala, salidas, dónde estoy, qué hay aquí, qué veo, adónde puedo ir
  bag: >-
    bolsa, inventario, i, inv, mochila, ver inventario, ver el inventario, abrir la bolsa, mirar la
    bolsa, mirar en la bolsa, qué llevo, qué tengo
  map: mapa, plano, ver mapa, ver el mapa
  history: historial
  hint: >-
    pista, pistas, una pista, dame una pista, necesito una pista, estoy atascado, estoy atascada,
    estoy perdido, estoy perdida, y ahora qué
  undo: deshacer, deshazlo, ups, undo
  help: >-
    ayuda, ?, h, ayúdame, comandos, instrucciones, cómo se juega, qué hago, qué puedo hacer, help
  exit: terminar, fin, q, salir del juego, quit
  again: repetir, otra vez, de nuevo, g
  save: guardar, guardar partida, guardar la partida, grabar
  score: puntuación, puntos, progreso
  restart: reiniciar, empezar de nuevo, volver a empezar, nueva partida
  restart_now: reiniciar ahora
  idle: >-
    esperar, z, dormir, descansar, pensar, escuchar, oler, cantar, bailar, saltar, gritar, rezar,
    hola, sentarse, siéntate
  back: >-
    atrás, volver, regresar, salir, retroceder, volver atrás, ir atrás, ve atrás, ir hacia atrás,
    salir de aquí, salir de la habitación, salir de la sala, irse, vete
  agree: s, sí, y
  decline: n, no

grammar:
  definite: el, la, los, las
  indefinite: un, una, unos, unas
  determiners: mi, mis, tu, tus, su, sus, este, esta, estos, estas, ese, esa, le, les, te, se, me
  adjectives: gran, pequeño, pequeña, viejo, vieja, antiguo, antigua, pesado, pesada, largo, larga
  it: lo, la, eso, esto, ello, él, ella, selo, sela
  them: los, las, ellos, ellas, ambos, ambas
  persons: le
  one: ""
  self: mí, mí mismo, mano, manos, dedo, dedos, cara, pies, cabeza
  every: todo, todos, todas, cada, ambos, ambas, los dos, las dos
  except: menos, excepto, salvo
  ordinals: >-
    primero/primera/primer, segundo/segunda, tercero/tercera/tercer, cuarto/cuarta, quinto/quinta,
    sexto/sexta, séptimo/séptima, octavo/octava, noveno/novena
  and: y, e
  then: luego, después, entonces
  of: de, del
  prepositions: >-
    de, del, a, al, en, con, por, para, hacia, hasta, sobre, tras, contra, dentro, debajo, detrás,
    encima, través
  where: >-
    en, a, al, sobre, contra, dentro, encima, debajo, bajo, detrás, tras, entre, alrededor, junto,
    hacia, por, para, del, desde
  with: con, usando, utilizando, mediante
  into: en, a, al, para
  to: a, al, en
  about: por, sobre, de, del, acerca
  through: través, por
  is: es
  adverbs: >-
    aquí, allí, ahí, fuerte, despacio, rápido, bien, detenidamente, atentamente, juntos, juntas
  openings: >-
    yo, quiero, quisiera, voy a, vamos a, puedo, intento, intenta, intentar, trata de, me, ahora,
    luego, entonces, puedes, podrías, necesito
  fillers: por favor, porfa, con cuidado, con fuerza, de cerca, más de cerca, detenidamente
  undoable: >-
    eso, esto, lo, el, la, los, las, mi, mis, último, última, últimos, últimas, paso, pasos, acción,
    acciones, movimiento, movimientos, jugada
  north: norte, n
  south: sur, s
  east: este, e
  west: oeste, o
  up: arriba, subir, ascender
  down: abajo, bajar, descender
  in: entrar, dentro, adentro
  out: fuera, afuera, salir
  climbing: trepar, escalar
  motions: ir, caminar, andar, volver, regresar, pasar
  passages: escalera, escalones, puerta
  endings: s>, e>, ces>z, ce>z
  spellings: ""
  conjugations: >-
    ar>a, ar>o, ar>e, er>e, er>o, er>a, ir>e, ir>o, ir>a, car>que, gar>gue, zar>ce, ger>jo, ger>ja,
    cer>zco, cir>zco, cir>zca, poner>pon, poner>pongo, poner>ponga, decir>di, decir>digo,
    decir>diga, salir>sal, salir>salgo, salir>salga, hacer>haz, dar>doy, ver>veo, cerrar>cierra,
    cerrar>cierro, cerrar>cierre, serrar>sierra, cender>ciende, cender>ciendo, cender>cienda,
    probar>prueba, probar>pruebo, probar>pruebe, mover>mueve, mover>muevo, mover>mueva,
    volver>vuelve, volver>vuelvo, volver>vuelva, apretar>aprieta, apretar>aprieto, mostrar>muestra,
    mostrar>muestro, soltar>suelta, verter>vierte, verter>vierto, colgar>cuelga, colgar>cuelgo,
    calentar>calienta, sentar>sienta, despertar>despierta, forzar>fuerza, volcar>vuelca,
    jugar>juega, regar>riega, plegar>pliega, contar>cuenta, oler>huele, pedir>pide, pedir>pido,
    seguir>sigue, seguir>sigo, etir>ite, detener>detén, atravesar>atraviesa, ar>emos, er>amos,
    ir>amos
  elisions: ""
  clitics: selo, sela, los, las, les, lo, la, le, te, se, me
  traits: head first

patterns:
  rewrites:
    '^(?:met|pon|guard)\S* (.+) en (?:la|mi) (?:bolsa|mochila)\W*$': coger $1
    '^ech(?:ar|a|o)(?: le)? un (?:vistazo|ojo)\b': mirar
    '^d(?:ar|a|oy)(?: le)? (?:la )?(?:vuelta|cuerda)\b': girar
    '^(di|decir|responde|susurra) le ': "$1 "
    '^(\S+) (?:les?(?= al? )|l[oa]s?(?= tod[oa]s?\W*$))': $1
    '^ha(?:cer|z|go) (?=\S+[aei]r )': ""
    ' con (?:la )?ayuda del? ': " con "
    '^(?:el|la) (?:c[óo]digo|contrase[ñn]a|clave|respuesta|combinaci[óo]n) es ': "decir "
    '^(\S+) (?:el|la) (?:c[óo]digo|contrase[ñn]a|clave|palabra|n[úu]mero|combinaci[óo]n) (?!(?:a|al|en|de|del) )': "$1 "
  toggles:
    '^enci?end|^prend': encendid[oa]
    '^apag': apagad[oa]
    '^abr': abiert[oa]
    '^ci?err': cerrad[oa]
  described: '(?:^|\b(?:estan?|sigue|ahora|aun|todavia) )(?:{side})s?(?:[.,;!]|$| y )'
