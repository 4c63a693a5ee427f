### Every word in Twincam's window, and every diagnostic, in Fluent: https://projectfluent.org
###
### A widget's `.help` is shown while it has the focus. A question has a `.message`, and the answers `.no` and `.yes`.
### Whole numbers arrive as numbers, and can choose a plural. Times and measures arrive as text.

language-name = English

## Used everywhere

pair = { $first }{"  ·  "}{ $second }
laps =
    { $count ->
        [one] { $count } lap
       *[other] { $count } laps
    }
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
gap-laps = +{ laps }
on = On
off = Off
hint-back = Back
hint-select = Select
hint-page = Page
unit-kmh = km/h
unit-mph = mph
unit-km = km
unit-mi = mi
theme-countryside = Countryside
theme-alpine = Alpine
theme-desert = Desert
theme-coast = Coast
theme-city = City
kind-track = track
kind-car = car
kind-career = career
gap-about = about +{ $seconds } s
letters-space = Space
letters-delete = Delete
letters-done = Done
kind-championship = championship
stand-in = The { $kind } "{ $wanted }" is missing or broken, so "{ $other }" stands in for it.

## Keys, controllers and their actions

key-escape = Esc
key-enter = Enter
key-tab = Tab
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-space = Space
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End
key-left-shift = Left Shift
key-left-control = Left Ctrl
key-left-alt = Left Alt
key-left-super = Left Super
key-right-shift = Right Shift
key-right-control = Right Ctrl
key-right-alt = Right Alt
key-right-super = Right Super
key-menu = Menu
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
pad-left-stick-press = Left stick press
pad-right-stick-press = Right stick press
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-up = D-pad up
    .short = up
pad-down = D-pad down
    .short = down
pad-left = D-pad left
    .short = left
pad-right = D-pad right
    .short = right
pad-stick-left = Stick left
pad-stick-right = Stick right
pad-stick-up = Stick up
pad-stick-down = Stick down
pad-right-stick-left = Right stick left
pad-right-stick-right = Right stick right
pad-right-stick-up = Right stick up
pad-right-stick-down = Right stick down
pad-left-trigger-inverted = LT inverted
pad-left-trigger = LT
pad-right-trigger-inverted = RT inverted
pad-right-trigger = RT
controller-button = Button { $number }
controller-axis-high = Axis { $number } +
controller-axis-low = Axis { $number } −
controller-hat-up = Hat { $number } up
controller-hat-down = Hat { $number } down
controller-hat-left = Hat { $number } left
controller-hat-right = Hat { $number } right
controller-connected = { $name } is connected
controller-needs-setting-up = { $name } is connected: set it up in Settings, Controls
controller-unplugged = { $name } was unplugged
controllers-unavailable = Controllers are not available: { $cause }

## The HUD

driver-you = You
driver-player = Player { $number }
hud-name-tag = { $place }{"  "}{ $driver }
hud-lap = Lap
# In place of the lap's number, on the way to the first timed lap.
hud-out-lap = Out
hud-tower-leader = Leader
hud-tower-pit = Pit
hud-tower-out = Out
hud-tower-disqualified = DSQ
hud-ahead = Ahead
hud-behind = Behind
hud-time = Time
hud-void = Void
hud-total = Total
hud-to-go = { $unit } to go
hud-start-in = You start in { $seconds } s
hud-split = Split { $number }
hud-split-place = { $split }: { $place }
    .detail = { $gap } on { $driver }
note-left = Left
note-right = Right
# The grade runs from 1, the slowest, to 6.
note-corner = { $side } { $grade }
note-hairpin = { $side } hairpin
note-square = { $side } square
note-crest = Crest
note-jump = Jump
note-finish = Finish
note-long = Long
note-tightens = Tightens
note-opens = Opens
note-long-tightens = Long, tightens
note-long-opens = Long, opens
hud-last = Last
hud-best = Best
hud-sector = S{ $number }
hud-gear-reverse = R
hud-gear-drive = D
hud-gear-neutral = N
hud-abs = ABS
hud-stability-control = ESC
hud-traction-control = TC
hud-fuel = Fuel
hud-battery = Battery
hud-litres = { $litres } L
hud-car = Car
hud-percent = { $percent }%

# The pit panel.

hud-panel = Next stop and set-up
hud-panel-next = Next
hud-panel-set = Set
hud-charge-to = Charge to
hud-fill-to = Fill tank to
hud-tyres = Tyres
    .keep = Keep
    .soft = Soft
    .hard = Hard
    .wet = Wet
    .rally = Rally
hud-repair = Repair
    .yes = Yes
    .no = No
hud-front-brakes = Front brakes
hud-wing = Wing
    .normal = Normal
    .change = { $change }
hud-pressure = Pressure
    .normal = Normal
    .change = { $change } kPa

# Signs, which stay up while they hold.

hud-wrong-way = Wrong way
hud-press-to-reset = Press { $key } to get back on the road
hud-clock-starts = The clock starts at the line
hud-yellow-flag = Yellow flag: no passing
hud-blue-flag = Blue flag: let them by
hud-drive-through-owed = Drive through the pits: { laps } left
hud-pit-entry-left = Pit entry left in { $metres } m
hud-pit-entry-right = Pit entry right in { $metres } m
hud-pit-limit = Pit limit { $speed } { $unit }
hud-box-left = Your box: { $metres } m, on the left
hud-box-right = Your box: { $metres } m, on the right
hud-stop-here = Stop here
hud-pit-stop = Pit stop { $seconds } s

# Messages, which pass. A `.detail` stands beside its title.

hud-lap-done = Lap { $lap }
hud-lap-void = Lap { $lap } void
hud-best-lap = Best lap
hud-fastest-lap = Fastest lap
    .detail = { $driver }{"  "}{ $time }
hud-final-lap = Final lap
hud-chequered-flag = Chequered flag
    .detail = { $driver } is home first
hud-session-ended = Session ended
    .detail = The others are finishing their laps
hud-retired = Retired
    .damage = Too much damage
    .out-of-fuel = Out of fuel
    .flat-battery = Flat battery
    .stranded = Stranded
    .withdrew = Withdrew
    .eliminated = Knocked out
hud-disqualified = Disqualified
    .detail = A penalty went unserved
hud-damage = Damage
hud-back-on-the-road = Back on the road
hud-corner-cut = Corner cut
    .detail = This lap sets no time
hud-warning = Warning
hud-time-penalty = { $seconds } s penalty
hud-drive-through = Drive-through
hud-penalty-served = Penalty served
hud-offence-jump-start = Jump start
hud-offence-pit-speeding = Speeding in the pits
hud-offence-track-limits = Track limits
hud-offence-blue-flags = Ignoring blue flags
hud-offence-collision = Causing a collision
hud-offence-yellow-flags = Passing under yellow flags
hud-offence-unserved = Drive-through not served
hud-stop-over = Go go go
hud-end-of-limit = End of limit
hud-low-battery = Low battery
hud-low-fuel = Low fuel
    .detail = Stop within two laps
hud-rain = Rain
    .detail = Wet tyres will grip better
hud-rain-over = Rain over
    .detail = The road is drying

# The feed. Its badges have room for about four letters. A driver is a surname, `driver-you` or `driver-player`.

feed-contact = Hit
feed-spin = Spin
feed-penalty = Pen
feed-pit = Pit
feed-out = Out
feed-passed = { $driver } passed { $other }
feed-passed-you = { $driver } passed you
feed-hit = { $driver } hit { $other }
feed-hit-you = { $driver } hit you
feed-collided = { $driver } and { $other } touched
feed-crashed = { $driver } hit the wall
feed-lost-a-part = { $driver } lost bodywork
feed-spun = { $driver } spun
feed-seconds = { $driver } got { $seconds } s
feed-drive-through = { $driver } must drive through
feed-pitted = { $driver } pitted
feed-retired = { $driver }: { $cause }
feed-disqualified = { $driver }: Disqualified

# Short events.
hud-next-out = Next out
hud-time-left = Time left
hud-last-place = Last place: out in { $seconds } s
hud-knocked-out = Knocked out
hud-score = Score
hud-passed = Passed
hud-flown = Metres flown
hud-in-tow = Metres in tow
hud-lap-of = Lap { $lap }/{ $laps }

## Replays

replay-other-simulation = This replay plays, but can no longer be verified: Twincam { $release } made it, and simulated races differently.
replay-carried-on = This replay plays, but can't be verified: its race was saved, and carried on after an update.
replay-track-edited = The track "{ $name }" has been edited since. The replay uses its own copy.
replay-car-edited = The car "{ $name }" has been edited since. The replay uses its own copy.

## Settings

bind-nothing = Leave unbound
cancel = Cancel
calibrate-done = Done
calibrate-how-to = Turn the steering fully each way, and press each pedal to the floor. Then centre the steering, let go of the pedals, and choose Done.
bind-follow = Go all the way, and then come back to where you started.
bind-left = Steer as far left as you want full lock to be, and come back. ({ $seconds })
bind-right = Steer as far right as you want full lock to be, and come back. ({ $seconds })
bind-pedal = Press its pedal, trigger or button all the way, and let go. ({ $seconds })
bind-button = Press its button. ({ $seconds })
controller-bindings = Bindings
controller-axes = Axes
controller-feedback = Feedback and player
controller-bind-help = Choose it, and then move the axis or press the button.
controller-shared-help = Devices of one model share their settings.
ask-restore-controller = Restore the defaults?
    .message = Its bindings, calibration and tuning will be lost.
    .no = Keep mine
    .yes = Restore
controller-step-by-step = Set up step by step
    .help = Asks for the steering, the pedals, the gears and pause, one after another.
calibrate = Calibrate
    .help = Learns where the steering and the pedals rest, and how far they go.
controller-a-wheel = A wheel
controller-a-stick = A stick
controller-steers-like = Steers like
    .help = A wheel sets the steering angle directly. A stick steers less as speed rises.
controller-steering-range = Steering range
    .help = The share of the steering's travel that gives full lock.
controller-steering-dead-zone = Steering dead zone
    .help = Raise it if the car steers while you don't.
controller-pedal-dead-zone = Pedal dead zone
    .help = Raise it if a pedal doesn't reach nothing or everything.
controller-invert-steering = Invert steering
    .help = Change it if the bar on the right moves the wrong way.
controller-invert-throttle = Invert throttle
    .help = { controller-invert-steering.help }
controller-invert-brake = Invert brake
    .help = { controller-invert-steering.help }
controller-force = Force feedback
    .help = The wheel goes light as the front tyres lose their grip.
controller-invert-force = Invert the force
    .help = Change it if the wheel pulls into the turn.
controller-rumble = Rumble
    .help = For kerbs, slides, gear shifts and impacts.
controller-any-player = Automatic
controller-player = In split screen
    .help = Give a wheel and its separate pedals the same player.
controller-restore = Restore the defaults
    .help = Forgets this device's bindings, calibration and tuning.
keys-first-player = First player
keys-second-player = Second player
keys-restore = Restore the usual keys
keys-help = Choose an action, and then press its new key.
ask-restore-keys = Restore the usual keys?
    .message = The keys that you have chosen for this player will be lost.
    .no = Keep mine
    .yes = Restore
keys-press = Press its new key.
keys-press-or-escape = Press its new key, or Esc to leave it as it is.
keys-no-key = No key
keys-taken = { $key } was taken from “{ $action }”.
monitor-title = What the car gets
monitor-steering = Steering
monitor-throttle = Throttle
monitor-brake = Brake
monitor-buttons = Buttons held
quality-low = Low
quality-high = High
settings-quality = Quality
    .help = Low is for slow or software graphics. It keeps the terrain, the trackside, car shadows and skid marks.
settings-size = Window size
    .help = The size of the window when it doesn't fill the screen.
