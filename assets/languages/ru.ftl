### Twincam in Russian. A machine translation of en.ftl, which no native speaker has checked.

language-name = Русский
language-note = Это машинный перевод, который не проверял носитель языка.

## Used everywhere

pair = { $first }{"  ·  "}{ $second }
laps =
    { $count ->
        [one] { $count } круг
        [few] { $count } круга
       *[other] { $count } кругов
    }
place = { $place }-й
gap-laps = +{ laps }
on = Вкл.
off = Выкл.
hint-back = Назад
hint-select = Выбор
hint-page = Стр.
unit-kmh = км/ч
unit-mph = mph
unit-km = км
unit-mi = миль
theme-countryside = Поля
theme-alpine = Горы
theme-desert = Пустыня
theme-coast = Берег
theme-city = Город
kind-track = трасса
kind-car = машина
kind-career = карьера
gap-about = около +{ $seconds } с
letters-space = Пробел
letters-delete = Стереть
letters-done = Готово
kind-championship = чемпионат
stand-in = «{ $wanted }» ({ $kind }) отсутствует или с ошибкой. Замена: «{ $other }».

## Keys, controllers and their actions

key-escape = Esc
key-enter = Enter
key-tab = Tab
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
key-space = Пробел
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End
key-left-shift = Лев. Shift
key-left-control = Лев. Ctrl
key-left-alt = Лев. Alt
key-left-super = Лев. Super
key-right-shift = Прав. Shift
key-right-control = Прав. Ctrl
key-right-alt = Прав. Alt
key-right-super = Прав. Super
key-menu = Меню
key-caps-lock = Caps Lock
key-scroll-lock = Scroll Lock
key-num-lock = Num Lock
key-print-screen = Print Screen
key-pause = Pause
key-world = World{ $number }
key-numpad = Num { $key }
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-back = Back
pad-guide = Guide
pad-start = Start
pad-left-stick-press = Нажатие Л-стика
pad-right-stick-press = Нажатие П-стика
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-up = D-pad вверх
    .short = вверх
pad-down = D-pad вниз
    .short = вниз
pad-left = D-pad влево
    .short = влево
pad-right = D-pad вправо
    .short = вправо
pad-stick-left = Стик влево
pad-stick-right = Стик вправо
pad-stick-up = Стик вверх
pad-stick-down = Стик вниз
pad-right-stick-left = П-стик влево
pad-right-stick-right = П-стик вправо
pad-right-stick-up = П-стик вверх
pad-right-stick-down = П-стик вниз
pad-left-trigger-inverted = LT инверсия
pad-left-trigger = LT
pad-right-trigger-inverted = RT инверсия
pad-right-trigger = RT
controller-button = Кнопка { $number }
controller-axis-high = Ось { $number } +
controller-axis-low = Ось { $number } −
controller-hat-up = POV { $number } вверх
controller-hat-down = POV { $number } вниз
controller-hat-left = POV { $number } влево
controller-hat-right = POV { $number } вправо
controller-connected = Подключено: { $name }
controller-needs-setting-up = Подключено: { $name }. Откройте Настройки, Управление
controller-unplugged = Отключено: { $name }
controllers-unavailable = Контроллеры недоступны: { $cause }

## The HUD

driver-you = Вы
driver-player = Игрок { $number }
hud-name-tag = { $place }{"  "}{ $driver }
hud-lap = Круг
hud-out-lap = Выезд
hud-tower-leader = Лидер
hud-tower-pit = Пит
hud-tower-out = Сход
hud-tower-disqualified = ДСК
hud-ahead = Впереди
hud-behind = Сзади
hud-time = Время
hud-void = Аннул.
hud-total = Всего
hud-to-go = ещё, { $unit }
hud-start-in = Ваш старт через { $seconds } с
hud-split = Сплит { $number }
hud-split-place = { $split }: { $place }
    .detail = { $gap } ({ $driver })
note-left = Левый
note-right = Правый
note-corner = { $side } { $grade }
note-hairpin = { $side } шпилька
note-square = { $side } 90°
note-crest = Горка
note-jump = Прыжок
note-finish = Финиш
note-long = Длин.
note-tightens = Круче
note-opens = Положе
note-long-tightens = Длинный, круче
note-long-opens = Длин., положе
hud-last = Посл.
hud-best = Лучш.
hud-sector = С{ $number }
hud-gear-reverse = R
hud-gear-drive = D
hud-gear-neutral = N
hud-abs = ABS
hud-stability-control = ESC
hud-traction-control = TC
hud-fuel = Бак
hud-battery = Заряд
hud-litres = { $litres } л
hud-car = Авто
hud-percent = { $percent }%
hud-panel = Пит-стоп и настройки
hud-panel-next = След.
hud-panel-set = Изм.
hud-charge-to = Заряд до
hud-fill-to = Заправить до
hud-tyres = Шины
    .keep = Те же
    .soft = Софт
    .hard = Хард
    .wet = Дождь
    .rally = Ралли
hud-repair = Ремонт
    .yes = Да
    .no = Нет
hud-front-brakes = Пер. тормоза
hud-wing = Крыло
    .normal = Норма
    .change = { $change }
hud-pressure = Давление
    .normal = Норма
    .change = { $change } кПа
hud-wrong-way = Не туда
hud-press-to-reset = Нажмите { $key } для возврата на трассу
hud-clock-starts = Отсчёт начнётся с линии старта
hud-yellow-flag = Жёлтый флаг: не обгонять
hud-blue-flag = Синий флаг: пропустите
hud-drive-through-owed = Проезд по пит-лейну: ещё { laps }
hud-pit-entry-left = Пит-лейн слева, { $metres } м
hud-pit-entry-right = Пит-лейн справа, { $metres } м
hud-pit-limit = Лимит { $speed } { $unit }
hud-box-left = Ваш бокс: { $metres } м, слева
hud-box-right = Ваш бокс: { $metres } м, справа
hud-stop-here = Стоп здесь
hud-pit-stop = Пит-стоп { $seconds } с
hud-lap-done = Круг { $lap }
hud-lap-void = Круг { $lap } аннул.
hud-best-lap = Лучший круг
hud-fastest-lap = Быстрый круг
    .detail = { $driver }{"  "}{ $time }
hud-final-lap = Посл. круг
hud-chequered-flag = Клетчатый флаг
    .detail = Первое место: { $driver }
hud-session-ended = Конец сессии
    .detail = Остальные завершают круг
hud-retired = Сход
    .damage = Машина разбита
    .out-of-fuel = Нет топлива
    .flat-battery = Батарея села
    .stranded = Нет хода
    .withdrew = Снятие
    .eliminated = Выбывание
hud-disqualified = Дисквалиф.
    .detail = Штраф не отбыт
hud-damage = Поломка
hud-back-on-the-road = Снова на трассе
hud-corner-cut = Срезка
    .detail = Круг не засчитан
hud-warning = Внимание
hud-time-penalty = Штраф { $seconds } с
hud-drive-through = Штраф: проезд
hud-penalty-served = Штраф отбыт
hud-offence-jump-start = Фальстарт
hud-offence-pit-speeding = Превышение на пит-лейне
hud-offence-track-limits = Границы трассы
hud-offence-blue-flags = Помеха при синем флаге
hud-offence-collision = Вина в столкновении
hud-offence-yellow-flags = Обгон под жёлтым флагом
hud-offence-unserved = Штрафной проезд не отбыт
hud-stop-over = Вперёд!
hud-end-of-limit = Конец лимита
hud-low-battery = Мало заряда
hud-low-fuel = Мало топл.
    .detail = Два круга до пит-стопа
hud-rain = Дождь
    .detail = Дождевые шины держат лучше
hud-rain-over = Без дождя
    .detail = Трасса подсыхает
feed-contact = Удар
feed-spin = Юз
feed-penalty = Штр.
feed-pit = Пит
feed-out = Сход
feed-passed = { $driver }: обгон ({ $other })
feed-passed-you = { $driver } обходит вас
feed-hit = { $driver }: удар, { $other }
feed-hit-you = { $driver } бьёт вас
feed-collided = { $driver } и { $other }: контакт
feed-crashed = { $driver }: удар о стену
feed-lost-a-part = { $driver }: потеря детали
feed-spun = { $driver }: занос
feed-seconds = { $driver }: штраф { $seconds } с
feed-drive-through = { $driver }: штрафной проезд
feed-pitted = { $driver }: пит
feed-retired = { $driver }: { $cause }
feed-disqualified = { $driver }: дисквалиф.
hud-next-out = До вылета
hud-time-left = Осталось
hud-last-place = Вы в хвосте: вылет за { $seconds } с
hud-knocked-out = Вы выбыли
hud-score = Очки
hud-passed = Обгоны
hud-flown = Полёт, м
hud-in-tow = Слипстрим, м
hud-lap-of = Круг { $lap }/{ $laps }

## Replays

replay-other-simulation = Повтор можно смотреть, но не проверить: он записан в Twincam { $release }, где гонки рассчитывались иначе.
replay-carried-on = Повтор можно смотреть, но не проверить: гонку сохранили и продолжили после обновления.
replay-track-edited = Трасса «{ $name }» с тех пор изменилась. В повторе своя копия.
replay-car-edited = Машина «{ $name }» с тех пор изменилась. В повторе своя копия.

## Settings

bind-nothing = Не назначать
cancel = Отмена
calibrate-done = Готово
calibrate-how-to = Поверните руль до упора в обе стороны и выжмите каждую педаль. Затем поставьте руль прямо, отпустите педали и выберите «Готово».
bind-follow = Доведите до упора и верните в исходное положение.
bind-left = Поверните влево до желаемого упора и верните обратно. ({ $seconds })
bind-right = Поверните вправо до желаемого упора и верните обратно. ({ $seconds })
bind-pedal = Выжмите педаль, курок или кнопку до конца и отпустите. ({ $seconds })
bind-button = Нажмите кнопку. ({ $seconds })
controller-bindings = Кнопки
controller-axes = Оси
controller-feedback = Отдача и игрок
controller-bind-help = Выберите, затем сдвиньте ось или нажмите кнопку.
controller-shared-help = У устройств одной модели настройки общие.
ask-restore-controller = Сбросить настройки?
    .message = Назначения, калибровка и настройки будут потеряны.
    .no = Оставить
    .yes = Сбросить
controller-step-by-step = Настроить по шагам
    .help = По очереди спросит про руль, педали, передачи и паузу.
calibrate = Калибровка
    .help = Определяет исходное положение и ход руля и педалей.
controller-a-wheel = Руль
controller-a-stick = Стик
controller-steers-like = Рулит как
    .help = Руль задаёт угол напрямую. Стик с ростом скорости рулит слабее.
controller-steering-range = Диапазон руля
    .help = Доля хода руля, при которой колёса повёрнуты до упора.
controller-steering-dead-zone = Мёртвая зона руля
    .help = Увеличьте, если машина рулит сама.
controller-pedal-dead-zone = Мёртв. зона педали
    .help = Увеличьте, если педаль не доходит до нуля или максимума.
controller-invert-steering = Инверсия руля
    .help = Измените, если шкала справа движется не туда.
controller-invert-throttle = Инверсия газа
    .help = { controller-invert-steering.help }
controller-invert-brake = Инв. тормоза
    .help = { controller-invert-steering.help }
controller-force = Обратная связь
    .help = Руль легчает, когда передние шины теряют сцепление.
controller-invert-force = Инверсия усилия
    .help = Измените, если руль тянет внутрь поворота.
controller-rumble = Вибро
    .help = Поребрики, заносы, переключения и удары.
controller-any-player = Авто
controller-player = На общем экране
    .help = Назначьте рулю и отдельным педалям одного игрока.
controller-restore = Сбросить настройки
    .help = Стирает назначения, калибровку и настройки устройства.
keys-first-player = Первый игрок
keys-second-player = Второй игрок
keys-restore = Сбросить клавиши
keys-help = Выберите действие и нажмите новую клавишу.
ask-restore-keys = Сбросить клавиши?
    .message = Клавиши, выбранные для этого игрока, будут сброшены.
    .no = Оставить
    .yes = Сбросить
keys-press = Нажмите клавишу.
keys-press-or-escape = Нажмите новую клавишу или Esc для отмены.
keys-no-key = Нет
keys-taken = { $key }: снято с действия «{ $action }».
monitor-title = Что получает машина
monitor-steering = Руль
monitor-throttle = Газ
monitor-brake = Тормоз
monitor-buttons = Нажато
quality-low = Низ.
quality-high = Выс.
settings-quality = Качество
    .help = Низкое — для слабой или программной графики. Рельеф, окружение, тени машин и следы шин остаются.
settings-size = Размер окна
    .help = Размер окна, когда оно не занимает весь экран.
settings-fullscreen = Полный экран
    .help = На весь экран, с разрешением рабочего стола.
settings-vsync = Верт. синхр.
    .help = Ждёт монитор, чтобы картинка не рвалась. Вступит в силу при следующем запуске игры.
none = Нет
in-fps = { $amount } к/с
settings-frame-limit = Лимит кадров
    .help = Меньше кадров — меньше энергии. На поведение машин это не влияет.
settings-camera = Камера
    .help = Вид, с которым начнётся гонка.
settings-field-of-view = Поле зрения
    .help = Чем шире, тем больше видно по бокам и острее скорость. Для всех камер, кроме ТВ.
settings-camera-distance = Отдаление камеры
    .help = Как далеко от машины камеры «Наклон», «Сверху» и «Сзади».
settings-camera-shake = Тряска камеры
    .help = На поребриках и грунте, при ударе и приземлении.
volume-music = Музыка
settings-own-music = Своя музыка
    .help = Играет файлы MP3, Ogg, FLAC и WAV из папки «music» рядом с файлом настроек, если они есть там при запуске игры.
settings-accessibility = Комфорт
settings-hud-scale = Размер HUD
    .help = Размер приборов, времени и сообщений в гонке.
settings-colour-blind = Режим дальтонизма
    .help = Сигналы и подсказка торможения — синие, оранжевые и белые, разной яркости.
settings-reduced-motion = Меньше движения
    .help = Камера сама не трясётся, не наезжает, не качается и не летает, меню неподвижны.
settings-ceremonies = Церемонии
    .help = Облёт и решётка перед гонкой, круг почёта и подиум после неё.
assist-throttle = Автогаз
    .help = Сам разгоняет до безопасной скорости. Вместе с автотормозом остаётся только рулить — хватит одной руки.
assist-brakes = Автотормоз
    .help = Тормозит перед поворотами и у бокса, если вы свернули к нему. Перед другими машинами не тормозит.
settings-mirror = Зеркало
    .help = Показывает дорогу позади. Сцена рисуется второй раз.
