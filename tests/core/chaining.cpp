// and_then() and transform() mean what they do in std::expected; and errors of a caller's own.

#include <chessrules/rules.hpp>
#include <memory>
#include <string>
#include <type_traits>

#include "../support/test.hpp"

TEST_SUITE("chaining results") {

using namespace chessrules;

namespace {

constexpr Result<int> halved(int number) {
  if (number % 2 != 0) return Error(ErrorCode::user_defined, "It is odd.");
  return number / 2;
}

}  // namespace

static_assert(halved(12).and_then(halved).transform([](int half) { return half + 1; }).value() ==
              4);
static_assert(halved(6).and_then(halved).error().message_view() == "It is odd.");
static_assert(std::is_trivially_copyable_v<Error>);

TEST_CASE("an error passes down the chain, and nothing after it is called") {
  int calls = 0;
  const auto count = [&calls](auto... /*value*/) { ++calls; };
  const auto succeed = [&calls](auto... /*value*/) { return Result<int>(++calls); };
  const Result<int> odd = halved(3);
  const Result<void> failed = odd.transform(count);
  CHECK(failed.error().message() == "It is odd.");
  CHECK(odd.and_then(succeed).error().code() == ErrorCode::user_defined);
  CHECK_FALSE(failed.and_then(succeed));
  CHECK_FALSE(failed.transform(count));
  CHECK(calls == 0);

  CHECK(halved(4).transform(count).transform(count).and_then(succeed).value() == 3);
  CHECK(Result<void>().transform([] { return 'x'; }).value() == 'x');
}

TEST_CASE("a temporary's value is moved on, and a named one's is left or changed in place") {
  using Pointer = std::unique_ptr<int>;
  const auto keep = [](Pointer pointer) { return Result<Pointer>(std::move(pointer)); };
  const auto open = [](Pointer pointer) { return *pointer; };
  CHECK(Result<Pointer>(std::make_unique<int>(5)).and_then(keep).transform(open).value() == 5);

  Result<std::string> text = std::string(40, 'x');
  CHECK(text.transform([](std::string copy) { return copy.erase(1); }).value() == "x");
  CHECK(text.transform([](std::string& same) { same += 'y'; }));
  CHECK(*text == std::string(40, 'x') + 'y');
}

TEST_CASE("a pointer to a member serves as the function") {
  CHECK(Position::chess960(0).transform(&Position::is_chess960).value());
  const Result<Piece> piece = Piece{Color::black, PieceType::rook};
  CHECK(piece.transform(&Piece::type).value() == PieceType::rook);
}

TEST_CASE("a caller's error holds its own copy of the text") {
  std::string text = "It is not your game.";
  const Error error(ErrorCode::user_defined, text, Bitboard(Square::e4), 7);
  text.assign(100, '?');
  CHECK(error.message() == "It is not your game.");
  CHECK(name(error.code()) == "user_defined");
  CHECK(error.squares() == Bitboard(Square::e4));
  CHECK(error.offset() == 7);
  CHECK(error.article().empty());
  CHECK_FALSE(error.moving_piece());
}

TEST_CASE("a long message is cut between characters") {
  std::string text;
  for (int count = 0; count < 200; ++count) text += "\xc3\xa9";
  CHECK(Error(ErrorCode::user_defined, text).message() == text.substr(0, 226));
}

}  // TEST_SUITE("chaining results")