settings-fullscreen = Full screen
    .help = Fills the screen, at the desktop's resolution.
settings-vsync = Vertical sync
    .help = Waits for the display, so that the picture doesn't tear. It takes effect when the game next starts.
none = None
in-fps = { $amount } fps
settings-frame-limit = Frame limit
    .help = Fewer frames use less power. The cars handle the same at any frame rate.
settings-camera = Camera
    .help = The view that a race starts in.
settings-field-of-view = Field of view
    .help = Wider shows more beside you, and feels faster. It applies to every camera but the TV's.
settings-camera-distance = Camera distance
    .help = How far behind the car the tilted, top and chase cameras stay.
settings-camera-shake = Camera shake
    .help = Over kerbs and dirt, and for a hit or a landing.
volume-music = Music
settings-own-music = My own music
    .help = Plays the MP3, Ogg, FLAC and WAV files in the "music" folder beside your settings file, if there are any when the game starts.
settings-accessibility = Comfort
settings-hud-scale = HUD size
    .help = Of the instruments, times and messages in a race.
settings-colour-blind = Colour-blind colours
    .help = Signals and the braking guide use blue, orange and white, which also differ in lightness.
settings-reduced-motion = Reduced motion
    .help = No camera shakes, zooms, swings or flies by itself, and the menus keep still.
settings-ceremonies = Ceremonies
    .help = A fly-by and the grid before a race, and a slowing-down lap and the podium after it.
assist-throttle = Automatic throttle
    .help = Accelerates for you, up to a safe speed. With automatic braking too, you only steer, so one hand is enough.
assist-brakes = Automatic braking
    .help = Brakes for corners, and for your pit box once you have steered towards it. It doesn't brake for other cars.
settings-mirror = Rear-view mirror
    .help = Shows the road behind you. It draws the scene a second time.
volume-master = Master volume
    .help = Turns every sound up or down.
volume-engine = Your engine
    .help = The car that you are driving or watching.
volume-other-cars = Other cars
    .help = Their engines and tyres, which tell you which side a rival is on.
volume-effects = Effects
    .help = Your tyres, kerbs, impacts, start lights and menus. Tyres squeal before they let go.
volume-ambience = Wind and rain
    .help = The wind drops when you are in a slipstream.
assist-gears = Automatic gears
    .help = Shifts for you, and reverses when you hold the brake at a standstill.
assist-abs = Anti-lock brakes
    .help = Keeps the wheels turning under hard braking, so that you can still steer.
assist-traction = Traction control
    .help = Eases the throttle when the driven wheels begin to spin.
assist-stability = Stability control
    .help = Steadies the car when its tail begins to come round.
assist-counter-steer = Counter-steer help
    .help = Steers into a slide with you.
assist-pit-limiter = Pit limiter
    .help = Slows the car to the pit lane's speed limit, and holds it there.
settings-pace-notes = Pace notes
    .help = On a stage, shows and sounds each corner ahead of time. 1 is the slowest, and 6 is nearly straight.
settings-braking-guide = Braking guide
    .help = Marks the road ahead where you need to slow down.
settings-pause-in-background = Pause in the background
    .help = Pauses the race when you switch to another window.
units-metric = Metric, km/h
units-imperial = Imperial, mph
settings-units = Units
    .help = For speeds and distances.
settings-threading = Threading
    .help = Mono runs everything on one thread. Dual gives the simulation its own, and Multi the robots too. Auto chooses by the number of cores. The race comes out the same in each.
settings-robot-threads = Robot threads
    .help = How many threads the robots share in Multi.
settings-affinity = Affinity
    .help = Pins graphics and the simulation to different cores.
settings-next-race = The next race runs in { $mode } mode ({ $reason }).
threading-auto = Auto
threading-mono = Mono
threading-dual = Dual
threading-multi = Multi
threading-by-cores = Auto, with { usable-cores }
threading-by-choice = chosen by you, with { usable-cores }
settings-graphics = Graphics
settings-sound = Sound
settings-driving = Driving
settings-controls = Controls
settings-threads = Threads
settings-not-saved = Changes aren't saved while settings.ron has an error.
settings-saved = Changes are saved as you make them.
settings-keyboard = Keyboard
    .help = The first player's keys.
settings-second-keyboard = Keyboard, second player
    .help = For split screen. When you race alone, these keys work too.
settings-change-keys = Change keys
settings-telemetry = Send telemetry
    .help = For a dashboard or a motion rig that reads Forza Motorsport's "Dash" format.
settings-telemetry-address = Send it to
    .help = An IP address and a port, such as 127.0.0.1:5300. Press Enter to save it.
    .empty = 127.0.0.1:5300
telemetry-bad-address = `{ $address }` is not an IP address with a port, such as 127.0.0.1:5300
telemetry-cannot-send = Telemetry can't be sent to { $address }: { $cause }
settings-no-controller = Plug in a pad, a wheel or pedals, and it appears here.
controller = Controller
    .help = Its bindings, calibration, dead zones and feedback.
settings-not-set-up = Not set up yet
settings-bind-and-tune = Bind and tune
settings-file-error = The settings file has an error
settings-file = Also yours to edit by hand
settings-how-to = Left and right change the page. Move down to choose a setting.
usable-cores =
    { $count ->
        [one] { $count } usable core
       *[other] { $count } usable cores
    }
settings-broken = All settings are at their defaults, because of an error in { $problem }
camera-tilted = Tilted
camera-top = Top
camera-chase = Chase
camera-bonnet = Bonnet
camera-cockpit = Cockpit
camera-tv = TV
action-accelerate = Accelerate
action-brake = Brake and reverse
action-steer-left = Steer left
action-steer-right = Steer right
action-handbrake = Handbrake
action-shift-up = Shift up
action-shift-down = Shift down
action-reset = Back on the road
action-camera = Camera
action-mirror = Mirror
action-look-back = Look back (hold)
action-pit-panel = Pit and set-up panel
action-pit-less = Panel: less
action-pit-more = Panel: more
action-rewind = Rewind
action-pause = Pause
action-restart = Restart
action-next-car = Watch next car
action-previous-car = Watch previous car
action-faster = Speed time up
action-slower = Slow time down
action-overlay = Performance overlay
action-fullscreen = Full screen
settings-language = Language
    .help = The words in the window. To add a language or mend one, put its file in the languages folder, beside settings.ron.
language-system = As the system

## Modes and medals

mode-quick-race = Quick race
    .help = Any track and any car, against a grid of robots.
mode-championship = Championship
    .help = A season of rounds against named rivals.
mode-rally = Rally
    .help = Stages against the clock, with pace notes. Times add up, and so does damage.
mode-time-trial = Time trial
    .help = Chase a ghost, and four medals.
mode-weekend = Race weekend
    .help = Qualify for your place on the grid, then race.
mode-endurance = Endurance
    .help = Pit stops, showers and nightfall.
mode-practice = Practice
    .help = As many laps as you like.
mode-split-screen = Split screen
    .help = Two to four players. Two can share the keyboard.
mode-test-drive = Test drive
mode-elimination = Elimination
    .help = The last car is knocked out every few seconds, until one is left.
mode-drift = Drift
    .help = Long, wide slides score. A spin or a hit loses the streak.
mode-passing = Passing
    .help = Two minutes to pass as many slower cars as you can, cleanly.
mode-career = Career
    .help = From karts to open-wheelers, against rivals who come with you.
mode-school = Driving school
    .help = Ten lessons of a minute each. New to racing? Begin here.
mode-demonstration = Demonstration
mode-daily = Daily challenge
    .help = One track, car and weather for everyone, new each day.
modes = More races
    .help = Championships, rallies, time trials, drifting and more.
medal-platinum = Platinum
# The name of a replay's file, and the results that it may give. None may have a colon or a slash.
replay-title = { $track }, { $mode }, { $car }, { $result }
outcome-place = { place } of { $cars }
outcome-score = { $score } points
outcome-best-lap = best lap { $time }
outcome-time = { $minutes } min { $seconds } s
outcome-no-time = no time
outcome-unfinished = unfinished
outcome-retired = retired
medal-gold = Gold
medal-silver = Silver
medal-bronze = Bronze
# The name of a saved race's file.
save-title = { $mode } at { $track }, lap { $lap }

## Menus

level-name = { $name } ({ $skill })
level-suggested = Suggested: { $level }
level-suggested-row = Suggested level
difficulty-first-drive = First drive
difficulty-learner = Learner
difficulty-newcomer = Newcomer
difficulty-easy = Easy
difficulty-club = Club
difficulty-skilled = Skilled
difficulty-expert = Expert
difficulty-limit = The limit
physics-standard = Standard
physics-detailed = Detailed
track-missing = { $id } (missing)
drive-front = Front-wheel drive
drive-rear = Rear-wheel drive
drive-all = Four-wheel drive
in-g = { $amount } g
in-seconds = { $amount } s
car-sprint-metric = 0–100 km/h
car-sprint-imperial = 0–62 mph
in-kilograms = { $amount } kg
car-top-speed = Top speed
car-cornering = Cornering
car-braking = Braking
car-power = Power
car-weight = Weight
in-kilowatts = { $amount } kW
cars-title = Choose a car
cars-help = Every figure is measured by driving the car.
championships-help = A season is saved after each round.
championship-under-way = { place } after round { $round } of { $rounds }
championship-won = Champion
championship-best = Best finish: { place }
championship-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
championship-rivals =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivals
    }
setup-time-of-day = Time of day
setup-physics = Physics
    .help = Detailed adds wheel spin, springy tyres that heat up, ground effect and rolling over.
setup-weather = Weather
    .help = In changing weather, showers come and go.
setup-tyre-wear = Tyre wear
    .help = At × 5, a ten-lap race needs a pit stop.
setup-fuel-use = Fuel use
    .help = { setup-tyre-wear.help }
setup-damage = Damage
    .help = Hits cost grip and power, and can end your race.
setup-slipstream = Slipstream
    .help = A car close ahead takes away some of your drag.
setup-penalties = Penalties
    .help = For jump starts, cut corners, pit speeding and ignored blue flags.
weather-dry = Dry
weather-rain = Rain
weather-changing = Changing
rate-real = Real
rate-times = × { $rate }
files-up = Up one folder
files-import = Import
files-picture = Trace a picture
files-trace = Trace
files-folder = Folder
files-help = Shows these kinds of file: { $kinds }.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
setup-start = Start
setup-race = Race
setup-conditions = Conditions
setup-laps = Laps
setup-stage-start = Cars start
    .help = Together for a sprint, or one by one against the clock.
start-together = Together
start-apart = { $seconds } s apart
stops-too-short = Too short
stops-no-pit-lane = No pit lane
stops-about = About { $count }
setup-pit-stops = Pit stops
    .help = Tyres and fuel are used up fast enough to need this many.
setup-qualifying-laps = Qualifying laps
setup-players = Players
    .help = One takes the arrows and another W, A, S and D. Each pad takes a player.
setup-robots = Robots
setup-difficulty = Difficulty
    .help = The fastest robot's skill. One step, the suggested level, follows your lap times from race to race.
field-mixed = Mixed cars
field-one-class = One class
setup-field = Field
    .help = In a mixed field, the robots drive every kind of car.
setup-grid-place = You start
setup-track = Track
    .help = Select to see every track.
layout-number = Number { $seed }
setup-layout = Layout
    .help = Each number always makes the same circuit.
direction-reversed = Reversed
direction-as-built = As built
setup-direction = Direction
setup-car = Car
    .help = Select to compare the cars.
start-near-the-front = Near the front
start-midfield = Midfield
start-last = Last
setup-no-key = Player { $player } has no key of their own for { $action }: choose one in Settings.
setup-no-controller = Player { $player } needs a pad or a wheel: plug one in.
records-none = No records yet
    .message = Your best clean lap is kept for each track, direction, car and physics level.
