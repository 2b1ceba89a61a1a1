# The player's words in French, translated by a model. en.yaml explains them.
# The spaces inside « » and before : ; ? % are no-break spaces.

quoted: « {name} »
comma: ", "
or: "{first} ou {second}"
then: "{first}, puis {second}"
sentence: "{text}."
described: "{name} : {desc}"
steps: {one: "{count} coup", other: "{count} coups"}
hints: {one: "{count} indice", other: "{count} indices"}

gained: "Vous mettez dans votre sac : « {tool} »."
spent: "Vous n’avez plus dans votre sac : {names}."
applied_partly: Vous utilisez « {tool} » sur « {item} ». C’est utile, mais cela ne suffit pas encore.
crafted: "Vous combinez « {part} » et « {base} ». Résultat : {desc}"
crafted_partly: Vous combinez « {part} » et « {base} ». Il manque encore quelque chose.
pressed: Vous essayez « {item} ». Quelque chose réagit, mais rien de plus pour l’instant.
pressed_with_remark: "{remark} Rien de plus pour l’instant."
did_something: Il s’est passé quelque chose.
nothing: Il ne se passe rien.
no_craft: Ces deux objets ne s’assemblent pas, mais vous pouvez les utiliser séparément.
no_passage: Vous ne pouvez pas passer par là pour l’instant.
case_counts: Les majuscules et les minuscules comptent.
gaps_count: Les espaces et les tirets font partie du code.
plain: Vous ne remarquez rien de particulier.
ending: "Fin : {name}."
loss: "Vous avez perdu. Fin : {name}."
over: "La partie est terminée : vous avez réussi à sortir."
lost: "La partie est terminée : vous avez perdu. Tapez `annuler` ou `recommencer maintenant`."
rest_optional: Le reste n’était pas nécessaire pour cette sortie.

not_understood: Ce n’est ni une action, ni une commande, ni le nom d’un objet d’ici. Essayez `aide`.
no_action: Ce n’est pas une action. Essayez `aide`.
unknown_verb: Le jeu ne connaît pas le verbe « {verb} ». Vous pouvez `utiliser` ou `examiner` « {name} ».
no_number: Rien ici ne porte le numéro {name}. `regarder` montre ce qui vous entoure.
unseen: Vous ne voyez rien ici qui s’appelle « {name} ».
unseen_but_near: Vous ne voyez rien ici qui s’appelle « {name} ». Vouliez-vous dire « {near} » ?
no_thing: Rien à votre portée ne s’appelle « {name} ».
not_in_bag: Rien dans votre sac ne s’appelle « {name} ».
part_of: « {part} » n’est qu’une partie de l’objet « {name} ».
background: « {name} » fait seulement partie du décor.
only_seen: Vous voyez « {name} », mais il n’y a rien à en faire pour l’instant.
is_tool: « {name} » est un objet à emporter. Prenez-le d’abord.
is_item: « {name} » n’est pas un objet que l’on peut emporter.
is_in_bag: « {name} » est dans votre sac. Utilisez cet objet sur autre chose, ou combinez-le.
is_exit: « {name} » est une sortie. Vous pouvez y aller.
is_no_exit: « {name} » n’est pas une sortie.
is_way: "Pour en voir plus, allez-y : « {name} »."
gone: Vous n’avez plus « {name} ».
self: Il ne s’agit pas de vous. Vous pouvez `utiliser` un objet, seul ou `sur` un autre.
have: Vous avez déjà « {name} ».
keep: Mieux vaut garder « {name} ».
take_first: Il faut d’abord prendre « {name} ».
already_so: C’est déjà le cas pour « {name} ». Vous pouvez l’`essayer` pour changer cela.
no_lock: Rien ici n’attend un mot ou un code.
no_tools: Il n’y a rien à prendre ici.
no_bags: Nommez les objets que vous voulez utiliser.
no_exit: Aucune sortie ne s’appelle « {name} » ici.
ways: D’ici, vous pouvez choisir {names}.
no_way_back: Impossible de revenir en arrière d’ici.
no_walk: Vous ne connaissez aucun chemin d’ici vers « {name} ».
not_there: Le lieu où vous êtes n’est pas « {name} ».
here: Vous y êtes déjà.
idle: Cela ne mène à rien. Essayez un des objets d’ici, ou demandez un `indice`.

