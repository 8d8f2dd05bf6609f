#include "foothold/replay.hpp"
#include "tests/attendance/venue.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

class Recorded : public testing::TestWithParam<bool> {
 protected:
  std::shared_ptr<Recorder> recorder() {
    return std::make_shared<Recorder>(folder_.path().string(), RecorderOptions{.wait_for_disk = true});
  }

  /// Each is verified. A server's are under their rooms' names.
  std::multimap<std::string, Replay> recordings() {
    std::multimap<std::string, Replay> all;
    for (const auto& file : std::filesystem::directory_iterator(folder_.path())) {
      Replay replay(file.path().string());
      EXPECT_FALSE(replay.verify()) << file.path();
      std::string key = replay.info().by_client ? "client" : replay.info().room;
      all.emplace(std::move(key), std::move(replay));
    }
    return all;
  }

  ScratchFolder folder_;
};
INSTANTIATE_TEST_SUITE_P(WithAndWithoutContact, Recorded, testing::Bool());

std::string story_of(const Replay& replay) {
  constexpr std::array kKinds{"plays", "watches", "is named", "drops", "resumes", "leaves"};
  std::string story;
  for (const AttendanceNote& note : replay.attendance()) {
    story += number_of(note.player) + " " + kKinds.at(static_cast<std::size_t>(note.kind)) +
             (note.other_room.empty() ? "" : " " + note.other_room) + "; ";
  }
  return story;
}

TEST_P(Recorded, OneWhoIsRefusedLeavesNoFile) {
  {
    ServerOptions options = Venue::open_options();
    options.recorder = recorder();
    Venue venue(venue_world(GetParam()), options);
    venue.gate = [](GameRoom& room, const Attendee&) {
      return room.name() == "vault" ? std::optional<std::string>("locked") : std::nullopt;
    };
    venue.join({.room = "hall"});
    const Visitor& refused = venue.join({.room = "vault"});
    venue.run_for(1s);
    EXPECT_EQ(refused.client.reason(), Reason::refused);
  }
  const std::multimap<std::string, Replay> files = recordings();
  ASSERT_EQ(files.size(), 1U);
  EXPECT_EQ(files.begin()->first, "hall");
}

TEST_P(Recorded, RoomsKeepWhoCameAndWentAndStillVerify) {
  {
    ServerOptions options = Venue::open_options();
    options.recorder = recorder();
    Venue venue(venue_world(GetParam()), options);
    Visitor& host = venue.join({.room = "a", .recorder = options.recorder, .name = "Host"});
    host.bot.emplace(1, BotProfile::twitchy);
    venue.add_guest(host, "Guest").bot.emplace(2, BotProfile::twitchy);
    venue.run_for(2s);
    Visitor& spectator = venue.join({.room = "a", .recorder = options.recorder, .spectate = true});
    venue.run_for(2s);
    venue.act("a", [](GameRoom& room) { room.make_player(PlayerId{3}); });
    venue.run_for(2s);
    venue.act("a", [](GameRoom& room) { room.move(PlayerId{1}, "b"); });
    spectator.client.suspend();
    venue.run_for(2s);
  }
  const auto all = recordings();
  EXPECT_EQ(story_of(all.find("a")->second),
            "1 plays; 2 plays; 3 watches; 3 leaves; 3 plays; 1 leaves b; 2 leaves b; 3 drops; 3 leaves; ");
  const Replay& second = all.find("b")->second;
  EXPECT_EQ(story_of(second), "1 plays a; 2 plays a; 1 leaves; 2 leaves; ");
  EXPECT_EQ(second.name_of(PlayerId{2}), "Guest");
  EXPECT_EQ(second.attendance()[1].party, PlayerId{1});
  EXPECT_EQ(all.count("client"), 3U) << "one for each room of each connection";
}

}  // namespace
}  // namespace foothold::test
