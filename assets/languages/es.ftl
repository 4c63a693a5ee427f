### Twincam in Spanish. A machine translation of en.ftl, which no native speaker has checked.

language-name = Español
language-note = Esta es una traducción automática que ningún hablante nativo ha revisado.

## Used everywhere

pair = { $first }{"  ·  "}{ $second }
laps =
    { $count ->
        [one] { $count } vuelta
       *[other] { $count } vueltas
    }
place = { $place }.º
gap-laps = +{ laps }
on = Sí
off = No
hint-back = Atrás
hint-select = Elegir
hint-page = Pág.
unit-kmh = km/h
unit-mph = mph
unit-km = km
unit-mi = mi
theme-countryside = Campo
theme-alpine = Alpino
theme-desert = Desierto
theme-coast = Costa
theme-city = Ciudad
kind-track = pista
kind-car = auto
kind-career = trayectoria
gap-about = aprox. +{ $seconds } s
letters-space = Espacio
letters-delete = Borrar
letters-done = Listo
kind-championship = campeonato
stand-in = "{ $wanted }" ({ $kind }) falta o tiene errores, así que se usa "{ $other }" en su lugar.

## Keys, controllers and their actions

key-escape = Esc
key-enter = Enter
key-tab = Tab
key-up = Arriba
key-down = Abajo
key-left = Izq.
key-right = Der.
key-space = Espacio
key-backspace = Retroceso
key-insert = Insert
key-delete = Supr
key-page-up = Re Pág
key-page-down = Av Pág
key-home = Inicio
key-end = Fin
key-left-shift = Mayús izq.
key-left-control = Ctrl izq.
key-left-alt = Alt izq.
key-left-super = Super izq.
key-right-shift = Mayús der.
key-right-control = Ctrl der.
key-right-alt = Alt der.
key-right-super = Super der.
key-menu = Menú
key-caps-lock = Bloq Mayús
key-scroll-lock = Bloq Despl
key-num-lock = Bloq Num
key-print-screen = Impr Pant
key-pause = Pausa
key-world = Intl{ $number }
key-numpad = Num { $key }
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-back = Back
pad-guide = Guía
pad-start = Start
pad-left-stick-press = Clic stick izq.
pad-right-stick-press = Clic stick der.
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-up = Cruz arriba
    .short = arriba
pad-down = Cruz abajo
    .short = abajo
pad-left = Cruz izq.
    .short = izq.
pad-right = Cruz der.
    .short = der.
pad-stick-left = Stick izq.
pad-stick-right = Stick der.
pad-stick-up = Stick arriba
pad-stick-down = Stick abajo
pad-right-stick-left = Stick der. a izq.
pad-right-stick-right = Stick der. a der.
pad-right-stick-up = Stick der. arriba
pad-right-stick-down = Stick der. abajo
pad-left-trigger-inverted = LT invertido
pad-left-trigger = LT
pad-right-trigger-inverted = RT invertido
pad-right-trigger = RT
controller-button = Botón { $number }
controller-axis-high = Eje { $number } +
controller-axis-low = Eje { $number } −
controller-hat-up = POV { $number } arriba
controller-hat-down = POV { $number } abajo
controller-hat-left = POV { $number } izq.
controller-hat-right = POV { $number } der.
controller-connected = Se conectó { $name }
controller-needs-setting-up = Se conectó { $name }: configúralo en Ajustes, Controles
controller-unplugged = Se desconectó { $name }
controllers-unavailable = Mandos no disponibles: { $cause }

## The HUD

driver-you = Tú
driver-player = Jugador { $number }
hud-name-tag = { $place }{"  "}{ $driver }
hud-lap = Vta.
hud-out-lap = Sal.
hud-tower-leader = Líder
hud-tower-pit = Box
hud-tower-out = Fuera
hud-tower-disqualified = DSQ
hud-ahead = Delante
hud-behind = Detrás
hud-time = Tiempo
hud-void = Nula
hud-total = Total
hud-to-go = { $unit } a meta
hud-start-in = Sales en { $seconds } s
hud-split = Parcial { $number }
hud-split-place = { $split }: { $place }
    .detail = { $gap } vs. { $driver }
note-left = Izq.
note-right = Der.
note-corner = { $side } { $grade }
note-hairpin = Horquilla { $side }
note-square = Escuadra { $side }
note-crest = Rasante
note-jump = Salto
note-finish = Meta
note-long = Larga
note-tightens = Se cierra
note-opens = Se abre
note-long-tightens = Larga, se cierra
note-long-opens = Larga, se abre
hud-last = Últ.
hud-best = Mejor
hud-sector = S{ $number }
hud-gear-reverse = R
hud-gear-drive = D
hud-gear-neutral = N
hud-abs = ABS
hud-stability-control = ESC
hud-traction-control = TC
hud-fuel = Comb.
hud-battery = Batería
hud-litres = { $litres } L
hud-car = Auto
hud-percent = { $percent }%
hud-panel = Parada y reglajes
hud-panel-next = Sig.
hud-panel-set = Fijar
hud-charge-to = Cargar a
hud-fill-to = Llenar hasta
hud-tyres = Neum.
    .keep = Dejar
    .soft = Blando
    .hard = Duro
    .wet = Lluvia
    .rally = Rally
hud-repair = Reparar
    .yes = Sí
    .no = No
hud-front-brakes = Freno del.
hud-wing = Alerón
    .normal = Normal
    .change = { $change }
hud-pressure = Presión
    .normal = Normal
    .change = { $change } kPa
hud-wrong-way = Da la vuelta
hud-press-to-reset = Pulsa { $key } para volver a la pista
hud-clock-starts = El crono empieza en la línea
hud-yellow-flag = Amarilla: no adelantes
hud-blue-flag = Bandera azul: deja pasar
hud-drive-through-owed = Pasa por boxes: plazo de { laps }
hud-pit-entry-left = Boxes a la izq. en { $metres } m
hud-pit-entry-right = Boxes a la der. en { $metres } m
hud-pit-limit = Límite { $speed } { $unit }
hud-box-left = Tu box: { $metres } m, a la izquierda
hud-box-right = Tu box: { $metres } m, a la derecha
hud-stop-here = Para aquí
hud-pit-stop = Parada { $seconds } s
hud-lap-done = Vuelta { $lap }
hud-lap-void = Vuelta { $lap } nula
hud-best-lap = Mejor vta.
hud-fastest-lap = Vuelta rápida
    .detail = { $driver }{"  "}{ $time }
hud-final-lap = Últ. vuelta
hud-chequered-flag = Bandera a cuadros
    .detail = 1.º en meta: { $driver }
hud-session-ended = Fin de sesión
    .detail = Los demás terminan su vuelta
hud-retired = Abandono
    .damage = Daños graves
    .out-of-fuel = Tanque vacío
    .flat-battery = Sin batería
    .stranded = Atascado
    .withdrew = Retirada
    .eliminated = Eliminado
hud-disqualified = Descalificado
    .detail = Sanción sin cumplir
hud-damage = Daños
hud-back-on-the-road = De nuevo en pista
hud-corner-cut = Atajo
    .detail = Esta vuelta no cuenta
hud-warning = Aviso
hud-time-penalty = Sanción: { $seconds } s
hud-drive-through = Drive-through
hud-penalty-served = Sanción cumplida
hud-offence-jump-start = Salida falsa
hud-offence-pit-speeding = Velocidad en boxes
hud-offence-track-limits = Fuera de pista
hud-offence-blue-flags = Ignorar bandera azul
hud-offence-collision = Causar una colisión
hud-offence-yellow-flags = Adelantar con bandera amarilla
hud-offence-unserved = Drive-through sin cumplir
hud-stop-over = ¡Vamos!
hud-end-of-limit = Fin del límite
hud-low-battery = Batería baja
hud-low-fuel = En reserva
    .detail = Para en dos vueltas máx.
hud-rain = Lluvia
    .detail = Mejor con neumáticos de lluvia
hud-rain-over = Ya no llueve
    .detail = La pista se seca
feed-contact = Toque
feed-spin = Giro
feed-penalty = Sanc
feed-pit = Box
feed-out = Aban
feed-passed = { $driver } delante de { $other }
feed-passed-you = { $driver } te adelantó
feed-hit = { $driver } contra { $other }
feed-hit-you = { $driver } te golpeó
feed-collided = { $driver } y { $other }: toque
feed-crashed = { $driver } contra el muro
feed-lost-a-part = { $driver }: pieza perdida
feed-spun = { $driver }: trompo
feed-seconds = { $driver }: +{ $seconds } s
feed-drive-through = { $driver }: drive-through
feed-pitted = { $driver } en boxes
feed-retired = { $driver }: { $cause }
feed-disqualified = { $driver }: Descalificado
hud-next-out = Corte en
hud-time-left = Quedan
hud-last-place = Último: fuera en { $seconds } s
hud-knocked-out = Eliminado
hud-score = Puntos
hud-passed = Pasados
hud-flown = Metros volados
hud-in-tow = Rebufo (m)
hud-lap-of = Vta. { $lap }/{ $laps }

## Replays

replay-other-simulation = Esta repetición se puede ver, pero ya no verificar: es de Twincam { $release }, que simulaba de otra forma.
replay-carried-on = Esta repetición se puede ver, pero no verificar: la carrera se guardó y siguió tras una actualización.
replay-track-edited = La pista "{ $name }" se editó después. La repetición usa su propia copia.
replay-car-edited = El auto "{ $name }" se editó después. La repetición usa su propia copia.

## Settings

bind-nothing = No asignar
cancel = Cancelar
calibrate-done = Listo
calibrate-how-to = Gira la dirección a tope hacia cada lado y pisa cada pedal a fondo. Luego centra la dirección, suelta los pedales y elige Listo.
bind-follow = Llega hasta el tope y luego vuelve al punto de partida.
bind-left = Gira a la izquierda hasta donde quieras el tope y vuelve. ({ $seconds })
bind-right = Gira a la derecha hasta donde quieras el tope y vuelve. ({ $seconds })
bind-pedal = Pulsa a fondo su pedal, gatillo o botón y suéltalo. ({ $seconds })
bind-button = Pulsa su botón. ({ $seconds })
controller-bindings = Acciones
controller-axes = Ejes
controller-feedback = Fuerza y jugador
controller-bind-help = Elige la acción y mueve el eje o pulsa el botón.
controller-shared-help = Los mandos de igual modelo comparten ajustes.
ask-restore-controller = ¿Restablecer todo?
    .message = Se perderán sus asignaciones, calibración y ajustes.
    .no = Conservar
    .yes = Restaurar
controller-step-by-step = Ajustar paso a paso
    .help = Pide la dirección, los pedales, las marchas y la pausa, uno tras otro.
calibrate = Calibrar
    .help = Mide el reposo y el recorrido de la dirección y los pedales.
controller-a-wheel = Volante
controller-a-stick = Stick
controller-steers-like = Gira como
    .help = Un volante fija el ángulo directamente. Un stick gira menos a más velocidad.
controller-steering-range = Rango de giro
    .help = La parte del recorrido de la dirección que da el giro máximo.
controller-steering-dead-zone = Zona muerta de giro
    .help = Súbela si el auto gira solo.
controller-pedal-dead-zone = Zona muerta pedal
    .help = Súbela si un pedal no llega a cero o al máximo.
controller-invert-steering = Invertir giro
    .help = Cámbialo si la barra de la derecha se mueve al revés.
controller-invert-throttle = Invertir acel.
    .help = { controller-invert-steering.help }
controller-invert-brake = Invertir freno
    .help = { controller-invert-steering.help }
controller-force = Force feedback
    .help = El volante se aligera cuando el tren delantero pierde agarre.
controller-invert-force = Invertir fuerza
    .help = Cámbialo si el volante tira hacia la curva.
controller-rumble = Vibrar
    .help = En pianos, derrapes, cambios y golpes.
controller-any-player = Automático
controller-player = Pantalla dividida
    .help = Asigna un volante y sus pedales sueltos al mismo jugador.
controller-restore = Restablecer todo
    .help = Borra las asignaciones, calibración y ajustes de este mando.
keys-first-player = Jugador 1
keys-second-player = Jugador 2
keys-restore = Restablecer las teclas
keys-help = Elige una acción y pulsa su nueva tecla.
ask-restore-keys = ¿Restablecer las teclas?
    .message = Se perderán las teclas que elegiste para este jugador.
    .no = Conservar
    .yes = Restaurar
keys-press = Pulsa la nueva tecla.
keys-press-or-escape = Pulsa la nueva tecla, o Esc para no cambiarla.
keys-no-key = Ninguna
keys-taken = { $key } se quitó de “{ $action }”.
monitor-title = Lo que recibe el auto
monitor-steering = Dirección
monitor-throttle = Acelerador
monitor-brake = Freno
monitor-buttons = Botones
quality-low = Baja
quality-high = Alta
settings-quality = Calidad
    .help = Baja es para gráficos lentos o por software. Conserva el terreno, el entorno, sombras de autos y huellas.
settings-size = Ventana
    .help = El tamaño de la ventana cuando no llena la pantalla.
settings-fullscreen = Pant. completa
    .help = Llena la pantalla, a la resolución del escritorio.
settings-vsync = Sinc. vertical
    .help = Espera al monitor para que la imagen no se corte. Se aplica la próxima vez que inicies el juego.
none = No
in-fps = { $amount } fps
settings-frame-limit = Límite de fps
    .help = Menos fps gastan menos energía. Los autos responden igual a cualquier tasa.
settings-camera = Cámara
    .help = La vista al empezar la carrera.
settings-field-of-view = Campo visual
    .help = Más amplio muestra más a los lados y parece más rápido. Vale para toda cámara salvo la de TV.
settings-camera-distance = Dist. de cámara
    .help = A qué distancia del auto van las cámaras inclinada, cenital y trasera.
settings-camera-shake = Sacudidas
    .help = En pianos y tierra, y al chocar o aterrizar.
volume-music = Música
settings-own-music = Mi música
    .help = Reproduce los archivos MP3, Ogg, FLAC y WAV que haya al iniciar el juego en la carpeta "music", junto al archivo de ajustes.
settings-accessibility = Confort
settings-hud-scale = Tam. HUD
    .help = De los indicadores, tiempos y mensajes en carrera.
settings-colour-blind = Modo daltónico
    .help = Las señales y la guía de frenado usan azul, naranja y blanco, que también difieren en brillo.
settings-reduced-motion = Menos movimiento
    .help = La cámara no tiembla, hace zoom, gira ni vuela sola, y los menús no se mueven.
settings-ceremonies = Ceremonias
    .help = Un sobrevuelo y la parrilla antes de la carrera; la vuelta de honor y el podio después.
assist-throttle = Acelerador autom.
    .help = Acelera por ti hasta una velocidad segura. Si sumas el freno automático, solo giras y basta una mano.
assist-brakes = Freno automático
    .help = Frena en las curvas, y en tu box cuando giras hacia él. No frena por otros autos.
