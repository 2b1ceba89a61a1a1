# The player's words in German, translated by a model. en.yaml explains them.

quoted: „{name}“
comma: ", "
or: "{first} oder {second}"
then: "{first}, dann {second}"
sentence: "{text}."
described: "{name}: {desc}"
steps: {one: "{count} Zug", other: "{count} Züge"}
hints: {one: "{count} Tipp", other: "{count} Tipps"}

gained: "Du steckst ein: „{tool}“."
spent: "Nicht mehr in deiner Tasche: {names}."
applied_partly: Du benutzt „{tool}“ mit „{item}“. Das hilft, reicht aber noch nicht.
crafted: "Du kombinierst „{part}“ mit „{base}“. Ergebnis: {desc}"
crafted_partly: Du kombinierst „{part}“ mit „{base}“. Es fehlt noch etwas.
pressed: Du probierst „{item}“ aus. Etwas rührt sich, aber mehr geschieht noch nicht.
pressed_with_remark: "{remark} Mehr geschieht noch nicht."
did_something: Das hat etwas bewirkt.
nothing: Nichts passiert.
no_craft: Die beiden lassen sich nicht verbinden, aber du kannst sie einzeln benutzen.
no_passage: Dort geht es im Moment nicht weiter.
case_counts: Groß- und Kleinschreibung zählt.
gaps_count: Leerzeichen und Striche gehören zum Code.
plain: Dir fällt nichts Besonderes auf.
ending: "Ende: {name}."
loss: "Du hast verloren. Ende: {name}."
over: "Das Spiel ist vorbei: Du bist entkommen."
lost: "Das Spiel ist vorbei: Du hast verloren. Schreib `rückgängig` oder `neustart jetzt`."
rest_optional: Der Rest war für diesen Ausweg nicht nötig.

not_understood: Das ist keine Aktion, kein Befehl und kein Gegenstand hier. Versuch es mit `hilfe`.
no_action: Das ist keine Aktion. Versuch es mit `hilfe`.
unknown_verb: Das Verb „{verb}“ kennt das Spiel nicht. Du kannst „{name}“ `benutzen` oder `untersuchen`.
no_number: Nichts hier hat die Nummer {name}. `umsehen` zeigt, was es hier gibt.
unseen: Du siehst hier nichts, das „{name}“ heißt.
unseen_but_near: Du siehst hier nichts, das „{name}“ heißt. Meinst du „{near}“?
no_thing: In deiner Reichweite ist nichts, das „{name}“ heißt.
not_in_bag: In deiner Tasche ist nichts, das „{name}“ heißt.
part_of: „{part}“ ist nur ein Teil von „{name}“.
background: „{name}“ gehört nur zur Umgebung.
only_seen: Du siehst „{name}“, kannst damit aber gerade nichts anfangen.
is_tool: „{name}“ kannst du mitnehmen. Tu das zuerst.
is_item: „{name}“ kannst du nicht mitnehmen.
is_in_bag: „{name}“ ist in deiner Tasche und lässt sich mit etwas anderem benutzen.
is_exit: „{name}“ ist ein Ausgang. Du kannst dorthin gehen.
is_no_exit: „{name}“ ist kein Ausgang.
is_way: "Um mehr zu sehen, geh dorthin: „{name}“."
gone: „{name}“ hast du nicht mehr.
self: Um dich geht es hier nicht. Du kannst etwas `benutzen`, allein oder `mit` etwas anderem.
have: „{name}“ hast du schon.
keep: „{name}“ solltest du besser behalten.
take_first: „{name}“ musst du erst nehmen.
already_so: „{name}“ ist schon so. Mit `probiere` änderst du das.
no_lock: Nichts hier wartet auf ein Wort oder einen Code.
no_tools: Hier gibt es nichts mitzunehmen.
no_bags: Nenne die Dinge, die du benutzen willst.
no_exit: Hier gibt es keinen Ausgang namens „{name}“.
ways: "Von hier aus geht es so weiter: {names}."
no_way_back: Von hier führt kein Weg zurück.
no_walk: Du kennst von hier aus keinen Weg zum Ort „{name}“.
not_there: Du bist nicht am Ort „{name}“.
here: Da bist du schon.
idle: Das bringt nichts. Probiere etwas hier aus, oder hol dir einen `tipp`.

