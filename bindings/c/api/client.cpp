#include "foothold/client.hpp"

#include "bindings/c/objects.hpp"

using namespace foothold;
using namespace foothold::c;

template <>
struct foothold::c::Behind<foothold_client> {
  using Object = Client;
  static constexpr std::string_view kName = "client";
};

namespace {

static_assert(FOOTHOLD_STATUS_DISCONNECTED == static_cast<int>(ClientStatus::disconnected));
static_assert(FOOTHOLD_CLIENT_CONFIRMED == static_cast<int>(ClientEvent::Kind::confirmed));

ClientOptions options_of(const foothold_client_options& given) {
  ClientOptions options{.room = optional_text(given.room),
                        .ticket = optional_text(given.ticket),
                        .abilities = abilities_of(given.abilities)};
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
    return std::make_shared<Client>(std::move(taken), options_of(read_optional(options, "options")));
  });
}

foothold_result foothold_client_destroy(foothold_client* client) { return destroy(client); }

foothold_result foothold_client_set_input(foothold_client* client, const foothold_input* input) {
  return with(client, [&](Client& self) { self.set_input(input_of(input)); });
}

foothold_result foothold_client_update(foothold_client* client, foothold_time now) {
  return with(client, [&](Client& self) { self.update(moment_of(now)); });
}

foothold_result foothold_client_send(foothold_client* client, const void* data, size_t length) {
  return with(client, [&](Client& self) { return self.send(message_of(data, length)); });
}

foothold_result foothold_client_set_prediction(foothold_client* client, foothold_bool on) {
  return with(client, [&](Client& self) { self.set_prediction(on != 0); });
}

foothold_result foothold_client_suspend(foothold_client* client) {
  return with(client, [](Client& self) { self.suspend(); });
}

foothold_result foothold_client_get_info(foothold_client* client, foothold_client_info* info) {
  return with(client, [&](Client& self) {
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
               .ticket = self.ticket().c_str()});
  });
}

foothold_result foothold_client_get_stats(foothold_client* client, foothold_client_stats* stats) {
  return with(client, [&](Client& self) {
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
    const Use self(client);
    return self->world() != nullptr ? std::make_shared<World>(*self->world()) : nullptr;
  });
}

foothold_result foothold_client_controller(foothold_client* client, foothold_controller** controller) {
  return create(controller, [&]() -> std::shared_ptr<ControllerObject> {
    const Use self(client);
    if (self->world() == nullptr || !self->switches()) return nullptr;
    return std::make_shared<ControllerObject>(
        ControllerObject{std::make_unique<Controller>(*self->world(), Abilities{}, self->switches())});
  });
}

foothold_result foothold_client_shape(foothold_client* client, int32_t shape, foothold_point* offset,
                                      foothold_bool* on) {
  return with(client, [&](Client& self) {
    if (!is_listed(shape, self.world() != nullptr ? self.world()->level().shapes.size() : 0, "shape"))
      return false;
    if (offset != nullptr) *offset = to_c(self.draw_offset(static_cast<ShapeId>(shape)));
    if (on != nullptr) *on = self.is_on(static_cast<ShapeId>(shape));
    return true;
  });
}

foothold_result foothold_client_self(foothold_client* client, foothold_player* player, foothold_state* state,
                                     foothold_ground* ground) {
  return with(client, [&](Client& self) { return give_view(self.self(), player, state, ground); });
}

foothold_result foothold_client_other(foothold_client* client, int32_t index, foothold_player* player,
                                      foothold_state* state, foothold_ground* ground) {
  return with(client, [&](Client& self) {
    return give_view(is_listed(index, self.others().size()) ? &self.others()[index] : nullptr, player, state,
                     ground);
  });
}

foothold_result foothold_client_prop(foothold_client* client, int32_t index, foothold_prop* prop) {
  return with(client, [&](Client& self) { return give_listed(Answer(prop, "prop"), self.props(), index); });
}

foothold_result foothold_client_object(foothold_client* client, int32_t index, foothold_object* object) {
  return with(client, [&](Client& self) {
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
  return with(client, [&](Client& self) { required(room_data, "room_data") = to_c(self.room_data()); });
}

foothold_result foothold_client_event(foothold_client* client, int32_t index, int32_t* kind,
                                      foothold_player_id* player, foothold_event* event) {
  return with(client, [&](Client& self) {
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
  return with(client, [&](Client& self) {
    required(data, "data");
    required(length, "length");
    if (!is_listed(index, self.messages().size())) return false;
    *data = self.messages()[index].data();
    *length = self.messages()[index].size();
    return true;
  });
}