records-set-apart-help = A grey lap isn't compared with new ones. Its medal and its ghost are kept.
records-sector = Sector { $number }
records-track = Track
records-medal = Medal
records-set-apart = Set apart
records-reversed = { $track }, reversed
apart-earlier-handling = Earlier handling
apart-later-handling = Later release
apart-track-changed = Track changed
apart-track-unlisted = Track not listed
apart-car-changed = Car changed
apart-car-unlisted = Car not listed
ask-delete = Delete this for good?
    .no = Keep it
    .yes = Delete
replays-kept = Kept
replays-keep = Keep
replays-tab = Replays
saves-tab = Saved races
replays-delete = Delete
saves-none = No saved races
    .message = Pause a race to save it. It carries on from the very same moment.
replays-none = No replays yet
    .message = Every race is recorded. Old replays make way for new, unless you keep them.
age-now = Just now
age-minutes =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
age-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
age-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
season-round = Round { $round } of { $rounds }
season-done = Done
season-start-round = Start round { $round }
season-new = New season
ask-new-season = Begin a new season?
    .message = These standings will be cleared. Your best place is kept.
    .no = Keep them
    .yes = New season
season-restart = Start the season again
ask-restart-season = Start again?
    .message = This season's points will be lost.
    .no = Keep them
    .yes = Start again
season-over-help = A new season clears these points, and keeps your best place.
season-qualifying-help = Qualifying sets the grid.
season-midfield-help = You start in mid-field, and your rivals by their form on the day.
season-difficulty = Difficulty
    .help = It is kept for the whole season. One step, the suggested level, follows your lap times.
column-round = Round
column-you = You
season-in-rain = { $length }, rain
season-in-showers = { $length }, showers
column-wins = Wins
column-last = Last
column-points = Points
season-out = Out
season-you-are-champion = You are the champion!
season-title-won = The title is yours, with { points }
season-champion = { $driver } is the champion
season-you-finish = You finish the season { place }, with { points }
rallies-help = A rally is saved after each stage.
rally-stages =
    { $count ->
        [one] { $count } stage
       *[other] { $count } stages
    }
rally-under-way = { place } after stage { $stage } of { $stages }
rally-stage = Stage { $stage } of { $stages }
rally-start-stage = Start stage { $stage }
rally-restart = Start the rally again
ask-restart-rally = Start again?
    .message = These times will be cleared. Your best place is kept.
rally-help = You start last on the road. A car that retires gets the slowest time plus { $seconds } s, and goes on.
column-stage = Stage
rally-you-win = You win the rally!
rally-won-in = Won in { $time }
rally-winner = { $driver } wins the rally
rally-you-finish = You finish { place }, at { $gap }
service = Service
service-no-damage = Nothing to mend
service-minutes = { $used } of { $allowed } min
service-late = { $minutes }: { $seconds } s penalty
service-mend = Mend, { $minutes } min
service-leave = Skip { $minutes } min
service-engine = Engine
    .help = A hurt engine has less power. Each minute over the allowance adds time to your next stage.
service-suspension = Suspension
    .help = A bent corner loses grip, and pulls the car to its side.
service-bodywork = Bodywork
    .help = Loose panels cost downforce and speed.
replays = Replays and saves
    .help = Watch a race again, or resume one.
records = Records
    .help = Your wall of medals, and your best laps.
workshop = Workshop
    .help = Add tracks, cars and championships of your own.
settings = Settings
    .help = Graphics, sound, assists, controls and threads.
quit = Quit
# The game's name, in its two colours.
title-logo-first = Twin
title-logo-second = cam
title-motto = Brake late  ·  Slide wide  ·  Lift the cup
title-continue = Continue
title-continue-saved = Your saved race: { $race }
title-continue-event = Next in your career: { $event }
title-version = Version { $version }
ask-quit = Quit Twincam?
    .message = Your progress is saved as you play.
    .no = Stay
    .yes = Quit
title-broken-mods =
    { $count ->
        [one] { $count } mod can't be used: the Workshop says why.
       *[other] { $count } mods can't be used: the Workshop says why.
    }
tracks-title = Choose a track
tracks-random = Random circuit
random-circuit-description = A random circuit, from seed { $seed }.
random-stage-description = A random stage, from seed { $seed }.
tracks-random-stage = Random stage
tracks-random-help = Left and right make others.
track-length = Length
track-corners = Corners
track-climb = Climb
in-metres = { $amount } m
track-record = Your record
workshop-editor = Track editor
workshop-import = Import a file
workshop-car-editor = Car editor
workshop-pack = Make a pack
kind-pack = pack
ask-remove-pack = Remove this pack?
    .message = Its folder is deleted, with any changes that you made in it. Your records and replays stay.
    .no = Keep it
    .yes = Remove
pack-off = Off
pack-turn-on = Turn on
pack-turn-off = Turn off
pack-remove = Remove
pack-by = By { $author }
pack-is-off = It is turned off, so its mods are not on offer.
pack-contents = { $tracks ->
        [one] 1 track
       *[other] { $tracks } tracks
    }, { $cars ->
        [one] 1 car
       *[other] { $cars } cars
    }, { $series ->
        [one] 1 championship or career
       *[other] { $series } championships or careers
    }
pack-name = Name
    .empty = What players see
pack-author = Author
    .empty = Your name
pack-version = Version
    .empty = Such as 1.0
pack-licence = Licence
    .empty = Such as CC-BY-4.0
pack-make = Make the pack
pack-mod = { $id } ({ $kind })
pack-advice = Choose the mods on the right. Their models, pictures and sounds go with them, into one zip in { $folder }
pack-incomplete = Give the pack a name, and choose at least one mod.
pack-lacks = The pack needs the { $kind } `{ $name }`, and doesn't have it
pack-made = The pack is { $file }
workshop-empty = Nothing added yet
workshop-empty-advice = Your tracks and cars will be listed here.
workshop-how-to =
    Choose Import a file, or drop one on this window: a CSV centre line, a map or GPX trace, a TORCS or Speed Dreams track or car, a Twincam file, or a pack.

    Or save a RON file in tracks, cars or championships, inside the folder below. It appears at once, and a practice that uses it reloads whenever you save.

    { $folder }
workshop-add = Add your own
workshop-broken = Broken
workshop-ready =
    This { $kind } is ready to race.

    { $path }

## Profiles, medals and ghosts

profile = Profile
    .help = Your name, number and paint, your trophies and your statistics.
profile-unnamed = Driver { $number }
profile-name = Name
    .empty = Type your name
    .help = Rivals, records and friends will know you by it.
profile-number = Number
profile-trim = Trim
    .help = The colour of the pattern, and of your helmet.
profile-livery = Livery
    .help = Career events win liveries, and with them new patterns.
profile-liveries-won =
    { $count ->
        [0] None won yet
       *[other] { $count } won
    }
profile-picture = Its livery
profile-car = Shown on
    .help = Every car that you drive wears your paint.
profile-switch = Playing as
    .help = Each profile has its own career, records, assists and statistics.
profile-new = New profile
    .help = For someone else who plays here, or to begin again. This one stays as it is.
profile-remove = Remove this profile
ask-remove-profile = Remove this profile?
    .message = It leaves the list. Its files stay in the "profiles" folder.
    .no = Keep it
    .yes = Remove
statistics-races = Races
statistics-podiums = Podiums
statistics-passes = Passes
statistics-medals = Medals
statistics-distance = Distance
statistics-time = At the wheel
statistics-flight = Best jump
statistics-car = Most driven
setup-drivers = Drivers
guest = Guest
guest-car = Car { $number }
guest-same-car = As player 1's
trophies = Trophy room
trophies-count = { $won } of { $all } won
trophies-not-won = Still to be won
trophies-earlier = Earlier events
trophies-help = Left and right move along the shelves.
wall = Medals
    .help = Pick a track and a car to try for its medals. Platinum is for beating the best robot.
wall-reversed = Medals, reversed
wall-tally = { $platinum } platinum  ·  { $gold } gold  ·  { $silver } silver  ·  { $bronze } bronze
records-laps = Best laps
records-wet = { $track }, wet
ghosts = Ghost
    .help = Race your own best lap, the best robot's or a friend's, and share yours.
ghosts-title = Leaderboard
ghosts-help = Pick the ghost to race.
ghost-own = Your record
ghost-robot = The best robot
ghost-nobody = No ghost
ghost-chosen = Chosen
ghosts-export = Export my best lap
    .help = Writes it as one small file, to send to a friend.
ghosts-import = Import a friend's lap
    .help = You can also drop its file on the window.
ghosts-nothing-to-export = Set a lap in this time trial first.
ghosts-exported = Your lap is in { $path }
ghosts-share = Race your friends
    .message = Send a friend your lap's file, any way you like. Their game drives it again to check the time, and then they can race its ghost. Other profiles on this computer are listed by themselves.
lap-imported = { $driver }'s lap of { $seconds } s at { $track } in the { $car } is true. Their ghost waits in Time trial.
lap-imported-unlisted = { $driver }'s lap is true. To race it you need their { $track } and their { $car }.
daily-about = { $date }  ·  { $weather }  ·  { $time }  ·  { $direction }
daily-help = Everyone has this challenge until midnight UTC. Swap lap files to compare.
daily-best = Today's best
daily-streak = In a row
daily-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
daily-week = The last seven days

## The career

careers-none = No career can be read
    .message = The Workshop says what is wrong with each file.
career-help = Gold is worth three stars, silver two and bronze one. Left and Right change the tier.
career-stars = { $stars } of { $most } stars
career-to-open = { $stars }  ·  { $more } more to open { $tier }
career-closed = Win { $stars } stars in { $tier } to open this tier
career-level = Rivals
    .help = How quick they are. You can change it at any time, and trophies count the same.
career-gentle = Gentle
career-relaxed = Relaxed
career-usual = Usual
career-tough = Tough
career-choice = Career
career-rival = Rival
career-tally = You – them
event-kind = Event
event-cup = Cup
event-last-one-out = Don't be last
event-points = Points
event-passing-points = +1 a pass, −1 a collision
event-trophies = Trophies
event-top-three = The first three  ·  { career-level }: { $level }
event-scores = Gold { $gold }  ·  Silver { $silver }  ·  Bronze { $bronze }
event-prize = Prize
event-livery = The { $name } livery
event-so-far = So far
event-best = Your best
season-resume = Resume saved race
    .help = Carries on from where you saved this round.
introduction-skip = Any key or button skips
introduction-car = No. { $number }  ·  { $car }
introduction-tally = You { $ahead } – { $behind } them
podium-skip = Any key or button for the results
award-trophy = { $medal } trophy
award-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
award-livery = New livery in your Profile: { $name }
award-tier = { $tier } is open
award-no-medal = No medal this time
award-no-stop = You made no pit stop
award-passing-sum = Places gained: { $places }  ·  Lost for collisions: { $hits }
award-best-score = Your best score
award-this-run = This run
award-best-before = Best before

## The driving school. A lesson's `.advice` is read before it, and its `.tip` stands on the screen as it is driven.

school-passed = { $passed } of { $lessons } lessons passed
school-all-passed = Every lesson passed. Well done! The career is next.
school-best = Your best: { $figure }
school-watch = Watch
    .help = The instructor drives the lesson, and you see the pedals and the wheel.
results-next-lesson = Next lesson
results-try-again = Try again
lesson-steering = First metres
    .advice = Hold the accelerator and follow the road. Steer early, and a little at a time. The arrows on the road are your guide: when they change colour, lift off or brake.
    .tip = Look ahead, and steer early
lesson-braking = Braking
    .advice = Do your braking in a straight line, before the corner. The boards count down the metres to it. Brake hard, let go, and only then turn. Too early costs a little, and too late costs a lot.
    .tip = Brake straight, let go, then turn
