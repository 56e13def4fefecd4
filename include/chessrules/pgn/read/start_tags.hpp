// Works out a game's first position from its FEN, SetUp, Variant and Event tags.
#pragma once

#include "../../notation/fen/reader.hpp"
#include "../variant_tag.hpp"
#include "lexer.hpp"
#include "report.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

class StartTags {
 public:
  void clear() noexcept { fen_.given = set_up_.given = variant_.given = event_.given = false; }

  // The input's cursor must be at the tag.
  CHESSRULES_DETAIL_INLINE void note(std::string_view tag_name, std::string_view value,
                                     TextInput& input) {
    // Most tags are told from these by a letter.
    const char first = ascii_lower(tag_name[0]);
    if (first == 'f' || first == 'v' || (first == 's' && tag_name.size() == 5) ||
        (first == 'e' && value.size() > 4 && ascii_lower(value[0]) == 'f')) {
      note_if_one(tag_name, value, input);
    }
  }

  // The first position; or nothing, and the game is refused. `castles(start, rooks)` says whether
  // the game would castle with one of those.
  template <PositionKind P, class Test>
  [[nodiscard]] std::optional<P> position(Report& report, const Test& castles) {
    const std::optional<TaggedRules> named = rules_to_follow<P>(report);
    if (!named) return std::nullopt;
    if (!fen_.given && !set_up_.given && named->castling != CastlingRules::chess960)
      return start_of<P>(named->game);
    return other_position<P>(*named, report, castles);
  }

 private:
  template <PositionKind P, class Test>
  CHESSRULES_DETAIL_COLD std::optional<P> other_position(TaggedRules rules, Report& report,
                                                         const Test& castles) {
    if (fen_.given && fen().size() != fen_.value.size()) {
      report.warn_at(fen_.place,
                     Refusal(ErrorCode::invalid_tag, {"The semicolon after the FEN is skipped."}));
    }
    if (starts_from_fen() && fen().find('\\') != std::string_view::npos) {
      report.warn_at(fen_.place, Refusal(ErrorCode::invalid_tag,
                                         {"The FEN's backslashes are read as slashes."}));
    }
    if (starts_from_fen()) return from_fen<P>(rules, report, castles);
    if (set_up_.is("1")) {
      report.warn_at(
          set_up_.place,
          conflict("The SetUp tag is 1 but there is no FEN tag, so the start position is taken."));
    }
    if (fen_.given) {
      const Result<P> ignored = read_fen<P, false>(rules.game, fen(), {});
      if (!ignored || *ignored != start_of<P>(rules.game)) {
        report.warn_at(fen_.place, conflict("The SetUp tag is 0, so this FEN tag is ignored."));
      }
    }
    if (rules.castling != CastlingRules::chess960) return start_of<P>(rules.game);
    if (!fen_.given && !set_up_.is("1")) {
      report.warn_at(
          naming_tag().place,
          conflict("This Chess960 game has no FEN tag, so the start position is taken."));
    }
    SetupOf<P> setup = start_of<P>(rules.game).to_setup();
    setup.chess960 = true;
    return Rules<P>::from_playable(setup);
  }

  struct Tag {
    std::string value;
    TextPlace place;
    bool given = false;

    CHESSRULES_DETAIL_NOINLINE void set(std::string_view text, TextInput& input) {
      value = without_outer_spaces(text);
      given = !value.empty();
      place = input.place();
    }

    [[nodiscard]] bool is(std::string_view text) const noexcept { return given && value == text; }
  };

  CHESSRULES_DETAIL_NOINLINE void note_if_one(std::string_view tag_name, std::string_view value,
                                              TextInput& input) {
    Tag* tag = nullptr;
    if (equal_in_any_case(tag_name, "fen")) tag = &fen_;
    if (equal_in_any_case(tag_name, "setup")) tag = &set_up_;
    if (equal_in_any_case(tag_name, "variant")) tag = &variant_;
    if (tag != nullptr) tag->set(value, input);
    if (equal_in_any_case(tag_name, "event") && equal_in_any_case(value.substr(0, 4), "fics")) {
      event_.set(game_of_event(value), input);
    }
  }

  [[nodiscard]] bool starts_from_fen() const noexcept { return fen_.given && !set_up_.is("0"); }

  [[nodiscard]] const Tag& naming_tag() const noexcept {
    return variant_.given && (variant_.value != "?" || !event_.given) ? variant_ : event_;
  }

  // Those that a tag names; or else those that the FEN shows; or else those of the options.
  template <PositionKind P>
  std::optional<TaggedRules> rules_to_follow(Report& report) {
    const Tag& tag = naming_tag();
    if (tag.given && tag.value != last_name_) last_rules_ = rules_named(last_name_ = tag.value);
    std::optional<TaggedRules> rules = tag.given ? last_rules_ : TaggedRules{.is_open = true};
    if (!rules || !plays<P>(*rules)) return refuse_game<P>(tag.value, tag.place, report);

    const std::optional<ShownGame> shown = starts_from_fen() ? game_shown_by(fen()) : std::nullopt;
    if (shown && !rules->is_open && !shown->is_as_at_start &&
        !holds_as_much<P>(rules->game, shown->game)) {
      report.refuse_at(fen_.place, Refusal(ErrorCode::conflicting_tags,
                                           {"The FEN is one of ", pgn_variant_name(shown->game),
                                            ", but another tag says ", Quoted{tag.value}, "."}));
      return std::nullopt;
    }
    if (rules->is_open && shown) {
      rules->game = shown->game;
      if (rules->castling == CastlingRules::standard) rules->castling = CastlingRules::unnamed;
    } else if (!event_.given && rules->is_open && rules->castling == CastlingRules::unnamed) {
      rules->game = report.options().variant;
    }
    if (PlaysVariants<P> || rules->game == ChessVariant::standard) return rules;
    return refuse_game<P>(pgn_variant_name(rules->game),
                          shown ? std::optional(fen_.place) : std::nullopt, report);
  }

