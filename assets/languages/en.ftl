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
editor-tab-picture = Picture
editor-metres = { $value } m
editor-degrees = { $value }°
editor-percent = { $value }%
editor-inherited = ({ $value })
editor-bad-number = { $label } takes a number from { $low } to { $high }, with a dot for decimals, not "{ $typed }".
editor-name = Name
editor-description = Description
editor-theme = Theme
editor-theme-countryside = Countryside
editor-theme-alpine = Alpine
editor-theme-desert = Desert
editor-theme-coast = Coast
editor-theme-city = City
editor-scenery = Scenery
    .help = How thickly trees, rocks and houses stand.
editor-lap-length = Lap length
    .help = Scales the whole layout, and the picture with it.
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

## Menus and races
