# What a player may type in German, written by a model. en.typing.yaml explains the lists.

verbs:
  take: >-
    nehmen, mit|nehmen, auf|nehmen, heraus|nehmen, raus|nehmen, ab|nehmen, weg|nehmen, auf|heben,
    ein|stecken, ein|sammeln, ein|packen, holen, greifen, schnappen, stehlen, klauen, fangen,
    entfernen, pflücken
  examine: >-
    untersuchen, u, x, betrachten, an|sehen, an|schauen, an|gucken, schauen, sehen, gucken, lesen,
    durch|lesen, prüfen, überprüfen, inspizieren, studieren, beobachten, beschreiben, mustern,
    riechen, zählen, was ist, wer ist, was steht, was liegt
  search: >-
    durchsuchen, suchen, durchwühlen, wühlen, nach|sehen, nach|schauen, hinein|sehen,
    hinein|schauen, rein|schauen, schauen in, schauen ins, schauen unter, schauen hinter, sehen in,
    sehen unter, sehen hinter, gucken in, gucken unter, gucken hinter
  try: >-
    probieren, aus|probieren, versuchen, klicken, an|klicken, öffnen, auf|machen, zu|machen,
    schließen, auf|schließen, ab|schließen, auf|sperren, entriegeln, drücken, ziehen, auf|ziehen,
    weg|ziehen, heraus|ziehen, schieben, verschieben, weg|schieben, drehen, auf|drehen, zu|drehen,
    um|drehen, an|machen, aus|machen, ein|schalten, an|schalten, aus|schalten, um|legen, betätigen,
    bedienen, aktivieren, bewegen, sprechen, an|sprechen, reden, fragen, berühren, an|fassen,
    tippen, klopfen, an|klopfen, läuten, klingeln, heben, an|heben, hoch|heben, senken, schütteln,
    rütteln, spielen, an|zünden, entzünden, löschen, auf|decken, starten, an|halten, stoppen, hören,
    lauschen, reiben, treten, schlagen, ein|schlagen, zerschlagen, zerbrechen, auf|brechen, stoßen,
    kippen, leeren, aus|leeren, lösen, los|binden, auf|schrauben, ab|schrauben, aus|packen,
    auf|klappen, entfalten, aus|rollen, wecken, auf|wecken, streicheln, pusten, blasen, erkunden,
    befreien, reißen, ab|reißen, grüßen, rufen, kurbeln, pumpen
  operate: benutzen, verwenden, nutzen, probieren, versuchen
  tend: >-
    füttern, füllen, auf|füllen, befüllen, reinigen, putzen, säubern, wischen, ab|wischen, waschen,
    trocknen, polieren, schneiden, zerschneiden, durch|schneiden, auf|schneiden, sägen, durch|sägen,
    zersägen, bohren, graben, aus|graben, reparieren, flicken, ölen, schmieren, gießen, verbrennen,
    erhitzen, wärmen, schmelzen, auf|tauen, kühlen, ab|decken, verstopfen, auf|hebeln, knacken,
    laden, auf|laden, schärfen, ab|lenken, bestechen, beleuchten
  use: >-
    benutzen, verwenden, nutzen, gebrauchen, an|wenden, legen, ein|legen, stellen, stecken,
    hinein|stecken, rein|stecken, setzen, ein|setzen, ein|führen, tun, platzieren, gießen, schütten,
    werfen, ein|werfen, probieren, hängen, auf|hängen, füllen, tauchen, halten, an|bringen,
    ein|bauen
  give: geben, überreichen, reichen, an|bieten, zeigen, schenken
  join: >-
    kombinieren, verbinden, befestigen, binden, an|binden, knoten, mischen, vermischen,
    zusammen|setzen, zusammen|bauen, zusammen|fügen, an|schließen, hinzu|fügen, kleben, schrauben
  drop: ab|legen, weg|legen, weg|werfen, hin|legen, fallen|lassen
  say: >-
    sagen, ein|geben, tippen, ein|tippen, wählen, schreiben, antworten, flüstern, rufen, nennen,
    ein|stellen
  set: stellen, ein|stellen, drehen
  ask: fragen, befragen, bitten, sprechen, reden
  tell: sagen, nennen
  go: gehen, laufen, zurück|gehen, zurück|kehren, besuchen, begeben, weiter|gehen, hin|gehen
  climb: >-
    betreten, ein|treten, steigen, ein|steigen, klettern, erklimmen, folgen, überqueren,
    durchqueren, rennen, kriechen, springen, schwimmen, fahren, hinaufgehen, hochgehen, raufgehen,
    hinaufsteigen, hochsteigen, hochklettern, hinaufklettern, hinuntergehen, runtergehen,
    hinabgehen, hinabsteigen, hinuntersteigen, runterklettern, hineingehen, reingehen
  travel: nehmen
  leave: verlassen, gehen aus, hinausgehen, rausgehen

