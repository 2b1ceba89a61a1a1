# Lines in the rooms of fixtures/languages, written by a model as a native player might type them.
# Under each situation: the steps that a line takes, or else a part of its reply, and the lines.
# `|` separates lines, and `//` the turns of one.
fr:
  "":
    click(bougie): >-
      prendre la bougie | Prends la bougie. | prenez la bougie | je prends la bougie | ramasser bougie
      | je voudrais prendre la bougie, s'il vous plaît | attrape la bougie ! | bougie | saisis la bougie
      | regarder la bougie // prends-la | x bougie // je la prends | x bougie // la prendre
      | prends-moi la bougie | prenons la bougie | prend la bougie | mets la bougie dans le sac
      | prendre // la bougie | récupère la bougie | recupere bougie | prendre la bougie de la cuisine
    click(os): prendre l'os | prends l’os | prendre l os | ramasse le vieil os | s'emparer de l'os
    click(pièce rouge): >-
      prendre la piece rouge | prendre la pièce // la rouge | prendre la pièce // la première
      | prends la piece // rouge | PRENDRE LA PIÈCE ROUGE
    click(pièce rouge) click(pièce bleue): prendre les pièces | prends toutes les pieces | prendre les deux pièces
    click(bougie) click(os): >-
      prendre la bougie et l'os | prends la bougie puis prends l'os | prendre tout sauf les pièces
      | prends la bougie, ensuite ramasse l'os
    click(bougie) click(os) click(pièce rouge) click(pièce bleue): prendre tout | tout prendre | prends tout
    examine(vieux tableau): >-
      examiner le tableau | regarde le tableau | lire le vieux tableau | j'examine le tableau
      | jeter un coup d'œil au tableau | jette un oeil sur le tableau | regarder le tableau de plus près
      | regarder derrière le tableau | observez les tableaux | fouiller le tableau
    click(coffre-fort): >-
      ouvrir le coffre | ouvre le coffre fort | j'ouvre le coffre-fort | essayer d'ouvrir le coffre
      | tourner les molettes | appuyer sur le coffre | appuie sur le coffre | x coffre // ouvre-le
      | peux-tu ouvrir le coffre ? | j ouvre le coffre | x coffre // l'ouvrir | faire tourner les molettes
    input(ÉTÉ, coffre-fort): >-
      taper ÉTÉ sur le coffre | tape ete | dire été | entrer le code ÉTÉ | le code est ete | ete
      | saisir « été » sur le coffre | composer ETE | ouvrir le coffre avec ete | régler le coffre sur été
    input(hiver, coffre-fort): taper hiver sur le coffre | dis hiver | le mot de passe est hiver
    click(lampe à huile): allumer la lampe | allume la lampe a huile | allumer la lampe // éteins la lampe
    move(Aller au nord): >-
      aller au nord | nord | n | va dans la cour | aller au jardin | je vais au nord | se rendre dans la cour
      | allez vers le nord | sortir dans la cour
    move(Descendre à la cave): descendre | descends à la cave | aller à la cave | descendre l'escalier | aller en bas
    Que voulez-vous dire: examiner la pièce
    trois molettes: qu'y a-t-il dans le coffre ?
    déjà le cas: éteindre la lampe | eteins la lampe
    encore chaud: regarder le feu | examine le poele
    Votre sac est vide: inventaire | sac | i | qu'est-ce que j'ai ? | ouvre mon sac
    Il fait *très* froid: regarder | regarde autour de moi | fouille la cuisine | où suis-je ? | ou suis-je
    Action annulée: os // annuler | os // annule ça | os // annuler le dernier coup
    s’appelle « licorne »: prendre la licorne
    le verbe « mange »: je mange le tableau
    Prendre quoi: prendre
  tout prendre:
    Sur quoi: x os // utilise la bougie | utilise la pièce rouge
    apply(bougie, poêle): >-
      utiliser la bougie sur le poêle | allume la bougie avec le feu | mets la bougie dans le feu
      | se servir de la bougie sur le poele | sers-toi de la bougie sur le feu | approcher la bougie du feu
      | allumer la bougie à l'aide du poêle | x bougie // utilise-la sur le feu | utiliser bougie // sur le poêle
      | bougie sur poele | utiliser la bougie avec le poêle | allumer la bougie au feu
    apply(os, coffre-fort): forcer le coffre avec l'os | frapper le coffre à l'aide de l'os
    apply(os, lampe à huile): remplir la lampe d'os
    craft(os, bougie): combiner l'os et la bougie | attache l'os à la bougie | assembler os avec bougie
  tout prendre // n:
    apply(os, chien): >-
      donner l'os au chien | donne l’os au chien | lance l'os au chien | x chien // donne-lui l'os
      | x chien // je lui donne l'os | nourrir le chien avec l'os | nourrir le chien // avec l'os
    click(gardien): parler au gardien | parle avec le gardien | discuter avec le gardien du temps
    input(marée, gardien): >-
      interroger le gardien sur la marée | parler de la marée au gardien | dire marée au gardien
      | demander au gardien à propos de la marée | parler au gardien de la marée
    move(Rentrer): rentrer | retour | revenir | retourne à la cuisine | quitter la cour | sors de la cour | entrer