lesson-line = The racing line
    .advice = Enter a corner from the outside, touch the inside at its middle, and run wide again as you leave. That makes the bend as gentle as it can be, so you keep more speed.
    .tip = Outside, inside, outside
lesson-tow = The tow
    .advice = A car leaves a hole in the air, and a car in that hole goes faster. Tuck in close behind the car ahead, and lift off so as not to pass it. Every metre in its tow scores, and a touch loses the streak.
    .tip = Stay close behind: don't pass, don't touch
lesson-pass = Passing
    .advice = Get close on the way out of a corner, move aside on the straight, and brake a little later on the inside. Leave the other car room. Each pass scores, and a collision that you cause takes one away.
    .tip = Pull out, draw level, brake later
lesson-rain = In the rain
    .advice = A wet road has far less grip. Brake sooner, turn gently, and wait until the car is straight before you give it everything.
    .tip = Brake sooner, and be gentle
lesson-slide = The slide
    .advice = On dirt, turn in early and keep the accelerator down, and the tail will swing out. A tap of the handbrake starts it sooner. Hold the slide with the accelerator: the longer and wider, the more it scores.
    .tip = Turn early, tap the handbrake, stay on the power
lesson-jump = The jump
    .advice = You can't steer in the air. Line the car up before the crest, take it as fast as you dare, and land straight. Each metre flown scores, if you stay on the road afterwards.
    .tip = Straighten up before the crest
lesson-pace-notes = Pace notes
    .advice = At night you drive by the notes. Each gives a corner's side and its grade, from 6 for nearly straight to 1 for the slowest. More beeps mean a slower corner. Trust them, and brake before you see it.
    .tip = The lower the number, the slower the corner
lesson-pit-stop = The pit stop
    .advice = You have too little fuel to finish. Near the end of the first lap, leave the road for the pit lane, where the limiter slows you. Stop in the lit box, wait for the crew, and go. The run counts only with a stop.
    .tip = Pit on lap 1, and stop in the lit box

## The preview of an import

preview-title = Import
preview-keep = Add this track
    .help = The file's own lines are blue. Choose another course from the list.
preview-keep-and-stay = Add it, and choose another
preview-direction = Direction
preview-as-found = As found
preview-reversed = Reversed
preview-start = Start
    .help = Moves the start along the road. You can also click on the map.
preview-circuit = Circuit
preview-stage = Stage
preview-candidate = { $kind }, { $length }
preview-making = Building the road…
preview-note = Note: { $note }.
preview-refused = This can't be raced: { $cause }.
preview-no-track = it makes no road
preview-pits = Pit lane
preview-pits-green = In green
preview-pits-none = None
preview-after-race = The import will be shown when you leave the race.

## The garage and assists

garage-tyres = Tyres
    .help = Soft grips most, hard lasts twice as long, wet is for rain, and rally is for dirt and snow.
garage-automatic = Crew's choice
garage-pressure = Tyre pressure
    .help = A tyre grips best at one pressure when hot. Raise it if the tyres run cool, and lower it if they run hot.
in-kilopascals = { $amount } kPa
garage-fuel = Fuel
    .help = Less fuel is lighter and quicker, but may call for a stop. The crew puts in enough for the distance.
in-litres = { $amount } L
garage-brake-bias = Brake bias
    .help = More at the front is steadier. More at the rear turns the car in under braking, and can spin it.
garage-wing = Wings
    .help = More wing grips better in fast corners, and costs top speed.
garage-wing-balance = Wing balance
    .help = More at the front turns harder in fast corners, until the tail steps out.
garage-gearing = Gearing
    .help = Minus is shorter, and pulls harder out of corners. Plus is longer, for long straights.
garage-differential = Differential
    .help = Plus locks it, for traction and for slides. Minus opens it, so that the car turns more freely.
in-newtons-per-millimetre = { $amount } N/mm
garage-front-springs = Front springs
    .help = Stiffer answers sooner and holds the nose up, but grips less over bumps and runs wider.
garage-rear-springs = Rear springs
    .help = Stiffer turns the car more readily. Softer gives more traction, and lands more gently.
garage-front-dampers = Front dampers
    .help = Firmer settles the body sooner after a landing. Softer lets the wheels follow kerbs and ruts.
garage-rear-dampers = Rear dampers
    .help = { garage-front-dampers.help }
in-newton-seconds-per-metre = { $amount } N·s/m
garage-front-bar = Front anti-roll bar
    .help = Stiffer leans less and makes the nose run wide, which is safer.
garage-rear-bar = Rear anti-roll bar
    .help = Stiffer leans less and frees the tail, which turns the car.
garage-front-height = Front ride height
    .help = Lower corners better on a smooth road. Higher keeps the floor off kerbs and landings.
garage-rear-height = Rear ride height
    .help = As at the front. With detailed physics, a higher tail also moves the downforce forward.
in-millimetres = { $amount } mm
garage-own = Standard
garage-front-share = { $percent }% front
garage-tyres-and-brakes = Wheels
garage-wings-and-gears = Wings, gears
garage-suspension = Suspension
garage-reset = Back to the car's own
    .help = The car's own set-up is a good one everywhere. Change one thing at a time.
garage-scope = A set-up belongs to one car on one track.
ask-reset-setup = Go back to the car's own set-up?
    .message = Your changes for this track will be lost.
    .no = Keep mine
    .yes = Go back
garage-weight-balance = Weight
garage-mass-height = Centre of mass
garage-roll-balance = Roll stiffness
garage-front-ride = Front ride
garage-rear-ride = Rear ride
in-hertz = { $amount } Hz
garage-untouched = Car's own set-up
garage-changed = Your set-up
garage = Garage
    .help = Tyres, fuel, wings, gears and suspension, saved for each car and track.
assists-auto = Suit the road
assists-full = Full
assists-drift = Drift
assists-own = Your own
settings-assists = Assists
    .help = Full ends a slide as it begins. Drift lets it grow, and keeps it from becoming a spin. Suit the road drifts on dirt and snow and in a car that is made for it, and is otherwise full.

## Races and replays

loading-saved-race = Saved race
loading-replay = Replay
loading-failed = { $track } can't be raced: { $cause }
loading-qualifying = Qualifying
loading-flying-laps =
    { $count ->
        [one] { $count } flying lap
       *[other] { $count } flying laps
    }
medal-won = { $medal }: won
briefing-title = Get ready
briefing-advice = Brake before each corner, then accelerate out of it.
briefing-start = To the grid
controls-heading = Controls
player-number = Player { $number }
notice-key = { $keys }: { $action }
notice-rewinding = Rewinding: { $seconds } s left
notice-watching = Watching { $driver }
notice-overloaded = Running slow: the computer can't keep up
notice-overloaded-short = Running slow
notice-slow-motion = Time × { $speed }  ·  This lap sets no record
notice-fast-forward = Time × { $speed }
notice-go = Go
notice-brake = Brake
notice-steer = Steer
notice-back-to-editor = Back to the editor
ask-restart = Restart the race?
    .message = The laps so far will be lost unless you have saved them.
    .no = Stay
    .yes = Restart
ask-retire = Retire from the race?
    .message = The race ends now, and counts as one that you did not finish.
    .no = Stay
    .yes = Retire
ask-leave = Leave the track?
    .message = You can't come back to this session unless you have saved it.
    .no = Stay
    .yes = Leave
pause-resume = Resume
pause-restart = Restart
pause-save = Save for later
skip-to-results = Skip to the results
pause-retire = Retire
pause-end-session = End and see the times
pause-leave-race = Leave the race
leave = Leave
pause-title = Paused
race-new-record = New record
race-medal = { $medal } medal
race-reloaded = Reloaded from the saved file.
race-saved = Saved under Replays and saves, in the main menu.
race-recording-full = The replay is full, so it will end here. The race goes on.
record = Record
race-earlier-record = Old record
race-camera = Camera
replay-timeline = Timeline
replay-mark = Mark
replay-highlights = Highlights
replay-free-camera = Free camera
replay-photo = Photo
replay-two-drivers = { $driver } and { $other }
mark-start = The start
mark-lap = Lap { $lap }
mark-pass = A pass
mark-crash = A crash
mark-jump = A jump
mark-finish = The flag
photo-take = Take it
photo-saved = The photo is { $path }
flying-pause = Pause
flying-move = Move
flying-rise = Rise, sink
flying-zoom = Zoom
flying-tilt = Hold to tilt
replay-speed = Speed
replay-view = View
# In place of a driver's name, while the TV camera chooses whom to show.
replay-best-fight = The best fight

## Results

compare-nothing = There is no whole lap to show.
compare-axes = Speed ({ $speed }) by distance ({ $distance })
driver = Driver
compare-no-lap = No lap
compare-lap = Lap { $lap }  ·  { $time }
lap = Lap
results-table = Results
results-compare = Compare laps
results-positions = Positions
results-estimates = Times in grey are estimates: those cars were still racing.
column-total = Total
column-out-after = Out after
# Rivals is the row `career-level`.
results-too-easy = Too easy? Set Rivals to { $level } on the career's page.
results-too-hard = A trophy needs the first three. Too hard? Set Rivals to { $level } on the career's page.
results-level-up = The suggested level rises from { $from } to { $to }.
results-level-down = The suggested level eases from { $from } to { $to }.
ask-leave-grid = Leave before the race?
    .message = Your place on the grid will be lost.
    .no = Stay
    .yes = Leave
results-to-the-race = To the race
continue = Continue
results-watch = Watch the replay
results-kept = Replay kept
results-keep = Keep the replay
results-again = Go again
results-replay-safe = Kept for good, under Replays and saves.
results-best-lap = Best lap { $time }
results-stage-time = Stage time { $time }
results-no-time = No time set
pole-position = Pole position
results-you-start = You start { $place }
results-winner = { $driver } wins
results-retired = Retired
results-disqualified = Disqualified
results-you-win = You win
results-you-finish = You finish { $place }
column-position = Pos
car = Car
column-grid = Grid
column-time = Time
best-lap = Best lap
column-stops = Stops
column-penalty = Penalty
column-laps = Laps
column-gap = Gap
results-no-laps = No lap was completed.
results-penalty-seconds = +{ $seconds } s
results-lap-best = Best
results-lap-void = Void
trial-new-record = A new record
trial-off-the-record = { $seconds } s off the record
trial-aided = That lap had help, so it sets no record
trial-no-lap = A clean lap sets a time

## What an online server tells its players

peer-malformed = it sent a faulty message ({ $code })
peer-flooding = it sent too much, too fast
peer-bad-state = it sent a race that can't be run: { $cause }

net-joined = { $name } has joined.
net-returned = { $name } is back.
net-left = { $name } has left.
net-dropped = { $name } has lost the connection.
net-was-kicked = { $name } was removed from the game.
net-was-banned = { $name } was banned.
net-took-over = { $name } has taken over a robot's car.
net-cannot-race = The race can't start: { $cause }
net-now-admin = You are now an admin.
net-wrong-admin-password = That is not the admin password, or it came too soon after a wrong one.
net-admins-only = Only the host or an admin can do that.
net-no-room = There is no room for that.
net-no-free-car = No robot's car is free.
net-not-on-offer = The host has no such track or car.
net-chat-too-fast = You are writing too fast, so that line was not sent.
net-too-often = You have asked for that too often. Wait a moment, and try again.
net-usual-server-name = Twincam server