  // Whether `game` has the pockets or the checks by which a FEN shows another.
  template <PositionKind P>
  static bool holds_as_much(ChessVariant game, ChessVariant shown) noexcept {
    const Features own = Rules<P>::features(game);
    const Features other = Rules<P>::features(shown);
    return game == shown || (own.has_pockets && other.has_pockets) ||
           (own.counts_checks && other.counts_checks);
  }

  template <PositionKind P>
  CHESSRULES_DETAIL_COLD static std::nullopt_t refuse_game(std::string_view game,
                                                           std::optional<TextPlace> place,
                                                           Report& report) {
    Refusal refusal(ErrorCode::unsupported_variant,
                    {"The variant ", Quoted{game}, " is not supported; only chess"});
    if constexpr (PlaysVariants<P>) {
      refusal.say({", Chess960, the seven variants of Lichess, suicide and giveaway are."});
    } else if (rules_named(game)) {
      refusal.say({" and Chess960 are. VariantPgnReader reads it."})
          .suggesting(Remedy::variant_reader);
    } else {
      refusal.say({" and Chess960 are."});
    }
    place ? report.refuse_at(*place, refusal) : report.refuse(refusal);
    return std::nullopt;
  }

  // A FEN that was copied from EPD may have kept its semicolon.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE std::string_view fen() const noexcept {
    std::string_view text = fen_.value;
    while (text.ends_with(';')) text = without_outer_spaces(text.substr(0, text.size() - 1));
    return text;
  }

  static Error conflict(const char* message) noexcept {
    return Refusal(ErrorCode::conflicting_tags, {message});
  }

  // Whether both sides stand as at the start of a game, but for the order of their pieces.
  static bool is_shuffled_start(const Board& board) noexcept {
    const Board usual(Position().board());
    return board.pieces(Color::white) == usual.pieces(Color::white) &&
           board.pieces(Color::black) == usual.pieces(Color::black) &&
           board.pieces(PieceType::pawn) == usual.pieces(PieceType::pawn);
  }

  template <PositionKind P, class Test>
  [[nodiscard]] CHESSRULES_DETAIL_COLD std::optional<P> from_fen(const TaggedRules& rules,
                                                                 Report& report,
                                                                 const Test& castles) const {
    const auto read = [&](FenOptions options) { return read_start<P>(rules.game, fen(), options); };
    const bool chess960 = rules.castling == CastlingRules::chess960;
    const Result<P> as_written = read({Strictness::tolerant, chess960});
    if (as_written) return *as_written;

    const Error& fault = as_written.error();
    if (const Result<P> repaired = read({Strictness::repair, chess960})) {
      // Rights that fit only Chess960 are more often left over from an earlier position.
      const P shuffled = read({Strictness::repair, true}).value_or(*repaired);
      const Bitboard rooks = (shuffled.castling_rooks() & ~repaired->castling_rooks());
      if (rules.castling == CastlingRules::unnamed && !rooks.empty() &&
          (is_shuffled_start(Board(shuffled.board())) || castles(shuffled, rooks))) {
        report.warn_at(fen_.place, Refusal(ErrorCode::castling_needs_chess960,
                                           {"These castling rights fit only Chess960, "
                                            "so the game is read as that."}));
        if (const auto whole = read({Strictness::tolerant, true}); !whole)
          warn_of_repair(whole.error(), report);
        return shuffled;
      }
      warn_of_repair(fault, report);
      return *repaired;
    }
    Refusal refusal(reworded(fault, {"In the FEN tag: "}));
    if (!PlaysVariants<P> && fault.code() == ErrorCode::missing_king) {
      refusal.say({" VariantPgnReader reads games without kings."})
          .suggesting(Remedy::variant_reader);
    }
    report.refuse_at(fen_.place, refusal);
    return std::nullopt;
  }

  CHESSRULES_DETAIL_COLD void warn_of_repair(const Error& fault, Report& report) const {
    report.warn_at(
        fen_.place,
        fault.code() == ErrorCode::castling_needs_chess960
            ? Refusal(fault.code(), {"A castling right whose king or rook has moved is dropped, "
                                     "since nothing shows the game to be Chess960."})
                  .blaming(fault.squares())
            : Refusal(fault).say({" The FEN is repaired."}));
  }

  Tag fen_;
  Tag set_up_;
  Tag variant_;
  Tag event_;              // The game that it names.
  std::string last_name_;  // Most files name the same game throughout.
  std::optional<TaggedRules> last_rules_;
};

}  // namespace chessrules::detail::pgn
