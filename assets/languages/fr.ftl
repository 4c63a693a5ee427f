### Twincam in French. A machine translation of en.ftl, which no native speaker has checked.

language-name = Français
language-note = Ceci est une traduction automatique, qu'aucun locuteur natif n'a vérifiée.

## Used everywhere

pair = { $first }{"  ·  "}{ $second }
laps =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
gap-laps = +{ laps }
on = Oui
off = Non
hint-back = Retour
hint-select = Choisir
hint-page = Page
unit-kmh = km/h
unit-mph = mph
unit-km = km
unit-mi = mi
theme-countryside = Campagne
theme-alpine = Alpes
theme-desert = Désert
theme-coast = Côte
theme-city = Ville
kind-track = piste
kind-car = voiture
kind-career = carrière
gap-about = env. +{ $seconds } s
letters-space = Espace
letters-delete = Effacer
letters-done = OK
kind-championship = championnat
stand-in = « { $wanted } » ({ $kind }) manque ou est illisible : « { $other } » prend sa place.

## Keys, controllers and their actions

key-escape = Échap
key-enter = Entrée
key-tab = Tab
key-up = Haut
key-down = Bas
key-left = Gauche
key-right = Droite
key-space = Espace
key-backspace = Ret. arr.
key-insert = Inser
key-delete = Suppr
key-page-up = Pg préc.
key-page-down = Pg suiv.
key-home = Début
key-end = Fin
key-left-shift = Maj gauche
key-left-control = Ctrl gauche
key-left-alt = Alt gauche
key-left-super = Super gauche
key-right-shift = Maj droite
key-right-control = Ctrl droite
key-right-alt = Alt Gr
key-right-super = Super droite
key-menu = Menu
key-caps-lock = Verr. maj
key-scroll-lock = Arrêt défil
key-num-lock = Verr. num
key-print-screen = Impr. écran
key-pause = Pause
key-world = Monde{ $number }
key-numpad = Num { $key }
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-back = Back
pad-guide = Guide
pad-start = Start
pad-left-stick-press = Clic stick G
pad-right-stick-press = Clic stick D
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-up = Croix haut
    .short = haut
pad-down = Croix bas
    .short = bas
pad-left = Croix gauche
    .short = gche
pad-right = Croix droite
    .short = droite
pad-stick-left = Stick gauche
pad-stick-right = Stick droite
pad-stick-up = Stick haut
pad-stick-down = Stick bas
pad-right-stick-left = Stick D gauche
pad-right-stick-right = Stick D droite
pad-right-stick-up = Stick D haut
pad-right-stick-down = Stick D bas
pad-left-trigger-inverted = LT inversé
pad-left-trigger = LT
pad-right-trigger-inverted = RT inversé
pad-right-trigger = RT
controller-button = Bouton { $number }
controller-axis-high = Axe { $number } +
controller-axis-low = Axe { $number } −
controller-hat-up = Hat { $number } haut
controller-hat-down = Hat { $number } bas
controller-hat-left = Hat { $number } gauche
controller-hat-right = Hat { $number } droite
controller-connected = { $name } : connecté
controller-needs-setting-up = { $name } : connecté, à configurer dans Options, Commandes
controller-unplugged = { $name } : débranché
controllers-unavailable = Contrôleurs indisponibles : { $cause }

## The HUD

driver-you = Vous
driver-player = Joueur { $number }
hud-name-tag = { $place }{"  "}{ $driver }
hud-lap = Tour
hud-out-lap = Out
hud-tower-leader = Leader
hud-tower-pit = Pit
hud-tower-out = Abd
hud-tower-disqualified = DSQ
hud-ahead = Devant
hud-behind = Derrière
hud-time = Temps
hud-void = Nul
hud-total = Total
hud-to-go = Reste { $unit }
hud-start-in = Départ dans { $seconds } s
hud-split = Inter { $number }
hud-split-place = { $split } : { $place }
    .detail = { $gap } sur { $driver }
note-left = Gauche
note-right = Droite
note-corner = { $side } { $grade }
note-hairpin = Épingle { $side }
note-square = Équerre { $side }
note-crest = Ciel
note-jump = Saut
note-finish = Arrivée
note-long = Long
note-tightens = Referme
note-opens = Ouvre
note-long-tightens = Long, referme
note-long-opens = Long, ouvre
hud-last = Dern.
hud-best = Meill.
hud-sector = S{ $number }
hud-gear-reverse = R
hud-gear-drive = D
hud-gear-neutral = N
hud-abs = ABS
hud-stability-control = ESP
hud-traction-control = TC
hud-fuel = Carb.
hud-battery = Batterie
hud-litres = { $litres } L
hud-car = État
hud-percent = { $percent }%

hud-panel = Arrêt et réglages
hud-panel-next = Suiv.
hud-panel-set = Régl.
hud-charge-to = Charger à
hud-fill-to = Remplir à
hud-tyres = Pneus
    .keep = Garder
    .soft = Tendre
    .hard = Dur
    .wet = Pluie
    .rally = Rallye
hud-repair = Réparer
    .yes = Oui
    .no = Non
hud-front-brakes = Freins avant
hud-wing = Aileron
    .normal = Normal
    .change = { $change }
hud-pressure = Pression
    .normal = Normal
    .change = { $change } kPa

hud-wrong-way = Contresens
hud-press-to-reset = Appuyez sur { $key } pour revenir en piste
hud-clock-starts = Le chrono part à la ligne
hud-yellow-flag = Jaune : ne doublez pas
hud-blue-flag = Bleu : laissez passer
hud-drive-through-owed = Passez par les stands : reste { laps }
hud-pit-entry-left = Stands à gauche à { $metres } m
hud-pit-entry-right = Stands à droite à { $metres } m
hud-pit-limit = Limite { $speed } { $unit }
hud-box-left = Votre stand : { $metres } m, à gauche
hud-box-right = Votre stand : { $metres } m, à droite
hud-stop-here = Arrêt ici
hud-pit-stop = Arrêt { $seconds } s

hud-lap-done = Tour { $lap }
hud-lap-void = Tour { $lap } annulé
hud-best-lap = Meill. tour
hud-fastest-lap = Meilleur tour
    .detail = { $driver }{"  "}{ $time }
hud-final-lap = Dernier tour
hud-chequered-flag = Drapeau à damier
    .detail = Victoire : { $driver }
hud-session-ended = Séance terminée
    .detail = Les autres finissent leur tour
hud-retired = Abandon
    .damage = Trop de dégâts
    .out-of-fuel = Panne sèche
    .flat-battery = Batterie vide
    .stranded = Immobilisé
    .withdrew = Retrait
    .eliminated = Éliminé
hud-disqualified = Disqualifié
    .detail = Pénalité non purgée
hud-damage = Dégâts
hud-back-on-the-road = Retour en piste
hud-corner-cut = Virage coupé
    .detail = Ce tour ne compte pas
hud-warning = Avertiss.
hud-time-penalty = Pénalité { $seconds } s
hud-drive-through = Drive-through
hud-penalty-served = Pénalité purgée
hud-offence-jump-start = Faux départ
hud-offence-pit-speeding = Vitesse aux stands
hud-offence-track-limits = Hors piste
hud-offence-blue-flags = Drapeaux bleus ignorés
hud-offence-collision = Collision provoquée
hud-offence-yellow-flags = Dépassement sous jaune
hud-offence-unserved = Drive-through non purgé
hud-stop-over = Go go go
hud-end-of-limit = Fin de limite
hud-low-battery = Batt. faible
hud-low-fuel = Réserve
    .detail = Arrêt d'ici deux tours
hud-rain = Pluie
    .detail = Les pneus pluie tiendront mieux
hud-rain-over = Éclaircie
    .detail = La piste sèche

feed-contact = Choc
feed-spin = TàQ
feed-penalty = Pén.
feed-pit = Pit
feed-out = Abd
feed-passed = { $driver } devant { $other }
feed-passed-you = { $driver } vous double
feed-hit = { $driver } contre { $other }
feed-hit-you = { $driver } vous tape
feed-collided = { $driver } et { $other } : contact
feed-crashed = { $driver } dans le mur
feed-lost-a-part = { $driver } : pièce perdue
feed-spun = { $driver } : toupie
feed-seconds = { $driver } : +{ $seconds } s
feed-drive-through = { $driver } : drive-through
feed-pitted = { $driver } au stand
feed-retired = { $driver } : { $cause }
feed-disqualified = { $driver } : Disqualifié

hud-next-out = Élim. dans
hud-time-left = Restant
hud-last-place = Dernier : éliminé dans { $seconds } s
hud-knocked-out = Éliminé
hud-score = Score
hud-passed = Doublés
hud-flown = Mètres en vol
hud-in-tow = Mètres d'aspi
hud-lap-of = Tour { $lap }/{ $laps }

## Replays

replay-other-simulation = Ce replay se lit, mais n'est plus vérifiable : il vient de Twincam { $release }, qui simulait les courses autrement.
replay-carried-on = Ce replay se lit, mais n'est pas vérifiable : sa course a été sauvegardée, puis reprise après une mise à jour.
replay-track-edited = La piste « { $name } » a été modifiée depuis. Le replay utilise sa copie.
replay-car-edited = La voiture « { $name } » a été modifiée depuis. Le replay utilise sa copie.

## Settings

bind-nothing = Laisser libre
cancel = Annuler
calibrate-done = OK
calibrate-how-to = Braquez à fond des deux côtés et enfoncez chaque pédale. Puis recentrez la direction, relâchez les pédales et choisissez OK.
bind-follow = Allez jusqu'au bout, puis revenez au point de départ.
bind-left = Tournez à gauche jusqu'au braquage maximal voulu, puis revenez. ({ $seconds })
bind-right = Tournez à droite jusqu'au braquage maximal voulu, puis revenez. ({ $seconds })
bind-pedal = Enfoncez la pédale, la gâchette ou le bouton, puis relâchez. ({ $seconds })
bind-button = Pressez son bouton. ({ $seconds })
controller-bindings = Boutons
controller-axes = Axes
controller-feedback = Retours et joueur
controller-bind-help = Choisissez, puis bougez l'axe ou pressez le bouton.
controller-shared-help = Les appareils d'un même modèle partagent tout.
ask-restore-controller = Tout réinitialiser ?
    .message = Ses boutons, son calibrage et ses réglages seront perdus.
    .no = Garder
    .yes = Rétablir
controller-step-by-step = Configurer pas à pas
    .help = Demande tour à tour la direction, les pédales, les vitesses et la pause.
calibrate = Calibrer
    .help = Apprend le repos et la course de la direction et des pédales.
controller-a-wheel = Volant
controller-a-stick = Stick
controller-steers-like = Direction
    .help = Un volant fixe l'angle de braquage. Un stick braque moins à haute vitesse.
controller-steering-range = Plage de volant
    .help = La part de la course du volant qui braque à fond.
controller-steering-dead-zone = Zone morte direction
    .help = À augmenter si la voiture tourne seule.
controller-pedal-dead-zone = Zone morte pédales
    .help = À augmenter si une pédale n'atteint pas 0 ou 100 %.
controller-invert-steering = Inverser direction
    .help = À changer si la barre de droite bouge à l'envers.
controller-invert-throttle = Inverser accél.
    .help = { controller-invert-steering.help }
controller-invert-brake = Inverser frein
    .help = { controller-invert-steering.help }
controller-force = Retour de force
    .help = Le volant s'allège quand les pneus avant décrochent.
controller-invert-force = Inverser la force
    .help = À changer si le volant tire vers le virage.
controller-rumble = Vibrer
    .help = Pour les vibreurs, glisses, rapports et chocs.
controller-any-player = Automatique
controller-player = En écran partagé
    .help = Donnez le même joueur à un volant et à son pédalier.
controller-restore = Tout réinitialiser
    .help = Oublie les boutons, le calibrage et les réglages de l'appareil.
keys-first-player = Joueur 1
keys-second-player = Joueur 2
keys-restore = Touches par défaut
keys-help = Choisissez une action, puis sa nouvelle touche.
ask-restore-keys = Rétablir les touches ?
    .message = Les touches choisies pour ce joueur seront perdues.
    .no = Garder
    .yes = Rétablir
keys-press = Pressez sa touche.
keys-press-or-escape = Pressez sa nouvelle touche, ou Échap pour annuler.
keys-no-key = Aucune
keys-taken = { $key } ne sert plus à « { $action } ».
monitor-title = Commandes reçues
monitor-steering = Direction
monitor-throttle = Accél.
monitor-brake = Frein
monitor-buttons = Boutons tenus
quality-low = Basse
quality-high = Haute
settings-quality = Qualité
    .help = Basse convient au rendu lent ou logiciel. Elle garde le terrain, les abords, les ombres et les traces de pneus.
settings-size = Fenêtre
    .help = La taille de la fenêtre hors du plein écran.
settings-fullscreen = Plein écran
    .help = Remplit l'écran, à la résolution du bureau.
settings-vsync = Synchro vert.
    .help = Attend l'écran pour que l'image ne se déchire pas. Prend effet au prochain lancement du jeu.
none = Aucun
in-fps = { $amount } i/s
settings-frame-limit = Plafond i/s
    .help = Moins d'images, moins d'énergie. La conduite est la même à toute cadence.
settings-camera = Caméra
    .help = La vue au départ d'une course.
settings-field-of-view = Champ de vision
    .help = Plus large, on voit plus sur les côtés et tout semble plus rapide. Sauf pour la caméra TV.
settings-camera-distance = Distance caméra
    .help = Le recul des caméras inclinée, dessus et suivi.
settings-camera-shake = Secousses
    .help = Sur vibreurs et terre, aux chocs et réceptions.
volume-music = Musique
settings-own-music = Ma musique
    .help = Joue les fichiers MP3, Ogg, FLAC et WAV du dossier « music », à côté du fichier d'options, s'il y en a au lancement du jeu.
settings-accessibility = Confort
settings-hud-scale = Taille ATH
    .help = Celle des cadrans, temps et messages en course.
settings-colour-blind = Mode daltonien
    .help = Les signaux et le guide de freinage passent en bleu, orange et blanc, de clartés différentes.
settings-reduced-motion = Mouvement réduit
    .help = Aucune caméra ne tremble, zoome, pivote ou vole seule, et les menus sont fixes.
settings-ceremonies = Cérémonies
    .help = Un survol et la grille avant la course, un tour d'honneur et le podium après.
assist-throttle = Accélération auto
    .help = Accélère pour vous, jusqu'à une vitesse sûre. Avec le freinage auto, il ne reste qu'à diriger : une main suffit.
assist-brakes = Freinage auto
    .help = Freine pour les virages, et pour votre stand quand vous le visez. Ne freine pas pour les autres voitures.
settings-mirror = Rétroviseur
    .help = Montre la route derrière vous. La scène est dessinée deux fois.
volume-master = Volume général
    .help = Monte ou baisse tous les sons.
volume-engine = Votre moteur
    .help = La voiture que vous pilotez ou regardez.
volume-other-cars = Adversaires
    .help = Leurs moteurs et pneus, qui disent de quel côté est un rival.
