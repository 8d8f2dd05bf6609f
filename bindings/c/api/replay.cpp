#include "bindings/c/objects.hpp"

using namespace foothold;
using namespace foothold::c;

template <>
struct foothold::c::Behind<foothold_replay> {
  using Object = Replay;
  static constexpr std::string_view kName = "replay";
};

foothold_result foothold_recorder_create(const char* folder, uint64_t max_bytes,
                                         foothold_recorder** recorder) {
  return create(recorder, [&] {
    RecorderOptions options;
    if (max_bytes != 0) options.max_bytes = max_bytes;
    return std::make_shared<std::shared_ptr<Recorder>>(
        std::make_shared<Recorder>(std::string(required_text(folder, "folder")), options));
  });
}

foothold_result foothold_recorder_destroy(foothold_recorder* recorder) { return destroy(recorder); }

foothold_result foothold_recorder_get_stats(const foothold_recorder* recorder,
                                            foothold_recorder_stats* stats) {
  return with(recorder, [&](const std::shared_ptr<Recorder>& self) {
    const RecorderStats found = self->stats();
    Answer(stats, "stats").give({.size = 0, .reserved = 0, .bytes = found.bytes, .stopped = found.stopped});
  });
}

foothold_result foothold_replay_open(const char* path, const foothold_abilities* abilities,
                                     foothold_replay** replay) {
  return create(replay, [&] {
    return std::make_shared<Replay>(std::string(required_text(path, "path")), abilities_of(abilities));
  });
}

foothold_result foothold_replay_destroy(foothold_replay* replay) { return destroy(replay); }

foothold_result foothold_replay_get_info(foothold_replay* replay, foothold_replay_info* info) {
  return with(replay, [&](Replay& self) {
    const ReplayInfo& found = self.info();
    Answer(info, "info")
        .give({.size = 0,
               .lacks_abilities = found.lacks_abilities,
               .by_client = found.by_client,
               .cut_short = found.cut_short,
               .first = found.first.count,
               .last = found.last.count,
               .tick = self.tick().count,
               .room = found.room.c_str()});
  });
}

foothold_result foothold_replay_step(foothold_replay* replay) {
  return with(replay, [](Replay& self) { return self.step(); });
}

foothold_result foothold_replay_seek(foothold_replay* replay, foothold_tick tick) {
  return with(replay, [&](Replay& self) { self.seek(tick_of(tick)); });
}

foothold_result foothold_replay_find_divergence(foothold_replay* replay, foothold_divergence* divergence) {
  return with(replay, [&](Replay& self) {
    const Answer answer(divergence, "divergence");
    const std::optional<Divergence> found = self.verify();
    if (found) answer.give({0, 0, to_c(found->player), found->first.count, found->last.count});
    return found.has_value();
  });
}

foothold_result foothold_replay_world(foothold_replay* replay, foothold_world** world) {
  return create(world, [&] { return std::make_shared<World>(Use(replay)->world()); });
}

foothold_result foothold_replay_is_on(foothold_replay* replay, int32_t shape, foothold_bool* on) {
  return with(replay, [&](Replay& self) {
    required(on, "on") = self.switches()->is_on(shape_of(shape, self.world()), self.tick());
  });
}

foothold_result foothold_replay_shape_offset(foothold_replay* replay, int32_t shape,
                                             foothold_vector* offset) {
  return with(replay, [&](Replay& self) {
    required(offset, "offset") =
        to_c(self.switches()->offset(self.world(), shape_of(shape, self.world()), self.tick()));
  });
}

foothold_result foothold_replay_character(foothold_replay* replay, int32_t index, foothold_player_id* id,
                                          foothold_state* state, foothold_ground* ground,
                                          foothold_input* input) {
  return with(replay, [&](Replay& self) {
    const auto state_answer = Answer<foothold_state>::optional(state, "state");
    const auto ground_answer = Answer<foothold_ground>::optional(ground, "ground");
    const auto input_answer = Answer<foothold_input>::optional(input, "input");
    if (!is_listed(index, self.characters().size())) return false;
    const ReplayCharacter& found = self.characters()[index];
    if (id != nullptr) *id = to_c(found.id);
    state_answer.give(to_c(found.state, found.game));
    ground_answer.give(to_c(found.ground));
    input_answer.give(to_c(found.input));
    return true;
  });
}

foothold_result foothold_replay_event(foothold_replay* replay, int32_t character, int32_t index,
                                      foothold_event* event) {
  return with(replay, [&](Replay& self) {
    const Answer answer(event, "event");
    return is_listed(character, self.characters().size(), "character") &&
           give_listed(answer, self.characters()[character].events, index);
  });
}

foothold_result foothold_replay_attendance(foothold_replay* replay, int32_t index,
                                           foothold_attendance_note* note) {
  static_assert(FOOTHOLD_ATTENDANCE_LEFT == static_cast<int>(AttendanceNote::Kind::left));
  return with(replay, [&](Replay& self) {
    const Answer answer(note, "note");
    if (!is_listed(index, self.attendance().size())) return false;
    const AttendanceNote& found = self.attendance()[index];
    answer.give({.size = 0,
                 .kind = static_cast<std::int32_t>(found.kind),
                 .tick = found.tick.count,
                 .player = to_c(found.player),
                 .party = to_c(found.party),
                 .reason = to_c(found.reason),
                 .reserved = 0,
                 .name = found.name.c_str(),
                 .transport = found.transport.c_str(),
                 .other_room = found.other_room.c_str()});
    return true;
  });
}

foothold_result foothold_replay_crate(foothold_replay* replay, int32_t index, foothold_crate* crate) {
  return with(replay,
              [&](Replay& self) { return give_listed(Answer(crate, "crate"), self.crates(), index); });
}

foothold_result foothold_replay_projectile(foothold_replay* replay, int32_t index,
                                           foothold_projectile* projectile) {
  return with(replay, [&](Replay& self) {
    return give_listed(Answer(projectile, "projectile"), self.projectiles(), index);
  });
}

foothold_result foothold_replay_room_data(foothold_replay* replay, const foothold_room_data** room_data) {
  return with(replay, [&](Replay& self) { required(room_data, "room_data") = to_c(self.room_data()); });
}