volume-master = Общая громкость
    .help = Делает все звуки громче или тише.
volume-engine = Ваш мотор
    .help = Машина, которую вы ведёте или смотрите.
volume-other-cars = Соперники
    .help = Их моторы и шины: по звуку ясно, с какой стороны соперник.
volume-effects = Эффекты
    .help = Ваши шины, поребрики, удары, светофор и меню. Шины визжат перед срывом.
volume-ambience = Ветер и дождь
    .help = В слипстриме ветер стихает.
assist-gears = Автокоробка
    .help = Переключает за вас и даёт задний ход, если держать тормоз на месте.
assist-abs = Антиблокировка
    .help = Не даёт колёсам блокироваться при торможении, чтобы вы могли рулить.
assist-traction = Трекшн-контроль
    .help = Убавляет газ, когда ведущие колёса начинают буксовать.
assist-stability = Стабилизация
    .help = Выравнивает машину, когда её начинает заносить.
assist-counter-steer = Помощь в заносе
    .help = Помогает рулить в сторону заноса.
assist-pit-limiter = Пит-лимитер
    .help = Снижает скорость до лимита пит-лейна и удерживает её.
settings-pace-notes = Стенограмма
    .help = На спецучастке заранее показывает и озвучивает повороты. 1 — самый медленный, 6 — почти прямая.
settings-braking-guide = Где тормозить
    .help = Отмечает на дороге места, где нужно замедлиться.
settings-pause-in-background = Пауза в фоне
    .help = Ставит гонку на паузу при переходе в другое окно.
units-metric = Метры, км/ч
units-imperial = Мили, mph
settings-units = Единицы
    .help = Для скорости и расстояний.
settings-threading = Потоки
    .help = «Один» — всё в одном потоке. «Два» даёт свой поток симуляции, «Много» — ещё и ботам. «Авто» выбирает по числу ядер. Исход гонки везде одинаков.
settings-robot-threads = Потоки ботов
    .help = Сколько потоков у ботов в режиме «Много».
settings-affinity = Привязка
    .help = Закрепляет графику и симуляцию за разными ядрами.
settings-next-race = Режим следующей гонки: «{ $mode }» ({ $reason }).
threading-auto = Авто
threading-mono = Один
threading-dual = Два
threading-multi = Много
threading-by-cores = авто, { usable-cores }
threading-by-choice = ваш выбор, { usable-cores }
settings-graphics = Графика
settings-sound = Звук
settings-driving = Вождение
settings-controls = Управление
settings-threads = Потоки
settings-not-saved = Пока в settings.ron ошибка, изменения не сохраняются.
settings-saved = Изменения сохраняются сразу.
settings-keyboard = Клавиатура
    .help = Клавиши первого игрока.
settings-second-keyboard = Клавиатура, второй игрок
    .help = Для общего экрана. В одиночной гонке они тоже работают.
settings-change-keys = Изменить
settings-telemetry = Телеметрия
    .help = Для приборной панели или платформы с форматом «Dash» из Forza Motorsport.
settings-telemetry-address = Куда слать
    .help = IP-адрес и порт, например 127.0.0.1:5300. Enter сохраняет.
    .empty = 127.0.0.1:5300
telemetry-bad-address = `{ $address }` — не IP-адрес с портом вроде 127.0.0.1:5300
telemetry-cannot-send = Телеметрия не уходит на { $address }: { $cause }
settings-no-controller = Подключите геймпад, руль или педали — они появятся тут.
controller = Контроллер
    .help = Назначения, калибровка, мёртвые зоны и отдача.
settings-not-set-up = Не настроено
settings-bind-and-tune = Настроить
settings-file-error = Ошибка в файле настроек
settings-file = Можно править и вручную
settings-how-to = Влево и вправо — смена страницы. Вниз — выбор настройки.
usable-cores =
    { $count ->
        [one] доступно { $count } ядро
        [few] доступно { $count } ядра
       *[other] доступно { $count } ядер
    }
settings-broken = Действуют настройки по умолчанию из-за ошибки в { $problem }
camera-tilted = Наклон
camera-top = Сверху
camera-chase = Сзади
camera-bonnet = Капот
camera-cockpit = Кокпит
camera-tv = ТВ
action-accelerate = Газ
action-brake = Тормоз и назад
action-steer-left = Руль влево
action-steer-right = Руль вправо
action-handbrake = Ручник
action-shift-up = Повысить
action-shift-down = Понизить
action-reset = Назад на трассу
action-camera = Камера
action-mirror = Зеркало
action-look-back = Взгляд назад (уд.)
action-pit-panel = Панель пит-стопа
action-pit-less = Панель: минус
action-pit-more = Панель: плюс
action-rewind = Откат
action-pause = Пауза
action-restart = Заново
action-next-car = След. машина
action-previous-car = Пред. машина
action-faster = Ускорить время
action-slower = Замедлить время
action-overlay = Производительность
action-fullscreen = Полный экран
settings-language = Язык
    .help = Язык текста в окне. Чтобы добавить или исправить язык, положите его файл в папку languages рядом с settings.ron.
language-system = Как в системе

## Modes and medals

mode-quick-race = Быстрая гонка
    .help = Любая трасса и любая машина против ботов.
mode-championship = Чемпионат
    .help = Сезон этапов с постоянными соперниками.
mode-rally = Ралли
    .help = Спецучастки на время по стенограмме. Время и повреждения копятся.
mode-time-trial = На время
    .help = Погоня за призраком и 4 медали.
mode-weekend = Уик-энд
    .help = Квалификация за место на старте, затем гонка.
mode-endurance = Марафон
    .help = Пит-стопы, ливни и сумерки.
mode-practice = Практика
    .help = Сколько угодно кругов.
mode-split-screen = Общий экран
    .help = От двух до четырёх игроков, двое — на клавиатуре.
mode-test-drive = Тест-драйв
mode-elimination = Выбывание
    .help = Каждые несколько секунд последний выбывает, пока не останется один.
mode-drift = Дрифт
    .help = Очки за долгий широкий занос. Разворот или удар рвёт серию.
mode-passing = Обгоны
    .help = Две минуты, чтобы чисто обогнать как можно больше машин.
mode-career = Карьера
    .help = От картов до формул — вместе с постоянными соперниками.
mode-school = Автошкола
    .help = Десять уроков по минуте. Новичок? Начните здесь.
mode-demonstration = Демонстрация
mode-daily = Вызов дня
    .help = Одна трасса, машина и погода для всех, каждый день новые.
modes = Другие гонки
    .help = Чемпионаты, ралли, заезды на время, дрифт и другое.
medal-platinum = Платина
replay-title = { $track }, { $mode }, { $car }, { $result }
outcome-place = { place } из { $cars }
outcome-score =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[other] { $score } очков
    }
outcome-best-lap = лучший круг { $time }
outcome-time = { $minutes } мин { $seconds } с
outcome-no-time = нет круга
outcome-unfinished = без финиша
outcome-retired = сход
medal-gold = Золото
medal-silver = Серебро
medal-bronze = Бронза
save-title = { $mode }, { $track }, круг { $lap }

## Menus

level-name = { $name } ({ $skill })
level-suggested = Советуем: { $level }
level-suggested-row = Ваш уровень
difficulty-first-drive = Первый выезд
difficulty-learner = Ученик
difficulty-newcomer = Новичок
difficulty-easy = Легко
difficulty-club = Клуб
difficulty-skilled = Опытный
difficulty-expert = Эксперт
difficulty-limit = Предел
physics-standard = Обычная
physics-detailed = Точная
track-missing = { $id } (нет файла)
drive-front = Передний привод
drive-rear = Задний привод
drive-all = Полный привод
in-g = { $amount } g
in-seconds = { $amount } с
car-sprint-metric = 0–100 км/ч
car-sprint-imperial = 0–62 mph
in-kilograms = { $amount } кг
car-top-speed = Скорость
car-cornering = Повороты
car-braking = Тормоза
car-power = Мощн.
car-weight = Масса
in-kilowatts = { $amount } кВт
cars-title = Выбор машины
cars-help = Все показатели измерены в реальных заездах.
championships-help = Сезон сохраняется после каждого этапа.
championship-under-way = { place } после этапа { $round } из { $rounds }
championship-won = Чемпион
championship-best = Лучший итог: { place }
championship-rounds =
    { $count ->
        [one] { $count } этап
        [few] { $count } этапа
       *[other] { $count } этапов
    }
championship-rivals =
    { $count ->
        [one] { $count } соперник
        [few] { $count } соперника
       *[other] { $count } соперников
    }
setup-time-of-day = Время суток
setup-physics = Физика
    .help = Точная добавляет пробуксовку, упругость и нагрев шин, граунд-эффект и перевороты.
setup-weather = Погода
    .help = В переменную погоду дождь то идёт, то нет.
setup-tyre-wear = Износ шин
    .help = При × 5 на десять кругов нужен пит-стоп.
setup-fuel-use = Расход
    .help = { setup-tyre-wear.help }
setup-damage = Поломки
    .help = Удары отнимают сцепление и мощность, грозят сходом.
setup-slipstream = Слипстрим
    .help = Машина впереди снижает сопротивление воздуха.
setup-penalties = Штрафы
    .help = За фальстарт, срезки, превышение на пит-лейне и помехи при синем флаге.
weather-dry = Сухо
weather-rain = Дождь
weather-changing = Переменно
rate-real = Норма
rate-times = × { $rate }
files-up = На папку выше
files-import = Импорт
files-picture = Обвести рисунок
files-trace = Обвод
files-folder = Папка
files-help = Показаны файлы типов: { $kinds }.
points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[other] { $count } очков
    }
setup-start = Старт
setup-race = Гонка
setup-conditions = Условия
setup-laps = Круги
setup-stage-start = Старт машин
    .help = Вместе, как в спринте, или по одному на время.
start-together = Вместе
start-apart = Через { $seconds } с
stops-too-short = Мало кругов
stops-no-pit-lane = Нет пит-лейна
stops-about = Около { $count }
setup-pit-stops = Пит-стопы
    .help = Шины и топливо расходуются так, чтобы их нужно было столько.
setup-qualifying-laps = Круги квалиф.
setup-players = Игроки
    .help = Одному — стрелки, другому — W, A, S и D. Каждый геймпад — ещё игрок.
setup-robots = Боты
setup-difficulty = Сложность
    .help = Мастерство самого быстрого бота. Ступень «ваш уровень» подстраивается под ваше время круга.
field-mixed = Разные
field-one-class = Один класс
setup-field = Состав
    .help = В смешанном составе боты едут на любых машинах.
setup-grid-place = Ваш старт
setup-track = Трасса
    .help = Нажмите, чтобы увидеть все.
layout-number = Номер { $seed }
setup-layout = Схема
    .help = Один номер всегда даёт одну и ту же трассу.
direction-reversed = Обратное
direction-as-built = Прямое
setup-direction = Направление
setup-car = Авто
    .help = Нажмите, чтобы сравнить машины.
start-near-the-front = В первых рядах
start-midfield = В середине
start-last = Сзади
setup-no-key = У игрока { $player } нет своей клавиши для «{ $action }»: выберите её в настройках.
setup-no-controller = Игроку { $player } нужен геймпад или руль: подключите.
records-none = Рекордов нет
    .message = Лучший чистый круг хранится для каждой трассы, направления, машины и физики.
records-set-apart-help = Серый круг не сравнивается с новыми. Его медаль и призрак остаются.
records-sector = Сектор { $number }
records-track = Трасса
records-medal = Медаль
records-set-apart = Вне зачёта
records-reversed = { $track }, реверс
apart-earlier-handling = Прежняя физика
apart-later-handling = Версия новее
apart-track-changed = Трасса изменена
apart-track-unlisted = Нет такой трассы
apart-car-changed = Авто изменено
apart-car-unlisted = Нет такого авто
ask-delete = Удалить навсегда?
    .no = Оставить
    .yes = Удалить
replays-kept = Храним
replays-keep = Хранить
replays-tab = Повторы
saves-tab = Сохранения
replays-delete = Удалить
saves-none = Сохранений нет
    .message = Гонку можно сохранить на паузе. Она продолжится с того же мига.
replays-none = Повторов нет
    .message = Все гонки записываются. Новые повторы вытесняют старые, если их не хранить.
age-now = Только что
age-minutes = { $count } мин назад
age-hours =
    { $count ->
        [one] { $count } час назад
        [few] { $count } часа назад
       *[other] { $count } часов назад
    }
age-days =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
       *[other] { $count } дней назад
    }
season-round = Этап { $round } из { $rounds }
season-done = Готово
season-start-round = Начать этап { $round }
season-new = Новый сезон
ask-new-season = Начать новый сезон?
    .message = Таблица будет очищена. Ваше лучшее место сохранится.
    .no = Оставить
    .yes = Новый сезон
season-restart = Начать сезон заново
ask-restart-season = Начать заново?
    .message = Очки этого сезона будут потеряны.
    .no = Оставить
    .yes = Заново
season-over-help = Новый сезон обнулит очки, но сохранит ваше лучшее место.
season-qualifying-help = Решётка — по квалификации.
season-midfield-help = Вы стартуете в середине, соперники — по своей форме в этот день.
season-difficulty = Сложность
    .help = Действует весь сезон. Ступень «ваш уровень» подстраивается под ваше время круга.
column-round = Этап
column-you = Вы
season-in-rain = { $length }, дождь
season-in-showers = { $length }, ливни
column-wins = Поб.
column-last = Посл.
column-points = Очки
season-out = Сход
season-you-are-champion = Вы чемпион!
season-title-won = Титул ваш, в активе { points }
season-champion = Чемпион — { $driver }
season-you-finish = По итогам сезона вы { place }: { points }
rallies-help = Ралли сохраняется после каждого СУ.
rally-stages = { $count } СУ
rally-under-way = { place } после СУ { $stage } из { $stages }
rally-stage = СУ { $stage } из { $stages }
rally-start-stage = Начать СУ { $stage }
rally-restart = Начать ралли заново
ask-restart-rally = Начать заново?
    .message = Результаты будут стёрты. Ваше лучшее место сохранится.
rally-help = Вы стартуете после всех. Сошедшая машина получает худшее время плюс { $seconds } с и едет дальше.
column-stage = СУ
rally-you-win = Вы выиграли ралли!
rally-won-in = Победа за { $time }
rally-winner = Победа в ралли: { $driver }
rally-you-finish = В итоге вы { place }, { $gap }
service = Сервис
service-no-damage = Чинить нечего
service-minutes = { $used } из { $allowed } мин
service-late = { $minutes }: штраф { $seconds } с
service-mend = Чинить, { $minutes } мин
service-leave = Пропуск { $minutes } мин
service-engine = Мотор
    .help = Повреждённый мотор слабее. Каждая минута сверх нормы добавит время на следующем СУ.