de:
  "":
    click(Kerze): >-
      nimm die Kerze | Kerze nehmen | die Kerze nehmen | nimm die Kerze mit | heb die Kerze auf
      | Kerze aufheben | ich nehme die Kerze | Ich möchte die Kerze mitnehmen. | steck die kerze ein!
      | tu die Kerze in die Tasche | ich will die Kerze haben | nimm die Wachskerze
      | nehmen Sie die Kerze | nimm bitte mal die Kerze | u Kerze // nimm sie | nimm // die Kerze | hol dir die Kerze
    click(rote Münze): >-
      nimm die rote Münze | nimm die rote muenze | rote munze nehmen | nimm die Münze // die rote
      | Münze nehmen // die erste
    click(rote Münze) click(blaue Münze): nimm die Münzen | nimm beide Münzen | alle Münzen nehmen
    click(Kerze) click(Knochen): >-
      nimm die Kerze und den Knochen | Kerze und Knochen nehmen | nimm alles außer den Münzen
      | nimm die Kerze, dann heb den Knochen auf | Kerze nehmen und Knochen aufheben
    examine(altes Gemälde): >-
      untersuche das Gemälde | sieh dir das alte Gemälde an | schau dir das gemaelde genauer an
      | Gemälde ansehen | betrachte das Gemälde | lies das Gemälde | schau hinter das Gemälde
      | was steht auf dem Gemälde? | ich sehe mir das Gemälde an | schau auf das Gemälde
    click(Tresor): >-
      öffne den Tresor | oeffne Tresor | mach den Tresor auf | Tresor aufmachen | Tresor öffnen
      | öffne die Tresortür
      | schließ den Tresor auf | dreh an den Rädchen | u Tresor // mach ihn auf | versuche, den Tresor zu öffnen
    input(MÖWE, Tresor): >-
      gib MÖWE ein | gib möwe am Tresor ein | Moewe eingeben | sag mowe | tippe MÖWE in den Tresor ein
      | das Passwort ist Möwe | Code MÖWE eingeben | stell den Tresor auf möwe | öffne den Tresor mit MÖWE
    input(1234, Tresor): gib 1234 ein | gib den Code 1234 ein | 1234 in den Tresor eingeben
    click(Öllampe): mach die Lampe an | schalte die Öllampe ein | Lampe einschalten | zünde die Lampe an
    move(Nach Norden): geh nach Norden | norden | n | in den Hof gehen | geh in den Garten | betritt den Hof
    move(In den Keller hinabsteigen): >-
      geh in den Keller | runter | geh nach unten | steig in den Keller hinab | geh die Treppe hinunter
      | Keller betreten | runtergehen
    schon so: mach die Lampe aus | Lampe ausschalten
    noch warm: untersuche das Feuer | Ofen anschauen
    Tasche ist leer: Inventar | tasche | was habe ich dabei? | zeig Inventar
    Es ist *sehr* kalt: schau dich um | umsehen | ich sehe mich um | wo bin ich?
    Zurückgenommen: Kerze // rückgängig | Kerze // rueckgaengig machen | Kerze // mach das rückgängig
    das „Einhorn“ heißt: nimm das Einhorn | Einhorn nehmen
  nimm alles // sag möwe:
    click(Messingschlüssel): nimm den Schlüssel | schluessel nehmen | nimm den kleinen Schlüssel aus dem Tresor
    apply(Kerze, Ofen): >-
      benutze die Kerze mit dem Ofen | Kerze mit Ofen benutzen | zünde die Kerze am Feuer an
      | halte die Kerze ins Feuer | Kerze am Ofen anzünden | benutze Kerze // mit dem Ofen
      | wende die Kerze auf den Ofen an
    apply(Knochen, Tresor): >-
      brich den Tresor mit dem Knochen auf | mit dem Knochen den Tresor öffnen
      | u Knochen // öffne den Tresor damit | leg den Knochen in den Tresor
    craft(Knochen, Kerze): kombiniere Knochen und Kerze | binde den Knochen an die Kerze | Knochen mit Kerze verbinden
    Womit willst du: x Kerze // benutze den Knochen | benutze die rote Münze
    click(Ofen): x Kerze // benutze das Feuer
    Zurückgenommen: mach es rückgängig | mach den letzten Zug rückgängig
    besser behalten: lass die Kerze fallen
  nimm alles // n:
    apply(Knochen, Hund): >-
      gib dem Hund den Knochen | dem Hund den Knochen geben | füttere den Hund mit dem Knochen
      | u Hund // gib ihm den Knochen | wirf den Knochen zum Hund | biete dem Hund den Knochen an
    click(Wächter): sprich mit dem Wächter | mit dem Waechter reden | sprich den Wächter an
    input(Flut, Wächter): frag den Wächter nach der Flut | den Wächter nach der Flut fragen | sprich mit dem Wächter über die Flut
    move(Zurück ins Haus): zurück | geh zurück | zurückgehen | geh ins Haus | verlasse den Hof | geh in die Kueche
