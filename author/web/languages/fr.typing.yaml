# What a player may type in French, written by a model. en.typing.yaml explains the lists.

verbs:
  take: >-
    prendre, ramasser, attraper, saisir, récupérer, emporter, voler, retirer, enlever, empocher,
    emparer, cueillir, décrocher
  examine: >-
    examiner, x, regarder, lire, observer, inspecter, étudier, voir, décrire, contempler, admirer,
    consulter, scruter, sentir, renifler, compter, vérifier, déchiffrer
  search: >-
    fouiller, chercher, regarder dans, regarder sous, regarder derrière, regarder dedans, regarder
    dessous
  try: >-
    essayer, cliquer, ouvrir, fermer, refermer, déverrouiller, appuyer, presser, pousser, tirer,
    tourner, allumer, rallumer, éteindre, activer, désactiver, actionner, enclencher, déclencher,
    basculer, parler, discuter, interroger, demander, toucher, tâter, tapoter, taper, frapper,
    toquer, cogner, sonner, lever, soulever, baisser, abaisser, secouer, glisser, déplacer, bouger,
    remonter, jouer, découvrir, démarrer, lancer, arrêter, écouter, asseoir, frotter, gratter,
    casser, briser, forcer, enfoncer, vider, renverser, détacher, dénouer, défaire, dévisser,
    déballer, déplier, dérouler, débrancher, réveiller, caresser, souffler, explorer, libérer,
    serrer, desserrer, déchirer, arracher, saluer, appeler, retourner, manipuler, régler, écarter,
    pomper
  operate: utiliser, essayer, servir, employer, tenter
  tend: >-
    nourrir, remplir, nettoyer, essuyer, laver, sécher, polir, couper, trancher, scier, percer,
    creuser, réparer, huiler, graisser, arroser, brûler, chauffer, réchauffer, fondre, dégeler,
    refroidir, couvrir, recouvrir, bloquer, boucher, crocheter, charger, aiguiser, distraire,
    éclairer
  use: >-
    utiliser, servir, employer, appliquer, mettre, remettre, poser, déposer, placer, insérer,
    introduire, enfoncer, glisser, verser, jeter, lancer, essayer, accrocher, suspendre, remplir,
    tremper, plonger, tenir, laisser, installer, brancher, approcher, passer
  give: donner, offrir, montrer, tendre, présenter, rendre
  join: >-
    combiner, assembler, associer, attacher, nouer, fixer, mélanger, relier, connecter, ajouter,
    coller, visser
  drop: lâcher, jeter, abandonner, poser
  say: >-
    dire, taper, entrer, saisir, composer, écrire, répondre, prononcer, murmurer, chuchoter, crier,
    rentrer, inscrire
  set: régler, mettre, tourner
  ask: demander, interroger, questionner, parler, discuter
  tell: dire
  go: >-
    sortir dans, sortir sur, sortir par, aller, marcher, retourner, revenir, rendre, diriger,
    avancer, approcher, visiter, rejoindre, partir, filer, continuer
  climb: >-
    entrer, rentrer, pénétrer, monter, remonter, descendre, redescendre, grimper, escalader, gravir,
    passer, traverser, franchir, suivre, emprunter, courir, ramper, sauter, nager, embarquer
  travel: prendre
  leave: quitter, sortir, ressortir

commands:
  look: >-
    regarder, r, l, voir, observer, regarder autour, regarder autour de moi, regarder la pièce,
    examiner la pièce, observer la pièce, fouiller la pièce, sorties, où suis-je, où je suis, où
    puis-je aller
  bag: >-
    sac, inventaire, i, inv, mon sac, ouvrir le sac, ouvrir mon sac, regarder dans le sac, regarder
    dans mon sac, voir l'inventaire, qu'est-ce que j'ai, voir inventaire, voir le sac
  map: carte, plan, m, voir la carte, montrer la carte
  history: historique
  hint: >-
    indice, indices, un indice, astuce, donner un indice, donne-moi un indice, donnez-moi un indice,
    je suis bloqué, je suis bloquée, je suis coincé, je suis coincée, je suis perdu, je suis perdue,
    et maintenant, j'ai besoin d'un indice
  undo: annuler, oups, undo
  help: >-
    aide, ?, aide-moi, aidez-moi, à l'aide, commandes, instructions, comment jouer, que faire, que
    puis-je faire, help
  exit: quitter, q, quitter le jeu, arrêter le jeu, quit
  again: encore, répéter, g, refaire, réessayer, encore une fois
  save: sauvegarder, sauver, enregistrer, sauvegarder la partie
  score: score, progression, points
  restart: recommencer, nouvelle partie, recommencer la partie
  restart_now: recommencer maintenant
  idle: >-
    attendre, z, dormir, réfléchir, écouter, sentir, chanter, danser, sauter, crier, prier, bonjour,
    salut, s'asseoir, se reposer
  back: >-
    retour, revenir, retourner, sortir, ressortir, reculer, partir, demi-tour, faire demi-tour,
    revenir en arrière, retourner en arrière, en arrière, rebrousser chemin, quitter la pièce,
    sortir de la pièce, sortir d'ici, revenir sur mes pas, va-t'en, s'en aller
  agree: o, oui, y
  decline: n, non

