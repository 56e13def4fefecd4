// The checks and pins that bind Black's pieces.

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): pins are written before they are read.
struct Restraints {
  // The most squares that lie in line with one, and short of the edge.
  static constexpr std::size_t most_pins = 19;

  Lanes check;
  Lanes double_check;
  Lanes pins[most_pins];
  Square pinned[most_pins];
  std::size_t pin_count;

  CHESSRULES_DETAIL_INLINE void add_pin(Square square, Lanes lanes) noexcept {
    pins[pin_count] = lanes;
    pinned[pin_count++] = square;
  }
};

// Keeps the restraints, and Cell::answers.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): `known_` says if they are written.
class Checks {
 public:
  CHESSRULES_DETAIL_INLINE const Restraints& find(Boards& boards) noexcept {
    if (!known_) find_afresh(boards);
    return found_;
  }

  // To be called whenever what stands on `square` changes, or the king moves.
  CHESSRULES_DETAIL_INLINE void forget(Square square) noexcept {
    known_ = known_ && !swayed_by(square);
  }

  CHESSRULES_DETAIL_INLINE void forget() noexcept { known_ = false; }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE bool swayed_by(Square square) const noexcept {
    return depends_on_.contains(square);
  }

  // The restraints with a black piece put on `to` in the lanes `present`. Fails if that would end
  // half of a double check, after which Cell::answers would be wrong.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE bool interposed(const Boards& boards, Square to,
                                                         Lanes present,
                                                         Restraints& after) const noexcept {
    const Square king = *boards.black.king.begin();
    const Cell& cell = boards[to];
    Lanes stopped{};
    Lanes pinned{};
    Bitboard line;
    if (knight_attacks(king).contains(to)) {
      stopped = cell.knight & present;
    } else {
      if ((pawn_attacks(Color::black, king) & boards.white.pawns).contains(to)) {
        stopped = cell.pawn & present;
      }
      const Ray ray(king, to);
      line = ray.squares();
      if (const Bitboard snipers = boards.white.snipers(king) & line & depends_on_) {
        const Lanes open = boards.all_empty(between(king, to), present);
        if (snipers.intersects(ray.beyond(to))) {
          pinned = open & sliding_attack(boards, ray, ray.farthest(snipers), to);
        }
        stopped |= (pinned & cell.empty) | (open & cell.*sliders[ray.slant()]);
      }
    }
    if (any(stopped & found_.double_check)) return false;
    after.check = found_.check & ~stopped;
    after.double_check = found_.double_check;
    after.pin_count = 0;
    for (std::size_t at = 0; at < found_.pin_count; ++at) {
      const Square square = found_.pinned[at];
      if (!line.contains(square)) {
        after.add_pin(square, found_.pins[at]);
      } else if (square != to) {
        after.add_pin(square, found_.pins[at] & ~boards.all_empty(between(square, to), present));
      }
    }
    if (any(pinned)) after.add_pin(to, pinned);
    return true;
  }

 private:
  CHESSRULES_DETAIL_NOINLINE void find_afresh(Boards& boards) noexcept {
    for (const Square square : answered_) boards[square].answers = Lanes{};
    known_ = true;
    found_.pin_count = 0;
    const Square king = *boards.black.king.begin();
    const Bitboard pawns = pawn_attacks(Color::black, king) & boards.white.pawns;
    const Bitboard knights = knight_attacks(king) & boards.white.knights;
    Attack attack{};
    answered_ = depends_on_ = pawns | knights;
    for (const Square from : pawns) attack.add(boards[from].answers = boards[from].pawn);
    for (const Square from : knights) attack.add(boards[from].answers = boards[from].knight);
    for (Bitboard snipers = boards.white.snipers(king); !snipers.empty();) {
      const Ray ray(king, *snipers.begin());
      look_along(boards, ray, snipers, attack);
      snipers -= ray.squares();
    }
    found_.check = attack.once;
    found_.double_check = attack.twice;
  }

  CHESSRULES_DETAIL_INLINE void look_along(Boards& boards, const Ray& ray, Bitboard snipers,
                                           Attack& attack) noexcept {
    const Square king = *boards.black.king.begin();
    Square last = ray.farthest(snipers & ray.squares());
    if (const Bitboard shields = between(king, last) & boards.black.never_empty; several(shields)) {
      const Square second = ray.first_of(shields - Bitboard(ray.first_of(shields)));
      depends_on_ |= shields & ray.up_to(second);
      snipers &= ray.up_to(second);
      if (snipers.empty()) return;
      last = ray.farthest(snipers);
    }
    const Bitboard inside = between(king, last);
    depends_on_ |= inside | Bitboard(last);

    // Inward from the farthest slider: where an attack arrives, and where it does through one
    // piece.
    Lanes Cell::* const slider = sliders[ray.slant()];
    const int step = ray.step();
    Cell* cell = &boards[last];
    Lanes checks = cell->*slider;
    Lanes pins{};
    for (cell -= step; cell != &boards[king]; cell -= step) {
      pins = (pins & cell->empty) | (checks & cell->black);
      checks = (checks & cell->empty) | cell->*slider;
    }
    attack.add(checks);
    if (any(checks)) {
      answered_ |= inside | Bitboard(last);
      for (; cell != &boards[last]; checks &= cell->empty) {
        cell += step;
        cell->answers |= checks;
      }
    }
    // The pinned piece is the first of Black's that is still there.
    Bitboard rest = inside & boards.black.all();
    for (pins &= boards.used; !rest.empty() && any(pins);) {
      const Square square = ray.first_of(rest);
      found_.add_pin(square, pins & boards[square].black);
      pins &= ~boards[square].black;
      rest -= Bitboard(square);
    }
  }

  Restraints found_;
  Bitboard depends_on_;
  Bitboard answered_;  // The cells whose `answers` must be emptied again.
  bool known_ = false;
};
