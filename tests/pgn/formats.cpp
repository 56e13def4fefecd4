// EPD, Polyglot keys and packed positions.

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "games.hpp"

#include <random>

using namespace games;

namespace {

const std::string start_fields = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - ";

// The operations as they are written back, or the error and its offset among them.
std::string rewritten(const std::string& operations, Strictness strictness = Strictness::tolerant) {
  const Result<EpdRecord> record = parse_epd(start_fields + operations, {strictness});
  if (record) return (to_epd(*record).value() + ' ').substr(start_fields.size());
  return std::string(name(record.error().code())) + '@' +
         std::to_string(record.error().offset() - start_fields.size());
}

std::string ids_in(EpdReader&& reader) {
  std::string ids;
  while (const auto record = reader.read_record()) {
    ids += std::to_string(reader.line()) + ':';
    ids += *record ? (*record)->find("id")->operands.at(0) : name(record->error().code());
    ids += ' ';
  }
  return ids;
}

// Worked out by hand from the layout in docs/files.md. Every release must read and write them.
constexpr PackedPosition packed_start = {
    1,    0,    0,    0,    0,    0,    1,    0,    0xff, 0xff, 0,    0,    0,    0,    0xff, 0xff,
    0x16, 0x42, 0x25, 0x61, 0x00, 0x00, 0x00, 0x00, 0x88, 0x88, 0x88, 0x88, 0x9e, 0xca, 0xad, 0xe9};
constexpr PackedPosition packed_shuffled = {1, 3,    20, 0, 0x02, 0x01, 0xe8, 0x03, 0x11, 0,
                                            0, 0x10, 0,  0, 0,    0x12, 0x53, 0xe0, 0x0d};
constexpr Position shuffled = "1r2k3/8/8/8/4P3/8/8/R3K3 b b e3 258 1000"_fen;

static_assert(pack(Position{}).value() == packed_start);
static_assert(unpack(packed_start).value() == Position{});
static_assert(polyglot_key(Position{}) == 0x463b96181691fc9c);

}  // namespace

TEST_CASE("Polyglot keys are the nine published ones") {
  const auto key_after = [](const std::string& moves) {
    return polyglot_key(read_all(moves + " *").at(0).end_position().value());
  };
  CHECK(key_after("") == 0x463b96181691fc9c);
  CHECK(key_after("e4") == 0x823c9b50fd114196);
  CHECK(key_after("e4 d5") == 0x0756b94461c50fb0);
  CHECK(key_after("e4 d5 e5") == 0x662fafb965db29d4);
  CHECK(key_after("e4 d5 e5 f5") == 0x22a48b5a8e47ff78);
  CHECK(key_after("e4 d5 e5 f5 Ke2") == 0x652a607ca3f242c1);
  CHECK(key_after("e4 d5 e5 f5 Ke2 Kf7") == 0x00fdd303c946bdd9);
  CHECK(key_after("a4 b5 h4 b4 c4") == 0x3c8123ea7b067637);
  CHECK(key_after("a4 b5 h4 b4 c4 bxc3 Ra3") == 0x5c3f9b829b279560);
}

TEST_CASE("a Polyglot key counts a double step beside a pinned pawn") {
  const Position stepped = "8/8/8/K2pP2r/8/8/8/7k w - d6 0 2"_fen;
  const Position still = "8/8/8/K2pP2r/8/8/8/7k w - - 0 2"_fen;
  CHECK(stepped == still);
  CHECK(polyglot_key(stepped) != polyglot_key(still));
  CHECK(polyglot_key(Position::chess960(518).value()) == polyglot_key(Position{}));
}

TEST_CASE("a Polyglot key counts a Chess960 right by its side of the king") {
  const auto key_of_rights = [](const std::string& board, const char* rights) {
    return polyglot_key(parse_fen(board + rights).value()) ^
           polyglot_key(parse_fen(board + "-").value());
  };
  const std::string usual = "4k3/8/8/8/8/8/8/R3K2R w ";
  CHECK(key_of_rights("4k3/8/8/8/8/8/8/RKR5 w ", "C") == key_of_rights(usual, "K"));
  CHECK(key_of_rights("4k3/8/8/8/8/8/8/5RKR w ", "F") == key_of_rights(usual, "Q"));
}

