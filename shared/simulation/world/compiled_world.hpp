#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "foothold/contact.hpp"
#include "foothold/level.hpp"
#include "foothold/settings.hpp"
#include "foothold/switches.hpp"
#include "foothold/world.hpp"
#include "shared/simulation/world/piece.hpp"
#include "shared/simulation/world/piece_index.hpp"
#include "shared/simulation/world/regions.hpp"
#include "shared/simulation/world/route.hpp"
#include "shared/simulation/world/triggers.hpp"
#include "shared/simulation/world/tuning.hpp"

namespace foothold {

struct CompiledShape {
  PieceId first_piece;
  std::uint32_t route;  ///< An index into `routes`, or `kNoRoute`.
  SurfaceId surface;
};

inline constexpr std::uint32_t kNoRoute = 0xFFFF'FFFF;

/// A body's index is its pawn's, or `kMaxContactCharacters` more than its place among the crates.
inline constexpr std::size_t kMaxBodies = kMaxContactCharacters + kMaxCrates;
/// The range of a crate's width and height.
inline constexpr Length kSmallestCrate = kMetre / 20;
inline constexpr Length kLargestCrate = kMetre * 20;

struct MirrorImage;

/// What is behind a `World`.
struct CompiledWorld {
  static const CompiledWorld& of(const World& world) { return *world.compiled_; }

  Level level;
  Settings settings;
  Tuning tuning{};
  std::vector<Settings> profiles{};
  std::vector<Tuning> profile_tunings{};
  std::vector<Tuning> crouched_tunings{};  ///< By profile, from the standard one. Empty when none crouches.

  std::vector<CompiledShape> shapes{};
  std::vector<Piece> pieces{};            ///< Those that move are held at offset zero.
  std::vector<Vector<Ratio>> tangents{};  ///< The cosine and sine of each piece's incline.
  std::vector<Route> routes{};
  PieceIndex index{};  ///< Of the pieces on the body's layers, each with its `territory` as its box.
  std::vector<Position> spawns{};
  Box bounds{};  ///< Feet that leave these are put back at their spawn point.
  Length max_platform_step{};
  std::vector<Box> markers{};
  BoxTree marker_index{};
  Regions regions{};

  bool has_stances = false;  ///< A zone turns characters over, or some can crouch.
  Box upturned_bounds{};     ///< The `bounds` of its mirror image.
  std::shared_ptr<MirrorImage> mirror{};
  const CompiledWorld* original = nullptr;  ///< Null unless this is a mirror image.

  // Only with contact:
  std::vector<Crate> crates{};  ///< At their starts.
  Triggers triggers{};
  Length middle{};  ///< Halfway between the leftmost shape and the rightmost.

  [[nodiscard]] const Piece& piece(PieceId id) const { return pieces[static_cast<std::size_t>(id)]; }
  [[nodiscard]] const CompiledShape& shape(ShapeId id) const { return shapes[static_cast<std::size_t>(id)]; }
  [[nodiscard]] Vector<Ratio> tangent(PieceId id) const { return tangents[static_cast<std::size_t>(id)]; }
  [[nodiscard]] bool has(ProfileId profile) const {
    return static_cast<std::size_t>(profile) <= profiles.size();
  }
  [[nodiscard]] const Tuning& tuning_of(ProfileId profile) const {
    return profile == ProfileId::standard || !has(profile)
               ? tuning
               : profile_tunings[static_cast<std::size_t>(profile) - 1];
  }

  [[nodiscard]] const Tuning& tuning_of(const CharacterState& state) const {
    const auto profile = static_cast<std::size_t>(state.profile);
    return state.crouched != 0 && profile < crouched_tunings.size() ? crouched_tunings[profile]
                                                                    : tuning_of(state.profile);
  }
  [[nodiscard]] bool is_on_layers(ShapeId id) const {
    return (tuning.layers >> level.shapes[static_cast<std::size_t>(id)].layer & 1) != 0;
  }
  /// The level upside down, without its one-way platforms and ladders. It has only what a move asks for.
  /// The first call makes it, so whoever may need it in a tick calls this beforehand.
  [[nodiscard]] const CompiledWorld& mirrored() const;

  /// With contact, the last pieces stand for bodies, so that a body can be ground as any piece is. They have
  /// no place of their own. The very last, of index `kMaxBodies`, stands for none in particular.
  [[nodiscard]] PieceId body_piece(std::size_t body) const {
    return static_cast<PieceId>(pieces.size() - 1 - kMaxBodies + body);
  }
  [[nodiscard]] std::size_t body_of(PieceId id) const {
    return static_cast<std::size_t>(id) + 1 + kMaxBodies - pieces.size();
  }
  [[nodiscard]] bool is_body(PieceId id) const { return id != PieceId::none && piece(id).role == Role::body; }

  /// `switches` may be null.
  [[nodiscard]] Position offset_before(const Piece& part, Tick tick, const ShapeSwitches* switches) const {
    return part.moving ? offset_before(part.shape, tick, switches) : Position{};
  }
  /// For a shape that has a path.
  [[nodiscard]] Position offset_before(ShapeId id, Tick tick, const ShapeSwitches* switches) const;
  /// Whether a room with contact decides where it is on its path.
  [[nodiscard]] static bool is_driven(ShapeId id, const ShapeSwitches* switches);
  /// All that a piece ever covers.
  [[nodiscard]] Box territory(const Piece& part) const {
    if (!part.moving) return part.box;
    const Box& upright = routes[shape(part.shape).route].range();
    const Box range = original == nullptr ? upright : upturned(upright);
    return {part.box.min + range.min, part.box.max + range.max};
  }

  /// Visits, in no fixed order, the pieces on the body's layers whose territory touches `box`.
  template <class Visit>
  void for_each_piece(const Box& box, Visit visit) const {
    index.for_each(box, [&](const Piece& entry) { visit(piece(entry.id)); });
  }
  /// The same for markers.
  template <class Visit>
  void for_each_marker(const Box& box, Visit visit) const {
    marker_index.query(box, [&](std::uint32_t id) {
      if (markers[id].touches(box)) visit(MarkerId{id});
    });
  }
  /// Whether a piece, wherever it has been moved to, shares some area with `body`.
  [[nodiscard]] bool covers(const Piece& part, const Box& body) const;
};

/// Fills in what follows the tunings. Throws `InputError`.
void compile_level(CompiledWorld& world);
/// Then this adds the crates, the triggers and the pieces for bodies. Throws `InputError`.
void compile_contact(CompiledWorld& world);
/// And this comes last.
void prepare_mirror(CompiledWorld& world);

}  // namespace foothold
