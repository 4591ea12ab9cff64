# shellcheck shell=bash
# Shared by the checks of installed programs: a designer's main job, done with a real mouse on a private display.
# The caller sets the arrays `cli` and `editor` to the commands that start the two programs.
# shellcheck disable=SC2154

# shellcheck source=scripts/desktop.sh
source "$(dirname "${BASH_SOURCE[0]}")/../desktop.sh"

install_packages x11-utils git

# What is committed, by its git URL, in $scratch/checkout.
clone_checkout() {
    git clone --quiet "file://$root" "$scratch/checkout"
}

expect_title() {
    [[ $(state .title) == "$1 - Arcline" ]] || fail "The title should begin with $1, but is: $(state .title)"
}

drag_point() {
    point_at "handle/巡逻/point 1"
    xdotool mousedown 1
    move_to $((x + 30)) $((y + 20))
    move_to $((x + 60)) $((y + 40))
    xdotool mouseup 1
    settle
}

# Leaves the editor open on Größe/軌道.json, in the folder 关卡 that becomes the working directory.
drag_and_save() {
    mkdir -p "$scratch/关卡/Größe"
    cd "$scratch/关卡" || exit
    document=Größe/軌道.json
    echo '{"format": "arcline", "version": 1, "tracks": [{"name": "巡逻", "type": "path", "pace": "segment",
        "duration": 4, "points": [[-8, 0, 0], [0, 0, 4], [8, 0, 0]]}]}' >"$document"
    start_editor "$document" --time 0
    drag_point
    expect_title "軌道.json*"
    press ctrl+s
    expect_title 軌道.json
    jq -e '.tracks[0] | .name == "巡逻" and .points[0] == [-8, 0, 0] and .points[1] != [0, 0, 4]' "$document" >/dev/null ||
        fail "The drag was not saved: $(<"$document")"
}

quit_editor() {
    xdotool key ctrl+q
    await "the editor to quit" bash -c "! kill -0 $editor_id"
    wait "$editor_id" || fail "The editor ended with status $?."
    unset 'started[-1]'
}

# Both must give the dragged point, which the track reaches at 2 s.
export_and_sample() {
    # shellcheck disable=SC2016 # jq expands it.
    local near='[., $saved[0].tracks[0].points[1]] | transpose | length == 3 and all(.[0] - .[1] | fabs < 0.001)'
    "${cli[@]}" export "$document" --to clip --axes unity -o Größe/軌道.clip.json
    jq -e --slurpfile saved "$document" '.tracks[] | select(.name == "巡逻") | .position |
        (3 * (.times | map(. - 2 | fabs < 1e-6) | index(true))) as $key | .values[$key:$key + 3] | '"$near" Größe/軌道.clip.json >/dev/null ||
        fail "The clip misses the dragged point."
    "${cli[@]}" export "$document" --to glb -o Größe/軌道.glb
    "${cli[@]}" export "$document" --to glb -o - | cmp - Größe/軌道.glb || fail "Standard output changes binary files."
    "${cli[@]}" sample "$document" --track 巡逻 --times 2 |
        jq -e --slurpfile saved "$document" ".samples[0].position | $near" >/dev/null || fail "The sample misses the dragged point."
}

# main_job PREFIX: on Linux, with the programs and files that were installed there.
main_job() {
    cli=("$1/bin/arcline")
    editor=("$1/bin/arcline-editor")
    check_files "$1/share/arcline" "$1/share/doc/arcline"
    start_desktop 1280x720
    drag_and_save
    [[ $(xprop -id "$window" -len 8 -f _NET_WM_ICON 32c _NET_WM_ICON) == *=* ]] || fail "The window has no icon."
    quit_editor
    export_and_sample
}

# check_files DATA DOCS: the rest of what a package holds.
check_files() {
    local file
    for file in "$1"/{examples/*.json,level/*,schemas/*.json,players/js/src/index.js,players/unity/package.json,players/godot/addons/arcline/plugin.cfg} \
        "$2"/{README.md,docs/install.md,third-party-notices.txt}; do
        [[ -s $file ]] || fail "$file is missing."
    done
    ! grep -B 4 'was not found when' "$2/third-party-notices.txt" || fail "A licence is missing from the notices."
    for file in "$1"/examples/*.json; do
        "${cli[@]}" info "${drive:-}$file" >/dev/null || fail "The example $file does not open."
    done
}