volume-effects = Effets
    .help = Vos pneus, vibreurs, chocs, feux et menus. Les pneus crissent avant de décrocher.
volume-ambience = Vent et pluie
    .help = Le vent faiblit dans l'aspiration.
assist-gears = Boîte auto
    .help = Passe les rapports, et recule si vous maintenez le frein à l'arrêt.
assist-abs = ABS
    .help = Empêche les roues de se bloquer au freinage, pour pouvoir diriger.
assist-traction = Antipatinage
    .help = Réduit les gaz quand les roues motrices patinent.
assist-stability = Stabilité (ESP)
    .help = Stabilise la voiture quand l'arrière décroche.
assist-counter-steer = Contre-braquage
    .help = Contre-braque avec vous.
assist-pit-limiter = Limiteur
    .help = Ramène la voiture à la vitesse limite des stands, et l'y maintient.
settings-pace-notes = Notes
    .help = En spéciale, annonce chaque virage par l'image et le son. 1 est le plus lent, 6 presque droit.
settings-braking-guide = Guide freinage
    .help = Marque la route là où il faut ralentir.
settings-pause-in-background = Pause en arrière-plan
    .help = Met la course en pause si vous changez de fenêtre.
units-metric = Métrique, km/h
units-imperial = Impérial, mph
settings-units = Unités
    .help = Pour vitesses et distances.
settings-threading = Threads
    .help = Mono fait tout sur un thread. Dual en donne un à la simulation, et Multi aussi aux robots. Auto choisit selon le nombre de cœurs. La course reste la même.
settings-robot-threads = Threads robots
    .help = Le nombre de threads des robots en Multi.
settings-affinity = Affinité
    .help = Fixe l'affichage et la simulation sur des cœurs distincts.
settings-next-race = La prochaine course sera en mode { $mode } ({ $reason }).
threading-auto = Auto
threading-mono = Mono
threading-dual = Dual
threading-multi = Multi
threading-by-cores = Auto, avec { usable-cores }
threading-by-choice = votre choix, avec { usable-cores }
settings-graphics = Image
settings-sound = Son
settings-driving = Conduite
settings-controls = Commandes
settings-threads = Threads
settings-not-saved = Rien n'est enregistré tant que settings.ron a une erreur.
settings-saved = Tout est enregistré au fur et à mesure.
settings-keyboard = Clavier
    .help = Les touches du joueur 1.
settings-second-keyboard = Clavier, joueur 2
    .help = Pour l'écran partagé. En solo, ces touches marchent aussi.
settings-change-keys = Modifier
settings-telemetry = Télémétrie
    .help = Pour un tableau de bord ou un simulateur lisant le format « Dash » de Forza Motorsport.
settings-telemetry-address = Envoyer à
    .help = Une adresse IP et un port, comme 127.0.0.1:5300. Entrée enregistre.
    .empty = 127.0.0.1:5300
telemetry-bad-address = `{ $address }` n'est pas une adresse IP avec port, comme 127.0.0.1:5300
telemetry-cannot-send = Télémétrie impossible vers { $address } : { $cause }
settings-no-controller = Branchez manette, volant ou pédales pour les voir ici.
controller = Contrôleur
    .help = Ses boutons, calibrage, zones mortes et retours.
settings-not-set-up = Non configuré
settings-bind-and-tune = Configurer
settings-file-error = Le fichier d'options a une erreur
settings-file = Modifiable aussi à la main
settings-how-to = Gauche et droite changent de page. Descendez pour choisir une option.
usable-cores =
    { $count ->
        [one] { $count } cœur utile
       *[other] { $count } cœurs utiles
    }
settings-broken = Toutes les options sont par défaut, à cause d'une erreur dans { $problem }
camera-tilted = Inclinée
camera-top = Dessus
camera-chase = Suivi
camera-bonnet = Capot
camera-cockpit = Cockpit
camera-tv = TV
action-accelerate = Accélérer
action-brake = Freiner, reculer
action-steer-left = À gauche
action-steer-right = À droite
action-handbrake = Frein à main
action-shift-up = Rapport +
action-shift-down = Rapport −
action-reset = Retour en piste
action-camera = Caméra
action-mirror = Rétro
action-look-back = Vue arrière (tenir)
action-pit-panel = Menu stand, réglages
action-pit-less = Menu : moins
action-pit-more = Menu : plus
action-rewind = Revenir
action-pause = Pause
action-restart = Relancer
action-next-car = Voiture suivante
action-previous-car = Voiture précédente
action-faster = Temps accéléré
action-slower = Temps ralenti
action-overlay = Performances
action-fullscreen = Plein écran
settings-language = Langue
    .help = Les textes du jeu. Pour ajouter ou corriger une langue, mettez son fichier dans le dossier languages, à côté de settings.ron.
language-system = Du système

## Modes and medals

mode-quick-race = Course libre
    .help = Toute piste, toute voiture, contre des robots.
mode-championship = Championnat
    .help = Une saison contre des rivaux attitrés.
mode-rally = Rallye
    .help = Des spéciales chronométrées, aux notes. Temps et dégâts se cumulent.
mode-time-trial = Chrono
    .help = Un fantôme et quatre médailles.
mode-weekend = Week-end
    .help = Qualifiez-vous sur la grille, puis courez.
mode-endurance = Endurance
    .help = Arrêts, averses et tombée de la nuit.
mode-practice = Essais
    .help = Des tours à volonté.
mode-split-screen = Écran partagé
    .help = De deux à quatre joueurs, dont deux au clavier.
mode-test-drive = Essai
mode-elimination = Élimination
    .help = Le dernier est éliminé à intervalles, jusqu'à ce qu'il n'en reste qu'un.
mode-drift = Drift
    .help = Les longues glisses marquent. Toupie ou choc brisent la série.
mode-passing = Doubler
    .help = Deux minutes pour doubler proprement un maximum de voitures.
mode-career = Carrière
    .help = Du kart à la monoplace, face à des rivaux qui vous suivent.
mode-school = Auto-école
    .help = Dix leçons d'une minute. Vous débutez ? C'est ici.
mode-demonstration = Démonstration
mode-daily = Défi du jour
    .help = Mêmes piste, voiture et météo pour tous, chaque jour.
modes = Autres modes
    .help = Championnats, rallyes, chronos, drift et plus encore.
medal-platinum = Platine
replay-title = { $track }, { $mode }, { $car }, { $result }
outcome-place = { place } sur { $cars }
outcome-score = { $score } points
outcome-best-lap = meill. tour { $time }
outcome-time = { $minutes } min { $seconds } s
outcome-no-time = sans temps
outcome-unfinished = inachevé
outcome-retired = abandon
medal-gold = Or
medal-silver = Argent
medal-bronze = Bronze
save-title = { $mode }, { $track }, tour { $lap }

## Menus

level-name = { $name } ({ $skill })
level-suggested = Conseillé : { $level }
level-suggested-row = Niveau conseillé
difficulty-first-drive = Baptême
difficulty-learner = Élève
difficulty-newcomer = Débutant
difficulty-easy = Facile
difficulty-club = Club
difficulty-skilled = Confirmé
difficulty-expert = Expert
difficulty-limit = La limite
physics-standard = Standard
physics-detailed = Détaillée
track-missing = { $id } (absente)
drive-front = Traction
drive-rear = Propulsion
drive-all = 4 roues motrices
in-g = { $amount } g
in-seconds = { $amount } s
car-sprint-metric = 0–100 km/h
car-sprint-imperial = 0–62 mph
in-kilograms = { $amount } kg
car-top-speed = Vit. max
car-cornering = Virage
car-braking = Freinage
car-power = Puiss.
car-weight = Poids
in-kilowatts = { $amount } kW
cars-title = Voitures
cars-help = Chaque valeur est mesurée en roulant.
championships-help = La saison est sauvegardée à chaque manche.
championship-under-way = { place } après la manche { $round }/{ $rounds }
championship-won = Champion
championship-best = Au mieux : { place }
championship-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
championship-rivals =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivaux
    }
setup-time-of-day = Heure
setup-physics = Physique
    .help = Détaillée ajoute patinage, pneus souples qui chauffent, effet de sol et tonneaux.
setup-weather = Météo
    .help = Par temps variable, les averses vont et viennent.
setup-tyre-wear = Usure pneus
    .help = À × 5, dix tours demandent un arrêt.
setup-fuel-use = Conso.
    .help = { setup-tyre-wear.help }
setup-damage = Dégâts
    .help = Les chocs coûtent adhérence, puissance, voire la course.
setup-slipstream = Aspiration
    .help = Une voiture juste devant réduit votre traînée.
setup-penalties = Pénalités
    .help = Pour faux départ, virage coupé, vitesse aux stands et drapeau bleu ignoré.
weather-dry = Sec
weather-rain = Pluie
weather-changing = Variable
rate-real = Réel
rate-times = × { $rate }
files-up = Dossier parent
files-import = Importer
files-picture = Calquer une image
files-trace = Calque
files-folder = Dossier
files-help = Types de fichiers affichés : { $kinds }.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
setup-start = Départ
setup-race = Course
setup-conditions = Conditions
setup-laps = Tours
setup-stage-start = Départ
    .help = Groupé pour un sprint, ou un par un contre la montre.
start-together = Groupé
start-apart = { $seconds } s d'écart
stops-too-short = Trop court
stops-no-pit-lane = Sans stands
stops-about = Env. { $count }
setup-pit-stops = Arrêts
    .help = Pneus et carburant s'épuisent assez vite pour en exiger autant.
setup-qualifying-laps = Tours de qualif
setup-players = Joueurs
    .help = L'un prend les flèches, l'autre W, A, S et D. Un joueur par manette.
setup-robots = Robots
setup-difficulty = Difficulté
    .help = Le talent du meilleur robot. Le niveau conseillé suit vos temps au tour, de course en course.
field-mixed = Mixte
field-one-class = Monotype
setup-field = Plateau
    .help = En plateau mixte, les robots ont des voitures de tout type.
setup-grid-place = Votre place
setup-track = Piste
    .help = Validez pour voir les pistes.
layout-number = Numéro { $seed }
setup-layout = Tracé
    .help = Un numéro donne toujours le même circuit.
direction-reversed = Inversé
direction-as-built = Normal
setup-direction = Sens
setup-car = Auto
    .help = Validez pour les comparer.
start-near-the-front = Vers l'avant
start-midfield = Au milieu
start-last = Au fond
setup-no-key = Le joueur { $player } n'a pas de touche à lui pour { $action } : choisissez-la dans Options.
setup-no-controller = Joueur { $player } : branchez une manette ou un volant.
records-none = Aucun record
    .message = Votre meilleur tour propre est gardé par piste, sens, voiture et physique.
records-set-apart-help = Un tour gris n'est pas comparé aux nouveaux. Médaille et fantôme restent.
records-sector = Sect. { $number }
records-track = Piste
records-medal = Méd.
records-set-apart = À part
records-reversed = { $track }, inversé
apart-earlier-handling = Ancienne conduite
apart-later-handling = Version récente
apart-track-changed = Piste modifiée
apart-track-unlisted = Piste absente
apart-car-changed = Auto modifiée
apart-car-unlisted = Voiture absente
ask-delete = Supprimer pour de bon ?
    .no = Garder
    .yes = Effacer
replays-kept = Gardé
replays-keep = Garder
replays-tab = Replays
saves-tab = Sauvegardes
replays-delete = Effacer
saves-none = Pas de sauvegarde
    .message = Mettez en pause pour sauvegarder. La course reprend à l'instant même.
replays-none = Aucun replay
    .message = Chaque course est enregistrée. Les vieux replays s'effacent, sauf si vous les gardez.
age-now = À l'instant
age-minutes =
    { $count ->
        [one] il y a { $count } min
       *[other] il y a { $count } min
    }
age-hours =
    { $count ->
        [one] il y a { $count } h
       *[other] il y a { $count } h
    }
age-days =
    { $count ->
        [one] il y a { $count } j
       *[other] il y a { $count } j
    }
season-round = Manche { $round }/{ $rounds }
season-done = Fini
season-start-round = Lancer manche { $round }
season-new = Autre saison
ask-new-season = Nouvelle saison ?
    .message = Ce classement sera effacé. Votre meilleure place reste.
    .no = Garder
    .yes = Commencer
season-restart = Recommencer la saison
ask-restart-season = Recommencer ?
    .message = Les points de la saison seront perdus.
    .no = Garder
    .yes = Recommencer
season-over-help = Une nouvelle saison efface ces points, pas votre meilleure place.
season-qualifying-help = Les qualifs fixent la grille.
season-midfield-help = Vous partez en milieu de grille, et vos rivaux selon leur forme.
season-difficulty = Difficulté
    .help = Elle vaut pour toute la saison. Le niveau conseillé suit vos temps au tour.
column-round = Manche
column-you = Vous
season-in-rain = { $length }, pluie
season-in-showers = { $length }, averses
column-wins = Vict.
column-last = Dern.
column-points = Points
season-out = Abd
season-you-are-champion = Vous êtes champion !
season-title-won = Le titre est à vous, avec { points }
season-champion = { $driver } remporte le titre
season-you-finish = Vous finissez la saison { place }, avec { points }
rallies-help = Le rallye est sauvegardé à chaque spéciale.
rally-stages =
    { $count ->
        [one] { $count } spéciale
       *[other] { $count } spéciales
    }
rally-under-way = { place } après l'ES { $stage } sur { $stages }
rally-stage = Spéciale { $stage }/{ $stages }
rally-start-stage = Lancer l'ES { $stage }
rally-restart = Recommencer le rallye
ask-restart-rally = Recommencer ?
    .message = Ces temps seront effacés. Votre meilleure place reste.
rally-help = Vous partez en dernier. Qui abandonne reçoit le pire temps plus { $seconds } s, et continue.
column-stage = ES
rally-you-win = Le rallye est à vous !
rally-won-in = Gagné en { $time }
rally-winner = { $driver } gagne le rallye
rally-you-finish = Vous finissez { place }, à { $gap }
service = Assistance
service-no-damage = Rien à réparer
service-minutes = { $used } sur { $allowed } min
service-late = { $minutes } : pénalité { $seconds } s
service-mend = Rép., { $minutes } min
service-leave = Sans { $minutes } min
service-engine = Moteur
    .help = Un moteur abîmé perd en puissance. Chaque minute en trop alourdit le temps de la spéciale suivante.
service-suspension = Suspension
    .help = Un train faussé adhère moins et fait tirer la voiture.
service-bodywork = Caisse
    .help = Une caisse abîmée coûte appui et vitesse.
replays = Replays, sauvegardes
    .help = Revoir une course, ou la reprendre.
records = Records
    .help = Vos médailles et vos meilleurs tours.
workshop = Atelier
    .help = Ajoutez vos pistes, voitures et championnats.
settings = Options
    .help = Image, son, aides, commandes et threads.
