# The player's words in Spanish, translated by a model. en.yaml explains them.

quoted: «{name}»
comma: ", "
or: "{first} o {second}"
then: "{first}, luego {second}"
sentence: "{text}."
described: "{name}: {desc}"
steps: {one: "{count} paso", other: "{count} pasos"}
hints: {one: "{count} pista", other: "{count} pistas"}

gained: "Guardas en tu bolsa: «{tool}»."
spent: "Ya no llevas en tu bolsa: {names}."
applied_partly: Usas «{tool}» en «{item}». Ayuda, pero todavía no basta.
crafted: "Combinas «{part}» con «{base}». Resultado: {desc}"
crafted_partly: Combinas «{part}» con «{base}». Todavía falta algo.
pressed: Pruebas «{item}». Algo responde, pero de momento no pasa nada más.
pressed_with_remark: "{remark} De momento no pasa nada más."
did_something: Algo ha cambiado.
nothing: No pasa nada.
no_craft: Esas dos cosas no se pueden unir, pero puedes usarlas por separado.
no_passage: Ahora no puedes ir por ahí.
case_counts: Se distingue entre mayúsculas y minúsculas.
gaps_count: Los espacios y los guiones forman parte del código.
plain: No ves nada especial.
ending: "Final: {name}."
loss: "Has perdido. Final: {name}."
over: "La partida ha terminado: has escapado."
lost: "La partida ha terminado: has perdido. Escribe `deshacer` o `reiniciar ahora`."
rest_optional: Lo demás no hacía falta para esta salida.

not_understood: Eso no es una acción, una orden ni el nombre de algo de aquí. Prueba con `ayuda`.
no_action: Eso no es una acción. Prueba con `ayuda`.
unknown_verb: El juego no conoce el verbo «{verb}». Puedes `usar` o `examinar` «{name}».
no_number: Aquí nada tiene el número {name}. `mirar` muestra lo que hay.
unseen: Aquí no ves nada que se llame «{name}».
unseen_but_near: Aquí no ves nada que se llame «{name}». ¿Querías decir «{near}»?
no_thing: No hay nada a tu alcance que se llame «{name}».
not_in_bag: En tu bolsa no hay nada que se llame «{name}».
part_of: «{part}» es solo una parte de «{name}».
background: «{name}» solo forma parte del decorado.
only_seen: Ves «{name}», pero ahora no puedes hacer nada con eso.
is_tool: «{name}» es algo que puedes llevar. Recógelo primero.
is_item: «{name}» no es algo que puedas llevar.
is_in_bag: «{name}» está en tu bolsa. Usa ese objeto en otra cosa, o combínalo.
is_exit: «{name}» es una salida. Puedes ir por ahí.
is_no_exit: «{name}» no es una salida.
is_way: "Para ver más, ve allí: «{name}»."
gone: Ya no tienes «{name}».
self: No se trata de ti. Puedes `usar` un objeto, solo o `en` otro.
have: Ya tienes «{name}».
keep: Será mejor que conserves «{name}».
take_first: Primero tienes que recoger «{name}».
already_so: «{name}» ya está así. Escribe `probar` para cambiarlo.
no_lock: Aquí nada espera una palabra o un código.
no_tools: Aquí no hay nada que recoger.
no_bags: Nombra las cosas que quieres usar.
no_exit: Aquí no hay ninguna salida que se llame «{name}».
ways: Desde aquí puedes elegir {names}.
no_way_back: Desde aquí no se puede volver.
no_walk: No conoces ningún camino desde aquí hasta «{name}».
not_there: No estás en «{name}».
here: Ya estás ahí.
idle: Eso no sirve de nada. Prueba algo de lo que hay aquí, o pide una `pista`.

what: "{verb}… ¿qué cosa?"
which: "¿A qué te refieres: {names}?"
on_what: ¿En qué quieres usar «{name}»?
with_what: ¿Qué quieres usar en «{name}»?
code_for: "Introducir un código: {name}"

undone: "Acción deshecha: «{action}»."
undone_several: {one: "{count} acción deshecha.", other: "{count} acciones deshechas."}
no_undo: No hay nada que deshacer.
no_steps: Todavía no has dado ningún paso.
saved: "No hace falta: la partida se guarda mientras juegas."
not_saved: Esta partida no se está guardando.
restart: Perderías tu progreso. Para confirmarlo, escribe `reiniciar ahora`.
score:
  one: Has encontrado el {progress} % en {count} paso.
  other: Has encontrado el {progress} % en {count} pasos.
empty_bag: Tu bolsa está vacía.
map_here: estás aquí
map_untried: sin explorar

phrase_move: "{first}"
phrase_walk: Ir a {first}
phrase_click: Probar {first}
phrase_take: Recoger {first}
phrase_examine: Examinar {first}
phrase_apply: Usar {first} en {second}
phrase_input: Introducir «{first}» en {second}
phrase_craft: Combinar {first} con {second}