service-suspension = Подвеска
    .help = Погнутая подвеска хуже держит и уводит машину вбок.
service-bodywork = Кузов
    .help = Битые панели отнимают прижим и скорость.
replays = Повторы и записи
    .help = Пересмотрите или продолжите гонку.
records = Рекорды
    .help = Ваша стена медалей и лучшие круги.
workshop = Мастерская
    .help = Добавьте свои трассы, машины и чемпионаты.
settings = Настройки
    .help = Графика, звук, помощь, управление и потоки.
quit = Выход
title-logo-first = Twin
title-logo-second = cam
title-motto = Тормози поздно  ·  Скользи  ·  Бери кубок
title-continue = Продолжить
title-continue-saved = Сохранённая гонка: { $race }
title-continue-event = Далее в карьере: { $event }
title-version = Версия { $version }
ask-quit = Закрыть Twincam?
    .message = Прогресс сохраняется по ходу игры.
    .no = Нет
    .yes = Выйти
title-broken-mods =
    { $count ->
        [one] { $count } мод не работает: причина в Мастерской.
        [few] { $count } мода не работают: причины в Мастерской.
       *[other] { $count } модов не работают: причины в Мастерской.
    }
tracks-title = Выбор трассы
tracks-random = Случайное кольцо
random-circuit-description = Случайное кольцо, номер { $seed }.
random-stage-description = Случайный спецучасток, номер { $seed }.
tracks-random-stage = Случайный СУ
tracks-random-help = Влево и вправо — другие.
track-length = Длина
track-corners = Повороты
track-climb = Подъём
in-metres = { $amount } м
track-record = Ваш рекорд
workshop-editor = Редактор трасс
workshop-import = Импорт файла
workshop-car-editor = Редактор авто
workshop-pack = Создать набор
kind-pack = набор
ask-remove-pack = Удалить этот набор?
    .message = Его папка будет удалена со всеми вашими правками. Рекорды и повторы останутся.
    .no = Оставить
    .yes = Удалить
pack-off = Выкл.
pack-turn-on = Включить
pack-turn-off = Отключить
pack-remove = Удалить
pack-by = Автор: { $author }
pack-is-off = Набор отключён, и его моды недоступны.
pack-contents = { $tracks ->
        [one] { $tracks } трасса
        [few] { $tracks } трассы
       *[other] { $tracks } трасс
    }, { $cars ->
        [one] { $cars } машина
        [few] { $cars } машины
       *[other] { $cars } машин
    }, { $series ->
        [one] { $series } чемпионат или карьера
        [few] { $series } чемпионата или карьеры
       *[other] { $series } чемпионатов или карьер
    }
pack-name = Имя
    .empty = Что увидят игроки
pack-author = Автор
    .empty = Ваше имя
pack-version = Версия
    .empty = Например, 1.0
pack-licence = Лицензия
    .empty = Например, CC-BY-4.0
pack-make = Создать набор
pack-mod = { $id } ({ $kind })
pack-advice = Выберите моды справа. Вместе с моделями, картинками и звуками они попадут в один zip в { $folder }
pack-incomplete = Назовите набор и выберите хотя бы один мод.
pack-lacks = В наборе не хватает: `{ $name }` ({ $kind })
pack-made = Набор создан: { $file }
workshop-empty = Пока ничего нет
workshop-empty-advice = Здесь появятся ваши трассы и машины.
workshop-how-to =
    Выберите «Импорт файла» или перетащите файл в окно: осевую линию CSV, карту или трек GPX, трассу или машину TORCS или Speed Dreams, файл Twincam или набор.

    Или сохраните файл RON в tracks, cars или championships в папке ниже. Он появится сразу, а практика с ним будет обновляться при каждом сохранении.

    { $folder }
workshop-add = Добавьте своё
workshop-broken = Ошибка
workshop-ready =
    Всё готово к гонке ({ $kind }).

    { $path }

## Profiles, medals and ghosts

profile = Профиль
    .help = Ваши имя, номер и окраска, трофеи и статистика.
profile-unnamed = Пилот { $number }
profile-name = Имя
    .empty = Введите имя
    .help = Под ним вас узнают соперники, друзья и рекорды.
profile-number = Номер
profile-trim = Декор
    .help = Цвет узора и вашего шлема.
profile-livery = Ливрея
    .help = В карьере вы получаете ливреи, а с ними новые узоры.
profile-liveries-won =
    { $count ->
        [0] Пока нет
       *[other] Есть { $count }
    }
profile-picture = Своя ливрея
profile-car = Показ на
    .help = Ваша окраска будет на любой вашей машине.
profile-switch = Играет
    .help = У каждого профиля своя карьера, рекорды, помощь и статистика.
profile-new = Новый профиль
    .help = Для другого игрока или чтобы начать заново. Этот профиль не изменится.
profile-remove = Удалить профиль
ask-remove-profile = Удалить этот профиль?
    .message = Он исчезнет из списка. Файлы останутся в папке «profiles».
    .no = Оставить
    .yes = Удалить
statistics-races = Гонки
statistics-podiums = Подиумы
statistics-passes = Обгоны
statistics-medals = Медали
statistics-distance = Пробег
statistics-time = За рулём
statistics-flight = Макс. полёт
statistics-car = Любимая
setup-drivers = Пилоты
guest = Гость
guest-car = Авто { $number }
guest-same-car = Как у игрока 1
trophies = Зал трофеев
trophies-count = Взято { $won } из { $all }
trophies-not-won = Ещё не завоёван
trophies-earlier = Прежние заезды
trophies-help = Стрелки — движение вдоль полок.
wall = Медали
    .help = Выберите трассу и машину, чтобы бороться за медали. Платина — за победу над лучшим ботом.
wall-reversed = Медали, реверс
wall-tally = Платина { $platinum }  ·  Золото { $gold }  ·  Серебро { $silver }  ·  Бронза { $bronze }
records-laps = Лучш. круги
records-wet = { $track }, дождь
ghosts = Призрак
    .help = Гоняйтесь с кругом лучшего бота, друга или своим и делитесь своим.
ghosts-title = Лидеры
ghosts-help = Выберите призрака.
ghost-own = Ваш рекорд
ghost-robot = Лучший бот
ghost-nobody = Никого
ghost-chosen = Выбран
ghosts-export = Экспорт моего круга
    .help = Запишет его в небольшой файл для друга.
ghosts-import = Импорт круга друга
    .help = Файл можно и перетащить в окно.
ghosts-nothing-to-export = Сначала проедьте круг в этом заезде.
ghosts-exported = Ваш круг: { $path }
ghosts-share = Гонка с друзьями
    .message = Отправьте другу файл круга любым способом. Его игра проедет круг заново и проверит время, и с призраком можно будет гоняться. Другие профили этого компьютера появляются в списке сами.
lap-imported = Круг подтверждён: { $driver }, { $seconds } с, { $track }, { $car }. Призрак ждёт в режиме «На время».
lap-imported-unlisted = Круг подтверждён: { $driver }. Для гонки нужны те же трасса ({ $track }) и машина ({ $car }).
daily-about = { $date }  ·  { $weather }  ·  { $time }  ·  { $direction }
daily-help = Вызов один для всех до полуночи UTC. Сравните, обменявшись файлами кругов.
daily-best = Лучшее за день
daily-streak = Подряд
daily-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
daily-week = Последние семь дней

## The career

careers-none = Карьеры не читаются
    .message = В Мастерской сказано, что не так с каждым файлом.
career-help = Золото — три звезды, серебро — две, бронза — одна. Влево и вправо — смена лиги.
career-stars = Звёзд: { $stars } из { $most }
career-to-open = { $stars }  ·  ещё { $more } до лиги «{ $tier }»
career-closed = Для открытия нужно звёзд в лиге «{ $tier }»: { $stars }
career-level = Уровень
    .help = Скорость соперников. Менять можно когда угодно, на трофеи это не влияет.
career-gentle = Мягкий
career-relaxed = Лёгкий
career-usual = Норма
career-tough = Жёсткий
career-choice = Карьера
career-rival = Соперник
career-tally = Счёт
event-kind = Заезд
event-cup = Кубок
event-last-one-out = Не отставайте
event-points = Очки
event-passing-points = +1 за обгон, −1 за удар
event-trophies = Трофеи
event-top-three = Первая тройка  ·  { career-level }: { $level }
event-scores = Золото { $gold }  ·  Серебро { $silver }  ·  Бронза { $bronze }
event-prize = Приз
event-livery = Ливрея «{ $name }»
event-so-far = Пока
event-best = Ваш рекорд
season-resume = Продолжить гонку
    .help = С того места, где вы сохранили этот этап.
introduction-skip = Любая кнопка — пропуск
introduction-car = № { $number }  ·  { $car }
introduction-tally = Вы { $ahead } – { $behind } соперник
podium-skip = Любая кнопка — к итогам
award-trophy = Трофей: { $medal }
award-stars = Звёзд: { $count }
award-livery = Новая ливрея в профиле: { $name }
award-tier = Открыто: { $tier }
award-no-medal = Пока без медали
award-no-stop = Не было пит-стопа
award-passing-sum = Отыграно мест: { $places }  ·  Вычет за удары: { $hits }
award-best-score = Ваш лучший счёт
award-this-run = Сейчас
award-best-before = Прежний

## The driving school. A lesson's `.advice` is read before it, and its `.tip` stands on the screen as it is driven.

school-passed = Сдано уроков: { $passed } из { $lessons }
school-all-passed = Все уроки сданы. Отлично! Дальше — карьера.
school-best = Ваш рекорд: { $figure }
school-watch = Показ
    .help = Урок проезжает инструктор, а вы видите педали и руль.
results-next-lesson = След. урок
results-try-again = Ещё раз
lesson-steering = Первые метры
    .advice = Держите газ и следуйте за дорогой. Рулите заранее и понемногу. Стрелки на дороге подскажут: когда они меняют цвет, отпустите газ или тормозите.
    .tip = Смотрите вперёд, рулите заранее
lesson-braking = Тормоза
    .advice = Тормозите на прямой, до поворота. Таблички отсчитывают метры до него. Сильно затормозите, отпустите и лишь потом поворачивайте. Слишком рано — потеряете немного, слишком поздно — много.
    .tip = Тормоз на прямой, потом поворот
lesson-line = Траектория
    .advice = Входите в поворот снаружи, в середине коснитесь внутреннего края, а на выходе снова уйдите наружу. Так дуга будет самой плавной, и вы сохраните скорость.
    .tip = Снаружи, внутрь, наружу
lesson-tow = Слипстрим
    .advice = За машиной остаётся воздушный мешок, и в нём едешь быстрее. Пристройтесь вплотную за машиной впереди и сбрасывайте газ, чтобы не обогнать. Каждый метр даёт очки, а касание рвёт серию.
    .tip = Вплотную, но без обгона и касаний
lesson-pass = Обгон
    .advice = Сблизьтесь на выходе из поворота, сместитесь на прямой и затормозите чуть позже по внутренней. Оставьте сопернику место. Каждый обгон даёт очко, а столкновение по вашей вине отнимает.
    .tip = Сместитесь, поравняйтесь, тормозите
lesson-rain = Под дождём
    .advice = На мокрой дороге сцепление куда хуже. Тормозите раньше, поворачивайте плавно, а полный газ давайте, лишь выровняв машину.
    .tip = Тормозите раньше и плавнее
lesson-slide = Занос
    .advice = На грунте поверните пораньше и не отпускайте газ — корму занесёт. Рывок ручника сорвёт её быстрее. Держите занос газом: чем он дольше и шире, тем больше очков.
    .tip = Поверните раньше, дёрните ручник и держите газ
lesson-jump = Прыжок
    .advice = В воздухе рулить нельзя. Выровняйте машину до трамплина, разгонитесь, насколько хватит смелости, и приземлитесь ровно. Каждый метр полёта даёт очки, если удержитесь на дороге.
    .tip = Выровняйтесь перед трамплином
lesson-pace-notes = Стенограмма
    .advice = Ночью едут по стенограмме. В ней сторона поворота и его категория: от 6 (почти прямая) до 1 (самый медленный). Больше сигналов — медленнее поворот. Верьте ей и тормозите, ещё не видя его.
    .tip = Чем меньше число, тем медленнее поворот
lesson-pit-stop = Пит-стоп
    .advice = Топлива до финиша не хватит. В конце первого круга сверните на пит-лейн, где вас замедлит лимитер. Встаньте в подсвеченном боксе, дождитесь механиков и поезжайте. Без остановки заезд не засчитают.
    .tip = На 1-м круге встаньте в светящийся бокс

## The preview of an import

preview-title = Импорт
preview-keep = Добавить трассу
    .help = Линии из файла — синие. Другой маршрут можно выбрать в списке.
preview-keep-and-stay = Добавить и выбрать ещё
preview-direction = Направление
preview-as-found = Как есть
preview-reversed = Обратное
preview-start = Старт
    .help = Сдвигает старт вдоль дороги. Можно и щёлкнуть по карте.
preview-circuit = Кольцо
preview-stage = СУ
preview-candidate = { $kind }, { $length }
preview-making = Строим дорогу…
preview-note = Учтите: { $note }.
preview-refused = Гонка невозможна: { $cause }.
preview-no-track = дороги не выходит
preview-pits = Пит-лейн
preview-pits-green = Зелёным
preview-pits-none = Нет
preview-after-race = Импорт откроется, когда вы покинете гонку.

## The garage and assists

garage-tyres = Шины
    .help = Софт цепче всех, хард живёт вдвое дольше, дождевые — для дождя, ралли — для грунта и снега.
garage-automatic = Выбор команды
garage-pressure = Давление шин
    .help = Горячая шина лучше всего держит при одном давлении. Шины холодные — повысьте, перегреты — понизьте.
in-kilopascals = { $amount } кПа
garage-fuel = Бак
    .help = Меньше топлива — легче и быстрее, но может понадобиться пит-стоп. Команда заливает на всю дистанцию.
in-litres = { $amount } л
garage-brake-bias = Баланс торм.
    .help = Вперёд — стабильнее. Назад — машина охотнее поворачивает на торможении, но может развернуться.
garage-wing = Крылья
    .help = Больше крыла — лучше в быстрых поворотах, но ниже скорость.
garage-wing-balance = Аэробаланс
    .help = Вперёд — острее в быстрых поворотах, пока не сорвёт корму.
garage-gearing = Передачи
    .help = Минус — короче, лучше разгон из поворотов. Плюс — длиннее, для длинных прямых.
garage-differential = Дифференциал
    .help = Плюс блокирует его — для тяги и заносов. Минус распускает, и машина легче поворачивает.