es:
  "":
    click(vela): >-
      coger la vela | coge la vela | toma la vela | agarra vela | recojo la vela | Coja la vela, por favor.
      | quiero tomar la vela | voy a coger la vela | mira la vela // cógela | x vela // tomarla
      | mete la vela en la bolsa | ¡llévate la vela! | coger // la vela | me llevo la vela
    click(vela) click(hueso) click(moneda roja) click(moneda azul): cógelo todo
    click(moneda roja): coge la moneda roja | coge la moneda // la roja | coge la moneda // la primera
    click(moneda roja) click(moneda azul): coge las monedas | toma todas las monedas | coger las dos monedas
    click(vela) click(hueso): coge la vela y el hueso | coge todo menos las monedas | toma la vela y luego toma el hueso
    examine(cuadro antiguo): >-
      examinar el cuadro | mira el cuadro | lee el cuadro | ver cuadro | echa un vistazo al cuadro
      | échale un vistazo al cuadro
      | mira el cuadro de cerca | mira detrás del cuadro | ¿qué es el cuadro? | revisa el cuadro viejo
    click(caja fuerte): >-
      abrir la caja | abre la caja fuerte | intenta abrir la caja | gira las ruedas | x caja // ábrela
      | ¿puedes abrir la caja? | tira de la caja | abro la caja
    input(OTOÑO, caja fuerte): >-
      escribe OTOÑO en la caja | di otoño | introducir otono | la contraseña es otoño | teclea el código OTOÑO
      | pon otoño en la caja fuerte | abre la caja con otoño | escribir «otoño» en la caja
    input(1234, caja fuerte): marca 1234 | introduce el código 1234 en la caja | pon 1234 en la caja
    click(lámpara de aceite): enciende la lámpara | prender la lampara | lampara // apágala
    move(Ir al norte): ir al norte | norte | n | ve al patio | voy al jardin | sal al patio | dirígete al norte
    move(Bajar al sótano): bajar | baja al sotano | ir abajo | baja las escaleras | entra en el sótano
    ya está así: apaga la lámpara
    Sigue caliente: mira el fuego | examina la estufa
    bolsa está vacía: inventario | i | ¿qué llevo? | que tengo
    Hace *mucho* frío: mirar | mira alrededor | ¿Dónde estoy?
    Acción deshecha: vela // deshacer | vela // deshaz eso | vela // deshacer el último paso
    se llame «unicornio»: coge el unicornio
  coge todo:
    apply(vela, estufa): >-
      usar la vela en la estufa | usa la vela con la estufa | enciende la vela con el fuego
      | acerca la vela al fuego | pon la vela encima de la estufa | x vela // úsala en el fuego
      | usar vela // en la estufa | enciende la vela en la estufa | mete la vela dentro de la estufa
    apply(hueso, caja fuerte): golpea la caja con el hueso | abre la caja con ayuda del hueso | llena la caja de huesos
    quieres usar «vela»: usa la vela | x hueso // usa la vela
    quieres usar «moneda roja»: usa la moneda roja
    click(estufa): x vela // usa la estufa
    craft(hueso, vela): combina el hueso y la vela | ata el hueso a la vela | unir hueso con vela
  coge todo // n:
    apply(hueso, perro): >-
      dar el hueso al perro | dale el hueso al perro | da al perro el hueso | dale al perro el hueso
      | x perro // dale el hueso
      | x hueso // dáselo al perro | le doy el hueso al perro | tírale el hueso al perro
    click(guardián): habla con el guardián | hablar al guardian | háblale al guardián
    input(marea, guardián): pregunta al guardián por la marea | pregúntale al guardián sobre la marea | dile marea al guardián
    move(Entrar en la casa): volver | atrás | entra | vuelve a la cocina | sal del patio | entrar en casa
