### Twincam in Brazilian Portuguese. A machine translation of en.ftl, which no native speaker has checked.

language-name = Português (Brasil)
language-note = Esta é uma tradução automática, que nenhum falante nativo revisou.

## Used everywhere

pair = { $first }{"  ·  "}{ $second }
laps =
    { $count ->
        [0] { $count } voltas
        [one] { $count } volta
       *[other] { $count } voltas
    }
place = { $place }º
gap-laps = +{ laps }
on = Sim
off = Não
hint-back = Voltar
hint-select = Escolher
hint-page = Pág.
unit-kmh = km/h
unit-mph = mph
unit-km = km
unit-mi = mi
theme-countryside = Campo
theme-alpine = Alpino
theme-desert = Deserto
theme-coast = Litoral
theme-city = Cidade
kind-track = pista
kind-car = carro
kind-career = carreira
gap-about = aprox. +{ $seconds } s
letters-space = Espaço
letters-delete = Apagar
letters-done = OK
kind-championship = campeonato
stand-in = "{ $wanted }" ({ $kind }) não existe ou tem erros, então "{ $other }" entra no lugar.

## Keys, controllers and their actions

key-escape = Esc
key-enter = Enter
key-tab = Tab
key-up = Cima
key-down = Baixo
key-left = Esq.
key-right = Dir.
key-space = Espaço
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End
key-left-shift = Shift esq.
key-left-control = Ctrl esq.
key-left-alt = Alt esq.
key-left-super = Super esq.
key-right-shift = Shift dir.
key-right-control = Ctrl dir.
key-right-alt = Alt dir.
key-right-super = Super dir.
key-menu = Menu
key-caps-lock = Caps Lock
key-scroll-lock = Scroll Lock
key-num-lock = Num Lock
key-print-screen = Print Screen
key-pause = Pause
key-world = Intl{ $number }
key-numpad = Num { $key }
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-back = Back
pad-guide = Guia
pad-start = Start
pad-left-stick-press = Clique stick esq.
pad-right-stick-press = Clique stick dir.
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-up = D-pad cima
    .short = cima
pad-down = D-pad baixo
    .short = baixo
pad-left = D-pad esq.
    .short = esq.
pad-right = D-pad dir.
    .short = dir.
pad-stick-left = Stick esq.
pad-stick-right = Stick dir.
pad-stick-up = Stick cima
pad-stick-down = Stick baixo
pad-right-stick-left = Stick dir. à esq.
pad-right-stick-right = Stick dir. à dir.
pad-right-stick-up = Stick dir. cima
pad-right-stick-down = Stick dir. baixo
pad-left-trigger-inverted = LT invertido
pad-left-trigger = LT
pad-right-trigger-inverted = RT invertido
pad-right-trigger = RT
controller-button = Botão { $number }
controller-axis-high = Eixo { $number } +
controller-axis-low = Eixo { $number } −
controller-hat-up = POV { $number } cima
controller-hat-down = POV { $number } baixo
controller-hat-left = POV { $number } esq.
controller-hat-right = POV { $number } dir.
controller-connected = { $name } conectado
controller-needs-setting-up = { $name } conectado: configure em Opções, Controles
controller-unplugged = { $name } desconectado
controllers-unavailable = Controles indisponíveis: { $cause }

## The HUD

driver-you = Você
driver-player = Jogador { $number }
hud-name-tag = { $place }{"  "}{ $driver }
hud-lap = Volta
hud-out-lap = Saída
hud-tower-leader = Líder
hud-tower-pit = Box
hud-tower-out = Fora
hud-tower-disqualified = DSQ
hud-ahead = Frente
hud-behind = Atrás
hud-time = Tempo
hud-void = Nula
hud-total = Total
hud-to-go = { $unit } ao fim
hud-start-in = Largada em { $seconds } s
hud-split = Parcial { $number }
hud-split-place = { $split }: { $place }
    .detail = { $gap } vs. { $driver }
note-left = Esq.
note-right = Dir.
note-corner = { $side } { $grade }
note-hairpin = Grampo { $side }
note-square = { $side } 90°
note-crest = Crista
note-jump = Salto
note-finish = Chegada
note-long = Longa
note-tightens = Fecha
note-opens = Abre
note-long-tightens = Longa, fecha
note-long-opens = Longa, abre
hud-last = Últ.
hud-best = Melhor
hud-sector = S{ $number }
hud-gear-reverse = R
hud-gear-drive = D
hud-gear-neutral = N
hud-abs = ABS
hud-stability-control = ESC
hud-traction-control = TC
hud-fuel = Comb.
hud-battery = Bateria
hud-litres = { $litres } L
hud-car = Carro
hud-percent = { $percent }%
hud-panel = Parada e acerto
hud-panel-next = Próx.
hud-panel-set = Mudar
hud-charge-to = Carga até
hud-fill-to = Encher até
hud-tyres = Pneus
    .keep = Manter
    .soft = Macio
    .hard = Duro
    .wet = Chuva
    .rally = Rali
hud-repair = Reparar
    .yes = Sim
    .no = Não
hud-front-brakes = Freio diant.
hud-wing = Asa
    .normal = Normal
    .change = { $change }
hud-pressure = Pressão
    .normal = Normal
    .change = { $change } kPa
hud-wrong-way = Contramão
hud-press-to-reset = Aperte { $key } para voltar à pista
hud-clock-starts = O tempo começa na linha
hud-yellow-flag = Amarela: não ultrapasse
hud-blue-flag = Bandeira azul: deixe passar
hud-drive-through-owed = Passe pelos boxes em até { laps }
hud-pit-entry-left = Boxes à esquerda em { $metres } m
hud-pit-entry-right = Boxes à direita em { $metres } m
hud-pit-limit = Limite { $speed } { $unit }
hud-box-left = Seu box: { $metres } m, à esquerda
hud-box-right = Seu box: { $metres } m, à direita
hud-stop-here = Pare aqui
hud-pit-stop = Parada { $seconds } s
hud-lap-done = Volta { $lap }
hud-lap-void = Volta { $lap } nula
hud-best-lap = Melhor v.
hud-fastest-lap = Volta rápida
    .detail = { $driver }{"  "}{ $time }
hud-final-lap = Volta final
hud-chequered-flag = Bandeirada
    .detail = { $driver } chegou em 1º
hud-session-ended = Fim da sessão
    .detail = Os outros estão fechando a volta
hud-retired = Abandono
    .damage = Danos demais
    .out-of-fuel = Pane seca
    .flat-battery = Sem bateria
    .stranded = Encalhado
    .withdrew = Desistiu
    .eliminated = Eliminado
hud-disqualified = Desclassificado
    .detail = Punição não cumprida
hud-damage = Danos
hud-back-on-the-road = De volta à pista
hud-corner-cut = Atalho
    .detail = Esta volta não vale
hud-warning = Aviso
hud-time-penalty = Punição: { $seconds } s
hud-drive-through = Drive-through
hud-penalty-served = Punição cumprida
hud-offence-jump-start = Largada falsa
hud-offence-pit-speeding = Velocidade nos boxes
hud-offence-track-limits = Fora da pista
hud-offence-blue-flags = Ignorar bandeira azul
hud-offence-collision = Causar uma colisão
hud-offence-yellow-flags = Ultrapassar sob amarela
hud-offence-unserved = Drive-through não cumprido
hud-stop-over = Vai, vai!
hud-end-of-limit = Fim do limite
hud-low-battery = Bateria fraca
hud-low-fuel = Na reserva
    .detail = Pare em até duas voltas
hud-rain = Chuva
    .detail = Pneus de chuva aderem mais
hud-rain-over = Fim da chuva
    .detail = A pista está secando
feed-contact = Toque
feed-spin = Giro
feed-penalty = Pun
feed-pit = Box
feed-out = Fora
feed-passed = { $driver } passou { $other }
feed-passed-you = { $driver } passou você
feed-hit = { $driver } bateu em { $other }
feed-hit-you = { $driver } te acertou
feed-collided = { $driver } e { $other } se tocaram
feed-crashed = { $driver } bateu no muro
feed-lost-a-part = { $driver } perdeu peças
feed-spun = { $driver } rodou
feed-seconds = { $driver } levou { $seconds } s
feed-drive-through = { $driver }: drive-through
feed-pitted = { $driver } no box
feed-retired = { $driver }: { $cause }
feed-disqualified = { $driver }: Desclassificado
hud-next-out = Corte em
hud-time-left = Restam
hud-last-place = Último: fora em { $seconds } s
hud-knocked-out = Eliminado
hud-score = Pontos
hud-passed = Passou
hud-flown = Metros no ar
hud-in-tow = Vácuo (m)
hud-lap-of = Volta { $lap }/{ $laps }

## Replays

replay-other-simulation = Este replay roda, mas não pode mais ser verificado: é do Twincam { $release }, que simulava de outro jeito.
replay-carried-on = Este replay roda, mas não pode ser verificado: a corrida foi salva e retomada após uma atualização.
replay-track-edited = A pista "{ $name }" foi editada depois. O replay usa a própria cópia.
replay-car-edited = O carro "{ $name }" foi editado depois. O replay usa a própria cópia.

## Settings

bind-nothing = Não atribuir
cancel = Cancelar
calibrate-done = OK
calibrate-how-to = Vire a direção toda para cada lado e pise em cada pedal até o fim. Depois centralize a direção, solte os pedais e escolha OK.
bind-follow = Vá até o fim e depois volte para onde começou.
bind-left = Vire à esquerda até onde quer o esterço máximo e volte. ({ $seconds })
bind-right = Vire à direita até onde quer o esterço máximo e volte. ({ $seconds })
bind-pedal = Aperte o pedal, gatilho ou botão até o fim e solte. ({ $seconds })
bind-button = Aperte o botão. ({ $seconds })
controller-bindings = Comandos
controller-axes = Eixos
controller-feedback = Força e jogador
controller-bind-help = Escolha a ação e mova o eixo ou aperte o botão.
controller-shared-help = Controles do mesmo modelo dividem os ajustes.
ask-restore-controller = Restaurar o padrão?
    .message = Os comandos, a calibração e os ajustes serão perdidos.
    .no = Manter
    .yes = Restaurar
controller-step-by-step = Ajuste passo a passo
    .help = Pede a direção, os pedais, as marchas e a pausa, um após o outro.
calibrate = Calibrar
    .help = Mede o repouso e o curso da direção e dos pedais.
controller-a-wheel = Volante
controller-a-stick = Stick
controller-steers-like = Vira como
    .help = Um volante define o ângulo diretamente. Um stick vira menos em alta velocidade.
controller-steering-range = Curso da direção
    .help = A parte do curso da direção que dá o esterço máximo.
controller-steering-dead-zone = Zona morta: direção
    .help = Aumente se o carro virar sozinho.
controller-pedal-dead-zone = Zona morta: pedal
    .help = Aumente se um pedal não chegar ao zero ou ao máximo.
controller-invert-steering = Inverter direção
    .help = Mude se a barra à direita se mover ao contrário.
controller-invert-throttle = Inverter acel.
    .help = { controller-invert-steering.help }
controller-invert-brake = Inverter freio
    .help = { controller-invert-steering.help }
controller-force = Force feedback
    .help = O volante fica leve quando a dianteira perde aderência.
controller-invert-force = Inverter a força
    .help = Mude se o volante puxar para dentro da curva.
controller-rumble = Vibrar
    .help = Em zebras, derrapagens, trocas e batidas.
controller-any-player = Automático
controller-player = Em tela dividida
    .help = Atribua o volante e seus pedais avulsos ao mesmo jogador.
controller-restore = Restaurar o padrão
    .help = Apaga comandos, calibração e ajustes deste controle.
keys-first-player = Jogador 1
keys-second-player = Jogador 2
keys-restore = Restaurar as teclas
keys-help = Escolha uma ação e aperte a nova tecla.
ask-restore-keys = Restaurar as teclas?
    .message = As teclas escolhidas para este jogador serão perdidas.
    .no = Manter
    .yes = Restaurar
keys-press = Aperte a nova tecla.
keys-press-or-escape = Aperte a nova tecla, ou Esc para não mudar.
keys-no-key = Nenhuma
keys-taken = { $key } saiu de “{ $action }”.
monitor-title = O que o carro recebe
monitor-steering = Direção
monitor-throttle = Acelerador
monitor-brake = Freio
monitor-buttons = Botões
quality-low = Baixa
quality-high = Alta
settings-quality = Qualidade
    .help = Baixa é para vídeo lento ou por software. Mantém terreno, beira da pista, sombras dos carros e marcas de pneu.
settings-size = Janela
    .help = O tamanho da janela quando ela não ocupa a tela toda.
settings-fullscreen = Tela cheia
    .help = Ocupa a tela, na resolução da área de trabalho.
settings-vsync = Sinc. vertical
    .help = Espera o monitor, para a imagem não rasgar. Passa a valer na próxima vez que o jogo abrir.
none = Não
in-fps = { $amount } fps
settings-frame-limit = Limite de fps
    .help = Menos quadros gastam menos energia. Os carros reagem igual em qualquer taxa.
settings-camera = Câmera
    .help = A visão no início da corrida.
settings-field-of-view = Campo de visão
    .help = Mais amplo mostra mais dos lados e parece mais rápido. Vale para toda câmera, menos a de TV.
settings-camera-distance = Dist. da câmera
    .help = A que distância do carro ficam as câmeras inclinada, aérea e de trás.
settings-camera-shake = Trepidação
    .help = Em zebras e terra, e ao bater ou aterrissar.
volume-music = Música
settings-own-music = Minhas músicas
    .help = Toca os arquivos MP3, Ogg, FLAC e WAV que houver, ao abrir o jogo, na pasta "music", ao lado do arquivo de opções.
settings-accessibility = Conforto
settings-hud-scale = Tam. HUD
    .help = Dos instrumentos, tempos e mensagens na corrida.
settings-colour-blind = Modo daltônico
    .help = Os sinais e o guia de frenagem usam azul, laranja e branco, que também diferem no brilho.
settings-reduced-motion = Menos movimento
    .help = A câmera não treme, dá zoom, gira nem voa sozinha, e os menus ficam parados.
settings-ceremonies = Cerimônias
    .help = Um sobrevoo e o grid antes da corrida; a volta de desaceleração e o pódio depois.
assist-throttle = Acelerador autom.
    .help = Acelera por você até uma velocidade segura. Junto com o freio automático, você só vira, e basta uma mão.
assist-brakes = Freio automático
    .help = Freia nas curvas, e no seu box quando você vira para ele. Não freia por causa de outros carros.
settings-mirror = Retrovisor
    .help = Mostra a pista atrás de você. Desenha a cena duas vezes.
volume-master = Volume geral
    .help = Aumenta ou abaixa todos os sons.
volume-engine = Seu motor
    .help = O carro que você pilota ou acompanha.
