#include "bindings/c/client_object.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

static_assert(FOOTHOLD_STATUS_WATCHING == static_cast<int>(ClientStatus::watching));
static_assert(FOOTHOLD_CLIENT_CONFIRMED == static_cast<int>(ClientEvent::Kind::confirmed));

using Right = ClientObject::Right;

/// Keeps every other call off a connection, whichever of its local players that is for.
class Turn {
 public:
  Turn(const ClientObject& object, Right needed) : busy_(object.busy) {
    if (object.right < needed)
      throw Failure(FOOTHOLD_ERROR_HANDLE, "client: this handle is not lent for that");
    if (busy_ && busy_->exchange(true))
      throw Failure(FOOTHOLD_ERROR_BUSY, "client: another call is using its connection");
  }
  ~Turn() {
    if (busy_) *busy_ = false;
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;

 private:
  ClientObject::Busy busy_;
};

template <class Body>
foothold_result with_client(foothold_client* client, Right needed, Body body,
                            const char* function = __builtin_FUNCTION()) {
  const auto in_turn = [&](ClientObject& object) {
    const Turn turn(object, needed);
    return body(*object.client);
  };
  return with(client, in_turn, function);
}

template <class Body>
foothold_result looking(foothold_client* client, Body body, const char* function = __builtin_FUNCTION()) {
  return with_client(client, Right::looking, body, function);
}

ClientOptions options_of(const foothold_client_options& given) {
  ClientOptions options{.room = optional_text(given.room),
                        .ticket = optional_text(given.ticket),
                        .abilities = abilities_of(given.abilities),
                        .name = optional_text(given.name),
                        .join_data = optional_data(given.join_data, given.join_data_length, kMaxJoinDataBytes,
                                                   "options.join_data"),
                        .spectate = given.spectate != 0,
                        .stick_filter = given.stick_filter != 0};
  if (given.spare != 0) refuse("options", "its spare field is not zero");
  if (given.known_world != nullptr) options.known_world = *Use(given.known_world);
  if (given.recorder != nullptr) options.recorder = *Use(given.recorder);
  if (given.timeout != 0)
    options.timeout = Time(ranged(given.timeout, 1'000'000, 3'600'000'000, "options.timeout"));
  if (given.input_delay == FOOTHOLD_ZERO)
    options.input_delay = 0;
  else if (given.input_delay != 0)
    options.input_delay = ranged<int>(given.input_delay, 1, 30, "options.input_delay");
  return options;
}

bool give_view(const PlayerView* view, foothold_player* player, foothold_state* state,
               foothold_ground* ground) {
  const auto player_answer = Answer<foothold_player>::optional(player, "player");
  const auto state_answer = Answer<foothold_state>::optional(state, "state");
  const auto ground_answer = Answer<foothold_ground>::optional(ground, "ground");
  if (view == nullptr) return false;
  player_answer.give({.size = 0,
                      .exact = view->exact,
                      .id = to_c(view->id),
                      .position = to_c(view->position),
                      .tick = view->tick.count,
                      .aim = view->aim,
                      .reserved = 0});
  state_answer.give(to_c(view->state, view->game));
  ground_answer.give(to_c(view->ground));
  return true;
}

}  // namespace

foothold_result foothold_client_create(foothold_transport* transport, const foothold_client_options* options,
                                       foothold_client** client) {
  return create_from(transport, client, [&](std::unique_ptr<Transport> taken) {
    return std::make_shared<ClientObject>(
        Client(std::move(taken), options_of(read_optional(options, "options"))),
        std::make_shared<std::atomic<bool>>(false));
  });
}

foothold_result foothold_client_destroy(foothold_client* client) {
  if (client == nullptr) return FOOTHOLD_OK;
  return guard([&] {
    const Turn turn(*Use(client), Right::owning);
    remove_handle(client, Behind<foothold_client>::kName);
  });
}

foothold_result foothold_client_add_local_player(foothold_client* client, const char* name, const void* data,
                                                 size_t length, foothold_client** added) {
  return create(added, [&] {
    const Use self(client);
    const Turn turn(*self, Right::owning);
    return std::make_shared<ClientObject>(
        self->client->add_local_player(optional_text(name),
                                       optional_data(data, length, kMaxJoinDataBytes, "data")),
        self->busy);
  });
}

foothold_result foothold_client_follow(foothold_client* client, foothold_player_id player) {
  return with_client(client, Right::owning, [&](Client& self) { self.follow(PlayerId{player}); });
}

foothold_result foothold_client_look_at(foothold_client* client, foothold_point place) {
  return with_client(client, Right::owning, [&](Client& self) { self.look_at(point_of(place, "place")); });
}

foothold_result foothold_client_set_input(foothold_client* client, const foothold_input* input) {
  return with_client(client, Right::owning, [&](Client& self) { self.set_input(input_of(input)); });
}

foothold_result foothold_client_update(foothold_client* client, foothold_time now) {
  return with_client(client, Right::owning, [&](Client& self) { self.update(moment_of(now)); });
}

foothold_result foothold_client_send(foothold_client* client, const void* data, size_t length) {
  return with_client(client, Right::sending,
                     [&](Client& self) { return self.send(message_of(data, length)); });
}

foothold_result foothold_client_set_prediction(foothold_client* client, foothold_bool on) {
  return with_client(client, Right::owning, [&](Client& self) { self.set_prediction(on != 0); });
}

foothold_result foothold_client_suspend(foothold_client* client) {
  return with_client(client, Right::owning, [](Client& self) { self.suspend(); });
}

foothold_result foothold_client_get_info(foothold_client* client, foothold_client_info* info) {
  return looking(client, [&](Client& self) {
    const std::optional<Point> confirmed = self.confirmed_position();
    Answer(info, "info")
        .give({.size = 0,
               .status = static_cast<std::int32_t>(self.status()),
               .reason = to_c(self.reason()),
               .degraded = self.degraded(),
               .draining = self.draining(),
               .has_confirmed_position = confirmed.has_value(),
               .confirmed_position = to_c(confirmed.value_or(Point{})),
               .room = self.room().c_str(),
               .ticket = self.ticket().c_str(),
               .refusal = self.refusal().c_str(),
               .id = to_c(self.id()),
               .followed = to_c(self.followed() != nullptr ? self.followed()->id : PlayerId::none),
               .download_progress = self.download_progress()});
  });
}

foothold_result foothold_client_get_stats(foothold_client* client, foothold_client_stats* stats) {
  return looking(client, [&](Client& self) {
    const ClientStats found = self.stats();
    Answer(stats, "stats")
        .give({.size = 0,
               .reserved = 0,
               .ticks = found.ticks,
               .corrections = found.corrections,
               .desyncs = found.desyncs,
               .late_inputs = found.late_inputs,
               .lost_inputs = found.lost_inputs,
               .snapshots = found.snapshots,
               .malformed_messages = found.malformed_messages,
               .bytes_sent = found.traffic.bytes_sent,
               .bytes_received = found.traffic.bytes_received,
               .round_trip = found.round_trip.count(),
               .lead = found.lead.count(),
               .remote_delay = found.remote_delay.count(),
               .input_delay = found.input_delay,
               .visible_corrections = found.visible_corrections});
  });
}

foothold_result foothold_client_world(foothold_client* client, foothold_world** world) {
  return create(world, [&] {
    const Use object(client);
    const Turn turn(*object, Right::looking);
    const Client* const self = object->client;
    return self->world() != nullptr ? std::make_shared<World>(*self->world()) : nullptr;
  });
}

foothold_result foothold_client_controller(foothold_client* client, foothold_controller** controller) {
  return create(controller, [&]() -> std::shared_ptr<ControllerObject> {
    const Use object(client);
    const Turn turn(*object, Right::looking);
    const Client* const self = object->client;
    if (self->world() == nullptr || !self->switches()) return nullptr;
    return std::make_shared<ControllerObject>(
        ControllerObject{std::make_unique<Controller>(*self->world(), Abilities{}, self->switches())});
  });
}

foothold_result foothold_client_shape(foothold_client* client, int32_t shape, foothold_point* offset,
                                      foothold_bool* on) {
  return looking(client, [&](Client& self) {
    if (!is_listed(shape, self.world() != nullptr ? self.world()->level().shapes.size() : 0, "shape"))
      return false;
    if (offset != nullptr) *offset = to_c(self.draw_offset(static_cast<ShapeId>(shape)));
    if (on != nullptr) *on = self.is_on(static_cast<ShapeId>(shape));
    return true;
  });
}

foothold_result foothold_client_self(foothold_client* client, foothold_player* player, foothold_state* state,
                                     foothold_ground* ground) {
  return looking(client, [&](Client& self) { return give_view(self.self(), player, state, ground); });
}

foothold_result foothold_client_other(foothold_client* client, int32_t index, foothold_player* player,
                                      foothold_state* state, foothold_ground* ground) {
  return looking(client, [&](Client& self) {
    return give_view(is_listed(index, self.others().size()) ? &self.others()[index] : nullptr, player, state,
                     ground);
  });
}

foothold_result foothold_client_room_player(foothold_client* client, int32_t index, foothold_player_id* id) {
  return looking(client, [&](Client& self) {
    required(id, "id");
    if (!is_listed(index, self.players().size())) return false;
    *id = to_c(self.players()[index].id);
    return true;
  });
}

foothold_result foothold_client_name_of(foothold_client* client, foothold_player_id id, const char** name) {
  return with(client, [&](ClientObject& object) {
    const Turn turn(object, Right::looking);
    object.last_name = object.client->name_of(PlayerId{id});
    required(name, "name") = object.last_name.c_str();
  });
}

foothold_result foothold_client_prop(foothold_client* client, int32_t index, foothold_prop* prop) {
  return looking(client,
                 [&](Client& self) { return give_listed(Answer(prop, "prop"), self.props(), index); });
}

foothold_result foothold_client_object(foothold_client* client, int32_t index, foothold_object* object) {
  return looking(client, [&](Client& self) {
    const Answer answer(object, "object");
    if (!is_listed(index, self.objects().size())) return false;
    const ObjectView& found = self.objects()[index];
    answer.give({.size = 0,
                 .kind = static_cast<std::int32_t>(found.kind),
                 .id = to_c(found.id),
                 .position = to_c(found.position),
                 .extent = to_c(found.size),
                 .velocity = to_c(found.velocity),
                 .owner = to_c(found.owner),
                 .code = found.code,
                 .pushers = found.pushers,
                 .upside_down = found.upside_down,
                 .reserved = 0});
    return true;
  });
}

foothold_result foothold_client_room_data(foothold_client* client, const foothold_room_data** room_data) {
  return looking(client, [&](Client& self) { required(room_data, "room_data") = to_c(self.room_data()); });
}

foothold_result foothold_client_event(foothold_client* client, int32_t index, int32_t* kind,
                                      foothold_player_id* player, foothold_event* event) {
  return looking(client, [&](Client& self) {
    const auto answer = Answer<foothold_event>::optional(event, "event");
    if (!is_listed(index, self.events().size())) return false;
    const ClientEvent& found = self.events()[index];
    if (kind != nullptr) *kind = static_cast<std::int32_t>(found.kind);
    if (player != nullptr) *player = to_c(found.player);
    answer.give(to_c(found.event));
    return true;
  });
}

foothold_result foothold_client_message(foothold_client* client, int32_t index, const void** data,
                                        size_t* length) {
  return looking(client, [&](Client& self) {
    required(data, "data");
    required(length, "length");
    if (!is_listed(index, self.messages().size())) return false;
    *data = self.messages()[index].data();
    *length = self.messages()[index].size();
    return true;
  });
}