# Why a player isn't, or is no longer, in a game.
net-server-newer = The server runs a newer version of Twincam (online version { $server }, and yours is { $ours }). Update Twincam to join it.
net-server-older = The server runs an older version of Twincam (online version { $server }, and yours is { $ours }). Its host needs to update.
net-needs-password = This server needs a password.
net-wrong-password = The password is wrong.
net-too-many-tries = Too many wrong passwords have been tried. Wait { $seconds } s, and try again.
net-full = The server is full.
net-banned = You are banned from this server.
net-kicked = The host has kicked you from the game.
net-host-quit = The host has quit, and the server is closed.
net-flooding = The server dropped you for sending too much.
net-malformed = The server dropped you for sending something that it couldn't read.
net-too-slow = The server dropped you because your connection stalled. Join again to get your car back.
net-replaced = You have joined this server again from another window.
net-no-answer = There is no answer from the server. Check the address, that the host is running, and that its UDP port is open.
net-unknown-host = No computer of that name was found. Check its spelling.
net-lost = The connection to the server is lost: the host has quit, or the network is down.
net-key-changed = This server's key has changed, from { $known } to { $found }. Its host may have reinstalled Twincam, or someone may be posing as it. Ask the host before you trust it. No password has been sent.
net-wrong-key = The server that answered doesn't have the invite's key, so its fingerprint is wrong. Ask the host for a new invite.
net-bad-server = The server sent something that is not allowed: { $cause }
net-bad-content = The host's track or car can't be used: { $cause }
net-failed = The network can't be used: { $cause }
net-port-taken = UDP port { $port } is in use. Close the other server, or choose another port.
net-cannot-listen = The server can't listen on { $address }: { $cause }
net-damaged-invite = This invite is cut off or mistyped. Copy all of it again.
net-bad-port = A port is a number from 1 to 65535.
net-bad-host = This is not an address, a computer's name or an invite.

## Online: hosting and joining

mode-online = Online
    .help = Race friends over the internet or the local network. You need no account.
online-subtitle = Up to 32 players, and no account
online-host = Host a game
    .help = You choose the races, and friends join you.
online-name = Your name
    .empty = Player
    .help = Type the name that the others see.
online-join-heading = Join a friend
online-address = Address or invite
    .help = Type an address, or paste an invite with Ctrl+V, and press Enter.
online-join = Join
online-paste = Paste an invite and join
    .help = Copy the invite that the host sent you, and then press this.
online-advice = An invite holds the host's address and key, so you know who has answered. An address looks like 192.168.1.20 or races.example.org:27460.
online-nearby = On this network
online-looking = Looking for games. They appear here by themselves.
online-not-looking = Not looking for games, because network.address in settings.ron keeps Twincam to this computer.
online-cannot-look = Can't look for games: { $cause }
online-recent = Recent servers
online-no-recent = The servers that you join will be listed here.
online-has-password = Needs a password
online-other-release = Twincam { $version }
online-places = { $players } of { $most } players
host-start = Open the lobby
    .help = You choose the track and the rules there.
host-name = Game's name
    .empty = Named after you
host-usual-name = { $name }'s game
host-password = Password
    .empty = None
    .help = Without one, anyone who can reach this computer can join.
host-limit = Player limit
host-map-port = Open the port by UPnP
    .help = Asks your router to let friends in from the internet, until you stop hosting.
host-near-heading = Friends on this network
host-near = They find your game under Online, and need no address.
host-far-heading = Friends on the internet
host-far-closed = They need your invite, and your router must pass on UDP port { $port }. Turn on UPnP to have Twincam ask for that, or forward the port yourself. The lobby says who can reach you.
host-far-mapped = They need your invite. Twincam will ask your router to pass on UDP port { $port }, and to close it when you stop hosting. The lobby says whether that worked.
host-content-heading = Your tracks and cars
host-content = Any that a friend lacks are sent with the race.
door-connecting = Connecting
door-waiting = Waiting for the server to answer.
door-password = Password
door-key-changed = The server's key has changed
door-stay-away = Don't join
door-trust = Trust the new key
door-disconnected = You have left the game
door-cannot-join = Can't join
door-rejoin = Rejoin
door-try-again = Try again

## Online: who can reach the host

invite-copy = Copy the invite
    .help = Send it to your friends. They paste it under Online.
invite-copied = The invite is on the clipboard.
audience-internet = Internet
audience-local = This network
audience-ipv6 = IPv6
reach-open = Friends on the internet can join
reach-local = Only this network can join
reach-nobody = Nobody else can join
reach-asking = Asking the router
reach-wait = Friends on this network can join already.
reach-loopback = network.address in settings.ron keeps the game to this computer. Set it to "::" to let others in.
reach-no-network = This computer is on no network. Connect it, and host again.
reach-direct = This computer is on the internet itself. If nobody gets in, allow UDP port { $port } in its firewall.
reach-mapped = Your router has opened a port, and closes it when you stop hosting. If nobody gets in, allow UDP port { $port } in this computer's firewall.
reach-not-asked = For friends on the internet, host again with UPnP on. Or have your router forward UDP port { $port } to { $ip }, and tell them the outside address that the router shows.
reach-no-gateway = No router answered by UPnP. Turn UPnP on in your router's settings and host again. Or have it forward UDP port { $port } to { $ip }, and tell your friends the outside address that it shows.
reach-refused = Your router refused to open the port. In its settings, allow UPnP for this computer. Or have it forward UDP port { $port } to { $ip }, and tell your friends the outside address that it shows.
reach-second-router = Your router is behind another one. Have that one forward UDP port { $port } to { $outside }, and tell your friends the outside address that it shows. If it isn't yours, let a friend host.
reach-carrier-grade = Your provider shares one address among its customers, and gave your router { $outside }, so no port can be opened. Let a friend host, use IPv6 if you have it, or ask the provider for a public address.
reach-router-offline = Your router says that it has no connection to the internet. Check that, and host again.
server-copy = Copy the address
server-copied = The address is on the clipboard.
server-address = You joined by
server-admin = Admin
    .empty = Admin password
    .help = A dedicated server's admin can set the races, kick and ban.
server-advice = If you drop out of a race, a robot drives until you are back, and you get your car again.

## Online: the lobby and the race

lobby-ready = Ready
    .help = The race starts when everyone is ready.
lobby-not-ready = Not ready
lobby-take-part = Take part
lobby-watch = Watch the race
lobby-back-to-car = Back to your car
lobby-take-over = Take over a robot
lobby-start = Start now
    .help = Starts the race without waiting for anyone.
lobby-end-race = End the race
lobby-tab-race = Race
lobby-tab-rules = Rules
lobby-tab-car = Car
lobby-tab-points = Points
lobby-tab-invite = Invite
lobby-tab-server = Server
lobby-spectate = Only watch
lobby-players-here = Players here
    .help = Up to four share this screen. Two can share the keyboard.
lobby-choosing-for = Choosing for
lobby-paint = Paint
lobby-pattern = Pattern
lobby-car-from-host = This car comes from the host with the race.
lobby-no-points = Points run from race to race, for as long as the game is open.
lobby-reset-points = Clear the points
stage-waiting =
    { $count ->
        [0] Nobody is ready yet
       *[other] { $count } ready
    }
stage-starting = The race starts in { $seconds } s
stage-countdown = Get ready
stage-loading = Loading the race
stage-qualifying = Qualifying is under way
stage-racing = A race is under way
pattern-stripe = Stripe
pattern-twin-stripes = Twin stripes
pattern-nose = Nose
pattern-roof = Roof
pattern-arrow = Arrow
pattern-halves = Halves
pattern-belt = Belt
pattern-saddle = Saddle
pattern-rails = Rails
pattern-works = Works
pattern-flanks = Flanks
plan-voting = Players vote
    .help = On the track, the laps, the weather, contact and qualifying.
plan-qualifying = Qualifying
plan-contact = Contact
    .help = Without it, cars pass through each other.
plan-cars = Cars
plan-any-car = Any
plan-some-cars = { $count } kinds
plan-fill-to = Fill to { $count } cars
plan-robots =
    { $count ->
        [one] { $count } robot
       *[other] { $count } robots
    }
vote-track = Vote: track
vote-laps = Vote: laps
vote-weather = Vote: weather
vote-contact = Vote: contact
vote-qualifying = Vote: qualifying
vote-none = No vote
column-ping = Ping
column-points-short = Pts
column-evening = The evening
column-unfinished = { $track }, unfinished
member = Player
    .help = Select a player to mute them. The host can also kick or ban.
member-admin = Host
member-muted = Muted
member-watching = Watching
member-message = Muting hides this player's chat, on your screen only.
member-message-admin = Muting hides this player's chat, on your screen only. A player who is kicked can come back, and one who is banned can't.
member-mute = Mute
member-unmute = Unmute
member-kick = Kick
member-ban = Ban
chat-write = Type to chat
chat-write-racing = Enter sends, and Esc closes
ask-reset-points = Clear the points?
    .message = Everyone starts again from nothing.
    .no = Keep them
    .yes = Clear
ask-stop-hosting = Stop hosting?
    .message = The game ends for everyone in it.
    .no = Stay
    .yes = Stop
ask-leave-lobby = Leave this game?
    .message = You can join it again from the recent servers.
    .no = Stay
    .yes = Leave
ask-end-race = End the race for everyone?
    .message = The cars are classified as they stand.
    .no = Race on
    .yes = End it
ask-retire-online = Retire from this race?
    .message = You can watch the rest of it.
    .no = Race on
    .yes = Retire
online-goes-on = The race goes on
online-to-lobby = Back to the lobby
    .help = A robot drives your car until you come back.
online-take-this = Drive for { $driver }
notice-chat = Chat
notice-menu = Menu
notice-watch-others = Watch the others finish
notice-lagging = Bad connection: you are a ghost
hud-name-tag-lagging = { $driver }, lagging
results-on-pole = { $driver } is on pole
overlay-ping = Ping
overlay-loss = Packets lost
overlay-rollback = Rollback
overlay-rollback-depth = { $ticks } ticks, { $ms } ms

## The performance overlay

overlay-threading-pinned = Threading: { $mode }, pinned
overlay-threading = Threading: { $mode }
overlay-frame-time = { $fps } fps, { $ms } ms
overlay-frame = Frame
overlay-step-time = { $us } µs
overlay-step = Step
overlay-peak = { $figure }, peak { $peak }
overlay-age-ms = { $ms } ms
overlay-running-slow = running slow
overlay-keeping-up = keeping up
overlay-calls = { $calls } calls, { $triangles } triangles
overlay-buffers = { $buffers } buffers, { $mb } MB
overlay-age = Age of the situation
overlay-clock = Race clock
overlay-jobs = Jobs waiting
overlay-drawn = Drawn
overlay-meshes = Meshes

## Notices

launch-lowered-quality = There is no graphics card in use, so the quality is set to Low. Settings can change it.
launch-slow-quality = There is no graphics card in use. Low quality, in Settings, runs much faster.
launch-no-watcher = Changes to mods won't be noticed while the game runs: { $cause }
cannot-save = can't save { $path }: { $cause }
imported = The { $kind } "{ $name }" is ready to race.
race-no-local-car = it has no car for a player
save-no-purpose = the saved race doesn't say what it was for ({ $cause })
apart-renamed = Renamed
file-begun-again = the old file can't be used, so a new one was begun. { $problem }
file-kept-aside = { $cause } (the file is kept as { $name })
settings-bad-line = line { $line } has an error
settings-change-unsaved = { $cause }, so the change lasts only until you quit
file-read-only = the file is read-only
launch-high-failed = High quality doesn't work with this graphics driver, so the game is at Low: { $cause }
language-no-font = No installed font has the letters of the language "{ $code }", so the game is in English.
language-unknown = There is no file for the language "{ $code }", so the game is in English.
awake-reason = A race is under way

## Diagnostics: any file
##
## The window shows these, and the command line prints them, after the file, the place and the field that they are about.
## So they begin in lower case and have no full stop. `backticks` hold words of a file, which stay as they are.
## A $cause is another diagnostic, or what a library or the system said.

