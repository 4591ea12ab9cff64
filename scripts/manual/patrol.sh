# shellcheck shell=bash
# The steps of docs/tutorials/patrol.md.

open_editor
press ctrl+n 3 2 d
click 340,480 340,195 650,195 960,235 940,510 640,535
click 340,480
press F2
enter guard
picture patrol-round

fill speed 3
click choice/Ease ease/Smooth 'handle/guard/point 1'
xdotool keydown shift
click 'handle/guard/point 4'
xdotool keyup shift
fill wait 2
fill playhead 4
picture patrol-pauses

save_as patrol.json
expect "the guard stands still from 3.5 s to 4.5 s" '.samples | .[0].position == .[1].position' \
    sample patrol.json --track guard --times 3.5,4.5
jq -e '[.tracks[0].points[] | objects | .wait] == [2, 2]' patrol.json >/dev/null || fail "The guard has not two pauses."