in-newtons-per-millimetre = { $amount } Н/мм
garage-front-springs = Пер. пружины
    .help = Жёстче — быстрее отклик и меньше клевок, но хуже сцепление на кочках и больше снос.
garage-rear-springs = Зад. пружины
    .help = Жёстче — машина охотнее поворачивает. Мягче — лучше тяга и мягче приземление.
garage-front-dampers = Пер. аморт.
    .help = Жёстче — кузов быстрее успокаивается после прыжка. Мягче — колёса лучше идут по поребрикам и колее.
garage-rear-dampers = Зад. аморт.
    .help = { garage-front-dampers.help }
in-newton-seconds-per-metre = { $amount } Н·с/м
garage-front-bar = Пер. стабилизатор
    .help = Жёстче — меньше крен и больше снос передка, что безопаснее.
garage-rear-bar = Зад. стабилизатор
    .help = Жёстче — меньше крен и свободнее корма, легче поворот.
garage-front-height = Клиренс спереди
    .help = Ниже — лучше на ровной дороге. Выше — днище не бьётся о поребрики и при приземлении.
garage-rear-height = Клиренс сзади
    .help = Как и спереди. При точной физике высокая корма ещё и смещает прижим вперёд.
in-millimetres = { $amount } мм
garage-own = Стандарт
garage-front-share = { $percent }% перед
garage-tyres-and-brakes = Колёса
garage-wings-and-gears = Крылья, КПП
garage-suspension = Подвеска
garage-reset = Вернуть заводские
    .help = Заводские настройки хороши везде. Меняйте что-то одно за раз.
garage-scope = Настройки — для одной машины на одной трассе.
ask-reset-setup = Вернуть заводские настройки?
    .message = Ваши изменения для этой трассы пропадут.
    .no = Оставить
    .yes = Вернуть
garage-weight-balance = Вес
garage-mass-height = Центр масс
garage-roll-balance = Жёстк. на крен
garage-front-ride = Част. пер.
garage-rear-ride = Част. зад.
in-hertz = { $amount } Гц
garage-untouched = Заводские
garage-changed = Свои
garage = Гараж
    .help = Шины, топливо, крылья, передачи и подвеска — для каждой машины и трассы.
assists-auto = По покрытию
assists-full = Вся
assists-drift = Дрифт
assists-own = Своя
settings-assists = Помощь
    .help = «Вся» гасит занос сразу. «Дрифт» даёт ему развиться, но не до разворота. «По покрытию» — дрифт на грунте, снегу и на дрифт-машинах, иначе вся помощь.

## Races and replays

loading-saved-race = Сохранение
loading-replay = Повтор
loading-failed = { $track } — гонка невозможна: { $cause }
loading-qualifying = Квалификация
loading-flying-laps =
    { $count ->
        [one] { $count } быстрый круг
        [few] { $count } быстрых круга
       *[other] { $count } быстрых кругов
    }
medal-won = { $medal }: есть
briefing-title = Готовьтесь
briefing-advice = Тормозите перед поворотом и разгоняйтесь на выходе.
briefing-start = На старт
controls-heading = Управление
player-number = Игрок { $number }
notice-key = { $keys }: { $action }
notice-rewinding = Откат: осталось { $seconds } с
notice-watching = В кадре: { $driver }
notice-overloaded = Замедление: компьютер не успевает
notice-overloaded-short = Замедление
notice-slow-motion = Время × { $speed }  ·  Круг не идёт в рекорды
notice-fast-forward = Время × { $speed }
notice-go = Газ
notice-brake = Тормоз
notice-steer = Руль
notice-back-to-editor = Назад в редактор
ask-restart = Начать заново?
    .message = Пройденные круги пропадут, если вы их не сохранили.
    .no = Нет
    .yes = Заново
ask-retire = Сойти с дистанции?
    .message = Гонка закончится сейчас и будет засчитана как сход.
    .no = Нет
    .yes = Сойти
ask-leave = Покинуть трассу?
    .message = Без сохранения вернуться в эту сессию не получится.
    .no = Нет
    .yes = Выйти
pause-resume = В гонку
pause-restart = Заново
pause-save = Сохранить
skip-to-results = Сразу к итогам
pause-retire = Сойти
pause-end-session = Завершить, к итогам
pause-leave-race = Покинуть гонку
leave = Выйти
pause-title = Пауза
race-new-record = Новый рекорд
race-medal = Медаль: { $medal }
race-reloaded = Обновлено из файла.
race-saved = Сохранено: «Повторы и записи» в главном меню.
race-recording-full = Повтор заполнен и на этом закончится. Гонка продолжается.
record = Рекорд
race-earlier-record = Прежний
race-camera = Камера
replay-timeline = Шкала
replay-mark = Метка
replay-highlights = Моменты
replay-free-camera = Своб. камера
replay-photo = Фото
replay-two-drivers = { $driver } и { $other }
mark-start = Старт
mark-lap = Круг { $lap }
mark-pass = Обгон
mark-crash = Авария
mark-jump = Прыжок
mark-finish = Финиш
photo-take = Снять
photo-saved = Фото: { $path }
flying-pause = Пауза
flying-move = Полёт
flying-rise = Вверх, вниз
flying-zoom = Зум
flying-tilt = Наклон (уд.)
replay-speed = Темп
replay-view = Вид
replay-best-fight = Лучшая борьба

## Results

compare-nothing = Нет ни одного полного круга.
compare-axes = Скорость ({ $speed }) по дистанции ({ $distance })
driver = Пилот
compare-no-lap = Нет
compare-lap = Круг { $lap }  ·  { $time }
lap = Круг
results-table = Итоги
results-compare = Сравнение
results-positions = Позиции
results-estimates = Серое время — оценка: эти машины ещё не финишировали.
column-total = Всего
column-out-after = Вылет через
results-too-easy = Слишком легко? Выберите в карьере уровень «{ $level }».
results-too-hard = Кубок получает первая тройка. Слишком трудно? Выберите в карьере уровень «{ $level }».
results-level-up = Ваш уровень повышен: был { $from }, стал { $to }.
results-level-down = Ваш уровень снижен: был { $from }, стал { $to }.
ask-leave-grid = Выйти до гонки?
    .message = Место на решётке будет потеряно.
    .no = Нет
    .yes = Выйти
results-to-the-race = К гонке
continue = Далее
results-watch = Смотреть повтор
results-kept = Повтор храним
results-keep = Хранить повтор
results-again = Ещё раз
results-replay-safe = Этот повтор никогда не вытеснят новые.
results-best-lap = Лучший круг { $time }
results-stage-time = Время СУ { $time }
results-no-time = Нет времени
pole-position = Поул-позиция
results-you-start = На старте вы { $place }
results-winner = Победа: { $driver }
results-retired = Сход
results-disqualified = Дисквалиф.
results-you-win = Победа!
results-you-finish = На финише вы { $place }
column-position = Поз
car = Авто
column-grid = Старт
column-time = Время
best-lap = Лучш. круг
column-stops = Питы
column-penalty = Штраф
column-laps = Круги
column-gap = Отст.
results-no-laps = Нет пройденных кругов.
results-penalty-seconds = +{ $seconds } с
results-lap-best = Лучш.
results-lap-void = Аннул.
trial-new-record = Новый рекорд
trial-off-the-record = { $seconds } с до рекорда
trial-aided = Круг с помощью не идёт в рекорды
trial-no-lap = Нужен чистый круг

## What an online server tells its players

peer-malformed = прислано неверное сообщение ({ $code })
peer-flooding = слишком частые сообщения
peer-bad-state = прислана непригодная гонка: { $cause }
net-joined = { $name } входит в игру.
net-returned = { $name } снова тут.
net-left = { $name } выходит.
net-dropped = { $name } теряет соединение.
net-was-kicked = Игрок { $name } исключён из игры.
net-was-banned = Игрок { $name } забанен.
net-took-over = { $name } садится в машину бота.
net-cannot-race = Гонку не начать: { $cause }
net-now-admin = Теперь вы админ.
net-wrong-admin-password = Пароль админа неверен или введён слишком скоро после неверного.
net-admins-only = Это может только хост или админ.
net-no-room = Для этого нет места.
net-no-free-car = Свободных машин ботов нет.
net-not-on-offer = У хоста нет такой трассы или машины.
net-chat-too-fast = Вы пишете слишком часто: строка не отправлена.
net-too-often = Слишком частые запросы. Подождите немного и повторите.
net-usual-server-name = Сервер Twincam
net-server-newer = На сервере более новый Twincam (сетевая версия { $server }, у вас { $ours }). Обновите Twincam, чтобы войти.
net-server-older = На сервере более старый Twincam (сетевая версия { $server }, у вас { $ours }). Хосту нужно обновиться.
net-needs-password = Для этого сервера нужен пароль.
net-wrong-password = Неверный пароль.
net-too-many-tries = Слишком много неверных паролей. Подождите { $seconds } с и повторите.
net-full = Сервер заполнен.
net-banned = Вы забанены на этом сервере.
net-kicked = Хост исключил вас из игры.
net-host-quit = Хост вышел, и сервер закрыт.
net-flooding = Сервер отключил вас: слишком много данных.
net-malformed = Сервер отключил вас: он не смог прочитать ваши данные.
net-too-slow = Сервер отключил вас: соединение зависло. Войдите снова, чтобы вернуть машину.
net-replaced = Вы снова вошли на этот сервер из другого окна.
net-no-answer = Сервер не отвечает. Проверьте адрес, запущен ли хост и открыт ли его UDP-порт.
net-unknown-host = Компьютер с таким именем не найден. Проверьте написание.
net-lost = Связь с сервером потеряна: хост вышел или пропала сеть.
net-key-changed = Ключ сервера изменился: был { $known }, стал { $found }. Возможно, хост переустановил Twincam, или кто-то выдаёт себя за него. Спросите хоста, прежде чем доверять. Пароль не отправлялся.
net-wrong-key = У ответившего сервера нет ключа из приглашения: отпечаток не совпал. Попросите у хоста новое приглашение.
net-bad-server = Сервер прислал недопустимые данные: { $cause }
net-bad-content = Трасса или машина хоста непригодна: { $cause }
net-failed = Сеть недоступна: { $cause }
net-port-taken = UDP-порт { $port } занят. Закройте другой сервер или смените порт.
net-cannot-listen = Сервер не может слушать { $address }: { $cause }
net-damaged-invite = Приглашение обрезано или с опечаткой. Скопируйте его целиком.
net-bad-port = Порт — это число от 1 до 65535.
net-bad-host = Это не адрес, не имя компьютера и не приглашение.

## Online: hosting and joining

mode-online = По сети
    .help = Гонки с друзьями через интернет или локальную сеть. Аккаунт не нужен.
online-subtitle = До 32 игроков, без аккаунта
online-host = Создать игру
    .help = Вы выбираете гонки, а друзья заходят к вам.
online-name = Ваше имя
    .empty = Игрок
    .help = Введите имя, которое увидят другие.
online-join-heading = Войти к другу
online-address = Адрес, приглашение
    .help = Введите адрес или вставьте приглашение (Ctrl+V) и нажмите Enter.
online-join = Войти
online-paste = Войти по приглашению
    .help = Скопируйте приглашение от хоста и нажмите сюда.
online-advice = В приглашении есть адрес и ключ хоста, так что ясно, кто ответил. Адрес выглядит как 192.168.1.20 или races.example.org:27460.
online-nearby = В этой сети
online-looking = Ищем игры. Они появятся здесь сами.
online-not-looking = Поиск игр отключён: network.address в settings.ron ограничивает Twincam этим компьютером.
online-cannot-look = Поиск игр невозможен: { $cause }
online-recent = Недавние серверы
online-no-recent = Здесь будут серверы, на которых вы играли.
online-has-password = Нужен пароль
online-other-release = Twincam { $version }
online-places = Игроков: { $players } из { $most }
host-start = Открыть лобби
    .help = Там вы выберете трассу и правила.
host-name = Имя игры
    .empty = По вашему имени
host-usual-name = Игра: { $name }
host-password = Пароль
    .empty = Нет
    .help = Без пароля войдёт любой, кому доступен этот компьютер.
host-limit = Лимит игроков
host-map-port = Открыть порт по UPnP
    .help = Просит роутер впускать друзей из интернета, пока вы не закроете игру.
host-near-heading = Друзья в этой сети
host-near = Они найдут игру в разделе «По сети», адрес не нужен.
host-far-heading = Друзья в интернете
host-far-closed = Им нужно приглашение, а ваш роутер должен пропускать UDP-порт { $port }. Включите UPnP, чтобы об этом попросил Twincam, или пробросьте порт сами. В лобби видно, кто может войти.
host-far-mapped = Им нужно приглашение. Twincam попросит роутер открыть UDP-порт { $port } и закрыть его после игры. В лобби видно, получилось ли.
host-content-heading = Ваши трассы и машины
host-content = Чего у друга нет, придёт ему вместе с гонкой.
door-connecting = Подключение
door-waiting = Ждём ответа сервера.
door-password = Пароль
door-key-changed = Ключ сервера изменился
door-stay-away = Не входить
door-trust = Доверять ключу
door-disconnected = Вы вышли из игры
door-cannot-join = Не войти
door-rejoin = Войти
door-try-again = Повторить

## Online: who can reach the host

invite-copy = Копир. приглашение
    .help = Отправьте его друзьям. Они вставят его в разделе «По сети».
invite-copied = Приглашение в буфере обмена.
audience-internet = Интернет
audience-local = Эта сеть
audience-ipv6 = IPv6
reach-open = Друзья из интернета могут войти
reach-local = Вход только из этой сети
reach-nobody = Никто не может войти
reach-asking = Запрос к роутеру
reach-wait = Друзья из этой сети уже могут войти.
reach-loopback = network.address в settings.ron ограничивает игру этим компьютером. Укажите "::", чтобы впустить других.
reach-no-network = Компьютер не в сети. Подключите его и создайте игру снова.
reach-direct = Компьютер подключён к интернету напрямую. Если никто не может войти, откройте UDP-порт { $port } в брандмауэре.
reach-mapped = Роутер открыл порт и закроет его после игры. Если никто не может войти, откройте UDP-порт { $port } в брандмауэре этого компьютера.
reach-not-asked = Для друзей из интернета создайте игру заново с UPnP. Или пробросьте на роутере UDP-порт { $port } на { $ip } и сообщите им внешний адрес, который он показывает.
reach-no-gateway = Роутер не ответил по UPnP. Включите UPnP в его настройках и создайте игру снова. Или пробросьте UDP-порт { $port } на { $ip } и сообщите друзьям внешний адрес, который он показывает.
reach-refused = Роутер отказался открыть порт. Разрешите в его настройках UPnP для этого компьютера. Или пробросьте UDP-порт { $port } на { $ip } и сообщите друзьям внешний адрес, который он показывает.
reach-second-router = Ваш роутер стоит за другим. Пробросьте на том UDP-порт { $port } на { $outside } и сообщите друзьям внешний адрес, который он показывает. Если он не ваш, пусть игру создаст друг.
reach-carrier-grade = Провайдер делит один адрес между клиентами и выдал роутеру { $outside }, поэтому порт не открыть. Пусть игру создаст друг, либо используйте IPv6 или попросите у провайдера публичный адрес.
reach-router-offline = Роутер сообщает, что не подключён к интернету. Проверьте это и создайте игру снова.
server-copy = Копировать адрес
server-copied = Адрес в буфере обмена.
server-address = Адрес входа
server-admin = Админ
    .empty = Пароль админа
    .help = Админ выделенного сервера задаёт гонки, исключает и банит.
