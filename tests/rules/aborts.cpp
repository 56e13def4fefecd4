// `aborts CALL` makes a slip in a build with assertions and no exceptions, for test_aborts.py.

#include <chessrules/san.hpp>
#include <string_view>

int main(int /*argc*/, char** argv) {
  using namespace chessrules;
  Position position;
  const Move move = *parse_san(position, "e4");
  position.play(move);
  const std::string_view call = argv[1];
  if (call == "play") position.play(move);
  if (call == "play_unchecked") position.play_unchecked(move);
  if (call == "gives_check") return position.gives_check(move) ? 1 : 0;
  if (call == "result") return parse_san(position, "Ke7")->bits();
  if (call == "index") return position.legal_moves()[20].bits();
}
