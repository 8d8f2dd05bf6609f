extends Control
## The title screen.

signal chosen(choice: Choice, address: String, link: FootholdClient.Link)

enum Choice { ALONE, HOST, JOIN }

@onready var _address: LineEdit = %Address
@onready var _link: OptionButton = %Link


func _ready() -> void:
	for link: String in FootholdClient.Link:
		_link.add_item("Simulated link: " + link.to_lower())
	(%Alone as Button).pressed.connect(_choose.bind(Choice.ALONE))
	(%Host as Button).pressed.connect(_choose.bind(Choice.HOST))
	(%Join as Button).pressed.connect(_choose.bind(Choice.JOIN))
	_address.text_submitted.connect(_choose.bind(Choice.JOIN).unbind(1))
	open("")


func open(message: String) -> void:
	(%Message as Label).text = message
	(%Host as Button).grab_focus()
	show()


func _choose(choice: Choice) -> void:
	chosen.emit(choice, _address.text, _link.selected)
