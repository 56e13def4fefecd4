// Perft as a user would write it from the everyday API, for benchmarks/compare to time.
// The modes differ in what they do at the last ply.

#include <charconv>
#include <chessrules/notation.hpp>
#include <chessrules/rules.hpp>
#include <cstdint>
#include <iostream>
#include <string_view>

namespace {

using chessrules::Move;
using chessrules::Position;

std::uint64_t count_leaves(const Position& position, int depth) {
  if (depth == 1) return static_cast<std::uint64_t>(position.count_legal_moves());
  std::uint64_t leaves = 0;
  for (const Move move : position.legal_moves()) {
    leaves += count_leaves(position.after_unchecked(move), depth - 1);
  }
  return leaves;
}

std::uint64_t count_leaves_checked(const Position& position, int depth) {
  if (depth == 1) return static_cast<std::uint64_t>(position.count_legal_moves());
  std::uint64_t leaves = 0;
  for (const Move move : position.legal_moves()) {
    leaves += count_leaves_checked(position.after(move), depth - 1);
  }
  return leaves;
}

std::uint64_t list_leaves(const Position& position, int depth) {
  const auto moves = position.legal_moves();
  if (depth == 1) return moves.size();
  std::uint64_t leaves = 0;
  for (const Move move : moves) leaves += list_leaves(position.after_unchecked(move), depth - 1);
  return leaves;
}

std::uint64_t play_leaves(const Position& position, int depth, std::uint64_t& hash_sum) {
  std::uint64_t leaves = 0;
  for (const Move move : position.legal_moves()) {
    const Position next = position.after_unchecked(move);
    if (depth == 1) {
      hash_sum += next.hash();
      ++leaves;
    } else {
      leaves += play_leaves(next, depth - 1, hash_sum);
    }
  }
  return leaves;
}

int wrong_usage() {
  std::cerr << "usage: user_perft count|checked|list|play FEN DEPTH (1 to 12)\n"
               "  count    count_legal_moves() at the last ply\n"
               "  checked  the same, with after() for after_unchecked()\n"
               "  list     legal_moves().size() at the last ply\n"
               "  play     play every leaf and add up the hashes\n";
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return wrong_usage();
  const std::string_view mode = argv[1];
  const std::string_view digits = argv[3];
  const char* const end = digits.data() + digits.size();
  int depth = 0;
  if (std::from_chars(argv[3], end, depth).ptr != end || depth < 1 || depth > 12) {
    return wrong_usage();
  }
  const auto position = chessrules::parse_fen(argv[2]);
  if (!position) {
    std::cerr << "error: " << position.error().message() << '\n';
    return 1;
  }

  if (mode == "count") {
    std::cout << "Nodes searched: " << count_leaves(*position, depth) << '\n';
  } else if (mode == "checked") {
    std::cout << "Nodes searched: " << count_leaves_checked(*position, depth) << '\n';
  } else if (mode == "list") {
    std::cout << "Nodes searched: " << list_leaves(*position, depth) << '\n';
  } else if (mode == "play") {
    std::uint64_t hash_sum = 0;
    std::cout << "Nodes searched: " << play_leaves(*position, depth, hash_sum) << '\n';
    std::cout << "Sum of hashes: " << std::hex << hash_sum << '\n';
  } else {
    return wrong_usage();
  }
}