what: "{verb} – was denn?"
which: "Was meinst du: {names}?"
on_what: Womit willst du „{name}“ benutzen?
with_what: Was willst du für „{name}“ benutzen?
code_for: "Code eingeben: {name}"

undone: "Zurückgenommen: „{action}“."
undone_several: {one: "{count} Aktion zurückgenommen.", other: "{count} Aktionen zurückgenommen."}
no_undo: Es gibt nichts zurückzunehmen.
no_steps: Du hast noch keinen Zug gemacht.
saved: "Nicht nötig: Das Spiel wird laufend gespeichert."
not_saved: Dieses Spiel wird nicht gespeichert.
restart: Dein Fortschritt ginge verloren. Wenn du sicher bist, schreib `neustart jetzt`.
score:
  one: Du hast {progress} % in {count} Zug gefunden.
  other: Du hast {progress} % in {count} Zügen gefunden.
empty_bag: Deine Tasche ist leer.
map_here: du bist hier
map_untried: noch nicht erkundet

phrase_move: "{first}"
phrase_walk: "Geh zu {first}"
phrase_click: Probiere {first}
phrase_take: Nimm {first}
phrase_examine: Untersuche {first}
phrase_apply: Benutze {first} mit {second}
phrase_input: Gib „{first}“ bei {second} ein
phrase_craft: Kombiniere {first} mit {second}

hint_bag: Schau in deine Tasche.
hint_here: Genau hier gibt es etwas zu tun.
hint_go_next_door: Geh zum Ort „{scene}“. Der Weg dorthin ist „{exit}“.
hint_go_far: Geh zum Ort „{scene}“. Der Weg dorthin beginnt mit „{exit}“.
look_again: Sieh dich am Ort „{scene}“ noch einmal um. `geh zu {scene}` bringt dich hin.
explore: Es gibt einen Ort, an dem du noch nicht warst. Beginne mit „{exit}“.

hint_craft: „{name}“ passt zu etwas anderem in deiner Tasche.
hint_apply: Sieh dir {thing} an. Etwas aus deiner Tasche hilft dort weiter.
hint_click: Sieh dir {thing} genauer an.
hint_examine: Untersuche {thing} genauer. Dort steckt ein Hinweis.
hint_try: Probiere {thing} aus.
hint_take: Nimm {thing} mit.
hint_code: Sieh dir {thing} an. Dort wird ein Code gebraucht.
hint_sequence: Sieh dir {thing} an. Einige Dinge müssen in der richtigen Reihenfolge betätigt werden.
hint_mechanism: Sieh dir {thing} an. Das hängt mit {others} zusammen.
hint_read: Du hast {thing} noch nicht gesehen. Dort steckt ein Hinweis.
hint_wait: Dort ist noch nichts zu tun, aber beim Gehen vergeht Zeit.
hint_clue: " Als Hinweis hast du {clues}."
hint_clues: " Als Hinweise hast du {clues}."
hint_between_clues: "; "
hint_clue_gone: " Ein Hinweis darauf ist nicht mehr erreichbar, also hilft nur noch der letzte Tipp."
hint_thing: „{name}“
hint_thing_elsewhere: "„{name}“ (Ort: {scene})"
hint_thing_in_bag: „{name}“ in deiner Tasche
hint_thing_itself: „{name}“ selbst
hint_scene: den Ort „{name}“

hint_won: Du bist schon entkommen.
hint_lost: Von hier aus ist das Spiel nicht mehr zu gewinnen.
undo_to_recover: "`rückgängig {count}` führt zu dem Moment davor zurück."
never_winnable: Es war nie zu gewinnen.
no_hint: Von hier aus ließ sich kein Weg finden.
undo_to_known: "`rückgängig {count}` führt dorthin zurück, wo einer bekannt ist."
hint_failed: "Gerade gibt es keinen Tipp: {cause}"
strengths: Ein Tipp hat die Stufe 1 (wo), 2 (was) oder 3 (die genaue Aktion).

