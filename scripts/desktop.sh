# shellcheck shell=bash
# Works the real editor with a real mouse and keyboard, on a private display.
# shellcheck disable=SC2154

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
started=()
make_scratch
install_packages xvfb xdotool openbox jq fonts-wqy-microhei

fail() {
    echo "$*" >&2
    exit 1
}

# The display goes last, so that nothing complains of losing it.
clean_up() {
    local i
    for ((i = ${#started[@]} - 1; i >= 0; --i)); do
        kill "${started[i]}" 2>/dev/null || true
        wait "${started[i]}" || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

# await WHAT COMMAND...: the limit only keeps a broken run from hanging.
await() {
    local what=$1 limit=$((SECONDS + 120))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < limit)) || fail "Gave up waiting for $what."
        sleep 0.1
    done
}

# start_desktop WIDTHxHEIGHT
start_desktop() {
    export LC_ALL=C.UTF-8 # Not before the build, since ccache keeps its results by locale.
    Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 "$1x24" >"$scratch/display" 2>/dev/null &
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
    xdotool key "$marker"
    await "the editor to take its input" state ".settled and (.lastKey | endswith(\"$marker\"))"
}

# start_editor [ARGUMENT...]: by the command in the array `editor`. Under Wine, $drive is the root's letter.
start_editor() {
    rm -f "$scratch/map.json"
    ARCLINE_UI_MAP=${drive:-}$scratch/map.json "${editor[@]}" "$@" &
    editor_id=$!
    started+=("$editor_id")
    await "the editor's window" state .settled
    window=$(xdotool search --sync --onlyvisible --name ' - Arcline$')
    xdotool windowactivate --sync "$window"
    settle
}

move_to() {
    xdotool mousemove --window "$window" "$1" "$2"
    settle
}

# A place is X,Y or the name of something on the screen. Sets x and y.
point_at() {
    # shellcheck disable=SC2016 # jq expands it.
    local place=$1 where='.places[$name] // empty | map(round) | join(",")'
    if [[ ! $place =~ ^[0-9]+,[0-9]+$ ]]; then
        await "\"$1\" to be on the screen" state --arg name "$1" "$where"
        place=$(state --arg name "$1" "$where")
    fi
    x=${place%,*} y=${place#*,}
    move_to "$x" "$y"
}

click() {
    local place
    for place in "$@"; do
        point_at "$place"
        xdotool click 1
        settle
    done
}

# drag FROM TO
drag() {
    point_at "$1"
    xdotool mousedown 1
    point_at "$2"
    xdotool mouseup 1
    settle
}

press() {
    local chord
    for chord in "$@"; do
        xdotool key "$chord"
        settle
    done
}

# Types the text, then Enter.
enter() {
    xdotool type -- "$1"
    settle
    press Return
}

# fill FIELD TEXT
fill() {
    click "field/$1"
    enter "$2"
}

# Runs a command from the palette.
run_command() {
    press ctrl+k
    enter "$1"
}
