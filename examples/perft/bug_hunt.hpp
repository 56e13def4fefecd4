#pragma once

// Finds where an engine's move generator goes wrong, by following the counts that differ or that it
// fails to give.

#include <chessrules/perft.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "conversation.hpp"
#include "engine.hpp"
#include "question.hpp"

namespace example {

enum class FaultKind : std::uint8_t { missing, extra, repeated, miscounted };

/// A move on which an engine is wrong.
struct Fault {
  FaultKind kind;
  std::string move;  ///< If it is extra, any bytes.
  std::string reason;
  std::string article;
  chessrules::Bitboard squares;
};

/// The part of an engine that the evidence points to.
enum class Suspect : std::uint8_t {
  position,        ///< What it does in this position, however it gets there.
  playing_moves,   ///< It is right when sent the position as a FEN.
  search,          ///< It is right about the position after each move.
  leftover_state,  ///< It is right when this is its first question.
};

/// A position in which the engine's answer is wrong.
struct Difference {
  Question question;
  std::vector<Fault> faults;
  Suspect suspect = Suspect::position;
};

/// A position in which the engine gives no answer.
struct Breakdown {
  Question question;
  EngineFailure failure;
  Suspect suspect = Suspect::position;
  std::string obstacle{};  ///< Why it could not be narrowed down, if so.
};

/// Gives the right counts.
using Referee =
    std::function<chessrules::PerftReport(const chessrules::VariantPosition&, int depth)>;

class BugHunt {
 public:
  /// With no `timeout_seconds`, the engine gets time in step with the size of each count. Throws an
  /// EngineFailure if it does not start.
  BugHunt(const std::string& command, Protocol protocol, std::optional<double> timeout_seconds,
          Referee referee);

  [[nodiscard]] const Engine& engine() const { return engine_; }

  /// Compares the engine's answer with `right`, and follows any difference to its source.
  ///
  /// Throws a Breakdown if the engine gives no answer, and a `std::runtime_error` if its answers
  /// show that it has not understood the position, or if a recount shows that `right` is not.
  [[nodiscard]] std::optional<Difference> check(const Question& question,
                                                const chessrules::PerftReport& right);

  /// Follows the breakdown that check() has just thrown as near to the leaves as it goes.
  [[nodiscard]] Breakdown narrow(Breakdown breakdown);

 private:
  // How the two sides compare in one position.
  struct Step {
    struct Lead {
      chessrules::Move move;
      std::uint64_t ours;
      std::uint64_t theirs;
    };

    std::vector<Fault> faults;  // In the list of moves itself.
    std::optional<Lead> lead;   // The smallest of the counts that differ.

    [[nodiscard]] bool agrees() const { return faults.empty() && !lead; }
  };

  std::vector<EngineBranch> ask(const Question& question, const chessrules::PerftReport& right);
  Step compare(const Question& question, chessrules::PerftReport right);
  Step compare(const Question& question);
  bool is_right(const Question& question);
  std::optional<EngineFailure> failure_at(const Question& question);
  std::set<std::string> listed_moves(const Question& question);
  void require_chess960(const Question& question) const;
  void require_understanding(const Question& question, const std::vector<EngineBranch>& answer);
  Difference follow(Question question, Step step);
  Suspect suspect_in(const Difference& difference);
  bool descend(Breakdown& breakdown);
  Suspect suspect_in(const Breakdown& breakdown);

  Engine engine_;
  std::optional<double> timeout_seconds_;
  Referee referee_;
};

}  // namespace example