quit = Quitter
title-logo-first = Twin
title-logo-second = cam
title-motto = Freinez tard  ·  Glissez  ·  Levez la coupe
title-continue = Continuer
title-continue-saved = Votre sauvegarde : { $race }
title-continue-event = Suite de la carrière : { $event }
title-version = Version { $version }
ask-quit = Quitter Twincam ?
    .message = La progression est sauvegardée en jouant.
    .no = Rester
    .yes = Quitter
title-broken-mods =
    { $count ->
        [one] { $count } mod inutilisable : l'Atelier dit pourquoi.
       *[other] { $count } mods inutilisables : l'Atelier dit pourquoi.
    }
tracks-title = Choix de piste
tracks-random = Circuit au hasard
random-circuit-description = Un circuit au hasard, numéro { $seed }.
random-stage-description = Une spéciale au hasard, numéro { $seed }.
tracks-random-stage = ES au hasard
tracks-random-help = Gauche et droite en changent.
track-length = Longueur
track-corners = Virages
track-climb = Montée
in-metres = { $amount } m
track-record = Votre record
workshop-editor = Éditeur pistes
workshop-import = Importer
workshop-car-editor = Éditeur auto
workshop-pack = Créer un pack
kind-pack = pack
ask-remove-pack = Retirer ce pack ?
    .message = Son dossier sera supprimé, avec vos modifications. Vos records et replays restent.
    .no = Garder
    .yes = Retirer
pack-off = Non
pack-turn-on = Activer
pack-turn-off = Désactiver
pack-remove = Retirer
pack-by = Par { $author }
pack-is-off = Il est désactivé : ses mods ne sont pas proposés.
pack-contents = { $tracks ->
        [one] { $tracks } piste
       *[other] { $tracks } pistes
    }, { $cars ->
        [one] { $cars } voiture
       *[other] { $cars } voitures
    }, { $series ->
        [one] { $series } championnat ou carrière
       *[other] { $series } championnats ou carrières
    }
pack-name = Nom
    .empty = Vu des joueurs
pack-author = Auteur
    .empty = Votre nom
pack-version = Version
    .empty = Par ex. 1.0
pack-licence = Licence
    .empty = Par ex. CC-BY-4.0
pack-make = Créer le pack
pack-mod = { $id } ({ $kind })
pack-advice = Choisissez les mods à droite. Leurs modèles, images et sons les suivent, en un seul zip dans { $folder }
pack-incomplete = Nommez le pack et choisissez au moins un mod.
pack-lacks = Le pack a besoin de `{ $name }` ({ $kind }), qui y manque
pack-made = Le pack est { $file }
workshop-empty = Aucun ajout
workshop-empty-advice = Vos pistes et voitures s'afficheront ici.
workshop-how-to =
    Choisissez Importer, ou déposez un fichier ici : ligne médiane CSV, carte ou trace GPX, piste ou voiture TORCS ou Speed Dreams, fichier Twincam ou pack.

    Ou enregistrez un fichier RON dans tracks, cars ou championships, sous le dossier ci-dessous. Il apparaît aussitôt, et les essais le rechargent à chaque enregistrement.

    { $folder }
workshop-add = Vos créations
workshop-broken = Erreur
workshop-ready =
    Ce mod ({ $kind }) est prêt.

    { $path }

## Profiles, medals and ghosts

profile = Profil
    .help = Vos nom, numéro et peinture, vos trophées et statistiques.
profile-unnamed = Pilote { $number }
profile-name = Nom
    .empty = Tapez votre nom
    .help = Pour les rivaux, les records et les amis.
profile-number = Numéro
profile-trim = Décor
    .help = La couleur du motif et de votre casque.
profile-livery = Livrée
    .help = La carrière fait gagner des livrées et leurs motifs.
profile-liveries-won =
    { $count ->
        [0] Aucune gagnée
       *[other] Gagné : { $count }
    }
profile-picture = Sa livrée
profile-car = Aperçu
    .help = Toutes vos voitures portent vos couleurs.
profile-switch = Profil actif
    .help = Chaque profil a sa carrière, ses records, aides et statistiques.
profile-new = Nouveau profil
    .help = Pour un autre joueur, ou pour repartir de zéro. Celui-ci reste tel quel.
profile-remove = Retirer ce profil
ask-remove-profile = Retirer ce profil ?
    .message = Il quitte la liste. Ses fichiers restent dans le dossier « profiles ».
    .no = Garder
    .yes = Retirer
statistics-races = Courses
statistics-podiums = Podiums
statistics-passes = Doublés
statistics-medals = Médailles
statistics-distance = Distance
statistics-time = Au volant
statistics-flight = Saut record
statistics-car = Favorite
setup-drivers = Pilotes
guest = Invité
guest-car = Auto { $number }
guest-same-car = Comme joueur 1
trophies = Trophées
trophies-count = { $won } sur { $all }
trophies-not-won = Encore à gagner
trophies-earlier = Épreuves passées
trophies-help = Les flèches parcourent les étagères.
wall = Médailles
    .help = Choisissez piste et voiture pour viser leurs médailles. Platine : battre le meilleur robot.
wall-reversed = Médailles, inversé
wall-tally = { $platinum } platine  ·  { $gold } or  ·  { $silver } argent  ·  { $bronze } bronze
records-laps = Meill. tours
records-wet = { $track }, pluie
ghosts = Fantôme
    .help = Défiez votre record, le meilleur robot ou un ami, et partagez votre tour.
ghosts-title = Classement
ghosts-help = Choisissez un fantôme.
ghost-own = Votre record
ghost-robot = Meilleur robot
ghost-nobody = Aucun
ghost-chosen = Choisi
ghosts-export = Exporter mon record
    .help = L'écrit dans un petit fichier, à envoyer à un ami.
ghosts-import = Importer un tour d'ami
    .help = Ou déposez son fichier sur la fenêtre.
ghosts-nothing-to-export = Faites d'abord un tour dans ce chrono.
ghosts-exported = Votre tour est dans { $path }
ghosts-share = Défiez vos amis
    .message = Envoyez le fichier de votre tour à un ami, comme vous voulez. Son jeu le rejoue pour vérifier le temps, puis il peut en défier le fantôme. Les autres profils de cet ordinateur s'affichent d'eux-mêmes.
lap-imported = Le tour de { $driver } ({ $seconds } s, { $track }, { $car }) est valide. Son fantôme attend en Chrono.
lap-imported-unlisted = Le tour de { $driver } est valide. Pour le défier, il vous faut { $track } et { $car }.
daily-about = { $date }  ·  { $weather }  ·  { $time }  ·  { $direction }
daily-help = Ce défi vaut pour tous jusqu'à minuit UTC. Échangez vos tours pour comparer.
daily-best = Record du jour
daily-streak = D'affilée
daily-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
daily-week = Les 7 derniers jours

## The career

careers-none = Aucune carrière lisible
    .message = L'Atelier indique l'erreur de chaque fichier.
career-help = L'or vaut trois étoiles, l'argent deux, le bronze une. Gauche et droite changent de ligue.
career-stars = { $stars }/{ $most } étoiles
career-to-open = { $stars }  ·  encore { $more } pour { $tier }
career-closed = Gagnez { $stars } étoiles en { $tier } pour l'ouvrir
career-level = Rivaux
    .help = Leur vitesse. Modifiable à tout moment, et les trophées comptent autant.
career-gentle = Doux
career-relaxed = Détendus
career-usual = Normaux
career-tough = Durs
career-choice = Carrière
career-rival = Rival
career-tally = Vous – rival
event-kind = Épreuve
event-cup = Coupe
event-last-one-out = Jamais dernier
event-points = Points
event-passing-points = +1 par place, −1 par choc
event-trophies = Trophées
event-top-three = Les 3 premiers  ·  { career-level }: { $level }
event-scores = Or { $gold }  ·  Argent { $silver }  ·  Bronze { $bronze }
event-prize = Prix
event-livery = La livrée { $name }
event-so-far = En cours
event-best = Record
season-resume = Reprendre la course
    .help = Reprend la manche là où elle a été sauvegardée.
introduction-skip = Touche ou bouton : passer
introduction-car = N° { $number }  ·  { $car }
introduction-tally = Vous { $ahead } – { $behind } rival
podium-skip = Touche ou bouton : résultats
award-trophy = Trophée : { $medal }
award-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
award-livery = Livrée gagnée (voir Profil) : { $name }
award-tier = Accès à { $tier }
award-no-medal = Pas de médaille
award-no-stop = Aucun arrêt au stand
award-passing-sum = Places gagnées : { $places }  ·  Chocs déduits : { $hits }
award-best-score = Meilleur score
award-this-run = Cet essai
award-best-before = Ancien record

## The driving school. A lesson's `.advice` is read before it, and its `.tip` stands on the screen as it is driven.

school-passed = Leçons réussies : { $passed }/{ $lessons }
school-all-passed = Tout est réussi. Bravo ! Place à la carrière.
school-best = Record : { $figure }
school-watch = Voir
    .help = Le moniteur fait la leçon, et vous voyez les pédales et le volant.
results-next-lesson = Leçon suivante
results-try-again = Réessayer
lesson-steering = Premiers pas
    .advice = Accélérez et suivez la route. Tournez tôt, et peu à la fois. Les flèches au sol vous guident : quand elles changent de couleur, levez le pied ou freinez.
    .tip = Regardez loin, tournez tôt
lesson-braking = Freinage
    .advice = Freinez en ligne droite, avant le virage. Les panneaux décomptent les mètres. Freinez fort, relâchez, et alors seulement tournez. Trop tôt coûte peu, trop tard coûte cher.
    .tip = Freinez droit, relâchez, tournez
lesson-line = La trajectoire
    .advice = Entrez par l'extérieur, touchez la corde au milieu du virage, puis élargissez en sortie. La courbe est ainsi la plus douce possible, et vous gardez plus de vitesse.
    .tip = Extérieur, corde, extérieur
lesson-tow = L'aspi
    .advice = Une voiture fait un trou dans l'air, où l'on roule plus vite. Collez-vous derrière celle qui vous précède, et levez le pied pour ne pas la doubler. Chaque mètre d'aspiration marque, et un contact brise la série.
    .tip = Restez tout près, sans doubler ni toucher
lesson-pass = Doubler
    .advice = Rapprochez-vous en sortie de virage, déboîtez en ligne droite et freinez un peu plus tard à l'intérieur. Laissez de la place. Chaque dépassement marque, et une collision de votre fait en retire un.
    .tip = Déboîtez, remontez, freinez tard
lesson-rain = Sous la pluie
    .advice = Une route mouillée adhère bien moins. Freinez plus tôt, tournez en douceur et attendez d'être en ligne pour tout donner.
    .tip = Freinez plus tôt, en douceur
lesson-slide = La glisse
    .advice = Sur terre, braquez tôt en gardant les gaz, et l'arrière décroche. Un coup de frein à main l'y aide. Tenez la glisse à l'accélérateur : plus elle est longue et large, plus elle marque.
    .tip = Braquez tôt, un coup de frein à main, gardez les gaz
lesson-jump = Le saut
    .advice = On ne dirige pas en l'air. Alignez la voiture avant la bosse, passez aussi vite que vous l'osez et retombez droit. Chaque mètre en vol marque, si vous restez ensuite sur la route.
    .tip = Alignez-vous avant la bosse
lesson-pace-notes = Les notes
    .advice = La nuit, on roule aux notes. Chacune donne le côté et le degré d'un virage, de 6, presque droit, à 1, le plus lent. Plus il y a de bips, plus il est lent. Fiez-vous-y, et freinez avant de le voir.
    .tip = Plus le chiffre est bas, plus le virage est lent
lesson-pit-stop = L'arrêt
    .advice = Vous manquez de carburant pour finir. Vers la fin du premier tour, prenez la voie des stands, où le limiteur vous ralentit. Arrêtez-vous au stand éclairé, attendez l'équipe et repartez. Sans arrêt, l'essai ne compte pas.
    .tip = Au tour 1, arrêtez-vous au stand éclairé

## The preview of an import

preview-title = Import
preview-keep = Ajouter la piste
    .help = Les lignes du fichier sont en bleu. La liste offre d'autres tracés.
preview-keep-and-stay = Ajouter, puis une autre
preview-direction = Sens
preview-as-found = D'origine
preview-reversed = Inversé
preview-start = Départ
    .help = Déplace le départ sur la route. Ou cliquez sur la carte.
preview-circuit = Circuit
preview-stage = Spéciale
preview-candidate = { $kind }, { $length }
preview-making = Création de la route…
preview-note = Note : { $note }.
preview-refused = Course impossible : { $cause }.
preview-no-track = aucune route n'en sort
preview-pits = Stands
preview-pits-green = En vert
preview-pits-none = Aucun
preview-after-race = L'import s'affichera quand vous quitterez la course.

## The garage and assists

garage-tyres = Pneus
    .help = Tendre adhère le plus, dur tient deux fois plus, pluie va sur le mouillé, rallye sur terre et neige.
garage-automatic = Selon l'équipe
garage-pressure = Pression pneus
    .help = À chaud, un pneu a une pression idéale. Montez-la si les pneus restent froids, baissez-la s'ils chauffent.
in-kilopascals = { $amount } kPa
garage-fuel = Carb.
    .help = Moins de carburant allège, mais peut imposer un arrêt. L'équipe en met assez pour la distance.
in-litres = { $amount } L
garage-brake-bias = Répart. frein
    .help = Plus d'avant stabilise. Plus d'arrière fait pivoter la voiture au freinage, jusqu'à la toupie.
garage-wing = Appui
    .help = Plus d'aileron tient mieux en courbe rapide, mais coûte en pointe.
garage-wing-balance = Équilibre aéro
    .help = Plus d'avant tourne mieux en courbe rapide, jusqu'à faire décrocher l'arrière.
garage-gearing = Rapports
    .help = Moins raccourcit, pour mieux relancer. Plus allonge, pour les longues lignes droites.
garage-differential = Différentiel
    .help = Plus le bloque, pour la motricité et la glisse. Moins l'ouvre, pour tourner plus librement.
in-newtons-per-millimetre = { $amount } N/mm
garage-front-springs = Ressorts AV
    .help = Plus dur répond plus vite et tient le nez haut, mais adhère moins sur les bosses et sous-vire.
garage-rear-springs = Ressorts AR
    .help = Plus dur fait mieux pivoter. Plus souple donne de la motricité et adoucit les réceptions.
garage-front-dampers = Amortisseur AV
    .help = Plus ferme pose vite la caisse après un saut. Plus souple suit mieux vibreurs et ornières.
garage-rear-dampers = Amortisseur AR
    .help = { garage-front-dampers.help }
in-newton-seconds-per-metre = { $amount } N·s/m
garage-front-bar = Antiroulis AV
    .help = Plus dur réduit le roulis et fait sous-virer, ce qui est plus sûr.
garage-rear-bar = Antiroulis AR
    .help = Plus dur réduit le roulis et libère l'arrière, qui pivote mieux.
garage-front-height = Garde au sol AV
    .help = Plus bas vire mieux sur route lisse. Plus haut épargne le fond sur vibreurs et réceptions.
garage-rear-height = Garde au sol AR
    .help = Comme à l'avant. En physique détaillée, un arrière plus haut avance aussi l'appui.