server-advice = Если связь пропадёт в гонке, машину поведёт бот, а когда вернётесь, она снова ваша.

## Online: the lobby and the race

lobby-ready = Готов
    .help = Гонка начнётся, когда все будут готовы.
lobby-not-ready = Не готов
lobby-take-part = Участвовать
lobby-watch = Смотреть гонку
lobby-back-to-car = Назад в машину
lobby-take-over = Заменить бота
lobby-start = Начать
    .help = Начинает гонку, никого не дожидаясь.
lobby-end-race = Прервать гонку
lobby-tab-race = Гонка
lobby-tab-rules = Правила
lobby-tab-car = Авто
lobby-tab-points = Очки
lobby-tab-invite = Позвать
lobby-tab-server = Сервер
lobby-spectate = Наблюдать
lobby-players-here = Игроков здесь
    .help = До четырёх на одном экране, двое — на клавиатуре.
lobby-choosing-for = Выбор для
lobby-paint = Цвет
lobby-pattern = Узор
lobby-car-from-host = Эта машина придёт от хоста вместе с гонкой.
lobby-no-points = Очки копятся от гонки к гонке, пока игра открыта.
lobby-reset-points = Обнулить очки
stage-waiting =
    { $count ->
        [0] Пока никто не готов
       *[other] Готовы: { $count }
    }
stage-starting = Гонка через { $seconds } с
stage-countdown = Готовьтесь
stage-loading = Загрузка гонки
stage-qualifying = Идёт квалификация
stage-racing = Идёт гонка
pattern-stripe = Полоса
pattern-twin-stripes = Две полосы
pattern-nose = Нос
pattern-roof = Крыша
pattern-arrow = Стрела
pattern-halves = Пополам
pattern-belt = Пояс
pattern-saddle = Седло
pattern-rails = Рельсы
pattern-works = Завод
pattern-flanks = Борта
plan-voting = Голосование
    .help = За трассу, круги, погоду, контакт и квалификацию.
plan-qualifying = Квалификация
plan-contact = Контакт
    .help = Без него машины проходят друг сквозь друга.
plan-cars = Авто
plan-any-car = Все
plan-some-cars = Видов: { $count }
plan-fill-to = Добрать до { $count }
plan-robots =
    { $count ->
        [one] { $count } бот
        [few] { $count } бота
       *[other] { $count } ботов
    }
vote-track = Голос: трасса
vote-laps = Голос: круги
vote-weather = Голос: погода
vote-contact = Голос: контакт
vote-qualifying = Голос: квалиф.
vote-none = Пас
column-ping = Пинг
column-points-short = Очк
column-evening = За вечер
column-unfinished = { $track }, без финиша
member = Игрок
    .help = Выберите игрока, чтобы заглушить. Хост может исключать и банить.
member-admin = Хост
member-muted = Скрыт
member-watching = Зритель
member-message = Чат этого игрока будет скрыт только на вашем экране.
member-message-admin = Чат этого игрока будет скрыт только на вашем экране. Исключённый может вернуться, а забаненный — нет.
member-mute = Скрыть
member-unmute = Вернуть
member-kick = Кик
member-ban = Бан
chat-write = Пишите в чат
chat-write-racing = Enter — отправить, Esc — закрыть
ask-reset-points = Обнулить очки?
    .message = Все начнут заново с нуля.
    .no = Оставить
    .yes = Сброс
ask-stop-hosting = Закрыть игру?
    .message = Игра закончится для всех участников.
    .no = Нет
    .yes = Да
ask-leave-lobby = Покинуть игру?
    .message = Вернуться можно через недавние серверы.
    .no = Нет
    .yes = Выйти
ask-end-race = Прервать гонку для всех?
    .message = Места определятся по текущим позициям.
    .no = Нет
    .yes = Прервать
ask-retire-online = Сойти с дистанции?
    .message = Гонку можно будет досмотреть.
    .no = Нет
    .yes = Сойти
online-goes-on = Гонка идёт дальше
online-to-lobby = Назад в лобби
    .help = Пока вас нет, вашу машину ведёт бот.
online-take-this = Заменить: { $driver }
notice-chat = Чат
notice-menu = Меню
notice-watch-others = Смотреть финиш других
notice-lagging = Плохая связь: вы призрак
hud-name-tag-lagging = { $driver }, лагает
results-on-pole = На поуле: { $driver }
overlay-ping = Пинг
overlay-loss = Потери
overlay-rollback = Откат
overlay-rollback-depth = { $ticks } такт., { $ms } мс

## The performance overlay

overlay-threading-pinned = Потоки: { $mode }, привязка
overlay-threading = Потоки: { $mode }
overlay-frame-time = { $fps } к/с, { $ms } мс
overlay-frame = Кадр
overlay-step-time = { $us } мкс
overlay-step = Шаг
overlay-peak = { $figure }, пик { $peak }
overlay-age-ms = { $ms } мс
overlay-running-slow = отстаёт
overlay-keeping-up = успевает
overlay-calls = { $calls } выз., { $triangles } треуг.
overlay-buffers = { $buffers } буф., { $mb } МБ
overlay-age = Возраст состояния
overlay-clock = Часы гонки
overlay-jobs = Задач ждёт
overlay-drawn = Вывод
overlay-meshes = Меши

## Notices

launch-lowered-quality = Видеокарта не используется, поэтому выбрано низкое качество. Его можно изменить в настройках.
launch-slow-quality = Видеокарта не используется. С низким качеством (в настройках) будет куда быстрее.
launch-no-watcher = Изменения модов во время игры не отслеживаются: { $cause }
cannot-save = не удалось сохранить { $path }: { $cause }
imported = Готово к гонке: { $kind } «{ $name }».
race-no-local-car = в ней нет машины для игрока
save-no-purpose = в сохранении не сказано, что это за гонка ({ $cause })
apart-renamed = Новое имя
file-begun-again = старый файл непригоден, поэтому создан новый. { $problem }
file-kept-aside = { $cause } (файл сохранён как { $name })
settings-bad-line = ошибка в строке { $line }
settings-change-unsaved = { $cause }, поэтому изменение действует только до выхода
file-read-only = файл только для чтения
launch-high-failed = Высокое качество не работает с этим видеодрайвером, включено низкое: { $cause }
language-no-font = Нет шрифта с буквами языка «{ $code }», поэтому игра на английском.
language-unknown = Нет файла для языка «{ $code }», поэтому игра на английском.
awake-reason = Идёт гонка

## Diagnostics: any file

quoted = { $cause }
value-out-of-range = { $value } вне диапазона; укажите значение от { $low } до { $high }
value-not-finite = { $value } — не конечное число; укажите значение от { $low } до { $high }
file-too-large-to-write = вышло бы { $length_mib } МиБ, а Twincam читает не больше { $most_mib } МиБ
file-unreadable = не читается: { $cause }
file-too-large = файл больше предела в { $most_mib } МиБ
suggest-likeliest = может быть, `{ $word }`?
suggest-all = варианты: `{ $words }`
suggest-removal = удалите это
file-empty = файл пуст
file-not-utf-8 = это не текст в UTF-8; сохраните файл в UTF-8
file-version-zero = версии формата 0 нет; напишите `version: { $current }`
file-version-newer = это формат версии { $version }, а этот Twincam читает до { $current }; обновите Twincam

## Diagnostics: RON

ron-invisible = здесь невидимый символ (U+{ $code }); удалите его
ron-unknown-field = неизвестное поле `{ $found }`; { $suggestion }
ron-unknown-value = неизвестное значение `{ $found }`; { $suggestion }
ron-missing-field = нет поля `{ $field }`; добавьте его
ron-field-twice = поле `{ $field }` задано дважды; удалите одно
ron-other-name = ожидалось `{ $expected }(`, а не `{ $found }`
ron-unclosed-text = у текста нет закрывающей `"`
ron-unclosed-comment = комментарий `/*` не закрыт
ron-bad-escape = в тексте пишите `\\` для обратной косой черты и `\"` для кавычки
ron-hash-comment = комментарий начинается с `//`, а не с `#`
ron-cut-off = файл кончается слишком рано; он обрезан или не хватает скобки?
ron-expected-whole-number = ожидалось целое число, например `12`
ron-unit = пишите число без единицы измерения
ron-out-of-bounds = число слишком велико или отрицательно там, где нельзя
ron-expected-fields = ожидались поля в круглых скобках, как в `(name: value)`
ron-expected-values = ожидались значения в круглых скобках, как в `(1, 2)`
ron-expected-list = ожидался список в квадратных скобках, как в `[a, b]`
ron-expected-comma = перед этим ожидалась `,` или закрывающая скобка
ron-expected-number = ожидалось число, например `12` или `12.5`
ron-expected-truth = ожидалось `true` или `false`
ron-expected-text = ожидался текст в прямых двойных кавычках
ron-expected-colon = после имени поля ожидалось `:`
ron-expected-field-name = ожидалось имя поля: пишите `(name: value)` и `1.5` вместо `1,5`
ron-expected-name = ожидалось имя без кавычек
ron-trailing = после последней скобки есть что-то ещё; скобка закрыта слишком рано?

## Diagnostics: models, pictures, sounds and packs

value-too-many = их { $count }, а максимум — { $most }
files-not-installed = мод с этим файлом не установлен
files-not-sent = хост не прислал этот файл; возможно, он слишком велик
files-outside = он лежит вне папки мода; укажите файл рядом с модом или в его наборе
files-not-a-file = это не обычный файл
files-bad-name = имя файла — не длиннее { $most } байт и без управляющих символов
files-too-large-together = вместе с ним файлы занимают больше { $most_mib } МиБ
content-ambiguous = это имя не единственное; укажите одно из `{ $ids }`
content-stray = текстовый редактор добавил к имени `.txt`; переименуйте в `{ $name }`
model-unreadable = не читается как glTF 2.0: { $cause }
model-data-missing = файл обрезан или ссылается на данные, которых в нём нет
model-bad-link = есть ссылка на `{ $uri }`, но { $cause }
model-extension = нужно расширение `{ $extension }`; экспортируйте заново без сжатия
model-node-twice = узел { $node } входит в сцену больше одного раза
model-empty = в сцене нет треугольников
model-too-far = есть точка, не заданная числом или удалённая более чем на 1000 км
model-too-many-parts = узлов, мешей и других частей больше { $most }
model-too-many-triangles = вместе с этим треугольников в моде больше { $most }
model-too-many-pictures = вместе с этим в моде больше { $most } картинок или { $megapixels } Мпикс
model-no-wheels = body.model: нет четырёх круглых частей с именем `wheel`, колёса не будут вращаться
model-no-paint = body.model: нет материала `paint`, поэтому все машины одинаковы, а ливреи не видны
sign-letters = в `{ $words }` есть буквы, которых нет на щитах; там есть A–Z, цифры и несколько знаков, а на картинке — что угодно
sound-unplayable = не воспроизводится: { $cause }
sound-length = петля длится от { $least_s } до { $most_s } с
scr-waiting = Ждём клиента SCR на { $address }
scr-silent = Клиент SCR на { $address } замолчал, и его машина сходит. Больший --scr-timeout даст ему больше времени
scr-cannot-listen = не удалось ждать клиента SCR на { $address }: { $cause }
pack-not-a-zip = не читается как zip: { $cause }
pack-empty = нет ни трассы, ни машины, ни чемпионата, ни карьеры; это файлы `.ron`
pack-too-large = в наборе не больше { $most } файлов и { $most_mib } МиБ после распаковки, и каждый файл до { $file_mib } МиБ
pack-entry-outside = файл { $name } — ссылка или оказался бы вне набора
pack-entry-twice = в наборе было бы два файла с именем `{ $name }`
pack-entry-unreadable = файл `{ $name }` не распаковывается: { $cause }
pack-entry-unwanted = в наборе не может быть скрытых файлов и файлов этого типа
model-picture = изображение { $image } непригодно: { $cause }

## Diagnostics: tracks

track-too-few-points = трассе нужно не меньше { $least } точек, а здесь { $count }
track-repeats-first-point = это повтор первой точки; удалите его, трасса замыкается сама
track-repeats-point = это повтор предыдущей точки; удалите одну из них
track-too-many-jumps = на трассе их не больше { $most }, а здесь { $count }
track-too-narrow = `left_m` и `right_m` дают ширину { $width_m } м, а нужно { $least_m } м
track-too-long = длина трассы { $length_km } км, а предел — { $most_km } км
track-too-short = длина трассы { $length_m } м, а нужно не меньше { $least_m } м; точки заданы в метрах?
track-start-too-late = от старта до последней точки остаётся меньше { $least_m } м
track-jump-past-finish = он за финишем, который на отметке { $length_m } м
track-narrowed = дорога сужена там, где два участка идут рядом
track-runs-into-itself = здесь дорога упирается в участок после точки { $other }; раздвиньте их
track-too-many-crossings = самопересечений дороги больше { $most }
track-low-bridge = дорога пересекает участок после точки { $under } с просветом { $clearance_m } м, а мосту нужно { $least_m } м; { $fix }
track-low-bridge-change-heights = измените высоты или уберите их все, чтобы въезды построились сами
track-low-bridge-move-crossings = для въездов нет места, раздвиньте пересечения
track-jump-too-steep = слишком круто; каждый склон должен быть хотя бы вчетверо длиннее высоты
track-jump-on-bridge = он на мосту или под ним; сдвиньте его вдоль дороги
track-pit-lane-length = длина пит-лейна { $length_m } м; нужно от { $least_m } м до { $most_m } м
track-pit-lane-moved = там нет места для пит-лейна, поэтому он перенесён
track-no-pit-lane = для пит-лейна нигде нет места, поэтому пит-стопов не будет
track-turn-too-tight = поворот рядом слишком крут: радиус меньше { $least_m } м; раздвиньте точки или задайте повороту `radius_m`
track-too-steep = дальше уклон больше { $most_percent }%; сблизьте высоты
track-corners-overlap = поворотам нужно { $needed_m } м между точками { $first } и { $second }, а между ними { $apart_m } м; уменьшите радиус или раздвиньте их