volume-other-cars = Rivais
    .help = Os motores e pneus deles, que indicam de que lado está um rival.
volume-effects = Efeitos
    .help = Seus pneus, zebras, batidas, luzes de largada e menus. Os pneus cantam antes de escapar.
volume-ambience = Vento e chuva
    .help = O vento diminui quando você está no vácuo.
assist-gears = Câmbio automático
    .help = Troca as marchas e dá ré se você segurar o freio com o carro parado.
assist-abs = Freios ABS
    .help = Evita que as rodas travem em freadas fortes, para você ainda poder virar.
assist-traction = Controle de tração
    .help = Alivia o acelerador quando as rodas motrizes patinam.
assist-stability = Contr. estabilidade
    .help = Estabiliza o carro quando a traseira começa a sair.
assist-counter-steer = Contraesterço
    .help = Ajuda a corrigir a derrapagem.
assist-pit-limiter = Limitador
    .help = Reduz o carro ao limite de velocidade do pit lane e o mantém.
settings-pace-notes = Notas
    .help = Em uma especial, mostra e sinaliza cada curva com antecedência. 1 é a mais lenta, e 6 é quase reta.
settings-braking-guide = Guia de freada
    .help = Marca na pista onde você precisa reduzir.
settings-pause-in-background = Pausar em segundo plano
    .help = Pausa a corrida quando você muda de janela.
units-metric = Métrico, km/h
units-imperial = Imperial, mph
settings-units = Medidas
    .help = De velocidade e distância.
settings-threading = Threads
    .help = Mono roda tudo em uma thread. Dual dá uma própria à simulação, e Multi também aos robôs. Auto escolhe pelo número de núcleos. A corrida sai igual em todos.
settings-robot-threads = Threads de robô
    .help = Quantas threads os robôs dividem em Multi.
settings-affinity = Afinidade
    .help = Fixa gráficos e simulação em núcleos diferentes.
settings-next-race = A próxima corrida usa o modo { $mode } ({ $reason }).
threading-auto = Auto
threading-mono = Mono
threading-dual = Dual
threading-multi = Multi
threading-by-cores = Auto, com { usable-cores }
threading-by-choice = escolha sua, com { usable-cores }
settings-graphics = Gráficos
settings-sound = Som
settings-driving = Direção
settings-controls = Controles
settings-threads = Threads
settings-not-saved = Nada é salvo enquanto settings.ron tiver um erro.
settings-saved = As mudanças são salvas na hora.
settings-keyboard = Teclado
    .help = As teclas do jogador 1.
settings-second-keyboard = Teclado, jogador 2
    .help = Para tela dividida. Correndo só, estas teclas também funcionam.
settings-change-keys = Mudar teclas
settings-telemetry = Telemetria
    .help = Para um painel ou simulador que leia o formato "Dash" do Forza Motorsport.
settings-telemetry-address = Enviar para
    .help = Um endereço IP e uma porta, como 127.0.0.1:5300. Aperte Enter para salvar.
    .empty = 127.0.0.1:5300
telemetry-bad-address = `{ $address }` não é um endereço IP com porta, como 127.0.0.1:5300
telemetry-cannot-send = Falha ao enviar telemetria a { $address }: { $cause }
settings-no-controller = Conecte controle, volante ou pedais para vê-los aqui.
controller = Controle
    .help = Comandos, calibração, zonas mortas e força.
settings-not-set-up = Não configurado
settings-bind-and-tune = Configurar
settings-file-error = Há um erro no arquivo de opções
settings-file = Dá para editar à mão
settings-how-to = Esquerda e direita mudam a página. Desça para escolher uma opção.
usable-cores =
    { $count ->
        [one] { $count } núcleo útil
       *[other] { $count } núcleos úteis
    }
settings-broken = Todas as opções estão no padrão por causa de um erro em { $problem }
camera-tilted = Inclinada
camera-top = Aérea
camera-chase = De trás
camera-bonnet = Capô
camera-cockpit = Cockpit
camera-tv = TV
action-accelerate = Acelerar
action-brake = Freio e ré
action-steer-left = Esquerda
action-steer-right = Direita
action-handbrake = Freio de mão
action-shift-up = Marcha +
action-shift-down = Marcha −
action-reset = Voltar à pista
action-camera = Câmera
action-mirror = Espelho
action-look-back = Ver atrás (segure)
action-pit-panel = Painel de box e acerto
action-pit-less = Painel: menos
action-pit-more = Painel: mais
action-rewind = Rebob.
action-pause = Pausa
action-restart = Reiniciar
action-next-car = Próximo carro
action-previous-car = Carro anterior
action-faster = Acelerar tempo
action-slower = Retardar tempo
action-overlay = Dados de desempenho
action-fullscreen = Tela cheia
settings-language = Idioma
    .help = Os textos do jogo. Para adicionar ou corrigir um idioma, ponha o arquivo na pasta languages, ao lado de settings.ron.
language-system = Do sistema

## Modes and medals

mode-quick-race = Corrida rápida
    .help = Qualquer pista e carro, contra um grid de robôs.
mode-championship = Campeonato
    .help = Uma temporada contra rivais com nome.
mode-rally = Rali
    .help = Especiais contra o relógio, com notas. Os tempos se somam, e os danos também.
mode-time-trial = Contra o tempo
    .help = Um fantasma e quatro medalhas.
mode-weekend = Grande prêmio
    .help = Garanta seu lugar no grid e depois corra.
mode-endurance = Resistência
    .help = Paradas, chuva e o cair da noite.
mode-practice = Treino
    .help = Quantas voltas quiser.
mode-split-screen = Tela dividida
    .help = De 2 a 4 jogadores. Dois podem dividir o teclado.
mode-test-drive = Teste
mode-elimination = Eliminação
    .help = A cada poucos segundos o último é eliminado, até restar um.
mode-drift = Drift
    .help = Derrapagens longas e abertas pontuam. Rodar ou bater zera a série.
mode-passing = Ultrapassar
    .help = Dois minutos para passar, sem bater, quantos carros puder.
mode-career = Carreira
    .help = Do kart ao fórmula, contra rivais que sobem com você.
mode-school = Escola
    .help = Dez aulas de um minuto. Nunca correu? Comece aqui.
mode-demonstration = Demonstração
mode-daily = Desafio diário
    .help = Mesma pista, carro e clima para todos, novos a cada dia.
modes = Mais modos
    .help = Campeonatos, ralis, contra o tempo, drift e mais.
medal-platinum = Platina
replay-title = { $track }, { $mode }, { $car }, { $result }
outcome-place = { place } de { $cars }
outcome-score = { $score } pontos
outcome-best-lap = melhor volta { $time }
outcome-time = { $minutes } min { $seconds } s
outcome-no-time = sem tempo
outcome-unfinished = incompleta
outcome-retired = abandono
medal-gold = Ouro
medal-silver = Prata
medal-bronze = Bronze
save-title = { $mode } em { $track }, volta { $lap }

## Menus

level-name = { $name } ({ $skill })
level-suggested = Sugerido: { $level }
level-suggested-row = Nível sugerido
difficulty-first-drive = Primeira vez
difficulty-learner = Aprendiz
difficulty-newcomer = Novato
difficulty-easy = Fácil
difficulty-club = Clube
difficulty-skilled = Hábil
difficulty-expert = Perito
difficulty-limit = No limite
physics-standard = Padrão
physics-detailed = Detalhada
track-missing = { $id } (ausente)
drive-front = Tração dianteira
drive-rear = Tração traseira
drive-all = Tração integral
in-g = { $amount } g
in-seconds = { $amount } s
car-sprint-metric = 0–100 km/h
car-sprint-imperial = 0–62 mph
in-kilograms = { $amount } kg
car-top-speed = Vel. máx.
car-cornering = Em curva
car-braking = Frenagem
car-power = Potência
car-weight = Peso
in-kilowatts = { $amount } kW
cars-title = Escolha o carro
cars-help = Cada número é medido com o carro na pista.
championships-help = A temporada é salva após cada etapa.
championship-under-way = { place } após a etapa { $round } de { $rounds }
championship-won = Campeão
championship-best = Melhor lugar: { place }
championship-rounds =
    { $count ->
        [one] { $count } etapa
       *[other] { $count } etapas
    }
championship-rivals =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivais
    }
setup-time-of-day = Hora do dia
setup-physics = Física
    .help = Detalhada inclui patinagem, pneus que cedem e esquentam, efeito solo e capotagens.
setup-weather = Clima
    .help = No clima variável, a chuva vai e vem.
setup-tyre-wear = Desgaste
    .help = Em × 5, dez voltas exigem uma parada.
setup-fuel-use = Consumo
    .help = { setup-tyre-wear.help }
setup-damage = Danos
    .help = Batidas custam aderência e potência, e até a corrida.
setup-slipstream = Vácuo
    .help = Um carro logo à frente reduz o seu arrasto.
setup-penalties = Punições
    .help = Por queimar a largada, cortar curva, correr no box e ignorar bandeira azul.
weather-dry = Seco
weather-rain = Chuva
weather-changing = Variável
rate-real = Real
rate-times = × { $rate }
files-up = Pasta acima
files-import = Importar
files-picture = Traçar imagem
files-trace = Traçar
files-folder = Pasta
files-help = Mostra estes tipos de arquivo: { $kinds }.
points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
setup-start = Iniciar
setup-race = Corrida
setup-conditions = Condições
setup-laps = Voltas
setup-stage-start = Largada
    .help = Juntos em um sprint, ou um a um contra o relógio.
start-together = Juntos
start-apart = A cada { $seconds } s
stops-too-short = Muito curta
stops-no-pit-lane = Sem boxes
stops-about = Aprox. { $count }
setup-pit-stops = Paradas
    .help = Pneus e combustível se gastam no ritmo que exige essas paradas.
setup-qualifying-laps = Voltas de classif.
setup-players = Jogadores
    .help = Um usa as setas e outro W, A, S e D. Cada controle vale um jogador.
setup-robots = Robôs
setup-difficulty = Dificuldade
    .help = A habilidade do robô mais rápido. O nível sugerido acompanha seus tempos de corrida em corrida.
field-mixed = Misto
field-one-class = Uma classe
setup-field = Grid
    .help = Em um grid misto, os robôs pilotam todo tipo de carro.
setup-grid-place = Você larga
setup-track = Pista
    .help = Escolha para ver todas.
layout-number = Número { $seed }
setup-layout = Traçado
    .help = Cada número gera sempre o mesmo circuito.
direction-reversed = Inverso
direction-as-built = Normal
setup-direction = Sentido
setup-car = Carro
    .help = Escolha para comparar carros.
start-near-the-front = Na frente
start-midfield = No meio
start-last = Último
setup-no-key = O jogador { $player } não tem tecla própria para { $action }: escolha uma em Opções.
setup-no-controller = O jogador { $player } precisa de controle ou volante: conecte um.
records-none = Nenhum recorde
    .message = Sua melhor volta limpa é salva por pista, sentido, carro e nível de física.
records-set-apart-help = Uma volta cinza não é comparada às novas. A medalha e o fantasma ficam.
records-sector = Setor { $number }
records-track = Pista
records-medal = Medalha
records-set-apart = À parte
records-reversed = { $track }, inversa
apart-earlier-handling = Física anterior
apart-later-handling = Versão nova
apart-track-changed = Pista alterada
apart-track-unlisted = Pista ausente
apart-car-changed = Carro mudou
apart-car-unlisted = Carro ausente
ask-delete = Excluir de vez?
    .no = Manter
    .yes = Excluir
replays-kept = Fixado
replays-keep = Fixar
replays-tab = Replays
saves-tab = Jogos salvos
replays-delete = Excluir
saves-none = Nenhum jogo salvo
    .message = Pause uma corrida para salvá-la. Ela continua do mesmo instante.
replays-none = Nenhum replay
    .message = Toda corrida é gravada. Replays antigos dão lugar aos novos, se você não os fixar.
age-now = Agora
age-minutes =
    { $count ->
        [one] Há { $count } minuto
       *[other] Há { $count } minutos
    }
age-hours =
    { $count ->
        [one] Há { $count } hora
       *[other] Há { $count } horas
    }
age-days =
    { $count ->
        [one] Há { $count } dia
       *[other] Há { $count } dias
    }
season-round = Etapa { $round } de { $rounds }
season-done = OK
season-start-round = Correr etapa { $round }
season-new = Nova temp.
ask-new-season = Nova temporada?
    .message = Esta classificação será apagada. Seu melhor lugar fica.
    .no = Manter
    .yes = Começar
season-restart = Reiniciar a temporada
ask-restart-season = Reiniciar?
    .message = Os pontos da temporada serão perdidos.
    .no = Manter
    .yes = Reiniciar
season-over-help = Uma nova temporada zera os pontos e mantém seu melhor lugar.
season-qualifying-help = A classificação define o grid.
season-midfield-help = Você larga no meio do grid, e os rivais conforme a forma do dia.
season-difficulty = Dificuldade
    .help = Vale para a temporada toda. O nível sugerido acompanha seus tempos de volta.
column-round = Etapa
column-you = Você
season-in-rain = { $length }, chuva
season-in-showers = { $length }, variável
column-wins = Vit.
column-last = Últ.
column-points = Pontos
season-out = Ab.
season-you-are-champion = Você levou o título!
season-title-won = O título é seu, com { points }
season-champion = { $driver } leva o título
season-you-finish = Você fecha a temporada em { place }, com { points }
rallies-help = O rali é salvo após cada especial.
rally-stages =
    { $count ->
        [one] { $count } especial
       *[other] { $count } especiais
    }
rally-under-way = { place } após a especial { $stage } de { $stages }
rally-stage = Especial { $stage } de { $stages }
rally-start-stage = Correr especial { $stage }
rally-restart = Reiniciar o rali
ask-restart-rally = Reiniciar?
    .message = Estes tempos serão apagados. Seu melhor lugar fica.
rally-help = Você larga por último. Quem abandona recebe o pior tempo mais { $seconds } s e continua.
column-stage = Espec.
rally-you-win = Você venceu o rali!
rally-won-in = Vitória em { $time }
rally-winner = { $driver } vence o rali
rally-you-finish = Você ficou em { place }, a { $gap }
service = Apoio
service-no-damage = Nada a reparar
service-minutes = { $used } de { $allowed } min
service-late = { $minutes }: punição de { $seconds } s
service-mend = Reparar, { $minutes } min
service-leave = Pular { $minutes } min
service-engine = Motor
    .help = Um motor danificado rende menos. Cada minuto além do limite soma tempo à próxima especial.
service-suspension = Suspensão
    .help = Uma roda torta perde aderência e puxa para o lado dela.
service-bodywork = Lataria
    .help = Peças soltas custam downforce e velocidade.
replays = Replays e saves
    .help = Reveja uma corrida, ou retome uma.