in-millimetres = { $amount } mm
garage-own = Standard
garage-front-share = { $percent }% avant
garage-tyres-and-brakes = Roues
garage-wings-and-gears = Aéro, boîte
garage-suspension = Suspension
garage-reset = Réglages d'origine
    .help = Les réglages d'origine vont bien partout. Changez une chose à la fois.
garage-scope = Un réglage vaut pour une voiture et une piste.
ask-reset-setup = Revenir aux réglages d'origine ?
    .message = Vos réglages pour cette piste seront perdus.
    .no = Garder
    .yes = Revenir
garage-weight-balance = Poids
garage-mass-height = Centre de masse
garage-roll-balance = Raideur roulis
garage-front-ride = Fréq. AV
garage-rear-ride = Fréq. AR
in-hertz = { $amount } Hz
garage-untouched = Réglages d'origine
garage-changed = Vos réglages
garage = Garage
    .help = Pneus, carburant, ailerons, boîte et suspension, gardés par voiture et piste.
assists-auto = Selon la route
assists-full = Tout
assists-drift = Drift
assists-own = Perso
settings-assists = Aides
    .help = Tout coupe la glisse dès son début. Drift la laisse venir, mais évite la toupie. Selon la route choisit Drift sur terre, sur neige et avec une voiture faite pour, et Tout ailleurs.

## Races and replays

loading-saved-race = Sauvegarde
loading-replay = Replay
loading-failed = Course impossible sur { $track } : { $cause }
loading-qualifying = Qualifs
loading-flying-laps =
    { $count ->
        [one] { $count } tour lancé
       *[other] { $count } tours lancés
    }
medal-won = { $medal } : gagné
briefing-title = En piste
briefing-advice = Freinez avant chaque virage, puis accélérez en sortie.
briefing-start = Sur la grille
controls-heading = Commandes
player-number = Joueur { $number }
notice-key = { $keys } : { $action }
notice-rewinding = Retour : reste { $seconds } s
notice-watching = Caméra sur { $driver }
notice-overloaded = Ralenti : l'ordinateur ne suit pas
notice-overloaded-short = Jeu ralenti
notice-slow-motion = Temps × { $speed }  ·  Pas de record sur ce tour
notice-fast-forward = Temps × { $speed }
notice-go = Gaz
notice-brake = Frein
notice-steer = Volant
notice-back-to-editor = Retour à l'éditeur
ask-restart = Relancer la course ?
    .message = Les tours déjà faits seront perdus, sauf sauvegarde.
    .no = Rester
    .yes = Relancer
ask-retire = Abandonner la course ?
    .message = La course s'arrête ici et compte comme un abandon.
    .no = Rester
    .yes = Abandon
ask-leave = Quitter la piste ?
    .message = Sans sauvegarde, vous ne pourrez pas reprendre cette séance.
    .no = Rester
    .yes = Quitter
pause-resume = Reprendre
pause-restart = Relancer
pause-save = Sauvegarder
skip-to-results = Passer aux résultats
pause-retire = Abandon
pause-end-session = Finir, voir les temps
pause-leave-race = Quitter la course
leave = Quitter
pause-title = Pause
race-new-record = Record battu
race-medal = Médaille : { $medal }
race-reloaded = Rechargé depuis le fichier.
race-saved = Rangé dans « Replays, sauvegardes », au menu principal.
race-recording-full = Le replay est plein et s'arrête ici. La course continue.
record = Record
race-earlier-record = Ex-record
race-camera = Caméra
replay-timeline = Temps
replay-mark = Repère
replay-highlights = Temps forts
replay-free-camera = Caméra libre
replay-photo = Photo
replay-two-drivers = { $driver } et { $other }
mark-start = Le départ
mark-lap = Tour { $lap }
mark-pass = Attaque
mark-crash = Accident
mark-jump = Un saut
mark-finish = L'arrivée
photo-take = Prendre
photo-saved = La photo est { $path }
flying-pause = Pause
flying-move = Bouger
flying-rise = Haut, bas
flying-zoom = Zoom
flying-tilt = Tenir : pencher
replay-speed = Vitesse
replay-view = Vue
replay-best-fight = Meilleur duel

## Results

compare-nothing = Aucun tour complet à montrer.
compare-axes = Vitesse ({ $speed }) par distance ({ $distance })
driver = Pilote
compare-no-lap = Aucun
compare-lap = Tour { $lap }  ·  { $time }
lap = Tour
results-table = Résultats
results-compare = Comparer
results-positions = Positions
results-estimates = Les temps en gris sont estimés : ces voitures roulaient encore.
column-total = Total
column-out-after = Éliminé à
results-too-easy = Trop facile ? Dans Carrière, réglez Rivaux sur { $level }.
results-too-hard = Le trophée va aux 3 premiers. Trop dur ? Dans Carrière, réglez Rivaux sur { $level }.
results-level-up = Le niveau conseillé monte de { $from } à { $to }.
results-level-down = Le niveau conseillé baisse de { $from } à { $to }.
ask-leave-grid = Partir avant la course ?
    .message = Votre place sur la grille sera perdue.
    .no = Rester
    .yes = Quitter
results-to-the-race = À la course
continue = Continuer
results-watch = Voir le replay
results-kept = Replay gardé
results-keep = Garder le replay
results-again = Rejouer
results-replay-safe = Ce replay ne cédera jamais sa place à un autre.
results-best-lap = Meill. tour { $time }
results-stage-time = Temps d'ES { $time }
results-no-time = Aucun temps
pole-position = Pole position
results-you-start = Vous partez { $place }
results-winner = { $driver } gagne
results-retired = Abandon
results-disqualified = Disqualifié
results-you-win = Victoire
results-you-finish = Vous finissez { $place }
column-position = Pos
car = Auto
column-grid = Dép.
column-time = Temps
best-lap = Meill. tour
column-stops = Arrêts
column-penalty = Pénalité
column-laps = Tours
column-gap = Écart
results-no-laps = Aucun tour bouclé.
results-penalty-seconds = +{ $seconds } s
results-lap-best = Meill.
results-lap-void = Nul
trial-new-record = Nouveau record
trial-off-the-record = À { $seconds } s du record
trial-aided = Ce tour était aidé : pas de record
trial-no-lap = Seul un tour propre compte

## What an online server tells its players

peer-malformed = envoi d'un message erroné ({ $code })
peer-flooding = trop d'envois, trop vite
peer-bad-state = envoi d'une course impossible : { $cause }

net-joined = { $name } arrive.
net-returned = { $name } revient.
net-left = { $name } s'en va.
net-dropped = { $name } a perdu la connexion.
net-was-kicked = { $name } a été exclu de la partie.
net-was-banned = { $name } a été banni.
net-took-over = { $name } a repris la voiture d'un robot.
net-cannot-race = Départ impossible : { $cause }
net-now-admin = Vous voilà admin.
net-wrong-admin-password = Ce n'est pas le mot de passe admin, ou il suit de trop près une erreur.
net-admins-only = Seul l'hôte ou un admin peut le faire.
net-no-room = Il n'y a plus de place.
net-no-free-car = Aucun robot à remplacer.
net-not-on-offer = L'hôte n'a pas cette piste ou voiture.
net-chat-too-fast = Vous écrivez trop vite : cette ligne n'est pas partie.
net-too-often = Vous l'avez demandé trop souvent. Patientez, puis réessayez.
net-usual-server-name = Serveur Twincam

net-server-newer = Le serveur a un Twincam plus récent (version en ligne { $server }, contre { $ours } pour vous). Mettez Twincam à jour pour le rejoindre.
net-server-older = Le serveur a un Twincam plus ancien (version en ligne { $server }, contre { $ours } pour vous). Son hôte doit le mettre à jour.
net-needs-password = Ce serveur exige un mot de passe.
net-wrong-password = Mot de passe incorrect.
net-too-many-tries = Trop de mots de passe incorrects. Attendez { $seconds } s, puis réessayez.
net-full = Le serveur est plein.
net-banned = Vous êtes banni de ce serveur.
net-kicked = L'hôte vous a exclu de la partie.
net-host-quit = L'hôte est parti, et le serveur est fermé.
net-flooding = Le serveur vous a déconnecté : trop d'envois.
net-malformed = Le serveur vous a déconnecté à cause d'un envoi illisible.
net-too-slow = Le serveur vous a déconnecté, car votre connexion s'est figée. Revenez pour retrouver votre voiture.
net-replaced = Vous avez rejoint ce serveur depuis une autre fenêtre.
net-no-answer = Le serveur ne répond pas. Vérifiez l'adresse, que l'hôte est lancé et que son port UDP est ouvert.
net-unknown-host = Aucun ordinateur de ce nom. Vérifiez l'orthographe.
net-lost = La connexion au serveur est perdue : l'hôte est parti, ou le réseau est coupé.
net-key-changed = La clé de ce serveur est passée de { $known } à { $found }. Son hôte a peut-être réinstallé Twincam, ou quelqu'un se fait passer pour lui. Demandez à l'hôte avant de vous y fier. Aucun mot de passe n'a été envoyé.
net-wrong-key = Le serveur qui a répondu n'a pas la clé de l'invitation : son empreinte est fausse. Demandez-en une autre à l'hôte.
net-bad-server = Le serveur a envoyé une donnée interdite : { $cause }
net-bad-content = Piste ou voiture de l'hôte inutilisable : { $cause }
net-failed = Le réseau est inutilisable : { $cause }
net-port-taken = Le port UDP { $port } est pris. Fermez l'autre serveur, ou changez de port.
net-cannot-listen = Le serveur ne peut écouter sur { $address } : { $cause }
net-damaged-invite = Invitation tronquée ou mal saisie. Recopiez-la en entier.
net-bad-port = Un port est un nombre de 1 à 65535.
net-bad-host = Ce n'est ni une adresse, ni un nom d'hôte, ni une invitation.

## Online: hosting and joining

mode-online = En ligne
    .help = Affrontez vos amis sur internet ou en réseau local, sans compte.
online-subtitle = Jusqu'à 32 joueurs, sans compte
online-host = Héberger
    .help = Vous choisissez les courses, vos amis viennent.
online-name = Votre nom
    .empty = Joueur
    .help = Tapez le nom que voient les autres.
online-join-heading = Rejoindre un ami
online-address = Adresse/invitation
    .help = Tapez une adresse, ou collez une invitation avec Ctrl+V, puis Entrée.
online-join = Entrer
online-paste = Coller l'invitation, entrer
    .help = Copiez l'invitation envoyée par l'hôte, puis appuyez ici.
online-advice = Une invitation contient l'adresse et la clé de l'hôte : vous savez qui répond. Une adresse ressemble à 192.168.1.20 ou races.example.org:27460.
online-nearby = Sur ce réseau
online-looking = Recherche de parties. Elles s'afficheront ici.
online-not-looking = Pas de recherche de parties : network.address dans settings.ron limite Twincam à cet ordinateur.
online-cannot-look = Recherche impossible : { $cause }
online-recent = Serveurs récents
online-no-recent = Les serveurs rejoints s'afficheront ici.
online-has-password = Mot de passe
online-other-release = Twincam { $version }
online-places = { $players }/{ $most } joueurs
host-start = Ouvrir le salon
    .help = Vous y choisirez la piste et les règles.
host-name = Nom de partie
    .empty = D'après le vôtre
host-usual-name = Chez { $name }
host-password = Mot de passe
    .empty = Aucun
    .help = Sans lui, quiconque atteint cet ordinateur peut entrer.
host-limit = Joueurs max
host-map-port = Ouvrir le port (UPnP)
    .help = Demande à votre routeur de laisser entrer vos amis d'internet, tant que vous hébergez.
host-near-heading = Amis sur ce réseau
host-near = Ils trouvent votre partie dans En ligne, sans adresse.
host-far-heading = Amis sur internet
host-far-closed = Il leur faut votre invitation, et votre routeur doit rediriger le port UDP { $port }. Activez l'UPnP pour que Twincam le demande, ou faites-le vous-même. Le salon dit qui peut vous joindre.
host-far-mapped = Il leur faut votre invitation. Twincam demandera à votre routeur de rediriger le port UDP { $port }, puis de le fermer à la fin. Le salon dit si cela a marché.
host-content-heading = Vos pistes et voitures
host-content = Ce qui manque à un ami est envoyé avec la course.
door-connecting = Connexion
door-waiting = En attente du serveur.
door-password = Mot de passe
door-key-changed = La clé du serveur a changé
door-stay-away = Renoncer
door-trust = Accepter la clé
door-disconnected = Partie quittée
door-cannot-join = Pas d'accès
door-rejoin = Revenir
door-try-again = Réessayer

## Online: who can reach the host

invite-copy = Copier invitation
    .help = Envoyez-la à vos amis, qui la collent dans En ligne.
invite-copied = L'invitation est copiée.
audience-internet = Internet
audience-local = Ce réseau
audience-ipv6 = IPv6
reach-open = Ouvert aux amis sur internet
reach-local = Ouvert à ce réseau seulement
reach-nobody = Personne ne peut entrer
reach-asking = Appel au routeur
reach-wait = Les amis de ce réseau peuvent déjà entrer.
reach-loopback = network.address dans settings.ron limite la partie à cet ordinateur. Mettez "::" pour l'ouvrir aux autres.
reach-no-network = Cet ordinateur est hors réseau. Connectez-le, et réhébergez.
reach-direct = Cet ordinateur est directement sur internet. Si personne n'entre, autorisez le port UDP { $port } dans son pare-feu.
reach-mapped = Votre routeur a ouvert un port, qu'il fermera à la fin. Si personne n'entre, autorisez le port UDP { $port } dans le pare-feu de cet ordinateur.
reach-not-asked = Pour vos amis sur internet, réhébergez avec l'UPnP. Ou faites rediriger le port UDP { $port } vers { $ip } par le routeur, et donnez-leur l'adresse externe qu'il affiche.
reach-no-gateway = Aucun routeur ne répond en UPnP. Activez l'UPnP sur le vôtre et réhébergez. Ou faites-lui rediriger le port UDP { $port } vers { $ip }, et donnez à vos amis l'adresse externe qu'il affiche.
reach-refused = Votre routeur refuse d'ouvrir le port. Autorisez-y l'UPnP pour cet ordinateur. Ou faites-lui rediriger le port UDP { $port } vers { $ip }, et donnez à vos amis l'adresse externe qu'il affiche.
reach-second-router = Votre routeur est derrière un autre. Faites rediriger par celui-ci le port UDP { $port } vers { $outside }, et donnez à vos amis son adresse externe. S'il n'est pas à vous, laissez un ami héberger.
reach-carrier-grade = Votre opérateur partage une adresse entre ses clients et a donné { $outside } à votre routeur : aucun port ne peut s'ouvrir. Laissez un ami héberger, passez par IPv6, ou demandez une adresse publique.
reach-router-offline = Votre routeur dit ne pas être connecté à internet. Vérifiez, et réhébergez.
server-copy = Copier l'adresse
server-copied = L'adresse est copiée.
server-address = Connecté via
server-admin = Admin
    .empty = Mot de passe admin
    .help = L'admin d'un serveur dédié fixe les courses, exclut et bannit.