what: "{verb} quoi ?"
which: "Que voulez-vous dire : {names} ?"
on_what: Sur quoi voulez-vous utiliser « {name} » ?
with_what: Que voulez-vous utiliser sur « {name} » ?
code_for: "Saisir un code : {name}"

undone: "Action annulée : « {action} »."
undone_several: {one: "{count} action annulée.", other: "{count} actions annulées."}
no_undo: Il n’y a rien à annuler.
no_steps: Vous n’avez encore rien fait.
saved: "Inutile : la partie est sauvegardée au fur et à mesure."
not_saved: Cette partie n’est pas sauvegardée.
restart: Votre progression serait perdue. Pour confirmer, tapez `recommencer maintenant`.
score:
  one: Vous avez trouvé {progress} % en {count} coup.
  other: Vous avez trouvé {progress} % en {count} coups.
empty_bag: Votre sac est vide.
map_here: vous êtes ici
map_untried: à explorer

phrase_move: "{first}"
phrase_walk: Aller vers {first}
phrase_click: Essayer {first}
phrase_take: Prendre {first}
phrase_examine: Examiner {first}
phrase_apply: Utiliser {first} sur {second}
phrase_input: Saisir « {first} » sur {second}
phrase_craft: Combiner {first} avec {second}

hint_bag: Regardez dans votre sac.
hint_here: Il y a quelque chose à faire ici même.
hint_go_next_door: Allez vers « {scene} ». Le chemin est « {exit} ».
hint_go_far: Allez vers « {scene} ». Le chemin commence par « {exit} ».
look_again: Retournez voir le lieu « {scene} ». `aller vers {scene}` vous y conduit.
explore: Il reste un endroit que vous n’avez pas visité. Commencez par « {exit} ».

hint_craft: « {name} » se combine avec un autre objet de votre sac.
hint_apply: Regardez {thing}. Un objet de votre sac y sera utile.
hint_click: Regardez de plus près {thing}.
hint_examine: Examinez de plus près {thing}. Un indice s’y trouve.
hint_try: Essayez {thing}.
hint_take: Emportez {thing}.
hint_code: Regardez {thing}. Il y faut un code.
hint_sequence: Regardez {thing}. Il faut actionner plusieurs choses dans le bon ordre.
hint_mechanism: Regardez {thing}. Cela fonctionne avec {others}.
hint_read: Vous n’avez pas encore vu {thing}. Un indice s’y trouve.
hint_wait: Il n’y a encore rien à y faire, mais marcher fait passer le temps.
hint_clue: " Votre piste : {clues}."
hint_clues: " Vos pistes : {clues}."
hint_between_clues: " ; "
hint_clue_gone: " Une des pistes est désormais hors d’atteinte : seul le dernier indice peut vous aider."
hint_thing: « {name} »
hint_thing_elsewhere: "« {name} » (lieu : {scene})"
hint_thing_in_bag: « {name} », dans votre sac
hint_thing_itself: l’objet « {name} » lui-même
hint_scene: le lieu « {name} »

hint_won: Vous avez déjà réussi à sortir.
hint_lost: La partie ne peut plus être gagnée.
undo_to_recover: "`annuler {count}` revient juste avant l’erreur."
never_winnable: Elle n’a jamais pu l’être.
no_hint: Aucune suite n’a pu être trouvée à partir d’ici.
undo_to_known: "`annuler {count}` revient là où une suite est connue."
hint_failed: "Aucun indice n’est disponible : {cause}"
strengths: Le niveau d’un indice est 1 (où), 2 (quoi) ou 3 (l’action exacte).

