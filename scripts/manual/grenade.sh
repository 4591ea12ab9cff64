# shellcheck shell=bash
# The steps of docs/tutorials/grenade.md, which take 20 gestures from an empty document.

# slide NAME PIXELS: along a parameter's slider, from its middle.
slide() {
    point_at "slider/$1"
    drag "slider/$1" "$((${x:?} + $2)),${y:?}"
}

open_editor
press ctrl+n 3
click start/add.launch 'choice/bank onto' bank/new 'Add a Wall to Bank Off'

point_at field/apex
xdotool click 3
settle
click formula/make
click parameter.addVariant
slide apex 40
click parameter.addVariant
slide apex -40

point_at label/apex
xdotool click --repeat 6 5
settle
click 'section/Physics Engine' choice/physics 'row/Unity 3D' 'C#'
picture grenade

press ctrl+e
click choice/exportVariant variant/ 'Export…'
enter "${scratch:?}/grenade.clip.json"
for variant in easy hard; do
    await "the $variant variant's clip" test -s "grenade.$variant.clip.json"
done
save_as grenade.json
expect "the grenade comes off the wall in the hard variant" '.tracks[0].markers | any(.name == "bounce1")' \
    info grenade.json --variant hard --json