server-advice = En cas de coupure en course, un robot pilote jusqu'à votre retour, puis vous rend la voiture.

## Online: the lobby and the race

lobby-ready = Prêt
    .help = La course part quand tous sont prêts.
lobby-not-ready = Pas prêt
lobby-take-part = Participer
lobby-watch = Voir la course
lobby-back-to-car = Retour au volant
lobby-take-over = Remplacer un robot
lobby-start = Lancer
    .help = Lance la course sans attendre personne.
lobby-end-race = Finir la course
lobby-tab-race = Course
lobby-tab-rules = Règles
lobby-tab-car = Auto
lobby-tab-points = Points
lobby-tab-invite = Inviter
lobby-tab-server = Serveur
lobby-spectate = Spectateur
lobby-players-here = Joueurs ici
    .help = Jusqu'à quatre sur cet écran, dont deux au clavier.
lobby-choosing-for = Choix pour
lobby-paint = Teinte
lobby-pattern = Motif
lobby-car-from-host = L'hôte envoie cette voiture avec la course.
lobby-no-points = Les points se cumulent tant que la partie reste ouverte.
lobby-reset-points = Effacer les points
stage-waiting =
    { $count ->
        [0] Personne n'est prêt
       *[other] Prêts : { $count }
    }
stage-starting = Départ dans { $seconds } s
stage-countdown = En piste
stage-loading = Chargement
stage-qualifying = Qualifs en cours
stage-racing = Course en cours
pattern-stripe = Bande
pattern-twin-stripes = Double bande
pattern-nose = Nez
pattern-roof = Toit
pattern-arrow = Flèche
pattern-halves = Moitiés
pattern-belt = Ruban
pattern-saddle = Selle
pattern-rails = Rails
pattern-works = Usine
pattern-flanks = Flancs
plan-voting = Vote joueurs
    .help = Sur la piste, les tours, la météo, le contact et les qualifs.
plan-qualifying = Qualifs
plan-contact = Contact
    .help = Sans lui, les voitures se traversent.
plan-cars = Autos
plan-any-car = Libre
plan-some-cars = { $count } types
plan-fill-to = Compléter à { $count }
plan-robots =
    { $count ->
        [one] { $count } robot
       *[other] { $count } robots
    }
vote-track = Vote : piste
vote-laps = Vote : tours
vote-weather = Vote : météo
vote-contact = Vote : contact
vote-qualifying = Vote : qualifs
vote-none = Sans avis
column-ping = Ping
column-points-short = Pts
column-evening = La soirée
column-unfinished = { $track }, inachevé
member = Joueur
    .help = Choisissez un joueur pour le masquer. L'hôte peut aussi exclure ou bannir.
member-admin = Hôte
member-muted = Masqué
member-watching = Regarde
member-message = Masquer cache ses messages, sur votre écran seulement.
member-message-admin = Masquer cache ses messages, sur votre écran seulement. Un joueur exclu peut revenir, un joueur banni non.
member-mute = Masquer
member-unmute = Afficher
member-kick = Exclure
member-ban = Bannir
chat-write = Écrivez ici
chat-write-racing = Entrée envoie, Échap ferme
ask-reset-points = Effacer les points ?
    .message = Tout le monde repart de zéro.
    .no = Garder
    .yes = Effacer
ask-stop-hosting = Fermer le salon ?
    .message = La partie s'arrête pour tous.
    .no = Rester
    .yes = Fermer
ask-leave-lobby = Quitter la partie ?
    .message = Vous pourrez y revenir par les serveurs récents.
    .no = Rester
    .yes = Quitter
ask-end-race = Finir la course pour tous ?
    .message = Le classement est figé en l'état.
    .no = Continuer
    .yes = Finir
ask-retire-online = Abandonner la course ?
    .message = Vous pourrez regarder la suite.
    .no = Continuer
    .yes = Abandon
online-goes-on = La course continue
online-to-lobby = Retour au salon
    .help = Un robot pilote jusqu'à votre retour.
online-take-this = Remplacer { $driver }
notice-chat = Chat
notice-menu = Menu
notice-watch-others = Voir les autres finir
notice-lagging = Réseau lent : vous êtes un fantôme
hud-name-tag-lagging = { $driver }, lag
results-on-pole = { $driver } est en pole
overlay-ping = Ping
overlay-loss = Paquets perdus
overlay-rollback = Rollback
overlay-rollback-depth = { $ticks } ticks, { $ms } ms

## The performance overlay

overlay-threading-pinned = Threads : { $mode }, fixés
overlay-threading = Threads : { $mode }
overlay-frame-time = { $fps } i/s, { $ms } ms
overlay-frame = Image
overlay-step-time = { $us } µs
overlay-step = Pas
overlay-peak = { $figure }, pic { $peak }
overlay-age-ms = { $ms } ms
overlay-running-slow = au ralenti
overlay-keeping-up = à l'heure
overlay-calls = { $calls } appels, { $triangles } triangles
overlay-buffers = { $buffers } tampons, { $mb } Mo
overlay-age = Âge de la situation
overlay-clock = Horloge
overlay-jobs = Tâches en file
overlay-drawn = Rendu
overlay-meshes = Meshes

## Notices

launch-lowered-quality = Aucune carte graphique n'est utilisée : la qualité passe à Basse. Modifiable dans Options.
launch-slow-quality = Aucune carte graphique n'est utilisée. La qualité Basse, dans Options, est bien plus rapide.
launch-no-watcher = Les changements des mods ne seront pas vus en cours de jeu : { $cause }
cannot-save = impossible d'enregistrer { $path } : { $cause }
imported = « { $name } » ({ $kind }) : prêt à courir.
race-no-local-car = aucune voiture pour un joueur
save-no-purpose = la sauvegarde ne dit pas à quoi elle servait ({ $cause })
apart-renamed = Renommé
file-begun-again = l'ancien fichier est inutilisable, un nouveau a été créé. { $problem }
file-kept-aside = { $cause } (fichier gardé sous { $name })
settings-bad-line = la ligne { $line } a une erreur
settings-change-unsaved = { $cause } ; le changement sera perdu en quittant
file-read-only = fichier en lecture seule
launch-high-failed = La qualité Haute ne marche pas avec ce pilote graphique, le jeu est donc en Basse : { $cause }
language-no-font = Aucune police installée n'a les lettres de la langue « { $code } » : le jeu est en anglais.
language-unknown = Il n'y a pas de fichier pour la langue « { $code } » : le jeu est en anglais.
awake-reason = Course en cours

## Diagnostics: any file

quoted = { $cause }
value-out-of-range = { $value } est hors limites ; prenez une valeur de { $low } à { $high }
value-not-finite = { $value } n'est pas un nombre fini ; prenez une valeur de { $low } à { $high }
file-too-large-to-write = il faudrait { $length_mib } Mio, et Twincam lit au plus { $most_mib } Mio
file-unreadable = illisible : { $cause }
file-too-large = le fichier dépasse la limite de { $most_mib } Mio
suggest-likeliest = est-ce plutôt `{ $word }` ?
suggest-all = prenez parmi `{ $words }`
suggest-removal = à retirer
file-empty = le fichier est vide
file-not-utf-8 = ce n'est pas du texte UTF-8 ; enregistrez-le en UTF-8
file-version-zero = le format n'a pas de version 0 ; écrivez `version: { $current }`
file-version-newer = ce format est en version { $version }, et ce Twincam lit jusqu'à la { $current } ; mettez Twincam à jour

## Diagnostics: RON

ron-invisible = il y a ici un caractère invisible (U+{ $code }) ; supprimez-le
ron-unknown-field = champ `{ $found }` inconnu ; { $suggestion }
ron-unknown-value = valeur `{ $found }` inconnue ; { $suggestion }
ron-missing-field = le champ `{ $field }` manque ; ajoutez-le
ron-field-twice = le champ `{ $field }` est en double ; retirez-en un
ron-other-name = `{ $expected }(` attendu, et non `{ $found }`
ron-unclosed-text = ce texte n'a pas de `"` final
ron-unclosed-comment = un commentaire `/*` reste ouvert
ron-bad-escape = dans un texte, écrivez `\\` pour un antislash et `\"` pour un guillemet
ron-hash-comment = un commentaire débute par `//`, pas `#`
ron-cut-off = le fichier finit trop tôt ; est-il tronqué, ou manque-t-il une parenthèse ?
ron-expected-whole-number = nombre entier attendu, comme `12`
ron-unit = écrivez le nombre sans unité
ron-out-of-bounds = ce nombre est trop grand, ou négatif à tort
ron-expected-fields = champs attendus entre parenthèses, comme `(name: value)`
ron-expected-values = valeurs attendues entre parenthèses, comme `(1, 2)`
ron-expected-list = liste attendue entre crochets, comme `[a, b]`
ron-expected-comma = `,` ou parenthèse fermante attendue avant ceci
ron-expected-number = nombre attendu, comme `12` ou `12.5`
ron-expected-truth = `true` ou `false` attendu
ron-expected-text = texte attendu entre guillemets droits
ron-expected-colon = `:` attendu après le nom du champ
ron-expected-field-name = nom de champ attendu : écrivez `(name: value)`, et `1.5` pour `1,5`
ron-expected-name = nom attendu, sans guillemets
ron-trailing = il reste du texte après la dernière parenthèse ; l'une est-elle fermée trop tôt ?

## Diagnostics: models, pictures, sounds and packs

value-too-many = il y en a { $count }, pour { $most } au plus
files-not-installed = le mod qui a ce fichier n'est pas installé
files-not-sent = l'hôte n'a pas envoyé ce fichier, peut-être trop gros
files-outside = il est hors du dossier du mod ; indiquez un fichier à côté du mod, ou dans son pack
files-not-a-file = pas un fichier ordinaire
files-bad-name = un nom de fichier a au plus { $most } octets, sans caractère de contrôle
files-too-large-together = avec celui-ci, les fichiers dépassent { $most_mib } Mio
content-ambiguous = plusieurs ont ce nom ; choisissez parmi `{ $ids }`
content-stray = un éditeur a ajouté `.txt` à son nom ; renommez-le `{ $name }`
model-unreadable = illisible en glTF 2.0 : { $cause }
model-data-missing = il est tronqué, ou renvoie à des données absentes
model-bad-link = il renvoie à `{ $uri }`, mais { $cause }
model-extension = il exige l'extension `{ $extension }` ; réexportez-le sans compression
model-node-twice = le nœud { $node } est plusieurs fois dans la scène
model-empty = sa scène n'a aucun triangle
model-too-far = un point n'est pas un nombre, ou est à plus de 1000 km
model-too-many-parts = il a plus de { $most } nœuds, meshes et autres éléments
model-too-many-triangles = avec lui, le mod dépasse { $most } triangles
model-too-many-pictures = avec lui, le mod dépasse { $most } images ou { $megapixels } mégapixels
model-no-wheels = body.model : il manque quatre pièces rondes nommées `wheel`, les roues ne tourneront pas
model-no-paint = body.model : aucun matériau ne s'appelle `paint`, les voitures seront identiques et sans livrée
sign-letters = `{ $words }` a des lettres que les panneaux omettent ; ils ont A à Z, les chiffres et quelques signes, mais une image peut tout avoir
sound-unplayable = lecture impossible : { $cause }
sound-length = une boucle dure de { $least_s } à { $most_s } secondes
scr-waiting = En attente d'un client SCR sur { $address }
scr-silent = Le client SCR sur { $address } s'est tu, sa voiture abandonne. Un --scr-timeout plus long lui laisse plus de temps
scr-cannot-listen = impossible d'attendre un client SCR sur { $address } : { $cause }
pack-not-a-zip = illisible en zip : { $cause }
pack-empty = il n'a ni piste, ni voiture, ni championnat, ni carrière, en fichiers `.ron`
pack-too-large = un pack a au plus { $most } fichiers et { $most_mib } Mio décompressés, sans fichier de plus de { $file_mib } Mio
pack-entry-outside = son fichier { $name } est un lien, ou sortirait du pack
pack-entry-twice = le pack aurait deux fichiers nommés `{ $name }`
pack-entry-unreadable = son fichier `{ $name }` ne peut être extrait : { $cause }
pack-entry-unwanted = un pack n'admet ni fichier caché, ni fichier de ce type
model-picture = son image { $image } est inutilisable : { $cause }

## Diagnostics: tracks

track-too-few-points = une piste exige au moins { $least } points, et celle-ci en a { $count }
track-repeats-first-point = ceci répète le premier point ; retirez-le, la piste se ferme seule
track-repeats-point = ceci répète le point précédent ; retirez-en un
track-too-many-jumps = une piste en a au plus { $most }, et celle-ci { $count }
track-too-narrow = `left_m` et `right_m` donnent une route de { $width_m } m ; il en faut { $least_m } m
track-too-long = la piste fait { $length_km } km, et la limite est de { $most_km } km
track-too-short = la piste fait { $length_m } m, et il faut au moins { $least_m } m ; les points sont-ils en mètres ?
track-start-too-late = il reste moins de { $least_m } m du départ au dernier point
track-jump-past-finish = il est après l'arrivée, située à { $length_m } m
track-narrowed = la route est rétrécie là où deux portions sont proches
track-runs-into-itself = la route heurte ici la portion après le point { $other } ; écartez-les
track-too-many-crossings = la route se croise plus de { $most } fois
track-low-bridge = la route croise la portion après le point { $under } avec { $clearance_m } m de hauteur libre, et un pont exige { $least_m } m ; { $fix }
track-low-bridge-change-heights = changez les hauteurs, ou retirez-les toutes pour des rampes calculées
track-low-bridge-move-crossings = pas de place pour des rampes, écartez les croisements
track-jump-too-steep = il est trop raide ; chaque pente doit être au moins quatre fois plus longue que haute
track-jump-on-bridge = il est sur ou sous un pont ; déplacez-le sur la route
track-pit-lane-length = la voie fait { $length_m } m ; il faut de { $least_m } m à { $most_m } m
track-pit-lane-moved = la voie n'a pas de place ici, elle a été déplacée
track-no-pit-lane = pas de place pour une voie des stands, donc pas d'arrêts
track-turn-too-tight = le virage près d'ici est trop serré : son rayon est sous { $least_m } m ; espacez les points ou donnez-lui un `radius_m`
track-too-steep = la pente dépasse ensuite { $most_percent }% ; rapprochez les hauteurs
track-corners-overlap = les virages exigent { $needed_m } m entre les points { $first } et { $second }, distants de { $apart_m } m ; réduisez le rayon ou écartez-les

## Diagnostics: cars

car-red-line-low = la zone rouge doit être au moins à 2 × `idle_rpm`
car-wheelbase-long = l'empattement dépasse `body.length_m`
car-tank-small = le réservoir exige au moins { $least_l } litres ; une électrique a `cylinders: 0`
car-battery-with-engine = seule une électrique a une batterie ; donnez `cylinders: 0` au moteur
car-torque-points = la courbe exige de 1 à { $most } points, et en a { $count }
car-revs-out-of-order = les régimes sont en désordre ; rangez les points par régime croissant
car-too-weak = le moteur donne moins de 5 kW, trop peu pour courir
car-gear-count = une boîte exige de 1 à { $most } rapports, et celle-ci en a { $count }
car-gears-out-of-order = les rapports sont en désordre ; chacun doit être inférieur au précédent

