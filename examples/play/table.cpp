#include "table.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <iostream>
#include <stdexcept>
#include <vector>

#include "../support/terminal.hpp"
#include "opponent.hpp"

namespace example {
namespace {

using namespace chessrules;

constexpr std::size_t longest_line = 4096;

constexpr std::string_view help =
    "Type one move a line, in any notation: e4, Nf3, O-O, e8=Q, g1f3, Ng1-f3.\n"
    "  moves      list the legal moves\n"
    "  undo       take back your last move, or a resignation or draw\n"
    "  draw       claim a draw if the Laws allow it, or else offer one\n"
    "  draw MOVE  claim a draw by declaring your next move\n"
    "  resign     give up the game\n"
    "  fen        print the position as FEN\n"
    "  history    list the moves so far\n"
    "  board      show the board again\n"
    "  flip       turn the board round\n"
    "  help       show this list\n"
    "  quit       leave\n";

std::string player(Color color) { return color == Color::white ? "White" : "Black"; }

std::string trimmed(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  constexpr std::string_view spaces = " \t\r";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return std::string(text.substr(first, text.find_last_not_of(spaces) + 1 - first));
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

void print_wrapped(const std::vector<std::string>& words) {
  constexpr std::size_t width = 78;
  std::string line;
  for (const std::string& word : words) {
    if (line.size() + word.size() > width) {
      std::cout << line << '\n';
      line.clear();
    }
    line += (line.empty() ? "" : " ") + word;
  }
  std::cout << (words.empty() ? "There are none." : line) << '\n';
}

}  // namespace

Table::Table(const VariantPosition& start, TableOptions options)
    : game_(start),
      options_(options),
      seen_from_(opposite(options.computer.value_or(Color::black))) {}

void Table::run() {
  std::cout << "Type a move, or help.\n";
  show();
  for (;;) {
    if (!game_.outcome() && mover() == options_.computer) let_computer_move();
    const std::optional<std::string> line = ask(game_.outcome() ? "undo or quit" : player(mover()));
    if (!line || lower_case(*line) == "quit" || lower_case(*line) == "exit") return;
    if (!line->empty()) obey(*line);
  }
}

std::optional<std::string> Table::ask(std::string_view prompt) const {
  std::cout << prompt << "> " << std::flush;
  std::string line;
  for (char letter = 0; std::cin.get(letter) && letter != '\n';) {
    if (line.size() == longest_line) throw std::length_error("A line is longer than 4096 bytes.");
    line += letter;
  }
  if (!std::cout || (!std::cin && line.empty())) {
    std::cout << '\n';
    return std::nullopt;
  }
  line = trimmed(line);
  if (options_.echo) std::cout << printable(line) << '\n';
  return line;
}

void Table::obey(const std::string& line) {
  const std::string command = lower_case(line);
  if (command == "help" || command == "?") {
    std::cout << help;
    if (game_.position().variant() == ChessVariant::crazyhouse)
      std::cout << "To drop a piece from your pocket, type N@f3 or P@e4.\n";
  } else if (command == "moves") {
    show_moves();
  } else if (command == "undo") {
    undo();
  } else if (command == "draw") {
    draw();
  } else if (command.starts_with("draw ")) {
    draw_by_declaring(trimmed(std::string_view(line).substr(command.find(' '))));
  } else if (command == "resign") {
    announce(game_.resign(mover()));
  } else if (command == "fen") {
    std::cout << to_fen(game_.position()) << '\n';
  } else if (command == "history") {
    show_history();
  } else if (command == "board" || command == "flip") {
    if (command == "flip") seen_from_ = opposite(seen_from_);
    show();
  } else {
    play(line);
  }
}

void Table::show(Bitboard at_fault) const {
  DiagramOptions look{.seen_from = seen_from_, .marks = {{at_fault, MarkColor::blue}}};
  if (!game_.moves().empty()) look.last_move = game_.moves().back();
  const VariantPosition& position = game_.position();
  std::cout << '\n'
            << (options_.colored ? to_ansi(position, look) : to_ascii(position, look)) << '\n';

  if (game_.outcome()) return announce(*game_.outcome());
  if (!at_fault.empty()) return;
  if (position.is_check()) std::cout << player(mover()) << " is in check.\n";
  if (game_.draw_claim() && mover() != options_.computer) {
    std::cout << player(mover()) << " may claim a draw (Article " << article(*game_.draw_claim())
              << "): type draw.\n";
  }
}

void Table::show_moves() const {
  std::vector<std::string> moves;
  if (!game_.outcome()) {
    for (const Move move : game_.position().legal_moves()) {
      moves.push_back(to_san(game_.position(), move).str());
    }
  }
  std::sort(moves.begin(), moves.end());
  print_wrapped(moves);
}

void Table::show_history() const {
  std::vector<std::string> moves;
  for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
    const VariantPosition position = game_.position_at(ply);
    std::string number = std::to_string(position.fullmove_number()) + ". ";
    if (position.side_to_move() == Color::black) {
      number = ply == 0 ? std::to_string(position.fullmove_number()) + "... " : "";
    }
    moves.push_back(number + to_san(position, game_.moves()[ply]));
  }
  print_wrapped(moves);
}

void Table::explain(const Error& error) const {
  if (!error.squares().empty() && !game_.outcome()) show(error.squares());
  std::cout << error.message();
  if (!error.article().empty()) std::cout << " (Article " << error.article() << ')';
  std::cout << '\n';
}

void Table::announce(const Result<Outcome>& ending) const {
  if (!ending) return explain(ending.error());
  std::cout << describe(*ending) << ' ' << result_text(*ending) << '\n';
}

void Table::play(std::string_view text) {
  if (const Result<void> played = game_.play(text); !played) return explain(played.error());
  show();
}

void Table::let_computer_move() {
  const Choice choice = choose_move(game_, options_.depth);
  if (choice.score <= 0 && game_.draw_claim()) {
    std::cout << player(mover()) << " claims a draw.\n";
    return announce(game_.claim_draw());
  }
  std::cout << player(mover()) << " plays " << to_san(game_.position(), choice.move) << ".\n";
  game_.play(choice.move).value();
  show();
}

// Against the computer, back to the last position in which it was the person's turn.
void Table::undo() {
  // An ending that the moves alone do not bring about, such as a resignation, goes by itself.
  if (mover() != options_.computer && game_.undo_ending()) return show();
  const std::size_t plies = options_.computer == opposite(mover()) ? 2 : 1;
  if (game_.moves().size() < plies) {
    std::cout << "There is no move of yours to take back.\n";
    return;
  }
  for (std::size_t ply = 0; ply < plies; ++ply) game_.undo().value();
  show();
}

void Table::draw() {
  if (game_.draw_claim()) return announce(game_.claim_draw());
  // Nobody is asked about a draw that the Laws would not allow.
  VariantGame agreed = game_;
  if (const Result<Outcome> ending = agreed.agree_draw(); !ending) return explain(ending.error());
  if (opponent_accepts_draw()) return announce(game_.agree_draw());
  std::cout << player(opposite(mover())) << " declines the draw.\n";
}

void Table::draw_by_declaring(std::string_view text) {
  if (game_.outcome()) return announce(game_.claim_draw());
  const Result<Move> declared = parse_san(game_.position(), text);
  if (!declared) return explain(declared.error());
  announce(game_.claim_draw(*declared));
}

bool Table::opponent_accepts_draw() const {
  if (options_.computer) return choose_move(game_, options_.depth).score >= 100;
  const std::string answer = lower_case(
      ask(player(opposite(mover())) + ", do you accept a draw? (yes or no)").value_or(""));
  return answer == "yes" || answer == "y";
}

}  // namespace example
