# shellcheck shell=bash
# Makes the template "Coins to the HUD" from an empty document.

open_editor --time 0
press ctrl+shift+n
click 'template/Empty 2D' Create

# One gesture to a line.
run_command anchor
fill name hud
drag handle/hud/position 860,170
run_command 'add path'
fill name coins
fill duration 1.6
click choice/Ease 'ease/Out back'
click section/Copies
fill count 12
fill interval 0.06
fill spread 160
click flourish.pop
click flourish.fadeOut
run_command anchor
fill name chest
drag handle/chest/position 500,440
click item/coins
drag 'handle/coins/point 0' handle/chest/position
fill spread 0
drag 'handle/coins/point 1' 470,270
drag 'handle/coins/point 2' 620,195
drag 'handle/coins/point 3' handle/hud/position
fill spread 0

save_as coins.json