settings-mirror = Retrovisor
    .help = Muestra la pista detrás de ti. Dibuja la escena dos veces.
volume-master = Volumen general
    .help = Sube o baja todos los sonidos.
volume-engine = Tu motor
    .help = El auto que pilotas o que estás viendo.
volume-other-cars = Otros autos
    .help = Sus motores y neumáticos, que te dicen de qué lado va un rival.
volume-effects = Efectos
    .help = Tus neumáticos, pianos, golpes, semáforo y menús. Los neumáticos chirrían antes de patinar.
volume-ambience = Viento y lluvia
    .help = El viento baja cuando vas a rebufo.
assist-gears = Cambio automático
    .help = Cambia por ti, y da marcha atrás si mantienes el freno estando parado.
assist-abs = Frenos ABS
    .help = Evita que las ruedas se bloqueen al frenar fuerte, para que puedas girar.
assist-traction = Control de tracción
    .help = Reduce la aceleración si las ruedas motrices patinan.
assist-stability = Control estabilidad
    .help = Estabiliza el auto cuando empieza a irse de atrás.
assist-counter-steer = Contravolante
    .help = Te ayuda a corregir el derrape.
assist-pit-limiter = Limitador
    .help = Baja al límite de velocidad del pit lane y lo mantiene.
settings-pace-notes = Notas
    .help = En un tramo, muestra y avisa de cada curva por adelantado. 1 es la más lenta y 6 es casi recta.
settings-braking-guide = Guía de frenado
    .help = Marca en la pista dónde tienes que frenar.
settings-pause-in-background = Pausar en segundo plano
    .help = Pausa la carrera cuando cambias a otra ventana.
units-metric = Métrico, km/h
units-imperial = Imperial, mph
settings-units = Medidas
    .help = De velocidad y distancia.
settings-threading = Hilos
    .help = Mono lo ejecuta todo en un hilo. Dual da uno propio a la simulación, y Multi también a los robots. Auto elige según los núcleos. La carrera sale igual en todos.
settings-robot-threads = Hilos de robots
    .help = Cuántos hilos comparten los robots en Multi.
settings-affinity = Afinidad
    .help = Fija gráficos y simulación en núcleos distintos.
settings-next-race = La próxima carrera usa el modo { $mode } ({ $reason }).
threading-auto = Auto
threading-mono = Mono
threading-dual = Dual
threading-multi = Multi
threading-by-cores = Auto, con { usable-cores }
threading-by-choice = elegido por ti, con { usable-cores }
settings-graphics = Gráficos
settings-sound = Sonido
settings-driving = Pilotaje
settings-controls = Controles
settings-threads = Hilos
settings-not-saved = No se guardan cambios mientras settings.ron tenga un error.
settings-saved = Los cambios se guardan al momento.
settings-keyboard = Teclado
    .help = Las teclas del jugador 1.
settings-second-keyboard = Teclado, jugador 2
    .help = Para pantalla dividida. Si corres a solas, también funcionan.
settings-change-keys = Editar teclas
settings-telemetry = Telemetría
    .help = Para un tablero o un simulador que lea el formato "Dash" de Forza Motorsport.
settings-telemetry-address = Enviar a
    .help = Una dirección IP y un puerto, como 127.0.0.1:5300. Pulsa Enter para guardar.
    .empty = 127.0.0.1:5300
telemetry-bad-address = `{ $address }` no es una dirección IP con puerto, como 127.0.0.1:5300
telemetry-cannot-send = No se puede enviar telemetría a { $address }: { $cause }
settings-no-controller = Conecta un mando, volante o pedales y aparecerá aquí.
controller = Mando
    .help = Sus asignaciones, calibración, zonas muertas y fuerza.
settings-not-set-up = Sin configurar
settings-bind-and-tune = Configurar
settings-file-error = Error en el archivo de ajustes
settings-file = También editable a mano
settings-how-to = Izquierda y derecha cambian de página. Baja para elegir un ajuste.
usable-cores =
    { $count ->
        [one] { $count } núcleo útil
       *[other] { $count } núcleos útiles
    }
settings-broken = Se usan los ajustes predeterminados por un error en { $problem }
camera-tilted = Inclinada
camera-top = Cenital
camera-chase = Trasera
camera-bonnet = Capó
camera-cockpit = Cabina
camera-tv = TV
action-accelerate = Acelerar
action-brake = Freno y retroceso
action-steer-left = Izquierda
action-steer-right = Derecha
action-handbrake = Freno mano
action-shift-up = Marcha +
action-shift-down = Marcha −
action-reset = Volver a la pista
action-camera = Cámara
action-mirror = Espejo
action-look-back = Mirar atrás (mant.)
action-pit-panel = Panel de boxes
action-pit-less = Panel: menos
action-pit-more = Panel: más
action-rewind = Rebob.
action-pause = Pausa
action-restart = Reiniciar
action-next-car = Auto siguiente
action-previous-car = Auto anterior
action-faster = Acelerar tiempo
action-slower = Frenar tiempo
action-overlay = Datos de rendimiento
action-fullscreen = Pant. completa
settings-language = Idioma
    .help = Los textos del juego. Para añadir o corregir un idioma, pon su archivo en la carpeta languages, junto a settings.ron.
language-system = Del sistema

## Modes and medals

mode-quick-race = Carrera rápida
    .help = Cualquier pista y auto, contra robots.
mode-championship = Campeonato
    .help = Una temporada contra rivales con nombre.
mode-rally = Rally
    .help = Tramos contra el reloj, con notas. Los tiempos se suman, y los daños también.
mode-time-trial = Contrarreloj
    .help = Un fantasma y cuatro medallas.
mode-weekend = Gran premio
    .help = Clasifica para la parrilla y luego corre.
mode-endurance = Resistencia
    .help = Paradas, chubascos y anochecer.
mode-practice = Práctica
    .help = Las vueltas que quieras.
mode-split-screen = Pant. dividida
    .help = De 2 a 4 jugadores. Dos pueden compartir teclado.
mode-test-drive = Prueba
mode-elimination = Eliminación
    .help = Cada pocos segundos se elimina al último, hasta que queda uno.
mode-drift = Drift
    .help = Puntúan los derrapes largos y amplios. Un trompo o golpe corta la racha.
mode-passing = Remontada
    .help = Dos minutos para adelantar limpiamente a cuantos puedas.
mode-career = Trayectoria
    .help = Del kart al monoplaza, contra rivales que suben contigo.
mode-school = Escuela
    .help = Diez lecciones de un minuto. ¿Nunca corriste? Empieza aquí.
mode-demonstration = Demostración
mode-daily = Desafío diario
    .help = Misma pista, auto y clima para todos, nuevos cada día.
modes = Más modos
    .help = Campeonatos, rallies, contrarreloj, drift y más.
medal-platinum = Platino
replay-title = { $track }, { $mode }, { $car }, { $result }
outcome-place = { place } de { $cars }
outcome-score = { $score } puntos
outcome-best-lap = mejor vuelta { $time }
outcome-time = { $minutes } min { $seconds } s
outcome-no-time = sin tiempo
outcome-unfinished = sin acabar
outcome-retired = abandono
medal-gold = Oro
medal-silver = Plata
medal-bronze = Bronce
save-title = { $mode } en { $track }, vuelta { $lap }

## Menus

level-name = { $name } ({ $skill })
level-suggested = Sugerido: { $level }
level-suggested-row = Nivel sugerido
difficulty-first-drive = Primera vez
difficulty-learner = Aprendiz
difficulty-newcomer = Novato
difficulty-easy = Fácil
difficulty-club = Club
difficulty-skilled = Hábil
difficulty-expert = Experto
difficulty-limit = Al límite
physics-standard = Estándar
physics-detailed = Detallada
track-missing = { $id } (falta)
drive-front = Tracción delantera
drive-rear = Tracción trasera
drive-all = Tracción total
in-g = { $amount } g
in-seconds = { $amount } s
car-sprint-metric = 0–100 km/h
car-sprint-imperial = 0–62 mph
in-kilograms = { $amount } kg
car-top-speed = Vel. máx.
car-cornering = En curva
car-braking = Frenado
car-power = Potencia
car-weight = Peso
in-kilowatts = { $amount } kW
cars-title = Elige un auto
cars-help = Cada cifra se mide con el auto en pista.
championships-help = La temporada se guarda tras cada ronda.
championship-under-way = { place } tras la ronda { $round } de { $rounds }
championship-won = Campeón
championship-best = Mejor puesto: { place }
championship-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
championship-rivals =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivales
    }
setup-time-of-day = Hora del día
setup-physics = Física
    .help = Detallada añade patinaje, neumáticos que ceden y se calientan, efecto suelo y vuelcos.
setup-weather = Clima
    .help = Con clima variable, la lluvia va y viene.
setup-tyre-wear = Desgaste
    .help = Con × 5, diez vueltas exigen una parada.
setup-fuel-use = Consumo
    .help = { setup-tyre-wear.help }
setup-damage = Daños
    .help = Los golpes restan agarre y potencia, y pueden retirarte.
setup-slipstream = Rebufo
    .help = Un auto justo delante te quita resistencia del aire.
setup-penalties = Sanciones
    .help = Por salir antes, atajar, correr en boxes e ignorar banderas azules.
weather-dry = Seco
weather-rain = Lluvia
weather-changing = Variable
rate-real = Real
rate-times = × { $rate }
files-up = Subir un nivel
files-import = Importar
files-picture = Calcar imagen
files-trace = Calcar
files-folder = Carpeta
files-help = Muestra estos tipos de archivo: { $kinds }.
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
setup-start = Iniciar
setup-race = Carrera
setup-conditions = Condiciones
setup-laps = Vueltas
setup-stage-start = Salida
    .help = Juntos en un sprint, o de uno en uno contra el reloj.
start-together = Juntos
start-apart = Cada { $seconds } s
stops-too-short = Muy corta
stops-no-pit-lane = Sin boxes
stops-about = Aprox. { $count }
setup-pit-stops = Paradas
    .help = Neumáticos y combustible se gastan al ritmo que pide estas paradas.
setup-qualifying-laps = Vueltas de clasif.
setup-players = Jugadores
    .help = Uno usa las flechas y otro W, A, S y D. Cada mando suma un jugador.
setup-robots = Robots
setup-difficulty = Dificultad
    .help = La habilidad del robot más rápido. El nivel sugerido se adapta a tus tiempos de carrera en carrera.
field-mixed = Mixta
field-one-class = Una clase
setup-field = Parrilla
    .help = En una parrilla mixta, los robots llevan autos de todo tipo.
setup-grid-place = Sales
setup-track = Pista
    .help = Elige para ver todas.
layout-number = Número { $seed }
setup-layout = Trazado
    .help = Cada número da siempre el mismo circuito.
direction-reversed = Inverso
direction-as-built = Normal
setup-direction = Sentido
setup-car = Auto
    .help = Elige para comparar los autos.
start-near-the-front = Delante
start-midfield = En medio
start-last = Último
setup-no-key = El jugador { $player } no tiene tecla propia para { $action }: elige una en Ajustes.
setup-no-controller = El jugador { $player } necesita un mando o volante: conéctalo.
records-none = Aún sin récords
    .message = Se guarda tu mejor vuelta limpia por pista, sentido, auto y nivel de física.
records-set-apart-help = Una vuelta gris no se compara con las nuevas. Conserva su medalla y su fantasma.
records-sector = Sector { $number }
records-track = Pista
records-medal = Medalla
records-set-apart = Aparte
records-reversed = { $track }, inversa
apart-earlier-handling = Física anterior
apart-later-handling = Versión nueva
apart-track-changed = Pista cambiada
apart-track-unlisted = Pista ausente
apart-car-changed = Auto cambiado
apart-car-unlisted = Auto ausente
ask-delete = ¿Borrar para siempre?
    .no = Conservar
    .yes = Borrar
replays-kept = Fijada
replays-keep = Fijar
replays-tab = Repetic.
saves-tab = Partidas
replays-delete = Borrar
saves-none = No hay partidas
    .message = Pausa una carrera para guardarla. Seguirá desde ese mismo instante.
replays-none = Sin repeticiones
    .message = Toda carrera se graba. Las nuevas sustituyen a las viejas, salvo que las fijes.
age-now = Ahora
age-minutes =
    { $count ->
        [one] Hace { $count } minuto
       *[other] Hace { $count } minutos
    }
age-hours =
    { $count ->
        [one] Hace { $count } hora
       *[other] Hace { $count } horas
    }
age-days =
    { $count ->
        [one] Hace { $count } día
       *[other] Hace { $count } días
    }
season-round = Ronda { $round } de { $rounds }
season-done = Listo
season-start-round = Correr ronda { $round }
season-new = Nueva temp.
ask-new-season = ¿Nueva temporada?
    .message = Se borrará esta clasificación. Tu mejor puesto se conserva.
    .no = Conservar
    .yes = Empezar
season-restart = Reiniciar la temporada
ask-restart-season = ¿Reiniciar?
    .message = Se perderán los puntos de la temporada.
    .no = Conservar
    .yes = Reiniciar
season-over-help = Una nueva temporada borra los puntos y conserva tu mejor puesto.
season-qualifying-help = La clasificación fija la parrilla.
season-midfield-help = Sales a mitad de parrilla, y tus rivales según su forma del día.
season-difficulty = Dificultad
    .help = Se mantiene toda la temporada. El nivel sugerido se adapta a tus tiempos por vuelta.
column-round = Ronda
column-you = Tú
season-in-rain = { $length }, lluvia
season-in-showers = { $length }, variable
column-wins = Vict.
column-last = Últ.
column-points = Puntos
season-out = Ab.
season-you-are-champion = ¡Ganaste el campeonato!
season-title-won = El título es tuyo, con { points }
season-champion = { $driver } gana el título
season-you-finish = Acabas la temporada { place }, con { points }
rallies-help = El rally se guarda tras cada tramo.
rally-stages =
    { $count ->
        [one] { $count } tramo
       *[other] { $count } tramos
    }
rally-under-way = { place } tras el tramo { $stage } de { $stages }
rally-stage = Tramo { $stage } de { $stages }
rally-start-stage = Correr tramo { $stage }
rally-restart = Reiniciar el rally
ask-restart-rally = ¿Reiniciar?
    .message = Se borrarán estos tiempos. Tu mejor puesto se conserva.
rally-help = Sales en último lugar. Quien abandona recibe el peor tiempo más { $seconds } s y sigue.
column-stage = Tramo
rally-you-win = ¡Ganaste el rally!
rally-won-in = Ganado en { $time }
rally-winner = { $driver } gana el rally
rally-you-finish = Acabas { place }, a { $gap }
service = Asistencia
service-no-damage = Nada que reparar
service-minutes = { $used } de { $allowed } min
service-late = { $minutes }: sanción de { $seconds } s
service-mend = Reparar, { $minutes } min
service-leave = Omitir { $minutes } min
service-engine = Motor
    .help = Un motor dañado rinde menos. Cada minuto de más añade tiempo a tu próximo tramo.
