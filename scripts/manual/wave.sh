# shellcheck shell=bash
# The steps of docs/tutorials/wave.md.

open_editor --time 0
press ctrl+n
click file.new2d
press p
click 500,90
drag 480,300 520,370
drag 620,300 600,240
drag 420,330 380,380
click 330,500
press Return F2
enter left
picture wave-pen

click add.copies path.mirroredCopy
press Return F2
enter right
fill playhead 2.4
press Escape
picture wave-mirrored

save_as wave.json
left=$("${bin:?}/arcline" sample wave.json --track left --times 2 | jq -c '.samples[0].position')
expect "the right wing mirrors the left" "[.samples[0].position, $left] | .[0][0] == -.[1][0] and .[0][1] == .[1][1]" \
    sample wave.json --track right --times 2