## Diagnostics: races and championships

entry-car-count = une course a de 1 à { $most } voitures, et celle-ci { $count }
entry-lap-count = une course a de 1 à { $most } tours, et celle-ci { $laps }
entry-not-in-race = sa voiture ou sa place n'est pas dans la course
entry-slot-taken = sa place est déjà occupée
entry-setup-out-of-range = une valeur est hors limites
entry-grid-full = cette piste admet { $capacity } voitures, et la course en a { $count }
state-other-entries = sauvegardé avec d'autres engagés
state-impossible = il cite des voitures ou temps absents de la course
state-other-content = sauvegardé avec une autre piste ou voiture
test-drive-unfinished = un robot ne peut finir ; il s'arrête à { $distance_m } m du tour, après le point { $point }
test-drive-field = essai
championship-count =
    { $field ->
        [rivals] un championnat a de 1 à { $most } rivaux, et celui-ci { $count }
       *[rounds] un championnat a de 1 à { $most } manches, et celui-ci { $count }
    }
championship-rival-name = les points vont par nom : chaque rival doit avoir le sien, autre que « { $player } »
championship-round-without-track = une manche exige un `track`, tel que `twincam list` le nomme
setup-out-of-range = une valeur sort des limites du garage
content-needs-import = il faut d'abord le convertir, avec `twincam import FILE -o OUT.ron`
content-unknown =
    { $kind ->
        [track] ni piste ni fichier de ce nom ; { $suggestion }
        [car] ni voiture ni fichier de ce nom ; { $suggestion }
       *[championship] ni championnat ni fichier de ce nom ; { $suggestion }
    }
content-no-user-folder = aucun dossier utilisateur où le mettre
content-unwritable = écriture impossible : { $cause }

career-unknown-rival = la carrière n'a aucun rival de ce nom ; { $suggestion }
career-event-name = chaque épreuve doit avoir son nom
goal-out-of-order = l'or doit exiger le plus, le bronze le moins, et chacun plus que zéro

## Diagnostics: imports, and their notes on what was left out, guessed or changed

import-unknown-format = le nom doit finir par .csv, .geojson, .json, .osm, .kml, .kmz, .gpx, .xml ou .ron, ce qui indique le format
import-no-such-candidate = il n'y a pas de candidat { $number }, le fichier en a { $count }
import-flags-unused = options sans effet sur ce fichier : { $flags }
import-name-garbled = le fichier n'est pas en UTF-8, des lettres du nom sont perdues
import-fault-on-lap = à { $distance_m } m du tour : { $cause }
import-no-widths = le fichier n'a pas de largeurs, la route fait donc { $width_m } m
import-too-few-points = une piste exige { $least } points espacés d'au moins { $apart_m } m ; si ce sont des degrés en CSV, nommez les colonnes `lon` et `lat`
import-heights-unraceable = les hauteurs sont ignorées, car impraticables ({ $cause })
import-too-short = la ligne fait { $length_m } m, et une piste exige { $least_m } m ; pour une maquette ou d'autres unités, donnez `--scale`
import-fixes-dropped = relevés perdus ou aberrants ôtés : { $count }
import-heights-mended = hauteurs absentes ou impossibles déduites de leurs voisines : { $count }
import-laps =
    { $count ->
        [1] un tour complet est utilisé
       *[other] moyenne de { $count } tours
    }
import-drive-left-out = { $spare_m } m de trajet hors du tour sont ignorés
import-way-back-left-out = la ligne revient sur ses pas, et seul l'aller est utilisé
import-widened = la route est élargie là où elle faisait moins de { $least_m } m
import-slopes-eased = pentes de plus de { $percent }% adoucies
import-ends-joined = les bouts de la ligne, distants de { $gap_m } m, sont reliés
import-tangled = la ligne repasse sans cesse au même endroit ; ses points sont-ils dans l'ordre du parcours ?
import-smoothed = les points, dispersés d'environ { $noise_m } m, sont lissés
import-turns-opened = les virages de moins de { $radius_m } m de rayon sont ouverts
import-stretches-parted = les portions à moins de { $gap_m } m sont écartées
import-not-degrees = ({ $x }, { $y }) n'est pas une longitude et une latitude ; exportez le fichier en degrés WGS 84
import-line-count = le fichier a { $count } lignes, et une piste en exige de 1 à { $most }
import-lines-left-out = lignes hors du circuit ignorées : { $count }
import-width-left-out = la largeur de { $width_m } m, hors limites, est ignorée
csv-widths-missing = sans largeur pour un côté, la largeur usuelle est prise ; lignes : { $count }
csv-coordinate-missing = il manque une coordonnée ; complétez ou retirez cette ligne
csv-no-points = aucune ligne n'a de point ; il faut au moins x et y, en mètres
csv-columns-unclear = le sens de ces { $count } colonnes est flou ; ajoutez un en-tête comme `x,y,width,z`
csv-no-header-plain = sans en-tête, les colonnes sont lues comme x et y
csv-columns-left-out =
    { $more ->
        [0] colonnes ignorées : { $names }
       *[other] colonnes ignorées : { $names } et { $more } de plus
    }
csv-y-is-up = y est pris pour la hauteur, et moins z pour le nord ; `--up z` change cela
csv-widths-signed = les largeurs d'un côté, toutes négatives, sont lues comme distances
csv-recentred = la ligne longe un bord par endroits, et est ramenée au milieu de la route
csv-one-edge = le fichier ne donne qu'un bord, pris pour ligne médiane
csv-too-narrow = la route fait { $width_m } m de large ; pour une maquette, essayez `--scale { $scale }`, sinon donnez `--width`
csv-bank-unit = le dévers n'a pas d'unité, et est lu en { $unit ->
        [radians] radians
       *[degrees] degrés
    }
csv-bank-flipped = le dévers penche vers l'extérieur, son signe est donc inversé
csv-bank-too-steep = le dévers atteint { $bank_deg } degrés, et est ignoré
csv-cones = ce sont des cônes, et la route passe entre eux
csv-cones-unraceable = ce sont des cônes, et la ligne entre eux est impraticable : { $cause }
csv-cones-count = ce sont des cônes, et il en faut de { $least } à { $most } par côté
csv-no-header-space = sans en-tête, les colonnes sont lues comme x, y et z
csv-no-header-width = sans en-tête, les colonnes sont lues comme x, y et largeur
csv-no-header-sides = sans en-tête, les colonnes sont lues comme x, y, droite et gauche
csv-column = colonne { $number }
csv-not-a-number = { $column } vaut `{ $cell }`, qui n'est pas un nombre fini
csv-comma-unclear = { $column } vaut `{ $cell }`, dont la virgule peut marquer décimales ou milliers ; utilisez un point décimal
csv-other-decimal-mark = { $column } vaut `{ $cell }`, mais les autres lignes notent les décimales par `{ $mark }` ; harmonisez-les
csv-beyond-header = ce nombre n'a pas de colonne dans l'en-tête ; ajoutez-en une, ou mettez les nombres à virgule entre guillemets
script-out-of-order = time_s : { $time_s } ne suit pas la ligne précédente, à { $before_s } ; triez les lignes
script-no-rows = aucune ligne sous l'en-tête
script-no-header = pas d'en-tête ; commencez le fichier par `{ $header }`
script-column-missing = l'en-tête n'a pas `{ $name }` ; il faut `{ $header }`
script-column-twice = la colonne `{ $name }` est en double ; retirez-en une
script-value-missing = { $name } manque ; chaque ligne exige les cinq valeurs
map-no-lines = le fichier est sans lignes
map-too-small = aucune route du fichier ne fait { $least_m } m, et sa plus longue ligne fait { $length_m } m
map-no-road-tags = aucune ligne n'est marquée comme route, toutes sont utilisées
map-gaps-joined =
    { $count ->
        [one] un trou de { $gap_m } m est comblé
       *[other] { $count } trous de { $gap_m } m au plus sont comblés
    }
map-wrong-way = { $length_m } m de sens unique sont pris à contresens
map-start-guessed = la carte n'a ni départ ni stands, le départ est sur la plus longue ligne droite
map-ways-without-nodes = les chemins n'ont pas de positions ; exportez aussi leurs nœuds, avec `out geom;` dans Overpass
map-query-failed = le fichier ne contient qu'une erreur d'Overpass : { $cause }
map-json-unexpected = ce n'est ni du GeoJSON ni du JSON d'Overpass : { $cause }
map-not-osm = ce n'est pas un fichier OpenStreetMap, qui débute par `<osm>`
map-bad-id = `{ $name }` doit être un entier
map-not-kml = ce n'est pas du KML, qui débute par `<kml>`
map-only-a-link = le fichier ne fait que renvoyer à une carte ; réexportez-le avec ses données
map-bad-coordinates = `{ $found }` n'est pas un lieu ; écrivez `longitude,latitude`, avec des espaces entre les lieux
kmz-damaged = ce n'est pas une archive zip lisible : { $cause }
kmz-no-kml = l'archive n'a aucun fichier .kml
kmz-too-large = l'archive décompressée dépasse la limite de { $most_mib } Mio
geojson-invalid = JSON non valide : { $cause }
geojson-unknown-type = `{ $found }` n'est pas un type GeoJSON
geojson-no-type = un objet n'a pas de `type`, ce n'est pas du GeoJSON
geojson-not-a-position = `{ $found }` n'est pas une position ; écrivez `[longitude, latitude]`
gpx-wrong-root = ce n'est pas du GPX, qui débute par `<gpx>`
gpx-bad-degrees = `{ $name }` doit être un nombre de -{ $most } à { $most }
xml-invalid = XML non valide : { $cause }
xml-cut-off = le fichier finit trop tôt ; est-il tronqué ?
xml-no-element = ce n'est pas du XML : aucun élément
xml-too-deep = éléments imbriqués sur plus de { $most } niveaux
torcs-unknown-kind = ce n'est ni une piste ni une voiture TORCS : pas de section `Main Track` ou `Car`
torcs-not-finite = `{ $name }` n'est pas un nombre fini
torcs-surfaces-unread = { $file } est illisible, les surfaces communes sont jugées sur leur nom
torcs-segment-size = il lui faut `{ $key }`, de zéro ou plus
torcs-segment-type = son type est `{ $found }` ; prenez `str`, `lft` ou `rgt`
torcs-segment-radius = son rayon doit dépasser zéro
torcs-segment-steps = il a { $count } pas de profil ; prenez de 1 à { $most }
torcs-segment = segment `{ $name }` : { $cause }
torcs-track-left-out = décor, textures, bosses, vibreurs et barrières sont ignorés ; Twincam crée les siens
torcs-entity-unread = l'entité `{ $name }` n'est pas lue
torcs-width-changed = la largeur de { $given_m } m, hors limites, devient { $width_m } m
torcs-no-segments = pas de section `{ $path }` ; `version` est-il juste dans `Header` ?
torcs-too-many-pieces = la piste dépasse la limite de { $most } pièces
torcs-not-closed = les segments ne bouclent pas le tour : il finit à { $gap_m } m du départ
torcs-bent-to-close = le tour finit à { $gap_m } m du départ, et est courbé pour boucler
torcs-no-pits = la piste n'a pas de stands, une voie est ajoutée où elle tient
torcs-car-left-out = amortissement rapide, troisièmes ressorts, centres de roulis, pincement, détente, inerties, pertes de boîte et modèle 3D sont ignorés
torcs-category-unread = ../../categories/{ $category }.xml est illisible, des valeurs par défaut comblent les manques
torcs-car-unraceable = la voiture ne peut courir : { $cause }
torcs-value-changed = { $field } vaudrait { $given }, hors limites, et devient { $value }
picture-untraceable = calque impossible : { $cause }
picture-unusual-colours = ses couleurs sont d'un type inhabituel
picture-unknown-format = ce n'est pas une image PNG ou JPEG
picture-size = elle fait { $width } sur { $height } pixels, et chaque côté va de 1 à { $most }

## Diagnostics: stored files

format-name =
    { $key ->
        [records] records
        [replay] replay
        [ghost] fantôme
        [saved-race] sauvegarde
        [championship-seasons] saisons de championnat
        [race-set-up] options de course
        [online-set-up] options en ligne
        [car-set-ups] réglages auto
        [track-draft] brouillon de piste
       *[other] { $name }
    }
format-version-older = ce format est en version { $version }, que ce Twincam ne lit pas
format-other-contents = il contient « { $found } », et non « { $wanted } »
format-not-ours = ce n'est pas un fichier Twincam « { $format } »
format-other-kind = c'est un fichier Twincam « { $found } », et non « { $wanted } »
format-damaged = le fichier ({ $format }) est abîmé ou tronqué
format-damaged-because = { format-damaged } : { $cause }
settings-expected-fields = une struct ou une map
settings-unknown-key = aucune touche nommée { $name } ; { $suggestion }
settings-axis-without-travel = { $action } a les mêmes `rest` et `full`
ghost-poses-unsound = un fantôme en a au moins deux, dans l'ordre
ghost-of-other-cars = il suit d'autres voitures que celles des joueurs
replay-channel-step = { $channel } n'a aucun pas utilisable
replay-road-unsound = sa ligne médiane n'est pas un tour
replay-part-missing = l'enregistrement est incomplet
replay-damaged = l'enregistrement est abîmé après { $time_s } s
replay-differs = la course diffère de l'enregistrement à { $time_s } s (tick { $tick }) : { $cause }
replay-check-interrupted = interrompu
replay-cars-differ = les voitures ont changé
replay-hash-differs = le hash d'état diffère
race-not-resumable = reprise impossible : { $cause }

profiles-no-first = le premier profil, d'id 0, doit venir en tête
lap-altered = une fois rejoué, le tour ne donne pas ce que dit le fichier, il est donc refusé
lap-no-time-trial = le tour n'a pas été fait seul selon les règles du chrono, il est donc refusé
lap-other-handling = le tour vient d'une version à la conduite différente, il n'est pas comparable
music-unplayable = illisible comme musique : { $cause }
music-empty = il n'a aucun son

## Diagnostics: online play

peer-value-empty = c'est vide
peer-setup-out-of-range = une valeur est hors limites
peer-id-too-long = c'est trop long pour un nom de fichier
peer-text-too-long = il a { $chars } caractères, et la limite est de { $limit }
peer-text-not-plain = il a des caractères de contrôle ou invisibles, ou trop d'espaces
peer-stream-ended = son flux de messages a pris fin
peer-message-too-long = un message fait { $bytes } octets, et la limite est de { $limit }
peer-quic-failed = échec de QUIC : { $code }
peer-unknown-message = son type est inconnu
peer-out-of-turn = un message est hors séquence
peer-too-fast = trop de données, trop vite
peer-endless-race = elle est sans fin
peer-car-not-in-race = l'une est hors course, ou en double
peer-not-on-offer = le serveur n'a rien de ce nom
peer-too-large-to-send = trop gros pour l'envoi ; la limite est de { $most_mib } Mio
net-bad-fingerprint = une empreinte a 32 chiffres, de 0 à 9 et de a à f
net-bad-ban = un ban est une adresse IP sans port, ou les 32 chiffres que le journal donne pour un joueur
net-bad-key = ce n'est pas une clé ; restaurez le fichier, ou supprimez-le pour une nouvelle clé dont les autres seront avertis
peer-too-many = il y en a { $count }, et la limite est de { $limit }