service-suspension = Suspensión
    .help = Una rueda torcida pierde agarre y tira hacia su lado.
service-bodywork = Carrocería
    .help = Los paneles sueltos restan carga y velocidad.
replays = Carreras guardadas
    .help = Mira una repetición o sigue una partida.
records = Récords
    .help = Tu medallero y tus mejores vueltas.
workshop = Taller
    .help = Añade tus propias pistas, autos y campeonatos.
settings = Ajustes
    .help = Gráficos, sonido, ayudas, controles e hilos.
quit = Salir
title-logo-first = Twin
title-logo-second = cam
title-motto = Frena tarde  ·  Derrapa  ·  Alza la copa
title-continue = Continuar
title-continue-saved = Carrera guardada: { $race }
title-continue-event = Tu próximo evento: { $event }
title-version = Versión { $version }
ask-quit = ¿Salir de Twincam?
    .message = Tu progreso se guarda mientras juegas.
    .no = Seguir
    .yes = Salir
title-broken-mods =
    { $count ->
        [one] { $count } mod no funciona: el Taller dice por qué.
       *[other] { $count } mods no funcionan: el Taller dice por qué.
    }
tracks-title = Elige una pista
tracks-random = Circuito al azar
random-circuit-description = Un circuito al azar, con semilla { $seed }.
random-stage-description = Un tramo al azar, con semilla { $seed }.
tracks-random-stage = Tramo al azar
tracks-random-help = Izquierda y derecha crean más.
track-length = Largo
track-corners = Curvas
track-climb = Subida
in-metres = { $amount } m
track-record = Tu récord
workshop-editor = Editar pistas
workshop-import = Importar
workshop-car-editor = Editar autos
workshop-pack = Crear un pack
kind-pack = pack
ask-remove-pack = ¿Quitar este pack?
    .message = Se borra su carpeta, con los cambios que hayas hecho en ella. Tus récords y repeticiones se conservan.
    .no = Conservar
    .yes = Quitar
pack-off = Inact.
pack-turn-on = Activar
pack-turn-off = Desactivar
pack-remove = Quitar
pack-by = De { $author }
pack-is-off = Está desactivado: sus mods no están disponibles.
pack-contents = { $tracks ->
        [one] { $tracks } pista
       *[other] { $tracks } pistas
    }, { $cars ->
        [one] { $cars } auto
       *[other] { $cars } autos
    }, { $series ->
        [one] { $series } campeonato o trayectoria
       *[other] { $series } campeonatos o trayectorias
    }
pack-name = Nombre
    .empty = Lo que verán todos
pack-author = Autor
    .empty = Tu nombre
pack-version = Versión
    .empty = Ej.: 1.0
pack-licence = Licencia
    .empty = Ej.: CC-BY-4.0
pack-make = Crear el pack
pack-mod = { $id } ({ $kind })
pack-advice = Elige los mods a la derecha. Sus modelos, imágenes y sonidos van con ellos, en un zip en { $folder }
pack-incomplete = Ponle nombre al pack y elige al menos un mod.
pack-lacks = El pack necesita `{ $name }` ({ $kind }) y no lo incluye
pack-made = El pack es { $file }
workshop-empty = Aún no hay nada
workshop-empty-advice = Tus pistas y autos aparecerán aquí.
workshop-how-to =
    Elige Importar o suelta un archivo en esta ventana: una línea central CSV, un mapa o traza GPX, una pista o auto de TORCS o Speed Dreams, un archivo de Twincam o un pack.

    O guarda un archivo RON en tracks, cars o championships, dentro de esta carpeta. Aparece al instante, y la práctica que lo use se recarga cada vez que guardes.

    { $folder }
workshop-add = Añade lo tuyo
workshop-broken = Error
workshop-ready =
    Todo listo para correr ({ $kind }).

    { $path }

## Profiles, medals and ghosts

profile = Perfil
    .help = Tu nombre, número y pintura, tus trofeos y tus estadísticas.
profile-unnamed = Piloto { $number }
profile-name = Nombre
    .empty = Escribe tu nombre
    .help = Así te verán tus rivales y amigos, y en los récords.
profile-number = Número
profile-trim = Detalle
    .help = El color del patrón y de tu casco.
profile-livery = Diseño
    .help = En Trayectoria ganas diseños, y con ellos nuevos patrones.
profile-liveries-won =
    { $count ->
        [0] Aún ninguno
        [one] { $count } ganado
       *[other] { $count } ganados
    }
profile-picture = Su diseño
profile-car = Ver en
    .help = Todo auto que pilotes lleva tu pintura.
profile-switch = Juegas como
    .help = Cada perfil tiene su trayectoria, récords, ayudas y estadísticas.
profile-new = Nuevo perfil
    .help = Para otra persona que juegue aquí, o para empezar de cero. Este queda igual.
profile-remove = Quitar este perfil
ask-remove-profile = ¿Quitar este perfil?
    .message = Sale de la lista. Sus archivos siguen en la carpeta "profiles".
    .no = Conservar
    .yes = Quitar
statistics-races = Carreras
statistics-podiums = Podios
statistics-passes = Adelant.
statistics-medals = Medallas
statistics-distance = Distancia
statistics-time = Al volante
statistics-flight = Mejor salto
statistics-car = Más usado
setup-drivers = Pilotos
guest = Invitado
guest-car = Auto { $number }
guest-same-car = El del jugador 1
trophies = Trofeos
trophies-count = { $won } de { $all }
trophies-not-won = Aún por ganar
trophies-earlier = Eventos previos
trophies-help = Recorre los estantes con las flechas.
wall = Medallas
    .help = Elige pista y auto para buscar sus medallas. El platino es por batir al mejor robot.
wall-reversed = Medallas, inverso
wall-tally = { $platinum } platino  ·  { $gold } oro  ·  { $silver } plata  ·  { $bronze } bronce
records-laps = Tiempos
records-wet = { $track }, lluvia
ghosts = Fantasma
    .help = Corre contra tu mejor vuelta, la del mejor robot o la de un amigo, y compártela.
ghosts-title = Ranking
ghosts-help = Elige un fantasma rival.
ghost-own = Tu récord
ghost-robot = El mejor robot
ghost-nobody = Ninguno
ghost-chosen = Elegido
ghosts-export = Exportar mi récord
    .help = Crea un archivo pequeño para enviar a un amigo.
ghosts-import = Importar vuelta de amigo
    .help = También puedes soltar el archivo en la ventana.
ghosts-nothing-to-export = Marca antes una vuelta en esta prueba.
ghosts-exported = Tu vuelta está en { $path }
ghosts-share = Reta a tus amigos
    .message = Envía a un amigo el archivo de tu vuelta, como quieras. Su juego la repite para comprobar el tiempo, y ya puede correr contra tu fantasma. Los demás perfiles de este equipo aparecen solos.
lap-imported = La vuelta de { $driver } de { $seconds } s en { $track } con { $car } es válida. Su fantasma espera en Contrarreloj.
lap-imported-unlisted = La vuelta de { $driver } es válida. Para retarla necesitas su { $track } y su { $car }.
daily-about = { $date }  ·  { $weather }  ·  { $time }  ·  { $direction }
daily-help = Todos tienen este desafío hasta medianoche UTC. Comparte tu vuelta para comparar.
daily-best = Mejor de hoy
daily-streak = Racha
daily-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
daily-week = Últimos siete días

## The career

careers-none = Sin trayectorias válidas
    .message = El Taller dice qué falla en cada archivo.
career-help = El oro vale tres estrellas, la plata dos y el bronce una. Izq. y Der. cambian la categoría.
career-stars = { $stars }/{ $most } estrellas
career-to-open = { $stars }  ·  { $more } más para { $tier }
career-closed = Gana { $stars } estrellas en { $tier } para abrirla
career-level = Rivales
    .help = Lo rápidos que son. Cámbialo cuando quieras: los trofeos valen lo mismo.
career-gentle = Suaves
career-relaxed = Relajados
career-usual = Normal
career-tough = Duros
career-choice = Trayectoria
career-rival = Rival
career-tally = Tú – rival
event-kind = Evento
event-cup = Copa
event-last-one-out = No quedes último
event-points = Puntos
event-passing-points = +1 por puesto, −1 choque
event-trophies = Trofeos
event-top-three = Los tres primeros  ·  { career-level }: { $level }
event-scores = Oro { $gold }  ·  Plata { $silver }  ·  Bronce { $bronze }
event-prize = Premio
event-livery = Diseño { $name }
event-so-far = Llevas
event-best = Tu marca
season-resume = Reanudar carrera
    .help = Sigue esta ronda desde donde la guardaste.
introduction-skip = Tecla o botón: omitir
introduction-car = N.º { $number }  ·  { $car }
introduction-tally = Tú { $ahead } – { $behind } rival
podium-skip = Tecla o botón: resultados
award-trophy = Trofeo de { $medal }
award-stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
award-livery = Nuevo diseño en tu Perfil: { $name }
award-tier = Se abre { $tier }
award-no-medal = Esta vez sin medalla
award-no-stop = No paraste en boxes
award-passing-sum = Puestos ganados: { $places }  ·  Menos por choques: { $hits }
award-best-score = Tu mejor marca
award-this-run = Esta vez
award-best-before = Marca previa

## The driving school

school-passed = { $passed } de { $lessons } lecciones superadas
school-all-passed = Todo superado. ¡Bien hecho! Ahora, la trayectoria.
school-best = Tu marca: { $figure }
school-watch = Ver
    .help = El instructor hace la lección, y tú ves los pedales y el volante.
results-next-lesson = Siguiente
results-try-again = Reintentar
lesson-steering = Inicio
    .advice = Mantén el acelerador y sigue la pista. Gira pronto y poco a poco. Las flechas de la pista te guían: cuando cambien de color, levanta el pie o frena.
    .tip = Mira lejos y gira pronto
lesson-braking = Frenado
    .advice = Frena en línea recta, antes de la curva. Los carteles indican los metros que faltan. Frena fuerte, suelta y solo entonces gira. Frenar pronto cuesta poco, y frenar tarde cuesta mucho.
    .tip = Frena recto, suelta y luego gira
lesson-line = La trazada
    .advice = Entra en la curva por fuera, toca el interior a la mitad y vuelve a abrirte al salir. Así la curva es lo más suave posible y conservas más velocidad.
    .tip = Fuera, dentro, fuera
lesson-tow = Rebufo
    .advice = Un auto abre un hueco en el aire, y quien va en ese hueco corre más. Pégate al auto de delante y levanta el pie para no adelantarlo. Cada metro a rebufo puntúa, y un toque corta la racha.
    .tip = Pégate detrás, sin adelantar ni tocar
lesson-pass = Adelantar
    .advice = Acércate al salir de la curva, hazte a un lado en la recta y frena algo más tarde por dentro. Deja sitio al otro auto. Cada adelantamiento puntúa, y cada choque que causes resta uno.
    .tip = Ábrete, iguálalo y frena más tarde
lesson-rain = Con lluvia
    .advice = La pista mojada agarra mucho menos. Frena antes, gira con suavidad y espera a tener el auto recto para acelerar a fondo.
    .tip = Frena antes, y con suavidad
lesson-slide = El derrape
    .advice = En tierra, gira pronto sin soltar el acelerador y la parte trasera se irá. Un toque de freno de mano lo adelanta. Mantén el derrape con el acelerador: cuanto más largo y amplio, más puntúa.
    .tip = Gira pronto, toca el freno de mano y acelera
lesson-jump = El salto
    .advice = En el aire no puedes girar. Alinea el auto antes del rasante, tómalo tan rápido como te atrevas y cae recto. Cada metro de vuelo puntúa, si luego sigues en la pista.
    .tip = Endereza antes del rasante
lesson-pace-notes = Las notas
    .advice = De noche te guían las notas. Cada una da el lado y el grado de una curva, de 6, casi recta, a 1, la más lenta. A más pitidos, más lenta la curva. Confía en ellas y frena antes de verla.
    .tip = A menor número, más lenta la curva
lesson-pit-stop = La parada
    .advice = No tienes combustible para acabar. Hacia el final de la primera vuelta, entra al pit lane, donde el limitador te frena. Para en el box iluminado, espera al equipo y sal. El intento solo cuenta si paras.
    .tip = Para en la vuelta 1, en el box iluminado

## The preview of an import

preview-title = Importar
preview-keep = Añadir la pista
    .help = Las líneas del archivo son azules. Elige otro trazado de la lista.
preview-keep-and-stay = Añadirla y elegir otra
preview-direction = Sentido
preview-as-found = Original
preview-reversed = Inverso
preview-start = Salida
    .help = Mueve la salida por la pista. También puedes hacer clic en el mapa.
preview-circuit = Circuito
preview-stage = Tramo
preview-candidate = { $kind }, { $length }
preview-making = Creando la pista…
preview-note = Nota: { $note }.
preview-refused = No sirve para correr: { $cause }.
preview-no-track = no forma una pista
preview-pits = Pit lane
preview-pits-green = En verde
preview-pits-none = No
preview-after-race = La importación se mostrará al salir de la carrera.

## The garage and assists

garage-tyres = Neumáticos
    .help = El blando agarra más, el duro dura el doble, el de lluvia es para mojado y el de rally, para tierra y nieve.
garage-automatic = Elige el equipo
garage-pressure = Presión
    .help = En caliente, hay una presión con la que agarran más. Súbela si van fríos y bájala si se calientan de más.
in-kilopascals = { $amount } kPa
garage-fuel = Combustible
    .help = Con menos vas más ligero y rápido, pero quizá debas parar. El equipo pone lo justo para la distancia.
in-litres = { $amount } L
garage-brake-bias = Rep. de freno
    .help = Más delante es más estable. Más detrás ayuda a girar al frenar, y puede causar un trompo.
garage-wing = Alerones
    .help = Más alerón agarra más en curvas rápidas y resta velocidad punta.
garage-wing-balance = Balance aero
    .help = Más delante gira mejor en curvas rápidas, hasta que se va de atrás.
garage-gearing = Marchas
    .help = Menos las acorta y empuja más al salir de curva. Más las alarga, para rectas largas.
garage-differential = Diferencial
    .help = Más lo bloquea, para traccionar y derrapar. Menos lo abre, y el auto gira más libre.
in-newtons-per-millimetre = { $amount } N/mm
garage-front-springs = Resortes del.
    .help = Más duros responden antes y sostienen el frente, pero agarran menos en baches y subviran.
garage-rear-springs = Resortes tras.
    .help = Más duros ayudan a girar. Más blandos dan más tracción y suavizan los aterrizajes.
garage-front-dampers = Amortig. del.
    .help = Más firmes asientan antes el auto tras un salto. Más blandos siguen mejor pianos y surcos.
garage-rear-dampers = Amortig. tras.
    .help = { garage-front-dampers.help }
in-newton-seconds-per-metre = { $amount } N·s/m
garage-front-bar = Barra estab. del.
    .help = Más dura inclina menos y hace subvirar, lo que es más seguro.