help_actions: Actions possibles
help_go: aller à la cave
help_go_does: prendre une sortie ; `retour` revient en arrière
help_examine: examiner la lampe
help_examine_does: regarder un objet de plus près
help_try: ouvrir la boîte
help_try_does: essayer un objet ; `pousser`, `tirer`, `fouiller` et d’autres font de même
help_take: prendre la clé
help_take_does: mettre un objet dans le sac
help_use: utiliser la clé sur la porte
help_use_does: utiliser un objet du sac sur un autre objet
help_say: taper 42 sur le coffre
help_say_does: saisir un code, ou le `dire`
help_commands: Commandes
help_look: regarder
help_look_does: revoir le lieu
help_bag: sac
help_bag_does: décrire ce que vous portez
help_map: carte
help_map_does: montrer les lieux visités
help_history: historique
help_history_does: lister vos coups
help_hint: indice
help_hint_does: un coup de pouce ; redemandez pour en savoir plus
help_undo: annuler
help_undo_does: annuler un coup ; `annuler 5` en annule cinq
help_again: encore
help_again_does: répéter la dernière ligne
help_restart: recommencer
help_restart_does: reprendre depuis le début
help_help: aide
help_help_does: afficher ceci
help_exit: quitter
help_exit_does: arrêter de jouer

screen_welcome: Tapez `aide` pour voir ce que vous pouvez faire, ou `indice` si vous bloquez.
screen_hint: "Indice {strength}/{strongest} : "
screen_bag: Votre sac
screen_in_bag: dans votre sac
screen_menu_row: "Ici : "
screen_bag_row: "Sac : "
screen_empty_row: rien
screen_completion: Tab pour compléter
screen_escaped:
  one: Évasion réussie en {count} coup, avec {hints} et {progress} % de progression.
  other: Évasion réussie en {count} coups, avec {hints} et {progress} % de progression.
screen_lost: "`annuler` revient sur votre dernier coup, et `recommencer maintenant` reprend au début."
screen_exact_forms: Un nom ou un numéro seul essaie cet objet ou prend cette sortie.

resume_question:
  one: Reprendre votre partie sauvegardée ({count} coup) ? [O/n]
  other: Reprendre votre partie sauvegardée ({count} coups) ? [O/n]
resume_skipped: Nouvelle partie. Ajoutez --resume pour reprendre {path}.
resume_unreadable: "Nouvelle partie, car la sauvegarde est illisible : {cause}"
resume_changed: Le jeu a changé depuis cette sauvegarde.
resume_broken: Le coup {number}, {action}, n’a plus le même effet.
resume_done: Reprise de {path} au coup {number} sur {total}.
save_done: "Partie sauvegardée dans {path}. Pour la reprendre : {command}"
save_kept: La sauvegarde précédente est conservée sous {path}.
save_failed: "Attention, la partie n’est pas sauvegardée : {cause}"

welcome: Choisissez un objet pour l’essayer, ou tapez ce que vous faites.
no_leaving: Pour arrêter de jouer, fermez cette page. `retour` quitte un lieu.
now_in_sight: "Vous voyez maintenant : {names}."
now_open: "Nouveau passage : {names}."
aside_things: "Ici : {names}."
aside_exits: "Sorties : {names}."
log_hint: Indice
log_hint_strength: Indice {strength} sur {strongest}
offer_undo: Revenir à ce moment
offer_more: En savoir plus
offer_actions: Le faire pour moi
replayed: Coups rejoués
step_broken: Le coup {number}, « {action} », ne fonctionne pas dans cette version du jeu.
just_before: Vous êtes juste avant.
rest_kept: Les coups qui fonctionnent encore sont conservés.

no_storage: >-
  Ce navigateur ne conservera pas votre partie. Pour continuer un autre jour, téléchargez-la depuis
  le menu.