## Diagnostics: the machine

no-home-folder = pas de dossier personnel ; indiquez dans TWINCAM_HOME un dossier pour les fichiers du jeu
internal-error =
    { $place ->
        [simulation] une erreur interne a arrêté la simulation : { $cause }
        [job] une erreur interne a arrêté une tâche : { $cause }
        [save] une erreur interne a arrêté une sauvegarde : { $cause }
       *[thread] une erreur interne a arrêté le thread { $place } : { $cause }
    }
internal-error-unexplained = sans message
thread-not-started = le thread { $name } ne démarre pas : { $cause }
internal-error-ended = il s'est arrêté seul
opengl-too-old = Twincam exige OpenGL 3.3, et ce pilote graphique offre { $version } ; mettez-le à jour
opengl-shaders = Twincam exige OpenGL 3.3, et ce pilote graphique n'a pu compiler ses shaders ; mettez-le à jour : { $cause }
no-sound-device = aucun périphérique audio, le jeu est muet ({ $cause })
window-closed = la fenêtre a été fermée de l'extérieur
window-not-opened = fenêtre impossible à ouvrir : { $cause } ; `twincam simulate` s'en passe
window-no-driver = il faut un bureau avec un pilote OpenGL ({ $cause })
window-display-silent = l'affichage { $display } ne répond pas
window-no-display = pas d'affichage, DISPLAY n'est pas défini
picture-not-saved = { $path } : image non enregistrée : { $cause }
journal-unwritable = { $path } : impossible d'écrire le journal : { $cause }
file-kind-unknown = ce Twincam ignore ce type de fichier ; mettez Twincam à jour
opengl-target = le pilote refuse les ombres ou l'anticrénelage
awake-refused = impossible de garder l'écran allumé : { $cause }
language-bad-code = le nom du fichier doit être un code de langue, comme `it.ftl` ou `pt-BR.ftl`
language-bad-message = ce n'est pas un message Fluent, comme `hint-back = Back`

## The track editor

editor-title = Éditeur pistes
editor-state-draft = Brouillon  ·  Ctrl+S
editor-state-saved = Sauvé
editor-open = Ouvrir
editor-random = Hasard
editor-draw = Tracer
editor-undo = Annul.
editor-redo = Rétab.
editor-fit = Tout
editor-test-drive = Essai
    .help = Roulez en solo. Échap vous ramène.
editor-save = Sauver
    .help = Ajoute la piste au jeu. D'ici là, tout est gardé en brouillon.
editor-race = Course
    .help = Affrontez des robots ici, avec la voiture, les tours et le niveau de votre dernière course libre.
editor-hint-typing = Entrée valide, et Échap annule.
editor-hint-draw = Clic : point suivant  ·  C : en faire un virage  ·  Clic sur le premier point : finir
editor-hint-shape = Glisser un point  ·  Clic sur la route : ajout  ·  Glisser le sol  ·  Molette : zoom
editor-hint-selection = C : virage  ·  Suppr/clic droit : effacer  ·  Maj-clic : portion  ·  Ctrl+Z : annuler
editor-hint-picture = Glisser l'image ou ses coins  ·  Clic droit : vue  ·  Molette : zoom
editor-leave = Quitter l'éditeur ?
    .message = Cette piste a des modifications non enregistrées. En brouillon, elles reviendront à la prochaine ouverture de l'éditeur.
    .stay = Rester
    .keep = Brouillon
    .discard = Jeter
editor-saved-as = Sauvé sous { $file }
editor-not-saved = Gardée en brouillon, car encore impraticable. { $problem }
editor-not-drivable = Encore impraticable. { $problem }
editor-refused-large = Modification annulée, car le fichier de la piste dépasserait la limite de { $limit } Mio. Effacez ou réinitialisez des points pour faire de la place.
editor-refused-far = Modification annulée, car elle sort trop de la carte.
editor-draft-back = Votre brouillon de « { $name } » est revenu.
editor-draft-gone = ce brouillon a disparu ; une autre instance du jeu l'a peut-être repris
editor-not-a-track = c'est une voiture, et l'éditeur lit des pistes
editor-copy = { $name } copie

editor-welcome = Tracez un tour
    .advice =
    Cliquez pour placer les points dans l'ordre. La route se ferme seule.
    Ou tapez R pour un circuit au hasard, ou déposez une image à calquer.
editor-pit-in = Ent.
editor-pit-out = Sort.
editor-lap-estimate = Tour estimé
editor-length = Longueur
editor-corners = Virages
editor-climb = Montée { $metres } m
editor-measure = { $value } { $unit }
editor-problem-field = Point { $point }, { $field } : { $cause }
editor-problem-point = Point { $point } : { $cause }
editor-problem-pit-lane = Stands : { $cause }
editor-more-problems = Et { $count } de plus.

editor-tab-track = Piste
editor-tab-road = Route
editor-tab-point = Point
editor-tab-picture = Image
editor-tab-place = Poser
editor-tab-look = Style
editor-metres = { $value } m
editor-degrees = { $value }°
editor-percent = { $value }%
editor-inherited = ({ $value })
editor-bad-number = { $label } attend un nombre de { $low } à { $high }, avec un point décimal, et non « { $typed } ».
editor-name = Nom
editor-description = Description
editor-theme = Thème
editor-scenery = Décor
    .help = La densité des arbres, rochers et maisons.
editor-lap-length = Long. tour
    .help = Redimensionne tout le tracé, et l'image avec.
editor-stage-length = Long. spéciale
    .help = Redimensionne tout le tracé, et l'image avec.
editor-kind = Type
    .help = Un circuit se ferme seul. Une spéciale va de son premier point au dernier.
editor-kind-circuit = Circuit
editor-kind-stage = Spéciale
editor-barriers = Barrières
    .help = Sans elles, une voiture qui quitte le bas-côté s'écrase et est remise en piste.
editor-random-stage = ES au hasard
editor-reverse = Inverser le sens
editor-another-track = Créer une autre piste
editor-seed = Numéro
    .help = Un numéro donne toujours le même circuit. Les brouillons restent dans Ouvrir.
editor-new = Créer
editor-width = Largeur
    .help = Glissez le nombre de côté, tournez la molette dessus, ou cliquez et tapez.
editor-runoff = Dégagem.
    .help = { editor-width.help }
editor-surface = Surface
    .help = La surface d'un point vaut jusqu'au suivant. Entre parenthèses, elle est héritée.
editor-surface-asphalt = Asphalte
editor-surface-concrete = Béton
editor-surface-cobbles = Pavés
editor-surface-kerb = Vibreur
editor-surface-dirt = Terre
editor-surface-snow = Neige
editor-surface-grass = Herbe
editor-surface-gravel = Gravier
editor-surface-sand = Sable
editor-verges = Abords
    .help = { editor-surface.help }
editor-start-and-pits = Départ, stands
editor-start-line = Départ
    .help = Après le premier point. Ou glissez son drapeau sur la carte.
editor-pit-lane = Stands
    .help = Mesuré depuis la ligne de départ. Ou glissez Ent. et Sort. sur la carte.
editor-pit-lane-auto = Automatique
editor-pit-lane-left = À gauche
editor-pit-lane-right = À droite
editor-pit-lane-off = Aucun
editor-pit-entry = Entrée
    .help = { editor-pit-lane.help }
editor-pit-exit = Sortie
    .help = { editor-pit-lane.help }
editor-advice-no-point =
    Cliquez un point pour régler largeur, hauteur, dévers et surface.

    Maj-clic sur un autre pour prendre la portion entre eux.
editor-point = Point { $point }
editor-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
editor-corner = Virage
    .help = Un virage est un arc entre deux lignes droites. La route passe par tout autre point.
editor-radius = Rayon
    .help = { editor-width.help }
editor-height = Hauteur
    .help = La route relie en douceur les points qui ont une hauteur.
editor-banking = Dévers
    .help = Positif relève le bord droit, pour un virage à gauche.
editor-left-runoff = Dégagement G
    .help = { editor-width.help }
editor-right-runoff = Dégagement D
    .help = { editor-width.help }
editor-reset = Défaut
    .help = Rend au point les largeur, hauteur, dévers et surfaces de la route.
editor-delete = Effacer
editor-choose-picture = Choisir une image
editor-advice-no-picture = Ou déposez ici un PNG ou un JPEG, carte ou croquis par exemple, et tracez dessus.
editor-picture-width = Largeur image
    .help = { editor-width.help }
editor-opacity = Opacité
editor-remove-picture = Retirer l'image
editor-advice-picture =
    Glissez l'image pour la déplacer, un coin pour sa taille.

    Ou calquez-la à toute taille, puis tapez la vraie longueur du tour dans l'onglet Piste.

editor-open-page = Ouvrir piste
    .footer = Le travail non sauvé reste ici en brouillon.
editor-new-track = Piste vierge
    .detail = Une page blanche où tracer.
editor-random-track = Piste au hasard
editor-tag-draft = Brouil.
    .detail = Un travail pas encore sauvé.
editor-tag-recovered = Récupéré
    .detail = Un brouillon mis de côté par un ancien Twincam. Vous l'avez peut-être sauvé ou jeté depuis.
editor-tag-yours = À vous
editor-tag-built-in = Intégrée
    .detail = La sauver en crée une copie à vous.
editor-tag-broken = Erreur

## The track editor: places

editor-view-3d = 3D
editor-heights = Relief
editor-building = Création de la vue…
editor-profile = Montez ou baissez un point
editor-hint-3d = W A S D : voler  ·  Q, E : bas, haut  ·  Clic droit : vue  ·  Molette : zoom  ·  V : carte
editor-hint-place = Clic : poser  ·  Glisser : bouger  ·  Suppr : effacer  ·  Clic droit : vue  ·  V : 3D
editor-brush = Un clic pose
editor-brush-none = Rien
editor-thing = Quoi
    .help = Les modèles et images voisins du fichier de la piste sont listés aussi. Déposez-en un ici pour l'ajouter.
editor-advice-place = Choisissez ce qu'un clic pose, et cliquez le sol, sur la carte ou en 3D. Glissez un objet pour le déplacer, sélectionnez-le pour le modifier. Ce sont des décors : les voitures renversent cônes et balises, et traversent le reste.
editor-first-sign = Bienvenue
editor-words = Texte
editor-turn = Angle
editor-size = Taille
editor-lift = Hauteur
editor-colour = Couleur
    .help = { editor-colour-ground.help }
editor-bad-colour = Une couleur a six chiffres hexa, comme #ff8800, et non « { $typed } ».
editor-span = Longueur
    .help = Videz pour toute la route.
editor-every = Écart
editor-out = Depuis le bord
    .help = Sous 0, l'objet est sur la route.
editor-side = Côté
editor-side-left = Gauche
editor-side-right = Droite
editor-side-both = Deux
editor-hump-height = Hauteur
editor-ramp = Montée
editor-landing = Descente
editor-bump-length = Longueur de chacune
editor-bump-count = Nombre
editor-corner-kerbs = Vibreurs en virage
editor-barrier-style = Barrières
editor-sea = Mer
editor-adverts = Pubs
    .help = Des mots, ou des noms d'images voisines du fichier de la piste, séparés par des virgules.
editor-colour-ground = Sol
    .help = Cliquez et tapez six chiffres hexa, comme #ff8800. Videz pour la couleur usuelle.
editor-colour-leaves = Feuilles
    .help = { editor-colour-ground.help }
editor-colour-rock = Roche
    .help = { editor-colour-ground.help }
editor-colour-road = Route
    .help = { editor-colour-ground.help }
editor-colour-trim = Vibreurs, toits
    .help = { editor-colour-ground.help }
editor-colour-water = Eau
    .help = { editor-colour-ground.help }
editor-colour-sky = Ciel
    .help = { editor-colour-ground.help }
editor-colour-horizon = Horizon
    .help = { editor-colour-ground.help }
item-object = Objet
item-row = Rangée d'objets
item-jump = Saut
item-bumps = Bosses
item-lake = Lac
item-kerb = Vibreur
item-barrier = Type barrière
barrier-rail = Glissière
barrier-tyres = Pneus
barrier-wall = Mur
barrier-fence = Mur et grillage
barrier-timber = Bois
thing-cone = Cône
thing-marker = Balise
thing-sign = Panneau
thing-oak = Chêne
thing-poplar = Peuplier
thing-pine = Pin
thing-palm = Palmier
thing-cactus = Cactus
thing-bush = Buisson
thing-flowers = Fleurs
thing-rock = Rocher
thing-bale = Botte paille
thing-tyres = Pile de pneus
thing-boat = Bateau
thing-house = Maison
thing-adobe = Maison adobe
thing-block = Immeuble
thing-tower = Tour
thing-skyscraper = Gratte-ciel
thing-grandstand = Tribune
thing-spectators = Spectateurs
thing-camp = Camp

## The car editor

car-editor-tab-car = Auto
car-editor-tab-engine = Moteur
car-editor-tab-gears = Boîte
car-editor-tab-grip = Grip
car-editor-tab-springs = Ressorts
car-editor-tab-body = Caisse
car-editor-open = Édition
car-editor-shipped = La première modification copie cette voiture, et chacune est aussitôt enregistrée.
car-editor-unsaved = Pas enregistré avant correction. { $problem }
car-editor-drive = Transm.
car-editor-cylinders = Cylindres
    .help = À zéro, elle est électrique.
car-editor-torque = Couple max, N·m
car-editor-curve = Couple : tirez un point
car-editor-torque-at = { $torque } N·m à { $rpm } tr/min
car-editor-gears = Rapports
car-editor-gear = Rapport
car-editor-ratio = Son ratio
car-editor-axle = Essieu
    .help = Une valeur grise découle du reste de la voiture. Videz une valeur pour y revenir.
car-editor-front = Avant
car-editor-rear = Arrière
car-editor-style = Style
car-editor-model = Modèle
    .help = Déposez un fichier .glb ou .gltf ici, ou à côté du fichier de la voiture.
car-editor-by-style = Selon le style
car-editor-wing = Aileron
car-editor-with = Avec
car-editor-without = Sans
car-editor-rims = Couleur jantes
    .help = { editor-colour-ground.help }
car-editor-liveries = Livrées
    .help = Déposez un PNG ici, ou tapez les noms d'images voisines du fichier de la voiture.