garage-rear-bar = Barra estab. tras.
    .help = Más dura inclina menos y suelta la zaga, lo que ayuda a girar.
garage-front-height = Altura delantera
    .help = Más baja gira mejor en pista lisa. Más alta evita rozar en pianos y aterrizajes.
garage-rear-height = Altura trasera
    .help = Igual que delante. Con física detallada, subirla también adelanta la carga aerodinámica.
in-millimetres = { $amount } mm
garage-own = De serie
garage-front-share = { $percent }% del.
garage-tyres-and-brakes = Ruedas
garage-wings-and-gears = Aero, marchas
garage-suspension = Suspensión
garage-reset = Volver al de serie
    .help = El reglaje de serie va bien en todas partes. Cambia una cosa cada vez.
garage-scope = Cada reglaje es de un auto en una pista.
ask-reset-setup = ¿Volver al reglaje de serie?
    .message = Se perderán tus cambios para esta pista.
    .no = Conservar
    .yes = Volver
garage-weight-balance = Peso
garage-mass-height = Centro de masa
garage-roll-balance = Rigidez balanceo
garage-front-ride = Frec. del.
garage-rear-ride = Frec. tras.
in-hertz = { $amount } Hz
garage-untouched = Reglaje de serie
garage-changed = Tu reglaje
garage = Garaje
    .help = Neumáticos, combustible, alerones, marchas y suspensión, por auto y pista.
assists-auto = Según la pista
assists-full = Todas
assists-drift = Drift
assists-own = A medida
settings-assists = Ayudas
    .help = Todas corta el derrape al empezar. Drift lo deja crecer sin que acabe en trompo. Según la pista usa Drift en tierra, nieve y autos hechos para ello, y Todas en el resto.

## Races and replays

loading-saved-race = Partida
loading-replay = Repetición
loading-failed = { $track } no funciona: { $cause }
loading-qualifying = Clasificación
loading-flying-laps =
    { $count ->
        [one] { $count } vuelta lanzada
       *[other] { $count } vueltas lanzadas
    }
medal-won = { $medal }: sí
briefing-title = Prepárate
briefing-advice = Frena antes de cada curva y acelera al salir.
briefing-start = A la parrilla
controls-heading = Controles
player-number = Jugador { $number }
notice-key = { $keys }: { $action }
notice-rewinding = Rebobinando: quedan { $seconds } s
notice-watching = Viendo a { $driver }
notice-overloaded = Va lento: el equipo no da abasto
notice-overloaded-short = Va lento
notice-slow-motion = Tiempo × { $speed }  ·  Vuelta sin récord
notice-fast-forward = Tiempo × { $speed }
notice-go = Acel.
notice-brake = Freno
notice-steer = Girar
notice-back-to-editor = Volver al editor
ask-restart = ¿Reiniciar carrera?
    .message = Se perderán las vueltas hechas, salvo que hayas guardado.
    .no = Seguir
    .yes = Reiniciar
ask-retire = ¿Abandonar la carrera?
    .message = La carrera acaba ahora y cuenta como no terminada.
    .no = Seguir
    .yes = Retirarse
ask-leave = ¿Salir de la pista?
    .message = No podrás volver a esta sesión, salvo que la hayas guardado.
    .no = Seguir
    .yes = Salir
pause-resume = Seguir
pause-restart = Reiniciar
pause-save = Guardar partida
skip-to-results = Ir a los resultados
pause-retire = Retirarse
pause-end-session = Acabar y ver tiempos
pause-leave-race = Dejar la carrera
leave = Salir
pause-title = Pausa
race-new-record = Nuevo récord
race-medal = Medalla: { $medal }
race-reloaded = Recargado del archivo guardado.
race-saved = Está en Carreras guardadas, en el menú principal.
race-recording-full = La repetición está llena y acaba aquí. La carrera sigue.
record = Récord
race-earlier-record = Réc. previo
race-camera = Cámara
replay-timeline = Tiempo
replay-mark = Marca
replay-highlights = Resumen
replay-free-camera = Cámara libre
replay-photo = Foto
replay-two-drivers = { $driver } y { $other }
mark-start = La salida
mark-lap = Vuelta { $lap }
mark-pass = Adelant.
mark-crash = Choque
mark-jump = Salto
mark-finish = La meta
photo-take = Capturar
photo-saved = La foto es { $path }
flying-pause = Pausa
flying-move = Mover
flying-rise = Subir, bajar
flying-zoom = Zoom
flying-tilt = Mant.: inclinar
replay-speed = Veloc.
replay-view = Vista
replay-best-fight = El mejor duelo

## Results

compare-nothing = No hay ninguna vuelta completa.
compare-axes = Velocidad ({ $speed }) por distancia ({ $distance })
driver = Piloto
compare-no-lap = Ninguna
compare-lap = Vuelta { $lap }  ·  { $time }
lap = Vta.
results-table = Resultado
results-compare = Comparar
results-positions = Posiciones
results-estimates = Los tiempos en gris son estimados: esos autos seguían en pista.
column-total = Total
column-out-after = Fuera tras
results-too-easy = ¿Muy fácil? En Trayectoria, pon Rivales en { $level }.
results-too-hard = El trofeo es para los tres primeros. ¿Muy difícil? En Trayectoria, pon Rivales en { $level }.
results-level-up = El nivel sugerido sube de { $from } a { $to }.
results-level-down = El nivel sugerido baja de { $from } a { $to }.
ask-leave-grid = ¿Salir antes de correr?
    .message = Perderás tu puesto en la parrilla.
    .no = Seguir
    .yes = Salir
results-to-the-race = A la carrera
continue = Continuar
results-watch = Ver repetición
results-kept = Ya está fijada
results-keep = Fijar repetición
results-again = Otra vez
results-replay-safe = Esta repetición nunca se sustituirá por otras.
results-best-lap = Mejor vta. { $time }
results-stage-time = Tiempo { $time }
results-no-time = Sin tiempo
pole-position = Pole position
results-you-start = Sales { $place }
results-winner = Gana { $driver }
results-retired = Abandono
results-disqualified = Descalificado
results-you-win = Ganaste
results-you-finish = Acabas { $place }
column-position = Pos
car = Auto
column-grid = Sal.
column-time = Tiempo
best-lap = Mejor vta.
column-stops = Boxes
column-penalty = Sanción
column-laps = Vtas.
column-gap = Dif.
results-no-laps = Sin vueltas completas.
results-penalty-seconds = +{ $seconds } s
results-lap-best = Mejor
results-lap-void = Nula
trial-new-record = Nuevo récord
trial-off-the-record = A { $seconds } s del récord
trial-aided = Vuelta con ayuda: no cuenta como récord
trial-no-lap = Haz una vuelta limpia

## What an online server tells its players

peer-malformed = envió un mensaje defectuoso ({ $code })
peer-flooding = envió demasiado y muy rápido
peer-bad-state = envió una carrera no válida: { $cause }
net-joined = { $name } se unió.
net-returned = { $name } volvió.
net-left = { $name } se fue.
net-dropped = { $name } perdió la conexión.
net-was-kicked = Se expulsó a { $name } de la partida.
net-was-banned = Se vetó a { $name }.
net-took-over = { $name } tomó el auto de un robot.
net-cannot-race = La carrera no puede empezar: { $cause }
net-now-admin = Ahora eres admin.
net-wrong-admin-password = Esa no es la contraseña de admin, o llegó muy pronto tras un intento fallido.
net-admins-only = Solo el anfitrión o un admin puede hacerlo.
net-no-room = No hay sitio para eso.
net-no-free-car = No hay autos de robot libres.
net-not-on-offer = El anfitrión no tiene esa pista o auto.
net-chat-too-fast = Escribes demasiado rápido: esa línea no se envió.
net-too-often = Lo pediste demasiadas veces. Espera un momento y reinténtalo.
net-usual-server-name = Servidor Twincam
net-server-newer = El servidor usa un Twincam más nuevo (versión en línea { $server }; la tuya es { $ours }). Actualiza Twincam para unirte.
net-server-older = El servidor usa un Twincam más antiguo (versión en línea { $server }; la tuya es { $ours }). Su anfitrión debe actualizarlo.
net-needs-password = Este servidor pide contraseña.
net-wrong-password = Contraseña incorrecta.
net-too-many-tries = Demasiadas contraseñas incorrectas. Espera { $seconds } s y vuelve a intentarlo.
net-full = El servidor está lleno.
net-banned = Te vetaron en este servidor.
net-kicked = El anfitrión te expulsó de la partida.
net-host-quit = El anfitrión se fue y el servidor se cerró.
net-flooding = El servidor te desconectó por enviar demasiado.
net-malformed = El servidor te desconectó por enviar algo que no pudo leer.
net-too-slow = El servidor te desconectó porque tu conexión se detuvo. Vuelve a unirte para recuperar tu auto.
net-replaced = Volviste a unirte a este servidor desde otra ventana.
net-no-answer = El servidor no responde. Comprueba la dirección, que esté en marcha y que su puerto UDP esté abierto.
net-unknown-host = No hay ningún equipo con ese nombre. Revisa cómo se escribe.
net-lost = Se perdió la conexión con el servidor: el anfitrión se fue o la red falló.
net-key-changed = La clave de este servidor cambió de { $known } a { $found }. Puede que el anfitrión reinstalara Twincam o que alguien lo esté suplantando. Pregúntale antes de confiar. No se envió ninguna contraseña.
net-wrong-key = El servidor que respondió no tiene la clave de la invitación: su huella no coincide. Pide otra invitación al anfitrión.
net-bad-server = El servidor envió algo no permitido: { $cause }
net-bad-content = La pista o el auto del anfitrión no sirve: { $cause }
net-failed = No se puede usar la red: { $cause }
net-port-taken = El puerto UDP { $port } está en uso. Cierra el otro servidor o elige otro puerto.
net-cannot-listen = El servidor no puede escuchar en { $address }: { $cause }
net-damaged-invite = La invitación está cortada o mal escrita. Cópiala entera de nuevo.
net-bad-port = Un puerto es un número de 1 a 65535.
net-bad-host = No es una dirección, un nombre de equipo ni una invitación.

## Online: hosting and joining

mode-online = En línea
    .help = Corre con amigos por internet o en red local. No necesitas cuenta.
online-subtitle = Hasta 32 jugadores, sin cuenta
online-host = Crear partida
    .help = Tú eliges las carreras y tus amigos se unen.
online-name = Tu nombre
    .empty = Jugador
    .help = Escribe el nombre que verán los demás.
online-join-heading = Únete a un amigo
online-address = IP o invitación
    .help = Escribe una dirección o pega una invitación con Ctrl+V, y pulsa Enter.
online-join = Unirse
online-paste = Pegar invitación y unirse
    .help = Copia la invitación que te envió el anfitrión y pulsa aquí.
online-advice = Una invitación lleva la dirección y la clave del anfitrión, así sabes quién responde. Una dirección es como 192.168.1.20 o races.example.org:27460.
online-nearby = En esta red
online-looking = Buscando partidas. Aparecerán aquí solas.
online-not-looking = No se buscan partidas, porque network.address en settings.ron limita Twincam a este equipo.
online-cannot-look = Falló la búsqueda: { $cause }
online-recent = Recientes
online-no-recent = Aquí verás los servidores a los que te unas.
online-has-password = Pide contraseña
online-other-release = Twincam { $version }
online-places = { $players } de { $most } jugadores
host-start = Abrir la sala
    .help = Allí eliges la pista y las reglas.
host-name = Nombre
    .empty = Lleva tu nombre
host-usual-name = Sala de { $name }
host-password = Contraseña
    .empty = No
    .help = Sin ella, puede unirse cualquiera que llegue a este equipo.
host-limit = Máx. jugadores
host-map-port = Abrir puerto por UPnP
    .help = Pide a tu router que deje entrar a amigos desde internet hasta que cierres la sala.
host-near-heading = Amigos en esta red
host-near = Verán tu partida en el menú En línea, sin dirección.
host-far-heading = Amigos en internet
host-far-closed = Necesitan tu invitación, y tu router debe reenviar el puerto UDP { $port }. Activa UPnP para que Twincam lo pida, o reenvíalo tú. La sala indica quién puede llegar a ti.
host-far-mapped = Necesitan tu invitación. Twincam pedirá a tu router que reenvíe el puerto UDP { $port } y lo cierre cuando termines. La sala indica si funcionó.
host-content-heading = Tus pistas y autos
host-content = Lo que le falte a un amigo se envía con la carrera.
door-connecting = Conectando
door-waiting = Esperando respuesta del servidor.
door-password = Contraseña
door-key-changed = La clave del servidor cambió
door-stay-away = No unirse
door-trust = Confiar en la clave
door-disconnected = Saliste de la partida
door-cannot-join = Sin acceso
door-rejoin = Volver
door-try-again = Reintentar

## Online: who can reach the host

invite-copy = Copiar invitación
    .help = Envíala a tus amigos. La pegan en el menú En línea.
invite-copied = Invitación copiada.
audience-internet = Internet
audience-local = Esta red
audience-ipv6 = IPv6
reach-open = Pueden unirse amigos por internet
reach-local = Solo puede unirse esta red
reach-nobody = Nadie más puede unirse
reach-asking = Pidiendo al router
reach-wait = Los amigos de esta red ya pueden unirse.
reach-loopback = network.address en settings.ron limita la partida a este equipo. Ponlo en "::" para que entren otros.
reach-no-network = Este equipo no está en red. Conéctalo y crea otra partida.
reach-direct = Este equipo está directamente en internet. Si nadie entra, permite el puerto UDP { $port } en su firewall.
reach-mapped = Tu router abrió un puerto y lo cerrará cuando termines. Si nadie entra, permite el puerto UDP { $port } en el firewall de este equipo.
reach-not-asked = Para amigos en internet, crea otra partida con UPnP. O haz que tu router reenvíe el puerto UDP { $port } a { $ip } y dales la dirección externa que muestre.
reach-no-gateway = Ningún router respondió por UPnP. Activa UPnP en tu router y crea otra partida. O haz que reenvíe el puerto UDP { $port } a { $ip } y da a tus amigos la dirección externa que muestre.
reach-refused = Tu router se negó a abrir el puerto. En sus ajustes, permite UPnP a este equipo. O haz que reenvíe el puerto UDP { $port } a { $ip } y da a tus amigos la dirección externa que muestre.
reach-second-router = Tu router está detrás de otro. Haz que ese reenvíe el puerto UDP { $port } a { $outside } y da a tus amigos la dirección externa que muestre. Si no es tuyo, que un amigo cree la partida.
reach-carrier-grade = Tu proveedor comparte una dirección entre sus clientes y dio { $outside } a tu router, así que no se pueden abrir puertos. Que un amigo cree la partida, usa IPv6 si tienes o pide una dirección pública.
reach-router-offline = Tu router dice que no tiene conexión a internet. Revísalo y crea otra partida.
server-copy = Copiar dirección
server-copied = Dirección copiada.
server-address = Entraste por
server-admin = Admin
    .empty = Contraseña admin
    .help = El admin de un servidor dedicado elige carreras, expulsa y veta.