ja:
  "":
    click(ろうそく): ろうそく | ろうそくを取る | ろうそくを拾う。 | 「ろうそく」を取る | take ろうそく | ５
    click(赤いコイン): コインを取る // 赤いコイン | コイン // 1
    examine(古い絵): 絵を調べる | 古い絵を見る | 絵 調べる
    input(なつ, 金庫): なつ | 金庫になつと入力する | 「なつ」を金庫に入力 | なつと言う
    input(にじ, 金庫): 金庫に「にじ」と入力する
    (hint): ヒント３
    move(北へ行く): 中庭に出る | 北 | 北へ行く | 庭に行く | 中庭
    何も持っていません: 持ち物
  全部取る:
    apply(ろうそく, かまど): ろうそくをかまどに使う | 火にろうそくを使う | ろうそくを使う // かまど | ろうそくでかまどをつける
    craft(骨, ろうそく): 骨とろうそくを組み合わせる | 骨をろうそくと組み合わせる
    apply(骨, 金庫): 金庫を骨で開ける | 骨で金庫を開ける
    move(北へ行く) apply(骨, 犬): 中庭へ行く、それから骨を犬に使う。
en:
  "":
    examine(painting): examine painting | look behind the painting | examine(painting)
    examine(painting) input(SUMMER, safe): read the painting and say sum-mer
    by a crab: x painting
    only as part of: x painting // take the dials
    still warm: x fire
    click(candle): put the candle in my bag
    It is *very* cold: examine the kitchen | search kitchen
    move(Go north): go to the garden | garden
    move(Go down to the cellar): go down and take the candle | go to the cellar
    too dark: d
  take all:
    use 'red coin' on: use red coin | use the red coin
  take candle // light the candle with the fire // d:
    You have lost. Ending: use candle on keg and go up
    The game is over: use candle on keg // go up
    Took back: use candle on keg // undo
    The candle goes out: u // n // go to cellar
