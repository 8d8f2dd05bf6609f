#include "shared/net/protocol/world_codec.hpp"

#include <gtest/gtest.h>
#include <world_generated.h>

#include "foothold/error.hpp"
#include "tests/support/random_level.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

std::uint64_t play(const World& world, std::uint64_t seed) {
  Controller controller(world);
  Bot bot(seed, BotProfile::twitchy);
  // A month in, where any difference in a platform's speed has grown.
  const Tick start{150'000'000};
  CharacterState state = controller.spawn(seed, start);
  std::uint64_t hash = 0;
  for (Tick tick = start; tick < start + 1'000; ++tick) {
    controller.step(state, bot.next(), tick);
    hash = hash * 31 + hash_of(state);
  }
  return hash;
}

/// So that no number is a round one.
Level roughened(Level level) {
  for (Shape& shape : level.shapes) {
    for (Point& point : shape.points) point.x += 1e-5 / 3;
    if (!shape.path) continue;
    shape.path->speed *= 0.987654321;
    for (Point& offset : shape.path->offsets) offset.y *= 0.912345678;
  }
  return level;
}

TEST(WorldCodec, AClientsWorldPlaysAsTheServersDoes) {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Settings settings = random_settings(seed);
    settings.jump.gravity *= 0.9987654321;
    if (seed % 2 == 0) settings.ground.edge_offset = 0.1234567;
    const World world(roughened(random_level(seed, settings)), settings);
    const Buffer sent = encode_world(world);
    const World received = decode_world(sent);
    EXPECT_EQ(play(received, seed), play(world, seed));
    EXPECT_EQ(encode_world(received), sent);
  }
}

TEST(WorldCodec, SurfacesAndMarkersArrive) {
  Settings settings;
  settings.surfaces.push_back({"Rubber", 1, 0.5, "Squeak", 0.25, "Puff", "Dust"});
  Level level{{{0, 0}}, {solid(-1, -1, 1, 0)}, {{"goal", {1, 2}, {3, 4}, {{"prize", "gold"}}}}};
  level.shapes[0].surface = "rubber";
  const World world = decode_world(encode_world(World(level, settings)));

  const Surface& surface = world.surface(Controller(world).probe({}).surface);
  EXPECT_EQ(surface.name + surface.footstep + surface.landing_effect + surface.footstep_effect,
            "RubberSqueakPuffDust");
  EXPECT_EQ(surface.footstep_volume, 0.25);
  ASSERT_EQ(world.level().markers.size(), 1);
  EXPECT_EQ(world.level().markers[0].max, (Point{3, 4}));
  EXPECT_EQ(world.level().markers[0].properties.at("prize"), "gold");
}

TEST(WorldCodec, AnyOtherSettingOrShapeHasAnotherDigest) {
  const auto digest = [](const World& world) { return digest_of(encode_world(world)); };
  Settings faster;
  faster.run.speed += 0.000001;
  EXPECT_EQ(digest(flat_world()), digest(flat_world()));
  EXPECT_NE(digest(flat_world()), digest(flat_world(faster)));
  EXPECT_NE(digest(flat_world()), digest(World({{{0, 0}}, {solid(-2'000, -1, 2'000.001, 0)}})));
}

TEST(WorldCodec, AWorldCutShortIsRefused) {
  const Buffer whole = encode_world(flat_world());
  for (std::size_t size = 0; size + 4 <= whole.size(); size += 3) {
    EXPECT_THROW(decode_world({whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size)}), InputError)
        << size;
  }
}

TEST(WorldCodec, OneStringUsedOverAndOverCannotUnfoldIntoAHugeLevel) {
  const Buffer genuine = encode_world(flat_world());
  const wire::World& source = *wire::GetWorld(genuine.data());
  const auto with_uses = [&](std::size_t uses) {
    flatbuffers::FlatBufferBuilder builder;
    const std::vector<std::int64_t> settings(source.settings()->begin(), source.settings()->end());
    const std::vector<std::int64_t> numbers{800'000, 0, 1'000'000};
    const std::vector labels(3, builder.CreateString("a"));
    const std::vector surfaces{wire::CreateSurfaceDirect(builder, "stone", &numbers, &labels)};
    const std::vector properties(2 * uses, builder.CreateString(std::string(200, 'x')));
    const wire::Vec2 origin;
    const std::vector markers{
        wire::CreateMarkerDirect(builder, std::string(200, 'm').c_str(), &origin, &origin, &properties)};
    const std::vector keys{builder.CreateString("tick_rate")};
    builder.Finish(wire::CreateWorldDirect(builder, &settings, &surfaces, nullptr, nullptr, nullptr, nullptr,
                                           &markers, nullptr, &keys));
    return Buffer(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());
  };
  EXPECT_NO_THROW(decode_world(with_uses(0)));
  EXPECT_THROW(decode_world(with_uses(1'000)), InputError);
}

}  // namespace
}  // namespace foothold::test