server-advice = Si te desconectas en carrera, un robot pilota hasta que vuelvas, y recuperas tu auto.

## Online: the lobby and the race

lobby-ready = Listo
    .help = La carrera empieza cuando todos estén listos.
lobby-not-ready = No listo
lobby-take-part = Participar
lobby-watch = Ver la carrera
lobby-back-to-car = Volver a tu auto
lobby-take-over = Relevar a un robot
lobby-start = Iniciar ya
    .help = Inicia la carrera sin esperar a nadie.
lobby-end-race = Acabar carrera
lobby-tab-race = Carrera
lobby-tab-rules = Reglas
lobby-tab-car = Auto
lobby-tab-points = Puntos
lobby-tab-invite = Invitar
lobby-tab-server = Servidor
lobby-spectate = Solo mirar
lobby-players-here = Jugadores aquí
    .help = Hasta cuatro comparten esta pantalla, y dos el teclado.
lobby-choosing-for = Elegir para
lobby-paint = Color
lobby-pattern = Patrón
lobby-car-from-host = El anfitrión envía este auto con la carrera.
lobby-no-points = Los puntos se acumulan entre carreras mientras siga la partida.
lobby-reset-points = Borrar los puntos
stage-waiting =
    { $count ->
        [0] Nadie está listo aún
        [one] { $count } listo
       *[other] { $count } listos
    }
stage-starting = La carrera empieza en { $seconds } s
stage-countdown = Prepárate
stage-loading = Cargando carrera
stage-qualifying = Clasificación en curso
stage-racing = Carrera en curso
pattern-stripe = Franja
pattern-twin-stripes = Doble franja
pattern-nose = Frente
pattern-roof = Techo
pattern-arrow = Flecha
pattern-halves = Mitades
pattern-belt = Faja
pattern-saddle = Montura
pattern-rails = Rieles
pattern-works = Oficial
pattern-flanks = Flancos
plan-voting = Votación
    .help = De pista, vueltas, clima, contacto y clasificación.
plan-qualifying = Clasificación
plan-contact = Contacto
    .help = Sin él, los autos se atraviesan.
plan-cars = Autos
plan-any-car = Todos
plan-some-cars = { $count } tipos
plan-fill-to = Hasta { $count } autos
plan-robots =
    { $count ->
        [one] { $count } robot
       *[other] { $count } robots
    }
vote-track = Voto: pista
vote-laps = Voto: vueltas
vote-weather = Voto: clima
vote-contact = Voto: contacto
vote-qualifying = Voto: clasif.
vote-none = Sin voto
column-ping = Ping
column-points-short = Pts
column-evening = La sesión
column-unfinished = { $track }, sin acabar
member = Jugador
    .help = Elige a alguien para silenciarlo. El anfitrión puede expulsar o vetar.
member-admin = Anfit.
member-muted = Mudo
member-watching = Mirando
member-message = Silenciar oculta su chat, solo en tu pantalla.
member-message-admin = Silenciar oculta su chat, solo en tu pantalla. Un jugador expulsado puede volver, y uno vetado no.
member-mute = Silenciar
member-unmute = Reactivar
member-kick = Expulsar
member-ban = Vetar
chat-write = Escribe aquí
chat-write-racing = Enter envía y Esc cierra
ask-reset-points = ¿Borrar los puntos?
    .message = Todos vuelven a empezar de cero.
    .no = Conservar
    .yes = Borrar
ask-stop-hosting = ¿Cerrar la sala?
    .message = La partida termina para todos.
    .no = Seguir
    .yes = Cerrar
ask-leave-lobby = ¿Dejar la partida?
    .message = Puedes volver desde los servidores recientes.
    .no = Seguir
    .yes = Salir
ask-end-race = ¿Acabar la carrera de todos?
    .message = Los autos se clasifican tal como van.
    .no = Seguir
    .yes = Acabar
ask-retire-online = ¿Abandonar esta carrera?
    .message = Puedes ver lo que queda.
    .no = Seguir
    .yes = Retirarse
online-goes-on = La carrera sigue
online-to-lobby = Volver a la sala
    .help = Un robot pilota tu auto hasta que vuelvas.
online-take-this = Relevar a { $driver }
notice-chat = Chat
notice-menu = Menú
notice-watch-others = Ver llegar a los demás
notice-lagging = Mala conexión: eres un fantasma
hud-name-tag-lagging = { $driver }, con lag
results-on-pole = Pole para { $driver }
overlay-ping = Ping
overlay-loss = Paq. perdidos
overlay-rollback = Rollback
overlay-rollback-depth = { $ticks } ticks, { $ms } ms

## The performance overlay

overlay-threading-pinned = Hilos: { $mode }, fijados
overlay-threading = Hilos: { $mode }
overlay-frame-time = { $fps } fps, { $ms } ms
overlay-frame = Cuadro
overlay-step-time = { $us } µs
overlay-step = Paso
overlay-peak = { $figure }, pico { $peak }
overlay-age-ms = { $ms } ms
overlay-running-slow = va lento
overlay-keeping-up = a tiempo
overlay-calls = { $calls } llam., { $triangles } triángulos
overlay-buffers = { $buffers } búferes, { $mb } MB
overlay-age = Edad de la situación
overlay-clock = Reloj
overlay-jobs = Tareas en cola
overlay-drawn = Dibujo
overlay-meshes = Mallas

## Notices

launch-lowered-quality = No hay tarjeta gráfica en uso, así que la calidad pasa a Baja. Puedes cambiarla en Ajustes.
launch-slow-quality = No hay tarjeta gráfica en uso. La calidad Baja, en Ajustes, va mucho más rápido.
launch-no-watcher = No se detectarán cambios en los mods durante el juego: { $cause }
cannot-save = no se puede guardar { $path }: { $cause }
imported = Ya puedes correr con "{ $name }" ({ $kind }).
race-no-local-car = no tiene auto para un jugador
save-no-purpose = la carrera guardada no dice para qué era ({ $cause })
apart-renamed = Renombr.
file-begun-again = el archivo anterior no sirve, así que se creó uno nuevo. { $problem }
file-kept-aside = { $cause } (el archivo se conserva como { $name })
settings-bad-line = la línea { $line } tiene un error
settings-change-unsaved = { $cause }, así que el cambio solo dura hasta que salgas
file-read-only = el archivo es de solo lectura
launch-high-failed = La calidad Alta no funciona con este controlador gráfico, así que se usa Baja: { $cause }
language-no-font = Ninguna fuente instalada tiene las letras del idioma «{ $code }», así que el juego está en inglés.
language-unknown = No hay archivo para el idioma «{ $code }», así que el juego está en inglés.
awake-reason = Carrera en curso

## Diagnostics: any file

quoted = { $cause }
value-out-of-range = { $value } está fuera de rango; usa un valor de { $low } a { $high }
value-not-finite = { $value } no es un número finito; usa un valor de { $low } a { $high }
file-too-large-to-write = ocuparía { $length_mib } MiB, y Twincam no lee más de { $most_mib } MiB
file-unreadable = no se puede leer: { $cause }
file-too-large = el archivo supera el límite de { $most_mib } MiB
suggest-likeliest = ¿quisiste decir `{ $word }`?
suggest-all = usa uno de `{ $words }`
suggest-removal = quítalo
file-empty = el archivo está vacío
file-not-utf-8 = esto no es texto UTF-8; guarda el archivo como UTF-8
file-version-zero = no existe la versión de formato 0; escribe `version: { $current }`
file-version-newer = es la versión de formato { $version }, y este Twincam lee hasta la { $current }; actualiza Twincam

## Diagnostics: RON

ron-invisible = aquí hay un carácter invisible (U+{ $code }); bórralo
ron-unknown-field = campo desconocido `{ $found }`; { $suggestion }
ron-unknown-value = valor desconocido `{ $found }`; { $suggestion }
ron-missing-field = falta el campo `{ $field }`; añádelo
ron-field-twice = el campo `{ $field }` está repetido; quita uno
ron-other-name = se esperaba `{ $expected }(`, no `{ $found }`
ron-unclosed-text = a este texto le falta la `"` final
ron-unclosed-comment = un comentario `/*` no se cierra
ron-bad-escape = en un texto, escribe `\\` para la barra inversa y `\"` para comillas
ron-hash-comment = un comentario empieza con `//`, no `#`
ron-cut-off = el archivo acaba antes de tiempo; ¿está cortado o falta cerrar un paréntesis?
ron-expected-whole-number = se esperaba un entero, como `12`
ron-unit = escribe el número sin unidad
ron-out-of-bounds = este número es demasiado grande, o negativo donde no puede serlo
ron-expected-fields = se esperaban campos entre paréntesis, como `(name: value)`
ron-expected-values = se esperaban valores entre paréntesis, como `(1, 2)`
ron-expected-list = se esperaba una lista entre corchetes, como `[a, b]`
ron-expected-comma = se esperaba `,` o un cierre antes de esto
ron-expected-number = se esperaba un número, como `12` o `12.5`
ron-expected-truth = se esperaba `true` o `false`
ron-expected-text = se esperaba texto entre comillas dobles rectas
ron-expected-colon = se esperaba `:` tras el nombre del campo
ron-expected-field-name = se esperaba un nombre de campo: escribe `(name: value)`, y `1.5` en vez de `1,5`
ron-expected-name = se esperaba un nombre, sin comillas
ron-trailing = hay algo tras el último paréntesis; ¿se cerró alguno antes de tiempo?

## Diagnostics: models, pictures, sounds and packs

value-too-many = hay { $count }, y el máximo es { $most }
files-not-installed = el mod que tiene este archivo no está instalado
files-not-sent = el anfitrión no envió este archivo; quizá sea demasiado grande
files-outside = está fuera de la carpeta del mod; indica un archivo junto al mod o en su pack
files-not-a-file = no es un archivo normal
files-bad-name = un nombre de archivo tiene hasta { $most } bytes, sin caracteres de control
files-too-large-together = con este, los archivos suman más de { $most_mib } MiB
content-ambiguous = hay varios con este nombre; indica uno de `{ $ids }`
content-stray = un editor de texto añadió `.txt` a su nombre; cámbialo a `{ $name }`
model-unreadable = no se puede leer como glTF 2.0: { $cause }
model-data-missing = está cortado o apunta a datos que no tiene
model-bad-link = enlaza a `{ $uri }`, pero { $cause }
model-extension = necesita la extensión `{ $extension }`; expórtalo de nuevo sin compresión
model-node-twice = el nodo { $node } está más de una vez en su escena
model-empty = su escena no tiene triángulos
model-too-far = tiene un punto que no es un número o está a más de 1000 km
model-too-many-parts = tiene más de { $most } nodos, mallas y otras partes
model-too-many-triangles = con esto, el mod tiene más de { $most } triángulos
model-too-many-pictures = con esto, el mod tiene más de { $most } imágenes o { $megapixels } megapíxeles
model-no-wheels = body.model: no hay cuatro piezas redondas llamadas `wheel`, así que las ruedas no girarán
model-no-paint = body.model: ningún material se llama `paint`, así que todos los autos se ven iguales y sin diseño
sign-letters = `{ $words }` tiene letras que los letreros dejan en blanco; admiten de la A a la Z, cifras y algunos signos, y una imagen admite todo
sound-unplayable = no se puede reproducir: { $cause }
sound-length = un bucle dura de { $least_s } a { $most_s } segundos
scr-waiting = Esperando un cliente SCR en { $address }
scr-silent = El cliente SCR en { $address } dejó de responder, y su auto abandona. Un --scr-timeout mayor le da más tiempo
scr-cannot-listen = no se puede esperar a un cliente SCR en { $address }: { $cause }
pack-not-a-zip = no se puede leer como zip: { $cause }
pack-empty = no tiene pistas, autos, campeonatos ni trayectorias, que son archivos `.ron`
pack-too-large = un pack admite hasta { $most } archivos y { $most_mib } MiB sin comprimir, y ningún archivo de más de { $file_mib } MiB
pack-entry-outside = su archivo { $name } es un enlace o quedaría fuera del pack
pack-entry-twice = el pack tendría dos archivos llamados `{ $name }`
pack-entry-unreadable = su archivo `{ $name }` no se puede extraer: { $cause }
pack-entry-unwanted = un pack no admite archivos ocultos ni de este tipo
model-picture = su imagen { $image } no se puede usar: { $cause }

## Diagnostics: tracks

track-too-few-points = una pista necesita al menos { $least } puntos, y esta tiene { $count }
track-repeats-first-point = repite el primer punto; quítalo, pues la pista se cierra sola
track-repeats-point = repite el punto anterior; quita uno de los dos
track-too-many-jumps = una pista admite hasta { $most }, y esta tiene { $count }
track-too-narrow = `left_m` y `right_m` dan { $width_m } m de ancho; la pista necesita { $least_m } m
track-too-long = la pista mide { $length_km } km, y el límite es { $most_km } km
track-too-short = la pista mide { $length_m } m y necesita al menos { $least_m } m; ¿están los puntos en metros?
track-start-too-late = esto deja menos de { $least_m } m de la salida al último punto
track-jump-past-finish = queda tras la meta, que está a { $length_m } m
track-narrowed = la pista se estrecha donde dos secciones quedan muy cerca
track-runs-into-itself = aquí la pista choca con la sección tras el punto { $other }; sepáralas
track-too-many-crossings = la pista se cruza más de { $most } veces
track-low-bridge = la pista cruza la sección tras el punto { $under } con { $clearance_m } m de altura libre, y un puente necesita { $least_m } m; { $fix }
track-low-bridge-change-heights = cambia las alturas, o quítalas todas para que se calculen rampas
track-low-bridge-move-crossings = no caben rampas, así que separa los cruces
track-jump-too-steep = es muy empinado; haz cada lado al menos cuatro veces más largo que alto
track-jump-on-bridge = queda sobre o bajo un puente; muévelo por la pista
track-pit-lane-length = el pit lane mide { $length_m } m; debe medir de { $least_m } m a { $most_m } m
track-pit-lane-moved = el pit lane no cabe ahí, así que se movió
track-no-pit-lane = no cabe un pit lane en ninguna sección, así que no hay paradas
track-turn-too-tight = hay aquí una curva demasiado cerrada: su radio no llega a { $least_m } m; separa los puntos o dale un `radius_m`
track-too-steep = la pendiente desde aquí supera el { $most_percent }%; acerca las alturas
track-corners-overlap = las curvas necesitan { $needed_m } m entre los puntos { $first } y { $second }, que están a { $apart_m } m; usa un radio menor o sepáralos

## Diagnostics: cars

