#pragma once

#include <optional>
#include <string>
#include <vector>

#include "conversation.hpp"
#include "question.hpp"

namespace example {

/// A program that counts perft move by move. If it dies, hangs or talks nonsense, a call throws an
/// EngineFailure, and the next call starts it anew.
class Engine {
 public:
  /// A UCI engine is started at once, and has `start_seconds` to say who it is.
  Engine(const std::string& command, Protocol protocol, double start_seconds);

  ~Engine() { stop(); }

  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// What it calls itself, or else its command; any bytes.
  [[nodiscard]] const std::string& name() const { return name_; }

  [[nodiscard]] Protocol protocol() const { return protocol_; }

  /// Whether it has the option `UCI_Chess960`.
  [[nodiscard]] bool lists_chess960() const { return lists_chess960_; }

  /// Whether `position` is one of Chess960, and this is a UCI engine without that option.
  [[nodiscard]] bool lacks_option_for(const chessrules::VariantPosition& position) const {
    return position.is_chess960() && protocol_ == Protocol::uci && !lists_chess960_;
  }

  /// Whether the process that got the last question had been asked another before.
  [[nodiscard]] bool has_history() const { return questions_ > 1; }

  /// Its count after each move. It has `seconds` for them.
  [[nodiscard]] std::vector<EngineBranch> divide(const Question& question, double seconds);

  /// Ends its process, so that the next question goes to a new one.
  void stop();

 private:
  void start();
  void choose_variant(chessrules::ChessVariant variant);
  void ask(const std::string& command, double seconds);
  std::vector<EngineBranch> divide_by_uci(const Question& question, double seconds);
  std::vector<EngineBranch> divide_by_perftree(const Question& question, double seconds) const;

  std::string command_;
  Protocol protocol_;
  double start_seconds_;
  std::string name_;
  bool lists_chess960_ = false;
  std::vector<std::string> variant_option_;  // The words of the line that lists `UCI_Variant`.

  std::optional<Conversation> uci_;
  bool plays_chess960_ = false;
  chessrules::ChessVariant variant_ = chessrules::ChessVariant::standard;
  int questions_ = 0;
};

}  // namespace example