quoted = { $cause }
value-out-of-range = { $value } is out of range; use a value from { $low } to { $high }
value-not-finite = { $value } is not a finite number; use a value from { $low } to { $high }
file-too-large-to-write = it would take { $length_mib } MiB, and Twincam reads no more than { $most_mib } MiB
file-unreadable = can't be read: { $cause }
file-too-large = the file is larger than the limit of { $most_mib } MiB
suggest-likeliest = did you mean `{ $word }`?
suggest-all = use one of `{ $words }`
suggest-removal = remove it
file-empty = the file is empty
file-not-utf-8 = this is not UTF-8 text; save the file as UTF-8
file-version-zero = there is no format version 0; write `version: { $current }`
file-version-newer = this is format version { $version }, and this Twincam reads up to { $current }; update Twincam

## Diagnostics: RON

ron-invisible = there is an invisible character here (U+{ $code }); delete it
ron-unknown-field = unknown field `{ $found }`; { $suggestion }
ron-unknown-value = unknown value `{ $found }`; { $suggestion }
ron-missing-field = the field `{ $field }` is missing; add it
ron-field-twice = the field `{ $field }` is given twice; remove one
ron-other-name = expected `{ $expected }(`, not `{ $found }`
ron-unclosed-text = this text has no closing `"`
ron-unclosed-comment = a `/*` comment is never closed
ron-bad-escape = in text, write `\\` for a backslash and `\"` for a quote
ron-hash-comment = a comment begins with `//`, not `#`
ron-cut-off = the file ends too soon; is it cut off, or is a closing bracket missing?
ron-expected-whole-number = expected a whole number, such as `12`
ron-unit = write the number without a unit
ron-out-of-bounds = this number is too large, or is negative where it can't be
ron-expected-fields = expected fields in round brackets, as in `(name: value)`
ron-expected-values = expected values in round brackets, as in `(1, 2)`
ron-expected-list = expected a list in square brackets, as in `[a, b]`
ron-expected-comma = expected `,` or a closing bracket before this
ron-expected-number = expected a number, such as `12` or `12.5`
ron-expected-truth = expected `true` or `false`
ron-expected-text = expected text in straight double quotes
ron-expected-colon = expected `:` after the field's name
ron-expected-field-name = expected a field's name: write `(name: value)`, and `1.5` for `1,5`
ron-expected-name = expected a name, without quotes
ron-trailing = there is more after the last closing bracket; is a bracket closed too soon?

## Diagnostics: models, pictures, sounds and packs

value-too-many = there are { $count }, and the most is { $most }
files-not-installed = the mod that has this file is not installed
files-not-sent = the host didn't send this file; it may be too large to send
files-outside = it lies outside the mod's own folder; name a file beside the mod, or in its pack
files-not-a-file = it is not a plain file
files-bad-name = a file's name has at most { $most } bytes, and no control characters
files-too-large-together = with this, the files come to more than { $most_mib } MiB
content-ambiguous = more than one has this name; give one of `{ $ids }`
content-stray = a text editor has added `.txt` to its name; rename it to `{ $name }`
model-unreadable = it can't be read as glTF 2.0: { $cause }
model-data-missing = it is cut short, or points to data that it doesn't have
model-bad-link = it links to `{ $uri }`, but { $cause }
model-extension = it needs the extension `{ $extension }`; export it again without compression
model-node-twice = node { $node } is in its scene more than once
model-empty = its scene has no triangles
model-too-far = it has a point that is not a number, or is over 1,000 km away
model-too-many-parts = it has more than { $most } nodes, meshes and other parts
model-too-many-triangles = with this, the mod has more than { $most } triangles
model-too-many-pictures = with this, the mod has more than { $most } pictures or { $megapixels } megapixels
model-no-wheels = body.model: no four round parts are named `wheel`, so its wheels won't turn
model-no-paint = body.model: no material is named `paint`, so every car looks the same, and no livery shows
sign-letters = `{ $words }` has letters that signs leave blank; they have A to Z, digits and a few marks, and a picture can have any
sound-unplayable = it can't be played: { $cause }
sound-length = a loop lasts from { $least_s } to { $most_s } seconds
scr-waiting = Waiting for an SCR client on { $address }
scr-silent = The SCR client on { $address } has fallen silent, so its car retires. A longer --scr-timeout gives it more time
scr-cannot-listen = can't listen for an SCR client on { $address }: { $cause }
pack-not-a-zip = it can't be read as a zip: { $cause }
pack-empty = it has no track, car, championship or career; each is a `.ron` file
pack-too-large = a pack has at most { $most } files and { $most_mib } MiB unpacked, and no file over { $file_mib } MiB
pack-entry-outside = its file { $name } is a link, or would lie outside the pack
pack-entry-twice = the pack would have two files named `{ $name }`
pack-entry-unreadable = its file `{ $name }` can't be unpacked: { $cause }
pack-entry-unwanted = a pack can't hold a hidden file, or one of this kind
model-picture = its image { $image } can't be used: { $cause }

## Diagnostics: tracks

track-too-few-points = a track needs at least { $least } points, and this has { $count }
track-repeats-first-point = this repeats the first point; remove it, as the track closes by itself
track-repeats-point = this repeats the point before it; remove one of them
track-too-many-jumps = a track has at most { $most }, and this has { $count }
track-too-narrow = `left_m` and `right_m` make the road { $width_m } m wide; it needs { $least_m } m
track-too-long = the track is { $length_km } km long, and the limit is { $most_km } km
track-too-short = the track is { $length_m } m long, and needs at least { $least_m } m; are the points in metres?
track-start-too-late = this leaves less than { $least_m } m from the start to the last point
track-jump-past-finish = it lies past the finish, which is at { $length_m } m
track-narrowed = the road is narrowed where two stretches lie close together
track-runs-into-itself = the road here runs into the stretch after point { $other }; move them apart
track-too-many-crossings = the road crosses itself more than { $most } times
track-low-bridge = the road crosses the stretch after point { $under } with { $clearance_m } m of clearance, and a bridge needs { $least_m } m; { $fix }
track-low-bridge-change-heights = change the heights, or remove them all to have ramps derived
track-low-bridge-move-crossings = there is no room for ramps, so move the crossings apart
track-jump-too-steep = it is too steep; make each side at least four times as long as it is high
track-jump-on-bridge = it lies on or under a bridge; move it along the road
track-pit-lane-length = the lane is { $length_m } m long; it needs { $least_m } m and may take { $most_m } m
track-pit-lane-moved = there is no room for the lane there, so it was moved
track-no-pit-lane = no stretch has room for a pit lane, so there are no pit stops
track-turn-too-tight = the turn near here is too tight to drive: its radius is under { $least_m } m; spread the points or give the corner a `radius_m`
track-too-steep = the road after here is steeper than { $most_percent }%; bring the heights closer
track-corners-overlap = the corners need { $needed_m } m between points { $first } and { $second }, which are { $apart_m } m apart; use a smaller radius or move them apart

## Diagnostics: cars

car-red-line-low = the red line must be at least twice `idle_rpm`
car-wheelbase-long = the wheelbase is longer than `body.length_m`
car-tank-small = the tank needs at least { $least_l } litres; an electric car has `cylinders: 0`
car-battery-with-engine = only an electric car has a battery; give its engine `cylinders: 0`
car-torque-points = the curve needs 1 to { $most } points, and has { $count }
car-revs-out-of-order = the revs are out of order; list the points from low revs to high
car-too-weak = the engine gives under 5 kW, which is too little to race
car-gear-count = a gearbox needs 1 to { $most } gears, and this has { $count }
car-gears-out-of-order = the gears are out of order; each ratio must be below the one before

## Diagnostics: races and championships

entry-car-count = a race has from 1 to { $most } cars, and this has { $count }
entry-lap-count = a race has from 1 to { $most } laps, and this has { $laps }
entry-not-in-race = its car or grid slot is not in this race
entry-slot-taken = another car has its grid slot
entry-setup-out-of-range = a value is out of its range
entry-grid-full = the limit on this track is { $capacity } cars, and the race has { $count }
state-other-entries = it was saved from another entry list
state-impossible = it names cars or times that this race doesn't have
state-other-content = it was saved from another track or car
test-drive-unfinished = a robot can't finish; it gets to { $distance_m } m into the lap, after point { $point }
test-drive-field = test drive
championship-count =
    { $field ->
        [rivals] a championship has from 1 to { $most } rivals, and this has { $count }
       *[rounds] a championship has from 1 to { $most } rounds, and this has { $count }
    }
championship-rival-name = points are kept by name, so each rival needs one of their own, and not "{ $player }"
championship-round-without-track = a round needs a `track`, as `twincam list` names it
setup-out-of-range = a value is outside the garage's range
content-needs-import = this must be converted first, with `twincam import FILE -o OUT.ron`
content-unknown =
    { $kind ->
        [track] there is no track or file of this name; { $suggestion }
        [car] there is no car or file of this name; { $suggestion }
       *[championship] there is no championship or file of this name; { $suggestion }
    }
content-no-user-folder = there is no user folder to put it in
content-unwritable = can't be written: { $cause }

career-unknown-rival = the career has no rival of this name; { $suggestion }
career-event-name = each event needs a name of its own
goal-out-of-order = gold must ask the most and bronze the least, and each more than nothing

## Diagnostics: imports, and their notes on what was left out, guessed or changed

import-unknown-format = the name must end in .csv, .geojson, .json, .osm, .kml, .kmz, .gpx, .xml or .ron, which tells the format
import-no-such-candidate = there is no candidate { $number }, as the file has { $count }
import-flags-unused = these flags mean nothing for this file: { $flags }
import-name-garbled = the file is not UTF-8 text, so some letters of the name are lost
import-fault-on-lap = { $distance_m } m into the lap: { $cause }
import-no-widths = the file gives no widths, so the road is { $width_m } m wide
import-too-few-points = a track needs { $least } points at least { $apart_m } m apart; if these are degrees in a CSV file, name the columns `lon` and `lat`
import-heights-unraceable = the heights are left out, as they can't be raced ({ $cause })
import-too-short = the line is { $length_m } m long, and a track needs { $least_m } m; if it is a model or in other units, give `--scale`
import-fixes-dropped = lost or wild fixes are dropped: { $count }
import-heights-mended = missing or impossible heights are filled in from their neighbours: { $count }
import-laps =
    { $count ->
        [1] one whole lap is used
       *[other] { $count } laps are averaged
    }
import-drive-left-out = { $spare_m } m of driving that are not part of the lap are left out
import-way-back-left-out = the line comes back the way that it went, and only the way out is used
import-widened = the road is widened wherever it was under { $least_m } m
import-slopes-eased = slopes over { $percent }% are eased
import-ends-joined = the line's ends were { $gap_m } m apart, and are joined
import-tangled = the line runs over the same ground again and again; are its points in driving order?
import-smoothed = the points are scattered by about { $noise_m } m, and are smoothed
import-turns-opened = turns tighter than { $radius_m } m in radius are opened out
import-stretches-parted = stretches closer than { $gap_m } m are moved apart
import-not-degrees = ({ $x }, { $y }) is not a longitude and a latitude; export the file in WGS 84 degrees
import-line-count = the file has { $count } lines, and a track needs from 1 to { $most }
import-lines-left-out = lines that are not part of the circuit are left out: { $count }
import-width-left-out = the width of { $width_m } m is out of range, and is left out
csv-widths-missing = where a row gives no width for a side, the usual one is used; rows: { $count }
csv-coordinate-missing = this row lacks a coordinate; fill it in or remove the row
csv-no-points = no row holds a point; each needs at least x and y, in metres
csv-columns-unclear = it isn't clear what these { $count } columns hold; add a header such as `x,y,width,z`
csv-no-header-plain = no header names the columns, so they are taken as x and y
csv-columns-left-out =
    { $more ->
        [0] columns left out: { $names }
       *[other] columns left out: { $names } and { $more } more
    }