car-red-line-low = la zona roja debe ser al menos el doble de `idle_rpm`
car-wheelbase-long = la distancia entre ejes supera `body.length_m`
car-tank-small = el tanque necesita al menos { $least_l } litros; un auto eléctrico lleva `cylinders: 0`
car-battery-with-engine = solo un auto eléctrico tiene batería; pon `cylinders: 0` en su motor
car-torque-points = la curva necesita de 1 a { $most } puntos, y tiene { $count }
car-revs-out-of-order = las rpm están desordenadas; pon los puntos de menos a más rpm
car-too-weak = el motor da menos de 5 kW, muy poco para correr
car-gear-count = una caja necesita de 1 a { $most } marchas, y esta tiene { $count }
car-gears-out-of-order = las marchas están desordenadas; cada relación debe ser menor que la anterior

## Diagnostics: races and championships

entry-car-count = una carrera tiene de 1 a { $most } autos, y esta tiene { $count }
entry-lap-count = una carrera tiene de 1 a { $most } vueltas, y esta tiene { $laps }
entry-not-in-race = su auto o puesto de salida no está en esta carrera
entry-slot-taken = otro auto ocupa su puesto de salida
entry-setup-out-of-range = un valor está fuera de rango
entry-grid-full = el límite en esta pista es de { $capacity } autos, y la carrera tiene { $count }
state-other-entries = se guardó con otra lista de inscritos
state-impossible = cita autos o tiempos que esta carrera no tiene
state-other-content = se guardó con otra pista u otro auto
test-drive-unfinished = un robot no logra acabar; llega a los { $distance_m } m de la vuelta, tras el punto { $point }
test-drive-field = prueba
championship-count =
    { $field ->
        [rivals] un campeonato tiene de 1 a { $most } rivales, y este tiene { $count }
       *[rounds] un campeonato tiene de 1 a { $most } rondas, y este tiene { $count }
    }
championship-rival-name = los puntos van por nombre, así que cada rival necesita uno propio, que no sea "{ $player }"
championship-round-without-track = una ronda necesita un `track`, tal como lo nombra `twincam list`
setup-out-of-range = un valor está fuera del rango del garaje
content-needs-import = hay que convertirlo antes, con `twincam import FILE -o OUT.ron`
content-unknown =
    { $kind ->
        [track] no hay pista ni archivo con este nombre; { $suggestion }
        [car] no hay auto ni archivo con este nombre; { $suggestion }
       *[championship] no hay campeonato ni archivo con este nombre; { $suggestion }
    }
content-no-user-folder = no hay carpeta de usuario donde ponerlo
content-unwritable = no se puede escribir: { $cause }
career-unknown-rival = la trayectoria no tiene rival con este nombre; { $suggestion }
career-event-name = cada evento necesita un nombre propio
goal-out-of-order = el oro debe pedir más que el resto y el bronce menos, y todos más de cero

## Diagnostics: imports, and their notes on what was left out, guessed or changed

import-unknown-format = el nombre debe acabar en .csv, .geojson, .json, .osm, .kml, .kmz, .gpx, .xml o .ron, que indica el formato
import-no-such-candidate = no existe el candidato { $number }, pues el archivo tiene { $count }
import-flags-unused = estas opciones no afectan a este archivo: { $flags }
import-name-garbled = el archivo no es texto UTF-8, así que se pierden letras del nombre
import-fault-on-lap = a los { $distance_m } m de la vuelta: { $cause }
import-no-widths = el archivo no da anchos, así que la pista tiene { $width_m } m
import-too-few-points = una pista necesita { $least } puntos separados al menos { $apart_m } m; si son grados en un CSV, llama a las columnas `lon` y `lat`
import-heights-unraceable = se omiten las alturas, pues impiden correr ({ $cause })
import-too-short = la línea mide { $length_m } m, y una pista necesita { $least_m } m; si es una maqueta o usa otras unidades, indica `--scale`
import-fixes-dropped = posiciones perdidas o erráticas descartadas: { $count }
import-heights-mended = alturas ausentes o imposibles completadas con las vecinas: { $count }
import-laps =
    { $count ->
        [1] se usa una vuelta completa
       *[other] se promedian { $count } vueltas
    }
import-drive-left-out = se omiten { $spare_m } m de recorrido que no son parte de la vuelta
import-way-back-left-out = la línea vuelve por donde fue, y solo se usa la ida
import-widened = la pista se ensancha donde medía menos de { $least_m } m
import-slopes-eased = se suavizan las pendientes de más del { $percent }%
import-ends-joined = los extremos de la línea estaban a { $gap_m } m, y se unen
import-tangled = la línea pasa una y otra vez por el mismo sitio; ¿están sus puntos en orden de marcha?
import-smoothed = los puntos se dispersan unos { $noise_m } m, y se suavizan
import-turns-opened = se abren las curvas de menos de { $radius_m } m de radio
import-stretches-parted = se separan las secciones a menos de { $gap_m } m
import-not-degrees = ({ $x }, { $y }) no es una longitud y una latitud; exporta el archivo en grados WGS 84
import-line-count = el archivo tiene { $count } líneas, y una pista necesita de 1 a { $most }
import-lines-left-out = líneas omitidas por no ser parte del circuito: { $count }
import-width-left-out = el ancho de { $width_m } m está fuera de rango, y se omite
csv-widths-missing = si una fila no da el ancho de un lado, se usa el habitual; filas: { $count }
csv-coordinate-missing = a esta fila le falta una coordenada; complétala o quita la fila
csv-no-points = ninguna fila tiene un punto; cada una necesita al menos x e y, en metros
csv-columns-unclear = no está claro qué hay en estas { $count } columnas; añade un encabezado como `x,y,width,z`
csv-no-header-plain = no hay encabezado, así que las columnas se toman como x e y
csv-columns-left-out =
    { $more ->
        [0] columnas omitidas: { $names }
       *[other] columnas omitidas: { $names } y { $more } más
    }
csv-y-is-up = y se toma como altura, y el norte como menos z; `--up z` lo cambia
csv-widths-signed = los anchos de un lado son todos negativos, y se toman como distancias
csv-recentred = la línea va a trechos por un borde, y se mueve al centro de la pista
csv-one-edge = el archivo solo da un borde, que se toma como línea central
csv-too-narrow = la pista tiene { $width_m } m de ancho; si es una maqueta, prueba `--scale { $scale }`, y si no, indica `--width`
csv-bank-unit = el peralte no tiene unidad, y se toma en { $unit ->
        [radians] radianes
       *[degrees] grados
    }
csv-bank-flipped = el peralte cae hacia fuera de las curvas, así que se invierte su signo
csv-bank-too-steep = el peralte llega a { $bank_deg } grados, y se omite
csv-cones = son conos, y la pista pasa entre ellos
csv-cones-unraceable = son conos, y no se puede correr por la línea entre ellos: { $cause }
csv-cones-count = son conos, y cada lado necesita de { $least } a { $most }
csv-no-header-space = no hay encabezado, así que las columnas se toman como x, y, z
csv-no-header-width = no hay encabezado, así que las columnas se toman como x, y, ancho
csv-no-header-sides = no hay encabezado, así que las columnas se toman como x, y, derecha e izquierda
csv-column = columna { $number }
csv-not-a-number = { $column } es `{ $cell }`, que no es un número finito
csv-comma-unclear = { $column } es `{ $cell }`, cuya coma puede marcar decimales o miles; escríbelo con punto decimal
csv-other-decimal-mark = { $column } es `{ $cell }`, pero las demás filas marcan los decimales con `{ $mark }`; escríbelas igual
csv-beyond-header = este número no tiene columna en el encabezado; añade una o entrecomilla los números con coma
script-out-of-order = time_s: { $time_s } no va después de la fila anterior, en { $before_s }; ordena las filas
script-no-rows = no hay filas bajo el encabezado
script-no-header = no hay encabezado; empieza el archivo con `{ $header }`
script-column-missing = el encabezado no tiene `{ $name }`; necesita `{ $header }`
script-column-twice = la columna `{ $name }` está repetida; quita una
script-value-missing = falta { $name }; cada fila necesita los cinco valores
map-no-lines = el archivo no tiene líneas
map-too-small = ninguna vía del archivo mide { $least_m } m, y su línea más larga mide { $length_m } m
map-no-road-tags = ninguna línea está marcada como vía, así que se usan todas
map-gaps-joined =
    { $count ->
        [one] se cierra un hueco de { $gap_m } m
       *[other] se cierran { $count } huecos de hasta { $gap_m } m
    }
map-wrong-way = { $length_m } m de vía de sentido único se recorren al revés
map-start-guessed = el mapa no muestra salida ni boxes, así que la salida va en la recta más larga
map-ways-without-nodes = las vías no tienen posiciones; exporta también sus nodos, como con `out geom;` en Overpass
map-query-failed = el archivo solo contiene un error de Overpass: { $cause }
map-json-unexpected = esto no es GeoJSON ni JSON de Overpass: { $cause }
map-not-osm = no es un archivo de OpenStreetMap, que empieza con `<osm>`
map-bad-id = `{ $name }` debe ser un número entero
map-not-kml = esto no es KML, que empieza con `<kml>`
map-only-a-link = el archivo solo enlaza a un mapa externo; expórtalo de nuevo con sus datos
map-bad-coordinates = `{ $found }` no es un lugar; escribe `longitude,latitude`, con espacios entre lugares
kmz-damaged = no es un archivo zip que se pueda leer: { $cause }
kmz-no-kml = el zip no contiene ningún .kml
kmz-too-large = al extraerse, el zip supera el límite de { $most_mib } MiB
geojson-invalid = esto no es JSON válido: { $cause }
geojson-unknown-type = `{ $found }` no es un tipo de GeoJSON
geojson-no-type = un objeto no tiene `type`, así que no es GeoJSON
geojson-not-a-position = `{ $found }` no es una posición; escribe `[longitude, latitude]`
gpx-wrong-root = esto no es GPX, que empieza con `<gpx>`
gpx-bad-degrees = `{ $name }` debe ser un número de -{ $most } a { $most }
xml-invalid = esto no es XML válido: { $cause }
xml-cut-off = el archivo acaba antes de tiempo; ¿está cortado?
xml-no-element = esto no es XML: no tiene elementos
xml-too-deep = los elementos se anidan más de { $most } niveles
torcs-unknown-kind = no es una pista ni un auto de TORCS: no tiene sección `Main Track` ni `Car`
torcs-not-finite = `{ $name }` no es un número finito
torcs-surfaces-unread = no se puede leer { $file }, así que las superficies comunes se deducen del nombre
torcs-segment-size = necesita `{ $key }`, de cero o más
torcs-segment-type = su tipo es `{ $found }`; usa `str`, `lft` o `rgt`
torcs-segment-radius = su radio debe ser mayor que cero
torcs-segment-steps = tiene { $count } pasos de perfil; usa de 1 a { $most }
torcs-segment = segmento `{ $name }`: { $cause }
torcs-track-left-out = se omiten paisaje, texturas, baches, pianos y estilos de barrera; Twincam crea los suyos
torcs-entity-unread = la entidad `{ $name }` no se lee
torcs-width-changed = el ancho de { $given_m } m está fuera de rango, y pasa a { $width_m } m
torcs-no-segments = no hay sección `{ $path }`; ¿es correcto `version` en `Header`?
torcs-too-many-pieces = la pista supera el límite de { $most } piezas
torcs-not-closed = los segmentos no cierran la vuelta: acaba a { $gap_m } m de su inicio
torcs-bent-to-close = la vuelta acaba a { $gap_m } m de su inicio, y se curva para cerrarla
torcs-no-pits = la pista no tiene boxes, así que se añade un pit lane donde quepa
torcs-car-left-out = se omiten amortiguación rápida, terceros resortes, centros de balanceo, convergencia, extensión, inercias de giro, pérdidas de la caja y el modelo 3D
torcs-category-unread = no se puede leer ../../categories/{ $category }.xml, así que lo que falta toma valores básicos
torcs-car-unraceable = el auto no puede correr: { $cause }
torcs-value-changed = { $field } sería { $given }, que está fuera de rango, y pasa a { $value }
picture-untraceable = no se puede calcar: { $cause }
picture-unusual-colours = sus colores son de un tipo inusual
picture-unknown-format = no es una imagen PNG ni JPEG
picture-size = mide { $width } por { $height } píxeles, y cada lado puede tener de 1 a { $most }

## Diagnostics: stored files

format-name =
    { $key ->
        [records] récords
        [replay] repetición
        [ghost] fantasma
        [saved-race] carrera guardada
        [championship-seasons] temporadas de campeonato
        [race-set-up] ajustes de carrera
        [online-set-up] ajustes en línea
        [car-set-ups] reglajes
        [track-draft] borrador de pista
       *[other] { $name }
    }
format-version-older = es la versión de formato { $version }, que este Twincam no lee
format-other-contents = esto contiene { $found }, no { $wanted }
format-not-ours = no es un archivo de { $format } de Twincam
format-other-kind = es un archivo de { $found } de Twincam, no de { $wanted }
format-damaged = el archivo de { $format } está dañado o cortado
format-damaged-because = { format-damaged }: { $cause }
settings-expected-fields = una estructura o un mapa
settings-unknown-key = ninguna tecla se llama { $name }; { $suggestion }
settings-axis-without-travel = { $action } tiene iguales `rest` y `full`
ghost-poses-unsound = un fantasma tiene al menos dos, en orden temporal
ghost-of-other-cars = sigue a autos que no son de los jugadores
replay-channel-step = { $channel } no tiene un paso válido
replay-road-unsound = su línea central no es una vuelta
replay-part-missing = falta parte de la grabación
replay-damaged = la grabación está dañada tras { $time_s } s
replay-differs = la carrera difiere de la grabación a los { $time_s } s (tick { $tick }): { $cause }
replay-check-interrupted = interrumpido
replay-cars-differ = los autos no están como estaban
replay-hash-differs = el hash de estado es distinto
race-not-resumable = no se puede reanudar esta carrera: { $cause }
profiles-no-first = el primer perfil, cuyo id es 0, debe ir primero
lap-altered = al repetirla, la vuelta no sale como dice el archivo, así que se rechaza
lap-no-time-trial = la vuelta no se hizo a solas y con reglas de contrarreloj, así que se rechaza
lap-other-handling = la vuelta es de una versión cuyos autos responden de otra forma, y no se puede comparar
music-unplayable = no se puede reproducir como música: { $cause }
music-empty = no contiene sonido

## Diagnostics: online play

peer-value-empty = está vacío
peer-setup-out-of-range = un valor está fuera de rango
peer-id-too-long = es más largo de lo que admite un nombre de archivo
peer-text-too-long = tiene { $chars } caracteres, y el límite es { $limit }
peer-text-not-plain = tiene caracteres de control o invisibles, o espacios de más
peer-stream-ended = su flujo de mensajes terminó
peer-message-too-long = un mensaje tiene { $bytes } bytes, y el límite es { $limit }
peer-quic-failed = QUIC falló con { $code }
peer-unknown-message = es de un tipo desconocido
peer-out-of-turn = llegó un mensaje a destiempo
peer-too-fast = llegó demasiado y muy rápido
peer-endless-race = no tiene fin
peer-car-not-in-race = uno no está en la carrera o está repetido
peer-not-on-offer = el servidor no tiene nada con este nombre
peer-too-large-to-send = es demasiado grande para enviarlo; el límite es { $most_mib } MiB
net-bad-fingerprint = una huella son 32 dígitos de 0 a 9 y de a a f
net-bad-ban = un veto es una dirección IP sin puerto, o los 32 dígitos que el registro da de un jugador
net-bad-key = esto no es una clave; restaura el archivo, o bórralo para obtener una nueva, de la que se avisará a los demás
peer-too-many = hay { $count }, y el límite es { $limit }

