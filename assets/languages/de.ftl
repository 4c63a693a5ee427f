### Twincam in German. A machine translation of en.ftl, which no native speaker has checked.

language-name = Deutsch
language-note = Dies ist eine maschinelle Übersetzung, die kein Muttersprachler geprüft hat.

## Used everywhere

pair = { $first }{"  ·  "}{ $second }
laps =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
place = { $place }.
gap-laps = +{ laps }
on = An
off = Aus
hint-back = Zurück
hint-select = Wählen
hint-page = Seite
unit-kmh = km/h
unit-mph = mph
unit-km = km
unit-mi = mi
theme-countryside = Land
theme-alpine = Alpen
theme-desert = Wüste
theme-coast = Küste
theme-city = Stadt
kind-track = Strecke
kind-car = Auto
kind-career = Karriere
gap-about = ca. +{ $seconds } s
letters-space = Leer
letters-delete = Löschen
letters-done = Fertig
kind-championship = Meisterschaft
stand-in = { $kind } „{ $wanted }“ fehlt oder ist defekt und wird durch „{ $other }“ ersetzt.

## Keys, controllers and their actions

key-escape = Esc
key-enter = Enter
key-tab = Tab
key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts
key-space = Leer
key-backspace = Rücktaste
key-insert = Einfg
key-delete = Entf
key-page-up = Bild auf
key-page-down = Bild ab
key-home = Pos1
key-end = Ende
key-left-shift = Umschalt L
key-left-control = Strg links
key-left-alt = Alt links
key-left-super = Super links
key-right-shift = Umschalt R
key-right-control = Strg rechts
key-right-alt = Alt Gr
key-right-super = Super rechts
key-menu = Menü
key-caps-lock = Feststell
key-scroll-lock = Rollen
key-num-lock = Num
key-print-screen = Druck
key-pause = Pause
key-world = Welt{ $number }
key-numpad = Num { $key }
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-back = Back
pad-guide = Guide
pad-start = Start
pad-left-stick-press = Klick Stick L
pad-right-stick-press = Klick Stick R
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-up = Kreuz oben
    .short = oben
pad-down = Kreuz unten
    .short = unten
pad-left = Kreuz links
    .short = links
pad-right = Kreuz rechts
    .short = rechts
pad-stick-left = Stick links
pad-stick-right = Stick rechts
pad-stick-up = Stick oben
pad-stick-down = Stick unten
pad-right-stick-left = Stick R links
pad-right-stick-right = Stick R rechts
pad-right-stick-up = Stick R oben
pad-right-stick-down = Stick R unten
pad-left-trigger-inverted = LT umgekehrt
pad-left-trigger = LT
pad-right-trigger-inverted = RT umgekehrt
pad-right-trigger = RT
controller-button = Taste { $number }
controller-axis-high = Achse { $number } +
controller-axis-low = Achse { $number } −
controller-hat-up = Hat { $number } oben
controller-hat-down = Hat { $number } unten
controller-hat-left = Hat { $number } links
controller-hat-right = Hat { $number } rechts
controller-connected = { $name } ist verbunden
controller-needs-setting-up = { $name } ist verbunden: unter Optionen, Steuerung einrichten
controller-unplugged = { $name } wurde getrennt
controllers-unavailable = Controller sind nicht verfügbar: { $cause }

## The HUD

driver-you = Du
driver-player = Spieler { $number }
hud-name-tag = { $place }{"  "}{ $driver }
hud-lap = Runde
hud-out-lap = Out
hud-tower-leader = Spitze
hud-tower-pit = Box
hud-tower-out = Aus
hud-tower-disqualified = DSQ
hud-ahead = Vorn
hud-behind = Hinten
hud-time = Zeit
hud-void = Ungült.
hud-total = Gesamt
hud-to-go = Rest-{ $unit }
hud-start-in = Dein Start in { $seconds } s
hud-split = Split { $number }
hud-split-place = { $split }: { $place }
    .detail = { $gap } auf { $driver }
note-left = Links
note-right = Rechts
note-corner = { $side } { $grade }
note-hairpin = Kehre { $side }
note-square = { $side } 90°
note-crest = Kuppe
note-jump = Sprung
note-finish = Ziel
note-long = Lang
note-tightens = Macht zu
note-opens = Öffnet
note-long-tightens = Lang, macht zu
note-long-opens = Lang, öffnet
hud-last = Letzte
hud-best = Beste
hud-sector = S{ $number }
hud-gear-reverse = R
hud-gear-drive = D
hud-gear-neutral = N
hud-abs = ABS
hud-stability-control = ESP
hud-traction-control = TC
hud-fuel = Sprit
hud-battery = Akku
hud-litres = { $litres } l
hud-car = Auto
hud-percent = { $percent }%

hud-panel = Nächster Stopp, Setup
hud-panel-next = Weiter
hud-panel-set = Wert
hud-charge-to = Laden auf
hud-fill-to = Tanken auf
hud-tyres = Reifen
    .keep = Lassen
    .soft = Weich
    .hard = Hart
    .wet = Regen
    .rally = Rallye
hud-repair = Reparatur
    .yes = Ja
    .no = Nein
hud-front-brakes = Bremse vorn
hud-wing = Flügel
    .normal = Normal
    .change = { $change }
hud-pressure = Druck
    .normal = Normal
    .change = { $change } kPa

hud-wrong-way = Falschfahrt
hud-press-to-reset = Drücke { $key }, um zur Straße zurückzukehren
hud-clock-starts = Die Zeit läuft ab der Linie
hud-yellow-flag = Gelb: Überholverbot
hud-blue-flag = Blau: vorbeilassen
hud-drive-through-owed = Durchfahrtsstrafe: noch { laps }
hud-pit-entry-left = Boxengasse links in { $metres } m
hud-pit-entry-right = Boxengasse rechts in { $metres } m
hud-pit-limit = Boxenlimit { $speed } { $unit }
hud-box-left = Deine Box: { $metres } m, links
hud-box-right = Deine Box: { $metres } m, rechts
hud-stop-here = Hier halten
hud-pit-stop = Stopp { $seconds } s

hud-lap-done = Runde { $lap }
hud-lap-void = Runde { $lap } ungültig
hud-best-lap = Bestzeit
hud-fastest-lap = Beste Runde
    .detail = { $driver }{"  "}{ $time }
hud-final-lap = Letzte Runde
hud-chequered-flag = Zielflagge
    .detail = Sieg: { $driver }
hud-session-ended = Session beendet
    .detail = Die anderen beenden ihre Runden
hud-retired = Ausfall
    .damage = Zu viel Schaden
    .out-of-fuel = Tank leer
    .flat-battery = Akku leer
    .stranded = Gestrandet
    .withdrew = Aufgegeben
    .eliminated = Ausgeschieden
hud-disqualified = Disqualifiziert
    .detail = Strafe nicht verbüßt
hud-damage = Schaden
hud-back-on-the-road = Zurückgesetzt
hud-corner-cut = Abgekürzt
    .detail = Diese Runde zählt nicht
hud-warning = Warnung
hud-time-penalty = { $seconds } s Strafe
hud-drive-through = Boxendurchfahrt
hud-penalty-served = Strafe verbüßt
hud-offence-jump-start = Frühstart
hud-offence-pit-speeding = Zu schnell in der Box
hud-offence-track-limits = Streckenlimit
hud-offence-blue-flags = Blaue Flagge ignoriert
hud-offence-collision = Kollision verursacht
hud-offence-yellow-flags = Unter Gelb überholt
hud-offence-unserved = Durchfahrt nicht verbüßt
hud-stop-over = Los, los!
hud-end-of-limit = Limit-Ende
hud-low-battery = Akku schwach
hud-low-fuel = Reserve
    .detail = In max. 2 Runden zur Box
hud-rain = Regen
    .detail = Regenreifen haften besser
hud-rain-over = Regenende
    .detail = Die Straße trocknet

feed-contact = Hit
feed-spin = Dreh
feed-penalty = Str.
feed-pit = Box
feed-out = Aus
feed-passed = { $driver } vorbei an { $other }
feed-passed-you = { $driver } überholt dich
feed-hit = { $driver } gegen { $other }
feed-hit-you = { $driver } rammt dich
feed-collided = { $driver } und { $other }: Kontakt
feed-crashed = { $driver } in der Mauer
feed-lost-a-part = { $driver }: Teile verloren
feed-spun = { $driver }: Dreher
feed-seconds = { $driver }: +{ $seconds } s
feed-drive-through = { $driver }: Durchfahrtsstrafe
feed-pitted = { $driver } in der Box
feed-retired = { $driver }: { $cause }
feed-disqualified = { $driver }: Disqualifiziert

hud-next-out = K. o. in
hud-time-left = Restzeit
hud-last-place = Letzter Platz: raus in { $seconds } s
hud-knocked-out = Ausgeschieden
hud-score = Punkte
hud-passed = Überholt
hud-flown = Flugmeter
hud-in-tow = Meter im Sog
hud-lap-of = Runde { $lap }/{ $laps }

## Replays

replay-other-simulation = Dieses Replay läuft, ist aber nicht mehr prüfbar: Es stammt aus Twincam { $release }, das Rennen anders simulierte.
replay-carried-on = Dieses Replay läuft, ist aber nicht prüfbar: Das Rennen wurde gespeichert und nach einem Update fortgesetzt.
replay-track-edited = Die Strecke „{ $name }“ wurde seither geändert. Das Replay nutzt seine Kopie.
replay-car-edited = Das Auto „{ $name }“ wurde seither geändert. Das Replay nutzt seine Kopie.

## Settings

bind-nothing = Nicht belegen
cancel = Abbruch
calibrate-done = Fertig
calibrate-how-to = Lenke voll in beide Richtungen und tritt jedes Pedal ganz durch. Stelle dann die Lenkung gerade, lass die Pedale los und wähle Fertig.
bind-follow = Ganz bis zum Anschlag und dann zurück zum Ausgangspunkt.
bind-left = Lenke so weit nach links, wie der Volleinschlag sein soll, und zurück. ({ $seconds })
bind-right = Lenke so weit nach rechts, wie der Volleinschlag sein soll, und zurück. ({ $seconds })
bind-pedal = Drücke Pedal, Trigger oder Taste ganz durch und lass los. ({ $seconds })
bind-button = Drücke die Taste. ({ $seconds })
controller-bindings = Belegung
controller-axes = Achsen
controller-feedback = Feedback, Spieler
controller-bind-help = Auswählen, dann die Achse bewegen oder die Taste drücken.
controller-shared-help = Geräte eines Modells teilen ihre Optionen.
ask-restore-controller = Auf Standard setzen?
    .message = Belegung, Kalibrierung und Abstimmung gehen verloren.
    .no = Behalten
    .yes = Standard
controller-step-by-step = Geführt einrichten
    .help = Fragt nacheinander nach Lenkung, Pedalen, Gängen und Pause.
calibrate = Kalibrieren
    .help = Lernt Ruhelage und Weg von Lenkung und Pedalen.
controller-a-wheel = Lenkrad
controller-a-stick = Stick
controller-steers-like = Lenkt wie
    .help = Ein Lenkrad gibt den Lenkwinkel direkt vor. Ein Stick lenkt bei Tempo weniger.
controller-steering-range = Lenkbereich
    .help = Der Anteil des Lenkwegs, der Volleinschlag ergibt.
controller-steering-dead-zone = Totzone Lenkung
    .help = Erhöhen, wenn das Auto von selbst lenkt.
controller-pedal-dead-zone = Totzone Pedale
    .help = Erhöhen, wenn ein Pedal nicht null oder voll erreicht.
controller-invert-steering = Lenkung umkehren
    .help = Ändern, wenn der Balken rechts falsch ausschlägt.
controller-invert-throttle = Gas umkehren
    .help = { controller-invert-steering.help }
controller-invert-brake = Bremse umkehren
    .help = { controller-invert-steering.help }
controller-force = Force Feedback
    .help = Das Lenkrad wird leicht, wenn vorn der Grip nachlässt.
controller-invert-force = Kraft umkehren
    .help = Ändern, wenn das Lenkrad in die Kurve zieht.
controller-rumble = Rumble
    .help = Bei Kerbs, Drifts, Gangwechseln und Stößen.
controller-any-player = Automatisch
controller-player = Im Splitscreen
    .help = Gib Lenkrad und separaten Pedalen denselben Spieler.
controller-restore = Auf Standard setzen
    .help = Vergisst Belegung, Kalibrierung und Abstimmung des Geräts.
keys-first-player = Spieler 1
keys-second-player = Spieler 2
keys-restore = Standardtasten setzen
keys-help = Wähle eine Aktion und drücke ihre neue Taste.
ask-restore-keys = Standardtasten setzen?
    .message = Deine Tastenbelegung für diesen Spieler geht verloren.
    .no = Behalten
    .yes = Standard
keys-press = Drücke die neue Taste.
keys-press-or-escape = Drücke die neue Taste oder Esc zum Abbrechen.
keys-no-key = Keine
keys-taken = { $key } gilt nicht mehr für „{ $action }“.
monitor-title = Das kommt im Auto an
monitor-steering = Lenkung
monitor-throttle = Gas
monitor-brake = Bremse
monitor-buttons = Aktive Tasten
quality-low = Niedrig
quality-high = Hoch
settings-quality = Qualität
    .help = Niedrig ist für langsame oder Software-Grafik. Gelände, Streckenrand, Autoschatten und Bremsspuren bleiben.
settings-size = Fenstergröße
    .help = Die Größe des Fensters, wenn es nicht im Vollbild ist.
settings-fullscreen = Vollbild
    .help = Füllt den Bildschirm in Desktop-Auflösung.
settings-vsync = V-Sync
    .help = Wartet auf den Monitor, damit das Bild nicht reißt. Gilt ab dem nächsten Spielstart.
none = Ohne
in-fps = { $amount } fps
settings-frame-limit = FPS-Limit
    .help = Weniger Bilder sparen Strom. Die Autos fahren sich bei jeder Bildrate gleich.
settings-camera = Kamera
    .help = Die Ansicht beim Rennstart.
settings-field-of-view = Sichtfeld
    .help = Weiter zeigt mehr neben dir und wirkt schneller. Gilt für alle Kameras außer TV.
settings-camera-distance = Kameraabstand
    .help = Abstand der Kameras Schräg, Oben und Folgen zum Auto.
settings-camera-shake = Kamerawackeln
    .help = Auf Kerbs und Erde, bei Stößen und Landungen.
volume-music = Musik
settings-own-music = Eigene Musik
    .help = Spielt die MP3-, Ogg-, FLAC- und WAV-Dateien, die beim Spielstart im Ordner „music“ neben deiner Optionsdatei liegen.
settings-accessibility = Komfort
settings-hud-scale = HUD-Größe
    .help = Für Instrumente, Zeiten und Meldungen im Rennen.
settings-colour-blind = Farbenblind-Modus
    .help = Signale und Bremslinie nutzen Blau, Orange und Weiß, die auch verschieden hell sind.
settings-reduced-motion = Weniger Bewegung
    .help = Keine Kamera wackelt, zoomt, schwenkt oder fliegt von selbst. Menüs stehen still.
settings-ceremonies = Zeremonien
    .help = Überflug und Startaufstellung vor dem Rennen, Auslaufrunde und Podium danach.
assist-throttle = Automatisches Gas
    .help = Gibt für dich Gas, bis zu sicherem Tempo. Mit automatischer Bremse lenkst du nur noch, und eine Hand genügt.
assist-brakes = Automatische Bremse
    .help = Bremst vor Kurven und für deine Box, sobald du auf sie zulenkst. Für andere Autos bremst sie nicht.
settings-mirror = Rückspiegel
    .help = Zeigt die Straße hinter dir. Die Szene wird doppelt gezeichnet.
volume-master = Lautstärke
    .help = Regelt alle Klänge zugleich.
volume-engine = Dein Motor
    .help = Das Auto, das du fährst oder beobachtest.
volume-other-cars = Andere Autos
    .help = Ihre Motoren und Reifen verraten, auf welcher Seite ein Rivale ist.
volume-effects = Effekte
    .help = Reifen, Kerbs, Stöße, Startampel und Menüs. Reifen quietschen, bevor sie rutschen.
