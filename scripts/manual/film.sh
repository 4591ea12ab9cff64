# shellcheck shell=bash
# The README's opening GIF.

"${bin:?}/arcline-editor" "${root:?}/assets/level/raid.json" --record "$root/docs/images/raid.gif" --range 0,8 --fps 20 --size 640x320