records = Recordes
    .help = Suas medalhas e suas melhores voltas.
workshop = Oficina
    .help = Adicione suas pistas, carros e campeonatos.
settings = Opções
    .help = Gráficos, som, auxílios, controles e threads.
quit = Sair
title-logo-first = Twin
title-logo-second = cam
title-motto = Freie tarde  ·  Derrape  ·  Erga a taça
title-continue = Continuar
title-continue-saved = Corrida salva: { $race }
title-continue-event = A seguir na carreira: { $event }
title-version = Versão { $version }
ask-quit = Sair do Twincam?
    .message = Seu progresso é salvo enquanto você joga.
    .no = Ficar
    .yes = Sair
title-broken-mods =
    { $count ->
        [one] { $count } mod não funciona: a Oficina diz por quê.
       *[other] { $count } mods não funcionam: a Oficina diz por quê.
    }
tracks-title = Escolha a pista
tracks-random = Circuito aleatório
random-circuit-description = Circuito aleatório, da semente { $seed }.
random-stage-description = Especial aleatória, da semente { $seed }.
tracks-random-stage = Espec. aleatória
tracks-random-help = Esquerda e direita geram mais.
track-length = Extensão
track-corners = Curvas
track-climb = Subida
in-metres = { $amount } m
track-record = Seu recorde
workshop-editor = Editar pistas
workshop-import = Importar
workshop-car-editor = Editar carros
workshop-pack = Criar pacote
kind-pack = pacote
ask-remove-pack = Remover o pacote?
    .message = A pasta dele é excluída, com as mudanças que você fez nela. Seus recordes e replays ficam.
    .no = Manter
    .yes = Remover
pack-off = Desl.
pack-turn-on = Ativar
pack-turn-off = Desativar
pack-remove = Remover
pack-by = De { $author }
pack-is-off = Está desativado, então seus mods não aparecem.
pack-contents = { $tracks ->
        [0] { $tracks } pistas
        [one] { $tracks } pista
       *[other] { $tracks } pistas
    }, { $cars ->
        [0] { $cars } carros
        [one] { $cars } carro
       *[other] { $cars } carros
    }, { $series ->
        [0] { $series } campeonatos ou carreiras
        [one] { $series } campeonato ou carreira
       *[other] { $series } campeonatos ou carreiras
    }
pack-name = Nome
    .empty = O que todos veem
pack-author = Autor
    .empty = Seu nome
pack-version = Versão
    .empty = Ex.: 1.0
pack-licence = Licença
    .empty = Ex.: CC-BY-4.0
pack-make = Criar o pacote
pack-mod = { $id } ({ $kind })
pack-advice = Escolha os mods à direita. Seus modelos, imagens e sons vão junto, em um só zip em { $folder }
pack-incomplete = Dê um nome ao pacote e escolha ao menos um mod.
pack-lacks = O pacote precisa de `{ $name }` ({ $kind }), que não está nele
pack-made = O pacote é { $file }
workshop-empty = Nada aqui ainda
workshop-empty-advice = Suas pistas e carros vão aparecer aqui.
workshop-how-to =
    Escolha Importar ou solte um arquivo nesta janela: uma linha central CSV, um mapa ou trilha GPX, uma pista ou carro do TORCS ou Speed Dreams, um arquivo do Twincam ou um pacote.

    Ou salve um arquivo RON em tracks, cars ou championships, dentro da pasta abaixo. Ele aparece na hora, e o treino que o usa recarrega sempre que você salva.

    { $folder }
workshop-add = Adicione o seu
workshop-broken = Erro
workshop-ready =
    Tudo pronto para correr ({ $kind }).

    { $path }

## Profiles, medals and ghosts

profile = Perfil
    .help = Seu nome, número e pintura, seus troféus e estatísticas.
profile-unnamed = Piloto { $number }
profile-name = Nome
    .empty = Digite seu nome
    .help = É como você aparece para rivais, amigos e recordes.
profile-number = Número
profile-trim = Detalhe
    .help = A cor da estampa e do seu capacete.
profile-livery = Pintura
    .help = Na Carreira você ganha pinturas e, com elas, novas estampas.
profile-liveries-won =
    { $count ->
        [0] Nenhuma ainda
        [one] { $count } ganha
       *[other] { $count } ganhas
    }
profile-picture = Pintura dele
profile-car = Ver em
    .help = Todo carro que você pilota usa sua pintura.
profile-switch = Jogando como
    .help = Cada perfil tem sua carreira, recordes, auxílios e estatísticas.
profile-new = Novo perfil
    .help = Para outra pessoa que joga aqui, ou para recomeçar. Este fica como está.
profile-remove = Remover este perfil
ask-remove-profile = Remover este perfil?
    .message = Ele sai da lista. Os arquivos ficam na pasta "profiles".
    .no = Manter
    .yes = Remover
statistics-races = Corridas
statistics-podiums = Pódios
statistics-passes = Ultrap.
statistics-medals = Medalhas
statistics-distance = Distância
statistics-time = Ao volante
statistics-flight = Maior salto
statistics-car = Mais usado
setup-drivers = Pilotos
guest = Visitante
guest-car = Carro { $number }
guest-same-car = O do jogador 1
trophies = Troféus
trophies-count = { $won } de { $all }
trophies-not-won = A conquistar
trophies-earlier = Eventos antigos
trophies-help = As setas percorrem as prateleiras.
wall = Medalhas
    .help = Escolha pista e carro para buscar as medalhas. A platina é por superar o melhor robô.
wall-reversed = Medalhas, inverso
wall-tally = { $platinum } platina  ·  { $gold } ouro  ·  { $silver } prata  ·  { $bronze } bronze
records-laps = Tempos
records-wet = { $track }, chuva
ghosts = Fantasma
    .help = Corra contra sua melhor volta, a do melhor robô ou a de um amigo, e envie a sua.
ghosts-title = Ranking
ghosts-help = Escolha o fantasma rival.
ghost-own = Seu recorde
ghost-robot = O melhor robô
ghost-nobody = Nenhum
ghost-chosen = Ativo
ghosts-export = Exportar meu recorde
    .help = Gera um arquivo pequeno para enviar a um amigo.
ghosts-import = Importar volta de amigo
    .help = Você também pode soltar o arquivo na janela.
ghosts-nothing-to-export = Marque uma volta nesta prova primeiro.
ghosts-exported = Sua volta está em { $path }
ghosts-share = Desafie seus amigos
    .message = Envie a um amigo o arquivo da sua volta, como preferir. O jogo dele a refaz para conferir o tempo, e ele já pode correr contra seu fantasma. Outros perfis deste computador aparecem sozinhos.
lap-imported = A volta de { $driver }, { $seconds } s em { $track } com { $car }, é válida. O fantasma espera em Contra o tempo.
lap-imported-unlisted = A volta de { $driver } é válida. Para desafiá-la, você precisa de { $track } e { $car }.
daily-about = { $date }  ·  { $weather }  ·  { $time }  ·  { $direction }
daily-help = Todos têm este desafio até a meia-noite UTC. Troque voltas para comparar.
daily-best = Melhor de hoje
daily-streak = Seguidos
daily-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
daily-week = Últimos sete dias

## The career

careers-none = Nenhuma carreira válida
    .message = A Oficina diz o que há de errado em cada arquivo.
career-help = Ouro vale três estrelas, prata duas e bronze uma. Esq. e Dir. mudam a categoria.
career-stars = { $stars }/{ $most } estrelas
career-to-open = { $stars }  ·  mais { $more } para { $tier }
career-closed = Ganhe { $stars } estrelas em { $tier } para liberar
career-level = Rivais
    .help = A rapidez deles. Mude quando quiser: os troféus valem o mesmo.
career-gentle = Mansos
career-relaxed = Calmos
career-usual = Normal
career-tough = Duros
career-choice = Carreira
career-rival = Rival
career-tally = Você – rival
event-kind = Evento
event-cup = Copa
event-last-one-out = Fuja do último
event-points = Pontos
event-passing-points = +1 por posição, −1 batida
event-trophies = Troféus
event-top-three = Os três primeiros  ·  { career-level }: { $level }
event-scores = Ouro { $gold }  ·  Prata { $silver }  ·  Bronze { $bronze }
event-prize = Prêmio
event-livery = Pintura { $name }
event-so-far = Até aqui
event-best = Seu melhor
season-resume = Retomar corrida
    .help = Continua esta etapa de onde você salvou.