csv-y-is-up = y is taken as the height, and north as minus z; `--up z` says otherwise
csv-widths-signed = one side's widths are all negative, and are taken as distances
csv-recentred = the line runs along an edge in places, and is moved to the middle of the road
csv-one-edge = the file gives only one edge, which is taken as the centre line
csv-too-narrow = the road is { $width_m } m wide; if this is a model, try `--scale { $scale }`, or else give `--width`
csv-bank-unit = the banking has no unit, and is taken as { $unit ->
        [radians] radians
       *[degrees] degrees
    }
csv-bank-flipped = the banking leans out of the corners, so its sign is reversed
csv-bank-too-steep = the banking reaches { $bank_deg } degrees, and is left out
csv-cones = these are cones, and the road runs between them
csv-cones-unraceable = these are cones, and the line between them can't be raced: { $cause }
csv-cones-count = these are cones, and each side needs from { $least } to { $most }
csv-no-header-space = no header names the columns, so they are taken as x, y and z
csv-no-header-width = no header names the columns, so they are taken as x, y and width
csv-no-header-sides = no header names the columns, so they are taken as x, y, right and left
csv-column = column { $number }
csv-not-a-number = { $column } is `{ $cell }`, which is not a finite number
csv-comma-unclear = { $column } is `{ $cell }`, whose comma could mark decimals or thousands; write it with a decimal point
csv-other-decimal-mark = { $column } is `{ $cell }`, but the other rows mark decimals with `{ $mark }`; write them alike
csv-beyond-header = this number has no column in the header; add one, or quote any number that has a comma
script-out-of-order = time_s: { $time_s } is not after the row before, at { $before_s }; put the rows in order
script-no-rows = there is no row below the header
script-no-header = there is no header; begin the file with `{ $header }`
script-column-missing = the header has no `{ $name }`; it needs `{ $header }`
script-column-twice = the column `{ $name }` is given twice; remove one
script-value-missing = { $name } is missing; every row needs all five values
map-no-lines = the file has no lines
map-too-small = no road in the file is { $least_m } m long, and its longest line is { $length_m } m
map-no-road-tags = no line is tagged as a road, so lines of any kind are used
map-gaps-joined =
    { $count ->
        [one] a gap of { $gap_m } m is joined
       *[other] { $count } gaps of up to { $gap_m } m are joined
    }
map-wrong-way = { $length_m } m of one-way road are driven the wrong way
map-start-guessed = the map shows no start or pits, so the start is on the longest straight
map-ways-without-nodes = the ways have no places; export their nodes too, as with `out geom;` in Overpass
map-query-failed = the file holds only an error from Overpass: { $cause }
map-json-unexpected = this is neither GeoJSON nor Overpass's JSON: { $cause }
map-not-osm = this is not an OpenStreetMap file, which begins with `<osm>`
map-bad-id = `{ $name }` must be a whole number
map-not-kml = this is not KML, which begins with `<kml>`
map-only-a-link = the file only links to a map elsewhere; export it again with its data
map-bad-coordinates = `{ $found }` is not a place; write `longitude,latitude`, with blanks between places
kmz-damaged = this is not a zip archive that can be read: { $cause }
kmz-no-kml = the archive holds no .kml file
kmz-too-large = the archive unpacks to more than the limit of { $most_mib } MiB
geojson-invalid = this is not valid JSON: { $cause }
geojson-unknown-type = `{ $found }` is not a GeoJSON type
geojson-no-type = an object has no `type`, so this is not GeoJSON
geojson-not-a-position = `{ $found }` is not a position; write `[longitude, latitude]`
gpx-wrong-root = this is not GPX, which begins with `<gpx>`
gpx-bad-degrees = `{ $name }` must be a number from -{ $most } to { $most }
xml-invalid = this is not valid XML: { $cause }
xml-cut-off = the file ends too soon; is it cut off?
xml-no-element = this is not XML: it has no element
xml-too-deep = elements are nested more than { $most } deep
torcs-unknown-kind = this is neither a TORCS track nor a car: it has no section `Main Track` or `Car`
torcs-not-finite = `{ $name }` is not a finite number
torcs-surfaces-unread = { $file } can't be read, so shared surfaces are judged by their names
torcs-segment-size = it needs `{ $key }`, of zero or more
torcs-segment-type = its type is `{ $found }`; use `str`, `lft` or `rgt`
torcs-segment-radius = its radius must be above zero
torcs-segment-steps = it has { $count } profile steps; use 1 to { $most }
torcs-segment = segment `{ $name }`: { $cause }
torcs-track-left-out = scenery, textures, bumps, kerbs and barrier styles are left out; Twincam makes its own
torcs-entity-unread = the entity `{ $name }` is not read
torcs-width-changed = the width of { $given_m } m is out of range, and becomes { $width_m } m
torcs-no-segments = there is no section `{ $path }`; is `version` in `Header` right?
torcs-too-many-pieces = the track has more than the limit of { $most } pieces
torcs-not-closed = the segments don't make a closed lap: it ends { $gap_m } m from its start
torcs-bent-to-close = the lap ends { $gap_m } m from its start, and is bent to close
torcs-no-pits = the track has no pits, so a lane is added where one fits
torcs-car-left-out = fast damping, third springs, roll centres, toe, droop, spinning inertias, gear losses and the 3D model are left out
torcs-category-unread = ../../categories/{ $category }.xml can't be read, so plain defaults fill the car's gaps
torcs-car-unraceable = the car can't be raced: { $cause }
torcs-value-changed = { $field } would be { $given }, which is out of range, and becomes { $value }
picture-untraceable = can't be traced: { $cause }
picture-unusual-colours = its colours are of an unusual kind
picture-unknown-format = it is not a PNG or JPEG picture
picture-size = it is { $width } by { $height } pixels, and each side may have from 1 to { $most }

## Diagnostics: stored files

# What a stored file holds. $name is the file's own word for it, and $key is that with hyphens for spaces.
format-name =
    { $key ->
        [records] records
        [replay] replay
        [ghost] ghost
        [saved-race] saved race
        [championship-seasons] championship seasons
        [race-set-up] race set-up
        [online-set-up] online set-up
        [car-set-ups] car set-ups
        [track-draft] track draft
       *[other] { $name }
    }
format-version-older = this is format version { $version }, which this Twincam doesn't read
format-other-contents = this holds { $found }, not { $wanted }
format-not-ours = this is not a Twincam { $format }
format-other-kind = this is a Twincam { $found }, not a { $wanted }
format-damaged = the { $format } is damaged or cut off
format-damaged-because = { format-damaged }: { $cause }
settings-expected-fields = a struct or a map
settings-unknown-key = no key is named { $name }; { $suggestion }
settings-axis-without-travel = { $action } has the same `rest` and `full`
ghost-poses-unsound = a ghost has at least two, in order of time
ghost-of-other-cars = it follows other cars than the players'
replay-channel-step = { $channel } has no usable step
replay-road-unsound = its centre line is no lap
replay-part-missing = part of the recording is missing
replay-damaged = the recording is damaged after { $time_s } s
replay-differs = the race differs from the recording at { $time_s } s (tick { $tick }): { $cause }
replay-check-interrupted = interrupted
replay-cars-differ = the cars are not as they were
replay-hash-differs = the state hash is different
race-not-resumable = this race can't be resumed: { $cause }

profiles-no-first = the first profile, whose id is 0, must come first
lap-altered = the lap doesn't come out as the file says when it is driven again, so it is refused
lap-no-time-trial = the lap wasn't driven alone and under a time trial's rules, so it is refused
lap-other-handling = the lap is from a release whose cars handle differently, so it can't be compared
music-unplayable = it can't be played as music: { $cause }
music-empty = it holds no sound

## Diagnostics: online play

peer-value-empty = it is empty
peer-setup-out-of-range = a value is out of its range
peer-id-too-long = it is longer than a file's name can be
peer-text-too-long = it has { $chars } characters, and the limit is { $limit }
peer-text-not-plain = it has control or invisible characters, or spare spaces
peer-stream-ended = its stream of messages has ended
peer-message-too-long = a message has { $bytes } bytes, and the limit is { $limit }
peer-quic-failed = QUIC failed with { $code }
peer-unknown-message = it is of no known kind
peer-out-of-turn = a message came out of turn
peer-too-fast = too much came too fast
peer-endless-race = it has no end
peer-car-not-in-race = one is not in the race, or is given twice
peer-not-on-offer = the server has none of this name
peer-too-large-to-send = it is too large to send; the limit is { $most_mib } MiB
net-bad-fingerprint = a fingerprint is 32 digits from 0 to 9 and a to f
net-bad-ban = a ban is an IP address without a port, or the 32 digits that the log gives for a player
net-bad-key = this is not a key; restore the file, or remove it to get a new key that others will be warned of
peer-too-many = there are { $count }, and the limit is { $limit }

## Diagnostics: the machine

no-home-folder = there is no home folder; set TWINCAM_HOME to a folder for the game's files
internal-error =
    { $place ->
        [simulation] the simulation stopped on an internal error: { $cause }
        [job] a job stopped on an internal error: { $cause }
        [save] a save stopped on an internal error: { $cause }
       *[thread] the { $place } thread stopped on an internal error: { $cause }
    }
internal-error-unexplained = no message
thread-not-started = can't start the { $name } thread: { $cause }
internal-error-ended = it ended by itself
opengl-too-old = Twincam needs OpenGL 3.3, and this graphics driver offers { $version }; update the driver
opengl-shaders = Twincam needs OpenGL 3.3, and this graphics driver could not compile its shaders; update the driver: { $cause }
no-sound-device = there is no sound device, so the game is silent ({ $cause })
window-closed = the window was closed from outside
window-not-opened = can't open a window: { $cause }; `twincam simulate` races without one
window-no-driver = it needs a desktop with an OpenGL driver ({ $cause })
window-display-silent = the display { $display } doesn't answer
window-no-display = there is no display, as DISPLAY is not set
picture-not-saved = { $path }: can't save the picture: { $cause }
journal-unwritable = { $path }: can't write the journal: { $cause }
file-kind-unknown = this Twincam doesn't know this kind of file; update Twincam
opengl-target = the driver refuses shadows or anti-aliasing
awake-refused = the screen can't be kept awake: { $cause }
language-bad-code = the file's name must be a language's code, such as `it.ftl` or `pt-BR.ftl`
language-bad-message = this is not a message in Fluent, such as `hint-back = Back`

## The track editor

editor-title = Track editor
editor-state-draft = Draft  ·  Ctrl+S saves
editor-state-saved = Saved
editor-open = Open
editor-random = Random
editor-draw = Draw
editor-undo = Undo
editor-redo = Redo
editor-fit = Fit
editor-test-drive = Test drive
    .help = Drive it alone. Esc brings you back.
editor-save = Save
    .help = Adds the track to the game. Until then, every edit is kept as a draft.
editor-race = Race
    .help = Race robots here, with the car, laps and difficulty of your last quick race.
editor-hint-typing = Enter keeps it, and Esc leaves it as it was.
editor-hint-draw = Click: next point  ·  C: make it a corner  ·  Click the first point to finish
editor-hint-shape = Drag a point  ·  Click the road to add one  ·  Drag the ground  ·  Wheel: zoom
editor-hint-selection = C: corner  ·  Del or right-click: delete  ·  Shift-click: a stretch  ·  Ctrl+Z: undo
editor-hint-picture = Drag the picture or its corners  ·  Right-drag: pan  ·  Wheel: zoom
editor-leave = Leave the editor?
    .message = This track has changes that are not saved. Kept as a draft, they come back the next time you open the editor.
    .stay = Stay
    .keep = Keep draft
    .discard = Discard
