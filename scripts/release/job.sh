# shellcheck shell=bash
# Shared by the checks of installed programs: a designer's main job, done with a real mouse on a private display.
# The caller sets the arrays `cli` and `editor` to the commands that start the two programs.
# shellcheck disable=SC2154

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

started=()
make_scratch
install_packages xvfb xdotool x11-utils openbox jq git fonts-wqy-microhei

fail() {
    echo "$*" >&2
    exit 1
}

clean_up() {
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

# await WHAT COMMAND...: the limit only keeps a broken run from hanging.
await() {
    local what=$1 limit=$((SECONDS + 120))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < limit)) || fail "Gave up waiting for $what."
        sleep 0.2
    done
}

# What is committed, by its git URL, in $scratch/checkout.
clone_checkout() {
    git clone --quiet "file://$root" "$scratch/checkout"
}

start_desktop() {
    export LC_ALL=C.UTF-8 # Not before the build, since ccache keeps its results by locale.
    Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24 >"$scratch/display" 2>/dev/null &
    started+=($!)
    await Xvfb test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY WAYLAND_DISPLAY='' LIBGL_ALWAYS_SOFTWARE=1
    export XDG_CONFIG_HOME=$scratch/settings XDG_STATE_HOME=$scratch/state
    # Without a frame, a window's coordinates are its own.
    echo '<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
        <application class="*"><decor>no</decor></application></applications></openbox_config>' >"$scratch/openbox.xml"
    openbox --config-file "$scratch/openbox.xml" --startup "touch '$scratch/ready'" 2>/dev/null &
    started+=($!)
    await "the window manager" test -e "$scratch/ready"
}

state() {
    jq -er "$@" "$scratch/map.json"
}

# Events arrive in order, so once an unused key has been seen, so has all that was sent before it.
settle() {
    [[ ${marker:-} == F11 ]] && marker=F12 || marker=F11
    xdotool key $marker
    await "the editor to take its input" state ".settled and .lastKey == \"$marker\""
}

move_to() {
    xdotool mousemove --window "$window" "$1" "$2"
    settle
}

# point_at PLACE: sets x and y to where the editor shows it, and moves the mouse there.
point_at() {
    # shellcheck disable=SC2016 # jq expands it.
    local where='.places[$place] // empty | map(round) | @tsv'
    await "the place \"$1\"" state --arg place "$1" "$where"
    read -r x y < <(state --arg place "$1" "$where")
    move_to "$x" "$y"
}

click() {
    point_at "$1"
    xdotool click 1
    settle
}

press() {
    xdotool key "$1"
    settle
}

expect_title() {
    [[ $(state .title) == "$1 - Arcline" ]] || fail "The title should begin with $1, but is: $(state .title)"
}

# start_editor [ARGUMENT...]
start_editor() {
    rm -f "$scratch/map.json"
    ARCLINE_UI_MAP=${drive:-}$scratch/map.json "${editor[@]}" "$@" &
    editor_id=$!
    started+=($!)
    await "the editor's window" state .settled
    window=$(xdotool search --sync --onlyvisible --name ' - Arcline$')
    xdotool windowactivate --sync "$window"
    settle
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
        "duration": 4, "points": [[-8, 0, 0], [0, 0, 4], [8, 0, 0]]}]}' >$document
    start_editor $document --time 0
    drag_point
    expect_title "軌道.json*"
    press ctrl+s
    expect_title 軌道.json
    jq -e '.tracks[0] | .name == "巡逻" and .points[0] == [-8, 0, 0] and .points[1] != [0, 0, 4]' $document >/dev/null ||
        fail "The drag was not saved: $(<$document)"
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
    "${cli[@]}" export $document --to clip --axes unity -o Größe/軌道.clip.json
    jq -e --slurpfile saved $document '.tracks[] | select(.name == "巡逻") | .position |
        (3 * (.times | map(. - 2 | fabs < 1e-6) | index(true))) as $key | .values[$key:$key + 3] | '"$near" Größe/軌道.clip.json >/dev/null ||
        fail "The clip misses the dragged point."
    "${cli[@]}" sample $document --track 巡逻 --times 2 |
        jq -e --slurpfile saved $document ".samples[0].position | $near" >/dev/null || fail "The sample misses the dragged point."
}

# main_job PREFIX: on Linux, with the programs and files that were installed there.
main_job() {
    cli=("$1/bin/arcline")
    editor=("$1/bin/arcline-editor")
    check_files "$1/share/arcline" "$1/share/doc/arcline"
    start_desktop
    drag_and_save
    [[ $(xprop -id "$window" -len 8 -f _NET_WM_ICON 32c _NET_WM_ICON) == *=* ]] || fail "The window has no icon."
    quit_editor
    export_and_sample
}

# check_files DATA DOCS: the rest of what a package holds.
check_files() {
    local file
    for file in "$1"/{examples/*.json,level/*,schemas/*.json,players/js/src/index.js,players/unity/package.json} \
        "$2"/{README.md,docs/install.md,third-party-notices.txt}; do
        [[ -s $file ]] || fail "$file is missing."
    done
    ! grep -B 4 'was not found when' "$2/third-party-notices.txt" || fail "A licence is missing from the notices."
    for file in "$1"/examples/*.json; do
        "${cli[@]}" info "${drive:-}$file" >/dev/null || fail "The example $file does not open."
    done
}
