// Every kernel on the placements of scenes.hpp: a sample of them, or with a large enough
// CHESSRULES_TEST_SCALE all.
//
// The plain generator takes a hundred times as long over four plies as a walk with legal_moves().
// So the kernels are held to that walk, and the walk to the plain generator: for two plies on every
// placement, and for four on some.

#include <chessrules/perft.hpp>

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "kernel_checks.hpp"
#include "scenes.hpp"

TEST_SUITE("rare rules") {

using namespace chessrules;

namespace {

constexpr int kernel_plies = 4;

// Whether a legal move shows the rule that a scene is about.
using Shows = bool (*)(const Position&, Move);

template <MoveKind Kind>
bool is(const Position& /*position*/, Move move) {
  return move.kind() == Kind;
}

bool discovers_check(const Position& position, Move move) {
  return !(position.after(move).checkers() - Bitboard(move.to())).empty();
}

bool gives_double_check(const Position& position, Move move) {
  return position.after(move).checkers().size() == 2;
}

bool moves_a_pinned_piece(const Position& position, Move move) {
  return position.pinned(position.side_to_move()).contains(move.from());
}

std::uint64_t walk(const Position& position, int depth) {
  if (depth == 1) return static_cast<std::uint64_t>(position.count_legal_moves());
  std::uint64_t leaves = 0;
  for (const Move move : position.legal_moves()) leaves += walk(position.after(move), depth - 1);
  return leaves;
}

void note_plies(const Position& position, Shows shows, std::size_t ply,
                std::bitset<kernel_plies>& seen) {
  if ((~seen >> ply).none()) return;
  for (const Move move : position.legal_moves()) {
    if (shows(position, move)) seen.set(ply);
    note_plies(position.after(move), shows, ply + 1, seen);
  }
}

void check_kernels(const Position& position) {
  for (const int depth : {kernel_plies - 1, kernel_plies}) {
    const std::uint64_t leaves = walk(position, depth);
    for (const PerftKernel kernel : kernel_checks::available_kernels()) {
      INFO(name(kernel), " at depth ", depth, ", where the plain generator counts ",
           reference::perft(support::to_reference(position), depth));
      REQUIRE(perft(position, depth, kernel).value() == leaves);
      // So few pieces would seldom be counted by their differences unasked.
      const Position member = detail::with_black_moving_last(position, depth);
      std::uint64_t by_difference = 0;
      detail::kernel_function(kernel)({&member, 1, depth, 0}, &by_difference);
      REQUIRE(by_difference == leaves);
    }
  }
  kernel_checks::check_alone(position, kernel_plies - 1);
}

// perft() merges nothing, and gathers its families in another way.
void check_merged_families(const Position& position, int depth) {
  INFO("with a table, at depth ", depth);
  REQUIRE(run_perft(position, depth, {.table_megabytes = 1})->nodes == perft(position, depth));
}

void check_scene(const scenes::Scene& scene, Shows shows) {
  // It is prime, so its multiples reach every placement once, and spread a sample evenly.
  constexpr std::uint64_t stride = 2'654'435'761;
  const auto tries = std::min(scene.size(), static_cast<std::uint64_t>(support::scaled(4000)));
  std::bitset<kernel_plies> plies_with_the_rule;
  std::uint64_t checked = 0;
  support::Random random(5);
  for (std::uint64_t turn = 0; turn < tries; ++turn) {
    const std::optional<Position> position = scene.at(turn * stride % scene.size());
    if (!position) continue;
    INFO(support::describe(*position));
    const int depth = checked++ % 256 == 0 ? kernel_plies : 2;
    REQUIRE(walk(*position, depth) == reference::perft(support::to_reference(*position), depth));
    check_kernels(*position);
    if (checked % 8 == 0) kernel_checks::check_a_family(*position, random);
    if (checked % 128 == 0)
      check_merged_families(*position, 6 + static_cast<int>(checked / 128 % 2));
    note_plies(*position, shows, 0, plies_with_the_rule);
  }
  CHECK(plies_with_the_rule.all());
  if (tries == scene.size()) MESSAGE("All ", checked, " playable placements agree.");
}

}  // namespace

TEST_CASE("castling on a crowded rank") {
  check_scene(scenes::castling_on_a_crowded_rank(), is<MoveKind::castling>);
}

TEST_CASE("castling under attack") {
  check_scene(scenes::castling_under_attack(), is<MoveKind::castling>);
}

TEST_CASE("castling by both sides") {
  check_scene(scenes::castling_by_both_sides(), is<MoveKind::castling>);
}

TEST_CASE("castling outside Chess960") {
  check_scene(scenes::usual_castling(), is<MoveKind::castling>);
}

TEST_CASE("en passant that exposes the king") {
  check_scene(scenes::en_passant_that_exposes_the_king(), is<MoveKind::en_passant>);
}

TEST_CASE("en passant that gives check") {
  check_scene(scenes::en_passant_that_gives_check(), is<MoveKind::en_passant>);
}

TEST_CASE("en passant among other pieces") {
  check_scene(scenes::en_passant_among_other_pieces(), is<MoveKind::en_passant>);
}

TEST_CASE("promotion near the other king") {
  check_scene(scenes::promotion_near_the_other_king(), is<MoveKind::promotion>);
}

TEST_CASE("promotion in check or pinned") {
  check_scene(scenes::promotion_in_check_or_pinned(), is<MoveKind::promotion>);
}

TEST_CASE("discovered and double check") {
  check_scene(scenes::discovered_and_double_check(), gives_double_check);
}

TEST_CASE("check discovered by the king") {
  check_scene(scenes::check_discovered_by_the_king(), discovers_check);
}

TEST_CASE("pins") { check_scene(scenes::pins(), moves_a_pinned_piece); }

}  // TEST_SUITE("rare rules")