TEST_CASE("a packed position has the documented bytes") {
  CHECK(pack(shuffled).value() == packed_shuffled);
  CHECK(unpack(packed_shuffled).value().to_setup() == shuffled.to_setup());
}

TEST_CASE(
    "any position of up to 32 pieces is packed, and any damage is refused or is another's bytes") {
  std::mt19937 random(3);
  for (const Position& position : support::random_positions(3, support::scaled(2000))) {
    const Result<PackedPosition> packed = pack(position);
    REQUIRE(packed.has_value() == (position.board().occupied().size() <= 32));
    if (!packed) continue;
    CHECK(unpack(*packed).value().to_setup() == position.to_setup());
    PackedPosition damaged = *packed;
    const auto bit = static_cast<unsigned>(random() % 256);
    damaged[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
    if (const Result<Position> other = unpack(damaged)) CHECK(pack(*other).value() == damaged);
  }
  const Position crowded = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPPPPPP/RNBQKBNR w - - 0 1"_fen;
  CHECK(pack(crowded).error().code() == ErrorCode::too_many_men_to_pack);
}

TEST_CASE("unpacking names what is wrong") {
  const auto with = [](PackedPosition bytes, std::size_t at, std::uint8_t value) {
    bytes.at(at) = value;
    return unpack(bytes).error().code();
  };
  CHECK(unpack({}).error().code() == ErrorCode::unknown_packed_version);
  CHECK(with(packed_start, 1, 4) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 2, 64) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 3, 1) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 10, 1) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 16, 0x17) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_shuffled, 31, 0x10) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 18, 0x24) == ErrorCode::missing_king);
  CHECK(with(packed_start, 6, 0) == ErrorCode::counter_out_of_range);
}

TEST_CASE("EPD operations are read, and their moves resolved") {
  const EpdRecord record =
      parse_epd(start_fields + R"(bm e4 Nf3; pv e4 e5; c0 "a; b"; hmvc 3; fmvn 9; noop;)").value();
  CHECK(record.find("bm")->moves.at(1).to() == Square::f3);
  CHECK(record.find("pv")->moves.at(1).to() == Square::e5);
  CHECK(record.find("c0")->operands.at(0) == "a; b");
  CHECK(record.find("noop")->operands.empty());
  CHECK(record.find("am") == nullptr);
  CHECK(to_fen(record.position) == start_fields + "3 9");
  CHECK(to_epd(record).value() ==
        start_fields + R"(bm Nf3 e4; c0 "a; b"; fmvn 9; hmvc 3; noop; pv e4 e5;)");
}

