# shellcheck shell=bash
# The pictures of the README and the reference pages.

# example PICTURE TIME EXAMPLE [THING TO CLICK...]
example() {
    open_editor "${root:?}/assets/examples/$3.json" --time "$2"
    click "${@:4}"
    picture "$1"
}

example editor 4.2 bombing-run item/flak
example timing 3.2 patrol 'handle/guard/point 2' Show menu/show.speed
example drive 2 kart item/kart view.top view.frame
example camera 4 two-tanks item/camera
example agent 3.3 among-rocks item/vehicle view.top view.frame
example flock 7 flock 'item/bird 2'
example feed 7 tracked-walker item/tag view.top
example scenery 2.2 ../level/outpost

open_editor "$root/assets/examples/coin-burst.json" --time 0.5
click item/coins
run_command pop
run_command 'fade out'
click lane/coins/opacity/0
picture channels
click pane.curves curve/scale
picture curves