editor-saved-as = Saved as { $file }
editor-not-saved = Kept as a draft, as it can't be raced yet. { $problem }
editor-not-drivable = It can't be driven yet. { $problem }
editor-refused-large = That edit was taken back, as the track's file would be larger than the limit of { $limit } MiB. Delete or reset some points to make room.
editor-refused-far = That edit was taken back, as it goes too far off the map.
editor-draft-back = Your unsaved work on "{ $name }" is back.
editor-draft-gone = this draft has gone; another copy of the game may have carried it on
editor-not-a-track = this is a car, and the editor takes tracks
# The name that a built-in track is saved under.
editor-copy = { $name } copy

editor-welcome = Draw a lap
    .advice =
        Click to place points in driving order. The road closes by itself.
        Or press R for a random circuit, or drop a picture here to trace.
editor-pit-in = In
editor-pit-out = Out
editor-lap-estimate = Lap estimate
editor-length = Length
editor-corners = Corners
editor-climb = Climb { $metres } m
editor-measure = { $value } { $unit }
editor-problem-field = Point { $point }, { $field }: { $cause }
editor-problem-point = Point { $point }: { $cause }
editor-problem-pit-lane = Pit lane: { $cause }
editor-more-problems = And { $count } more.

editor-tab-track = Track
editor-tab-road = Road
editor-tab-point = Point
editor-tab-picture = Trace
editor-tab-place = Place
editor-tab-look = Look
editor-metres = { $value } m
editor-degrees = { $value }°
editor-percent = { $value }%
editor-inherited = ({ $value })
editor-bad-number = { $label } takes a number from { $low } to { $high }, with a dot for decimals, not "{ $typed }".
editor-name = Name
editor-description = Description
editor-theme = Theme
editor-scenery = Scenery
    .help = How thickly trees, rocks and houses stand.
editor-lap-length = Lap length
    .help = Scales the whole layout, and the picture with it.
editor-stage-length = Stage length
    .help = Scales the whole layout, and the picture with it.
editor-kind = Kind
    .help = A circuit closes by itself. A stage runs from its first point to its last.
editor-kind-circuit = Circuit
editor-kind-stage = Stage
editor-barriers = Barriers
    .help = Without them, a car that leaves the verge crashes and is put back on the road.
editor-random-stage = Random stage
editor-reverse = Reverse the direction
editor-another-track = Start another track
editor-seed = Random seed
    .help = Each number always makes the same circuit. Unsaved work stays under Open.
editor-new = New
editor-width = Width
    .help = Drag the number sideways, roll the wheel over it, or click it and type.
editor-runoff = Run-off
    .help = { editor-width.help }
editor-surface = Surface
    .help = A point's surface holds up to the next point. One in brackets is inherited.
editor-surface-asphalt = Asphalt
editor-surface-concrete = Concrete
editor-surface-cobbles = Cobbles
editor-surface-kerb = Kerb
editor-surface-dirt = Dirt
editor-surface-snow = Snow
editor-surface-grass = Grass
editor-surface-gravel = Gravel
editor-surface-sand = Sand
editor-verges = Verges
    .help = { editor-surface.help }
editor-start-and-pits = Start and pits
editor-start-line = Start line
    .help = Past the first point. You can also drag its flag on the map.
editor-pit-lane = Pit lane
    .help = Measured from the start line. You can also drag In and Out on the map.
editor-pit-lane-auto = Automatic
editor-pit-lane-left = On the left
editor-pit-lane-right = On the right
editor-pit-lane-off = None
editor-pit-entry = Pit entry
    .help = { editor-pit-lane.help }
editor-pit-exit = Pit exit
    .help = { editor-pit-lane.help }
editor-advice-no-point =
    Click a point to set its width, height, banking and surface.

    Shift-click another to take in the stretch between them.
editor-point = Point { $point }
editor-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
editor-corner = Corner
    .help = A corner is an arc between two straights. The road passes through any other point.
editor-radius = Radius
    .help = { editor-width.help }
editor-height = Height
    .help = The road runs smoothly between the points that have a height.
editor-banking = Banking
    .help = Positive raises the right edge, which suits a left turn.
editor-left-runoff = Left run-off
    .help = { editor-width.help }
editor-right-runoff = Right run-off
    .help = { editor-width.help }
editor-reset = Reset
    .help = Gives the point the road's own width, height, banking and surfaces.
editor-delete = Delete
editor-choose-picture = Choose a picture
editor-advice-no-picture = Or drop a PNG or JPEG on this window, such as a map or a sketch, and draw over it.
editor-picture-width = Picture width
    .help = { editor-width.help }
editor-opacity = Opacity
editor-remove-picture = Remove the picture
editor-advice-picture =
    Drag the picture to move it, or a corner to scale it.

    Or trace it at any size, and then type the true lap length on the Track tab.

editor-open-page = Open a track
    .footer = Unsaved work stays here as a draft.
editor-new-track = New track
    .detail = An empty sheet to draw on.
editor-random-track = Random track
editor-tag-draft = Draft
    .detail = Work that is not saved yet.
editor-tag-recovered = Recovered
    .detail = A draft that an earlier Twincam set aside. You may have saved or discarded this work since.
editor-tag-yours = Yours
editor-tag-built-in = Built in
    .detail = Saving it makes a copy of your own.
editor-tag-broken = Broken

## The track editor: places

editor-view-3d = 3D
editor-heights = Heights
editor-building = Building the view…
editor-profile = Drag a point up or down
editor-hint-3d = W A S D: fly  ·  Q, E: down, up  ·  Right-drag: look  ·  Wheel: closer  ·  V: the map
editor-hint-place = Click: place  ·  Drag: move  ·  Del: delete  ·  Right-drag: pan  ·  V: 3D
editor-brush = A click adds
editor-brush-none = Nothing
editor-thing = What
    .help = Models and pictures beside the track's file are listed too. Drop one on the window to add it.
editor-advice-place = Choose what a click adds, and click the ground, on the map or in 3D. Drag anything to move it, and select it to change it. Objects are scenery: cars knock cones and marker boards over, and pass through the rest.
editor-first-sign = Welcome
editor-words = Words
editor-turn = Turn
editor-size = Size
editor-lift = Above ground
editor-colour = Colour
    .help = { editor-colour-ground.help }
editor-bad-colour = A colour is six hex digits, such as #ff8800, and not "{ $typed }".
editor-span = Length
    .help = Clear it for the whole road.
editor-every = Every
editor-out = From the edge
    .help = Below 0, it stands on the road.
editor-side = Side
editor-side-left = Left
editor-side-right = Right
editor-side-both = Both
editor-hump-height = Height
editor-ramp = Way up
editor-landing = Way down
editor-bump-length = Each one's length
editor-bump-count = How many
editor-corner-kerbs = Kerbs in corners
editor-barrier-style = Barriers
editor-sea = Sea
editor-adverts = Adverts
    .help = Words, or the names of pictures beside the track's file, with commas between.
editor-colour-ground = Ground
    .help = Click it and type six hex digits, such as #ff8800. Clear it for the usual colour.
editor-colour-leaves = Leaves
    .help = { editor-colour-ground.help }
editor-colour-rock = Rock
    .help = { editor-colour-ground.help }
editor-colour-road = Road
    .help = { editor-colour-ground.help }
editor-colour-trim = Kerbs and roofs
    .help = { editor-colour-ground.help }
editor-colour-water = Water
    .help = { editor-colour-ground.help }
editor-colour-sky = Sky
    .help = { editor-colour-ground.help }
editor-colour-horizon = Horizon
    .help = { editor-colour-ground.help }
item-object = Object
item-row = Row of objects
item-jump = Jump
item-bumps = Bumps
item-lake = Lake
item-kerb = Kerb
item-barrier = Barrier style
barrier-rail = Guard rail
barrier-tyres = Tyres
barrier-wall = Wall
barrier-fence = Wall and fence
barrier-timber = Timber
thing-cone = Cone
thing-marker = Marker board
thing-sign = Sign
thing-oak = Oak
thing-poplar = Poplar
thing-pine = Pine
thing-palm = Palm
thing-cactus = Cactus
thing-bush = Bush
thing-flowers = Flowers
thing-rock = Rock
thing-bale = Straw bale
thing-tyres = Tyre stack
thing-boat = Boat
thing-house = House
thing-adobe = Adobe house
thing-block = City block
thing-tower = Tower
thing-skyscraper = Skyscraper
thing-grandstand = Grandstand
thing-spectators = Spectators
thing-camp = Camp

## The car editor

car-editor-tab-car = Car
car-editor-tab-engine = Engine
car-editor-tab-gears = Gears
car-editor-tab-grip = Grip
car-editor-tab-springs = Springs
car-editor-tab-body = Body
car-editor-open = Editing
car-editor-shipped = Your first change makes a copy of this car, and each change is saved at once.
car-editor-unsaved = Not saved until this is put right. { $problem }
car-editor-drive = Drive
car-editor-cylinders = Cylinders
    .help = With none, it is electric.
car-editor-torque = Peak torque, N·m
car-editor-curve = Torque: drag a point
car-editor-torque-at = { $torque } N·m at { $rpm } rpm
car-editor-gears = Gears
car-editor-gear = Gear
car-editor-ratio = Its ratio
car-editor-axle = Axle
    .help = A grey figure follows from the rest of the car. Clear a figure to make it so again.
car-editor-front = Front
car-editor-rear = Rear
car-editor-style = Style
car-editor-model = Model
    .help = Drop a .glb or .gltf file on the window, or put it beside the car's file.
car-editor-by-style = The style's
car-editor-wing = Wing
car-editor-with = With
car-editor-without = Without
car-editor-rims = Wheels' colour
    .help = { editor-colour-ground.help }
car-editor-liveries = Liveries
    .help = Drop a PNG on the window, or type the names of pictures beside the car's file.
style-coupe = Coupé
style-hatchback = Hatchback
style-openwheel = Open-wheeler
style-rally = Rally
style-stock = Stock car
style-classic = Classic
style-fastback = Fastback
style-kart = Kart
style-truck = Truck
car-field-mass-kg = Mass, kg
car-field-front-weight-share = Weight on the front
car-field-mass-height-m = Centre of mass, m
car-field-wheelbase-m = Wheelbase, m
car-field-axle-width-m = Axle width, m
car-field-steering-lock-deg = Steering lock, °
car-field-roll-deg-per-g = Roll, ° per g
car-field-tank-l = Tank, l
car-field-engine-idle-rpm = Idle, rpm
car-field-engine-redline-rpm = Red line, rpm
car-field-gearbox-final-drive = Final drive
car-field-gearbox-shift-s = Shift, s
car-field-gearbox-differential-lock = Differential lock
car-field-tyres-radius-m = Tyre radius, m
car-field-tyres-width-m = Tyre width, m
car-field-tyres-grip = Grip
car-field-tyres-rear-grip-share = Rear over front grip
car-field-tyres-loose-grip-share = Grip on loose ground
car-field-tyres-peak-slip-deg = Best slip angle, °
car-field-brakes-torque-nm = Brakes, N·m
car-field-brakes-front-share = Braking at the front
car-field-aero-drag-area-m2 = Drag area, m²
car-field-aero-downforce-area-m2 = Downforce area, m²
car-field-aero-front-share = Downforce at the front
car-field-body-length-m = Length, m
car-field-body-width-m = Width, m
car-field-body-height-m = Height, m
car-field-battery-kwh = Battery, kWh
car-field-spring-n-per-m = Spring, N/m
car-field-bump-ns-per-m = Bump damper, N·s/m
car-field-rebound-ns-per-m = Rebound, N·s/m
car-field-bar-n-per-m = Anti-roll bar, N/m
car-field-travel-m = Travel, m
car-field-ride-height-m = Ride height, m
car-field-camber-deg = Camber, °
