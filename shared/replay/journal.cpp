#include "shared/replay/journal.hpp"

#include <utility>

namespace foothold::replay {
namespace {

constexpr int kPiecesPerState = 10;
static_assert(kPiecesPerState + 2 < kMaxPiecesPerState);

bool has_any(const Abilities& abilities) { return abilities.before_move || abilities.after_move; }

}  // namespace

// A player without the game's abilities has nothing but the states to go by, so it gets more of them.
Journal::Journal(Sink sink, std::string room, bool by_client, const Abilities& abilities)
    : sink_(std::move(sink)),
      pieces_per_state_(has_any(abilities) ? 1 : kPiecesPerState),
      block_{Header{std::move(room), by_client, FOOTHOLD_VERSION, has_any(abilities), abilities.version}} {}

Journal::~Journal() {
  block_.last = true;
  flush();
}

void Journal::begin_level(const World& world, Tick first) {
  // A level that nobody has entered, and that is not yet written, need never be.
  if (tracks_begun_ > 0) flush();
  block_ = {std::move(block_.header), world, first};
  tracks_.clear();
  tracks_begun_ = switches_ = 0;
}

void Journal::join(Slot slot, PlayerId player, Tick first, const State& state) {
  if (slot >= tracks_.size()) tracks_.resize(slot + 1);
  end_piece(tracks_[slot]);
  tracks_[slot] = {{.track = tracks_begun_++, .first = first}};
  block_.joins.push_back(player);
  keep(slot, state);
}

void Journal::leave(Slot slot, std::string reason) {
  end_piece(tracks_[slot]);
  block_.leaves.push_back({tracks_[slot].piece.track, std::move(reason)});
}

bool Journal::step(Slot slot, Input input, std::span<const Command> commands, std::uint64_t hash) {
  Track& track = tracks_[slot];
  Piece& piece = track.piece;
  if (input != track.input) piece.inputs.push_back({piece.ticks, input});
  track.input = input;
  if (!commands.empty()) piece.commands.insert(piece.commands.end(), commands.begin(), commands.end());
  piece.hash = folded(piece.hash, hash);
  if (++piece.ticks == kMaxPieceTicks) end_piece(track);
  return track.pieces_since_state >= pieces_per_state_;
}

void Journal::keep(Slot slot, const State& state, bool corrected) {
  Track& track = tracks_[slot];
  end_piece(track);
  track.piece.start = std::make_unique<State>(state);
  track.piece.corrected = corrected;
  track.pieces_since_state = 0;
}

void Journal::end_piece(Track& track) {
  if (track.piece.ticks == 0) return;
  Piece next{.track = track.piece.track, .first = track.piece.last() + 1};
  block_.pieces.push_back(std::exchange(track.piece, std::move(next)));
  track.input = {};
  ++track.pieces_since_state;
}

void Journal::add(const Switch& change) {
  block_.switches.push_back(change);
  ++switches_;
}

void Journal::add(Correction correction) {
  correction.switches_known = switches_;
  block_.corrections.push_back(std::move(correction));
}

bool Journal::flush() {
  for (Track& track : tracks_) end_piece(track);
  if (!block_.world && !block_.pieces.empty()) block_.origin = block_.pieces.front().first;
  weight_ += weight_of(block_);
  return sink_(std::exchange(block_, {}));
}

}  // namespace foothold::replay