volume-ambience = Wind und Regen
    .help = Im Windschatten wird der Wind leiser.
assist-gears = Schaltautomatik
    .help = Schaltet für dich und fährt rückwärts, wenn du im Stand die Bremse hältst.
assist-abs = ABS
    .help = Hält die Räder bei Vollbremsungen am Drehen, damit du lenken kannst.
assist-traction = Traktionskontrolle
    .help = Nimmt Gas weg, wenn die Antriebsräder durchdrehen.
assist-stability = Stabilitätshilfe
    .help = Fängt das Auto ab, wenn das Heck ausbricht.
assist-counter-steer = Gegenlenkhilfe
    .help = Lenkt beim Rutschen mit gegen.
assist-pit-limiter = Boxenlimiter
    .help = Bremst das Auto auf das Limit der Boxengasse und hält es dort.
settings-pace-notes = Aufschrieb
    .help = Kündigt auf Etappen jede Kurve in Bild und Ton an. 1 ist die langsamste, 6 fast gerade.
settings-braking-guide = Bremslinie
    .help = Markiert auf der Straße, wo du bremsen musst.
settings-pause-in-background = Pause im Hintergrund
    .help = Pausiert das Rennen, wenn du das Fenster wechselst.
units-metric = Metrisch, km/h
units-imperial = Imperial, mph
settings-units = Einheit
    .help = Für Tempo und Entfernungen.
settings-threading = Threading
    .help = Mono nutzt einen Thread für alles. Dual gibt der Simulation einen eigenen, Multi auch den Bots. Auto wählt nach Kernzahl. Das Rennen verläuft immer gleich.
settings-robot-threads = Bot-Threads
    .help = Wie viele Threads sich die Bots bei Multi teilen.
settings-affinity = Affinität
    .help = Bindet Grafik und Simulation an verschiedene Kerne.
settings-next-race = Das nächste Rennen läuft im Modus { $mode } ({ $reason }).
threading-auto = Auto
threading-mono = Mono
threading-dual = Dual
threading-multi = Multi
threading-by-cores = Auto, { usable-cores }
threading-by-choice = deine Wahl, { usable-cores }
settings-graphics = Grafik
settings-sound = Ton
settings-driving = Fahren
settings-controls = Steuerung
settings-threads = Threads
settings-not-saved = Solange settings.ron fehlerhaft ist, wird nichts gespeichert.
settings-saved = Änderungen werden sofort gespeichert.
settings-keyboard = Tastatur
    .help = Die Tasten von Spieler 1.
settings-second-keyboard = Tastatur, Spieler 2
    .help = Für Splitscreen. Fährst du allein, gehen diese Tasten auch.
settings-change-keys = Belegen
settings-telemetry = Telemetrie
    .help = Für ein Dashboard oder Motion-Rig, das Forza Motorsports „Dash“-Format liest.
settings-telemetry-address = Senden an
    .help = IP-Adresse und Port, etwa 127.0.0.1:5300. Enter speichert.
    .empty = 127.0.0.1:5300
telemetry-bad-address = `{ $address }` ist keine IP-Adresse mit Port wie 127.0.0.1:5300
telemetry-cannot-send = Telemetrie an { $address } nicht möglich: { $cause }
settings-no-controller = Schließe Pad, Lenkrad oder Pedale an. Sie erscheinen hier.
controller = Controller
    .help = Belegung, Kalibrierung, Totzonen und Feedback.
settings-not-set-up = Nicht belegt
settings-bind-and-tune = Einrichten
settings-file-error = Die Optionsdatei hat einen Fehler
settings-file = Auch von Hand zu bearbeiten
settings-how-to = Links und rechts wechseln die Seite. Nach unten geht es zu den Optionen.
usable-cores =
    { $count ->
        [one] { $count } nutzbarer Kern
       *[other] { $count } nutzbare Kerne
    }
settings-broken = Alle Optionen stehen auf Standard, wegen eines Fehlers in { $problem }
camera-tilted = Schräg
camera-top = Oben
camera-chase = Folgen
camera-bonnet = Haube
camera-cockpit = Cockpit
camera-tv = TV
action-accelerate = Gas geben
action-brake = Bremse, rückwärts
action-steer-left = Links lenken
action-steer-right = Rechts lenken
action-handbrake = Handbremse
action-shift-up = Gang hoch
action-shift-down = Gang runter
action-reset = Zurücksetzen
action-camera = Kamera
action-mirror = Spiegel
action-look-back = Rückblick (halten)
action-pit-panel = Box- und Setup-Menü
action-pit-less = Menü: weniger
action-pit-more = Menü: mehr
action-rewind = Spulen
action-pause = Pause
action-restart = Neustart
action-next-car = Nächstes Auto
action-previous-car = Voriges Auto
action-faster = Zeitraffer
action-slower = Zeitlupe
action-overlay = Leistungsanzeige
action-fullscreen = Vollbild
settings-language = Sprache
    .help = Die Texte im Fenster. Für eine neue oder korrigierte Sprache lege ihre Datei in den Ordner languages neben settings.ron.
language-system = Wie System

## Modes and medals

mode-quick-race = Einzelrennen
    .help = Jede Strecke, jedes Auto, gegen ein Feld aus Bots.
mode-championship = Meisterschaft
    .help = Eine Saison gegen namhafte Rivalen.
mode-rally = Rallye
    .help = Etappen gegen die Uhr, mit Aufschrieb. Zeiten und Schäden summieren sich.
mode-time-trial = Zeitfahren
    .help = Jage Geist und vier Medaillen.
mode-weekend = Rennwochenende
    .help = Erst das Qualifying um den Startplatz, dann das Rennen.
mode-endurance = Langstrecke
    .help = Boxenstopps, Schauer und Nacht.
mode-practice = Training
    .help = So viele Runden du willst.
mode-split-screen = Splitscreen
    .help = Zwei bis vier Spieler, zwei davon an der Tastatur.
mode-test-drive = Probefahrt
mode-elimination = Eliminierung
    .help = Alle paar Sekunden fliegt der Letzte raus, bis einer übrig ist.
mode-drift = Drift
    .help = Lange, weite Drifts punkten. Dreher oder Stoß beenden die Serie.
mode-passing = Überholen
    .help = Überhole in zwei Minuten sauber möglichst viele langsamere Autos.
mode-career = Karriere
    .help = Vom Kart zum Formelwagen, mit Rivalen, die mit aufsteigen.
mode-school = Fahrschule
    .help = Zehn Lektionen zu je einer Minute. Neu hier? Fang damit an.
mode-demonstration = Vorführung
mode-daily = Tages-Challenge
    .help = Strecke, Auto und Wetter für alle gleich, täglich neu.
modes = Mehr Rennen
    .help = Meisterschaften, Rallyes, Zeitfahren, Drift und mehr.
medal-platinum = Platin
replay-title = { $track }, { $mode }, { $car }, { $result }
outcome-place = { place } von { $cars }
outcome-score = { $score } Punkte
outcome-best-lap = Bestzeit { $time }
outcome-time = { $minutes } min { $seconds } s
outcome-no-time = ohne Zeit
outcome-unfinished = nicht beendet
outcome-retired = Ausfall
medal-gold = Gold
medal-silver = Silber
medal-bronze = Bronze
save-title = { $mode }, { $track }, Runde { $lap }

## Menus

level-name = { $name } ({ $skill })
level-suggested = Empfohlen: { $level }
level-suggested-row = Empfohlene Stufe
difficulty-first-drive = Erste Fahrt
difficulty-learner = Schüler
difficulty-newcomer = Neuling
difficulty-easy = Leicht
difficulty-club = Club
difficulty-skilled = Geübt
difficulty-expert = Experte
difficulty-limit = Am Limit
physics-standard = Standard
physics-detailed = Genau
track-missing = { $id } (fehlt)
drive-front = Frontantrieb
drive-rear = Heckantrieb
drive-all = Allradantrieb
in-g = { $amount } g
in-seconds = { $amount } s
car-sprint-metric = 0–100 km/h
car-sprint-imperial = 0–62 mph
in-kilograms = { $amount } kg
car-top-speed = Top-Speed
car-cornering = Kurven
car-braking = Bremsen
car-power = Leist.
car-weight = Gewicht
in-kilowatts = { $amount } kW
cars-title = Auto wählen
cars-help = Alle Werte wurden im Fahrversuch gemessen.
championships-help = Die Saison wird nach jedem Lauf gespeichert.
championship-under-way = { place } nach Lauf { $round } von { $rounds }
championship-won = Meister
championship-best = Bester Platz: { place }
championship-rounds =
    { $count ->
        [one] { $count } Lauf
       *[other] { $count } Läufe
    }
championship-rivals =
    { $count ->
        [one] { $count } Rivale
       *[other] { $count } Rivalen
    }
setup-time-of-day = Tageszeit
setup-physics = Physik
    .help = Genau bringt Radschlupf, federnde Reifen mit Temperatur, Bodeneffekt und Überschläge.
setup-weather = Wetter
    .help = Bei Wechselwetter kommen und gehen Schauer.
setup-tyre-wear = Verschleiß
    .help = Bei × 5 brauchen zehn Runden einen Stopp.
setup-fuel-use = Verbrauch
    .help = { setup-tyre-wear.help }
setup-damage = Schaden
    .help = Stöße kosten Grip, Leistung oder gar das Rennen.
setup-slipstream = Windschatten
    .help = Ein Auto dicht vor dir senkt deinen Luftwiderstand.
setup-penalties = Strafen
    .help = Für Frühstart, Abkürzen, Rasen in der Box und ignorierte blaue Flaggen.
weather-dry = Trocken
weather-rain = Regen
weather-changing = Wechselnd
rate-real = Real
rate-times = × { $rate }
files-up = Ordner höher
files-import = Import
files-picture = Bild abpausen
files-trace = Vorlage
files-folder = Ordner
files-help = Zeigt diese Dateiarten: { $kinds }.
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
setup-start = Start
setup-race = Rennen
setup-conditions = Bedingungen
setup-laps = Runden
setup-stage-start = Startart
    .help = Gemeinsam im Sprint oder einzeln gegen die Uhr.
start-together = Gemeinsam
start-apart = Alle { $seconds } s
stops-too-short = Zu kurz
stops-no-pit-lane = Keine Boxen
stops-about = Etwa { $count }
setup-pit-stops = Boxenstopps
    .help = Reifen und Sprit schwinden so schnell, dass so viele nötig sind.
setup-qualifying-laps = Quali-Runden
setup-players = Spieler
    .help = Einer nimmt die Pfeile, einer W, A, S und D. Jedes Pad ist ein Spieler.
setup-robots = Bots
setup-difficulty = Gegnerstufe
    .help = Das Können des schnellsten Bots. Die empfohlene Stufe folgt deinen Rundenzeiten von Rennen zu Rennen.
field-mixed = Gemischt
field-one-class = Eine Klasse
setup-field = Feld
    .help = Im gemischten Feld fahren die Bots Autos aller Art.
setup-grid-place = Startplatz
setup-track = Strecke
    .help = Auswählen zeigt alle Strecken.
layout-number = Nummer { $seed }
setup-layout = Layout
    .help = Jede Nummer ergibt stets denselben Rundkurs.
direction-reversed = Umgekehrt
direction-as-built = Normal
setup-direction = Richtung
setup-car = Auto
    .help = Auswählen vergleicht die Autos.
start-near-the-front = Weit vorn
start-midfield = Mittelfeld
start-last = Hinten
setup-no-key = Spieler { $player } hat keine eigene Taste für { $action }: Wähle eine in den Optionen.
setup-no-controller = Spieler { $player } braucht Pad oder Lenkrad: Schließe eins an.
records-none = Noch kein Rekord
    .message = Deine beste saubere Runde wird je Strecke, Richtung, Auto und Physik gespeichert.
records-set-apart-help = Graue Runden werden nicht mit neuen verglichen. Medaille und Geist bleiben.
records-sector = Sektor { $number }
records-track = Strecke
records-medal = Med.
records-set-apart = Gesondert
records-reversed = { $track }, umgekehrt
apart-earlier-handling = Alte Fahrphysik
apart-later-handling = Neuere Version
apart-track-changed = Strecke geändert
apart-track-unlisted = Strecke fehlt
apart-car-changed = Auto geändert
apart-car-unlisted = Auto fehlt
ask-delete = Endgültig löschen?
    .no = Behalten
    .yes = Löschen
replays-kept = Bleibt
replays-keep = Merken
replays-tab = Replays
saves-tab = Spielstände
replays-delete = Löschen
saves-none = Kein Spielstand
    .message = Pausiere ein Rennen, um es zu speichern. Es geht genau dort weiter.
replays-none = Noch kein Replay
    .message = Jedes Rennen wird aufgezeichnet. Alte Replays weichen neuen, außer du merkst sie dir.
age-now = Gerade
age-minutes =
    { $count ->
        [one] vor { $count } Minute
       *[other] vor { $count } Minuten
    }
age-hours =
    { $count ->
        [one] vor { $count } Std.
       *[other] vor { $count } Std.
    }
age-days =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
season-round = Lauf { $round } von { $rounds }
season-done = Fertig
season-start-round = Lauf { $round } starten
season-new = Neue Saison
ask-new-season = Neue Saison beginnen?
    .message = Diese Wertung wird gelöscht. Dein bester Platz bleibt.
    .no = Behalten
    .yes = Neue Saison
season-restart = Saison neu starten
ask-restart-season = Neu starten?
    .message = Die Punkte dieser Saison gehen verloren.
    .no = Behalten
    .yes = Neu starten
season-over-help = Eine neue Saison löscht diese Punkte. Dein bester Platz bleibt.
season-qualifying-help = Die Quali bestimmt den Start.
season-midfield-help = Du startest im Mittelfeld, deine Rivalen nach ihrer Tagesform.
season-difficulty = Gegnerstufe
    .help = Gilt für die ganze Saison. Die empfohlene Stufe folgt deinen Rundenzeiten.
column-round = Lauf
column-you = Du
season-in-rain = { $length }, Regen
season-in-showers = { $length }, Schauer
column-wins = Siege
column-last = Letzt.
column-points = Punkte
season-out = Aus
season-you-are-champion = Du bist Meister!
season-title-won = Der Titel gehört dir: { points }
season-champion = { $driver } holt den Titel
season-you-finish = Du beendest die Saison als { place }: { points }
rallies-help = Die Rallye wird je Etappe gespeichert.
rally-stages =
    { $count ->
        [one] { $count } Etappe
       *[other] { $count } Etappen
    }
rally-under-way = { place } nach Etappe { $stage } von { $stages }
rally-stage = Etappe { $stage } von { $stages }
rally-start-stage = Etappe { $stage } starten
rally-restart = Rallye neu starten
ask-restart-rally = Neu starten?
    .message = Diese Zeiten werden gelöscht. Dein bester Platz bleibt.
rally-help = Du startest zuletzt. Wer ausfällt, erhält die langsamste Zeit plus { $seconds } s und fährt weiter.
column-stage = Etappe
rally-you-win = Die Rallye gehört dir!
rally-won-in = Sieg in { $time }
rally-winner = { $driver } gewinnt die Rallye
rally-you-finish = Du wirst { place }, mit { $gap }
service = Service
service-no-damage = Alles intakt
service-minutes = { $used } von { $allowed } min
service-late = { $minutes }: { $seconds } s Strafe
service-mend = Rep., { $minutes } min
service-leave = Ohne { $minutes } min
service-engine = Motor
    .help = Ein beschädigter Motor leistet weniger. Jede Minute über dem Limit kostet Zeit auf der nächsten Etappe.
service-suspension = Fahrwerk
    .help = Ein krummes Rad verliert Grip und zieht das Auto zur Seite.
service-bodywork = Karosserie
    .help = Lose Teile kosten Abtrieb und Tempo.
replays = Replays, Spielstände
    .help = Rennen ansehen oder fortsetzen.
records = Rekorde
    .help = Deine Medaillenwand und deine Bestzeiten.
workshop = Werkstatt
    .help = Eigene Strecken, Autos und Meisterschaften.
settings = Optionen
    .help = Grafik, Ton, Fahrhilfen, Steuerung und Threads.
