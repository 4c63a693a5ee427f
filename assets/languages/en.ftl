### Every word in Twincam's window, in Fluent: https://projectfluent.org
###
### A widget's `.help` is shown while it has the focus. A question has a `.message`, and the answers `.no` and `.yes`.
### Whole numbers arrive as numbers, and can choose a plural. Times and measures arrive as text.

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
kind-track = track
kind-car = car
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
hud-time = Time
hud-void = Void
hud-total = Total
hud-last = Last
hud-best = Best
hud-sector = S{ $number }
hud-gear-reverse = R
hud-gear-neutral = N
hud-abs = ABS
hud-stability-control = ESC
hud-traction-control = TC
hud-fuel = Fuel
hud-litres = { $litres } L
hud-car = Car
hud-percent = { $percent }%

# The pit panel.

hud-panel = Next stop and set-up
hud-panel-next = Next
hud-panel-set = Set
hud-fill-to = Fill tank to
hud-tyres = Tyres
    .keep = Keep
    .soft = Soft
    .hard = Hard
    .wet = Wet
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
    .stranded = Stranded
    .withdrew = Withdrew
hud-rival-out = Out
    .detail = { $driver }: { $cause }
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
hud-offence-unserved = Drive-through not served
hud-stop-over = Go go go
hud-end-of-limit = End of limit
hud-low-fuel = Low fuel
    .detail = Stop within two laps
hud-rain = Rain
    .detail = Wet tyres will grip better
hud-rain-over = Rain over
    .detail = The road is drying

## Replays

replay-other-simulation = This replay plays, but can no longer be verified: Twincam { $release } made it, and simulated races differently.
replay-track-edited = The track "{ $name }" has been edited since. The replay uses its own copy.
replay-car-edited = The car "{ $name }" has been edited since. The replay uses its own copy.

## Settings

## The track editor

## Menus and races