## Diagnostics: cars

car-red-line-low = отсечка должна быть хотя бы вдвое выше `idle_rpm`
car-wheelbase-long = колёсная база длиннее `body.length_m`
car-tank-small = бак должен вмещать хотя бы { $least_l } л; у электромобиля `cylinders: 0`
car-battery-with-engine = батарея есть только у электромобиля; задайте мотору `cylinders: 0`
car-torque-points = кривой нужно от 1 до { $most } точек, а здесь { $count }
car-revs-out-of-order = обороты не по порядку; перечислите точки от низких к высоким
car-too-weak = мотор даёт меньше 5 кВт, для гонки этого мало
car-gear-count = коробке нужно от 1 до { $most } передач, а здесь { $count }
car-gears-out-of-order = передачи не по порядку; каждое число должно быть меньше предыдущего

## Diagnostics: races and championships

entry-car-count = в гонке от 1 до { $most } машин, а здесь { $count }
entry-lap-count = в гонке от 1 до { $most } кругов, а здесь { $laps }
entry-not-in-race = такой машины или места на решётке нет в гонке
entry-slot-taken = место на решётке занято другой машиной
entry-setup-out-of-range = значение вне диапазона
entry-grid-full = предел машин на этой трассе — { $capacity }, а в гонке их { $count }
state-other-entries = сохранено с другим списком участников
state-impossible = указаны машины или время, которых нет в этой гонке
state-other-content = сохранено с другой трассой или машиной
test-drive-unfinished = бот не может финишировать; он доезжает до отметки { $distance_m } м, после точки { $point }
test-drive-field = тест-драйв
championship-count =
    { $field ->
        [rivals] в чемпионате от 1 до { $most } соперников, а здесь { $count }
       *[rounds] в чемпионате от 1 до { $most } этапов, а здесь { $count }
    }
championship-rival-name = очки ведутся по именам, поэтому каждому сопернику нужно своё, и не «{ $player }»
championship-round-without-track = этапу нужно поле `track` с именем из `twincam list`
setup-out-of-range = значение вне диапазона гаража
content-needs-import = сначала преобразуйте это командой `twincam import FILE -o OUT.ron`
content-unknown =
    { $kind ->
        [track] нет трассы или файла с таким именем; { $suggestion }
        [car] нет машины или файла с таким именем; { $suggestion }
       *[championship] нет чемпионата или файла с таким именем; { $suggestion }
    }
content-no-user-folder = нет папки пользователя, куда это поместить
content-unwritable = не записывается: { $cause }
career-unknown-rival = в карьере нет соперника с таким именем; { $suggestion }
career-event-name = каждому заезду нужно своё название
goal-out-of-order = золото должно требовать больше всех, бронза — меньше, и всё больше нуля

## Diagnostics: imports, and their notes on what was left out, guessed or changed

import-unknown-format = формат определяется по имени: оно должно кончаться на .csv, .geojson, .json, .osm, .kml, .kmz, .gpx, .xml или .ron
import-no-such-candidate = варианта { $number } нет, в файле их { $count }
import-flags-unused = эти флаги не действуют для этого файла: { $flags }
import-name-garbled = файл не в UTF-8, поэтому часть букв названия потеряна
import-fault-on-lap = на отметке { $distance_m } м: { $cause }
import-no-widths = в файле нет ширины, поэтому она принята за { $width_m } м
import-too-few-points = трассе нужно точек: { $least }, с шагом от { $apart_m } м; если в файле CSV градусы, назовите столбцы `lon` и `lat`
import-heights-unraceable = высоты пропущены: с ними гонка невозможна ({ $cause })
import-too-short = длина линии { $length_m } м, а трассе нужно { $least_m } м; если это макет или другие единицы, укажите `--scale`
import-fixes-dropped = отброшены потерянные и ошибочные отметки: { $count }
import-heights-mended = пропущенные и невозможные высоты взяты по соседним: { $count }
import-laps =
    { $count ->
        [1] взят один полный круг
       *[other] усреднено кругов: { $count }
    }
import-drive-left-out = пропущено { $spare_m } м пути, не входящих в круг
import-way-back-left-out = линия возвращается тем же путём, взят только путь туда
import-widened = дорога расширена везде, где была уже { $least_m } м
import-slopes-eased = уклоны больше { $percent }% сглажены
import-ends-joined = концы линии были в { $gap_m } м друг от друга и соединены
import-tangled = линия снова и снова идёт по одному месту; точки стоят в порядке движения?
import-smoothed = точки разбросаны примерно на { $noise_m } м и сглажены
import-turns-opened = повороты радиусом меньше { $radius_m } м сделаны положе
import-stretches-parted = участки ближе { $gap_m } м друг к другу раздвинуты
import-not-degrees = ({ $x }, { $y }) — не долгота и широта; экспортируйте файл в градусах WGS 84
import-line-count = линий в файле { $count }, а трассе нужно от 1 до { $most }
import-lines-left-out = пропущены линии, не входящие в кольцо: { $count }
import-width-left-out = ширина { $width_m } м вне диапазона и пропущена
csv-widths-missing = где в строке нет ширины стороны, взята обычная; строк: { $count }
csv-coordinate-missing = в этой строке нет координаты; впишите её или удалите строку
csv-no-points = ни в одной строке нет точки; нужны хотя бы x и y в метрах
csv-columns-unclear = неясно, что в этих столбцах ({ $count }); добавьте заголовок вроде `x,y,width,z`
csv-no-header-plain = заголовка нет, столбцы приняты за x и y
csv-columns-left-out =
    { $more ->
        [0] пропущены столбцы: { $names }
       *[other] пропущены столбцы: { $names } и ещё { $more }
    }
csv-y-is-up = y принят за высоту, а север — за минус z; `--up z` меняет это
csv-widths-signed = вся ширина одной стороны отрицательна и принята за расстояния
csv-recentred = линия местами идёт по краю и перенесена на середину дороги
csv-one-edge = в файле только один край, он принят за осевую линию
csv-too-narrow = ширина дороги { $width_m } м; если это макет, попробуйте `--scale { $scale }`, иначе укажите `--width`
csv-bank-unit = у наклона нет единицы, приняты { $unit ->
        [radians] радианы
       *[degrees] градусы
    }
csv-bank-flipped = наклон направлен наружу поворотов, поэтому его знак изменён
csv-bank-too-steep = наклон достигает { $bank_deg }° и пропущен
csv-cones = это конусы, и дорога идёт между ними
csv-cones-unraceable = это конусы, и по линии между ними гонка невозможна: { $cause }
csv-cones-count = это конусы, и с каждой стороны их нужно от { $least } до { $most }
csv-no-header-space = заголовка нет, столбцы приняты за x, y и z
csv-no-header-width = заголовка нет, столбцы приняты за x, y и ширину
csv-no-header-sides = заголовка нет, столбцы приняты за x, y, ширину справа и слева
csv-column = столбец { $number }
csv-not-a-number = { $column }: `{ $cell }` — не конечное число
csv-comma-unclear = { $column }: в `{ $cell }` запятая может отделять дробь или тысячи; пишите с десятичной точкой
csv-other-decimal-mark = { $column }: `{ $cell }`, но в других строках дробь отделяет `{ $mark }`; пишите одинаково
csv-beyond-header = для этого числа нет столбца в заголовке; добавьте его или берите числа с запятой в кавычки
script-out-of-order = time_s: { $time_s } не позже предыдущей строки ({ $before_s }); упорядочьте строки
script-no-rows = под заголовком нет строк
script-no-header = нет заголовка; начните файл с `{ $header }`
script-column-missing = в заголовке нет `{ $name }`; нужно `{ $header }`
script-column-twice = столбец `{ $name }` задан дважды; удалите один
script-value-missing = нет { $name }; в каждой строке нужны все пять значений
map-no-lines = в файле нет линий
map-too-small = в файле нет дороги длиной { $least_m } м, самая длинная линия — { $length_m } м
map-no-road-tags = ни одна линия не помечена как дорога, поэтому взяты любые
map-gaps-joined =
    { $count ->
        [1] соединён разрыв в { $gap_m } м
       *[other] соединены разрывы до { $gap_m } м: { $count }
    }
map-wrong-way = { $length_m } м односторонней дороги пройдено против движения
map-start-guessed = на карте нет старта и боксов, поэтому старт на самой длинной прямой
map-ways-without-nodes = у линий нет координат; экспортируйте и их узлы, например через `out geom;` в Overpass
map-query-failed = в файле только ошибка Overpass: { $cause }
map-json-unexpected = это не GeoJSON и не JSON из Overpass: { $cause }
map-not-osm = это не файл OpenStreetMap: тот начинается с `<osm>`
map-bad-id = `{ $name }` должно быть целым числом
map-not-kml = это не KML: тот начинается с `<kml>`
map-only-a-link = в файле лишь ссылка на карту; экспортируйте его заново с данными
map-bad-coordinates = `{ $found }` — не координаты; пишите `longitude,latitude`, разделяя точки пробелами
kmz-damaged = это не читаемый zip-архив: { $cause }
kmz-no-kml = в архиве нет файла .kml
kmz-too-large = распакованный архив больше предела в { $most_mib } МиБ
geojson-invalid = это некорректный JSON: { $cause }
geojson-unknown-type = `{ $found }` — не тип GeoJSON
geojson-no-type = у объекта нет `type`, значит это не GeoJSON
geojson-not-a-position = `{ $found }` — не координаты; пишите `[longitude, latitude]`
gpx-wrong-root = это не GPX: тот начинается с `<gpx>`
gpx-bad-degrees = `{ $name }` должно быть числом от -{ $most } до { $most }
xml-invalid = это некорректный XML: { $cause }
xml-cut-off = файл кончается слишком рано; он обрезан?
xml-no-element = это не XML: нет ни одного элемента
xml-too-deep = вложенность элементов больше { $most }
torcs-unknown-kind = это не трасса и не машина TORCS: нет раздела `Main Track` или `Car`
torcs-not-finite = `{ $name }` — не конечное число
torcs-surfaces-unread = { $file } не читается, поэтому общие покрытия определены по названиям
torcs-segment-size = нужно `{ $key }`, не меньше нуля
torcs-segment-type = его тип — `{ $found }`; укажите `str`, `lft` или `rgt`
torcs-segment-radius = радиус должен быть больше нуля
torcs-segment-steps = шагов профиля { $count }; нужно от 1 до { $most }
torcs-segment = сегмент `{ $name }`: { $cause }
torcs-track-left-out = окружение, текстуры, кочки, поребрики и стили барьеров пропущены; Twincam создаёт свои
torcs-entity-unread = сущность `{ $name }` не читается
torcs-width-changed = ширина { $given_m } м вне диапазона и заменена на { $width_m } м
torcs-no-segments = нет раздела `{ $path }`; верно ли `version` в `Header`?
torcs-too-many-pieces = частей в трассе больше предела ({ $most })
torcs-not-closed = сегменты не замыкают круг: он кончается в { $gap_m } м от старта
torcs-bent-to-close = круг кончается в { $gap_m } м от старта и изогнут, чтобы замкнуться
torcs-no-pits = у трассы нет боксов, поэтому пит-лейн добавлен там, где есть место
torcs-car-left-out = быстрое демпфирование, третьи пружины, центры крена, схождение, ход отбоя, инерция вращения, потери в КПП и 3D-модель пропущены
torcs-category-unread = ../../categories/{ $category }.xml не читается, поэтому пробелы заполнены значениями по умолчанию
torcs-car-unraceable = машина непригодна для гонки: { $cause }
torcs-value-changed = { $field }: значение { $given } вне диапазона и заменено на { $value }
picture-untraceable = нельзя обвести: { $cause }
picture-unusual-colours = у картинки необычный формат цвета
picture-unknown-format = это не картинка PNG или JPEG
picture-size = размер { $width } на { $height } пикс., а каждая сторона может быть от 1 до { $most }

## Diagnostics: stored files

format-name =
    { $key ->
        [records] рекорды
        [replay] повтор
        [ghost] призрак
        [saved-race] сохранённая гонка
        [championship-seasons] сезоны чемпионатов
        [race-set-up] настройки гонки
        [online-set-up] настройки сетевой игры
        [car-set-ups] настройки машин
        [track-draft] черновик трассы
       *[other] { $name }
    }
format-version-older = это формат версии { $version }, который этот Twincam не читает
format-other-contents = здесь { $found }, а не { $wanted }
format-not-ours = это не файл Twincam типа «{ $format }»
format-other-kind = это файл Twincam типа «{ $found }», а не «{ $wanted }»
format-damaged = файл ({ $format }) повреждён или обрезан
format-damaged-because = { format-damaged }: { $cause }
settings-expected-fields = структура или словарь
settings-unknown-key = нет клавиши с именем { $name }; { $suggestion }
settings-axis-without-travel = у { $action } одинаковые `rest` и `full`
ghost-poses-unsound = у призрака их не меньше двух, по порядку времени
ghost-of-other-cars = он следует не за машинами игроков
replay-channel-step = у { $channel } нет пригодного шага
replay-road-unsound = осевая линия не образует круг
replay-part-missing = часть записи отсутствует
replay-damaged = запись повреждена после { $time_s } с
replay-differs = гонка расходится с записью на { $time_s } с (такт { $tick }): { $cause }
replay-check-interrupted = прервано
replay-cars-differ = машины не такие, как были
replay-hash-differs = хеш состояния отличается
race-not-resumable = эту гонку нельзя продолжить: { $cause }
profiles-no-first = первый профиль, с id 0, должен идти первым
lap-altered = при повторном проезде круг выходит не таким, как в файле, и отклонён
lap-no-time-trial = круг пройден не в одиночку по правилам заезда на время и отклонён
lap-other-handling = круг из версии с другим поведением машин, сравнить его нельзя
music-unplayable = не воспроизводится как музыка: { $cause }
music-empty = в нём нет звука

## Diagnostics: online play