quit = Ende
title-logo-first = Twin
title-logo-second = cam
title-motto = Spät bremsen  ·  Quer fahren  ·  Pokal holen
title-continue = Weiter
title-continue-saved = Dein Spielstand: { $race }
title-continue-event = Weiter in der Karriere: { $event }
title-version = Version { $version }
ask-quit = Twincam beenden?
    .message = Dein Fortschritt wird laufend gespeichert.
    .no = Bleiben
    .yes = Ende
title-broken-mods =
    { $count ->
        [one] { $count } Mod ist unbrauchbar: Die Werkstatt sagt, warum.
       *[other] { $count } Mods sind unbrauchbar: Die Werkstatt sagt, warum.
    }
tracks-title = Strecke wählen
tracks-random = Zufallskurs
random-circuit-description = Ein Zufallskurs aus der Nummer { $seed }.
random-stage-description = Eine Zufallsetappe aus Nummer { $seed }.
tracks-random-stage = Zufallsetappe
tracks-random-help = Links und rechts für andere.
track-length = Länge
track-corners = Kurven
track-climb = Anstieg
in-metres = { $amount } m
track-record = Dein Rekord
workshop-editor = Streckeneditor
workshop-import = Datei-Import
workshop-car-editor = Auto-Editor
workshop-pack = Paket bauen
kind-pack = Paket
ask-remove-pack = Paket entfernen?
    .message = Sein Ordner wird samt deinen Änderungen darin gelöscht. Deine Rekorde und Replays bleiben.
    .no = Behalten
    .yes = Löschen
pack-off = Aus
pack-turn-on = Aktiv.
pack-turn-off = Deaktiv.
pack-remove = Löschen
pack-by = Von { $author }
pack-is-off = Es ist deaktiviert, seine Mods sind nicht wählbar.
pack-contents = { $tracks ->
        [one] { $tracks } Strecke
       *[other] { $tracks } Strecken
    }, { $cars ->
        [one] { $cars } Auto
       *[other] { $cars } Autos
    }, { $series ->
        [one] { $series } Meisterschaft oder Karriere
       *[other] { $series } Meisterschaften oder Karrieren
    }
pack-name = Name
    .empty = Was Spieler sehen
pack-author = Autor
    .empty = Dein Name
pack-version = Version
    .empty = Etwa 1.0
pack-licence = Lizenz
    .empty = Etwa CC-BY-4.0
pack-make = Paket bauen
pack-mod = { $id } ({ $kind })
pack-advice = Wähle rechts die Mods. Sie kommen samt Modellen, Bildern und Sounds in ein Zip in { $folder }
pack-incomplete = Gib dem Paket einen Namen und wähle mindestens einen Mod.
pack-lacks = Das Paket braucht `{ $name }` ({ $kind }), enthält es aber nicht
pack-made = Das Paket: { $file }
workshop-empty = Noch nichts da
workshop-empty-advice = Hier erscheinen deine Strecken und Autos.
workshop-how-to =
    Wähle Datei-Import oder zieh eine Datei ins Fenster: CSV-Mittellinie, Karte oder GPX-Spur, Strecke oder Auto aus TORCS oder Speed Dreams, Twincam-Datei oder Paket.

    Oder speichere eine RON-Datei in tracks, cars oder championships im Ordner unten. Sie erscheint sofort, und ein Training damit lädt bei jedem Speichern neu.

    { $folder }
workshop-add = Eigene Inhalte
workshop-broken = Defekt
workshop-ready =
    { $kind } ist startklar.

    { $path }

## Profiles, medals and ghosts

profile = Profil
    .help = Name, Nummer und Lack, deine Trophäen und deine Statistik.
profile-unnamed = Fahrer { $number }
profile-name = Name
    .empty = Name eingeben
    .help = So kennen dich Rivalen, Rekorde und Freunde.
profile-number = Nummer
profile-trim = Dekor
    .help = Die Farbe des Musters und deines Helms.
profile-livery = Design
    .help = In der Karriere gewinnst du Designs und neue Muster.
profile-liveries-won =
    { $count ->
        [0] Noch keins
       *[other] { $count } erspielt
    }
profile-picture = Sein Design
profile-car = Vorschau
    .help = Jedes Auto, das du fährst, trägt deinen Lack.
profile-switch = Aktiv
    .help = Jedes Profil hat eigene Karriere, Rekorde, Fahrhilfen und Statistik.
profile-new = Neues Profil
    .help = Für andere, die hier spielen, oder für einen Neuanfang. Dieses bleibt, wie es ist.
profile-remove = Profil entfernen
ask-remove-profile = Profil entfernen?
    .message = Es verlässt die Liste. Seine Dateien bleiben im Ordner „profiles“.
    .no = Behalten
    .yes = Löschen
statistics-races = Rennen
statistics-podiums = Podien
statistics-passes = Überholt
statistics-medals = Medaillen
statistics-distance = Distanz
statistics-time = Am Steuer
statistics-flight = Top-Sprung
statistics-car = Stammauto
setup-drivers = Fahrer
guest = Gast
guest-car = Auto { $number }
guest-same-car = Wie Spieler 1
trophies = Trophäenraum
trophies-count = { $won } von { $all } geholt
trophies-not-won = Noch zu gewinnen
trophies-earlier = Frühere Events
trophies-help = Die Pfeile führen durch die Regale.
wall = Medaillen
    .help = Wähle Strecke und Auto für die Medaillenjagd. Platin gibt es, wenn du den besten Bot schlägst.
wall-reversed = Medaillen, umgek.
wall-tally = { $platinum } Platin  ·  { $gold } Gold  ·  { $silver } Silber  ·  { $bronze } Bronze
records-laps = Bestzeiten
records-wet = { $track }, nass
ghosts = Geist
    .help = Fahre gegen deine Bestzeit, den besten Bot oder Freunde, und teile deine.
ghosts-title = Bestenliste
ghosts-help = Wähle deinen Geist.
ghost-own = Dein Rekord
ghost-robot = Der beste Bot
ghost-nobody = Kein Geist
ghost-chosen = Gewählt
ghosts-export = Bestzeit exportieren
    .help = Schreibt sie in eine kleine Datei zum Verschicken.
ghosts-import = Runde importieren
    .help = Du kannst die Datei auch ins Fenster ziehen.
ghosts-nothing-to-export = Fahre erst eine Zeit in diesem Zeitfahren.
ghosts-exported = Deine Runde: { $path }
ghosts-share = Gegen Freunde
    .message = Schick Freunden die Datei deiner Runde, egal wie. Ihr Spiel fährt sie zur Prüfung nach, dann können sie gegen den Geist antreten. Andere Profile auf diesem Computer erscheinen von selbst.
lap-imported = Die Runde von { $driver } ({ $seconds } s, { $track }, { $car }) ist echt. Der Geist wartet im Zeitfahren.
lap-imported-unlisted = Die Runde von { $driver } ist echt. Zum Fahren brauchst du { $track } und { $car }.
daily-about = { $date }  ·  { $weather }  ·  { $time }  ·  { $direction }
daily-help = Die Challenge gilt für alle bis Mitternacht UTC. Tauscht eure Rundendateien.
daily-best = Tagesbestzeit
daily-streak = In Folge
daily-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
daily-week = Die letzten 7 Tage

## The career

careers-none = Keine Karriere lesbar
    .message = Die Werkstatt nennt den Fehler jeder Datei.
career-help = Gold bringt drei Sterne, Silber zwei, Bronze einen. Links und rechts wechseln die Liga.
career-stars = { $stars } von { $most } Sternen
career-to-open = { $stars }  ·  noch { $more } bis { $tier }
career-closed = Hol { $stars } Sterne in { $tier } für diese Liga
career-level = Rivalen
    .help = Wie schnell sie sind. Jederzeit änderbar, und Trophäen zählen gleich.
career-gentle = Sanft
career-relaxed = Locker
career-usual = Normal
career-tough = Hart
career-choice = Karriere
career-rival = Rivale
career-tally = Du – Rivale
event-kind = Event
event-cup = Cup
event-last-one-out = Nie Letzter sein
event-points = Punkte
event-passing-points = +1 je Platz, −1 je Unfall
event-trophies = Trophäen
event-top-three = Die ersten drei  ·  { career-level }: { $level }
event-scores = Gold { $gold }  ·  Silber { $silver }  ·  Bronze { $bronze }
event-prize = Preis
event-livery = Design { $name }
event-so-far = Bisher
event-best = Bestwert
season-resume = Rennen fortsetzen
    .help = Geht dort weiter, wo du den Lauf gespeichert hast.
introduction-skip = Beliebige Taste: weiter
introduction-car = Nr. { $number }  ·  { $car }
introduction-tally = Du { $ahead } – { $behind } Rivale
podium-skip = Beliebige Taste: zum Ergebnis
award-trophy = { $medal }-Trophäe
award-stars =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
award-livery = Neues Design im Profil: { $name }
award-tier = { $tier } ist offen
award-no-medal = Diesmal keine Medaille
award-no-stop = Du warst nicht in der Box
award-passing-sum = Plätze gewonnen: { $places }  ·  Abzug für Unfälle: { $hits }
award-best-score = Dein Bestwert
award-this-run = Diesmal
award-best-before = Bisher

## The driving school. A lesson's `.advice` is read before it, and its `.tip` stands on the screen as it is driven.

school-passed = { $passed } von { $lessons } Lektionen bestanden
school-all-passed = Alles bestanden. Gut gemacht! Auf zur Karriere.
school-best = Bestwert: { $figure }
school-watch = Zusehen
    .help = Der Fahrlehrer fährt die Lektion vor, und du siehst Pedale und Lenkrad.
results-next-lesson = Zur nächsten
results-try-again = Nochmal
lesson-steering = Erste Meter
    .advice = Gib Gas und folge der Straße. Lenke früh und immer nur ein wenig. Die Pfeile auf der Straße leiten dich: Wechseln sie die Farbe, geh vom Gas oder bremse.
    .tip = Schau voraus und lenke früh
lesson-braking = Bremsen
    .advice = Bremse auf der Geraden, vor der Kurve. Die Tafeln zählen die Meter herunter. Hart bremsen, lösen und erst dann lenken. Zu früh kostet wenig, zu spät kostet viel.
    .tip = Gerade bremsen, lösen, dann lenken
lesson-line = Die Ideallinie
    .advice = Fahre die Kurve außen an, berühre in der Mitte den Innenrand und lass dich wieder hinaustragen. So wird der Bogen so weit wie möglich, und du behältst mehr Tempo.
    .tip = Außen, innen, außen
lesson-tow = Der Sog
    .advice = Ein Auto reißt ein Loch in die Luft, und wer darin fährt, ist schneller. Häng dich dicht an das Auto vor dir und geh vom Gas, um nicht zu überholen. Jeder Meter im Sog punktet, eine Berührung beendet die Serie.
    .tip = Dranbleiben: nicht überholen, nicht berühren
lesson-pass = Überholen
    .advice = Komm am Kurvenausgang nah heran, scher auf der Geraden aus und bremse innen etwas später. Lass dem anderen Platz. Jedes Überholen punktet, jede Kollision durch dich kostet einen Punkt.
    .tip = Ausscheren, gleichziehen, spät bremsen
lesson-rain = Im Regen
    .advice = Nasse Straßen haben viel weniger Grip. Bremse früher, lenke sanft und gib erst Vollgas, wenn das Auto gerade steht.
    .tip = Früher bremsen, sanft fahren
lesson-slide = Der Drift
    .advice = Lenke auf Erde früh ein und bleib am Gas, dann kommt das Heck. Ein Zug an der Handbremse hilft nach. Halte den Drift mit dem Gas: je länger und weiter, desto mehr Punkte.
    .tip = Früh einlenken, Handbremse antippen, am Gas bleiben
lesson-jump = Der Sprung
    .advice = In der Luft kannst du nicht lenken. Richte das Auto vor der Kuppe aus, nimm sie so schnell du dich traust und lande gerade. Jeder Flugmeter punktet, wenn du danach auf der Straße bleibst.
    .tip = Vor der Kuppe gerade stellen
lesson-pace-notes = Aufschrieb
    .advice = Nachts fährst du nach Aufschrieb. Er nennt Seite und Grad jeder Kurve, von 6 für fast gerade bis 1 für die langsamste. Mehr Pieptöne heißt langsamer. Vertrau ihm und bremse, bevor du sie siehst.
    .tip = Je kleiner die Zahl, desto langsamer die Kurve
lesson-pit-stop = Der Boxenstopp
    .advice = Dein Sprit reicht nicht bis ins Ziel. Bieg gegen Ende der ersten Runde in die Boxengasse ab, wo der Limiter dich bremst. Halte in der leuchtenden Box, warte auf die Crew und fahr los. Ohne Stopp zählt es nicht.
    .tip = In Runde 1 in der leuchtenden Box halten

## The preview of an import

preview-title = Import
preview-keep = Übernehmen
    .help = Die Linien der Datei sind blau. Die Liste bietet weitere Kurse.
preview-keep-and-stay = Übernehmen, weiter wählen
preview-direction = Richtung
preview-as-found = Original
preview-reversed = Umgekehrt
preview-start = Start
    .help = Verschiebt den Start. Du kannst auch auf die Karte klicken.
preview-circuit = Rundkurs
preview-stage = Etappe
preview-candidate = { $kind }, { $length }
preview-making = Straße wird gebaut…
preview-note = Hinweis: { $note }.
preview-refused = Nicht fahrbar: { $cause }.
preview-no-track = es ergibt keine Straße
preview-pits = Boxengasse
preview-pits-green = In Grün
preview-pits-none = Keine
preview-after-race = Der Import erscheint, wenn du das Rennen verlässt.

## The garage and assists

garage-tyres = Reifen
    .help = Weich haftet am besten, Hart hält doppelt so lang, Regen ist für Nässe, Rallye für Erde und Schnee.
garage-automatic = Wahl der Crew
garage-pressure = Reifendruck
    .help = Ein warmer Reifen haftet bei einem Druck am besten. Erhöhe ihn bei kühlen Reifen, senke ihn bei heißen.
in-kilopascals = { $amount } kPa
garage-fuel = Sprit
    .help = Weniger Sprit ist leichter und schneller, kann aber einen Stopp kosten. Die Crew tankt genug für die Distanz.
in-litres = { $amount } l
garage-brake-bias = Bremsbalance
    .help = Mehr vorn ist stabiler. Mehr hinten dreht das Auto beim Bremsen ein, bis hin zum Dreher.
garage-wing = Flügel
    .help = Mehr Flügel gibt Grip in schnellen Kurven und kostet Top-Speed.
garage-wing-balance = Aerobalance
    .help = Mehr vorn lenkt in schnellen Kurven schärfer ein, bis das Heck ausbricht.
garage-gearing = Getriebe
    .help = Minus ist kürzer und zieht besser aus Kurven. Plus ist länger, für lange Geraden.
garage-differential = Differenzial
    .help = Plus sperrt es, für Traktion und Drifts. Minus öffnet es, damit das Auto freier einlenkt.
in-newtons-per-millimetre = { $amount } N/mm
garage-front-springs = Federn vorn
    .help = Härter reagiert schneller und hält die Nase oben, haftet aber auf Wellen weniger und untersteuert.
garage-rear-springs = Federn hinten
    .help = Härter lenkt williger ein. Weicher gibt mehr Traktion und landet sanfter.
garage-front-dampers = Dämpfer vorn
    .help = Straffer beruhigt das Auto nach Landungen schneller. Weicher folgt Kerbs und Rillen besser.
garage-rear-dampers = Dämpfer hinten
    .help = { garage-front-dampers.help }
in-newton-seconds-per-metre = { $amount } N·s/m
garage-front-bar = Stabilisator vorn
    .help = Härter wankt weniger und untersteuert mehr, was sicherer ist.
garage-rear-bar = Stabilisator hinten
    .help = Härter wankt weniger und löst das Heck, was beim Einlenken hilft.
garage-front-height = Höhe vorn
    .help = Tiefer liegt auf glatter Straße besser. Höher setzt auf Kerbs und bei Landungen nicht auf.
garage-rear-height = Höhe hinten
    .help = Wie vorn. Bei genauer Physik verlagert ein höheres Heck auch den Abtrieb nach vorn.
