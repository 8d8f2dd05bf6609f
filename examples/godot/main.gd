extends Node2D
## Joins the title screen to the game. Foothold's three nodes are set up in the inspector.

const Title := preload("res://title/title.gd")
const KEYS := "Arrows move, Space jumps, Down and Space drop, Shift dashes, E pounds, G shows gizmos, Esc leaves"

var _coins := 0

@onready var _level: FootholdLevel = $Level
@onready var _server: FootholdServer = $Server
@onready var _client: FootholdClient = $Client
@onready var _status: Label = $Status
@onready var _title: Title = $Title
@onready var _abilities := _level.abilities


func _ready() -> void:
	_title.chosen.connect(_start)
	_client.connected.connect(_title.hide)
	_client.disconnected.connect(_on_disconnected)
	_client.message_received.connect(func(message: PackedByteArray) -> void: _coins = message.decode_u32(0))


func _process(_delta: float) -> void:
	_status.visible = _client.local_character != null
	if _status.visible:
		var round_trip: int = _client.get_stats().round_trip
		var place := "Hosting on port %d.  " % _server.get_port() if _server.get_port() else ""
		var figures := [_client.get_characters().size(), _coins, round_trip / 1000.0]
		_status.text = KEYS + "\n" + place + "Players: %d   Coins: %d   Round trip: %.0f ms" % figures


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"gizmos"):
		_client.show_gizmos = not _client.show_gizmos
	elif event.is_action_pressed(&"ui_cancel"):
		_client.leave()
		_title.open("")


func _start(choice: Title.Choice, address: String, link: FootholdClient.Link) -> void:
	_coins = 0
	_level.abilities = _abilities
	_client.address = address
	_client.simulated_link = link
	var starts: Dictionary[Title.Choice, Callable] = {
		Title.Choice.ALONE: _client.play_offline,
		Title.Choice.HOST: _client.host,
		Title.Choice.JOIN: _client.join,
	}
	_title.open("Connecting..." if starts[choice].call() == OK else _client.error_message)


func _on_disconnected(reason: Foothold.Reason, message: String) -> void:
	# The stock foothold-server runs no GDScript, so there the game goes without its ground pound.
	if reason == Foothold.Reason.WRONG_GAME and not _level.abilities.is_empty():
		_level.abilities = []
		_client.join()
	else:
		_title.open("Disconnected: " + message)
