# Plays the sample game with the keys that a person would press.
extends "res://checks.gd"


func check_the_ferry_takes_the_hero_through_the_fire_to_the_coin() -> void:
	var game: Node2D = load(job.scene).instantiate()
	add_child(game)
	var bats := game.get_node("Bats").get_children()
	var bites := bats.map(func(bat: Area2D) -> int: return bat.body_entered.get_connections().size())
	same(bites, [1, 1, 1, 1], "each duplicate is connected once")
	while not game.get_node("Rocket").visible:
		await physics_steps(1)
	near(game.hero.position, Vector2(880, 470), 2.0, "docked")
	Input.action_press("ui_right")
	await physics_steps(46)
	Input.action_release("ui_right")
	expect(game.won, game.hero.position)
	expect(game.get_node("Fan").gun.count() > 0, "shots in flight")
	var before: int = game.hits
	while game.get_node("Rocket").visible:
		await physics_steps(1)
	near(game.get_node("Rocket").position.distance_to(game.hero.position), 20.0, 0.1, "the rocket's hit")
	expect(game.hits > before, "it counts")