commands:
  look: >-
    schauen, l, um|schauen, um|sehen, umgucken, schau dich um, sieh dich um, schaue mich um, sehe
    mich um, raum untersuchen, untersuchen den raum, ausgänge, wo bin ich, was sehe ich, wohin kann
    ich gehen
  bag: >-
    tasche, inventar, i, inv, zeigen inventar, öffnen tasche, öffnen die tasche, schauen in die
    tasche, was habe ich, was habe ich dabei, was trage ich
  map: karte, plan, m, zeigen karte, zeig mir die karte, zeig die karte
  history: verlauf
  hint: >-
    tipp, tipps, hinweis, hinweise, gib mir einen tipp, gib mir einen hinweis, einen tipp, ich komme
    nicht weiter, ich stecke fest, was nun, was jetzt, ich brauche einen tipp, ich brauche einen
    hinweis
  undo: rückgängig, rückgängig machen, mach rückgängig, zurücknehmen, ups, undo
  help: hilfe, ?, h, befehle, anleitung, was kann ich tun, was soll ich tun, help
  exit: beenden, ende, q, spiel beenden, beende das spiel, aufhören, quit
  again: nochmal, noch mal, noch einmal, g, wiederholen
  save: speichern, spiel speichern, sichern
  score: punkte, punktestand, fortschritt, stand
  restart: neustart, neu starten, neues spiel, von vorn, von vorne
  restart_now: neustart jetzt, jetzt neu starten
  idle: >-
    warten, z, schlafen, nach|denken, lauschen, horchen, riechen, singen, tanzen, springen,
    schreien, beten, hallo, hinsetzen, setz dich
  back: >-
    zurück, zurück|gehen, zurück|kehren, um|kehren, raus, hinaus, raus|gehen, hinaus|gehen,
    verlassen, verlassen den raum, verlassen raum, verlassen das zimmer
  agree: j, ja, y
  decline: n, nein