## Diagnostics: the machine

no-home-folder = no hay carpeta personal; pon en TWINCAM_HOME una carpeta para los archivos del juego
internal-error =
    { $place ->
        [simulation] la simulación se detuvo por un error interno: { $cause }
        [job] una tarea se detuvo por un error interno: { $cause }
        [save] un guardado se detuvo por un error interno: { $cause }
       *[thread] el hilo { $place } se detuvo por un error interno: { $cause }
    }
internal-error-unexplained = sin mensaje
thread-not-started = no se puede iniciar el hilo { $name }: { $cause }
internal-error-ended = terminó por sí solo
opengl-too-old = Twincam necesita OpenGL 3.3, y este controlador gráfico ofrece { $version }; actualízalo
opengl-shaders = Twincam necesita OpenGL 3.3, y este controlador gráfico no pudo compilar sus shaders; actualízalo: { $cause }
no-sound-device = no hay dispositivo de audio, así que el juego no suena ({ $cause })
window-closed = la ventana se cerró desde fuera
window-not-opened = no se puede abrir una ventana: { $cause }; `twincam simulate` corre sin ella
window-no-driver = necesita un escritorio con controlador OpenGL ({ $cause })
window-display-silent = la pantalla { $display } no responde
window-no-display = no hay pantalla, pues DISPLAY no está definida
picture-not-saved = { $path }: no se puede guardar la imagen: { $cause }
journal-unwritable = { $path }: no se puede escribir el diario: { $cause }
file-kind-unknown = este Twincam no conoce este tipo de archivo; actualiza Twincam
opengl-target = el controlador rechaza las sombras o el antialiasing
awake-refused = no se puede mantener la pantalla activa: { $cause }
language-bad-code = el nombre del archivo debe ser un código de idioma, como `it.ftl` o `pt-BR.ftl`
language-bad-message = esto no es un mensaje de Fluent, como `hint-back = Back`

## The track editor

editor-title = Editar pista
editor-state-draft = Borrador  ·  Ctrl+S
editor-state-saved = Guardado
editor-open = Abrir
editor-random = Al azar
editor-draw = Trazar
editor-undo = Desh.
editor-redo = Reh.
editor-fit = Todo
editor-test-drive = Probar
    .help = Pruébala a solas. Vuelve con Esc.
editor-save = Guardar
    .help = Añade la pista al juego. Hasta entonces, todo se conserva como borrador.
editor-race = Correr
    .help = Corre aquí contra robots, con el auto, vueltas y dificultad de tu última carrera rápida.
editor-hint-typing = Enter lo acepta y Esc lo deja como estaba.
editor-hint-draw = Clic: otro punto  ·  C: hacerlo curva  ·  Clic en el primer punto para acabar
editor-hint-shape = Arrastra un punto  ·  Clic en la pista: añadir  ·  Arrastra el suelo  ·  Rueda: zoom
editor-hint-selection = C: curva  ·  Supr o clic der.: borrar  ·  Mayús+clic: sección  ·  Ctrl+Z: deshacer
editor-hint-picture = Arrastra la imagen o sus esquinas  ·  Botón der.: mover  ·  Rueda: zoom
editor-leave = ¿Salir del editor?
    .message = Esta pista tiene cambios sin guardar. Si los dejas como borrador, volverán la próxima vez que abras el editor.
    .stay = Seguir
    .keep = Borrador
    .discard = Descartar
editor-saved-as = Guardada como { $file }
editor-not-saved = Queda como borrador: aún no sirve para correr. { $problem }
editor-not-drivable = Aún no se puede probar. { $problem }
editor-refused-large = Se deshizo el cambio, pues el archivo de la pista superaría el límite de { $limit } MiB. Borra o restablece algunos puntos para hacer sitio.
editor-refused-far = Se deshizo el cambio, pues se aleja demasiado del mapa.
editor-draft-back = Se recuperó tu borrador de "{ $name }".
editor-draft-gone = este borrador ya no está; quizá otra copia del juego lo continuó
editor-not-a-track = esto es un auto, y el editor abre pistas
editor-copy = { $name } copia
editor-welcome = Traza la pista
    .advice =
        Haz clic para poner puntos en orden. La pista se cierra sola.
        O pulsa R para un circuito al azar, o suelta una imagen para calcar.
editor-pit-in = Ent.
editor-pit-out = Sal.
editor-lap-estimate = Vuelta aprox.
editor-length = Largo
editor-corners = Curvas
editor-climb = Subida { $metres } m
editor-measure = { $value } { $unit }
editor-problem-field = Punto { $point }, { $field }: { $cause }
editor-problem-point = Punto { $point }: { $cause }
editor-problem-pit-lane = Pit lane: { $cause }
editor-more-problems = Y { $count } más.
editor-tab-track = Pista
editor-tab-road = Vía
editor-tab-point = Punto
editor-tab-picture = Calco
editor-tab-place = Poner
editor-tab-look = Estilo
editor-metres = { $value } m
editor-degrees = { $value }°
editor-percent = { $value }%
editor-inherited = ({ $value })
editor-bad-number = { $label } admite un número de { $low } a { $high }, con punto decimal, no "{ $typed }".
editor-name = Nombre
editor-description = Descripción
editor-theme = Tema
editor-scenery = Paisaje
    .help = La densidad de árboles, rocas y casas.
editor-lap-length = Longitud
    .help = Escala todo el trazado, y la imagen con él.
editor-stage-length = Longitud
    .help = Escala todo el trazado, y la imagen con él.
editor-kind = Tipo
    .help = Un circuito se cierra solo. Un tramo va del primer punto al último.
editor-kind-circuit = Circuito
editor-kind-stage = Tramo
editor-barriers = Barreras
    .help = Sin ellas, el auto que se sale del margen choca y vuelve a la pista.
editor-random-stage = Tramo al azar
editor-reverse = Invertir el sentido
editor-another-track = Empezar otra pista
editor-seed = Semilla
    .help = Cada número da siempre el mismo circuito. Lo no guardado queda en Abrir.
editor-new = Nueva
editor-width = Ancho
    .help = Arrastra el número de lado, gira la rueda sobre él o haz clic y escribe.
editor-runoff = Escape
    .help = { editor-width.help }
editor-surface = Piso
    .help = El piso de un punto llega hasta el siguiente. Entre paréntesis, es heredado.
editor-surface-asphalt = Asfalto
editor-surface-concrete = Hormigón
editor-surface-cobbles = Adoquín
editor-surface-kerb = Piano
editor-surface-dirt = Tierra
editor-surface-snow = Nieve
editor-surface-grass = Hierba
editor-surface-gravel = Grava
editor-surface-sand = Arena
editor-verges = Margen
    .help = { editor-surface.help }
editor-start-and-pits = Salida y boxes
editor-start-line = Salida
    .help = Tras el primer punto. También puedes arrastrar su bandera en el mapa.
editor-pit-lane = Pit lane
    .help = Se mide desde la salida. También puedes arrastrar Ent. y Sal. en el mapa.
editor-pit-lane-auto = Automático
editor-pit-lane-left = Izquierda
editor-pit-lane-right = Derecha
editor-pit-lane-off = No
editor-pit-entry = Entrada
    .help = { editor-pit-lane.help }
editor-pit-exit = Salida box
    .help = { editor-pit-lane.help }
editor-advice-no-point =
    Haz clic en un punto para fijar ancho, altura, peralte y piso.

    Mayús+clic en otro abarca la sección entre ambos.
editor-point = Punto { $point }
editor-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
editor-corner = Curva
    .help = Una curva es un arco entre dos rectas. La pista pasa por cualquier otro punto.
editor-radius = Radio
    .help = { editor-width.help }
editor-height = Altura
    .help = La pista une con suavidad los puntos que tienen altura.
editor-banking = Peralte
    .help = Positivo sube el borde derecho, ideal para girar a la izquierda.
editor-left-runoff = Escape izq.
    .help = { editor-width.help }
editor-right-runoff = Escape der.
    .help = { editor-width.help }
editor-reset = Restab.
    .help = Da al punto el ancho, altura, peralte y pisos de la vía.
editor-delete = Borrar
editor-choose-picture = Elegir una imagen
editor-advice-no-picture = O suelta en esta ventana un PNG o JPEG, como un mapa o un boceto, y dibuja encima.
editor-picture-width = Ancho de imagen
    .help = { editor-width.help }
editor-opacity = Opacidad
editor-remove-picture = Quitar la imagen
editor-advice-picture =
    Arrastra la imagen para moverla, o una esquina para escalarla.

    O cálcala a cualquier tamaño y escribe la longitud real en la pestaña Pista.
editor-open-page = Abrir pista
    .footer = Lo no guardado queda como borrador.
editor-new-track = Nueva pista
    .detail = Una hoja en blanco.
editor-random-track = Pista al azar
editor-tag-draft = Borrador
    .detail = Trabajo aún sin guardar.
editor-tag-recovered = Recuperada
    .detail = Un borrador que apartó un Twincam anterior. Quizá ya lo hayas guardado o descartado.
editor-tag-yours = Tuya
editor-tag-built-in = Incluida
    .detail = Al guardarla se crea una copia tuya.
editor-tag-broken = Error

## The track editor: places

editor-view-3d = 3D
editor-heights = Alturas
editor-building = Creando la vista…
editor-profile = Sube o baja un punto
editor-hint-3d = W A S D: volar  ·  Q, E: bajar, subir  ·  Botón der.: mirar  ·  Rueda: acercar  ·  V: mapa
editor-hint-place = Clic: poner  ·  Arrastrar: mover  ·  Supr: borrar  ·  Botón der.: vista  ·  V: 3D
editor-brush = Un clic añade
editor-brush-none = Nada
editor-thing = Qué
    .help = Incluye los modelos e imágenes junto al archivo de la pista. Suelta uno en la ventana para añadirlo.
editor-advice-place = Elige qué añade un clic y haz clic en el suelo, en el mapa o en 3D. Arrastra algo para moverlo y selecciónalo para cambiarlo. Los objetos son decorado: los autos tumban conos y carteles, y atraviesan el resto.
editor-first-sign = Hola
editor-words = Texto
editor-turn = Giro
editor-size = Tamaño
editor-lift = Elevación
editor-colour = Color
    .help = { editor-colour-ground.help }
editor-bad-colour = Un color son seis dígitos hex, como #ff8800, y no "{ $typed }".
editor-span = Largo
    .help = Vacío, abarca toda la pista.
editor-every = Cada
editor-out = Desde el borde
    .help = Bajo 0, queda sobre la pista.
editor-side = Lado
editor-side-left = Izq.
editor-side-right = Der.
editor-side-both = Ambos
editor-hump-height = Altura
editor-ramp = Subida
editor-landing = Bajada
editor-bump-length = Largo de cada uno
editor-bump-count = Cantidad
editor-corner-kerbs = Pianos en curvas
editor-barrier-style = Barreras
editor-sea = Mar
editor-adverts = Anuncios
    .help = Textos, o nombres de imágenes junto al archivo de la pista, separados por comas.
editor-colour-ground = Suelo
    .help = Haz clic y escribe seis dígitos hex, como #ff8800. Vacío, usa el color habitual.
editor-colour-leaves = Hojas
    .help = { editor-colour-ground.help }
editor-colour-rock = Roca
    .help = { editor-colour-ground.help }
editor-colour-road = Vía
    .help = { editor-colour-ground.help }
editor-colour-trim = Pianos y techos
    .help = { editor-colour-ground.help }
editor-colour-water = Agua
    .help = { editor-colour-ground.help }
editor-colour-sky = Cielo
    .help = { editor-colour-ground.help }
editor-colour-horizon = Horizonte
    .help = { editor-colour-ground.help }
item-object = Objeto
item-row = Fila de objetos
item-jump = Salto
item-bumps = Baches
item-lake = Lago
item-kerb = Piano
item-barrier = Tipo de barrera
barrier-rail = Guardarraíl
barrier-tyres = Neumáticos
barrier-wall = Muro
barrier-fence = Muro y valla
barrier-timber = Madera
thing-cone = Cono
thing-marker = Cartel
thing-sign = Letrero
thing-oak = Roble
thing-poplar = Álamo
thing-pine = Pino
thing-palm = Palma
thing-cactus = Cactus
thing-bush = Arbusto
thing-flowers = Flores
thing-rock = Roca
thing-bale = Paca de paja
thing-tyres = Neumáticos
thing-boat = Barco
thing-house = Casa
thing-adobe = Casa de adobe
thing-block = Edificio
thing-tower = Torre
thing-skyscraper = Rascacielos
thing-grandstand = Tribuna
thing-spectators = Público
thing-camp = Camping

## The car editor

car-editor-tab-car = Auto
car-editor-tab-engine = Motor
car-editor-tab-gears = Caja
car-editor-tab-grip = Agarre
car-editor-tab-springs = Resortes
car-editor-tab-body = Forma
car-editor-open = Editando
car-editor-shipped = Tu primer cambio crea una copia de este auto, y cada cambio se guarda al instante.
car-editor-unsaved = No se guarda hasta corregir esto. { $problem }
car-editor-drive = Tracción
car-editor-cylinders = Cilindros
    .help = Sin ninguno, es eléctrico.
car-editor-torque = Par máximo, N·m
car-editor-curve = Par: arrastra un punto
car-editor-torque-at = { $torque } N·m a { $rpm } rpm
car-editor-gears = Marchas
car-editor-gear = Marcha
car-editor-ratio = Relación
car-editor-axle = Eje
    .help = Una cifra gris se deduce del resto del auto. Borra una cifra para que vuelva a serlo.
car-editor-front = Del.
car-editor-rear = Tras.
car-editor-style = Estilo
car-editor-model = Modelo
    .help = Suelta un .glb o .gltf en la ventana, o ponlo junto al archivo del auto.
car-editor-by-style = El del estilo
car-editor-wing = Alerón
car-editor-with = Con
car-editor-without = Sin
car-editor-rims = Color de ruedas
    .help = { editor-colour-ground.help }
car-editor-liveries = Diseños
    .help = Suelta un PNG en la ventana, o escribe nombres de imágenes junto al archivo del auto.
