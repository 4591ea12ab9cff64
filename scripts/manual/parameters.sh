# shellcheck shell=bash
# The picture of docs/parameters.md.

make_parameter() {
    point_at "field/$1"
    xdotool click 3
    settle
    click formula/make
}

open_editor "${root:?}/assets/examples/volley.json" --time 2
click 'item/mortar 1'
make_parameter gravity
make_parameter apex
click 'item/mortar 2'
fill gravity =gravity
make_parameter angle
click parameter.addVariant parameter.addVariant value/apex
enter 13
click value/angle
enter 38
click choice/ghost variant/easy 'item/mortar 1'
picture parameters