peer-value-empty = пусто
peer-setup-out-of-range = значение вне диапазона
peer-id-too-long = длиннее допустимого имени файла
peer-text-too-long = символов: { $chars }, а предел — { $limit }
peer-text-not-plain = есть управляющие или невидимые символы либо лишние пробелы
peer-stream-ended = поток сообщений закончился
peer-message-too-long = в сообщении { $bytes } байт, а предел — { $limit }
peer-quic-failed = сбой QUIC: { $code }
peer-unknown-message = тип неизвестен
peer-out-of-turn = сообщение пришло не в свой черёд
peer-too-fast = слишком много и часто
peer-endless-race = у неё нет конца
peer-car-not-in-race = одной нет в гонке, или она указана дважды
peer-not-on-offer = на сервере нет ничего с таким именем
peer-too-large-to-send = слишком велико для отправки; предел — { $most_mib } МиБ
net-bad-fingerprint = отпечаток — это 32 знака от 0 до 9 и от a до f
net-bad-ban = бан — это IP-адрес без порта или 32 знака, которыми игрок обозначен в журнале
net-bad-key = это не ключ; восстановите файл или удалите его, чтобы получить новый ключ, о котором предупредят других
peer-too-many = их { $count }, а предел — { $limit }

## Diagnostics: the machine

no-home-folder = нет домашней папки; укажите в TWINCAM_HOME папку для файлов игры
internal-error =
    { $place ->
        [simulation] симуляция остановлена из-за внутренней ошибки: { $cause }
        [job] задача остановлена из-за внутренней ошибки: { $cause }
        [save] сохранение остановлено из-за внутренней ошибки: { $cause }
       *[thread] поток { $place } остановлен из-за внутренней ошибки: { $cause }
    }
internal-error-unexplained = нет описания
thread-not-started = не удалось запустить поток { $name }: { $cause }
internal-error-ended = завершился сам
opengl-too-old = Twincam нужен OpenGL 3.3, а видеодрайвер даёт { $version }; обновите драйвер
opengl-shaders = Twincam нужен OpenGL 3.3, а видеодрайвер не смог собрать шейдеры; обновите драйвер: { $cause }
no-sound-device = нет звукового устройства, игра будет без звука ({ $cause })
window-closed = окно закрыто извне
window-not-opened = не удалось открыть окно: { $cause }; `twincam simulate` проводит гонки без него
window-no-driver = нужен рабочий стол с драйвером OpenGL ({ $cause })
window-display-silent = дисплей { $display } не отвечает
window-no-display = дисплея нет, так как DISPLAY не задана
picture-not-saved = { $path }: не удалось сохранить картинку: { $cause }
journal-unwritable = { $path }: не удалось записать журнал: { $cause }
file-kind-unknown = этот Twincam не знает такого типа файлов; обновите Twincam
opengl-target = драйвер не поддерживает тени или сглаживание
awake-refused = не удалось запретить отключение экрана: { $cause }
language-bad-code = имя файла должно быть кодом языка, например `it.ftl` или `pt-BR.ftl`
language-bad-message = это не сообщение Fluent вида `hint-back = Back`

## The track editor

editor-title = Редактор трасс
editor-state-draft = Черновик  ·  Ctrl+S
editor-state-saved = Сохр.
editor-open = Откр.
editor-random = Случ.
editor-draw = Перо
editor-undo = Назад
editor-redo = Снова
editor-fit = Всё
editor-test-drive = Тест-драйв
    .help = Заезд в одиночку. Esc — вернуться.
editor-save = Сохр.
    .help = Добавляет трассу в игру. До этого все правки хранятся в черновике.
editor-race = Гонка
    .help = Гонка с ботами: машина, круги и сложность — из последней быстрой гонки.
editor-hint-typing = Enter — принять, Esc — оставить как было.
editor-hint-draw = Клик: новая точка  ·  C: сделать поворотом  ·  Клик по первой точке: конец
editor-hint-shape = Тяните точку  ·  Клик по дороге: новая  ·  Тяните землю  ·  Колесо: зум
editor-hint-selection = C: поворот  ·  Del или ПКМ: удалить  ·  Shift+клик: участок  ·  Ctrl+Z: отмена
editor-hint-picture = Тяните картинку или её углы  ·  ПКМ: сдвиг  ·  Колесо: зум
editor-leave = Выйти из редактора?
    .message = В трассе есть несохранённые изменения. Если оставить черновик, они вернутся при следующем входе в редактор.
    .stay = Нет
    .keep = В черновик
    .discard = Стереть
editor-saved-as = Сохранено: { $file }
editor-not-saved = Оставлено в черновике: гонка пока невозможна. { $problem }
editor-not-drivable = Ехать пока нельзя. { $problem }
editor-refused-large = Правка отменена: файл трассы превысил бы предел в { $limit } МиБ. Удалите или сбросьте часть точек, чтобы освободить место.
editor-refused-far = Правка отменена: слишком далеко за край карты.
editor-draft-back = Черновик «{ $name }» восстановлен.
editor-draft-gone = черновик пропал; возможно, его продолжила другая копия игры
editor-not-a-track = это машина, а редактор открывает трассы
editor-copy = { $name } копия
editor-welcome = Рисуем круг
    .advice =
        Ставьте точки кликами по ходу движения. Дорога замкнётся сама.
        Или нажмите R для случайного кольца, или бросьте сюда картинку.
editor-pit-in = Вх.
editor-pit-out = Вых.
editor-lap-estimate = Оценка круга
editor-length = Длина
editor-corners = Повороты
editor-climb = Подъём { $metres } м
editor-measure = { $value } { $unit }
editor-problem-field = Точка { $point }, { $field }: { $cause }
editor-problem-point = Точка { $point }: { $cause }
editor-problem-pit-lane = Пит-лейн: { $cause }
editor-more-problems = И ещё { $count }.
editor-tab-track = Общее
editor-tab-road = Путь
editor-tab-point = Точка
editor-tab-picture = Фон
editor-tab-place = Декор
editor-tab-look = Вид
editor-metres = { $value } м
editor-degrees = { $value }°
editor-percent = { $value }%
editor-inherited = ({ $value })
editor-bad-number = { $label }: нужно число от { $low } до { $high } с точкой в дробях, а не «{ $typed }».
editor-name = Имя
editor-description = Описание
editor-theme = Тема
editor-scenery = Пейзаж
    .help = Как густо стоят деревья, камни и дома.
editor-lap-length = Длина круга
    .help = Масштабирует всю схему вместе с картинкой.
editor-stage-length = Длина СУ
    .help = Масштабирует всю схему вместе с картинкой.
editor-kind = Тип
    .help = Кольцо замыкается само. Спецучасток идёт от первой точки до последней.
editor-kind-circuit = Кольцо
editor-kind-stage = СУ
editor-barriers = Барьеры
    .help = Без них машина, вылетев за обочину, разбивается и возвращается на дорогу.
editor-random-stage = Случайный СУ
editor-reverse = Сменить направление
editor-another-track = Начать другую трассу
editor-seed = Номер схемы
    .help = Один номер всегда даёт одно кольцо. Несохранённое остаётся в «Откр.».
editor-new = Нов.
editor-width = Ширина
    .help = Тяните число вбок, крутите над ним колесо или щёлкните и введите.
editor-runoff = Вылет
    .help = { editor-width.help }
editor-surface = Покрытие
    .help = Покрытие действует до следующей точки. В скобках — унаследованное.
editor-surface-asphalt = Асфальт
editor-surface-concrete = Бетон
editor-surface-cobbles = Брусчатка
editor-surface-kerb = Поребрик
editor-surface-dirt = Грунт
editor-surface-snow = Снег
editor-surface-grass = Трава
editor-surface-gravel = Гравий
editor-surface-sand = Песок
editor-verges = Обочины
    .help = { editor-surface.help }
editor-start-and-pits = Старт и боксы
editor-start-line = Линия старта
    .help = От первой точки. Можно и перетащить флаг на карте.
editor-pit-lane = Пит-лейн
    .help = От линии старта. Можно и перетащить «Вх.» и «Вых.» на карте.
editor-pit-lane-auto = Авто
editor-pit-lane-left = Слева
editor-pit-lane-right = Справа
editor-pit-lane-off = Нет
editor-pit-entry = Въезд
    .help = { editor-pit-lane.help }
editor-pit-exit = Выезд
    .help = { editor-pit-lane.help }
editor-advice-no-point =
    Щёлкните точку, чтобы задать ширину, высоту, наклон и покрытие.

    Shift+клик по другой выделит участок между ними.
editor-point = Точка { $point }
editor-points =
    { $count ->
        [one] { $count } точка
        [few] { $count } точки
       *[other] { $count } точек
    }
editor-corner = Поворот
    .help = Поворот — это дуга между двумя прямыми. Через другие точки дорога проходит.
editor-radius = Радиус
    .help = { editor-width.help }
editor-height = Высота
    .help = Между точками с высотой дорога идёт плавно.
editor-banking = Наклон
    .help = Плюс поднимает правый край — для левого поворота.
editor-left-runoff = Вылет слева
    .help = { editor-width.help }
editor-right-runoff = Вылет справа
    .help = { editor-width.help }
editor-reset = Сброс
    .help = Возвращает точке общие ширину, высоту, наклон и покрытия.
editor-delete = Удалить
editor-choose-picture = Выбрать картинку
editor-advice-no-picture = Или бросьте в окно PNG или JPEG, например карту или эскиз, и рисуйте поверх.
editor-picture-width = Ширина фона
    .help = { editor-width.help }
editor-opacity = Непрозр.
editor-remove-picture = Убрать картинку
editor-advice-picture =
    Тяните картинку, чтобы сдвинуть, или угол, чтобы изменить размер.

    Или обведите в любом размере и введите длину круга на вкладке «Общее».
editor-open-page = Открыть трассу
    .footer = Несохранённое остаётся здесь черновиком.
editor-new-track = Новая
    .detail = Чистый лист для рисования.
editor-random-track = Случайная
editor-tag-draft = Черн.
    .detail = Ещё не сохранённая работа.
editor-tag-recovered = Восстан.
    .detail = Черновик, отложенный прежней версией Twincam. Возможно, вы уже сохранили или удалили эту работу.
editor-tag-yours = Ваша
editor-tag-built-in = Из игры
    .detail = При сохранении создаётся ваша копия.
editor-tag-broken = Ошибка

## The track editor: places

editor-view-3d = 3D
editor-heights = Высоты
editor-building = Строим вид…
editor-profile = Тяните точку вверх или вниз
editor-hint-3d = W A S D: полёт  ·  Q, E: вниз, вверх  ·  ПКМ: обзор  ·  Колесо: ближе  ·  V: карта
editor-hint-place = Клик: поставить  ·  Тянуть: двигать  ·  Del: удалить  ·  ПКМ: сдвиг  ·  V: 3D
editor-brush = Клик ставит
editor-brush-none = Ничего
editor-thing = Что
    .help = В списке есть и модели с картинками рядом с файлом трассы. Бросьте файл в окно, чтобы добавить.
editor-advice-place = Выберите, что ставит клик, и щёлкните по земле на карте или в 3D. Тяните объект, чтобы сдвинуть, выделите, чтобы изменить. Объекты — декорации: конусы и таблички машины сбивают, остальное проезжают насквозь.
editor-first-sign = Welcome
editor-words = Текст
editor-turn = Угол
editor-size = Разм.
editor-lift = Над землёй
editor-colour = Цвет
    .help = { editor-colour-ground.help }
editor-bad-colour = Цвет — это шесть hex-цифр, например #ff8800, а не «{ $typed }».
editor-span = Длина
    .help = Очистите — будет вся дорога.
editor-every = Шаг
editor-out = От края
    .help = Меньше 0 — стоит на дороге.
editor-side = Край
editor-side-left = Слева
editor-side-right = Справа
editor-side-both = Оба
editor-hump-height = Высота
editor-ramp = Подъём
editor-landing = Спуск
editor-bump-length = Длина каждой
editor-bump-count = Сколько
editor-corner-kerbs = Поребрики
editor-barrier-style = Барьеры
editor-sea = Море
editor-adverts = Реклама
    .help = Слова или имена картинок рядом с файлом трассы, через запятую.
editor-colour-ground = Земля
    .help = Щёлкните и введите шесть hex-цифр, например #ff8800. Очистите — будет обычный цвет.
editor-colour-leaves = Листва
    .help = { editor-colour-ground.help }
editor-colour-rock = Скалы
    .help = { editor-colour-ground.help }
editor-colour-road = Дорога
    .help = { editor-colour-ground.help }
editor-colour-trim = Поребрик, крыши
    .help = { editor-colour-ground.help }
editor-colour-water = Вода
    .help = { editor-colour-ground.help }
editor-colour-sky = Небо
    .help = { editor-colour-ground.help }
editor-colour-horizon = Горизонт
    .help = { editor-colour-ground.help }
item-object = Объект
item-row = Ряд объектов
item-jump = Горка
item-bumps = Кочки
item-lake = Озеро
item-kerb = Поребрик
item-barrier = Вид барьера
barrier-rail = Отбойник
barrier-tyres = Шины
barrier-wall = Стена
barrier-fence = Стена с сеткой
barrier-timber = Брёвна
thing-cone = Конус
thing-marker = Табличка
thing-sign = Щит
thing-oak = Дуб
thing-poplar = Тополь
thing-pine = Сосна
thing-palm = Пальма
thing-cactus = Кактус
thing-bush = Куст
thing-flowers = Цветы
thing-rock = Валун
thing-bale = Тюк соломы
thing-tyres = Стопка шин
thing-boat = Лодка
thing-house = Дом
thing-adobe = Глиняный дом
thing-block = Квартал
thing-tower = Башня
thing-skyscraper = Небоскрёб
thing-grandstand = Трибуна
thing-spectators = Зрители
thing-camp = Лагерь

## The car editor

car-editor-tab-car = Авто
car-editor-tab-engine = Мотор
car-editor-tab-gears = КПП
car-editor-tab-grip = Шины
car-editor-tab-springs = Подвеска
car-editor-tab-body = Кузов
car-editor-open = Правим
car-editor-shipped = Первая правка создаст копию машины, и каждая правка сохраняется сразу.
car-editor-unsaved = Не сохранится, пока это не исправлено. { $problem }
car-editor-drive = Привод
car-editor-cylinders = Цилиндры
    .help = Без них это электромобиль.
car-editor-torque = Пик момента, Н·м
car-editor-curve = Момент: тяните точку
car-editor-torque-at = { $torque } Н·м при { $rpm } об/мин
car-editor-gears = Ступени
car-editor-gear = Номер
car-editor-ratio = Её число
car-editor-axle = Ось
    .help = Серое число выводится из остальных. Очистите поле, чтобы оно снова стало таким.
car-editor-front = Перед
car-editor-rear = Зад
car-editor-style = Стиль
car-editor-model = Модель
    .help = Бросьте файл .glb или .gltf в окно или положите рядом с файлом машины.
car-editor-by-style = По стилю
car-editor-wing = Крыло
car-editor-with = Есть
car-editor-without = Нет
car-editor-rims = Цвет дисков
    .help = { editor-colour-ground.help }