in-millimetres = { $amount } mm
garage-own = Standard
garage-front-share = { $percent }% vorn
garage-tyres-and-brakes = Räder
garage-wings-and-gears = Aero, Gänge
garage-suspension = Fahrwerk
garage-reset = Zurück zum Werks-Setup
    .help = Das Werks-Setup ist überall gut. Ändere immer nur eine Sache.
garage-scope = Ein Setup gilt für ein Auto auf einer Strecke.
ask-reset-setup = Zurück zum Werks-Setup?
    .message = Deine Änderungen für diese Strecke verfallen.
    .no = Behalten
    .yes = Zurück
garage-weight-balance = Gewicht
garage-mass-height = Schwerpunkt
garage-roll-balance = Wanksteifigkeit
garage-front-ride = Frequenz VA
garage-rear-ride = Frequenz HA
in-hertz = { $amount } Hz
garage-untouched = Werks-Setup
garage-changed = Dein Setup
garage = Garage
    .help = Reifen, Sprit, Flügel, Gänge und Fahrwerk, je Auto und Strecke gespeichert.
assists-auto = Je nach Belag
assists-full = Voll
assists-drift = Drift
assists-own = Eigene
settings-assists = Hilfen
    .help = Voll stoppt jedes Rutschen sofort. Drift lässt es zu, verhindert aber den Dreher. Je nach Belag driftet auf Erde, auf Schnee und in Autos, die dafür gebaut sind, und ist sonst voll.

## Races and replays

loading-saved-race = Spielstand
loading-replay = Replay
loading-failed = { $track } ist nicht fahrbar: { $cause }
loading-qualifying = Qualifying
loading-flying-laps =
    { $count ->
        [one] { $count } schnelle Runde
       *[other] { $count } schnelle Runden
    }
medal-won = { $medal }: geholt
briefing-title = Bereit?
briefing-advice = Bremse vor jeder Kurve und beschleunige wieder heraus.
briefing-start = Zum Start
controls-heading = Steuerung
player-number = Spieler { $number }
notice-key = { $keys }: { $action }
notice-rewinding = Zurückspulen: noch { $seconds } s
notice-watching = Im Bild: { $driver }
notice-overloaded = Zu langsam: Der Computer kommt nicht mit
notice-overloaded-short = Zu langsam
notice-slow-motion = Zeit × { $speed }  ·  Kein Rekord in dieser Runde
notice-fast-forward = Zeit × { $speed }
notice-go = Gas
notice-brake = Bremse
notice-steer = Lenken
notice-back-to-editor = Zurück zum Editor
ask-restart = Rennen neu starten?
    .message = Die bisherigen Runden gehen verloren, wenn du nicht speicherst.
    .no = Bleiben
    .yes = Neustart
ask-retire = Rennen aufgeben?
    .message = Das Rennen endet jetzt und zählt für dich als Ausfall.
    .no = Bleiben
    .yes = Aufgeben
ask-leave = Strecke verlassen?
    .message = Ohne Speichern kannst du nicht in diese Session zurück.
    .no = Bleiben
    .yes = Gehen
pause-resume = Weiter
pause-restart = Neustart
pause-save = Speichern
skip-to-results = Direkt zum Ergebnis
pause-retire = Aufgeben
pause-end-session = Ende, zu den Zeiten
pause-leave-race = Rennen verlassen
leave = Gehen
pause-title = Pause
race-new-record = Neuer Rekord
race-medal = { $medal } geholt
race-reloaded = Aus der Datei neu geladen.
race-saved = Gespeichert im Hauptmenü unter „Replays, Spielstände“.
race-recording-full = Das Replay ist voll und endet hier. Das Rennen geht weiter.
record = Rekord
race-earlier-record = Alter Rekord
race-camera = Kamera
replay-timeline = Zeitleiste
replay-mark = Marke
replay-highlights = Highlights
replay-free-camera = Freie Kamera
replay-photo = Foto
replay-two-drivers = { $driver } und { $other }
mark-start = Der Start
mark-lap = Runde { $lap }
mark-pass = Manöver
mark-crash = Unfall
mark-jump = Sprung
mark-finish = Das Ziel
photo-take = Auslösen
photo-saved = Das Foto: { $path }
flying-pause = Pause
flying-move = Flug
flying-rise = Auf, ab
flying-zoom = Zoom
flying-tilt = Halten: neigen
replay-speed = Tempo
replay-view = Sicht
replay-best-fight = Bestes Duell

## Results

compare-nothing = Es gibt keine volle Runde.
compare-axes = Tempo ({ $speed }) über Distanz ({ $distance })
driver = Fahrer
compare-no-lap = Keine
compare-lap = Runde { $lap }  ·  { $time }
lap = Runde
results-table = Ergebnis
results-compare = Vergleich
results-positions = Positionen
results-estimates = Graue Zeiten sind geschätzt: Diese Autos fuhren noch.
column-total = Gesamt
column-out-after = Raus nach
results-too-easy = Zu leicht? Stell in der Karriere Rivalen auf { $level }.
results-too-hard = Pokale gibt es für die ersten drei. Zu schwer? Stell in der Karriere Rivalen auf { $level }.
results-level-up = Die empfohlene Stufe steigt von { $from } auf { $to }.
results-level-down = Die empfohlene Stufe sinkt von { $from } auf { $to }.
ask-leave-grid = Vor dem Rennen gehen?
    .message = Dein Startplatz geht verloren.
    .no = Bleiben
    .yes = Gehen
results-to-the-race = Zum Rennen
continue = Weiter
results-watch = Replay ansehen
results-kept = Replay bleibt
results-keep = Replay merken
results-again = Nochmal
results-replay-safe = Dieses Replay muss neueren nie weichen.
results-best-lap = Bestzeit { $time }
results-stage-time = Etappenzeit { $time }
results-no-time = Keine Zeit
pole-position = Poleposition
results-you-start = Start als { $place }
results-winner = { $driver } siegt
results-retired = Ausfall
results-disqualified = Disqualifiziert
results-you-win = Du siegst
results-you-finish = Du wirst { $place }
column-position = Pos
car = Auto
column-grid = Start
column-time = Zeit
best-lap = Bestzeit
column-stops = Stopps
column-penalty = Strafe
column-laps = Rdn.
column-gap = Abst.
results-no-laps = Keine Runde beendet.
results-penalty-seconds = +{ $seconds } s
results-lap-best = Beste
results-lap-void = Ungült.
trial-new-record = Neuer Rekord
trial-off-the-record = { $seconds } s über dem Rekord
trial-aided = Diese Runde hatte Hilfe, also kein Rekord
trial-no-lap = Nur saubere Runden zählen

## What an online server tells its players

peer-malformed = fehlerhafte Nachricht gesendet ({ $code })
peer-flooding = zu viel zu schnell gesendet
peer-bad-state = ein nicht fahrbares Rennen gesendet: { $cause }

net-joined = { $name } ist dabei.
net-returned = { $name } ist zurück.
net-left = { $name } ist weg.
net-dropped = { $name } hat die Verbindung verloren.
net-was-kicked = { $name } wurde aus dem Spiel entfernt.
net-was-banned = { $name } wurde gesperrt.
net-took-over = { $name } hat das Auto eines Bots übernommen.
net-cannot-race = Start nicht möglich: { $cause }
net-now-admin = Du bist jetzt Admin.
net-wrong-admin-password = Das ist nicht das Admin-Passwort, oder es kam zu früh nach einem falschen.
net-admins-only = Das darf nur der Host oder ein Admin.
net-no-room = Dafür ist kein Platz.
net-no-free-car = Kein Bot-Auto ist frei.
net-not-on-offer = Strecke oder Auto fehlt beim Host.
net-chat-too-fast = Du schreibst zu schnell. Die Zeile wurde nicht gesendet.
net-too-often = Das hast du zu oft angefragt. Warte kurz und versuch es erneut.
net-usual-server-name = Twincam-Server

net-server-newer = Der Server hat ein neueres Twincam (Online-Version { $server }, deine ist { $ours }). Aktualisiere Twincam, um beizutreten.
net-server-older = Der Server hat ein älteres Twincam (Online-Version { $server }, deine ist { $ours }). Sein Host muss aktualisieren.
net-needs-password = Der Server verlangt ein Passwort.
net-wrong-password = Das Passwort ist falsch.
net-too-many-tries = Zu viele falsche Passwörter. Warte { $seconds } s und versuch es erneut.
net-full = Der Server ist voll.
net-banned = Du bist auf diesem Server gesperrt.
net-kicked = Der Host hat dich aus dem Spiel geworfen.
net-host-quit = Der Host ist weg, der Server ist geschlossen.
net-flooding = Der Server hat dich getrennt: zu viel gesendet.
net-malformed = Der Server hat dich getrennt, weil du Unlesbares gesendet hast.
net-too-slow = Der Server hat dich getrennt, weil deine Verbindung stockte. Tritt neu bei, um dein Auto zu übernehmen.
net-replaced = Du bist diesem Server aus einem anderen Fenster beigetreten.
net-no-answer = Der Server antwortet nicht. Prüfe die Adresse, ob der Host läuft und ob sein UDP-Port offen ist.
net-unknown-host = Kein Computer dieses Namens gefunden. Prüfe die Schreibweise.
net-lost = Die Verbindung zum Server ist verloren: Der Host ist weg oder das Netz ausgefallen.
net-key-changed = Der Schlüssel des Servers hat sich von { $known } zu { $found } geändert. Der Host hat vielleicht Twincam neu installiert, oder jemand gibt sich als er aus. Frag den Host, bevor du ihm vertraust. Es wurde kein Passwort gesendet.
net-wrong-key = Der antwortende Server hat nicht den Schlüssel der Einladung, sein Fingerabdruck ist falsch. Bitte den Host um eine neue.
net-bad-server = Der Server hat etwas Unerlaubtes gesendet: { $cause }
net-bad-content = Strecke oder Auto des Hosts unbrauchbar: { $cause }
net-failed = Das Netz ist nicht nutzbar: { $cause }
net-port-taken = UDP-Port { $port } ist belegt. Schließe den anderen Server oder wähle einen anderen Port.
net-cannot-listen = Der Server kann nicht auf { $address } lauschen: { $cause }
net-damaged-invite = Die Einladung ist unvollständig oder vertippt. Kopiere sie ganz.
net-bad-port = Ein Port ist eine Zahl von 1 bis 65535.
net-bad-host = Das ist weder Adresse noch Computername noch Einladung.

## Online: hosting and joining

mode-online = Online
    .help = Fahre gegen Freunde, im Internet oder im lokalen Netz. Ganz ohne Konto.
online-subtitle = Bis zu 32 Spieler, ohne Konto
online-host = Spiel hosten
    .help = Du wählst die Rennen, Freunde treten bei.
online-name = Dein Name
    .empty = Spieler
    .help = Gib den Namen ein, den andere sehen.
online-join-heading = Beitreten
online-address = Adresse/Einladung
    .help = Tippe eine Adresse oder füge mit Strg+V eine Einladung ein, dann Enter.
online-join = Los
online-paste = Einladung einfügen und los
    .help = Kopiere die Einladung des Hosts und drücke dann hier.
online-advice = Eine Einladung enthält Adresse und Schlüssel des Hosts, so weißt du, wer antwortet. Eine Adresse ist etwa 192.168.1.20 oder races.example.org:27460.
online-nearby = In diesem Netz
online-looking = Suche nach Spielen. Sie erscheinen hier von selbst.
online-not-looking = Keine Spielsuche, da network.address in settings.ron Twincam auf diesen Computer beschränkt.
online-cannot-look = Keine Spielsuche möglich: { $cause }
online-recent = Letzte Server
online-no-recent = Hier erscheinen Server, denen du beitrittst.
online-has-password = Mit Passwort
online-other-release = Twincam { $version }
online-places = { $players } von { $most } Spielern
host-start = Lobby öffnen
    .help = Dort wählst du Strecke und Regeln.
host-name = Spielname
    .empty = Nach dir benannt
host-usual-name = Spiel von { $name }
host-password = Passwort
    .empty = Keins
    .help = Ohne kann jeder beitreten, der diesen Computer erreicht.
host-limit = Spielerlimit
host-map-port = Port per UPnP öffnen
    .help = Bittet deinen Router, Freunde aus dem Internet einzulassen, solange du hostest.
host-near-heading = Freunde in diesem Netz
host-near = Sie finden dein Spiel unter Online, ganz ohne Adresse.
host-far-heading = Freunde im Internet
host-far-closed = Sie brauchen deine Einladung, und dein Router muss UDP-Port { $port } weiterleiten. Mit UPnP bittet Twincam darum, oder du gibst den Port selbst frei. Die Lobby zeigt, wer dich erreicht.
host-far-mapped = Sie brauchen deine Einladung. Twincam bittet deinen Router, UDP-Port { $port } weiterzuleiten und nach dem Hosten zu schließen. Die Lobby zeigt, ob es geklappt hat.
host-content-heading = Deine Strecken und Autos
host-content = Was Freunden fehlt, kommt mit dem Rennen.
door-connecting = Verbinde
door-waiting = Warte auf Antwort des Servers.
door-password = Passwort
door-key-changed = Serverschlüssel geändert
door-stay-away = Abbrechen
door-trust = Schlüssel vertrauen
door-disconnected = Du hast das Spiel verlassen
door-cannot-join = Kein Zutritt
door-rejoin = Erneut
door-try-again = Nochmal

## Online: who can reach the host

invite-copy = Einladung kopieren
    .help = Schick sie Freunden. Sie fügen sie unter Online ein.
invite-copied = Die Einladung ist kopiert.
audience-internet = Internet
audience-local = Dieses Netz
audience-ipv6 = IPv6
reach-open = Beitritt aus dem Internet möglich
reach-local = Beitritt nur aus diesem Netz
reach-nobody = Niemand kann beitreten
reach-asking = Frage den Router
reach-wait = Freunde in diesem Netz können schon beitreten.
reach-loopback = network.address in settings.ron beschränkt das Spiel auf diesen Computer. Mit "::" lässt du andere herein.
reach-no-network = Dieser Computer ist in keinem Netz. Verbinde ihn und hoste neu.
reach-direct = Dieser Computer ist direkt im Internet. Kommt niemand herein, erlaube UDP-Port { $port } in seiner Firewall.
reach-mapped = Dein Router hat einen Port geöffnet und schließt ihn nach dem Hosten. Kommt niemand herein, erlaube UDP-Port { $port } in der Firewall dieses Computers.
reach-not-asked = Für Freunde im Internet hoste neu mit UPnP. Oder lass deinen Router UDP-Port { $port } an { $ip } weiterleiten und nenne ihnen die externe Adresse, die er zeigt.
reach-no-gateway = Kein Router antwortet per UPnP. Schalte UPnP im Router ein und hoste neu. Oder lass ihn UDP-Port { $port } an { $ip } weiterleiten und nenne Freunden die externe Adresse, die er zeigt.
reach-refused = Dein Router öffnet den Port nicht. Erlaube dort UPnP für diesen Computer. Oder lass ihn UDP-Port { $port } an { $ip } weiterleiten und nenne Freunden die externe Adresse, die er zeigt.
reach-second-router = Dein Router hängt hinter einem zweiten. Lass diesen UDP-Port { $port } an { $outside } weiterleiten und nenne Freunden seine externe Adresse. Gehört er nicht dir, lass einen Freund hosten.
reach-carrier-grade = Dein Anbieter teilt eine Adresse unter Kunden auf und gab deinem Router { $outside }, daher lässt sich kein Port öffnen. Lass einen Freund hosten, nutze IPv6 oder bitte den Anbieter um eine öffentliche Adresse.
reach-router-offline = Dein Router meldet, dass er keine Internetverbindung hat. Prüfe das und hoste neu.
server-copy = Adresse kopieren
server-copied = Die Adresse ist kopiert.
server-address = Verbunden über
server-admin = Admin
    .empty = Admin-Passwort
    .help = Der Admin eines dedizierten Servers wählt Rennen, kickt und sperrt.
server-advice = Bricht deine Verbindung im Rennen ab, fährt ein Bot, bis du zurück bist und dein Auto übernimmst.

## Online: the lobby and the race

lobby-ready = Bereit
    .help = Das Rennen startet, wenn alle bereit sind.