TEST_CASE("the loose dialect of EPD is read, unless the reader is strict") {
  CHECK(rewritten("; bm e4 + ; id Position 1 ") == "bm e4; id \"Position 1\"; ");
  CHECK(rewritten(std::string("id a") + '\0') == "id \"a\"; ");
  CHECK(rewritten("1 12 ; am g1f3, d4") == "am Nf3 d4; fmvn 12; hmvc 1; ");
  CHECK(rewritten(R"(pv "e4 e5";;D1 20 ;c0 "\"\\")") == R"(D1 20; c0 "\"\\"; pv e4 e5; )");
  CHECK(to_fen(parse_epd("4k3/8/8/3pP3/8/8/8/4K3 w - -1 12 ; bm Kd1").value().position) ==
        "4k3/8/8/3pP3/8/8/8/4K3 w - - 1 12");
  CHECK(rewritten("bm e4;", Strictness::strict) == "bm e4; ");
  CHECK(rewritten("bm e4", Strictness::strict) == "invalid_epd_operation@5");
  CHECK(rewritten("; bm e4;", Strictness::strict) == "invalid_epd_operation@0");
  CHECK(rewritten("bm e2e4;", Strictness::strict) == "san_not_canonical@3");
}

TEST_CASE("a bad EPD line is refused at its fault") {
  CHECK(rewritten("id x; bm e4 x;") == "san_syntax@12");
  CHECK(rewritten("id \"x;") == "invalid_epd_operation@3");
  CHECK(rewritten("id x; id y;") == "invalid_epd_operation@6");
  CHECK(rewritten("-1 2") == "invalid_epd_operation@0");
  CHECK(rewritten("hmvc;") == "invalid_epd_operation@0");
  CHECK(rewritten("fmvn 99999999999;") == "counter_out_of_range@0");
  CHECK(rewritten("id \"\x1b\";") == "control_character@4");
  CHECK(rewritten(std::string(70'000, ' ')).starts_with("text_too_long"));
  std::string many;
  for (int number = 0; number <= 256; ++number) many += 'x' + std::to_string(number) + ';';
  CHECK(rewritten(many).starts_with("limit_exceeded"));
}

TEST_CASE("a repeated opcode is found among any number of others") {
  std::string line = "k7/8/8/8/8/8/8/K7 w - - ";
  for (int count = 1; count <= 140; ++count) {
    line += 'x' + std::to_string(count) + ';';
    CHECK(std::ssize(parse_epd(line).value().operations) == count);
    for (const int again : {1, (count + 1) / 2, count}) {
      CHECK(parse_epd(line + 'x' + std::to_string(again)).error().offset() == line.size());
    }
  }
}

TEST_CASE("the EPD writer shows every double step, keeps text in its string, and checks moves") {
  EpdRecord record{"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"_fen,
                   {{"x", {"a\"; bm\n", "", "-1"}}, {"sm", {"e8d8"}}}};
  CHECK(to_epd(record).value() == R"(4k3/8/8/8/4P3/8/8/4K3 b - e3 sm Kd8; x "a\"; bm " "" -1;)");
  record.operations[1].moves = {Move{}};
  CHECK_FALSE(to_epd(record));
  record.operations[1] = {"x"};
  CHECK(to_epd(record).error().code() == ErrorCode::invalid_epd_operation);
  record.operations[1] = {"a;b"};
  CHECK(to_epd(record).error().code() == ErrorCode::invalid_epd_operation);
}

TEST_CASE("an EPD file is read as people save it, and a bad line never costs the next") {
  const std::string text = "\xef\xbb\xbf# Title\r\n\r\n" + start_fields + "id \xe9\r" +
                           std::string(70'000, 'x') + "\n" + start_fields + "\tid b";
  CHECK(ids_in(EpdReader(text)) == "3:é 4:text_too_long 5:b ");
  Pieces bytes(text, 1, 1);
  CHECK(ids_in(EpdReader(bytes.stream)) == "3:é 4:text_too_long 5:b ");
  Pieces failing(start_fields + "id a\n" + start_fields, 5, 5, Pieces::Then::fail);
  CHECK(ids_in(EpdReader(failing.stream)) == "1:a 2:read_failed ");
}

TEST_CASE("the public EPD suites are read, and written back" * support::needs_shared_data()) {
  for (const std::string& path : support::data_files("epd", ".epd")) {
    const std::string text = support::read_file(path);
    EpdReader reader(text);
    std::size_t count = 0;
    while (const auto record = reader.read_record()) {
      INFO(path, ":", reader.line());
      ++count;
      // python-chess refuses these two as well: "Ne5" is ambiguous, and "Bcx3" is misspelt.
      const bool faulty =
          path.ends_with("kaufman.epd") && (reader.line() == 3 || reader.line() == 6);
      REQUIRE(record->has_value() != faulty);
      if (!*record) continue;
      const std::string line = to_epd(**record).value();
      const EpdRecord copy = parse_epd(line).value();
      CHECK(copy.position == (*record)->position);
      CHECK(to_epd(copy).value() == line);
      for (const EpdOperation& operation : (*record)->operations) {
        CHECK(copy.find(operation.opcode)->operands.size() == operation.operands.size());
        CHECK(operation.moves.empty() == (operation.opcode != "bm" && operation.opcode != "am"));
      }
    }
    CHECK(count == support::read_lines(path).size());
  }
}
