#include "export/godot/godot_scripts.hpp"

#include "base/text.hpp"

namespace arcline::exchange {
namespace {

// In both, @ stands for the ending of a class's name: 2D, 3D or nothing.
constexpr std::string_view godot4Player = R"(extends AnimationPlayer
# Makes each physics body below a moving node follow it and carry what stands on it.

func _ready() -> void:
	var animation := get_animation("scene")
	for track in animation.get_track_count():
		var mover := get_parent().get_node_or_null(animation.track_get_path(track))
		if mover and mover != get_parent():
			_watch(mover)

func _watch(node: Node) -> void:
	if node.child_entered_tree.is_connected(_watch):
		return
	node.child_entered_tree.connect(_watch)
	if node is PhysicsBody@ and get_process_callback() == ANIMATION_PROCESS_IDLE:
		set_process_callback(ANIMATION_PROCESS_PHYSICS)
	if node is AnimatableBody@:
		node.set("sync_to_physics", false)
	elif node is StaticBody@:
		PhysicsServer@.body_set_mode((node as StaticBody@).get_rid(), PhysicsServer@.BODY_MODE_KINEMATIC)
	for child in node.get_children():
		_watch(child)
)";

constexpr std::string_view godot3Player = R"(extends AnimationPlayer
# Makes each physics body below a moving node follow it and carry what stands on it.

var _movers := {}
var _steps_to_settle := {}

func _ready() -> void:
	var animation := get_animation("scene")
	for track in animation.get_track_count():
		_movers[get_parent().get_node_or_null(animation.track_get_path(track))] = true
	var _erased := _movers.erase(get_parent())
	var _error := get_tree().connect("node_added", self, "_adopt")
	_error = get_tree().connect("physics_frame", self, "_settle")
	_search(get_parent())

func _search(node: Node) -> void:
	_adopt(node)
	for child in node.get_children():
		_search(child)

func _adopt(body: Node) -> void:
	if not body is PhysicsBody@:
		return
	var above := body.get_parent()
	while above and not _movers.has(above):
		above = above.get_parent()
	if not above:
		return
	if playback_process_mode == ANIMATION_PROCESS_IDLE:
		playback_process_mode = ANIMATION_PROCESS_PHYSICS
	if body is KinematicBody@:
		body.set("motion/sync_to_physics", false)
	elif body is StaticBody@:
		Physics@Server.body_set_mode((body as StaticBody@).get_rid(), Physics@Server.BODY_MODE_KINEMATIC)
	else:
		return
	if body is Spatial:
		_steps_to_settle[body.get_instance_id()] = 2

# Bullet takes a body's first step to come from the origin, and would throw its rider off.
func _settle() -> void:
	for id in _steps_to_settle.keys():
		var body := instance_from_id(id) as PhysicsBody
		if body:
			PhysicsServer.body_set_state(body.get_rid(), PhysicsServer.BODY_STATE_LINEAR_VELOCITY, Vector3.ZERO)
			PhysicsServer.body_set_state(body.get_rid(), PhysicsServer.BODY_STATE_ANGULAR_VELOCITY, Vector3.ZERO)
		_steps_to_settle[id] -= 1
		if _steps_to_settle[id] == 0:
			var _erased := _steps_to_settle.erase(id)
)";

} // namespace

std::string rootScript(const GodotDialect& dialect) {
    return concat("extends ", dialect.nodeType(), "\n\nsignal marker(track, marker_name, data, copy)\n");
}

std::string playerScript(const GodotDialect& dialect) {
    const std::string ending = dialect.typeName("");
    std::string script;
    for (const char letter : dialect.four ? godot4Player : godot3Player)
        script += letter == '@' ? ending : std::string(1, letter);
    return script;
}

} // namespace arcline::exchange
