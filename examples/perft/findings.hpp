#pragma once

// What each mode has to tell.

#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace example {

/// A FEN that names the square behind any double step, since an engine may wrongly capture there.
inline std::string fen_for_engine(const chessrules::Position& position) {
  return to_fen(position, {.en_passant = chessrules::EnPassantForm::always}).str();
}

struct Counted {
  chessrules::Position position;
  int depth;
  chessrules::PerftReport report;
  bool divide;  ///< Whether to show the report's branches.
  double seconds;
  std::string_view kernel;
  int threads;
  std::size_t table_megabytes;
};

enum class FaultKind : std::uint8_t { missing, extra, repeated, miscounted };

/// A move on which an engine is wrong.
struct Fault {
  FaultKind kind;
  std::string move;  ///< If it is extra, any bytes.
  std::string reason;
  std::string article;
  chessrules::Bitboard squares;
};

struct Difference {
  chessrules::Position position;
  std::vector<std::string> moves;  ///< From the root.
  std::vector<Fault> faults;
  bool right_from_fen;  ///< Then the fault lies in how the engine plays those moves.
};

struct Comparison {
  std::string engine;  ///< Any bytes.
  int depth;           ///< The deepest that was compared.
  std::uint64_t nodes;
  std::optional<Difference> difference;
};

enum class Format : std::uint8_t { text, json };

/// Each prints on standard output.
void print(const Counted& counted, Format format);
void print(const Comparison& comparison, Format format);
void print(const chessrules::PerftSuiteReport& report,
           const std::vector<chessrules::PerftSuiteFault>& faults, Format format);
void print(chessrules::PerftCount total, Format format);

}  // namespace example