introduction-skip = Tecla ou botão: pular
introduction-car = Nº { $number }  ·  { $car }
introduction-tally = Você { $ahead } – { $behind } rival
podium-skip = Tecla ou botão: resultados
award-trophy = Troféu de { $medal }
award-stars =
    { $count ->
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
award-livery = Nova pintura no Perfil: { $name }
award-tier = Liberou: { $tier }
award-no-medal = Sem medalha desta vez
award-no-stop = Você não parou no box
award-passing-sum = Posições ganhas: { $places }  ·  Menos por batidas: { $hits }
award-best-score = Sua melhor marca
award-this-run = Desta vez
award-best-before = Melhor antes

## The driving school

school-passed = { $passed } de { $lessons } aulas concluídas
school-all-passed = Tudo concluído. Parabéns! Agora, a carreira.
school-best = Seu melhor: { $figure }
school-watch = Ver
    .help = O instrutor faz a aula, e você vê os pedais e o volante.
results-next-lesson = Próxima aula
results-try-again = Repetir
lesson-steering = O começo
    .advice = Segure o acelerador e siga a pista. Vire cedo e um pouco de cada vez. As setas na pista são seu guia: quando mudarem de cor, tire o pé ou freie.
    .tip = Olhe adiante e vire cedo
lesson-braking = Frenagem
    .advice = Freie em linha reta, antes da curva. As placas contam os metros até ela. Freie forte, solte e só então vire. Cedo demais custa pouco, e tarde demais custa muito.
    .tip = Freie reto, solte e então vire
lesson-line = O traçado ideal
    .advice = Entre na curva por fora, tangencie por dentro no meio e abra de novo na saída. Assim a curva fica o mais suave possível, e você mantém mais velocidade.
    .tip = Fora, dentro, fora
lesson-tow = O vácuo
    .advice = Um carro abre um buraco no ar, e quem vai nesse buraco anda mais. Cole no carro da frente e tire o pé para não passar. Cada metro no vácuo pontua, e um toque zera a série.
    .tip = Fique colado, sem passar nem encostar
lesson-pass = Ultrapassar
    .advice = Chegue perto na saída da curva, ponha de lado na reta e freie um pouco mais tarde por dentro. Deixe espaço para o outro. Cada ultrapassagem pontua, e cada batida que você causar tira uma.
    .tip = Abra, emparelhe e freie depois
lesson-rain = Na chuva
    .advice = A pista molhada tem bem menos aderência. Freie antes, vire com suavidade e espere o carro endireitar para acelerar tudo.
    .tip = Freie antes e seja suave
lesson-slide = Derrapagem
    .advice = Na terra, vire cedo sem tirar o pé, e a traseira vai sair. Um toque no freio de mão antecipa isso. Segure a derrapagem no acelerador: quanto mais longa e aberta, mais pontos.
    .tip = Vire cedo, toque o freio de mão e siga acelerando
lesson-jump = O salto
    .advice = Não dá para virar no ar. Alinhe o carro antes da crista, passe o mais rápido que ousar e caia reto. Cada metro no ar pontua, se você continuar na pista depois.
    .tip = Alinhe antes da crista
lesson-pace-notes = As notas
    .advice = À noite, você pilota pelas notas. Cada uma dá o lado e o grau da curva, de 6, quase reta, a 1, a mais lenta. Mais bipes indicam curva mais lenta. Confie nelas e freie antes de vê-la.
    .tip = Quanto menor o número, mais lenta a curva
lesson-pit-stop = O pit stop
    .advice = Falta combustível para terminar. Perto do fim da primeira volta, entre no pit lane, onde o limitador reduz o carro. Pare no box iluminado, espere a equipe e saia. A tentativa só vale com parada.
    .tip = Pare na volta 1, no box iluminado

## The preview of an import

preview-title = Importar
preview-keep = Adicionar pista
    .help = As linhas do arquivo são azuis. Escolha outro traçado na lista.
preview-keep-and-stay = Adicionar e escolher outra
preview-direction = Sentido
preview-as-found = Original
preview-reversed = Inverso
preview-start = Largada
    .help = Move a largada pela pista. Você também pode clicar no mapa.
preview-circuit = Circuito
preview-stage = Especial
preview-candidate = { $kind }, { $length }
preview-making = Criando a pista…
preview-note = Nota: { $note }.
preview-refused = Não dá para correr: { $cause }.
preview-no-track = não forma uma pista
preview-pits = Pit lane
preview-pits-green = Em verde
preview-pits-none = Não
preview-after-race = A importação aparece quando você sair da corrida.

## The garage and assists

garage-tyres = Pneus
    .help = O macio adere mais, o duro dura o dobro, o de chuva é para o molhado, e o de rali, para terra e neve.
garage-automatic = Equipe decide
garage-pressure = Pressão
    .help = Quente, o pneu adere melhor em certa pressão. Aumente se os pneus ficarem frios, e reduza se esquentarem.
in-kilopascals = { $amount } kPa
garage-fuel = Combustível
    .help = Com menos, o carro fica leve e rápido, mas pode exigir parada. A equipe põe o bastante para a distância.
in-litres = { $amount } L
garage-brake-bias = Bal. de freio
    .help = Mais na frente é mais estável. Mais atrás ajuda a virar na freada, e pode fazer rodar.
garage-wing = Asas
    .help = Mais asa adere mais em curvas rápidas e custa velocidade final.
garage-wing-balance = Balanço aero
    .help = Mais na frente vira melhor em curvas rápidas, até a traseira escapar.
garage-gearing = Marchas
    .help = Menos encurta e puxa mais na saída de curva. Mais alonga, para retas longas.
garage-differential = Diferencial
    .help = Mais bloqueia, para tracionar e derrapar. Menos abre, e o carro vira mais solto.
in-newtons-per-millimetre = { $amount } N/mm
garage-front-springs = Molas diant.
    .help = Mais duras reagem antes e seguram o bico, mas aderem menos em ondulações e abrem a curva.
garage-rear-springs = Molas tras.
    .help = Mais duras ajudam a virar. Mais macias dão mais tração e suavizam os pousos.
garage-front-dampers = Amort. diant.
    .help = Mais firmes assentam o carro logo após um salto. Mais macios copiam melhor zebras e sulcos.
garage-rear-dampers = Amort. tras.
    .help = { garage-front-dampers.help }
in-newton-seconds-per-metre = { $amount } N·s/m
garage-front-bar = Barra estab. diant.
    .help = Mais dura inclina menos e faz sair de frente, o que é mais seguro.
garage-rear-bar = Barra estab. tras.
    .help = Mais dura inclina menos e solta a traseira, o que ajuda a virar.
garage-front-height = Altura dianteira
    .help = Mais baixa faz curva melhor em pista lisa. Mais alta evita raspar em zebras e pousos.
garage-rear-height = Altura traseira
    .help = Como na dianteira. Na física detalhada, erguer a traseira também leva o downforce à frente.
in-millimetres = { $amount } mm
garage-own = Padrão
garage-front-share = { $percent }% diant.
garage-tyres-and-brakes = Rodas
garage-wings-and-gears = Asas, câmbio
garage-suspension = Suspensão
garage-reset = Voltar ao original
    .help = O acerto original é bom em qualquer lugar. Mude uma coisa por vez.
garage-scope = Cada acerto é de um carro em uma pista.
ask-reset-setup = Voltar ao acerto original?
    .message = Suas mudanças nesta pista serão perdidas.
    .no = Manter
    .yes = Voltar
garage-weight-balance = Peso
garage-mass-height = Centro de massa
garage-roll-balance = Rigidez rolagem
garage-front-ride = Freq. diant.
garage-rear-ride = Freq. tras.
in-hertz = { $amount } Hz
garage-untouched = Acerto original
garage-changed = Seu acerto
garage = Garagem
    .help = Pneus, combustível, asas, câmbio e suspensão, salvos por carro e pista.
assists-auto = Conforme o piso
assists-full = Todos
assists-drift = Drift
assists-own = Os seus
settings-assists = Auxílios
    .help = Todos corta a derrapagem no início. Drift a deixa crescer, sem virar rodada. Conforme o piso usa Drift na terra, na neve e em carros feitos para isso, e Todos no resto.

## Races and replays

loading-saved-race = Jogo salvo
loading-replay = Replay
loading-failed = { $track } não funciona: { $cause }
loading-qualifying = Classificação
loading-flying-laps =
    { $count ->
        [one] { $count } volta lançada
       *[other] { $count } voltas lançadas
    }
medal-won = { $medal }: sim
briefing-title = Prepare-se
briefing-advice = Freie antes de cada curva e acelere na saída.
briefing-start = Para o grid
controls-heading = Controles
player-number = Jogador { $number }
notice-key = { $keys }: { $action }
notice-rewinding = Rebobinando: restam { $seconds } s
notice-watching = Vendo { $driver }
notice-overloaded = Lentidão: o computador não dá conta
notice-overloaded-short = Lentidão
notice-slow-motion = Tempo × { $speed }  ·  Volta não vale recorde
notice-fast-forward = Tempo × { $speed }
notice-go = Acel.
notice-brake = Freio
notice-steer = Virar
notice-back-to-editor = Voltar ao editor
ask-restart = Reiniciar a corrida?
    .message = As voltas feitas serão perdidas, se você não tiver salvado.
    .no = Ficar
    .yes = Reiniciar
ask-retire = Abandonar a corrida?
    .message = A corrida acaba agora e conta como não concluída.
    .no = Ficar
    .yes = Desistir
ask-leave = Sair da pista?
    .message = Você só poderá voltar a esta sessão se a tiver salvado.
    .no = Ficar
    .yes = Sair
pause-resume = Retomar
pause-restart = Reiniciar
pause-save = Salvar o jogo
skip-to-results = Ir aos resultados
pause-retire = Desistir
pause-end-session = Encerrar e ver tempos
pause-leave-race = Sair da corrida
leave = Sair
pause-title = Pausa
race-new-record = Novo recorde
race-medal = Medalha: { $medal }
race-reloaded = Recarregado do arquivo salvo.
race-saved = Salvo em Replays e saves, no menu principal.
race-recording-full = O replay está cheio e termina aqui. A corrida continua.
record = Recorde
race-earlier-record = Rec. antigo
race-camera = Câmera
replay-timeline = Tempo
replay-mark = Marca
replay-highlights = Destaques
replay-free-camera = Câmera livre
replay-photo = Foto
replay-two-drivers = { $driver } e { $other }
mark-start = A largada
mark-lap = Volta { $lap }
mark-pass = Ultrap.
mark-crash = Batida
mark-jump = Salto
mark-finish = Chegada
photo-take = Capturar
photo-saved = A foto é { $path }
flying-pause = Pausa
flying-move = Mover
flying-rise = Subir, descer
flying-zoom = Zoom
flying-tilt = Segure: inclina
replay-speed = Veloc.
replay-view = Visão
replay-best-fight = A melhor briga

## Results

compare-nothing = Não há nenhuma volta completa.
compare-axes = Velocidade ({ $speed }) por distância ({ $distance })
driver = Piloto
compare-no-lap = Nenhuma
compare-lap = Volta { $lap }  ·  { $time }
lap = Volta
results-table = Resultado
results-compare = Comparar
results-positions = Posições
results-estimates = Tempos em cinza são estimados: esses carros ainda corriam.
column-total = Total
column-out-after = Fora após
results-too-easy = Muito fácil? Em Carreira, mude Rivais para { $level }.
results-too-hard = O troféu vai para os três primeiros. Muito difícil? Em Carreira, mude Rivais para { $level }.
results-level-up = O nível sugerido sobe de { $from } para { $to }.
results-level-down = O nível sugerido cai de { $from } para { $to }.
ask-leave-grid = Sair antes da corrida?
    .message = Você perderá seu lugar no grid.
    .no = Ficar
    .yes = Sair
results-to-the-race = Ir à corrida
continue = Continuar
results-watch = Ver o replay
results-kept = Replay fixado
results-keep = Fixar o replay
results-again = De novo
results-replay-safe = Este replay nunca dará lugar aos mais novos.
results-best-lap = Melhor v. { $time }
results-stage-time = Tempo { $time }
results-no-time = Sem tempo
pole-position = Pole position
results-you-start = Larga em { $place }
results-winner = { $driver } vence
results-retired = Abandono
results-disqualified = Desclassificado
results-you-win = Vitória
results-you-finish = Você ficou em { $place }
column-position = Pos
car = Carro
column-grid = Grid
column-time = Tempo
best-lap = Melhor v.
column-stops = Boxes
column-penalty = Punição
column-laps = Voltas
column-gap = Dif.
results-no-laps = Nenhuma volta completa.
results-penalty-seconds = +{ $seconds } s
results-lap-best = Melhor
results-lap-void = Nula
trial-new-record = Novo recorde
trial-off-the-record = A { $seconds } s do recorde
trial-aided = Volta com ajuda: não vale recorde
trial-no-lap = Faça uma volta limpa

## What an online server tells its players

peer-malformed = enviou uma mensagem com defeito ({ $code })
peer-flooding = enviou demais, rápido demais
peer-bad-state = enviou uma corrida inválida: { $cause }
net-joined = { $name } entrou.
net-returned = { $name } voltou.
net-left = { $name } saiu.
net-dropped = { $name } perdeu a conexão.
net-was-kicked = Expulsaram { $name } da partida.
net-was-banned = Baniram { $name }.
net-took-over = { $name } assumiu o carro de um robô.
net-cannot-race = A corrida não pode começar: { $cause }
net-now-admin = Agora você é admin.
net-wrong-admin-password = Essa não é a senha de admin, ou veio cedo demais após uma errada.
net-admins-only = Só o host ou um admin pode fazer isso.
net-no-room = Não há espaço para isso.
net-no-free-car = Nenhum carro de robô livre.
net-not-on-offer = O host não tem essa pista ou carro.
net-chat-too-fast = Você está escrevendo rápido demais: a linha não foi enviada.
net-too-often = Você pediu isso vezes demais. Espere um pouco e tente de novo.
net-usual-server-name = Servidor Twincam
net-server-newer = O servidor usa um Twincam mais novo (versão online { $server }; a sua é { $ours }). Atualize o Twincam para entrar.
net-server-older = O servidor usa um Twincam mais antigo (versão online { $server }; a sua é { $ours }). O host precisa atualizar.
net-needs-password = Este servidor exige senha.
net-wrong-password = Senha incorreta.
net-too-many-tries = Muitas tentativas com senha errada. Espere { $seconds } s e tente de novo.
net-full = O servidor está cheio.
net-banned = Você foi banido deste servidor.
net-kicked = O host expulsou você da partida.
net-host-quit = O host saiu, e o servidor foi fechado.
net-flooding = O servidor desconectou você por excesso de envios.
net-malformed = O servidor desconectou você por enviar algo que ele não pôde ler.
net-too-slow = O servidor desconectou você porque sua conexão travou. Entre de novo para reaver seu carro.
net-replaced = Você entrou de novo neste servidor por outra janela.
net-no-answer = O servidor não responde. Confira o endereço, se o host está no ar e se a porta UDP dele está aberta.
net-unknown-host = Nenhum computador tem esse nome. Confira a grafia.
net-lost = A conexão com o servidor foi perdida: o host saiu ou a rede caiu.
net-key-changed = A chave deste servidor mudou de { $known } para { $found }. O host pode ter reinstalado o Twincam, ou alguém pode estar se passando por ele. Pergunte ao host antes de confiar. Nenhuma senha foi enviada.
net-wrong-key = O servidor que respondeu não tem a chave do convite: a impressão digital não confere. Peça um novo convite ao host.
net-bad-server = O servidor enviou algo não permitido: { $cause }
net-bad-content = Não dá para usar a pista ou o carro do host: { $cause }
net-failed = Não dá para usar a rede: { $cause }
net-port-taken = A porta UDP { $port } está em uso. Feche o outro servidor ou escolha outra porta.
net-cannot-listen = O servidor não pode escutar em { $address }: { $cause }
net-damaged-invite = O convite está cortado ou errado. Copie-o inteiro de novo.
net-bad-port = Uma porta é um número de 1 a 65535.
net-bad-host = Isto não é um endereço, nome de computador ou convite.

## Online: hosting and joining

mode-online = Online
    .help = Corra com amigos pela internet ou rede local. Não precisa de conta.
online-subtitle = Até 32 jogadores, sem conta
online-host = Criar partida
    .help = Você escolhe as corridas, e os amigos entram.
online-name = Seu nome
    .empty = Jogador
    .help = Digite o nome que os outros veem.
online-join-heading = Jogar com amigo
online-address = Endereço ou convite
    .help = Digite um endereço ou cole um convite com Ctrl+V, e aperte Enter.
online-join = Entrar
online-paste = Colar convite e entrar
    .help = Copie o convite que o host enviou e aperte aqui.
online-advice = Um convite traz o endereço e a chave do host, para você saber quem respondeu. Um endereço é como 192.168.1.20 ou races.example.org:27460.
online-nearby = Nesta rede
online-looking = Procurando partidas. Elas aparecem aqui sozinhas.
online-not-looking = Sem busca de partidas, pois network.address em settings.ron limita o Twincam a este computador.
online-cannot-look = A busca falhou: { $cause }
online-recent = Recentes
online-no-recent = Os servidores em que você entrar ficam aqui.
online-has-password = Exige senha
online-other-release = Twincam { $version }
online-places = { $players } de { $most } jogadores
host-start = Abrir a sala
    .help = Lá você escolhe a pista e as regras.
host-name = Nome
    .empty = Leva o seu nome
host-usual-name = Sala de { $name }
host-password = Senha
    .empty = Não
    .help = Sem ela, qualquer um que alcance este computador pode entrar.
host-limit = Máx. jogadores
host-map-port = Abrir porta por UPnP
    .help = Pede ao roteador que deixe amigos entrarem pela internet, até você fechar a sala.
host-near-heading = Amigos nesta rede
host-near = Eles acham sua partida em Online, sem endereço.
host-far-heading = Amigos na internet
host-far-closed = Eles precisam do seu convite, e o roteador deve encaminhar a porta UDP { $port }. Ative o UPnP para o Twincam pedir isso, ou encaminhe-a você. A sala diz quem alcança você.
host-far-mapped = Eles precisam do seu convite. O Twincam pedirá ao roteador que encaminhe a porta UDP { $port } e a feche quando você terminar. A sala diz se deu certo.
host-content-heading = Suas pistas e carros
host-content = O que faltar a um amigo vai junto com a corrida.
door-connecting = Conectando
door-waiting = Esperando a resposta do servidor.
door-password = Senha
door-key-changed = A chave do servidor mudou
door-stay-away = Não entrar
door-trust = Confiar na chave
door-disconnected = Você saiu da partida
door-cannot-join = Sem acesso
door-rejoin = Voltar
door-try-again = Repetir

## Online: who can reach the host

invite-copy = Copiar o convite
    .help = Envie aos seus amigos. Eles o colam em Online.
invite-copied = Convite copiado.
audience-internet = Internet
audience-local = Esta rede
audience-ipv6 = IPv6
reach-open = Amigos na internet podem entrar
reach-local = Só esta rede pode entrar
reach-nobody = Ninguém mais pode entrar
reach-asking = Pedindo ao roteador
reach-wait = Amigos nesta rede já podem entrar.
reach-loopback = network.address em settings.ron limita a partida a este computador. Use "::" para outros entrarem.
reach-no-network = Este computador está sem rede. Conecte-o e recrie a partida.
reach-direct = Este computador está direto na internet. Se ninguém entrar, libere a porta UDP { $port } no firewall.
reach-mapped = Seu roteador abriu uma porta e a fecha quando você terminar. Se ninguém entrar, libere a porta UDP { $port } no firewall deste computador.
reach-not-asked = Para amigos na internet, recrie a partida com UPnP. Ou faça o roteador encaminhar a porta UDP { $port } para { $ip } e passe a eles o endereço externo que ele mostra.
reach-no-gateway = Nenhum roteador respondeu por UPnP. Ative o UPnP no roteador e recrie a partida. Ou faça-o encaminhar a porta UDP { $port } para { $ip } e passe aos amigos o endereço externo que ele mostra.
reach-refused = Seu roteador se recusou a abrir a porta. Nele, libere o UPnP para este computador. Ou faça-o encaminhar a porta UDP { $port } para { $ip } e passe aos amigos o endereço externo que ele mostra.
reach-second-router = Seu roteador está atrás de outro. Faça esse outro encaminhar a porta UDP { $port } para { $outside } e passe aos amigos o endereço externo dele. Se não for seu, deixe um amigo ser o host.
reach-carrier-grade = Seu provedor divide um endereço entre os clientes e deu { $outside } ao seu roteador, então não dá para abrir portas. Deixe um amigo ser o host, use IPv6 se tiver ou peça um endereço público.
reach-router-offline = Seu roteador diz que está sem conexão com a internet. Verifique e recrie a partida.
server-copy = Copiar o endereço
server-copied = Endereço copiado.
server-address = Você entrou por
server-admin = Admin
    .empty = Senha de admin
    .help = O admin de um servidor dedicado define corridas, expulsa e bane.
server-advice = Se você cair durante a corrida, um robô pilota até você voltar e reaver seu carro.

## Online: the lobby and the race

lobby-ready = Pronto
    .help = A corrida começa com todos prontos.
lobby-not-ready = Não pronto
lobby-take-part = Participar
lobby-watch = Ver a corrida
lobby-back-to-car = Voltar ao carro
lobby-take-over = Assumir um robô
lobby-start = Iniciar já
    .help = Inicia a corrida sem esperar ninguém.
lobby-end-race = Parar corrida
lobby-tab-race = Prova
lobby-tab-rules = Regras
lobby-tab-car = Carro
lobby-tab-points = Pontos
lobby-tab-invite = Convite
lobby-tab-server = Servidor
lobby-spectate = Só assistir
lobby-players-here = Jogadores aqui
    .help = Até quatro dividem esta tela. Dois podem dividir o teclado.
lobby-choosing-for = Escolher para
lobby-paint = Cor
lobby-pattern = Estampa
lobby-car-from-host = Este carro vem do host junto com a corrida.
lobby-no-points = Os pontos se somam a cada corrida, enquanto a partida durar.
lobby-reset-points = Zerar os pontos
stage-waiting =
    { $count ->
        [0] Ninguém pronto ainda
        [one] { $count } pronto
       *[other] { $count } prontos
    }
stage-starting = A corrida começa em { $seconds } s
stage-countdown = Prepare-se
stage-loading = Carregando corrida
stage-qualifying = Classificação em curso
stage-racing = Corrida em curso
pattern-stripe = Faixa
pattern-twin-stripes = Faixa dupla
pattern-nose = Bico
pattern-roof = Teto
pattern-arrow = Seta
pattern-halves = Metades
pattern-belt = Cinta
pattern-saddle = Sela
pattern-rails = Trilhos
pattern-works = Oficial
pattern-flanks = Flancos
plan-voting = Votação
    .help = De pista, voltas, clima, contato e classificação.
plan-qualifying = Classificação
plan-contact = Contato
    .help = Sem ele, os carros se atravessam.
plan-cars = Carros
plan-any-car = Todos
plan-some-cars = { $count } tipos
plan-fill-to = Até { $count } carros
plan-robots =
    { $count ->
        [0] { $count } robôs
        [one] { $count } robô
       *[other] { $count } robôs
    }
vote-track = Voto: pista
vote-laps = Voto: voltas
vote-weather = Voto: clima
vote-contact = Voto: contato
vote-qualifying = Voto: classif.
vote-none = Sem voto
column-ping = Ping
column-points-short = Pts
column-evening = A sessão
column-unfinished = { $track }, incompleta
member = Jogador
    .help = Escolha um jogador para silenciar. O host também expulsa ou bane.
member-admin = Host
member-muted = Mudo
member-watching = Vendo
member-message = Silenciar oculta o chat deste jogador, só na sua tela.
member-message-admin = Silenciar oculta o chat deste jogador, só na sua tela. Quem é expulso pode voltar, e quem é banido não.
member-mute = Silenciar
member-unmute = Reativar
member-kick = Expulsar
member-ban = Banir
chat-write = Digite aqui
chat-write-racing = Enter envia, e Esc fecha
ask-reset-points = Zerar os pontos?
    .message = Todos recomeçam do zero.
    .no = Manter
    .yes = Zerar
ask-stop-hosting = Fechar a sala?
    .message = A partida termina para todos.
    .no = Ficar
    .yes = Fechar
ask-leave-lobby = Sair da partida?
    .message = Você pode voltar pelos servidores recentes.
    .no = Ficar
    .yes = Sair
ask-end-race = Parar a corrida de todos?
    .message = Valem as posições atuais dos carros.
    .no = Seguir
    .yes = Parar
ask-retire-online = Abandonar esta corrida?
    .message = Você pode assistir ao resto.
    .no = Seguir
    .yes = Desistir
online-goes-on = A corrida continua
online-to-lobby = Voltar à sala
    .help = Um robô pilota seu carro até você voltar.
online-take-this = Assumir { $driver }
notice-chat = Chat
notice-menu = Menu
notice-watch-others = Ver os outros chegarem
notice-lagging = Conexão ruim: você é fantasma
hud-name-tag-lagging = { $driver }, com lag
results-on-pole = { $driver } é pole
overlay-ping = Ping
overlay-loss = Pac. perdidos
overlay-rollback = Rollback
overlay-rollback-depth = { $ticks } ticks, { $ms } ms

## The performance overlay

overlay-threading-pinned = Threads: { $mode }, fixadas
overlay-threading = Threads: { $mode }
overlay-frame-time = { $fps } fps, { $ms } ms
overlay-frame = Quadro
overlay-step-time = { $us } µs
overlay-step = Passo
overlay-peak = { $figure }, pico { $peak }
overlay-age-ms = { $ms } ms
overlay-running-slow = lento
overlay-keeping-up = em dia
overlay-calls = { $calls } cham., { $triangles } triângulos
overlay-buffers = { $buffers } buffers, { $mb } MB
overlay-age = Idade da situação
overlay-clock = Relógio
overlay-jobs = Tarefas na fila
overlay-drawn = Desenho
overlay-meshes = Malhas

## Notices

launch-lowered-quality = Não há placa de vídeo em uso, então a qualidade ficou em Baixa. Você pode mudar em Opções.
launch-slow-quality = Não há placa de vídeo em uso. A qualidade Baixa, em Opções, roda bem mais rápido.
launch-no-watcher = Mudanças nos mods não serão notadas com o jogo aberto: { $cause }
cannot-save = falha ao salvar { $path }: { $cause }
imported = Já dá para correr com "{ $name }" ({ $kind }).
race-no-local-car = não há carro para um jogador
save-no-purpose = a corrida salva não diz para que era ({ $cause })
apart-renamed = Renomeado
file-begun-again = o arquivo antigo não serve, então um novo foi criado. { $problem }
file-kept-aside = { $cause } (o arquivo foi mantido como { $name })
settings-bad-line = a linha { $line } tem um erro
settings-change-unsaved = { $cause }, então a mudança só dura até você sair
file-read-only = o arquivo é somente leitura
launch-high-failed = A qualidade Alta não funciona com este driver de vídeo, então o jogo está em Baixa: { $cause }
language-no-font = Nenhuma fonte instalada tem as letras do idioma "{ $code }", então o jogo está em inglês.
language-unknown = Não há arquivo para o idioma "{ $code }", então o jogo está em inglês.
awake-reason = Corrida em andamento

## Diagnostics: any file

quoted = { $cause }
value-out-of-range = { $value } está fora do intervalo; use um valor de { $low } a { $high }
value-not-finite = { $value } não é um número finito; use um valor de { $low } a { $high }
file-too-large-to-write = ocuparia { $length_mib } MiB, e o Twincam não lê mais de { $most_mib } MiB
file-unreadable = falha na leitura: { $cause }
file-too-large = o arquivo passa do limite de { $most_mib } MiB
suggest-likeliest = você quis dizer `{ $word }`?
suggest-all = use um de `{ $words }`
suggest-removal = remova-o
file-empty = o arquivo está vazio
file-not-utf-8 = isto não é texto UTF-8; salve o arquivo como UTF-8
file-version-zero = não existe a versão de formato 0; escreva `version: { $current }`
file-version-newer = esta é a versão de formato { $version }, e este Twincam lê até a { $current }; atualize o Twincam

## Diagnostics: RON

ron-invisible = há um caractere invisível aqui (U+{ $code }); apague-o
ron-unknown-field = campo desconhecido `{ $found }`; { $suggestion }
ron-unknown-value = valor desconhecido `{ $found }`; { $suggestion }
ron-missing-field = falta o campo `{ $field }`; adicione-o
ron-field-twice = o campo `{ $field }` está repetido; remova um
ron-other-name = esperava-se `{ $expected }(`, não `{ $found }`
ron-unclosed-text = falta a `"` final deste texto
ron-unclosed-comment = um comentário `/*` não foi fechado
ron-bad-escape = em textos, escreva `\\` para barra invertida e `\"` para aspas
ron-hash-comment = um comentário começa com `//`, não `#`
ron-cut-off = o arquivo acaba cedo demais; está cortado, ou falta fechar um parêntese?
ron-expected-whole-number = esperava-se um inteiro, como `12`
ron-unit = escreva o número sem unidade
ron-out-of-bounds = este número é grande demais, ou negativo onde não pode ser
ron-expected-fields = esperavam-se campos entre parênteses, como `(name: value)`
ron-expected-values = esperavam-se valores entre parênteses, como `(1, 2)`
ron-expected-list = esperava-se uma lista entre colchetes, como `[a, b]`
ron-expected-comma = esperava-se `,` ou um fechamento antes disto
ron-expected-number = esperava-se um número, como `12` ou `12.5`
ron-expected-truth = esperava-se `true` ou `false`
ron-expected-text = esperava-se texto entre aspas duplas retas
ron-expected-colon = esperava-se `:` após o nome do campo
ron-expected-field-name = esperava-se um nome de campo: escreva `(name: value)`, e `1.5` em vez de `1,5`
ron-expected-name = esperava-se um nome, sem aspas
ron-trailing = há algo após o último parêntese; algum foi fechado cedo demais?

## Diagnostics: models, pictures, sounds and packs

value-too-many = há { $count }, e o máximo é { $most }
files-not-installed = o mod que tem este arquivo não está instalado
files-not-sent = o host não enviou este arquivo; talvez seja grande demais
files-outside = está fora da pasta do mod; indique um arquivo ao lado do mod ou no pacote dele
files-not-a-file = não é um arquivo comum
files-bad-name = um nome de arquivo tem até { $most } bytes, sem caracteres de controle
files-too-large-together = com este, os arquivos somam mais de { $most_mib } MiB
content-ambiguous = há mais de um com este nome; indique um de `{ $ids }`
content-stray = um editor de texto pôs `.txt` no nome; renomeie para `{ $name }`
model-unreadable = não dá para ler como glTF 2.0: { $cause }
model-data-missing = está cortado ou aponta para dados que não tem
model-bad-link = aponta para `{ $uri }`, mas { $cause }
model-extension = precisa da extensão `{ $extension }`; exporte de novo sem compressão
model-node-twice = o nó { $node } aparece mais de uma vez na cena
model-empty = a cena não tem triângulos
model-too-far = tem um ponto que não é número ou está a mais de 1.000 km
model-too-many-parts = tem mais de { $most } nós, malhas e outras partes
model-too-many-triangles = com isto, o mod tem mais de { $most } triângulos
model-too-many-pictures = com isto, o mod tem mais de { $most } imagens ou { $megapixels } megapixels
model-no-wheels = body.model: não há quatro peças redondas chamadas `wheel`, então as rodas não vão girar
model-no-paint = body.model: nenhum material se chama `paint`, então todos os carros ficam iguais e sem pintura
sign-letters = `{ $words }` tem letras que os letreiros deixam em branco; eles têm A a Z, dígitos e alguns sinais, e uma imagem aceita tudo
sound-unplayable = não dá para tocar: { $cause }
sound-length = um loop dura de { $least_s } a { $most_s } segundos
scr-waiting = Esperando um cliente SCR em { $address }
scr-silent = O cliente SCR em { $address } parou de responder, e o carro dele abandona. Um --scr-timeout maior dá mais tempo
scr-cannot-listen = não dá para escutar um cliente SCR em { $address }: { $cause }
pack-not-a-zip = não dá para ler como zip: { $cause }
pack-empty = não tem pista, carro, campeonato nem carreira; cada um é um arquivo `.ron`
pack-too-large = um pacote tem até { $most } arquivos e { $most_mib } MiB extraídos, e nenhum arquivo acima de { $file_mib } MiB
pack-entry-outside = o arquivo { $name } é um link ou ficaria fora do pacote
pack-entry-twice = o pacote teria dois arquivos chamados `{ $name }`
pack-entry-unreadable = não dá para extrair o arquivo `{ $name }`: { $cause }
pack-entry-unwanted = um pacote não aceita arquivos ocultos nem deste tipo
model-picture = não dá para usar a imagem { $image }: { $cause }

## Diagnostics: tracks

track-too-few-points = uma pista precisa de ao menos { $least } pontos, e esta tem { $count }
track-repeats-first-point = repete o primeiro ponto; remova-o, pois a pista se fecha sozinha
track-repeats-point = repete o ponto anterior; remova um dos dois
track-too-many-jumps = uma pista tem no máximo { $most }, e esta tem { $count }
track-too-narrow = `left_m` e `right_m` dão { $width_m } m de largura; a pista precisa de { $least_m } m
track-too-long = a pista tem { $length_km } km, e o limite é { $most_km } km
track-too-short = a pista tem { $length_m } m e precisa de ao menos { $least_m } m; os pontos estão em metros?
track-start-too-late = isto deixa menos de { $least_m } m da largada ao último ponto
track-jump-past-finish = fica após a chegada, que está a { $length_m } m
track-narrowed = a pista foi estreitada onde dois trechos ficam próximos
track-runs-into-itself = aqui a pista invade o trecho após o ponto { $other }; afaste-os
track-too-many-crossings = a pista se cruza mais de { $most } vezes
track-low-bridge = a pista cruza o trecho após o ponto { $under } com { $clearance_m } m de vão, e uma ponte precisa de { $least_m } m; { $fix }
track-low-bridge-change-heights = mude as alturas, ou remova todas para as rampas serem calculadas
track-low-bridge-move-crossings = não cabem rampas, então afaste os cruzamentos
track-jump-too-steep = é íngreme demais; faça cada lado ao menos quatro vezes mais longo que alto
track-jump-on-bridge = fica sobre ou sob uma ponte; mova-o pela pista
track-pit-lane-length = o pit lane tem { $length_m } m; deve ter de { $least_m } m a { $most_m } m
track-pit-lane-moved = o pit lane não cabe ali, então foi movido
track-no-pit-lane = não cabe pit lane em nenhum trecho, então não há paradas
track-turn-too-tight = a curva perto daqui é fechada demais: o raio é menor que { $least_m } m; afaste os pontos ou dê a ela um `radius_m`
track-too-steep = a inclinação a partir daqui passa de { $most_percent }%; aproxime as alturas
track-corners-overlap = as curvas precisam de { $needed_m } m entre os pontos { $first } e { $second }, que estão a { $apart_m } m; use um raio menor ou afaste-os

## Diagnostics: cars

car-red-line-low = o corte de giro deve ser ao menos o dobro de `idle_rpm`
car-wheelbase-long = o entre-eixos é maior que `body.length_m`
car-tank-small = o tanque precisa de ao menos { $least_l } litros; um carro elétrico tem `cylinders: 0`
car-battery-with-engine = só um carro elétrico tem bateria; ponha `cylinders: 0` no motor
car-torque-points = a curva precisa de 1 a { $most } pontos, e tem { $count }
car-revs-out-of-order = as rotações estão fora de ordem; liste os pontos da menor à maior
car-too-weak = o motor dá menos de 5 kW, o que é pouco para correr
car-gear-count = um câmbio precisa de 1 a { $most } marchas, e este tem { $count }
car-gears-out-of-order = as marchas estão fora de ordem; cada relação deve ser menor que a anterior

## Diagnostics: races and championships

entry-car-count = uma corrida tem de 1 a { $most } carros, e esta tem { $count }
entry-lap-count = uma corrida tem de 1 a { $most } voltas, e esta tem { $laps }
entry-not-in-race = seu carro ou lugar no grid não está nesta corrida
entry-slot-taken = outro carro ocupa seu lugar no grid
entry-setup-out-of-range = um valor está fora do intervalo
entry-grid-full = o limite nesta pista é de { $capacity } carros, e a corrida tem { $count }
state-other-entries = foi salvo com outra lista de inscritos
state-impossible = cita carros ou tempos que esta corrida não tem
state-other-content = foi salvo com outra pista ou carro
test-drive-unfinished = um robô não consegue terminar; chega a { $distance_m } m da volta, após o ponto { $point }
test-drive-field = teste
championship-count =
    { $field ->
        [rivals] um campeonato tem de 1 a { $most } rivais, e este tem { $count }
       *[rounds] um campeonato tem de 1 a { $most } etapas, e este tem { $count }
    }
championship-rival-name = os pontos são por nome, então cada rival precisa de um próprio, que não seja "{ $player }"
championship-round-without-track = uma etapa precisa de um `track`, com o nome de `twincam list`
setup-out-of-range = um valor está fora dos limites da garagem
content-needs-import = é preciso converter antes, com `twincam import FILE -o OUT.ron`
content-unknown =
    { $kind ->
        [track] não há pista nem arquivo com este nome; { $suggestion }
        [car] não há carro nem arquivo com este nome; { $suggestion }
       *[championship] não há campeonato nem arquivo com este nome; { $suggestion }
    }
content-no-user-folder = não há pasta de usuário onde colocá-lo
content-unwritable = falha na gravação: { $cause }
career-unknown-rival = a carreira não tem rival com este nome; { $suggestion }
career-event-name = cada evento precisa de um nome próprio
goal-out-of-order = o ouro deve exigir mais e o bronze menos, e todos mais que zero

## Diagnostics: imports, and their notes on what was left out, guessed or changed

import-unknown-format = o nome deve terminar em .csv, .geojson, .json, .osm, .kml, .kmz, .gpx, .xml ou .ron, o que indica o formato
import-no-such-candidate = não existe o candidato { $number }, pois o arquivo tem { $count }
import-flags-unused = estas opções não valem para este arquivo: { $flags }
import-name-garbled = o arquivo não é texto UTF-8, então algumas letras do nome se perdem
import-fault-on-lap = aos { $distance_m } m da volta: { $cause }
import-no-widths = o arquivo não dá larguras, então a pista fica com { $width_m } m
import-too-few-points = uma pista precisa de { $least } pontos a ao menos { $apart_m } m entre si; se forem graus em um CSV, chame as colunas de `lon` e `lat`
import-heights-unraceable = as alturas foram omitidas, pois impedem correr ({ $cause })
import-too-short = a linha tem { $length_m } m, e uma pista precisa de { $least_m } m; se for maquete ou usar outra unidade, informe `--scale`
import-fixes-dropped = posições perdidas ou erráticas descartadas: { $count }
import-heights-mended = alturas ausentes ou impossíveis preenchidas pelas vizinhas: { $count }
import-laps =
    { $count ->
        [1] foi usada uma volta inteira
       *[other] foi usada a média de { $count } voltas
    }
import-drive-left-out = foram omitidos { $spare_m } m de percurso que não são parte da volta
import-way-back-left-out = a linha volta por onde foi, e só a ida é usada
import-widened = a pista foi alargada onde tinha menos de { $least_m } m
import-slopes-eased = rampas acima de { $percent }% foram suavizadas
import-ends-joined = as pontas da linha estavam a { $gap_m } m, e foram unidas
import-tangled = a linha passa várias vezes pelo mesmo lugar; os pontos estão na ordem do percurso?
import-smoothed = os pontos variam cerca de { $noise_m } m, e foram suavizados
import-turns-opened = curvas com raio menor que { $radius_m } m foram abertas
import-stretches-parted = trechos a menos de { $gap_m } m foram afastados
import-not-degrees = ({ $x }, { $y }) não é longitude e latitude; exporte o arquivo em graus WGS 84
import-line-count = o arquivo tem { $count } linhas, e uma pista precisa de 1 a { $most }
import-lines-left-out = linhas omitidas por não serem parte do circuito: { $count }
import-width-left-out = a largura de { $width_m } m está fora do intervalo, e foi omitida
csv-widths-missing = onde falta a largura de um lado, usa-se a habitual; linhas: { $count }
csv-coordinate-missing = falta uma coordenada nesta linha; preencha-a ou remova a linha
csv-no-points = nenhuma linha tem um ponto; cada uma precisa ao menos de x e y, em metros
csv-columns-unclear = não está claro o que há nestas { $count } colunas; adicione um cabeçalho como `x,y,width,z`
csv-no-header-plain = não há cabeçalho, então as colunas são lidas como x e y
csv-columns-left-out =
    { $more ->
        [0] colunas omitidas: { $names }
       *[other] colunas omitidas: { $names } e mais { $more }
    }
csv-y-is-up = y é lido como altura, e o norte como menos z; `--up z` muda isso
csv-widths-signed = as larguras de um lado são todas negativas, e são lidas como distâncias
csv-recentred = a linha segue uma borda em alguns pontos, e foi movida para o meio da pista
csv-one-edge = o arquivo só dá uma borda, que é lida como linha central
csv-too-narrow = a pista tem { $width_m } m de largura; se for maquete, tente `--scale { $scale }`, senão informe `--width`
csv-bank-unit = a inclinação não tem unidade, e é lida em { $unit ->
        [radians] radianos
       *[degrees] graus
    }
csv-bank-flipped = a inclinação cai para fora das curvas, então o sinal foi invertido
csv-bank-too-steep = a inclinação chega a { $bank_deg } graus, e foi omitida
csv-cones = são cones, e a pista passa entre eles
csv-cones-unraceable = são cones, e não dá para correr na linha entre eles: { $cause }
csv-cones-count = são cones, e cada lado precisa de { $least } a { $most }
csv-no-header-space = não há cabeçalho, então as colunas são lidas como x, y e z
csv-no-header-width = não há cabeçalho, então as colunas são lidas como x, y e largura
csv-no-header-sides = não há cabeçalho, então as colunas são lidas como x, y, direita e esquerda
csv-column = coluna { $number }
csv-not-a-number = { $column } é `{ $cell }`, que não é um número finito
csv-comma-unclear = { $column } é `{ $cell }`, cuja vírgula pode marcar decimais ou milhares; escreva com ponto decimal
csv-other-decimal-mark = { $column } é `{ $cell }`, mas as outras linhas marcam decimais com `{ $mark }`; escreva todas iguais
csv-beyond-header = este número não tem coluna no cabeçalho; adicione uma, ou ponha aspas em números com vírgula
script-out-of-order = time_s: { $time_s } não vem depois da linha anterior, em { $before_s }; ordene as linhas
script-no-rows = não há linhas abaixo do cabeçalho
script-no-header = não há cabeçalho; comece o arquivo com `{ $header }`
script-column-missing = o cabeçalho não tem `{ $name }`; precisa de `{ $header }`
script-column-twice = a coluna `{ $name }` está repetida; remova uma
script-value-missing = falta { $name }; cada linha precisa dos cinco valores
map-no-lines = o arquivo não tem linhas
map-too-small = nenhuma via do arquivo tem { $least_m } m, e a linha mais longa tem { $length_m } m
map-no-road-tags = nenhuma linha está marcada como via, então todas são usadas
map-gaps-joined =
    { $count ->
        [one] um vão de { $gap_m } m foi fechado
       *[other] { $count } vãos de até { $gap_m } m foram fechados
    }
map-wrong-way = { $length_m } m de via de mão única são feitos na contramão
map-start-guessed = o mapa não mostra largada nem boxes, então a largada fica na reta mais longa
map-ways-without-nodes = as vias não têm posições; exporte também os nós, como com `out geom;` no Overpass
map-query-failed = o arquivo só contém um erro do Overpass: { $cause }
map-json-unexpected = isto não é GeoJSON nem JSON do Overpass: { $cause }
map-not-osm = não é um arquivo do OpenStreetMap, que começa com `<osm>`
map-bad-id = `{ $name }` deve ser um número inteiro
map-not-kml = isto não é KML, que começa com `<kml>`
map-only-a-link = o arquivo só aponta para um mapa externo; exporte de novo com os dados
map-bad-coordinates = `{ $found }` não é um local; escreva `longitude,latitude`, com espaços entre os locais
kmz-damaged = não é um arquivo zip que possa ser lido: { $cause }
kmz-no-kml = o zip não contém nenhum .kml
kmz-too-large = extraído, o zip passa do limite de { $most_mib } MiB
geojson-invalid = isto não é JSON válido: { $cause }
geojson-unknown-type = `{ $found }` não é um tipo do GeoJSON
geojson-no-type = um objeto não tem `type`, então não é GeoJSON
geojson-not-a-position = `{ $found }` não é uma posição; escreva `[longitude, latitude]`
gpx-wrong-root = isto não é GPX, que começa com `<gpx>`
gpx-bad-degrees = `{ $name }` deve ser um número de -{ $most } a { $most }
xml-invalid = isto não é XML válido: { $cause }
xml-cut-off = o arquivo acaba cedo demais; está cortado?
xml-no-element = isto não é XML: não tem elementos
xml-too-deep = os elementos se aninham em mais de { $most } níveis
torcs-unknown-kind = não é pista nem carro do TORCS: não tem seção `Main Track` nem `Car`
torcs-not-finite = `{ $name }` não é um número finito
torcs-surfaces-unread = não dá para ler { $file }, então os pisos comuns são deduzidos pelo nome
torcs-segment-size = precisa de `{ $key }`, de zero ou mais
torcs-segment-type = o tipo é `{ $found }`; use `str`, `lft` ou `rgt`
torcs-segment-radius = o raio deve ser maior que zero
torcs-segment-steps = tem { $count } passos de perfil; use de 1 a { $most }
torcs-segment = segmento `{ $name }`: { $cause }
torcs-track-left-out = cenário, texturas, ondulações, zebras e estilos de barreira são omitidos; o Twincam cria os seus
torcs-entity-unread = a entidade `{ $name }` não é lida
torcs-width-changed = a largura de { $given_m } m está fora do intervalo, e passa a { $width_m } m
torcs-no-segments = não há seção `{ $path }`; `version` em `Header` está certo?
torcs-too-many-pieces = a pista passa do limite de { $most } peças
torcs-not-closed = os segmentos não fecham a volta: ela termina a { $gap_m } m do início
torcs-bent-to-close = a volta termina a { $gap_m } m do início, e foi curvada para fechar
torcs-no-pits = a pista não tem boxes, então um pit lane é posto onde couber
torcs-car-left-out = são omitidos amortecimento rápido, terceiras molas, centros de rolagem, convergência, extensão, inércias de rotação, perdas do câmbio e o modelo 3D
torcs-category-unread = não dá para ler ../../categories/{ $category }.xml, então o que falta recebe valores padrão
torcs-car-unraceable = o carro não pode correr: { $cause }
torcs-value-changed = { $field } seria { $given }, que está fora do intervalo, e passa a { $value }
picture-untraceable = não dá para traçar: { $cause }
picture-unusual-colours = as cores são de um tipo incomum
picture-unknown-format = não é uma imagem PNG nem JPEG
picture-size = tem { $width } por { $height } pixels, e cada lado pode ter de 1 a { $most }

## Diagnostics: stored files

format-name =
    { $key ->
        [records] recordes
        [replay] replay
        [ghost] fantasma
        [saved-race] corrida salva
        [championship-seasons] temporadas de campeonato
        [race-set-up] opções de corrida
        [online-set-up] opções online
        [car-set-ups] acertos de carro
        [track-draft] rascunho de pista
       *[other] { $name }
    }
format-version-older = esta é a versão de formato { $version }, que este Twincam não lê
format-other-contents = isto contém { $found }, não { $wanted }
format-not-ours = não é um arquivo de { $format } do Twincam
format-other-kind = é um arquivo de { $found } do Twincam, não de { $wanted }
format-damaged = o arquivo de { $format } está danificado ou cortado
format-damaged-because = { format-damaged }: { $cause }
settings-expected-fields = uma estrutura ou um mapa
settings-unknown-key = nenhuma tecla se chama { $name }; { $suggestion }
settings-axis-without-travel = { $action } tem `rest` e `full` iguais
ghost-poses-unsound = um fantasma tem ao menos duas, em ordem de tempo
ghost-of-other-cars = segue carros que não são dos jogadores
replay-channel-step = { $channel } não tem um passo válido
replay-road-unsound = a linha central não é uma volta
replay-part-missing = falta parte da gravação
replay-damaged = a gravação está danificada após { $time_s } s
replay-differs = a corrida difere da gravação aos { $time_s } s (tick { $tick }): { $cause }
replay-check-interrupted = interrompido
replay-cars-differ = os carros não estão como estavam
replay-hash-differs = o hash de estado é diferente
race-not-resumable = não dá para retomar esta corrida: { $cause }
profiles-no-first = o primeiro perfil, cujo id é 0, deve vir primeiro
lap-altered = ao ser refeita, a volta não sai como diz o arquivo, então foi recusada
lap-no-time-trial = a volta não foi feita a sós e nas regras de Contra o tempo, então foi recusada
lap-other-handling = a volta é de uma versão cujos carros reagem de outro jeito, então não dá para comparar
music-unplayable = não dá para tocar como música: { $cause }
music-empty = não contém som

## Diagnostics: online play

peer-value-empty = está vazio
peer-setup-out-of-range = um valor está fora do intervalo
peer-id-too-long = é mais longo do que um nome de arquivo permite
peer-text-too-long = tem { $chars } caracteres, e o limite é { $limit }
peer-text-not-plain = tem caracteres de controle ou invisíveis, ou espaços a mais
peer-stream-ended = o fluxo de mensagens terminou
peer-message-too-long = uma mensagem tem { $bytes } bytes, e o limite é { $limit }
peer-quic-failed = o QUIC falhou com { $code }
peer-unknown-message = é de um tipo desconhecido
peer-out-of-turn = uma mensagem veio fora de hora
peer-too-fast = veio coisa demais, rápido demais
peer-endless-race = não tem fim
peer-car-not-in-race = um não está na corrida, ou está repetido
peer-not-on-offer = o servidor não tem nada com este nome
peer-too-large-to-send = é grande demais para enviar; o limite é { $most_mib } MiB
net-bad-fingerprint = uma impressão digital tem 32 dígitos de 0 a 9 e de a até f
net-bad-ban = um banimento é um endereço IP sem porta, ou os 32 dígitos que o log dá para um jogador
net-bad-key = isto não é uma chave; restaure o arquivo, ou remova-o para obter uma nova, da qual os outros serão avisados
peer-too-many = há { $count }, e o limite é { $limit }

## Diagnostics: the machine

no-home-folder = não há pasta pessoal; defina em TWINCAM_HOME uma pasta para os arquivos do jogo
internal-error =
    { $place ->
        [simulation] a simulação parou por um erro interno: { $cause }
        [job] uma tarefa parou por um erro interno: { $cause }
        [save] um salvamento parou por um erro interno: { $cause }
       *[thread] a thread { $place } parou por um erro interno: { $cause }
    }
internal-error-unexplained = sem mensagem
thread-not-started = falha ao iniciar a thread { $name }: { $cause }
internal-error-ended = terminou por conta própria
opengl-too-old = o Twincam precisa de OpenGL 3.3, e este driver de vídeo oferece { $version }; atualize o driver
opengl-shaders = o Twincam precisa de OpenGL 3.3, e este driver de vídeo não compilou os shaders; atualize o driver: { $cause }
no-sound-device = não há dispositivo de som, então o jogo fica mudo ({ $cause })
window-closed = a janela foi fechada por fora
window-not-opened = falha ao abrir uma janela: { $cause }; `twincam simulate` corre sem ela
window-no-driver = precisa de um desktop com driver OpenGL ({ $cause })
window-display-silent = o display { $display } não responde
window-no-display = não há display, pois DISPLAY não está definida
picture-not-saved = { $path }: falha ao salvar a imagem: { $cause }
journal-unwritable = { $path }: falha ao gravar o diário: { $cause }
file-kind-unknown = este Twincam não conhece este tipo de arquivo; atualize o Twincam
opengl-target = o driver recusa sombras ou antisserrilhado
awake-refused = não é possível manter a tela ligada: { $cause }
language-bad-code = o nome do arquivo deve ser um código de idioma, como `it.ftl` ou `pt-BR.ftl`
language-bad-message = isto não é uma mensagem em Fluent, como `hint-back = Back`

## The track editor

editor-title = Editar pista
editor-state-draft = Rascunho  ·  Ctrl+S
editor-state-saved = Salvo
editor-open = Abrir
editor-random = Sortear
editor-draw = Criar
editor-undo = Desf.
editor-redo = Ref.
editor-fit = Tudo
editor-test-drive = Testar
    .help = Pilote a sós. Esc traz você de volta.
editor-save = Salvar
    .help = Adiciona a pista ao jogo. Até lá, toda edição fica como rascunho.
editor-race = Correr
    .help = Corra aqui contra robôs, com o carro, as voltas e a dificuldade da última corrida rápida.
editor-hint-typing = Enter confirma, e Esc deixa como estava.
editor-hint-draw = Clique: próximo ponto  ·  C: virar curva  ·  Clique no primeiro para fechar
editor-hint-shape = Arraste um ponto  ·  Clique na pista: novo  ·  Arraste o chão  ·  Roda: zoom
editor-hint-selection = C: curva  ·  Del ou botão dir.: excluir  ·  Shift+clique: trecho  ·  Ctrl+Z: desfazer
editor-hint-picture = Arraste a imagem ou os cantos  ·  Botão dir.: mover  ·  Roda: zoom
editor-leave = Sair do editor?
    .message = Esta pista tem mudanças não salvas. Mantidas como rascunho, elas voltam na próxima vez que você abrir o editor.
    .stay = Ficar
    .keep = Rascunho
    .discard = Descartar
editor-saved-as = Salva como { $file }
editor-not-saved = Fica como rascunho: ainda não dá para correr. { $problem }
editor-not-drivable = Ainda não dá para pilotar. { $problem }
editor-refused-large = A edição foi desfeita, pois o arquivo da pista passaria do limite de { $limit } MiB. Exclua ou redefina alguns pontos para abrir espaço.
editor-refused-far = A edição foi desfeita, pois sai demais do mapa.
editor-draft-back = Seu rascunho de "{ $name }" está de volta.
editor-draft-gone = este rascunho sumiu; outra cópia do jogo pode tê-lo continuado
editor-not-a-track = isto é um carro, e o editor abre pistas
editor-copy = { $name } cópia
editor-welcome = Crie uma pista
    .advice =
        Clique para pôr pontos em ordem. A pista se fecha sozinha.
        Ou aperte R para sortear um circuito, ou solte uma imagem para traçar.
editor-pit-in = Ent.
editor-pit-out = Saída
editor-lap-estimate = Volta aprox.
editor-length = Extensão
editor-corners = Curvas
editor-climb = Subida { $metres } m
editor-measure = { $value } { $unit }
editor-problem-field = Ponto { $point }, { $field }: { $cause }
editor-problem-point = Ponto { $point }: { $cause }
editor-problem-pit-lane = Pit lane: { $cause }
editor-more-problems = E mais { $count }.
editor-tab-track = Pista
editor-tab-road = Via
editor-tab-point = Ponto
editor-tab-picture = Fundo
editor-tab-place = Itens
editor-tab-look = Visual
editor-metres = { $value } m
editor-degrees = { $value }°
editor-percent = { $value }%
editor-inherited = ({ $value })
editor-bad-number = { $label } aceita um número de { $low } a { $high }, com ponto decimal, não "{ $typed }".
editor-name = Nome
editor-description = Descrição
editor-theme = Tema
editor-scenery = Cenário
    .help = A densidade de árvores, rochas e casas.
editor-lap-length = Extensão
    .help = Redimensiona o traçado todo, e a imagem junto.
editor-stage-length = Extensão
    .help = Redimensiona o traçado todo, e a imagem junto.
editor-kind = Tipo
    .help = Um circuito se fecha sozinho. Uma especial vai do primeiro ao último ponto.
editor-kind-circuit = Circuito
editor-kind-stage = Especial
editor-barriers = Barreiras
    .help = Sem elas, o carro que sai da margem bate e é devolvido à pista.
editor-random-stage = Sortear especial
editor-reverse = Inverter o sentido
editor-another-track = Começar outra pista
editor-seed = Semente
    .help = Cada número gera sempre o mesmo circuito. O que não foi salvo fica em Abrir.
editor-new = Nova
editor-width = Largura
    .help = Arraste o número para o lado, gire a roda sobre ele, ou clique e digite.
editor-runoff = Escape
    .help = { editor-width.help }
editor-surface = Piso
    .help = O piso de um ponto vale até o próximo. Entre parênteses, é herdado.
editor-surface-asphalt = Asfalto
editor-surface-concrete = Concreto
editor-surface-cobbles = Pedras
editor-surface-kerb = Zebra
editor-surface-dirt = Terra
editor-surface-snow = Neve
editor-surface-grass = Grama
editor-surface-gravel = Brita
editor-surface-sand = Areia
editor-verges = Margens
    .help = { editor-surface.help }
editor-start-and-pits = Largada e boxes
editor-start-line = Largada
    .help = Após o primeiro ponto. Você também pode arrastar a bandeira no mapa.
editor-pit-lane = Pit lane
    .help = Medido desde a largada. Você também pode arrastar Ent. e Saída no mapa.
editor-pit-lane-auto = Automático
editor-pit-lane-left = À esquerda
editor-pit-lane-right = À direita
editor-pit-lane-off = Não
editor-pit-entry = Entrada
    .help = { editor-pit-lane.help }
editor-pit-exit = Saída
    .help = { editor-pit-lane.help }
editor-advice-no-point =
    Clique em um ponto para definir largura, altura, inclinação e piso.

    Shift+clique em outro inclui o trecho entre eles.
editor-point = Ponto { $point }
editor-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
editor-corner = Curva
    .help = Uma curva é um arco entre duas retas. A pista passa por qualquer outro ponto.
editor-radius = Raio
    .help = { editor-width.help }
editor-height = Altura
    .help = A pista segue suave entre os pontos que têm altura.
editor-banking = Inclin.
    .help = Positivo ergue a borda direita, bom para curvas à esquerda.
editor-left-runoff = Escape esq.
    .help = { editor-width.help }
editor-right-runoff = Escape dir.
    .help = { editor-width.help }
editor-reset = Redef.
    .help = Dá ao ponto a largura, altura, inclinação e pisos da via.
editor-delete = Excluir
editor-choose-picture = Escolher imagem
editor-advice-no-picture = Ou solte nesta janela um PNG ou JPEG, como um mapa ou esboço, e desenhe por cima.
editor-picture-width = Larg. da imagem
    .help = { editor-width.help }
editor-opacity = Opacidade
editor-remove-picture = Remover a imagem
editor-advice-picture =
    Arraste a imagem para movê-la, ou um canto para redimensionar.

    Ou trace em qualquer tamanho e digite a extensão real na aba Pista.
editor-open-page = Abrir pista
    .footer = O que não foi salvo fica de rascunho.
editor-new-track = Nova pista
    .detail = Uma folha em branco.
editor-random-track = Pista aleatória
editor-tag-draft = Rascunho
    .detail = Trabalho ainda não salvo.
editor-tag-recovered = Recuperada
    .detail = Um rascunho que um Twincam anterior separou. Talvez você já o tenha salvado ou descartado.
editor-tag-yours = Sua
editor-tag-built-in = Do jogo
    .detail = Salvá-la cria uma cópia sua.
editor-tag-broken = Erro

## The track editor: places

editor-view-3d = 3D
editor-heights = Alturas
editor-building = Criando a vista…
editor-profile = Suba ou desça um ponto
editor-hint-3d = W A S D: voar  ·  Q, E: descer, subir  ·  Botão dir.: olhar  ·  Roda: zoom  ·  V: mapa
editor-hint-place = Clique: pôr  ·  Arrastar: mover  ·  Del: excluir  ·  Botão dir.: vista  ·  V: 3D
editor-brush = O clique põe
editor-brush-none = Nada
editor-thing = O quê
    .help = Inclui os modelos e imagens ao lado do arquivo da pista. Solte um na janela para adicioná-lo.
editor-advice-place = Escolha o que o clique põe e clique no chão, no mapa ou em 3D. Arraste algo para mover e selecione para mudar. Objetos são cenário: os carros derrubam cones e placas, e atravessam o resto.
editor-first-sign = Bem-vindo
editor-words = Texto
editor-turn = Giro
editor-size = Escala
editor-lift = Elevação
editor-colour = Cor
    .help = { editor-colour-ground.help }
editor-bad-colour = Uma cor tem seis dígitos hex, como #ff8800, e não "{ $typed }".
editor-span = Extensão
    .help = Vazio, vale para a pista toda.
editor-every = A cada
editor-out = Desde a borda
    .help = Abaixo de 0, fica sobre a pista.
editor-side = Lado
editor-side-left = Esq.
editor-side-right = Dir.
editor-side-both = Ambos
editor-hump-height = Altura
editor-ramp = Subida
editor-landing = Descida
editor-bump-length = Extensão de cada
editor-bump-count = Quantas
editor-corner-kerbs = Zebras nas curvas
editor-barrier-style = Barreiras
editor-sea = Mar
editor-adverts = Anúncios
    .help = Textos, ou nomes de imagens ao lado do arquivo da pista, separados por vírgulas.
editor-colour-ground = Chão
    .help = Clique e digite seis dígitos hex, como #ff8800. Deixe vazio para a cor padrão.
editor-colour-leaves = Folhas
    .help = { editor-colour-ground.help }
editor-colour-rock = Rocha
    .help = { editor-colour-ground.help }
editor-colour-road = Via
    .help = { editor-colour-ground.help }
editor-colour-trim = Zebras e tetos
    .help = { editor-colour-ground.help }
editor-colour-water = Água
    .help = { editor-colour-ground.help }
editor-colour-sky = Céu
    .help = { editor-colour-ground.help }
editor-colour-horizon = Horizonte
    .help = { editor-colour-ground.help }
item-object = Objeto
item-row = Fila de objetos
item-jump = Salto
item-bumps = Lombadas
item-lake = Lago
item-kerb = Zebra
item-barrier = Tipo de barreira
barrier-rail = Guard-rail
barrier-tyres = Pneus
barrier-wall = Muro
barrier-fence = Muro e grade
barrier-timber = Madeira
thing-cone = Cone
thing-marker = Placa
thing-sign = Letreiro
thing-oak = Carvalho
thing-poplar = Álamo
thing-pine = Pinheiro
thing-palm = Palmeira
thing-cactus = Cacto
thing-bush = Moita
thing-flowers = Flores
thing-rock = Rocha
thing-bale = Feno
thing-tyres = Pneus
thing-boat = Barco
thing-house = Casa
thing-adobe = Casa de adobe
thing-block = Prédio
thing-tower = Torre
thing-skyscraper = Arranha-céu
thing-grandstand = Arquibancada
thing-spectators = Público
thing-camp = Camping

## The car editor

car-editor-tab-car = Carro
car-editor-tab-engine = Motor
car-editor-tab-gears = Câmbio
car-editor-tab-grip = Pneus
car-editor-tab-springs = Molas
car-editor-tab-body = Forma
car-editor-open = Editando
car-editor-shipped = Sua primeira mudança cria uma cópia deste carro, e cada mudança é salva na hora.
car-editor-unsaved = Só será salvo após corrigir isto. { $problem }
car-editor-drive = Tração
car-editor-cylinders = Cilindros
    .help = Sem nenhum, é elétrico.
car-editor-torque = Torque máx., N·m
car-editor-curve = Torque: arraste um ponto
car-editor-torque-at = { $torque } N·m a { $rpm } rpm
car-editor-gears = Marchas
car-editor-gear = Marcha
car-editor-ratio = Relação
car-editor-axle = Eixo
    .help = Um número cinza decorre do resto do carro. Apague um número para que volte a ser assim.
car-editor-front = Diant.
car-editor-rear = Tras.
car-editor-style = Estilo
car-editor-model = Modelo
    .help = Solte um .glb ou .gltf na janela, ou ponha-o ao lado do arquivo do carro.
car-editor-by-style = O do estilo
car-editor-wing = Asa
car-editor-with = Com
car-editor-without = Sem
car-editor-rims = Cor das rodas
    .help = { editor-colour-ground.help }
car-editor-liveries = Pinturas
    .help = Solte um PNG na janela, ou digite nomes de imagens ao lado do arquivo do carro.
style-coupe = Cupê
style-hatchback = Hatch
style-openwheel = Fórmula
style-rally = Rali
style-stock = Stock car
style-classic = Clássico
style-fastback = Fastback
style-kart = Kart
style-truck = Picape
car-field-mass-kg = Massa, kg
car-field-front-weight-share = Peso na dianteira
car-field-mass-height-m = Centro de massa, m
car-field-wheelbase-m = Entre-eixos, m
car-field-axle-width-m = Bitola, m
car-field-steering-lock-deg = Esterço máx., °
car-field-roll-deg-per-g = Rolagem, °/g
car-field-tank-l = Tanque, l
car-field-engine-idle-rpm = Lenta, rpm
car-field-engine-redline-rpm = Corte, rpm
car-field-gearbox-final-drive = Relação final
car-field-gearbox-shift-s = Troca, s
car-field-gearbox-differential-lock = Bloqueio do difer.
car-field-tyres-radius-m = Raio do pneu, m
car-field-tyres-width-m = Larg. pneu, m
car-field-tyres-grip = Aderência
car-field-tyres-rear-grip-share = Ader. tras./diant.
car-field-tyres-loose-grip-share = Ader. em piso solto
car-field-tyres-peak-slip-deg = Deriva ideal, °
car-field-brakes-torque-nm = Freios, N·m
car-field-brakes-front-share = Freio na dianteira
car-field-aero-drag-area-m2 = Arrasto, m²
car-field-aero-downforce-area-m2 = Downforce, m²
car-field-aero-front-share = Downforce na dianteira
car-field-body-length-m = Compr., m
car-field-body-width-m = Largura, m
car-field-body-height-m = Altura, m
car-field-battery-kwh = Bateria, kWh
car-field-spring-n-per-m = Mola, N/m
car-field-bump-ns-per-m = Compressão, N·s/m
car-field-rebound-ns-per-m = Retorno, N·s/m
car-field-bar-n-per-m = Barra estab., N/m
car-field-travel-m = Curso, m
car-field-ride-height-m = Vão livre, m
car-field-camber-deg = Cambagem, °

## What the shipped tracks, cars, championships and career say. Each id is the English.

words-from-a-borrowed-kart-to-the-monoposto-crown-with-juno-flywell-in-your-mirrors-all-the-way = De um kart emprestado à Monoposto Crown, com Juno Flywell sempre no seu retrovisor.
words-the-walls-are-close-here-brake-for-the-two-hairpins-and-the-rest-is-nearly-flat-out = Aqui os muros ficam perto. Freie nos dois grampos, e o resto é quase de pé embaixo.
words-when-the-clock-runs-out-whoever-is-last-goes-home = Quando o tempo acaba, o último vai para casa.
words-your-first-cup-three-races-and-points-for-each = Sua primeira copa: três corridas valendo pontos.
words-the-whole-club-is-out-and-all-of-it-is-slower-than-you-pass-as-many-as-you-can = O clube todo está na pista, e todos são mais lentos que você. Passe quantos puder.
words-it-has-rained-all-morning-brake-early-and-let-the-others-find-the-grass = Choveu a manhã toda. Freie cedo e deixe os outros irem parar na grama.
words-the-warehouses-after-dark-and-the-other-way-round = Os galpões à noite, e no sentido contrário.
words-a-real-circuit-where-a-kart-is-flat-out-for-so-long-that-the-tow-decides-it = Um autódromo de verdade, onde o kart acelera por tanto tempo que o vácuo decide.
words-four-rounds-for-the-club-title-the-hatchback-teams-are-watching = Quatro etapas pelo título do clube. As equipes de hatch estão de olho.
words-heavier-than-a-kart-and-it-pulls-from-the-front-lift-to-make-it-turn = Mais pesado que um kart, e com tração dianteira. Tire o pé para ele virar.
words-three-circuits-by-the-sea-mika-trunnion-won-this-last-year = Três circuitos à beira-mar. Mika Trunnion venceu no ano passado.
words-two-minutes-of-traffic-between-the-walls-of-the-old-town = Dois minutos de tráfego entre os muros da cidade velha.
words-ten-cars-start-as-the-sun-goes-down-and-one-finishes = Dez carros largam ao pôr do sol, e só um termina.
words-your-first-stage-no-laps-no-rivals-in-sight-only-the-notes-and-the-clock = Sua primeira especial: sem voltas nem rivais à vista, só as notas e o relógio.
words-someone-has-lent-everyone-an-old-roadster-it-slides-so-let-it = Alguém emprestou a todos um velho roadster. Ele derrapa, então deixe.
words-the-same-roadster-on-dirt-only-the-angle-counts = O mesmo roadster, na terra. Só o ângulo conta.
words-twelve-laps-into-the-evening-and-the-tyres-won-t-last-plan-a-stop = Doze voltas ao entardecer, e os pneus não vão durar. Planeje uma parada.
words-five-rounds-in-every-weather-for-a-seat-in-a-rally-car = Cinco etapas, com todo tipo de clima, por uma vaga no rali.
words-four-wheel-drive-and-a-forest-road-to-learn-it-on-from-here-on-damage-counts = Tração 4x4 e uma estrada na floresta para aprender. Daqui em diante, os danos contam.
words-two-laps-of-long-dirt-corners-join-the-slides-up = Duas voltas de curvas longas na terra. Emende drifts.
words-four-stages-with-a-service-between-them-sunniva-drevik-never-seems-to-crash = Quatro especiais, com apoio entre elas. Sunniva Drevik parece nunca bater.
words-all-together-door-to-door-on-dirt-and-on-snow = Todos juntos, porta com porta, na terra e na neve.
words-less-grip-so-more-angle-the-snowbanks-end-a-streak = Menos aderência, mais ângulo. Bater na neve zera a série.
words-mountain-roads-with-a-drop-on-one-side-and-rain-on-the-way = Estradas de serra à beira do abismo, e a chuva a caminho.
words-an-elimination-on-snow-under-the-floodlights = Uma eliminação na neve, sob os refletores.
words-three-stages-by-headlamp-trust-the-notes = Três especiais à noite. Confie nas notas.
words-every-stage-there-is-from-dawn-to-dark-bring-the-car-home = Todas as especiais, da aurora à noite. Traga o carro inteiro.
words-grip-like-you-have-never-had-vesna-octavane-doesn-t-leave-room-so-make-your-own = Aderência como você nunca teve. Vesna Octavane não dá espaço, então abra o seu.
words-three-races-each-into-the-last-of-the-light = Três corridas, todas até a última luz do dia.
words-everyone-with-a-licence-has-turned-up-get-by-them-without-a-scratch = Todo mundo que tem licença apareceu. Passe por eles sem um arranhão.
words-stock-cars-on-the-banking-stay-in-the-tow-and-time-your-move = Stock cars no oval. Fique no vácuo e ataque na hora certa.
words-five-tonnes-each-brake-when-it-seems-far-too-early = Cinco toneladas cada. Freie quando parecer cedo demais.
words-electric-cars-in-the-old-town-at-night-and-the-last-one-out-each-time = Carros elétricos à noite na cidade velha, e o último sempre sai.
words-a-hundred-kilometres-into-the-night-fuel-tyres-and-showers-will-all-have-their-say = Cem quilômetros noite adentro. Combustível, pneus e chuva vão pesar no resultado.
words-the-two-longest-climbs-on-the-calendar = As duas maiores subidas do calendário.
words-five-rounds-the-champion-gets-a-test-in-an-open-wheeler = Cinco etapas. O campeão ganha um teste num fórmula.
words-it-grips-more-the-faster-it-goes-juno-got-here-first-and-has-been-practising = Quanto mais rápido, mais ele gruda. Juno chegou primeiro e andou treinando.
words-flat-out-on-the-banking-with-no-mudguards-between-you = Pé embaixo no oval, sem para-lamas entre vocês.
words-a-grid-penalty-and-two-minutes-to-make-up-for-it = Uma punição no grid, e dois minutos para recuperar.
words-two-races-by-the-sea-the-second-in-the-wet = Duas corridas à beira-mar, a segunda na chuva.
words-twelve-cars-between-the-walls-and-one-fewer-every-few-seconds = Doze carros entre os muros, e um a menos a cada poucos segundos.
words-everyone-goes-back-to-the-teacup-for-an-afternoon-and-nobody-takes-it-easy = Todos voltam ao Teacup por uma tarde, e ninguém pega leve.
words-three-races-under-the-lights = Três corridas noturnas.
words-the-longest-lap-from-afternoon-until-after-dark-imre-nacelle-has-won-it-three-times = A volta mais longa, da tarde até a noite. Imre Nacelle já venceu aqui três vezes.
words-six-rounds-for-the-last-trophy-it-was-always-going-to-be-you-and-juno = Seis etapas pelo último troféu. Estava escrito: você contra Juno.
words-karts = Karts
words-hatchbacks = Hatches
words-rally = Rali
words-gt = GT
words-open-wheelers = Fórmulas
words-a-light-old-sports-car-on-narrow-tyres-it-drifts-at-every-corner = Um esportivo antigo e leve, de pneus finos. Derrapa em toda curva.
words-electric-and-heavy-with-one-gear-and-all-its-torque-from-a-standstill = Elétrico e pesado, com uma só marcha e todo o torque desde a saída.
words-an-open-wheeler-that-grips-harder-the-faster-it-goes = Um fórmula que gruda mais quanto mais rápido anda.
words-a-mid-engined-racer-with-wings-and-slicks-quick-planted-and-fair = Motor central, asas e slicks: um carro rápido, firme e previsível.
words-a-small-front-drive-hatchback-lift-to-turn-in-and-keep-the-speed-up = Um hatch de tração dianteira. Tire o pé para virar e mantenha o embalo.
words-a-two-stroke-kart-no-springs-one-gear-and-brakes-on-the-rear-axle-only = Um kart dois-tempos. Sem molas, uma marcha e freios só no eixo traseiro.
words-four-wheel-drive-long-springs-and-tyres-that-bite-on-dirt = Tração 4x4, molas longas e pneus que agarram na terra.
words-a-heavy-v8-stock-car-all-power-and-happiest-on-a-banking = Um stock car V8 pesado: pura potência, feito para o oval.
words-five-tonnes-of-racing-truck-with-a-13-litre-turbo-diesel-brake-early = Caminhão de corrida de cinco toneladas, turbodiesel de 13 litros. Freie cedo.
words-six-rounds-in-gt-cars-with-qualifying-damage-a-shower-and-a-street-race-after-dark = Seis etapas de GT, com classificação, danos, chuva e uma corrida de rua à noite.
words-all-six-stages-some-of-them-backwards-through-rain-and-the-dark = Todas as seis especiais, algumas invertidas, na chuva e no escuro.
words-three-stages-in-hatchbacks-from-the-sea-to-the-forest-and-the-desert = Três especiais de hatch, do mar à floresta e ao deserto.
words-eight-rounds-in-open-wheelers-against-the-best-robots-with-tyres-and-fuel-to-look-after = Oito etapas de fórmula contra os melhores robôs, com pneus e combustível para poupar.
words-four-short-races-in-small-hatchbacks-against-friendly-club-drivers-bumps-are-free = Quatro corridas curtas de hatch, contra pilotos amigáveis do clube. Bater sai de graça.
words-up-through-the-hairpins-over-the-pass-and-home-on-snow = Suba pelos grampos, cruze a serra e volte pela neve.
words-tight-and-technical-one-corner-leads-into-the-next-and-a-mistake-costs-three = Travado e técnico: uma curva leva à outra, e um erro estraga três.
words-dirt-crests-and-long-slides-with-a-paved-start-straight = Terra, cristas e longos drifts, com reta de largada asfaltada.
words-packed-snow-between-the-pines-brake-early-and-steer-with-the-throttle = Neve batida entre os pinheiros. Freie cedo e vire com o acelerador.
words-banked-sweeps-through-the-dunes-and-a-long-run-down-to-the-lighthouse-hairpin = Curvas inclinadas entre as dunas, e uma longa descida até o grampo do farol.
words-a-tarmac-hill-climb-a-fast-valley-eleven-hairpins-and-a-ledge-to-the-top = Uma subida no asfalto: um vale veloz, onze grampos e uma encosta até o topo.
words-an-old-airfield-long-straights-flat-out-sweepers-and-two-big-stops = Um velho aeródromo: retas longas, curvas velozes e duas freadas fortes.
words-a-rolling-parkland-circuit-with-a-long-straight-a-hairpin-and-fast-esses = Um circuito ondulado num parque, com reta longa, um grampo e esses velozes.
words-eight-kilometres-of-forest-and-valley-made-for-racing-into-the-night = Oito quilômetros de floresta e vale, feitos para correr noite adentro.
words-a-figure-of-eight-under-the-bridge-one-way-and-over-it-the-other = Um traçado em oito: por baixo da ponte na ida, e por cima na volta.
words-a-mountain-road-up-through-the-switchbacks-along-the-ridge-and-down-at-speed = Uma estrada de serra: suba em zigue-zague, siga pelo alto e desça a toda.
words-streets-walls-and-a-cobbled-square-there-is-no-room-for-error = Ruas, muros e uma praça de pedras. Não há margem para erro.
words-a-kart-track-laid-out-between-warehouses-with-two-hairpins-and-a-quick-chicane = Um kartódromo montado entre galpões, com dois grampos e uma chicane rápida.
words-up-on-tarmac-over-the-top-on-snow-and-down-the-far-side-on-dirt = Suba no asfalto, cruze o topo na neve e desça o outro lado na terra.
words-off-the-rim-of-the-mesa-and-down-a-dry-river-bed-save-the-brakes = Da beira da chapada, descendo um leito de rio seco. Poupe os freios.
words-a-modern-circuit-in-the-canyon-a-climb-to-a-blind-hairpin-esses-and-a-stadium = Um circuito moderno no cânion: subida até um grampo cego, esses e um estádio.
words-bend-upon-bend-between-stone-walls-and-the-cobbles-of-a-fishing-village = Curva após curva entre muros de pedra, e o calçamento de uma vila de pescadores.
words-a-banked-tri-oval-stay-in-the-tow-and-choose-your-moment = Um trioval inclinado. Fique no vácuo e escolha o seu momento.
words-a-club-kart-track-in-a-meadow-one-straight-one-hairpin-and-no-time-to-rest = Um kartódromo de clube no campo: uma reta, um grampo e nenhum descanso.
words-a-short-wide-and-forgiving-lap-by-the-sea-the-place-to-learn = Uma volta curta, larga e fácil à beira-mar: o lugar para aprender.
words-flat-out-on-dirt-between-the-trees-over-crest-after-crest = Pé embaixo na terra, entre as árvores, de crista em crista.
words-snow-from-end-to-end-a-narrow-forest-road-and-a-frozen-lake-to-slide-across = Neve de ponta a ponta: uma estrada estreita na mata e um lago de gelo para derrapar.
words-three-laps-in-a-borrowed-kart-watch-out-for-juno-flywell-who-means-to-win = Três voltas num kart emprestado. Olho em Juno Flywell, que veio para vencer.
