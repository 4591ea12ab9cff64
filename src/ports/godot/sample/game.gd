extends Node2D
## Ride the ferry to the coin. Left and right walk, and Space jumps.
##
## All other motion is in level.json. Open that in Arcline while the game runs, change something and save.

const WALK := 260.0
const JUMP := 520.0
const GRAVITY := 1400.0

var hits := 0
var won := false

var _missile: ArclineMissile

@onready var hero: CharacterBody2D = $Hero
@onready var _fan: ArclineGun2D = $Fan
@onready var _rocket: Node2D = $Rocket
@onready var _boss: Node2D = $Boss/Ship
@onready var _score: Label = $Score


func _physics_process(delta: float) -> void:
	hero.velocity.x = WALK * Input.get_axis("ui_left", "ui_right")
	hero.velocity.y += GRAVITY * delta
	if hero.is_on_floor() and Input.is_action_just_pressed("ui_accept"):
		hero.velocity.y = -JUMP
	hero.move_and_slide()
	if hero.position.y > 800.0:
		get_tree().reload_current_scene()
	hits += _fan.hit(hero.global_position, 20.0)
	if _missile:
		_fly_rocket(delta)
	_score.text = ("You made it, with %d hits." if won else "Ride the ferry to the coin. Hits: %d") % hits


func _fly_rocket(delta: float) -> void:
	var state := _missile.advance(delta, _in_3d(hero.position))
	_rocket.position = Vector2(_missile.position.x, _missile.position.y)
	_rocket.rotation = atan2(_missile.direction.y, _missile.direction.x)
	_rocket.visible = state == ArclineMissile.State.FLYING
	if state == ArclineMissile.State.HIT:
		hits += 1
	if not _rocket.visible:
		_missile = null


func _in_3d(point: Vector2) -> Vector3:
	return Vector3(point.x, point.y, 0.0)


func _on_ferry_marker_passed(marker_name: String, _data: String, _copy: int) -> void:
	if marker_name == "dock" and not won:
		_missile = ArclineMissile.new(ArclineClipFile.of(_fan.clip).clip.track("rocket").missile)
		_missile.fire(_in_3d(_boss.global_position), _in_3d(hero.position))


func _on_bat_body_entered(body: Node2D) -> void:
	if body == hero:
		hits += 1


func _on_coin_body_entered(body: Node2D) -> void:
	if body == hero:
		won = true
		_fan.cease_fire()
		($Coin as Area2D).hide()
