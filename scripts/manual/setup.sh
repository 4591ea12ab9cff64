# shellcheck shell=bash disable=SC2154
# The dialog of docs/setup.md, for a copy of the Godot sample that lacks the add-on.
mkdir ferry
cp -r "$root"/src/ports/godot/{project.godot,sample} ferry
echo '{"format": "arcline", "version": 1, "tracks": []}' >enemies.json
open_editor enemies.json
run_command 'set up for'
click row/ferry Choose
picture setup
click 'Set Up'
await "the export" test -s ferry/enemies.clip.json
diff -r "$root/src/ports/godot/addons" ferry/addons || fail "The add-on was not copied as it is."
