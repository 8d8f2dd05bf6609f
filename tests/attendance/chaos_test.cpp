// People come, go, watch, play and are moved at random, over bad links; then everyone must converge.
#include "shared/support/random.hpp"
#include "tests/attendance/venue.hpp"

namespace foothold::test {
namespace {

void strike(Venue& venue, Random& random) {
  const std::string room(1, static_cast<char>('a' + random.between(0, 2)));
  if (venue.visitors.size() < 3 || (venue.visitors.size() < 9 && random.chance(0.2))) {
    const Link link{std::chrono::milliseconds(random.between(0, 300)),
                    std::chrono::milliseconds(random.between(0, 60)), random.between(0, 15) / 100.0};
    venue.join({.room = room, .spectate = random.chance(0.3)}, link)
        .bot.emplace(random.next(), BotProfile::twitchy);
    return;
  }
  Visitor& someone =
      *std::next(venue.visitors.begin(), random.between(0, static_cast<int>(venue.visitors.size()) - 1));
  const PlayerId id = someone.client.id();
  const int kind = someone.client.status() == ClientStatus::disconnected ? 0 : random.between(0, 11);
  if (kind == 0) return venue.leave(someone);
  if (kind == 1 && venue.visitors.size() < 12)
    venue.add_guest(someone, "guest").bot.emplace(random.next(), BotProfile::standard);
  if (kind == 2 && someone.tap != nullptr && !someone.client.ticket().empty() && random.chance(0.3))
    someone.tap->cut();
  if (kind < 3) return;
  venue.act(someone.client.room(), [=](GameRoom& game) {
    if (kind == 3) game.kick(id);
    if (kind == 4) game.change_level(game.world());
    if (kind == 5 || kind == 6) game.move(id, room);
    if (kind == 7) game.push(id, to_velocity({3, 8}, 60));
    if (kind > 7 && !game.make_player(id)) game.make_spectator(id);
  });
}

void expect_converged(Venue& venue, const Visitor& visitor) {
  if (visitor.client.status() == ClientStatus::disconnected) return;
  const GameRoom& room = *venue.rooms.at(visitor.client.room());
  const Attendee* const self = room.attendee(visitor.client.id());
  ASSERT_NE(self, nullptr);
  ASSERT_EQ(visitor.client.status(), self->is_spectator ? ClientStatus::watching : ClientStatus::playing);
  const std::vector<PlayerId> characters = room.characters();
  std::set<PlayerId> others(characters.begin(), characters.end());
  others.erase(self->id);
  EXPECT_EQ(visitor.present, others);
  EXPECT_EQ(visitor.client.players().size(), characters.size());
}

TEST(AttendanceChaos, EveryoneConverges) {
  for (std::uint64_t seed = 1; seed <= 12 && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    Venue venue(venue_world(seed % 2 == 0));
    while (venue.now() < 40s && !HasFailure()) {
      strike(venue, random);
      venue.run_for(std::chrono::milliseconds(random.between(1, random.chance(0.5) ? 60 : 600)));
    }
    if (HasFailure()) break;
    venue.run_for(12s);
    for (const Visitor& visitor : venue.visitors) expect_converged(venue, visitor);
  }
}

}  // namespace
}  // namespace foothold::test
