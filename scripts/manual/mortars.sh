# shellcheck shell=bash
# The steps of docs/tutorials/mortars.md.

open_editor
press ctrl+n
run_command 'box obstacle'
fill name wall
fill center/X 4
fill center/Y 3
fill size/X 1
fill size/Y 6
fill size/Z 16

run_command launch
fill name 'mortar 1'
click Problems
picture mortars-hit

fill apex 8
press ctrl+d g z
enter 5
fill apex 11
press ctrl+d g z
enter -10
fill apex 14

press ctrl+a
run_command 'land together'
click Apply
press shift+f
fill playhead 2.6
click Timeline 'item/mortar 3'
picture mortars-together

save_as mortars.json
"${bin:?}/arcline" check mortars.json >/dev/null || fail "A mortar still hits the wall."
expect "all three land at once" '[.tracks[] | .start + .duration] | length == 3 and max - min < 1e-6' info mortars.json --json