grammar:
  definite: der, die, das, den, dem, des
  indefinite: ein, eine, einen, einem, einer
  determiners: >-
    mein, meine, meinen, meinem, meiner, dein, deine, deinen, deinem, dieser, diese, dieses, diesen,
    diesem, etwas, dir, mir, dich, mich, sich, sie
  adjectives: ""
  it: es, ihn, sie, das
  them: sie, beide, beides
  persons: ihm, ihr
  one: ""
  self: mich, mir, selbst, hand, hände, finger, gesicht, füße, kopf
  every: alles, alle, beide, beides, jeden, jede, jedes
  except: außer, bis auf, ohne
  ordinals: erste, zweite, dritte, vierte, fünfte, sechste, siebte, achte, neunte
  and: und
  then: dann, danach, anschließend
  of: von, vom, aus
  prepositions: >-
    von, vom, aus, mit, auf, aufs, an, am, ans, in, im, ins, zu, zum, zur, nach, für, unter, hinter,
    durch, durchs, über, gegen, bei, beim
  where: >-
    auf, aufs, an, am, ans, in, im, ins, zu, zum, zur, über, unter, durch, durchs, gegen, um,
    zwischen, hinter, neben, vor, bei, beim, von, vom, aus, für
  with: mit, mittels, mithilfe
  into: in, im, ins, an, am, auf, bei, beim, zu, zum, zur, für
  to: auf, zu
  about: nach, über, um, zu, zum, zur, wegen
  through: durch, durchs
  is: ist, lautet
  adverbs: >-
    ab, weg, zurück, zusammen, wieder, nochmal, hier, dort, da, fest, kräftig, vorsichtig, langsam,
    schnell, genau, genauer, näher, hinein, rein, heraus, raus, hoch, runter, herunter, beiseite,
    nach
  openings: >-
    ich, will, möchte, würde gern, werde, kann ich, lass uns, jetzt, nun, dann, mich, dich, sich,
    kannst du
  fillers: bitte, mal, doch, einfach, genauer, genau, näher, vorsichtig
  undoable: >-
    das, den, die, es, meinen, meine, letzten, letzte, zug, züge, schritt, schritte, aktion,
    aktionen, machen
  north: norden, nord, n
  south: süden, süd, s
  east: osten, ost, o
  west: westen, west, w
  up: >-
    oben, hoch, rauf, hinauf, herauf, aufwärts, hinaufgehen, hochgehen, raufgehen, hinaufsteigen,
    hochsteigen, hochklettern, hinaufklettern
  down: >-
    unten, runter, hinunter, herunter, hinab, abwärts, hinuntergehen, runtergehen, hinabgehen,
    hinabsteigen, hinuntersteigen, runterklettern
  in: rein, hinein, herein, drinnen, betreten, eintreten, hineingehen, reingehen
  out: raus, hinaus, heraus, draußen, hinausgehen, rausgehen
  climbing: klettern, erklimmen
  motions: gehen, laufen, steigen, klettern, zurückgehen, zurückkehren
  passages: treppe, stufen, leiter, tür
  endings: e>, n>, s>, em>, er>
  spellings: ae>a, oe>o, ue>u
  conjugations: >-
    en>e, en>, eln>le, eln>el, ern>re, ern>ere, ern>er, nehmen>nimm, geben>gib, lesen>lies,
    sehen>sieh, sprechen>sprich, brechen>brich, werfen>wirf, treten>tritt, stehlen>stiehl,
    schmelzen>schmilz, tun>tu, tun>tue
  elisions: ""
  clitics: ""
  traits: verb last, compounds, capital nouns

patterns:
  rewrites:
    '^(?:tue?|stecke?|packe?|lege?) (.+) in (?:die|meine) tasche\W*$': nimm $1
    '^(.+) haben\W*$': nimm $1
    '^(?:der|das|die) (?:code|passwort|kennwort|losung|antwort|kombination) (?:ist|lautet) ': "sage "
    '(^|^(?:gib|gebe|tippe?|sage?) )(?:den |das |die )?(?:code|passwort|kennwort|wort|zahl|kombination) ': $1
    ' damit(?= |\W*$)': " mit es"
    '^mache? .+ (?=rückgängig\W*$)': ""
    ' mit hilfe ': " mit "
    '^versuche?,? (.+) zu (\S+)$': $1 $2
  toggles:
    '^(?:mach|schalt)\S* .* (?:an|ein)\W*$|^(?:an|ein)(?:mach|schalt)': an|eingeschaltet
    '^(?:mach|schalt)\S* .* aus\W*$|^aus(?:mach|schalt)': aus|ausgeschaltet
    '^offn|^aufmach|^mach\S* .* auf\W*$': offen|geoffnet
    '^zumach|^mach\S* .* zu\W*$|^schliess(?!.* auf\W*$)': zu|geschlossen
  described: '(?:^|\b(?:ist|sind|steht|jetzt|nun|noch) )(?:{side})(?:[.,;!]|$| und)'