lobby-not-ready = Nicht bereit
lobby-take-part = Mitfahren
lobby-watch = Zuschauen
lobby-back-to-car = Zurück ins Auto
lobby-take-over = Bot übernehmen
lobby-start = Starten
    .help = Startet das Rennen, ohne auf jemanden zu warten.
lobby-end-race = Rennen beenden
lobby-tab-race = Rennen
lobby-tab-rules = Regeln
lobby-tab-car = Auto
lobby-tab-points = Punkte
lobby-tab-invite = Einladen
lobby-tab-server = Server
lobby-spectate = Nur zusehen
lobby-players-here = Spieler hier
    .help = Bis zu vier an diesem Bildschirm, zwei an der Tastatur.
lobby-choosing-for = Auswahl für
lobby-paint = Lack
lobby-pattern = Muster
lobby-car-from-host = Dieses Auto kommt mit dem Rennen vom Host.
lobby-no-points = Punkte zählen von Rennen zu Rennen, solange das Spiel offen ist.
lobby-reset-points = Punkte löschen
stage-waiting =
    { $count ->
        [0] Noch niemand bereit
       *[other] { $count } bereit
    }
stage-starting = Das Rennen startet in { $seconds } s
stage-countdown = Bereit?
stage-loading = Rennen wird geladen
stage-qualifying = Das Qualifying läuft
stage-racing = Ein Rennen läuft
pattern-stripe = Streifen
pattern-twin-stripes = Zwei Streifen
pattern-nose = Nase
pattern-roof = Dach
pattern-arrow = Pfeil
pattern-halves = Hälften
pattern-belt = Gurt
pattern-saddle = Sattel
pattern-rails = Leisten
pattern-works = Werk
pattern-flanks = Flanken
plan-voting = Abstimmung
    .help = Über Strecke, Runden, Wetter, Kontakt und Qualifying.
plan-qualifying = Qualifying
plan-contact = Kontakt
    .help = Ohne ihn durchdringen sich die Autos.
plan-cars = Autos
plan-any-car = Alle
plan-some-cars = { $count } Typen
plan-fill-to = Auf { $count } auffüllen
plan-robots =
    { $count ->
        [one] { $count } Bot
       *[other] { $count } Bots
    }
vote-track = Wahl: Strecke
vote-laps = Wahl: Runden
vote-weather = Wahl: Wetter
vote-contact = Wahl: Kontakt
vote-qualifying = Wahl: Qualifying
vote-none = Egal
column-ping = Ping
column-points-short = Pkt.
column-evening = Der Abend
column-unfinished = { $track }, abgebrochen
member = Spieler
    .help = Wähle Spieler zum Stummschalten. Der Host kann auch kicken und sperren.
member-admin = Host
member-muted = Stumm
member-watching = Schaut zu
member-message = Stumm verbirgt den Chat dieses Spielers, nur bei dir.
member-message-admin = Stumm verbirgt den Chat dieses Spielers, nur bei dir. Wer gekickt wird, kann zurückkommen, wer gesperrt wird, nicht.
member-mute = Stumm
member-unmute = Zeigen
member-kick = Kicken
member-ban = Sperren
chat-write = Hier chatten
chat-write-racing = Enter sendet, Esc schließt
ask-reset-points = Punkte löschen?
    .message = Alle fangen wieder bei null an.
    .no = Behalten
    .yes = Löschen
ask-stop-hosting = Hosten beenden?
    .message = Das Spiel endet für alle darin.
    .no = Bleiben
    .yes = Ende
ask-leave-lobby = Spiel verlassen?
    .message = Über die letzten Server kannst du wieder beitreten.
    .no = Bleiben
    .yes = Gehen
ask-end-race = Rennen für alle beenden?
    .message = Gewertet wird der aktuelle Stand.
    .no = Weiter
    .yes = Beenden
ask-retire-online = Dieses Rennen aufgeben?
    .message = Du kannst den Rest ansehen.
    .no = Weiter
    .yes = Aufgeben
online-goes-on = Das Rennen läuft
online-to-lobby = Zurück zur Lobby
    .help = Ein Bot fährt dein Auto, bis du zurück bist.
online-take-this = Für { $driver } fahren
notice-chat = Chat
notice-menu = Menü
notice-watch-others = Den anderen zusehen
notice-lagging = Schlechtes Netz: Du bist ein Geist
hud-name-tag-lagging = { $driver }, laggt
results-on-pole = { $driver } holt die Pole
overlay-ping = Ping
overlay-loss = Paketverlust
overlay-rollback = Rollback
overlay-rollback-depth = { $ticks } Ticks, { $ms } ms

## The performance overlay

overlay-threading-pinned = Threading: { $mode }, gebunden
overlay-threading = Threading: { $mode }
overlay-frame-time = { $fps } fps, { $ms } ms
overlay-frame = Bild
overlay-step-time = { $us } µs
overlay-step = Takt
overlay-peak = { $figure }, max. { $peak }
overlay-age-ms = { $ms } ms
overlay-running-slow = zu langsam
overlay-keeping-up = hält mit
overlay-calls = { $calls } Aufrufe, { $triangles } Dreiecke
overlay-buffers = { $buffers } Puffer, { $mb } MB
overlay-age = Alter der Situation
overlay-clock = Rennuhr
overlay-jobs = Wartende Jobs
overlay-drawn = Grafik
overlay-meshes = Meshes

## Notices

launch-lowered-quality = Es ist keine Grafikkarte aktiv, daher steht die Qualität auf Niedrig. Änderbar in den Optionen.
launch-slow-quality = Es ist keine Grafikkarte aktiv. Qualität Niedrig in den Optionen läuft viel schneller.
launch-no-watcher = Änderungen an Mods bleiben im laufenden Spiel unbemerkt: { $cause }
cannot-save = { $path } nicht speicherbar: { $cause }
imported = { $kind } „{ $name }“ ist startklar.
race-no-local-car = es hat kein Auto für Spieler
save-no-purpose = der Spielstand sagt nicht, wozu er gehört ({ $cause })
apart-renamed = Umbenannt
file-begun-again = die alte Datei ist unbrauchbar, eine neue wurde angelegt. { $problem }
file-kept-aside = { $cause } (die Datei bleibt als { $name })
settings-bad-line = Zeile { $line } hat einen Fehler
settings-change-unsaved = { $cause }, daher gilt die Änderung nur bis zum Beenden
file-read-only = die Datei ist schreibgeschützt
launch-high-failed = Qualität Hoch geht mit diesem Grafiktreiber nicht, daher läuft das Spiel auf Niedrig: { $cause }
language-no-font = Keine installierte Schrift hat die Zeichen der Sprache „{ $code }“, daher ist das Spiel auf Englisch.
language-unknown = Für die Sprache „{ $code }“ gibt es keine Datei, daher ist das Spiel auf Englisch.
awake-reason = Ein Rennen läuft

## Diagnostics: any file

quoted = { $cause }
value-out-of-range = { $value } liegt außerhalb des Bereichs; nimm { $low } bis { $high }
value-not-finite = { $value } ist keine endliche Zahl; nimm einen Wert von { $low } bis { $high }
file-too-large-to-write = es wären { $length_mib } MiB, und Twincam liest höchstens { $most_mib } MiB
file-unreadable = nicht lesbar: { $cause }
file-too-large = die Datei überschreitet das Limit von { $most_mib } MiB
suggest-likeliest = meintest du `{ $word }`?
suggest-all = nimm eins von `{ $words }`
suggest-removal = entferne es
file-empty = die Datei ist leer
file-not-utf-8 = das ist kein UTF-8-Text; speichere die Datei als UTF-8
file-version-zero = es gibt keine Formatversion 0; schreibe `version: { $current }`
file-version-newer = das ist Formatversion { $version }, dieses Twincam liest bis { $current }; aktualisiere Twincam

## Diagnostics: RON

ron-invisible = hier steht ein unsichtbares Zeichen (U+{ $code }); lösche es
ron-unknown-field = unbekanntes Feld `{ $found }`; { $suggestion }
ron-unknown-value = unbekannter Wert `{ $found }`; { $suggestion }
ron-missing-field = das Feld `{ $field }` fehlt; ergänze es
ron-field-twice = das Feld `{ $field }` ist doppelt; entferne eins
ron-other-name = `{ $expected }(` erwartet, nicht `{ $found }`
ron-unclosed-text = diesem Text fehlt das letzte `"`
ron-unclosed-comment = ein `/*`-Kommentar endet nie
ron-bad-escape = schreibe im Text `\\` für Backslash und `\"` für Anführungszeichen
ron-hash-comment = ein Kommentar beginnt mit `//`, nicht `#`
ron-cut-off = die Datei endet zu früh; ist sie abgeschnitten, oder fehlt eine Klammer?
ron-expected-whole-number = ganze Zahl erwartet, etwa `12`
ron-unit = schreibe die Zahl ohne Einheit
ron-out-of-bounds = diese Zahl ist zu groß oder unerlaubt negativ
ron-expected-fields = Felder in runden Klammern erwartet, wie `(name: value)`
ron-expected-values = Werte in runden Klammern erwartet, wie `(1, 2)`
ron-expected-list = Liste in eckigen Klammern erwartet, wie `[a, b]`
ron-expected-comma = davor `,` oder schließende Klammer erwartet
ron-expected-number = Zahl erwartet, etwa `12` oder `12.5`
ron-expected-truth = `true` oder `false` erwartet
ron-expected-text = Text in geraden Anführungszeichen erwartet
ron-expected-colon = `:` nach dem Feldnamen erwartet
ron-expected-field-name = Feldname erwartet: schreibe `(name: value)`, und `1.5` statt `1,5`
ron-expected-name = Name ohne Anführungszeichen erwartet
ron-trailing = nach der letzten Klammer folgt noch etwas; schließt eine Klammer zu früh?

## Diagnostics: models, pictures, sounds and packs

value-too-many = es sind { $count }, erlaubt sind { $most }
files-not-installed = der Mod mit dieser Datei ist nicht installiert
files-not-sent = der Host hat die Datei nicht gesendet; sie ist evtl. zu groß
files-outside = sie liegt außerhalb des Mod-Ordners; nenne eine Datei neben dem Mod oder in seinem Paket
files-not-a-file = das ist keine normale Datei
files-bad-name = ein Dateiname hat höchstens { $most } Bytes und keine Steuerzeichen
files-too-large-together = damit ergeben die Dateien über { $most_mib } MiB
content-ambiguous = mehrere haben diesen Namen; nenne eins von `{ $ids }`
content-stray = ein Texteditor hat `.txt` angehängt; benenne sie in `{ $name }` um
model-unreadable = nicht als glTF 2.0 lesbar: { $cause }
model-data-missing = es ist abgeschnitten oder verweist auf fehlende Daten
model-bad-link = es verweist auf `{ $uri }`, aber: { $cause }
model-extension = es braucht die Erweiterung `{ $extension }`; exportiere es ohne Kompression neu
model-node-twice = Knoten { $node } ist mehrfach in der Szene
model-empty = die Szene hat keine Dreiecke
model-too-far = ein Punkt ist keine Zahl oder über 1000 km entfernt
model-too-many-parts = es hat über { $most } Knoten, Meshes und andere Teile
model-too-many-triangles = damit hat der Mod über { $most } Dreiecke
model-too-many-pictures = damit hat der Mod über { $most } Bilder oder { $megapixels } Megapixel
model-no-wheels = body.model: keine vier runden Teile heißen `wheel`, daher drehen sich die Räder nicht
model-no-paint = body.model: kein Material heißt `paint`, daher sehen alle Autos gleich aus, ohne Design
sign-letters = `{ $words }` hat Zeichen, die auf Schildern leer bleiben; sie kennen A bis Z, Ziffern und einige Satzzeichen, ein Bild kann alle haben
sound-unplayable = nicht abspielbar: { $cause }
sound-length = eine Schleife dauert { $least_s } bis { $most_s } Sekunden
scr-waiting = Warte auf einen SCR-Client an { $address }
scr-silent = Der SCR-Client an { $address } ist verstummt, sein Auto fällt aus. Ein längeres --scr-timeout gibt ihm mehr Zeit
scr-cannot-listen = kann an { $address } nicht auf SCR-Clients warten: { $cause }
pack-not-a-zip = nicht als Zip lesbar: { $cause }
pack-empty = es hat weder Strecke, Auto, Meisterschaft noch Karriere; das sind `.ron`-Dateien
pack-too-large = ein Paket hat höchstens { $most } Dateien und entpackt { $most_mib } MiB, und keine Datei über { $file_mib } MiB
pack-entry-outside = seine Datei { $name } ist ein Link oder läge außerhalb des Pakets
pack-entry-twice = das Paket hätte zwei Dateien namens `{ $name }`
pack-entry-unreadable = seine Datei `{ $name }` ist nicht entpackbar: { $cause }
pack-entry-unwanted = ein Paket erlaubt keine versteckten oder solche Dateien
model-picture = sein Bild { $image } ist unbrauchbar: { $cause }

## Diagnostics: tracks

track-too-few-points = eine Strecke braucht mindestens { $least } Punkte, diese hat { $count }
track-repeats-first-point = das wiederholt den ersten Punkt; entferne ihn, die Strecke schließt sich selbst
track-repeats-point = das wiederholt den Punkt davor; entferne einen
track-too-many-jumps = eine Strecke hat höchstens { $most }, diese hat { $count }
track-too-narrow = `left_m` und `right_m` machen die Straße { $width_m } m breit; nötig sind { $least_m } m
track-too-long = die Strecke ist { $length_km } km lang, das Limit ist { $most_km } km
track-too-short = die Strecke ist { $length_m } m lang und braucht mindestens { $least_m } m; sind die Punkte in Metern?
track-start-too-late = so bleiben unter { $least_m } m vom Start bis zum letzten Punkt
track-jump-past-finish = er liegt hinter dem Ziel, das bei { $length_m } m ist
track-narrowed = die Straße wird schmaler, wo zwei Abschnitte nah beieinander sind
track-runs-into-itself = die Straße stößt hier auf den Abschnitt nach Punkt { $other }; rücke sie auseinander
track-too-many-crossings = die Straße kreuzt sich mehr als { $most } Mal
track-low-bridge = die Straße kreuzt den Abschnitt nach Punkt { $under } mit { $clearance_m } m lichter Höhe, eine Brücke braucht { $least_m } m; { $fix }
track-low-bridge-change-heights = ändere die Höhen oder entferne alle, damit Rampen berechnet werden
track-low-bridge-move-crossings = für Rampen ist kein Platz, rücke die Kreuzungen auseinander
track-jump-too-steep = er ist zu steil; mache jede Seite mindestens viermal so lang wie hoch
track-jump-on-bridge = er liegt auf oder unter einer Brücke; verschiebe ihn
track-pit-lane-length = die Gasse ist { $length_m } m lang; nötig sind { $least_m } m, erlaubt { $most_m } m
track-pit-lane-moved = dort ist kein Platz für die Gasse, sie wurde verlegt
track-no-pit-lane = nirgends ist Platz für eine Boxengasse, daher keine Boxenstopps
track-turn-too-tight = die Kurve hier ist zu eng: ihr Radius liegt unter { $least_m } m; verteile die Punkte oder gib der Kurve einen `radius_m`
track-too-steep = die Straße ist ab hier steiler als { $most_percent }%; gleiche die Höhen an
track-corners-overlap = die Kurven brauchen { $needed_m } m zwischen den Punkten { $first } und { $second }, die { $apart_m } m trennen; verkleinere den Radius oder rücke sie auseinander

## Diagnostics: cars

car-red-line-low = die Höchstdrehzahl muss mindestens 2 × `idle_rpm` sein
car-wheelbase-long = der Radstand ist länger als `body.length_m`
car-tank-small = der Tank braucht mindestens { $least_l } Liter; ein E-Auto hat `cylinders: 0`
car-battery-with-engine = nur ein E-Auto hat einen Akku; gib dem Motor `cylinders: 0`
car-torque-points = die Kurve braucht 1 bis { $most } Punkte und hat { $count }
car-revs-out-of-order = die Drehzahlen sind ungeordnet; liste die Punkte aufsteigend
car-too-weak = der Motor leistet unter 5 kW, zu wenig für Rennen
car-gear-count = ein Getriebe braucht 1 bis { $most } Gänge, dieses hat { $count }
car-gears-out-of-order = die Gänge sind ungeordnet; jede Übersetzung muss unter der vorigen liegen