hint_bag: Mira en tu bolsa.
hint_here: Hay algo que hacer aquí mismo.
hint_go_next_door: Ve a «{scene}». El camino es «{exit}».
hint_go_far: Ve a «{scene}». El camino empieza por «{exit}».
look_again: Vuelve a mirar en «{scene}». `ir a {scene}` te lleva allí.
explore: Hay un lugar donde todavía no has estado. Empieza por «{exit}».

hint_craft: «{name}» se combina con otra cosa de tu bolsa.
hint_apply: Fíjate en {thing}. Algo de tu bolsa servirá ahí.
hint_click: Mira más de cerca {thing}.
hint_examine: Examina de cerca {thing}. Ahí hay un indicio.
hint_try: Prueba {thing}.
hint_take: Llévate {thing}.
hint_code: Fíjate en {thing}. Necesita un código.
hint_sequence: Fíjate en {thing}. Hay que accionar varias cosas en el orden correcto.
hint_mechanism: Fíjate en {thing}. Funciona junto con {others}.
hint_read: Todavía no has visto {thing}. Ahí hay un indicio.
hint_wait: Allí aún no hay nada que hacer, pero al caminar pasa el tiempo.
hint_clue: " Tu indicio: {clues}."
hint_clues: " Tus indicios: {clues}."
hint_between_clues: "; "
hint_clue_gone: " Uno de los indicios ya no está a tu alcance, así que solo te servirá la última pista."
hint_thing: «{name}»
hint_thing_elsewhere: «{name}» (en «{scene}»)
hint_thing_in_bag: «{name}» (en tu bolsa)
hint_thing_itself: el propio objeto «{name}»
hint_scene: el lugar «{name}»

hint_won: Ya has escapado.
hint_lost: Desde aquí ya no se puede ganar.
undo_to_recover: "`deshacer {count}` vuelve a antes de que eso ocurriera."
never_winnable: Nunca se pudo ganar.
no_hint: No se ha encontrado cómo seguir desde aquí.
undo_to_known: "`deshacer {count}` vuelve a un punto desde el que sí se puede."
hint_failed: "No hay ninguna pista disponible: {cause}"
strengths: El nivel de una pista es 1 (dónde), 2 (qué) o 3 (la acción exacta).

help_actions: Acciones
help_go: ir al sótano
help_go_does: tomar una salida; `volver` regresa
help_examine: examinar la lámpara
help_examine_does: mirar algo de cerca
help_try: abrir la caja
help_try_does: probar algo; `pulsar`, `empujar`, `registrar` y otros hacen lo mismo
help_take: recoger la llave
help_take_does: guardar algo en la bolsa
help_use: usar la llave en la puerta
help_use_does: usar algo de tu bolsa en otra cosa
help_say: escribir 42 en el candado
help_say_does: introducir un código, o `decir` una palabra
help_commands: Órdenes
help_look: mirar
help_look_does: volver a mostrar el lugar
help_bag: bolsa
help_bag_does: describir lo que llevas
help_map: mapa
help_map_does: mostrar dónde has estado
help_history: historial
help_history_does: enumerar tus pasos
help_hint: pista
help_hint_does: un empujón; pídela otra vez para saber más
help_undo: deshacer
help_undo_does: deshacer un paso; `deshacer 5` deshace cinco
help_again: repetir
help_again_does: repetir tu última línea
help_restart: reiniciar
help_restart_does: empezar desde el principio
help_help: ayuda
help_help_does: mostrar esto
help_exit: terminar
help_exit_does: dejar de jugar

screen_welcome: Escribe `ayuda` para ver qué puedes hacer, o `pista` si te atascas.
screen_hint: "Pista {strength}/{strongest}: "
screen_bag: Tu bolsa
screen_in_bag: en tu bolsa
screen_menu_row: "Aquí:  "
screen_bag_row: "Bolsa: "
screen_empty_row: nada
screen_completion: Tab completa
screen_escaped:
  one: Has escapado en {count} paso, con {hints} y un {progress} % de progreso.
  other: Has escapado en {count} pasos, con {hints} y un {progress} % de progreso.
screen_lost: "`deshacer` anula tu último paso, y `reiniciar ahora` empieza de nuevo."
screen_exact_forms: Un nombre o un número, sin más, prueba ese objeto o toma esa salida.

resume_question:
  one: ¿Continuar tu partida guardada de {count} paso? [S/n]
  other: ¿Continuar tu partida guardada de {count} pasos? [S/n]
resume_skipped: Empieza una partida nueva. Añade --resume para continuar {path}.
resume_unreadable: "Empieza una partida nueva, porque la guardada no se puede leer: {cause}"
resume_changed: El juego ha cambiado desde que se guardó esta partida.
resume_broken: El paso {number}, {action}, ya no tiene el mismo efecto.
resume_done: Se reanuda {path} en el paso {number} de {total}.
save_done: "Partida guardada en {path}. Para continuar: {command}"
save_kept: La partida guardada antes se conserva como {path}.
save_failed: "Atención, la partida no se está guardando: {cause}"