style-coupe = Coupé
style-hatchback = Compacte
style-openwheel = Monoplace
style-rally = Rallye
style-stock = Stock-car
style-classic = Classique
style-fastback = Fastback
style-kart = Kart
style-truck = Camion
car-field-mass-kg = Masse, kg
car-field-front-weight-share = Poids sur l'avant
car-field-mass-height-m = Centre de masse, m
car-field-wheelbase-m = Empattement, m
car-field-axle-width-m = Voie, m
car-field-steering-lock-deg = Braquage, °
car-field-roll-deg-per-g = Roulis, °/g
car-field-tank-l = Plein, l
car-field-engine-idle-rpm = Ralenti, tr/min
car-field-engine-redline-rpm = Rupteur, tr/min
car-field-gearbox-final-drive = Rapport final
car-field-gearbox-shift-s = Passage, s
car-field-gearbox-differential-lock = Blocage du diff.
car-field-tyres-radius-m = Rayon pneu, m
car-field-tyres-width-m = Largeur pneu, m
car-field-tyres-grip = Grip
car-field-tyres-rear-grip-share = Grip arrière / avant
car-field-tyres-loose-grip-share = Grip sur sol meuble
car-field-tyres-peak-slip-deg = Dérive idéale, °
car-field-brakes-torque-nm = Freins, N·m
car-field-brakes-front-share = Freinage à l'avant
car-field-aero-drag-area-m2 = SCx, m²
car-field-aero-downforce-area-m2 = Surface d'appui, m²
car-field-aero-front-share = Appui à l'avant
car-field-body-length-m = Longueur, m
car-field-body-width-m = Largeur, m
car-field-body-height-m = Hauteur, m
car-field-battery-kwh = Batterie, kWh
car-field-spring-n-per-m = Ressort, N/m
car-field-bump-ns-per-m = Compression, N·s/m
car-field-rebound-ns-per-m = Détente, N·s/m
car-field-bar-n-per-m = Antiroulis, N/m
car-field-travel-m = Course, m
car-field-ride-height-m = Garde au sol, m
car-field-camber-deg = Carross., °

## What the shipped tracks, cars, championships and career say. Each id is the English.

words-from-a-borrowed-kart-to-the-monoposto-crown-with-juno-flywell-in-your-mirrors-all-the-way = D'un kart prêté à la Monoposto Crown, avec Juno Flywell toujours dans vos rétros.
words-the-walls-are-close-here-brake-for-the-two-hairpins-and-the-rest-is-nearly-flat-out = Ici, les murs sont proches. Freinez aux deux épingles, le reste passe presque à fond.
words-when-the-clock-runs-out-whoever-is-last-goes-home = À la fin du décompte, le dernier rentre chez lui.
words-your-first-cup-three-races-and-points-for-each = Votre première coupe : trois courses à points.
words-the-whole-club-is-out-and-all-of-it-is-slower-than-you-pass-as-many-as-you-can = Tout le club est en piste, et tous sont plus lents que vous. Doublez-en un maximum.
words-it-has-rained-all-morning-brake-early-and-let-the-others-find-the-grass = Il a plu tout le matin. Freinez tôt, et laissez les autres finir dans l'herbe.
words-the-warehouses-after-dark-and-the-other-way-round = Les entrepôts de nuit, et dans l'autre sens.
words-a-real-circuit-where-a-kart-is-flat-out-for-so-long-that-the-tow-decides-it = Un vrai circuit, où un kart reste à fond si longtemps que tout se joue à l'aspi.
words-four-rounds-for-the-club-title-the-hatchback-teams-are-watching = Quatre manches pour le titre. Les écuries de compactes vous observent.
words-heavier-than-a-kart-and-it-pulls-from-the-front-lift-to-make-it-turn = Plus lourde qu'un kart, et c'est une traction. Levez le pied pour tourner.
words-three-circuits-by-the-sea-mika-trunnion-won-this-last-year = Trois circuits côtiers. Mika Trunnion y a gagné l'an dernier.
words-two-minutes-of-traffic-between-the-walls-of-the-old-town = Deux minutes de trafic, entre les murs de la vieille ville.
words-ten-cars-start-as-the-sun-goes-down-and-one-finishes = Dix voitures partent au soleil couchant, une seule finit.
words-your-first-stage-no-laps-no-rivals-in-sight-only-the-notes-and-the-clock = Votre première spéciale : ni tours ni rivaux en vue, juste les notes et le chrono.
words-someone-has-lent-everyone-an-old-roadster-it-slides-so-let-it = On a prêté à chacun un vieux roadster. Il glisse : laissez-le faire.
words-the-same-roadster-on-dirt-only-the-angle-counts = Le même roadster, sur terre. Seul l'angle compte.
words-twelve-laps-into-the-evening-and-the-tyres-won-t-last-plan-a-stop = Douze tours jusqu'au soir, les pneus ne tiendront pas. Prévoyez un arrêt.
words-five-rounds-in-every-weather-for-a-seat-in-a-rally-car = Cinq manches, par tous les temps, pour un volant en rallye.
words-four-wheel-drive-and-a-forest-road-to-learn-it-on-from-here-on-damage-counts = Quatre roues motrices, à apprivoiser en forêt. Désormais, les dégâts comptent.
words-two-laps-of-long-dirt-corners-join-the-slides-up = Deux tours de courbes sur terre. Enchaînez les glisses.
words-four-stages-with-a-service-between-them-sunniva-drevik-never-seems-to-crash = Quatre spéciales, avec assistance. Sunniva Drevik semble ne jamais sortir.
words-all-together-door-to-door-on-dirt-and-on-snow = Tous ensemble, porte à porte, sur terre et neige.
words-less-grip-so-more-angle-the-snowbanks-end-a-streak = Moins de grip, plus d'angle. Un talus brise la série.
words-mountain-roads-with-a-drop-on-one-side-and-rain-on-the-way = Des routes de montagne au bord du vide, et la pluie arrive.
words-an-elimination-on-snow-under-the-floodlights = Une élimination sur neige, sous les projecteurs.
words-three-stages-by-headlamp-trust-the-notes = Trois spéciales de nuit. Fiez-vous aux notes.
words-every-stage-there-is-from-dawn-to-dark-bring-the-car-home = Toutes les spéciales, de l'aube à la nuit. Ramenez la voiture.
words-grip-like-you-have-never-had-vesna-octavane-doesn-t-leave-room-so-make-your-own = Un grip inédit. Vesna Octavane ne laisse pas de place : à vous de vous en faire.
words-three-races-each-into-the-last-of-the-light = Trois courses, chacune aux dernières lueurs.
words-everyone-with-a-licence-has-turned-up-get-by-them-without-a-scratch = Tous les licenciés sont venus. Doublez-les sans une égratignure.
words-stock-cars-on-the-banking-stay-in-the-tow-and-time-your-move = Des stock-cars sur l'ovale. Restez dans l'aspi, guettez l'occasion.
words-five-tonnes-each-brake-when-it-seems-far-too-early = Cinq tonnes pièce. Freinez quand ça semble bien trop tôt.
words-electric-cars-in-the-old-town-at-night-and-the-last-one-out-each-time = Des électriques de nuit dans la vieille ville, et chaque fois le dernier sort.
words-a-hundred-kilometres-into-the-night-fuel-tyres-and-showers-will-all-have-their-say = Cent kilomètres, jusqu'à la nuit. Carburant, pneus et averses auront leur mot à dire.
words-the-two-longest-climbs-on-the-calendar = Les deux plus longues côtes de la saison.
words-five-rounds-the-champion-gets-a-test-in-an-open-wheeler = Cinq manches. Le champion gagne un essai en monoplace.
words-it-grips-more-the-faster-it-goes-juno-got-here-first-and-has-been-practising = Plus elle va vite, plus elle colle. Juno est arrivée avant vous, et s'est entraînée.
words-flat-out-on-the-banking-with-no-mudguards-between-you = À fond sur l'ovale, sans garde-boue entre vous.
words-a-grid-penalty-and-two-minutes-to-make-up-for-it = Une pénalité de grille, et deux minutes pour remonter.
words-two-races-by-the-sea-the-second-in-the-wet = Deux courses côtières, la seconde sous la pluie.
words-twelve-cars-between-the-walls-and-one-fewer-every-few-seconds = Douze voitures entre les murs, éliminées une à une, et vite.
words-everyone-goes-back-to-the-teacup-for-an-afternoon-and-nobody-takes-it-easy = Tout le monde revient au Teacup pour un après-midi, et personne ne se ménage.
words-three-races-under-the-lights = Trois courses en nocturne.
words-the-longest-lap-from-afternoon-until-after-dark-imre-nacelle-has-won-it-three-times = Le tour le plus long, de l'après-midi à la nuit. Imre Nacelle y a gagné trois fois.
words-six-rounds-for-the-last-trophy-it-was-always-going-to-be-you-and-juno = Six manches pour le dernier trophée. C'était écrit : vous contre Juno.
words-karts = Karts
words-hatchbacks = Compactes
words-rally = Rallye
words-gt = GT
words-open-wheelers = Monoplaces
words-a-light-old-sports-car-on-narrow-tyres-it-drifts-at-every-corner = Une vieille sportive légère à pneus étroits. Elle glisse partout.
words-electric-and-heavy-with-one-gear-and-all-its-torque-from-a-standstill = Électrique et lourde, avec un seul rapport et tout son couple dès l'arrêt.
words-an-open-wheeler-that-grips-harder-the-faster-it-goes = Une monoplace : plus elle va vite, plus elle colle.
words-a-mid-engined-racer-with-wings-and-slicks-quick-planted-and-fair = Moteur central, ailerons et slicks : une GT rapide, stable et saine.
words-a-small-front-drive-hatchback-lift-to-turn-in-and-keep-the-speed-up = Une petite traction. Levez le pied pour l'inscrire, et gardez l'élan.
words-a-two-stroke-kart-no-springs-one-gear-and-brakes-on-the-rear-axle-only = Un kart deux-temps. Pas de ressorts, un rapport, et des freins juste à l'arrière.
words-four-wheel-drive-long-springs-and-tyres-that-bite-on-dirt = Un 4x4 à grand débattement, aux pneus qui mordent la terre.
words-a-heavy-v8-stock-car-all-power-and-happiest-on-a-banking = Un lourd stock-car V8 : tout en puissance, fait pour l'ovale.
words-five-tonnes-of-racing-truck-with-a-13-litre-turbo-diesel-brake-early = Un camion de course de cinq tonnes, turbodiesel de 13 litres. Freinez tôt.
words-six-rounds-in-gt-cars-with-qualifying-damage-a-shower-and-a-street-race-after-dark = Six manches en GT, avec qualifs, dégâts, une averse et une course en ville de nuit.
words-all-six-stages-some-of-them-backwards-through-rain-and-the-dark = Les six spéciales, certaines à l'envers, sous la pluie et de nuit.
words-three-stages-in-hatchbacks-from-the-sea-to-the-forest-and-the-desert = Trois spéciales en compactes, de la mer à la forêt et au désert.
words-eight-rounds-in-open-wheelers-against-the-best-robots-with-tyres-and-fuel-to-look-after = Huit manches en monoplace contre les meilleurs robots, avec pneus et carburant à gérer.
words-four-short-races-in-small-hatchbacks-against-friendly-club-drivers-bumps-are-free = Quatre courses brèves en compactes, face à d'aimables amateurs. Chocs sans frais.
words-up-through-the-hairpins-over-the-pass-and-home-on-snow = Montée en épingles, passage du col, et retour sur la neige.
words-tight-and-technical-one-corner-leads-into-the-next-and-a-mistake-costs-three = Serré et technique : les virages s'enchaînent, et une erreur en gâche trois.
words-dirt-crests-and-long-slides-with-a-paved-start-straight = Terre, bosses et longues glisses, avec un départ sur bitume.
words-packed-snow-between-the-pines-brake-early-and-steer-with-the-throttle = De la neige tassée entre les pins. Freinez tôt, et dirigez aux gaz.
words-banked-sweeps-through-the-dunes-and-a-long-run-down-to-the-lighthouse-hairpin = Des courbes relevées dans les dunes, et une longue descente vers l'épingle du phare.
words-a-tarmac-hill-climb-a-fast-valley-eleven-hairpins-and-a-ledge-to-the-top = Une côte sur asphalte : vallée rapide, onze épingles et corniche jusqu'au sommet.
words-an-old-airfield-long-straights-flat-out-sweepers-and-two-big-stops = Un ex-aérodrome : lignes droites, courbes à fond et deux gros freinages.
words-a-rolling-parkland-circuit-with-a-long-straight-a-hairpin-and-fast-esses = Un circuit de parc vallonné : longue ligne droite, épingle et esses rapides.
words-eight-kilometres-of-forest-and-valley-made-for-racing-into-the-night = Huit kilomètres de forêt et de vallée, faits pour courir jusqu'à la nuit.
words-a-figure-of-eight-under-the-bridge-one-way-and-over-it-the-other = Un circuit en huit : sous le pont à l'aller, et dessus au retour.
words-a-mountain-road-up-through-the-switchbacks-along-the-ridge-and-down-at-speed = Une route de montagne : montée en lacets, ligne de crête, et descente à vive allure.
words-streets-walls-and-a-cobbled-square-there-is-no-room-for-error = Des rues, des murs et une place pavée. Pas de droit à l'erreur.
words-a-kart-track-laid-out-between-warehouses-with-two-hairpins-and-a-quick-chicane = Une piste de kart entre des entrepôts, avec deux épingles et une chicane rapide.
words-up-on-tarmac-over-the-top-on-snow-and-down-the-far-side-on-dirt = Montée sur asphalte, sommet sur neige, et descente sur terre.
words-off-the-rim-of-the-mesa-and-down-a-dry-river-bed-save-the-brakes = Du bord du plateau au lit d'une rivière à sec. Ménagez les freins.
words-a-modern-circuit-in-the-canyon-a-climb-to-a-blind-hairpin-esses-and-a-stadium = Un circuit moderne dans le canyon : montée vers une épingle aveugle, esses et stade.
words-bend-upon-bend-between-stone-walls-and-the-cobbles-of-a-fishing-village = Virage sur virage entre des murets, et les pavés d'un village de pêcheurs.
words-a-banked-tri-oval-stay-in-the-tow-and-choose-your-moment = Un tri-ovale relevé. Restez dans l'aspi, et guettez le moment.
words-a-club-kart-track-in-a-meadow-one-straight-one-hairpin-and-no-time-to-rest = Une piste de kart dans un pré : une ligne droite, une épingle, et aucun répit.
words-a-short-wide-and-forgiving-lap-by-the-sea-the-place-to-learn = Un tour court, large et indulgent en bord de mer : pour débuter.
words-flat-out-on-dirt-between-the-trees-over-crest-after-crest = À fond sur la terre entre les arbres, de bosse en bosse.
words-snow-from-end-to-end-a-narrow-forest-road-and-a-frozen-lake-to-slide-across = De la neige partout : une route étroite en forêt, et un lac gelé à passer en glisse.
words-three-laps-in-a-borrowed-kart-watch-out-for-juno-flywell-who-means-to-win = Trois tours dans un kart prêté. Gare à Juno Flywell, qui compte gagner.