## Diagnostics: races and championships

entry-car-count = ein Rennen hat 1 bis { $most } Autos, dieses hat { $count }
entry-lap-count = ein Rennen hat 1 bis { $most } Runden, dieses hat { $laps }
entry-not-in-race = Auto oder Startplatz ist nicht im Rennen
entry-slot-taken = der Startplatz ist schon belegt
entry-setup-out-of-range = ein Wert ist außer Bereich
entry-grid-full = das Limit dieser Strecke ist { $capacity } Autos, das Rennen hat { $count }
state-other-entries = mit anderer Starterliste gespeichert
state-impossible = es nennt Autos oder Zeiten, die das Rennen nicht hat
state-other-content = mit anderer Strecke oder anderem Auto gespeichert
test-drive-unfinished = ein Bot kommt nicht ins Ziel; er schafft { $distance_m } m der Runde, bis nach Punkt { $point }
test-drive-field = Probefahrt
championship-count =
    { $field ->
        [rivals] eine Meisterschaft hat 1 bis { $most } Rivalen, diese hat { $count }
       *[rounds] eine Meisterschaft hat 1 bis { $most } Läufe, diese hat { $count }
    }
championship-rival-name = Punkte zählen nach Namen, also braucht jeder Rivale einen eigenen, und nicht „{ $player }“
championship-round-without-track = ein Lauf braucht einen `track`, wie `twincam list` ihn nennt
setup-out-of-range = ein Wert liegt außerhalb der Garagengrenzen
content-needs-import = das muss erst umgewandelt werden, mit `twincam import FILE -o OUT.ron`
content-unknown =
    { $kind ->
        [track] keine Strecke oder Datei heißt so; { $suggestion }
        [car] kein Auto und keine Datei heißt so; { $suggestion }
       *[championship] keine Meisterschaft oder Datei heißt so; { $suggestion }
    }
content-no-user-folder = es gibt keinen Benutzerordner dafür
content-unwritable = nicht schreibbar: { $cause }

career-unknown-rival = die Karriere hat keinen Rivalen dieses Namens; { $suggestion }
career-event-name = jedes Event braucht einen eigenen Namen
goal-out-of-order = Gold muss am meisten fordern, Bronze am wenigsten, und jedes mehr als null

## Diagnostics: imports, and their notes on what was left out, guessed or changed

import-unknown-format = der Name muss auf .csv, .geojson, .json, .osm, .kml, .kmz, .gpx, .xml oder .ron enden, was das Format angibt
import-no-such-candidate = es gibt keinen Kandidaten { $number }, die Datei hat { $count }
import-flags-unused = diese Flags gelten nicht für diese Datei: { $flags }
import-name-garbled = die Datei ist kein UTF-8-Text, daher fehlen Buchstaben im Namen
import-fault-on-lap = bei { $distance_m } m der Runde: { $cause }
import-no-widths = die Datei nennt keine Breiten, die Straße wird { $width_m } m breit
import-too-few-points = eine Strecke braucht { $least } Punkte mit mindestens { $apart_m } m Abstand; sind es Grad in einer CSV-Datei, nenne die Spalten `lon` und `lat`
import-heights-unraceable = die Höhen entfallen, da sie nicht fahrbar sind ({ $cause })
import-too-short = die Linie ist { $length_m } m lang, eine Strecke braucht { $least_m } m; bei einem Modell oder anderen Einheiten gib `--scale` an
import-fixes-dropped = verworfene Fehlmessungen: { $count }
import-heights-mended = fehlende oder unmögliche Höhen aus Nachbarn ergänzt: { $count }
import-laps =
    { $count ->
        [1] eine volle Runde wird genutzt
       *[other] { $count } Runden werden gemittelt
    }
import-drive-left-out = { $spare_m } m Fahrt, die nicht zur Runde gehören, entfallen
import-way-back-left-out = die Linie führt denselben Weg zurück, nur der Hinweg wird genutzt
import-widened = die Straße wird verbreitert, wo sie unter { $least_m } m maß
import-slopes-eased = Steigungen über { $percent }% werden flacher
import-ends-joined = die Enden lagen { $gap_m } m auseinander und werden verbunden
import-tangled = die Linie läuft immer wieder über dieselbe Stelle; sind die Punkte in Fahrtreihenfolge?
import-smoothed = die Punkte streuen um etwa { $noise_m } m und werden geglättet
import-turns-opened = Kurven unter { $radius_m } m Radius werden geweitet
import-stretches-parted = Abschnitte unter { $gap_m } m Abstand werden getrennt
import-not-degrees = ({ $x }, { $y }) ist nicht Länge und Breite; exportiere die Datei in WGS-84-Grad
import-line-count = die Datei hat { $count } Linien, eine Strecke braucht 1 bis { $most }
import-lines-left-out = Linien, die nicht zum Rundkurs gehören, entfallen: { $count }
import-width-left-out = die Breite von { $width_m } m ist unzulässig und entfällt
csv-widths-missing = wo eine Zeile keine Breite für eine Seite nennt, gilt die übliche; Zeilen: { $count }
csv-coordinate-missing = dieser Zeile fehlt eine Koordinate; ergänze sie oder lösche die Zeile
csv-no-points = keine Zeile enthält einen Punkt; jede braucht x und y in Metern
csv-columns-unclear = der Inhalt dieser { $count } Spalten ist unklar; ergänze eine Kopfzeile wie `x,y,width,z`
csv-no-header-plain = ohne Kopfzeile gelten die Spalten als x und y
csv-columns-left-out =
    { $more ->
        [0] ausgelassene Spalten: { $names }
       *[other] ausgelassene Spalten: { $names } und { $more } weitere
    }
csv-y-is-up = y gilt als Höhe und Norden als minus z; `--up z` ändert das
csv-widths-signed = die Breiten einer Seite sind alle negativ und gelten als Abstände
csv-recentred = die Linie läuft teils am Rand und wird in die Straßenmitte verlegt
csv-one-edge = die Datei nennt nur einen Rand, der als Mittellinie gilt
csv-too-narrow = die Straße ist { $width_m } m breit; bei einem Modell versuche `--scale { $scale }`, sonst gib `--width` an
csv-bank-unit = die Überhöhung hat keine Einheit und gilt als { $unit ->
        [radians] Bogenmaß
       *[degrees] Grad
    }
csv-bank-flipped = die Überhöhung hängt nach außen, ihr Vorzeichen wird umgekehrt
csv-bank-too-steep = die Überhöhung erreicht { $bank_deg } Grad und entfällt
csv-cones = das sind Pylonen, die Straße verläuft dazwischen
csv-cones-unraceable = das sind Pylonen, und die Linie dazwischen ist nicht fahrbar: { $cause }
csv-cones-count = das sind Pylonen, jede Seite braucht { $least } bis { $most }
csv-no-header-space = ohne Kopfzeile gelten die Spalten als x, y und z
csv-no-header-width = ohne Kopfzeile gelten die Spalten als x, y und Breite
csv-no-header-sides = ohne Kopfzeile gelten die Spalten als x, y, rechts und links
csv-column = Spalte { $number }
csv-not-a-number = { $column } ist `{ $cell }`, also keine endliche Zahl
csv-comma-unclear = { $column } ist `{ $cell }`, das Komma kann Dezimalen oder Tausender trennen; nimm einen Dezimalpunkt
csv-other-decimal-mark = { $column } ist `{ $cell }`, aber andere Zeilen trennen Dezimalen mit `{ $mark }`; schreibe sie einheitlich
csv-beyond-header = diese Zahl hat keine Spalte in der Kopfzeile; ergänze eine oder setze Kommazahlen in Anführungszeichen
script-out-of-order = time_s: { $time_s } liegt nicht nach der Zeile davor, bei { $before_s }; sortiere die Zeilen
script-no-rows = unter der Kopfzeile steht nichts
script-no-header = die Kopfzeile fehlt; beginne die Datei mit `{ $header }`
script-column-missing = der Kopfzeile fehlt `{ $name }`; nötig ist `{ $header }`
script-column-twice = die Spalte `{ $name }` ist doppelt; entferne eine
script-value-missing = { $name } fehlt; jede Zeile braucht alle fünf Werte
map-no-lines = die Datei hat keine Linien
map-too-small = keine Straße der Datei ist { $least_m } m lang, die längste Linie misst { $length_m } m
map-no-road-tags = keine Linie ist als Straße markiert, daher werden alle genutzt
map-gaps-joined =
    { $count ->
        [one] eine Lücke von { $gap_m } m wird gefüllt
       *[other] { $count } Lücken bis { $gap_m } m werden gefüllt
    }
map-wrong-way = { $length_m } m Einbahnstraße werden verkehrt befahren
map-start-guessed = die Karte zeigt weder Start noch Boxen, der Start liegt auf der längsten Geraden
map-ways-without-nodes = die Wege haben keine Orte; exportiere auch ihre Knoten, etwa mit `out geom;` in Overpass
map-query-failed = die Datei enthält nur einen Overpass-Fehler: { $cause }
map-json-unexpected = das ist weder GeoJSON noch Overpass-JSON: { $cause }
map-not-osm = das ist keine OpenStreetMap-Datei, die mit `<osm>` beginnt
map-bad-id = `{ $name }` muss eine ganze Zahl sein
map-not-kml = das ist kein KML, das mit `<kml>` beginnt
map-only-a-link = die Datei verweist nur auf eine Karte; exportiere sie mit ihren Daten neu
map-bad-coordinates = `{ $found }` ist kein Ort; schreibe `longitude,latitude`, mit Leerzeichen zwischen Orten
kmz-damaged = das ist kein lesbares Zip-Archiv: { $cause }
kmz-no-kml = das Archiv hat keine .kml-Datei
kmz-too-large = das Archiv überschreitet entpackt das Limit von { $most_mib } MiB
geojson-invalid = das ist kein gültiges JSON: { $cause }
geojson-unknown-type = `{ $found }` ist kein GeoJSON-Typ
geojson-no-type = einem Objekt fehlt `type`, das ist kein GeoJSON
geojson-not-a-position = `{ $found }` ist keine Position; schreibe `[longitude, latitude]`
gpx-wrong-root = das ist kein GPX, das mit `<gpx>` beginnt
gpx-bad-degrees = `{ $name }` muss eine Zahl von -{ $most } bis { $most } sein
xml-invalid = das ist kein gültiges XML: { $cause }
xml-cut-off = die Datei endet zu früh; abgeschnitten?
xml-no-element = das ist kein XML: es hat kein Element
xml-too-deep = Elemente sind über { $most } Ebenen verschachtelt
torcs-unknown-kind = das ist weder TORCS-Strecke noch -Auto: es gibt keinen Abschnitt `Main Track` oder `Car`
torcs-not-finite = `{ $name }` ist keine endliche Zahl
torcs-surfaces-unread = { $file } ist nicht lesbar, gemeinsame Beläge werden nach Namen beurteilt
torcs-segment-size = es braucht `{ $key }`, null oder mehr
torcs-segment-type = sein Typ ist `{ $found }`; nimm `str`, `lft` oder `rgt`
torcs-segment-radius = sein Radius muss über null sein
torcs-segment-steps = es hat { $count } Profilschritte; nimm 1 bis { $most }
torcs-segment = Segment `{ $name }`: { $cause }
torcs-track-left-out = Kulisse, Texturen, Wellen, Kerbs und Barrierenstile entfallen; Twincam baut eigene
torcs-entity-unread = die Entität `{ $name }` wird übergangen
torcs-width-changed = die Breite von { $given_m } m ist unzulässig und wird zu { $width_m } m
torcs-no-segments = es gibt keinen Abschnitt `{ $path }`; stimmt `version` in `Header`?
torcs-too-many-pieces = die Strecke überschreitet das Limit von { $most } Teilen
torcs-not-closed = die Segmente ergeben keine geschlossene Runde: sie endet { $gap_m } m vom Start
torcs-bent-to-close = die Runde endet { $gap_m } m vom Start und wird zurechtgebogen
torcs-no-pits = die Strecke hat keine Boxen, eine Gasse wird ergänzt, wo sie passt
torcs-car-left-out = schnelle Dämpfung, dritte Federn, Rollzentren, Spur, Ausfederweg, Drehmassen, Getriebeverluste und das 3D-Modell entfallen
torcs-category-unread = ../../categories/{ $category }.xml ist nicht lesbar, Standardwerte füllen die Lücken des Autos
torcs-car-unraceable = das Auto ist nicht fahrbar: { $cause }
torcs-value-changed = { $field } wäre { $given }, was unzulässig ist, und wird zu { $value }
picture-untraceable = nicht abpausbar: { $cause }
picture-unusual-colours = seine Farben sind ungewöhnlicher Art
picture-unknown-format = es ist kein PNG- oder JPEG-Bild
picture-size = es hat { $width } mal { $height } Pixel, erlaubt sind je Seite 1 bis { $most }

## Diagnostics: stored files

format-name =
    { $key ->
        [records] Rekorde
        [replay] Replay
        [ghost] Geist
        [saved-race] Spielstand
        [championship-seasons] Meisterschaftssaisons
        [race-set-up] Rennoptionen
        [online-set-up] Online-Optionen
        [car-set-ups] Auto-Setups
        [track-draft] Streckenentwurf
       *[other] { $name }
    }
format-version-older = das ist Formatversion { $version }, die dieses Twincam nicht liest
format-other-contents = das enthält „{ $found }“, nicht „{ $wanted }“
format-not-ours = das ist keine Twincam-Datei „{ $format }“
format-other-kind = das ist eine Twincam-Datei „{ $found }“, nicht „{ $wanted }“
format-damaged = die Datei ({ $format }) ist beschädigt oder gekürzt
format-damaged-because = { format-damaged }: { $cause }
settings-expected-fields = ein Struct oder eine Map
settings-unknown-key = keine Taste heißt { $name }; { $suggestion }
settings-axis-without-travel = bei { $action } sind `rest` und `full` gleich
ghost-poses-unsound = ein Geist hat mindestens zwei, zeitlich geordnet
ghost-of-other-cars = er folgt anderen Autos als denen der Spieler
replay-channel-step = { $channel } hat keinen nutzbaren Schritt
replay-road-unsound = die Mittellinie ist keine Runde
replay-part-missing = ein Teil der Aufzeichnung fehlt
replay-damaged = die Aufzeichnung ist nach { $time_s } s beschädigt
replay-differs = das Rennen weicht bei { $time_s } s (Tick { $tick }) von der Aufzeichnung ab: { $cause }
replay-check-interrupted = unterbrochen
replay-cars-differ = die Autos sind nicht wie zuvor
replay-hash-differs = der Zustands-Hash weicht ab
race-not-resumable = Rennen nicht fortsetzbar: { $cause }

profiles-no-first = das erste Profil, mit der ID 0, muss vorn stehen
lap-altered = die Runde verläuft beim Nachfahren anders, als die Datei sagt, und wird abgelehnt
lap-no-time-trial = die Runde wurde nicht allein nach Zeitfahrregeln gefahren und wird abgelehnt
lap-other-handling = die Runde stammt aus einer Version mit anderer Fahrphysik und ist nicht vergleichbar
music-unplayable = nicht als Musik abspielbar: { $cause }
music-empty = sie hat keinen Ton

## Diagnostics: online play