car-editor-liveries = Ливреи
    .help = Бросьте PNG в окно или введите имена картинок рядом с файлом машины.
style-coupe = Купе
style-hatchback = Хэтчбек
style-openwheel = Формула
style-rally = Ралли
style-stock = Сток-кар
style-classic = Классика
style-fastback = Фастбэк
style-kart = Карт
style-truck = Пикап
car-field-mass-kg = Масса, кг
car-field-front-weight-share = Вес на передней оси
car-field-mass-height-m = Центр масс, м
car-field-wheelbase-m = База, м
car-field-axle-width-m = Колея, м
car-field-steering-lock-deg = Выворот колёс, °
car-field-roll-deg-per-g = Крен, ° на g
car-field-tank-l = Бак, л
car-field-engine-idle-rpm = ХХ, об/мин
car-field-engine-redline-rpm = Отсечка, об/мин
car-field-gearbox-final-drive = Главная пара
car-field-gearbox-shift-s = Перекл., с
car-field-gearbox-differential-lock = Блокировка дифф.
car-field-tyres-radius-m = Радиус шин, м
car-field-tyres-width-m = Ширина шин, м
car-field-tyres-grip = Зацеп
car-field-tyres-rear-grip-share = Зацеп: зад к переду
car-field-tyres-loose-grip-share = Зацеп на грунте
car-field-tyres-peak-slip-deg = Лучший угол увода, °
car-field-brakes-torque-nm = Тормоза, Н·м
car-field-brakes-front-share = Тормоза спереди
car-field-aero-drag-area-m2 = Сопротивл., м²
car-field-aero-downforce-area-m2 = Прижим, м²
car-field-aero-front-share = Прижим спереди
car-field-body-length-m = Длина, м
car-field-body-width-m = Ширина, м
car-field-body-height-m = Высота, м
car-field-battery-kwh = Батарея, кВт·ч
car-field-spring-n-per-m = Пружина, Н/м
car-field-bump-ns-per-m = Сжатие, Н·с/м
car-field-rebound-ns-per-m = Отбой, Н·с/м
car-field-bar-n-per-m = Стабилизатор, Н/м
car-field-travel-m = Ход, м
car-field-ride-height-m = Клиренс, м
car-field-camber-deg = Развал, °

## What the shipped tracks, cars, championships and career say. Each id is the English.

words-from-a-borrowed-kart-to-the-monoposto-crown-with-juno-flywell-in-your-mirrors-all-the-way = От чужого карта до Monoposto Crown, и всю дорогу в зеркалах Juno Flywell.
words-the-walls-are-close-here-brake-for-the-two-hairpins-and-the-rest-is-nearly-flat-out = Стены тут близко. Тормозите в двух шпильках, а дальше почти газ в пол.
words-when-the-clock-runs-out-whoever-is-last-goes-home = Время вышло — последний едет домой.
words-your-first-cup-three-races-and-points-for-each = Первый кубок: три гонки, очки за каждую.
words-the-whole-club-is-out-and-all-of-it-is-slower-than-you-pass-as-many-as-you-can = На трассе весь клуб, и все медленнее вас. Обгоните сколько сможете.
words-it-has-rained-all-morning-brake-early-and-let-the-others-find-the-grass = Всё утро лил дождь. Тормозите раньше, а в траву пусть летят другие.
words-the-warehouses-after-dark-and-the-other-way-round = Склады в темноте и в обратную сторону.
words-a-real-circuit-where-a-kart-is-flat-out-for-so-long-that-the-tow-decides-it = Настоящая трасса: газ в пол так долго, что всё решает слипстрим.
words-four-rounds-for-the-club-title-the-hatchback-teams-are-watching = Четыре этапа за титул клуба. Команды хэтчбеков следят.
words-heavier-than-a-kart-and-it-pulls-from-the-front-lift-to-make-it-turn = Тяжелее карта, привод передний. Сбросьте газ, чтобы повернуть.
words-three-circuits-by-the-sea-mika-trunnion-won-this-last-year = Три трассы у моря. Прошлый чемпион — Mika Trunnion.
words-two-minutes-of-traffic-between-the-walls-of-the-old-town = Две минуты в потоке меж стен старого города.
words-ten-cars-start-as-the-sun-goes-down-and-one-finishes = На закате стартуют десять, финиширует один.
words-your-first-stage-no-laps-no-rivals-in-sight-only-the-notes-and-the-clock = Первый СУ: ни кругов, ни соперников, лишь стенограмма и время.
words-someone-has-lent-everyone-an-old-roadster-it-slides-so-let-it = Всем одолжили по старому родстеру. Скользит — и пусть.
words-the-same-roadster-on-dirt-only-the-angle-counts = Тот же родстер на грунте. Важен лишь угол.
words-twelve-laps-into-the-evening-and-the-tyres-won-t-last-plan-a-stop = Двенадцать кругов до вечера, шин не хватит. Нужен пит-стоп.
words-five-rounds-in-every-weather-for-a-seat-in-a-rally-car = Пять этапов в любую погоду за место в ралли.
words-four-wheel-drive-and-a-forest-road-to-learn-it-on-from-here-on-damage-counts = Полный привод и лесная дорога для учёбы. Отныне поломки в счёт.
words-two-laps-of-long-dirt-corners-join-the-slides-up = Два круга по грунту. Связывайте заносы.
words-four-stages-with-a-service-between-them-sunniva-drevik-never-seems-to-crash = Четыре СУ, между ними сервис. Sunniva Drevik будто не знает аварий.
words-all-together-door-to-door-on-dirt-and-on-snow = Все вместе, борт о борт, грунт и снег.
words-less-grip-so-more-angle-the-snowbanks-end-a-streak = Меньше зацеп — больше угол. Сугроб рвёт серию.
words-mountain-roads-with-a-drop-on-one-side-and-rain-on-the-way = Горные дороги: сбоку обрыв, а впереди дождь.
words-an-elimination-on-snow-under-the-floodlights = На выбывание: снег и прожекторы.
words-three-stages-by-headlamp-trust-the-notes = Три СУ в ночи. Верьте стенограмме.
words-every-stage-there-is-from-dawn-to-dark-bring-the-car-home = Все СУ, от зари до темна. Доведите машину до конца.
words-grip-like-you-have-never-had-vesna-octavane-doesn-t-leave-room-so-make-your-own = Такого зацепа у вас не было. Vesna Octavane места не даст — берите сами.
words-three-races-each-into-the-last-of-the-light = Три гонки, и каждая — до сумерек.
words-everyone-with-a-licence-has-turned-up-get-by-them-without-a-scratch = Приехали все, у кого есть лицензия. Обойдите их без царапин.
words-stock-cars-on-the-banking-stay-in-the-tow-and-time-your-move = Сток-кары на овале. Ловите слипстрим и ждите момента.
words-five-tonnes-each-brake-when-it-seems-far-too-early = По пять тонн. Тормозите задолго до поворота.
words-electric-cars-in-the-old-town-at-night-and-the-last-one-out-each-time = Электромобили в ночном старом городе. Последний выбывает.
words-a-hundred-kilometres-into-the-night-fuel-tyres-and-showers-will-all-have-their-say = Сто километров в ночь. Топливо, шины и ливни ещё скажут своё слово.
words-the-two-longest-climbs-on-the-calendar = Два самых долгих подъёма сезона.
words-five-rounds-the-champion-gets-a-test-in-an-open-wheeler = Пять этапов. Чемпиона ждут тесты в формуле.
words-it-grips-more-the-faster-it-goes-juno-got-here-first-and-has-been-practising = Чем быстрее, тем лучше держит. Juno пришла раньше и уже освоилась.
words-flat-out-on-the-banking-with-no-mudguards-between-you = Газ в пол на виражах, колесо к колесу.
words-a-grid-penalty-and-two-minutes-to-make-up-for-it = Штраф на старте и две минуты на отыгрыш.
words-two-races-by-the-sea-the-second-in-the-wet = Две гонки у моря, вторая — в дождь.
words-twelve-cars-between-the-walls-and-one-fewer-every-few-seconds = Двенадцать машин меж стен, и то и дело на одну меньше.
words-everyone-goes-back-to-the-teacup-for-an-afternoon-and-nobody-takes-it-easy = Все на денёк возвращаются на Teacup, и никто не даёт поблажек.
words-three-races-under-the-lights = Три гонки при огнях.
words-the-longest-lap-from-afternoon-until-after-dark-imre-nacelle-has-won-it-three-times = Самый длинный круг, с полудня до ночи. У Imre Nacelle тут три победы.
words-six-rounds-for-the-last-trophy-it-was-always-going-to-be-you-and-juno = Шесть этапов за последний трофей. Всё к этому шло: вы и Juno.
words-karts = Карты
words-hatchbacks = Хэтчбеки
words-rally = Ралли
words-gt = GT
words-open-wheelers = Формулы
words-a-light-old-sports-car-on-narrow-tyres-it-drifts-at-every-corner = Лёгкий старый спорткар на узких шинах. Скользит везде.
words-electric-and-heavy-with-one-gear-and-all-its-torque-from-a-standstill = Тяжёлый электромобиль: одна передача и весь момент с места.
words-an-open-wheeler-that-grips-harder-the-faster-it-goes = Формула: чем быстрее, тем лучше держит.
words-a-mid-engined-racer-with-wings-and-slicks-quick-planted-and-fair = Средний мотор, крылья и слики: быстрая, цепкая, честная.
words-a-small-front-drive-hatchback-lift-to-turn-in-and-keep-the-speed-up = Малый хэтчбек, привод передний. Сброс газа — и он в повороте.
words-a-two-stroke-kart-no-springs-one-gear-and-brakes-on-the-rear-axle-only = Двухтактный карт. Без пружин, одна передача, тормоза лишь сзади.
words-four-wheel-drive-long-springs-and-tyres-that-bite-on-dirt = Полный привод, длинные ходы и шины для грунта.
words-a-heavy-v8-stock-car-all-power-and-happiest-on-a-banking = Тяжёлый сток-кар с V8: сама мощь, любит виражи.
words-five-tonnes-of-racing-truck-with-a-13-litre-turbo-diesel-brake-early = Пять тонн грузовика и турбодизель на 13 л. Тормозите раньше.
words-six-rounds-in-gt-cars-with-qualifying-damage-a-shower-and-a-street-race-after-dark = Шесть этапов на GT: квалификация, поломки, ливень и ночная гонка в городе.
words-all-six-stages-some-of-them-backwards-through-rain-and-the-dark = Все шесть СУ, часть — наоборот, сквозь дождь и тьму.
words-three-stages-in-hatchbacks-from-the-sea-to-the-forest-and-the-desert = Три СУ на хэтчбеках: от моря до леса и пустыни.
words-eight-rounds-in-open-wheelers-against-the-best-robots-with-tyres-and-fuel-to-look-after = Восемь этапов на формулах против лучших ботов. Берегите шины и топливо.
words-four-short-races-in-small-hatchbacks-against-friendly-club-drivers-bumps-are-free = Четыре короткие гонки на хэтчбеках с друзьями по клубу. Толкаться можно.
words-up-through-the-hairpins-over-the-pass-and-home-on-snow = Вверх по шпилькам, за перевал и домой по снегу.
words-tight-and-technical-one-corner-leads-into-the-next-and-a-mistake-costs-three = Тесно и технично: поворот за поворотом, одна ошибка портит три.
words-dirt-crests-and-long-slides-with-a-paved-start-straight = Грунт, горки, долгие заносы и асфальт на старте.
words-packed-snow-between-the-pines-brake-early-and-steer-with-the-throttle = Плотный снег среди сосен. Тормозите раньше и рулите газом.
words-banked-sweeps-through-the-dunes-and-a-long-run-down-to-the-lighthouse-hairpin = Виражи среди дюн и длинный спуск к шпильке у маяка.
words-a-tarmac-hill-climb-a-fast-valley-eleven-hairpins-and-a-ledge-to-the-top = В гору по асфальту: быстрая долина, 11 шпилек и карниз к вершине.
words-an-old-airfield-long-straights-flat-out-sweepers-and-two-big-stops = Старый аэродром: прямые, быстрые дуги и два торможения в пол.
words-a-rolling-parkland-circuit-with-a-long-straight-a-hairpin-and-fast-esses = Холмистая трасса в парке: длинная прямая, шпилька и быстрые эски.
words-eight-kilometres-of-forest-and-valley-made-for-racing-into-the-night = Восемь километров лесов и долин для гонок до самой ночи.
words-a-figure-of-eight-under-the-bridge-one-way-and-over-it-the-other = Восьмёрка: туда — под мостом, обратно — по нему.
words-a-mountain-road-up-through-the-switchbacks-along-the-ridge-and-down-at-speed = Горная дорога: вверх по серпантину, вдоль хребта и на скорости вниз.
words-streets-walls-and-a-cobbled-square-there-is-no-room-for-error = Улицы, стены и мощёная площадь. Ошибаться негде.
words-a-kart-track-laid-out-between-warehouses-with-two-hairpins-and-a-quick-chicane = Картодром среди складов с двумя шпильками и быстрой шиканой.
words-up-on-tarmac-over-the-top-on-snow-and-down-the-far-side-on-dirt = Вверх по асфальту, перевал по снегу, вниз по грунту.
words-off-the-rim-of-the-mesa-and-down-a-dry-river-bed-save-the-brakes = С края плато вниз по сухому руслу. Берегите тормоза.
words-a-modern-circuit-in-the-canyon-a-climb-to-a-blind-hairpin-esses-and-a-stadium = Новая трасса в каньоне: подъём к слепой шпильке, эски и стадион.
words-bend-upon-bend-between-stone-walls-and-the-cobbles-of-a-fishing-village = Изгиб за изгибом меж каменных стен и брусчатка села рыбаков.
words-a-banked-tri-oval-stay-in-the-tow-and-choose-your-moment = Триовал с виражами. Ловите слипстрим и момент.
words-a-club-kart-track-in-a-meadow-one-straight-one-hairpin-and-no-time-to-rest = Клубный картодром на лугу: прямая, шпилька и ни секунды отдыха.
words-a-short-wide-and-forgiving-lap-by-the-sea-the-place-to-learn = Короткий, широкий и простой круг у моря: тут и учиться.
words-flat-out-on-dirt-between-the-trees-over-crest-after-crest = Газ в пол по грунту меж деревьев, с горки на горку.
words-snow-from-end-to-end-a-narrow-forest-road-and-a-frozen-lake-to-slide-across = Снег от старта до финиша: узкая лесная дорога и лёд озера.
words-three-laps-in-a-borrowed-kart-watch-out-for-juno-flywell-who-means-to-win = Три круга на чужом карте. Следите за Juno Flywell: ей нужна победа.