help_actions: Aktionen
help_go: geh in den Keller
help_go_does: einen Ausgang nehmen; `zurück` kehrt um
help_examine: untersuche die Lampe
help_examine_does: etwas genauer ansehen
help_try: öffne die Kiste
help_try_does: etwas ausprobieren; `drücke`, `ziehe`, `durchsuche` und andere tun dasselbe
help_take: nimm den Schlüssel
help_take_does: etwas einstecken
help_use: benutze Axt mit Tür
help_use_does: etwas aus der Tasche mit etwas anderem benutzen
help_say: gib 42 am Tresor ein
help_say_does: einen Code eingeben oder `sagen`
help_commands: Befehle
help_look: umsehen
help_look_does: den Ort noch einmal zeigen
help_bag: tasche
help_bag_does: zeigen, was du dabeihast
help_map: karte
help_map_does: zeigen, wo du warst
help_history: verlauf
help_history_does: deine Züge auflisten
help_hint: tipp
help_hint_does: ein Denkanstoß; frag noch einmal, um mehr zu erfahren
help_undo: rückgängig
help_undo_does: einen Zug zurücknehmen; `rückgängig 5` nimmt fünf zurück
help_again: nochmal
help_again_does: die letzte Eingabe wiederholen
help_restart: neustart
help_restart_does: von vorn beginnen
help_help: hilfe
help_help_does: dies anzeigen
help_exit: beenden
help_exit_does: aufhören zu spielen

screen_welcome: Schreib `hilfe`, um zu sehen, was du tun kannst, oder `tipp`, wenn du feststeckst.
screen_hint: "Tipp {strength}/{strongest}: "
screen_bag: Deine Tasche
screen_in_bag: in deiner Tasche
screen_menu_row: "Hier:   "
screen_bag_row: "Tasche: "
screen_empty_row: nichts
screen_completion: Tab ergänzt
screen_escaped:
  one: Du bist in {count} Zug entkommen ({hints}, {progress} % Fortschritt).
  other: Du bist in {count} Zügen entkommen ({hints}, {progress} % Fortschritt).
screen_lost: "`rückgängig` nimmt deinen letzten Zug zurück, und `neustart jetzt` beginnt von vorn."
screen_exact_forms: Ein Name oder eine Nummer allein probiert den Gegenstand aus oder nimmt den Ausgang.

resume_question:
  one: Gespeichertes Spiel mit {count} Zug fortsetzen? [J/n]
  other: Gespeichertes Spiel mit {count} Zügen fortsetzen? [J/n]
resume_skipped: Ein neues Spiel beginnt. Mit --resume geht es in {path} weiter.
resume_unreadable: "Ein neues Spiel beginnt, denn das gespeicherte ist nicht lesbar: {cause}"
resume_changed: Das Spiel wurde seit dem Speichern verändert.
resume_broken: Zug {number}, {action}, verläuft nicht mehr wie damals.
resume_done: "{path} wird bei Zug {number} von {total} fortgesetzt."
save_done: "Gespeichert in {path}. Zum Weiterspielen: {command}"
save_kept: Der frühere Spielstand bleibt als {path} erhalten.
save_failed: "Achtung, das Spiel wird nicht gespeichert: {cause}"

welcome: Wähle etwas aus, um es auszuprobieren, oder schreib, was du tust.
no_leaving: Zum Aufhören schließ diese Seite. `zurück` verlässt einen Ort.
now_in_sight: "Jetzt zu sehen: {names}."
now_open: "Jetzt offen: {names}."
aside_things: "Hier: {names}."
aside_exits: "Ausgänge: {names}."
log_hint: Tipp
log_hint_strength: Tipp {strength} von {strongest}
offer_undo: Dorthin zurück
offer_more: Mehr verraten
offer_actions: Mach es für mich
replayed: Züge nachgespielt
step_broken: Zug {number}, „{action}“, funktioniert in dieser Fassung des Spiels nicht.
just_before: Du stehst kurz davor.
rest_kept: Die Züge, die noch funktionieren, bleiben erhalten.

no_storage: >-
  Dieser Browser speichert dein Spiel nicht. Um später weiterzuspielen, lade deinen Spielverlauf im
  Menü herunter.