grammar:
  definite: le, la, les, l'
  indefinite: un, une
  determiners: >-
    du, des, mon, ma, mes, ton, ta, tes, son, sa, ses, votre, vos, ce, cet, cette, ces, toi, vous,
    moi
  adjectives: >-
    petit, petite, grand, grande, gros, grosse, vieux, vieil, vieille, beau, bel, belle, joli,
    jolie, long, longue, lourd, lourde, jeune, nouveau, nouvelle
  it: le, la, l', ça, cela, ceci
  them: les, eux, elles, deux
  persons: lui, elle
  one: celui, celle
  self: moi, moi-même, main, mains, doigt, doigts, visage, pieds, tête
  every: tout, tous, toutes, chaque, les deux
  except: sauf, excepté, à part, hormis
  ordinals: >-
    premier/première, deuxième/second/seconde, troisième, quatrième, cinquième, sixième, septième,
    huitième, neuvième
  and: et
  then: puis, ensuite
  of: de, d', du, des, en
  prepositions: >-
    de, d', à, au, aux, en, sur, dans, sous, avec, par, pour, vers, derrière, contre, chez, jusqu',
    près, autour, hors, travers
  where: >-
    sur, dans, à, au, aux, sous, contre, autour, entre, derrière, devant, près, vers, par, du,
    depuis, hors, pour
  with: avec
  into: sur, dans, à, au, aux, pour
  to: à, au, aux, sur
  about: sur, de, d', du, des, concernant
  through: travers, avec
  is: est, c'est
  adverbs: >-
    encore, ici, là, fort, doucement, lentement, vite, attentivement, ensemble, dessus, dedans,
    dessous, nouveau
  openings: >-
    je, j', veux, voudrais, aimerais, vais, peux, puis-je, on, il faut, essaie de, essaie d',
    essayer de, essayer d', me, m', se, s', maintenant, alors, puis, ensuite, j, peux-tu,
    pouvez-vous, tu peux, est-ce que
  fillers: s'il vous plaît, s'il te plaît, svp, stp
  undoable: >-
    ça, cela, le, la, les, l', mon, ma, mes, dernier, dernière, derniers, dernières, coup, coups,
    action, actions, étape, étapes, tour, tours, encore, l'action
  north: nord, n
  south: sud, s
  east: est, e
  west: ouest, o
  up: haut, h, monter, remonter, étage
  down: bas, b, descendre, redescendre
  in: entrer, rentrer, dedans, intérieur
  out: dehors, sortir, ressortir, extérieur
  climbing: grimper, escalader, gravir
  motions: aller, marcher, retourner, revenir, passer, prendre
  passages: escalier, marches, échelle, porte
  endings: s>, x>, au>al, lef>le
  spellings: ""
  conjugations: >-
    er>e, er>ez, yer>ie, ever>ève, érer>ère, éter>ète, écher>èche, eter>ette, eler>elle, ir>is,
    ir>issez, dre>ds, dre>dez, prendre>prenez, vrir>vre, vrir>vrez, frir>fre, frir>frez, llir>lle,
    llir>llez, indre>ins, indre>ignez, mettre>mets, mettre>mettez, ire>is, ire>isez, dire>dites,
    faire>faites, crire>crivez, uivre>uis, uivre>uivez, tir>s, tir>tez, servir>sers, servir>servez,
    enir>iens, enir>enez, courir>cours, courir>courez, voir>voyez, aller>va, aller>vais, aller>vas,
    asseoir>assieds, asseoir>asseyez, er>ons, dre>d, prendre>prenons, mettre>met, vrir>vrons
  elisions: l', d', j', m', s', jusqu'
  clitics: -les, -le, -la, -lui, -toi, -vous, -moi
  traits: head first

patterns:
  rewrites:
    '^(?:qu''y a-t-il|qu''est-ce qu''il y a|c''est quoi|qu''est-ce que|que dit) ': "examiner "
    '^(?:met\S*|range\S*) (.+) dans (?:le|mon) sac\W*$': prendre $1
    '^(?:code|mot de passe) :? ?(?=\S)': "dire "
    '^jet(?:er|te|ez) un (?:coup d'' ?)?(?:œ|oe)il\b': regarder
    '^fai(?:re|s|tes) (?=\S+(?:er|ir|re) )': ""
    ' (?:[àa] l'' aide|au moyen|en utilisant|gr[âa]ce)(?: d[eu]s?| d''| [àa]| aux?)? ': " avec "
    ' (?:[àa] propos|au sujet) ': " "
    ' de (?:plus )?pr[èe]s(?= |$)': ""
    '^(?:le|la) (?:code|mot de passe|r[ée]ponse|combinaison),? (?:c'')?est ': "dire "
    '^((?:tap|entr|compos|essa[iy])e[rz]?|saisi\S+|di(?:re|s|tes)) l[ea] (?:code|mot de passe|mot|nombre|num[ée]ro|combinaison) ': "$1 "
  toggles:
    '^r?allum': allumee?
    '^etei[ng]': eteinte?
    '^ouvr': ouverte?
    '^(?:re)?ferm': fermee?
  described: '(?:^|\b(?:est|sont|reste|maintenant|encore|toujours) )(?:{side})s?(?:[.,;!]|$| et)'
