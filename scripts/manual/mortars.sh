# shellcheck shell=bash
# The steps of docs/tutorials/mortars.md.

open_editor
press ctrl+n 3
click start/add.wall
fill size/Y 7

click start/add.launch
fill name mortar
click pane.problems
picture mortars-hit

fill apex 9
click add.volley
fill rise 3
click Apply
press shift+f
fill playhead 2.6
click pane.timeline 'item/mortar 3'
picture mortars-together

save_as mortars.json
"${bin:?}/arcline" check mortars.json >/dev/null || fail "A mortar still hits the wall."
expect "all three land at once" '[.tracks[] | select(.type == "launch") | .start + .duration] | length == 3 and max - min < 1e-6' info mortars.json --json