not_a_save: Ce fichier n’est pas une sauvegarde que cette page sait lire.
other_room: Cette sauvegarde ne correspond pas à ce jeu. Votre partie reste inchangée.
replace_question: Ouvrir la partie sauvegardée ({theirs}) à la place de la vôtre ({yours}) ?
replace_detail: La vôtre restera dans le menu, sous Parties précédentes.
replace_yes: L’ouvrir
keep_playing: Continuer à jouer
new_player: Nouveau joueur
earlier_games: Parties précédentes
earlier_won: Gagnée en {steps}
earlier_unfinished: Arrêtée après {steps}
copy_title: Copier ma partie
copy_detail: Sous forme de texte, si le téléchargement ne fonctionne pas
copy_lead: >-
  Si aucun fichier n’arrive, copiez ce texte et envoyez-le à l’auteur. Enregistré dans un fichier
  .json, il sert aussi de sauvegarde.
copy_button: Copier
copy_done: Copié

needs_script: Ce jeu a besoin de JavaScript et d’un navigateur de 2024 ou plus récent.
page_by: par {author}
page_begin: Commencer
page_minutes: {one: "Vous avez {count} minute.", other: "Vous avez {count} minutes."}
page_difficulty: Difficulté
page_easy: facile
page_normal: normale
page_hard: difficile
page_hint: Indice
page_undo: Annuler
page_map: Carte
page_menu: Menu
page_progress: Progression
page_figures: {one: "{progress} % · {count} coup", other: "{progress} % · {count} coups"}
page_time_left: "Temps restant : {time}"
page_overtime: "Prolongation : {time}"
page_time_up: Le temps est écoulé. Vous pouvez continuer, en prolongation.
page_exits: Sorties
page_unexplored: nouveau
page_here: Ici
page_take: Prendre
page_use: Utiliser {name}
page_code: Code
page_examine: Examiner
page_picture: "Illustration : {name}"
page_enlarge: "Agrandir l’image : {name}"
page_magnify: Zoomer
page_close: Fermer
page_show_spots: Montrer ce qui peut être touché
page_bag: Sac
page_bag_empty: Rien pour l’instant
page_choose_target: Choisissez maintenant sur quoi l’utiliser.
page_put_away: "Ranger : {name}"
page_log: Journal
page_more_log: Agrandir le journal
page_command: Taper une commande
page_prompt: Ou tapez ce que vous faites…
page_prompt_code: Tapez le code…
page_prompt_over: La partie est terminée. Vous pouvez annuler.
page_send: Envoyer
page_stop_code: Ne plus saisir de code
page_back: Retour au jeu
page_map_lead: Les lieux visités. Choisissez-en un pour vous y rendre.
page_map_to: vers {scene}
page_map_refused: passage refusé
page_help: Comment jouer
page_help_detail: En touchant l’écran, ou au clavier
page_help_tapping: >-
  Trouvez la sortie. Choisissez un objet pour l’essayer ou le prendre. Choisissez un objet de votre
  sac, puis ce sur quoi l’utiliser. Lisez tout : les codes sont cachés dans le texte.
page_help_spots: Vous pouvez aussi toucher les objets dans l’image. Ils sont tous listés en dessous.
page_help_typing: Vous pouvez aussi écrire vos actions à tout moment.
page_about: À propos de ce jeu
page_about_detail: L’écran titre
page_download: Télécharger ma partie
page_download_detail: Tout ce que vous avez fait, à envoyer à l’auteur. C’est aussi une sauvegarde
page_open: Ouvrir une sauvegarde
page_open_detail: D’un autre navigateur, ou du terminal
page_restart: Recommencer
page_restart_detail: Depuis le début, avec un sac vide
page_restart_question: Perdre votre progression ?
page_no_storage: Ce navigateur ne conservera pas votre partie une fois la page fermée.
page_won: Évasion réussie
page_lost: Partie perdue
page_endings: {one: "La seule fin", other: "Une des {count} fins"}
page_figure_steps: {one: Coup, other: Coups}
page_figure_hints: {one: Indice, other: Indices}
page_figure_found: Trouvé
page_figure_time: Temps
page_figure_left: Temps restant
page_figure_overtime: Prolongation
page_percent: "{progress} %"
page_again: Rejouer
page_take_back: Annuler mon dernier coup

page_step: Coup {at} sur {total}
page_step_next: "Ensuite : {action}"
page_step_last: C’était le dernier
page_step_backward: Coup précédent
page_step_forward: Coup suivant
