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

## The HUD

## Replays

replay-other-simulation = This replay plays, but can no longer be verified: Twincam { $release } made it, and simulated races differently.
replay-track-edited = The track "{ $name }" has been edited since. The replay uses its own copy.
replay-car-edited = The car "{ $name }" has been edited since. The replay uses its own copy.

## Settings

## The track editor

## Menus and races
