# shellcheck shell=bash
# The steps of docs/tutorials/boss.md, which are counted.

gestures=0
# counted COMMAND ARGUMENT...: each argument is a click, a shortcut or a typed value.
counted() {
    gestures=$((gestures + $# - 1))
    "$@"
}

# stroke PLACE...: one drag.
stroke() {
    local place
    gestures=$((gestures + 1))
    point_at "$1"
    xdotool mousedown 1
    for place in "${@:2}"; do point_at "$place"; done
    xdotool mouseup 1
    settle
}

open_editor --time 0
counted press ctrl+shift+n
counted click 'template/Empty 2D' Create

counted press b
stroke 470,85 480,130 505,170 545,200 590,212 620,210 650,200
counted press ctrl+k
counted enter circle
counted click field/radius
counted enter 120
counted click Apply
counted press ctrl+a ctrl+g F2
counted enter boss

counted click menu/Playback menu/playtest.addPlayer

counted click item/boss Add menu/add.emitter pattern/Spiral
counted click Add menu/add.emitter 'pattern/Aimed fan'
counted click Add menu/add.missile
echo "$gestures gestures"
((gestures < 35)) || fail "The boss took $gestures gestures."

click item/spiral
fill playhead 11.2
picture boss

save_as boss.json
"${bin:?}/arcline" check boss.json >/dev/null || fail "The boss has a problem."
jq -e '[.tracks[] | select(.at == "circle") | .name] == ["spiral", "aimed-fan", "missile"]' boss.json >/dev/null ||
    fail "The boss does not make its three attacks in every lap."