peer-value-empty = es ist leer
peer-setup-out-of-range = ein Wert ist außer Bereich
peer-id-too-long = es ist länger als ein Dateiname sein darf
peer-text-too-long = es hat { $chars } Zeichen, das Limit ist { $limit }
peer-text-not-plain = es hat Steuerzeichen, unsichtbare Zeichen oder Extra-Leerzeichen
peer-stream-ended = der Nachrichtenstrom ist zu Ende
peer-message-too-long = eine Nachricht hat { $bytes } Bytes, das Limit ist { $limit }
peer-quic-failed = QUIC-Fehler { $code }
peer-unknown-message = die Art ist unbekannt
peer-out-of-turn = eine Nachricht kam zur Unzeit
peer-too-fast = zu viel kam zu schnell
peer-endless-race = es hat kein Ende
peer-car-not-in-race = eins ist nicht im Rennen oder doppelt
peer-not-on-offer = der Server hat nichts dieses Namens
peer-too-large-to-send = zu groß zum Senden; das Limit ist { $most_mib } MiB
net-bad-fingerprint = ein Fingerabdruck hat 32 Stellen aus 0 bis 9 und a bis f
net-bad-ban = eine Sperre ist eine IP-Adresse ohne Port oder die 32 Stellen, die das Log zum Spieler nennt
net-bad-key = das ist kein Schlüssel; stelle die Datei wieder her oder lösche sie für einen neuen, vor dem andere gewarnt werden
peer-too-many = es sind { $count }, das Limit ist { $limit }

## Diagnostics: the machine

no-home-folder = es gibt keinen Home-Ordner; setze TWINCAM_HOME auf einen Ordner für die Spieldateien
internal-error =
    { $place ->
        [simulation] ein interner Fehler stoppte die Simulation: { $cause }
        [job] ein interner Fehler stoppte einen Job: { $cause }
        [save] ein interner Fehler stoppte das Speichern: { $cause }
       *[thread] ein interner Fehler stoppte den Thread { $place }: { $cause }
    }
internal-error-unexplained = keine Meldung
thread-not-started = Thread { $name } startet nicht: { $cause }
internal-error-ended = er endete von selbst
opengl-too-old = Twincam braucht OpenGL 3.3, dieser Grafiktreiber bietet { $version }; aktualisiere den Treiber
opengl-shaders = Twincam braucht OpenGL 3.3, und dieser Grafiktreiber konnte die Shader nicht kompilieren; aktualisiere ihn: { $cause }
no-sound-device = es gibt kein Audiogerät, das Spiel bleibt stumm ({ $cause })
window-closed = das Fenster wurde von außen geschlossen
window-not-opened = kein Fenster möglich: { $cause }; `twincam simulate` fährt ohne eins
window-no-driver = es braucht einen Desktop mit OpenGL-Treiber ({ $cause })
window-display-silent = das Display { $display } antwortet nicht
window-no-display = kein Display, da DISPLAY nicht gesetzt ist
picture-not-saved = { $path }: Bild nicht speicherbar: { $cause }
journal-unwritable = { $path }: Journal nicht schreibbar: { $cause }
file-kind-unknown = dieses Twincam kennt diese Dateiart nicht; aktualisiere Twincam
opengl-target = der Treiber verweigert Schatten oder Kantenglättung
awake-refused = der Bildschirm lässt sich nicht wach halten: { $cause }
language-bad-code = der Dateiname muss ein Sprachcode sein, etwa `it.ftl` oder `pt-BR.ftl`
language-bad-message = das ist keine Fluent-Nachricht wie `hint-back = Back`

## The track editor

editor-title = Streckeneditor
editor-state-draft = Entwurf  ·  Strg+S sichert
editor-state-saved = Gesichert
editor-open = Laden
editor-random = Zufall
editor-draw = Stift
editor-undo = Zurück
editor-redo = Vor
editor-fit = Alles
editor-test-drive = Probefahrt
    .help = Fahre allein. Esc bringt dich zurück.
editor-save = Sichern
    .help = Fügt die Strecke dem Spiel hinzu. Bis dahin bleibt alles als Entwurf.
editor-race = Rennen
    .help = Fahre hier gegen Bots, mit Auto, Runden und Stufe deines letzten Einzelrennens.
editor-hint-typing = Enter übernimmt, Esc lässt es, wie es war.
editor-hint-draw = Klick: nächster Punkt  ·  C: zur Kurve machen  ·  Klick auf ersten Punkt: fertig
editor-hint-shape = Punkt ziehen  ·  Klick auf Straße: neuer Punkt  ·  Boden ziehen  ·  Rad: Zoom
editor-hint-selection = C: Kurve  ·  Entf/Rechtsklick: löschen  ·  Umschalt-Klick: Abschnitt  ·  Strg+Z: zurück
editor-hint-picture = Bild oder Ecken ziehen  ·  Rechts ziehen: schieben  ·  Rad: Zoom
editor-leave = Editor verlassen?
    .message = Diese Strecke hat ungesicherte Änderungen. Als Entwurf sind sie beim nächsten Öffnen des Editors wieder da.
    .stay = Bleiben
    .keep = Als Entwurf
    .discard = Verwerfen
editor-saved-as = Gesichert als { $file }
editor-not-saved = Bleibt Entwurf, da noch nicht fahrbar. { $problem }
editor-not-drivable = Noch nicht fahrbar. { $problem }
editor-refused-large = Die Änderung wurde zurückgenommen, da die Streckendatei das Limit von { $limit } MiB überschritte. Lösche Punkte oder setze sie zurück.
editor-refused-far = Die Änderung wurde zurückgenommen: zu weit außerhalb der Karte.
editor-draft-back = Dein Entwurf von „{ $name }“ ist wieder da.
editor-draft-gone = dieser Entwurf ist weg; vielleicht hat ihn eine andere Instanz des Spiels übernommen
editor-not-a-track = das ist ein Auto, der Editor nimmt Strecken
editor-copy = { $name } Kopie

editor-welcome = Zeichne los
    .advice =
    Klicke Punkte in Fahrtrichtung. Die Straße schließt sich von selbst.
    Oder drücke R für einen Zufallskurs oder zieh ein Bild als Vorlage her.
editor-pit-in = Ein
editor-pit-out = Aus
editor-lap-estimate = Runde etwa
editor-length = Länge
editor-corners = Kurven
editor-climb = Anstieg { $metres } m
editor-measure = { $value } { $unit }
editor-problem-field = Punkt { $point }, { $field }: { $cause }
editor-problem-point = Punkt { $point }: { $cause }
editor-problem-pit-lane = Boxengasse: { $cause }
editor-more-problems = Und { $count } weitere.

editor-tab-track = Kurs
editor-tab-road = Straße
editor-tab-point = Punkt
editor-tab-picture = Bild
editor-tab-place = Deko
editor-tab-look = Optik
editor-metres = { $value } m
editor-degrees = { $value }°
editor-percent = { $value }%
editor-inherited = ({ $value })
editor-bad-number = { $label } braucht eine Zahl von { $low } bis { $high }, mit Dezimalpunkt, nicht „{ $typed }“.
editor-name = Name
editor-description = Beschreibung
editor-theme = Thema
editor-scenery = Kulisse
    .help = Wie dicht Bäume, Felsen und Häuser stehen.
editor-lap-length = Rundenlänge
    .help = Skaliert das ganze Layout samt Bild.
editor-stage-length = Etappenlänge
    .help = Skaliert das ganze Layout samt Bild.
editor-kind = Art
    .help = Ein Rundkurs schließt sich selbst. Eine Etappe führt vom ersten zum letzten Punkt.
editor-kind-circuit = Rundkurs
editor-kind-stage = Etappe
editor-barriers = Barrieren
    .help = Ohne sie verunglückt ein Auto jenseits des Banketts und wird zurückgesetzt.
editor-random-stage = Zufallsetappe
editor-reverse = Richtung umkehren
editor-another-track = Andere Strecke beginnen
editor-seed = Zufallszahl
    .help = Jede Nummer ergibt stets denselben Rundkurs. Entwürfe bleiben unter Laden.
editor-new = Neu
editor-width = Breite
    .help = Zieh die Zahl seitwärts, dreh das Mausrad darüber oder klicke und tippe.
editor-runoff = Auslauf
    .help = { editor-width.help }
editor-surface = Belag
    .help = Der Belag eines Punkts gilt bis zum nächsten. In Klammern ist er geerbt.
editor-surface-asphalt = Asphalt
editor-surface-concrete = Beton
editor-surface-cobbles = Pflaster
editor-surface-kerb = Kerb
editor-surface-dirt = Erde
editor-surface-snow = Schnee
editor-surface-grass = Gras
editor-surface-gravel = Kies
editor-surface-sand = Sand
editor-verges = Bankett
    .help = { editor-surface.help }
editor-start-and-pits = Start und Boxen
editor-start-line = Startlinie
    .help = Ab dem ersten Punkt. Du kannst auch die Flagge auf der Karte ziehen.
editor-pit-lane = Boxengasse
    .help = Ab der Startlinie gemessen. Du kannst auch Ein und Aus auf der Karte ziehen.
editor-pit-lane-auto = Automatisch
editor-pit-lane-left = Links
editor-pit-lane-right = Rechts
editor-pit-lane-off = Keine
editor-pit-entry = Einfahrt
    .help = { editor-pit-lane.help }
editor-pit-exit = Ausfahrt
    .help = { editor-pit-lane.help }
editor-advice-no-point =
    Klicke einen Punkt, um Breite, Höhe, Überhöhung und Belag zu setzen.

    Umschalt-Klick auf einen zweiten wählt den Abschnitt dazwischen.
editor-point = Punkt { $point }
editor-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
editor-corner = Kurve
    .help = Eine Kurve ist ein Bogen zwischen zwei Geraden. Durch andere Punkte führt die Straße hindurch.
editor-radius = Radius
    .help = { editor-width.help }
editor-height = Höhe
    .help = Die Straße verläuft weich zwischen den Punkten mit Höhe.
editor-banking = Überhöh.
    .help = Positiv hebt den rechten Rand, passend für Linkskurven.
editor-left-runoff = Auslauf links
    .help = { editor-width.help }
editor-right-runoff = Auslauf rechts
    .help = { editor-width.help }
editor-reset = Reset
    .help = Gibt dem Punkt Breite, Höhe, Überhöhung und Beläge der Straße.
editor-delete = Löschen
editor-choose-picture = Bild wählen
editor-advice-no-picture = Oder zieh ein PNG oder JPEG ins Fenster, etwa Karte oder Skizze, und zeichne darüber.
editor-picture-width = Bildbreite
    .help = { editor-width.help }
editor-opacity = Deckung
editor-remove-picture = Bild entfernen
editor-advice-picture =
    Zieh das Bild zum Verschieben, eine Ecke zum Skalieren.

    Oder pause es in beliebiger Größe ab und gib die echte Rundenlänge im Tab Kurs ein.

editor-open-page = Strecke laden
    .footer = Ungesichertes bleibt hier als Entwurf.
editor-new-track = Neue Strecke
    .detail = Ein leeres Blatt zum Zeichnen.
editor-random-track = Zufallsstrecke
editor-tag-draft = Entwurf
    .detail = Noch nicht gesicherte Arbeit.
editor-tag-recovered = Gerettet
    .detail = Ein Entwurf, den ein früheres Twincam beiseitelegte. Vielleicht hast du ihn seither gesichert oder verworfen.
editor-tag-yours = Eigene
editor-tag-built-in = Im Spiel
    .detail = Sichern legt eine eigene Kopie an.
editor-tag-broken = Defekt

## The track editor: places

editor-view-3d = 3D
editor-heights = Höhen
editor-building = Ansicht wird gebaut…
editor-profile = Punkt hoch oder runter ziehen
editor-hint-3d = W A S D: fliegen  ·  Q, E: ab, auf  ·  Rechts ziehen: Blick  ·  Rad: näher  ·  V: Karte
editor-hint-place = Klick: setzen  ·  Ziehen: bewegen  ·  Entf: löschen  ·  Rechts: schieben  ·  V: 3D
editor-brush = Klick setzt
editor-brush-none = Nichts
editor-thing = Was
    .help = Auch Modelle und Bilder neben der Streckendatei stehen hier. Zieh eins ins Fenster, um es hinzuzufügen.
editor-advice-place = Wähle, was ein Klick setzt, und klicke auf den Boden, auf der Karte oder in 3D. Ziehen bewegt etwas, Auswählen ändert es. Objekte sind Kulisse: Autos werfen Pylonen und Bremstafeln um und fahren durch den Rest.
editor-first-sign = Willkommen
editor-words = Text
editor-turn = Winkel
editor-size = Größe
editor-lift = Über Boden
editor-colour = Farbe
    .help = { editor-colour-ground.help }
editor-bad-colour = Eine Farbe hat sechs Hex-Ziffern, etwa #ff8800, nicht „{ $typed }“.
editor-span = Länge
    .help = Leer gilt für die ganze Straße.
editor-every = Alle
editor-out = Vom Rand
    .help = Unter 0 steht es auf der Straße.
editor-side = Seite
editor-side-left = Links
editor-side-right = Rechts
editor-side-both = Beide
editor-hump-height = Höhe
editor-ramp = Anstieg
editor-landing = Gefälle
editor-bump-length = Länge je Welle
editor-bump-count = Anzahl
editor-corner-kerbs = Kerbs in Kurven
editor-barrier-style = Barrieren
editor-sea = Meer
editor-adverts = Werbung
    .help = Wörter oder Namen von Bildern neben der Streckendatei, durch Kommas getrennt.
editor-colour-ground = Boden
    .help = Klicke und tippe sechs Hex-Ziffern, etwa #ff8800. Leer ergibt die übliche Farbe.
editor-colour-leaves = Laub
    .help = { editor-colour-ground.help }
editor-colour-rock = Fels
    .help = { editor-colour-ground.help }
editor-colour-road = Straße
    .help = { editor-colour-ground.help }
editor-colour-trim = Kerbs, Dächer
    .help = { editor-colour-ground.help }
editor-colour-water = Wasser
    .help = { editor-colour-ground.help }
editor-colour-sky = Himmel
    .help = { editor-colour-ground.help }
editor-colour-horizon = Horizont
    .help = { editor-colour-ground.help }
item-object = Objekt
item-row = Objektreihe
item-jump = Sprung
item-bumps = Wellen
item-lake = See
item-kerb = Kerb
item-barrier = Barrierenstil
barrier-rail = Leitplanke
barrier-tyres = Reifen
barrier-wall = Mauer
barrier-fence = Mauer mit Zaun
barrier-timber = Holz
thing-cone = Pylon
thing-marker = Bremstafel
thing-sign = Schild
thing-oak = Eiche
thing-poplar = Pappel
thing-pine = Kiefer
thing-palm = Palme
thing-cactus = Kaktus
thing-bush = Busch
thing-flowers = Blumen
thing-rock = Fels
thing-bale = Strohballen
thing-tyres = Reifenstapel
thing-boat = Boot
thing-house = Haus
thing-adobe = Lehmhaus
thing-block = Wohnblock
thing-tower = Turm
thing-skyscraper = Hochhaus
thing-grandstand = Tribüne
thing-spectators = Zuschauer
thing-camp = Camp

## The car editor

car-editor-tab-car = Auto
car-editor-tab-engine = Motor
car-editor-tab-gears = Gänge
car-editor-tab-grip = Grip
car-editor-tab-springs = Federn
car-editor-tab-body = Form
car-editor-open = In Arbeit
car-editor-shipped = Deine erste Änderung kopiert dieses Auto, und jede wird sofort gespeichert.
car-editor-unsaved = Erst gespeichert, wenn das behoben ist. { $problem }
car-editor-drive = Antrieb
car-editor-cylinders = Zylinder
    .help = Ohne ist es elektrisch.
car-editor-torque = Drehmoment, N·m
car-editor-curve = Moment: Punkt ziehen
car-editor-torque-at = { $torque } N·m bei { $rpm } U/min
car-editor-gears = Gänge
car-editor-gear = Gang
car-editor-ratio = Übersetzung
car-editor-axle = Achse
    .help = Graue Werte folgen aus dem Rest des Autos. Leere einen Wert, damit er es wieder tut.
car-editor-front = Vorn
car-editor-rear = Hinten
car-editor-style = Stil
car-editor-model = Modell
    .help = Zieh eine .glb- oder .gltf-Datei ins Fenster oder leg sie neben die Autodatei.
car-editor-by-style = Nach Stil
car-editor-wing = Flügel
car-editor-with = Mit
car-editor-without = Ohne
car-editor-rims = Felgenfarbe
    .help = { editor-colour-ground.help }
car-editor-liveries = Designs
    .help = Zieh ein PNG ins Fenster oder tippe die Namen von Bildern neben der Autodatei.