not_a_save: Diese Datei ist kein Spielstand, den diese Seite lesen kann.
other_room: Dieser Spielstand passt nicht zu diesem Spiel. Deiner bleibt, wie er war.
replace_question: Den Spielstand ({theirs}) anstelle von deinem ({yours}) öffnen?
replace_detail: Deinen findest du dann im Menü unter „Frühere Spiele“.
replace_yes: Öffnen
keep_playing: Weiterspielen
new_player: Neue Person
earlier_games: Frühere Spiele
earlier_won: Entkommen ({steps})
earlier_unfinished: Unterbrochen ({steps})
copy_title: Spielverlauf kopieren
copy_detail: Als Text, falls das Herunterladen nicht klappt
copy_lead: >-
  Wenn keine Datei ankommt, kopiere diesen Text und schick ihn an die Person, die das Spiel gemacht
  hat. In einer .json-Datei ist er auch ein Spielstand.
copy_button: Kopieren
copy_done: Kopiert

needs_script: Dieses Spiel braucht JavaScript und einen Browser von 2024 oder neuer.
page_by: von {author}
page_begin: Los geht’s
page_minutes: {one: "Du hast {count} Minute.", other: "Du hast {count} Minuten."}
page_difficulty: Schwierigkeit
page_easy: leicht
page_normal: mittel
page_hard: schwer
page_hint: Tipp
page_undo: Rückgängig
page_map: Karte
page_menu: Menü
page_progress: Fortschritt
page_figures: {one: "{progress} % · {count} Zug", other: "{progress} % · {count} Züge"}
page_time_left: "Restzeit: {time}"
page_overtime: "Verlängerung: {time}"
page_time_up: Die Zeit ist um. Du kannst in der Verlängerung weiterspielen.
page_exits: Ausgänge
page_unexplored: neu
page_here: Hier
page_take: Nehmen
page_use: "{name} benutzen"
page_code: Code
page_examine: Untersuchen
page_picture: "Bild: {name}"
page_enlarge: "Bild vergrößern: {name}"
page_magnify: Vergrößern
page_close: Schließen
page_show_spots: Zeigen, was sich antippen lässt
page_bag: Tasche
page_bag_empty: Noch nichts
page_choose_target: Wähle nun, womit du es benutzen willst.
page_put_away: "{name} wegstecken"
page_log: Verlauf
page_more_log: Mehr vom Verlauf zeigen
page_command: Befehl eingeben
page_prompt: Oder schreib, was du tust …
page_prompt_code: Gib den Code ein …
page_prompt_over: Das Spiel ist vorbei. „Rückgängig“ führt zurück.
page_send: Senden
page_stop_code: Code-Eingabe abbrechen
page_back: Zurück zum Spiel
page_map_lead: Hier warst du schon. Wähle einen Ort, um hinzugehen.
page_map_to: "Ziel: {scene}"
page_map_refused: war versperrt
page_help: So wird gespielt
page_help_detail: Durch Antippen oder Schreiben
page_help_tapping: >-
  Finde den Weg hinaus. Wähle etwas aus, um es auszuprobieren oder mitzunehmen. Wähle etwas aus
  deiner Tasche und dann, womit du es benutzen willst. Lies alles: Die Codes stecken im Text.
page_help_spots: Du kannst auch Dinge im Bild antippen. Alle stehen auch in der Liste darunter.
page_help_typing: Du kannst stattdessen jederzeit schreiben.
page_about: Über dieses Spiel
page_about_detail: Der Titelbildschirm
page_download: Spielverlauf herunterladen
page_download_detail: Alles, was du getan hast, zum Einschicken. Es ist auch ein Spielstand
page_open: Spielstand öffnen
page_open_detail: Aus einem anderen Browser oder aus dem Terminal
page_restart: Neu beginnen
page_restart_detail: Von vorn, mit leerer Tasche
page_restart_question: Deinen Fortschritt verwerfen?
page_no_storage: Dieser Browser behält dein Spiel nicht, wenn die Seite geschlossen wird.
page_won: Du bist entkommen
page_lost: Verloren
page_endings: {one: "Das einzige Ende", other: "Eines von {count} Enden"}
page_figure_steps: {one: Zug, other: Züge}
page_figure_hints: {one: Tipp, other: Tipps}
page_figure_found: Gefunden
page_figure_time: Zeit
page_figure_left: Restzeit
page_figure_overtime: Verlängerung
page_percent: "{progress} %"
page_again: Noch einmal spielen
page_take_back: Letzten Zug zurücknehmen

page_step: Zug {at} von {total}
page_step_next: "Als Nächstes: {action}"
page_step_last: Das war der letzte
page_step_backward: Einen Zug zurück
page_step_forward: Einen Zug vor