style-coupe = Cupé
style-hatchback = Compacto
style-openwheel = Monoplaza
style-rally = Rally
style-stock = Stock car
style-classic = Clásico
style-fastback = Fastback
style-kart = Kart
style-truck = Pickup
car-field-mass-kg = Masa, kg
car-field-front-weight-share = Peso delantero
car-field-mass-height-m = Centro de masa, m
car-field-wheelbase-m = Entre ejes, m
car-field-axle-width-m = Ancho de eje, m
car-field-steering-lock-deg = Giro máximo, °
car-field-roll-deg-per-g = Balanceo, °/g
car-field-tank-l = Tanque, l
car-field-engine-idle-rpm = Ralentí, rpm
car-field-engine-redline-rpm = Zona roja, rpm
car-field-gearbox-final-drive = Grupo final
car-field-gearbox-shift-s = Cambio, s
car-field-gearbox-differential-lock = Bloqueo del difer.
car-field-tyres-radius-m = Radio neum., m
car-field-tyres-width-m = Ancho neum., m
car-field-tyres-grip = Agarre
car-field-tyres-rear-grip-share = Agarre tras./del.
car-field-tyres-loose-grip-share = Agarre en piso suelto
car-field-tyres-peak-slip-deg = Deriva óptima, °
car-field-brakes-torque-nm = Frenos, N·m
car-field-brakes-front-share = Frenado delantero
car-field-aero-drag-area-m2 = Arrastre, m²
car-field-aero-downforce-area-m2 = Carga aero, m²
car-field-aero-front-share = Carga aero delantera
car-field-body-length-m = Largo, m
car-field-body-width-m = Ancho, m
car-field-body-height-m = Alto, m
car-field-battery-kwh = Batería, kWh
car-field-spring-n-per-m = Resorte, N/m
car-field-bump-ns-per-m = Compresión, N·s/m
car-field-rebound-ns-per-m = Rebote, N·s/m
car-field-bar-n-per-m = Barra estab., N/m
car-field-travel-m = Recorr., m
car-field-ride-height-m = Altura libre, m
car-field-camber-deg = Caída, °

## What the shipped tracks, cars, championships and career say. Each id is the English.

words-from-a-borrowed-kart-to-the-monoposto-crown-with-juno-flywell-in-your-mirrors-all-the-way = De un kart prestado a la Monoposto Crown, con Juno Flywell siempre en tus retrovisores.
words-the-walls-are-close-here-brake-for-the-two-hairpins-and-the-rest-is-nearly-flat-out = Aquí los muros están cerca. Frena en las dos horquillas; el resto es casi a fondo.
words-when-the-clock-runs-out-whoever-is-last-goes-home = Cuando se acaba el tiempo, el último se va a casa.
words-your-first-cup-three-races-and-points-for-each = Tu primera copa: tres carreras, y todas puntúan.
words-the-whole-club-is-out-and-all-of-it-is-slower-than-you-pass-as-many-as-you-can = Todo el club está en pista, y todos son más lentos que tú. Adelanta a cuantos puedas.
words-it-has-rained-all-morning-brake-early-and-let-the-others-find-the-grass = Llovió toda la mañana. Frena pronto y deja que otros acaben en la hierba.
words-the-warehouses-after-dark-and-the-other-way-round = Los almacenes de noche, y en sentido contrario.
words-a-real-circuit-where-a-kart-is-flat-out-for-so-long-that-the-tow-decides-it = Un circuito de verdad, donde un kart va tanto tiempo a fondo que decide el rebufo.
words-four-rounds-for-the-club-title-the-hatchback-teams-are-watching = Cuatro rondas por el título. Te miran los equipos de compactos.
words-heavier-than-a-kart-and-it-pulls-from-the-front-lift-to-make-it-turn = Pesa más que un kart y es de tracción delantera. Levanta el pie para girar.
words-three-circuits-by-the-sea-mika-trunnion-won-this-last-year = Tres circuitos junto al mar. Mika Trunnion ganó el año pasado.
words-two-minutes-of-traffic-between-the-walls-of-the-old-town = Dos minutos de tráfico entre los muros del casco antiguo.
words-ten-cars-start-as-the-sun-goes-down-and-one-finishes = Diez autos salen al ponerse el sol, y solo uno termina.
words-your-first-stage-no-laps-no-rivals-in-sight-only-the-notes-and-the-clock = Tu primer tramo: sin vueltas ni rivales a la vista, solo las notas y el reloj.
words-someone-has-lent-everyone-an-old-roadster-it-slides-so-let-it = Alguien prestó a todos un viejo roadster. Derrapa, así que déjalo.
words-the-same-roadster-on-dirt-only-the-angle-counts = El mismo roadster, en tierra. Solo cuenta el ángulo.
words-twelve-laps-into-the-evening-and-the-tyres-won-t-last-plan-a-stop = Doce vueltas al atardecer, y los neumáticos no durarán. Planea una parada.
words-five-rounds-in-every-weather-for-a-seat-in-a-rally-car = Cinco rondas, con todo tipo de clima, por un asiento de rally.
words-four-wheel-drive-and-a-forest-road-to-learn-it-on-from-here-on-damage-counts = Tracción total, y un camino forestal para aprender. Desde ahora, los daños cuentan.
words-two-laps-of-long-dirt-corners-join-the-slides-up = Dos vueltas de curvones de tierra. Enlaza los derrapes.
words-four-stages-with-a-service-between-them-sunniva-drevik-never-seems-to-crash = Cuatro tramos, con asistencia entre ellos. Sunniva Drevik parece no chocar nunca.
words-all-together-door-to-door-on-dirt-and-on-snow = Todos juntos, puerta con puerta, en tierra y nieve.
words-less-grip-so-more-angle-the-snowbanks-end-a-streak = Menos agarre, más ángulo. Los taludes cortan la racha.
words-mountain-roads-with-a-drop-on-one-side-and-rain-on-the-way = Rutas de montaña junto al barranco, y la lluvia en camino.
words-an-elimination-on-snow-under-the-floodlights = Una eliminación sobre nieve, bajo los focos.
words-three-stages-by-headlamp-trust-the-notes = Tres tramos de noche. Confía en las notas.
words-every-stage-there-is-from-dawn-to-dark-bring-the-car-home = Todos los tramos, del alba a la noche. Lleva el auto a la meta.
words-grip-like-you-have-never-had-vesna-octavane-doesn-t-leave-room-so-make-your-own = Agarre como nunca tuviste. Vesna Octavane no deja hueco, así que ábrelo tú.
words-three-races-each-into-the-last-of-the-light = Tres carreras, todas con la última luz del día.
words-everyone-with-a-licence-has-turned-up-get-by-them-without-a-scratch = Han venido todos los que tienen licencia. Pásalos sin un rasguño.
words-stock-cars-on-the-banking-stay-in-the-tow-and-time-your-move = Stock cars en el peralte. Sigue a rebufo y ataca en el momento justo.
words-five-tonnes-each-brake-when-it-seems-far-too-early = Cinco toneladas. Frena cuando parezca demasiado pronto.
words-electric-cars-in-the-old-town-at-night-and-the-last-one-out-each-time = Autos eléctricos de noche en el casco antiguo, y cada vez cae el último.
words-a-hundred-kilometres-into-the-night-fuel-tyres-and-showers-will-all-have-their-say = Cien kilómetros hasta la noche. Combustible, neumáticos y chubascos tendrán la palabra.
words-the-two-longest-climbs-on-the-calendar = Las dos subidas más largas del calendario.
words-five-rounds-the-champion-gets-a-test-in-an-open-wheeler = Cinco rondas. El campeón gana una prueba en un monoplaza.
words-it-grips-more-the-faster-it-goes-juno-got-here-first-and-has-been-practising = Cuanto más corre, más agarra. Juno llegó primero, y ha estado practicando.
words-flat-out-on-the-banking-with-no-mudguards-between-you = A fondo por el peralte, sin guardabarros de por medio.
words-a-grid-penalty-and-two-minutes-to-make-up-for-it = Una sanción en parrilla, y dos minutos para remontar.
words-two-races-by-the-sea-the-second-in-the-wet = Dos carreras costeras, la segunda en mojado.
words-twelve-cars-between-the-walls-and-one-fewer-every-few-seconds = Doce autos entre muros, y uno menos cada pocos segundos.
words-everyone-goes-back-to-the-teacup-for-an-afternoon-and-nobody-takes-it-easy = Todos vuelven al Teacup por una tarde, y nadie se lo toma con calma.
words-three-races-under-the-lights = Tres carreras bajo los focos.
words-the-longest-lap-from-afternoon-until-after-dark-imre-nacelle-has-won-it-three-times = La vuelta más larga, desde la tarde hasta la noche. Imre Nacelle la ganó tres veces.
words-six-rounds-for-the-last-trophy-it-was-always-going-to-be-you-and-juno = Seis rondas por el último trofeo. Estaba escrito: tú contra Juno.
words-karts = Karts
words-hatchbacks = Compactos
words-rally = Rally
words-gt = GT
words-open-wheelers = Monoplazas
words-a-light-old-sports-car-on-narrow-tyres-it-drifts-at-every-corner = Un viejo deportivo ligero de ruedas estrechas. Derrapa en cada curva.
words-electric-and-heavy-with-one-gear-and-all-its-torque-from-a-standstill = Eléctrico y pesado, con una sola marcha y todo el par desde parado.
words-an-open-wheeler-that-grips-harder-the-faster-it-goes = Un monoplaza que agarra más cuanto más corre.
words-a-mid-engined-racer-with-wings-and-slicks-quick-planted-and-fair = Motor central, alerones y slicks: un auto rápido, estable y noble.
words-a-small-front-drive-hatchback-lift-to-turn-in-and-keep-the-speed-up = Un compacto de tracción delantera. Levanta para girar y mantén el ritmo.
words-a-two-stroke-kart-no-springs-one-gear-and-brakes-on-the-rear-axle-only = Un kart de dos tiempos. Sin muelles, una marcha y frenos solo en el eje trasero.
words-four-wheel-drive-long-springs-and-tyres-that-bite-on-dirt = Tracción total, muelles largos y ruedas que muerden la tierra.
words-a-heavy-v8-stock-car-all-power-and-happiest-on-a-banking = Un pesado stock car V8: pura potencia, feliz en el peralte.
words-five-tonnes-of-racing-truck-with-a-13-litre-turbo-diesel-brake-early = Un camión de carreras de cinco toneladas, turbodiésel de 13 L. Frena pronto.
words-six-rounds-in-gt-cars-with-qualifying-damage-a-shower-and-a-street-race-after-dark = Seis rondas en GT, con clasificación, daños, un chubasco y una carrera urbana de noche.
words-all-six-stages-some-of-them-backwards-through-rain-and-the-dark = Los seis tramos, algunos al revés, con lluvia y de noche.
words-three-stages-in-hatchbacks-from-the-sea-to-the-forest-and-the-desert = Tres tramos en compactos, del mar al bosque y al desierto.
words-eight-rounds-in-open-wheelers-against-the-best-robots-with-tyres-and-fuel-to-look-after = Ocho rondas en monoplaza contra los mejores robots, cuidando neumáticos y combustible.
words-four-short-races-in-small-hatchbacks-against-friendly-club-drivers-bumps-are-free = Cuatro carreras cortas en compactos, contra amables pilotos de club. Chocar es gratis.
words-up-through-the-hairpins-over-the-pass-and-home-on-snow = Sube las horquillas, cruza el puerto y vuelve sobre nieve.
words-tight-and-technical-one-corner-leads-into-the-next-and-a-mistake-costs-three = Cerrado y técnico: una curva lleva a la siguiente, y un error arruina tres.
words-dirt-crests-and-long-slides-with-a-paved-start-straight = Tierra, rasantes y largos derrapes, con recta de asfalto.
words-packed-snow-between-the-pines-brake-early-and-steer-with-the-throttle = Nieve dura entre los pinos. Frena pronto y gira con el acelerador.
words-banked-sweeps-through-the-dunes-and-a-long-run-down-to-the-lighthouse-hairpin = Curvas peraltadas entre dunas, y una larga bajada hasta la horquilla del faro.
words-a-tarmac-hill-climb-a-fast-valley-eleven-hairpins-and-a-ledge-to-the-top = Una subida de asfalto: un valle rápido, once horquillas y una cornisa a la cima.
words-an-old-airfield-long-straights-flat-out-sweepers-and-two-big-stops = Un viejo aeródromo: rectas largas, curvas a fondo y dos frenadas fuertes.
words-a-rolling-parkland-circuit-with-a-long-straight-a-hairpin-and-fast-esses = Un circuito ondulado en un parque, con recta larga, horquilla y eses rápidas.
words-eight-kilometres-of-forest-and-valley-made-for-racing-into-the-night = Ocho kilómetros de bosque y valle, hechos para correr hasta la noche.
words-a-figure-of-eight-under-the-bridge-one-way-and-over-it-the-other = Un trazado en ocho: bajo el puente a la ida, y por encima a la vuelta.
words-a-mountain-road-up-through-the-switchbacks-along-the-ridge-and-down-at-speed = Una ruta de montaña: sube en zigzag, recorre la cresta y baja a toda velocidad.
words-streets-walls-and-a-cobbled-square-there-is-no-room-for-error = Calles, muros y una plaza adoquinada. No hay margen de error.
words-a-kart-track-laid-out-between-warehouses-with-two-hairpins-and-a-quick-chicane = Una pista de karts entre almacenes, con dos horquillas y una chicana rápida.
words-up-on-tarmac-over-the-top-on-snow-and-down-the-far-side-on-dirt = Sube por asfalto, corona sobre nieve y baja por tierra al otro lado.
words-off-the-rim-of-the-mesa-and-down-a-dry-river-bed-save-the-brakes = Desde el borde de la meseta, por un cauce seco. Cuida los frenos.
words-a-modern-circuit-in-the-canyon-a-climb-to-a-blind-hairpin-esses-and-a-stadium = Un circuito moderno en el cañón: subida a una horquilla ciega, eses y un estadio.
words-bend-upon-bend-between-stone-walls-and-the-cobbles-of-a-fishing-village = Curva tras curva entre muros de piedra, y los adoquines de un pueblo pesquero.
words-a-banked-tri-oval-stay-in-the-tow-and-choose-your-moment = Un trióvalo peraltado. Sigue a rebufo y elige tu momento.
words-a-club-kart-track-in-a-meadow-one-straight-one-hairpin-and-no-time-to-rest = Una pista de karts en un prado: una recta, una horquilla y ni un respiro.
words-a-short-wide-and-forgiving-lap-by-the-sea-the-place-to-learn = Una vuelta corta, ancha y fácil junto al mar: ideal para aprender.
words-flat-out-on-dirt-between-the-trees-over-crest-after-crest = A fondo por tierra entre árboles, de rasante en rasante.
words-snow-from-end-to-end-a-narrow-forest-road-and-a-frozen-lake-to-slide-across = Nieve de principio a fin: un camino forestal estrecho y un lago helado para derrapar.
words-three-laps-in-a-borrowed-kart-watch-out-for-juno-flywell-who-means-to-win = Tres vueltas en un kart prestado. Ojo con Juno Flywell, que viene a ganar.