welcome: Elige algo para probarlo, o escribe lo que haces.
no_leaving: Para dejar de jugar, cierra esta página. `volver` sale de un lugar.
now_in_sight: "Ahora ves: {names}."
now_open: "Ahora puedes elegir: {names}."
aside_things: "Aquí: {names}."
aside_exits: "Salidas: {names}."
log_hint: Pista
log_hint_strength: Pista {strength} de {strongest}
offer_undo: Volver a ese punto
offer_more: Dime más
offer_actions: Hazlo por mí
replayed: Pasos repetidos
step_broken: El paso {number}, «{action}», no funciona en esta versión del juego.
just_before: Estás justo antes.
rest_kept: Se conservan los pasos que aún funcionan.

no_storage: >-
  Este navegador no guardará tu partida. Para seguir otro día, descárgala desde el menú.
not_a_save: Ese archivo no es una partida guardada que esta página pueda leer.
other_room: Esa partida guardada no corresponde a este juego, así que la tuya sigue igual.
replace_question: ¿Abrir la partida guardada, de {theirs}, en lugar de la tuya, de {yours}?
replace_detail: La tuya quedará en el menú, en Partidas anteriores.
replace_yes: Abrirla
keep_playing: Seguir jugando
new_player: Otra persona
earlier_games: Partidas anteriores
earlier_won: Ganada en {steps}
earlier_unfinished: Interrumpida tras {steps}
copy_title: Copiar mi partida
copy_detail: Como texto, por si la descarga no funciona
copy_lead: >-
  Si no llega ningún archivo, copia esto y envíaselo a quien creó el juego. En un archivo .json,
  también sirve como partida guardada.
copy_button: Copiar
copy_done: Copiado

needs_script: Este juego necesita JavaScript y un navegador de 2024 o posterior.
page_by: de {author}
page_begin: Empezar
page_minutes: {one: "Tienes {count} minuto.", other: "Tienes {count} minutos."}
page_difficulty: Dificultad
page_easy: fácil
page_normal: media
page_hard: difícil
page_hint: Pista
page_undo: Deshacer
page_map: Mapa
page_menu: Menú
page_progress: Progreso
page_figures: {one: "{progress} % · {count} paso", other: "{progress} % · {count} pasos"}
page_time_left: "Tiempo restante: {time}"
page_overtime: "Prórroga: {time}"
page_time_up: Se acabó el tiempo. Puedes seguir jugando en la prórroga.
page_exits: Salidas
page_unexplored: nuevo
page_here: Aquí
page_take: Recoger
page_use: Usar {name}
page_code: Código
page_examine: Examinar
page_picture: "Imagen: {name}"
page_enlarge: "Ampliar la imagen: {name}"
page_magnify: Acercar
page_close: Cerrar
page_show_spots: Mostrar lo que se puede tocar
page_bag: Bolsa
page_bag_empty: Nada todavía
page_choose_target: Ahora elige en qué usarlo.
page_put_away: Guardar {name}
page_log: Registro
page_more_log: Mostrar más del registro
page_command: Escribe una orden
page_prompt: O escribe lo que haces…
page_prompt_code: Escribe el código…
page_prompt_over: La partida ha terminado. Puedes deshacer.
page_send: Enviar
page_stop_code: Dejar de introducir el código
page_back: Volver al juego
page_map_lead: Los lugares donde has estado. Elige uno para ir allí.
page_map_to: hacia {scene}
page_map_refused: estaba cerrado
page_help: Cómo se juega
page_help_detail: Tocando o escribiendo
page_help_tapping: >-
  Encuentra la salida. Elige algo para probarlo o recogerlo. Elige algo de tu bolsa y luego en qué
  usarlo. Léelo todo: los códigos están escondidos en el texto.
page_help_spots: También puedes tocar las cosas de la imagen. Todas aparecen en la lista de abajo.
page_help_typing: Si lo prefieres, puedes escribir en cualquier momento.
page_about: Acerca de este juego
page_about_detail: La pantalla de título
page_download: Descargar mi partida
page_download_detail: Todo lo que hiciste, para enviarlo a quien creó el juego. También guarda la partida
page_open: Abrir una partida guardada
page_open_detail: De otro navegador o de la terminal
page_restart: Empezar de nuevo
page_restart_detail: Desde el principio, con la bolsa vacía
page_restart_question: ¿Perder tu progreso?
page_no_storage: Este navegador no conservará tu partida al cerrar la página.
page_won: Has escapado
page_lost: Has perdido
page_endings: {one: "El único final", other: "Uno de {count} finales"}
page_figure_steps: {one: Paso, other: Pasos}
page_figure_hints: {one: Pista, other: Pistas}
page_figure_found: Encontrado
page_figure_time: Tiempo
page_figure_left: Tiempo restante
page_figure_overtime: Prórroga
page_percent: "{progress} %"
page_again: Jugar otra vez
page_take_back: Deshacer mi último paso

page_step: Paso {at} de {total}
page_step_next: "Siguiente: {action}"
page_step_last: Ese fue el último
page_step_backward: Paso anterior
page_step_forward: Paso siguiente