style-coupe = Coupé
style-hatchback = Kompakt
style-openwheel = Formelwagen
style-rally = Rallye
style-stock = Stockcar
style-classic = Klassiker
style-fastback = Fließheck
style-kart = Kart
style-truck = Truck
car-field-mass-kg = Masse, kg
car-field-front-weight-share = Gewicht vorn
car-field-mass-height-m = Schwerpunkt, m
car-field-wheelbase-m = Radstand, m
car-field-axle-width-m = Spurweite, m
car-field-steering-lock-deg = Lenkeinschlag, °
car-field-roll-deg-per-g = Wanken, °/g
car-field-tank-l = Tank, l
car-field-engine-idle-rpm = Leerl., U/min
car-field-engine-redline-rpm = Limit, U/min
car-field-gearbox-final-drive = Achsantrieb
car-field-gearbox-shift-s = Schalten, s
car-field-gearbox-differential-lock = Differenzialsperre
car-field-tyres-radius-m = Reifenradius, m
car-field-tyres-width-m = Reifenbreite, m
car-field-tyres-grip = Grip
car-field-tyres-rear-grip-share = Grip hinten zu vorn
car-field-tyres-loose-grip-share = Grip auf losem Grund
car-field-tyres-peak-slip-deg = Bester Schräglauf, °
car-field-brakes-torque-nm = Bremsen, N·m
car-field-brakes-front-share = Bremsanteil vorn
car-field-aero-drag-area-m2 = cw·A, m²
car-field-aero-downforce-area-m2 = Abtriebsfläche, m²
car-field-aero-front-share = Abtrieb vorn
car-field-body-length-m = Länge, m
car-field-body-width-m = Breite, m
car-field-body-height-m = Höhe, m
car-field-battery-kwh = Akku, kWh
car-field-spring-n-per-m = Feder, N/m
car-field-bump-ns-per-m = Druckstufe, N·s/m
car-field-rebound-ns-per-m = Zugstufe, N·s/m
car-field-bar-n-per-m = Stabilisator, N/m
car-field-travel-m = Federweg, m
car-field-ride-height-m = Bodenhöhe, m
car-field-camber-deg = Sturz, °

## What the shipped tracks, cars, championships and career say. Each id is the English.

words-from-a-borrowed-kart-to-the-monoposto-crown-with-juno-flywell-in-your-mirrors-all-the-way = Vom geliehenen Kart zur Monoposto Crown, und Juno Flywell ist immer im Rückspiegel.
words-the-walls-are-close-here-brake-for-the-two-hairpins-and-the-rest-is-nearly-flat-out = Die Mauern sind hier nah. Bremse vor den zwei Kehren, der Rest geht fast voll.
words-when-the-clock-runs-out-whoever-is-last-goes-home = Läuft die Zeit ab, fährt der Letzte nach Hause.
words-your-first-cup-three-races-and-points-for-each = Dein erster Cup: drei Rennen, Punkte für jedes.
words-the-whole-club-is-out-and-all-of-it-is-slower-than-you-pass-as-many-as-you-can = Der ganze Club ist da, und alle sind langsamer als du. Überhole, so viele du kannst.
words-it-has-rained-all-morning-brake-early-and-let-the-others-find-the-grass = Es hat den ganzen Morgen geregnet. Bremse früh und überlass anderen das Gras.
words-the-warehouses-after-dark-and-the-other-way-round = Die Lagerhallen bei Nacht, und in Gegenrichtung.
words-a-real-circuit-where-a-kart-is-flat-out-for-so-long-that-the-tow-decides-it = Eine echte Rennstrecke: Im Kart geht es so lange voll, dass der Sog entscheidet.
words-four-rounds-for-the-club-title-the-hatchback-teams-are-watching = Vier Läufe um den Clubtitel. Die Kompaktwagen-Teams schauen zu.
words-heavier-than-a-kart-and-it-pulls-from-the-front-lift-to-make-it-turn = Schwerer als ein Kart, und mit Frontantrieb. Geh vom Gas, dann lenkt er ein.
words-three-circuits-by-the-sea-mika-trunnion-won-this-last-year = Drei Strecken am Meer. Letztes Jahr gewann hier Mika Trunnion.
words-two-minutes-of-traffic-between-the-walls-of-the-old-town = Zwei Minuten Verkehr zwischen den Mauern der Altstadt.
words-ten-cars-start-as-the-sun-goes-down-and-one-finishes = Zehn Autos starten bei Sonnenuntergang, eines kommt an.
words-your-first-stage-no-laps-no-rivals-in-sight-only-the-notes-and-the-clock = Deine erste Etappe: keine Runden, kein Rivale in Sicht, nur Aufschrieb und Uhr.
words-someone-has-lent-everyone-an-old-roadster-it-slides-so-let-it = Jemand hat allen alte Roadster geliehen. Sie rutschen, also lass sie.
words-the-same-roadster-on-dirt-only-the-angle-counts = Derselbe Roadster, auf Erde. Nur der Winkel zählt.
words-twelve-laps-into-the-evening-and-the-tyres-won-t-last-plan-a-stop = Zwölf Runden in den Abend, und die Reifen halten nicht. Plane einen Stopp.
words-five-rounds-in-every-weather-for-a-seat-in-a-rally-car = Fünf Läufe bei jedem Wetter, um einen Platz im Rallyeauto.
words-four-wheel-drive-and-a-forest-road-to-learn-it-on-from-here-on-damage-counts = Allradantrieb, und ein Waldweg zum Üben. Ab jetzt zählen Schäden.
words-two-laps-of-long-dirt-corners-join-the-slides-up = Zwei Runden lange Kurven auf Erde. Verbinde die Drifts.
words-four-stages-with-a-service-between-them-sunniva-drevik-never-seems-to-crash = Vier Etappen, dazwischen Service. Sunniva Drevik fliegt anscheinend nie ab.
words-all-together-door-to-door-on-dirt-and-on-snow = Alle zusammen, Tür an Tür, auf Erde und Schnee.
words-less-grip-so-more-angle-the-snowbanks-end-a-streak = Weniger Grip, mehr Winkel. Schneewälle beenden die Serie.
words-mountain-roads-with-a-drop-on-one-side-and-rain-on-the-way = Bergstraßen direkt am Abgrund, und Regen zieht auf.
words-an-elimination-on-snow-under-the-floodlights = Eine Eliminierung auf Schnee, unter Flutlicht.
words-three-stages-by-headlamp-trust-the-notes = Drei Etappen bei Nacht. Trau dem Aufschrieb.
words-every-stage-there-is-from-dawn-to-dark-bring-the-car-home = Alle Etappen, von früh bis spät. Bring das Auto ins Ziel.
words-grip-like-you-have-never-had-vesna-octavane-doesn-t-leave-room-so-make-your-own = Grip wie nie zuvor. Vesna Octavane lässt keinen Platz, also schaff dir welchen.
words-three-races-each-into-the-last-of-the-light = Drei Rennen, jedes bis ins letzte Tageslicht.
words-everyone-with-a-licence-has-turned-up-get-by-them-without-a-scratch = Alle mit Lizenz sind gekommen. Komm ohne Kratzer an ihnen vorbei.
words-stock-cars-on-the-banking-stay-in-the-tow-and-time-your-move = Stockcars in der Steilkurve. Bleib im Sog und pass den Moment ab.
words-five-tonnes-each-brake-when-it-seems-far-too-early = Je fünf Tonnen. Bremse, wenn es viel zu früh scheint.
words-electric-cars-in-the-old-town-at-night-and-the-last-one-out-each-time = Elektroautos nachts in der Altstadt, und der Letzte scheidet jeweils aus.
words-a-hundred-kilometres-into-the-night-fuel-tyres-and-showers-will-all-have-their-say = Hundert Kilometer bis in die Nacht. Sprit, Reifen und Schauer reden alle ein Wort mit.
words-the-two-longest-climbs-on-the-calendar = Die zwei längsten Anstiege im Kalender.
words-five-rounds-the-champion-gets-a-test-in-an-open-wheeler = Fünf Läufe. Der Meister darf einen Formelwagen testen.
words-it-grips-more-the-faster-it-goes-juno-got-here-first-and-has-been-practising = Je schneller, desto mehr Grip. Juno war zuerst hier und hat schon geübt.
words-flat-out-on-the-banking-with-no-mudguards-between-you = Vollgas in der Steilkurve, ohne Kotflügel dazwischen.
words-a-grid-penalty-and-two-minutes-to-make-up-for-it = Eine Startplatzstrafe, und zwei Minuten zum Aufholen.
words-two-races-by-the-sea-the-second-in-the-wet = Zwei Rennen am Meer, das zweite im Nassen.
words-twelve-cars-between-the-walls-and-one-fewer-every-few-seconds = Zwölf Autos zwischen Mauern, und alle paar Sekunden eins weniger.
words-everyone-goes-back-to-the-teacup-for-an-afternoon-and-nobody-takes-it-easy = Alle kehren für einen Nachmittag zum Teacup zurück, und niemand schont sich.
words-three-races-under-the-lights = Drei Rennen unter Flutlicht.
words-the-longest-lap-from-afternoon-until-after-dark-imre-nacelle-has-won-it-three-times = Die längste Runde, vom Nachmittag bis in die Nacht. Imre Nacelle gewann hier dreimal.
words-six-rounds-for-the-last-trophy-it-was-always-going-to-be-you-and-juno = Sechs Läufe um den letzten Pokal. Es war immer klar: du gegen Juno.
words-karts = Karts
words-hatchbacks = Kompakte
words-rally = Rallye
words-gt = GT
words-open-wheelers = Formelwagen
words-a-light-old-sports-car-on-narrow-tyres-it-drifts-at-every-corner = Ein leichter alter Sportwagen, schmal bereift. Driftet in jeder Kurve.
words-electric-and-heavy-with-one-gear-and-all-its-torque-from-a-standstill = Elektrisch und schwer, mit einem Gang und vollem Drehmoment aus dem Stand.
words-an-open-wheeler-that-grips-harder-the-faster-it-goes = Ein Formelwagen: je schneller, desto mehr Grip.
words-a-mid-engined-racer-with-wings-and-slicks-quick-planted-and-fair = Ein Mittelmotor-Renner mit Flügeln und Slicks: schnell, stabil, gutmütig.
words-a-small-front-drive-hatchback-lift-to-turn-in-and-keep-the-speed-up = Ein kleiner Fronttriebler. Zum Einlenken vom Gas, und den Schwung halten.
words-a-two-stroke-kart-no-springs-one-gear-and-brakes-on-the-rear-axle-only = Ein Zweitakt-Kart. Keine Federn, ein Gang und Bremsen nur an der Hinterachse.
words-four-wheel-drive-long-springs-and-tyres-that-bite-on-dirt = Allrad, lange Federwege und Reifen, die auf Erde greifen.
words-a-heavy-v8-stock-car-all-power-and-happiest-on-a-banking = Ein schweres V8-Stockcar: pure Kraft, daheim in Steilkurven.
words-five-tonnes-of-racing-truck-with-a-13-litre-turbo-diesel-brake-early = Fünf Tonnen Renntruck mit 13-Liter-Turbodiesel. Bremse früh.
words-six-rounds-in-gt-cars-with-qualifying-damage-a-shower-and-a-street-race-after-dark = Sechs Läufe im GT, mit Qualifying, Schäden, einem Schauer und einem Stadtrennen bei Nacht.
words-all-six-stages-some-of-them-backwards-through-rain-and-the-dark = Alle sechs Etappen, teils in Gegenrichtung, durch Regen und Nacht.
words-three-stages-in-hatchbacks-from-the-sea-to-the-forest-and-the-desert = Drei Etappen im Kompaktwagen, vom Meer in den Wald und die Wüste.
words-eight-rounds-in-open-wheelers-against-the-best-robots-with-tyres-and-fuel-to-look-after = Acht Läufe im Formelwagen gegen die besten Bots. Teile dir Reifen und Sprit gut ein.
words-four-short-races-in-small-hatchbacks-against-friendly-club-drivers-bumps-are-free = Vier kurze Rennen im Kompaktwagen gegen nette Clubfahrer. Rempler kosten nichts.
words-up-through-the-hairpins-over-the-pass-and-home-on-snow = Die Kehren hinauf, über den Pass und auf Schnee ins Ziel.
words-tight-and-technical-one-corner-leads-into-the-next-and-a-mistake-costs-three = Eng und technisch: Eine Kurve führt in die nächste, und ein Fehler kostet drei.
words-dirt-crests-and-long-slides-with-a-paved-start-straight = Erde, Kuppen und lange Drifts, mit befestigter Startgerade.
words-packed-snow-between-the-pines-brake-early-and-steer-with-the-throttle = Fester Schnee zwischen Kiefern. Bremse früh und lenke mit dem Gas.
words-banked-sweeps-through-the-dunes-and-a-long-run-down-to-the-lighthouse-hairpin = Überhöhte Bögen durch die Dünen und ein langer Anlauf zur Kehre am Leuchtturm.
words-a-tarmac-hill-climb-a-fast-valley-eleven-hairpins-and-a-ledge-to-the-top = Bergrennen auf Asphalt: ein schnelles Tal, elf Kehren, am Fels zum Gipfel.
words-an-old-airfield-long-straights-flat-out-sweepers-and-two-big-stops = Ein alter Flugplatz: lange Geraden, Vollgasbögen, zwei harte Bremszonen.
words-a-rolling-parkland-circuit-with-a-long-straight-a-hairpin-and-fast-esses = Ein welliger Parkkurs mit langer Gerade, einer Kehre und schnellen S-Kurven.
words-eight-kilometres-of-forest-and-valley-made-for-racing-into-the-night = Acht Kilometer Wald und Tal, wie gemacht für Rennen in die Nacht.
words-a-figure-of-eight-under-the-bridge-one-way-and-over-it-the-other = Eine Acht: einmal unter der Brücke durch, einmal darüber hinweg.
words-a-mountain-road-up-through-the-switchbacks-along-the-ridge-and-down-at-speed = Eine Bergstraße: die Serpentinen hinauf, den Grat entlang und mit Tempo hinab.
words-streets-walls-and-a-cobbled-square-there-is-no-room-for-error = Straßen, Mauern und ein Pflasterplatz. Kein Raum für Fehler.
words-a-kart-track-laid-out-between-warehouses-with-two-hairpins-and-a-quick-chicane = Eine Kartbahn zwischen Lagerhallen, mit zwei Kehren und einer schnellen Schikane.
words-up-on-tarmac-over-the-top-on-snow-and-down-the-far-side-on-dirt = Auf Asphalt hinauf, auf Schnee über den Gipfel und auf Erde hinab.
words-off-the-rim-of-the-mesa-and-down-a-dry-river-bed-save-the-brakes = Vom Tafelberg hinab durch ein trockenes Flussbett. Schone die Bremsen.
words-a-modern-circuit-in-the-canyon-a-climb-to-a-blind-hairpin-esses-and-a-stadium = Ein moderner Kurs im Canyon: bergauf zur blinden Kehre, S-Kurven und ein Stadion.
words-bend-upon-bend-between-stone-walls-and-the-cobbles-of-a-fishing-village = Kurve um Kurve zwischen Steinmauern, und das Pflaster eines Fischerdorfs.
words-a-banked-tri-oval-stay-in-the-tow-and-choose-your-moment = Ein überhöhtes Tri-Oval. Bleib im Sog und wähle den Moment.
words-a-club-kart-track-in-a-meadow-one-straight-one-hairpin-and-no-time-to-rest = Eine Club-Kartbahn auf der Wiese: eine Gerade, eine Kehre und keine Atempause.
words-a-short-wide-and-forgiving-lap-by-the-sea-the-place-to-learn = Eine kurze, breite, gutmütige Runde am Meer: ideal zum Lernen.
words-flat-out-on-dirt-between-the-trees-over-crest-after-crest = Vollgas auf Erde zwischen Bäumen, über Kuppe um Kuppe.
words-snow-from-end-to-end-a-narrow-forest-road-and-a-frozen-lake-to-slide-across = Schnee von Start bis Ziel: ein schmaler Waldweg und ein gefrorener See zum Driften.
words-three-laps-in-a-borrowed-kart-watch-out-for-juno-flywell-who-means-to-win = Drei Runden im geliehenen Kart. Achte auf Juno Flywell: Sie will gewinnen.
