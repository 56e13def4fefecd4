// The checks and pins that bind Black's pieces.

// What a black piece does to them by being put down.
enum class Interposition : std::uint8_t {
  keeps_checks,  // It may still end the pin of one piece.
  changes_checks,
  ends_half_a_double_check,  // Cell::check_mask cannot tell which squares answer the other half.
};

// Keeps Cell::check_mask too.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): find() comes before any use.
class Checks {
 public:
  Lanes check;
  Lanes double_check;
  Bitboard pinned;      // In some lane, perhaps.
  Bitboard depends_on;  // The squares whose contents decided all that.
  // The piece whose pin interpose() has ended, if any, and where.
  Bitboard freed_piece;
  Lanes freed;

  CHESSRULES_DETAIL_NOINLINE void find(Boards& boards) noexcept {
    for (const Square square : marked_) boards[square].check_mask = Lanes{};
    const Square king = *boards.black.king.begin();
    const Bitboard pawns = pawn_attacks(Color::black, king) & boards.white.pawns;
    const Bitboard knights = knight_attacks(king) & boards.white.knights;
    Attack attack{};
    pinned = {};
    marked_ = depends_on = pawns | knights;
    for (const Square from : pawns) attack.add(boards[from].check_mask = boards[from].pawn);
    for (const Square from : knights) attack.add(boards[from].check_mask = boards[from].knight);
    for (Bitboard snipers = boards.white.snipers(king); !snipers.empty();) {
      const Ray ray(king, *snipers.begin());
      look_along(boards, ray, snipers, attack);
      snipers -= ray.squares();
    }
    check = attack.once;
    double_check = attack.twice;
  }

  // Makes them right for a black piece that is about to be put on `to`, in the lanes `present`. It
  // leaves them as they are if that ends half a double check.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE Interposition interpose(Boards& boards, Square to,
                                                                   const Lanes& present) noexcept {
    const Square king = *boards.black.king.begin();
    Cell& cell = boards[to];
    Lanes stopped{};
    Lanes new_pin{};
    Bitboard line;
    if (knight_attacks(king).contains(to)) {
      stopped = cell.knight & present;
    } else {
      if ((pawn_attacks(Color::black, king) & boards.white.pawns).contains(to)) {
        stopped = cell.pawn & present;
      }
      const Ray ray(king, to);
      line = ray.squares();
      if (const Bitboard snipers = boards.white.snipers(king) & line & depends_on) {
        const Lanes open = boards.all_empty(between(king, to), present);
        if (snipers.intersects(ray.beyond(to))) {
          new_pin = open & sliding_attack(boards, ray, ray.farthest(snipers), to);
        }
        stopped |= (new_pin & cell.empty) | (open & cell.*sliders(ray.slide()));
      }
    }
    if (any(stopped & double_check)) return Interposition::ends_half_a_double_check;
    freed_piece = {};
    for (const Square square : (pinned & line) - Bitboard(to)) {
      Cell& shield = boards[square];
      const Lanes lanes =
          boards.all_empty(between(square, to), present & shield.black & shield.check_mask);
      if (!any(lanes)) continue;
      log_.set(shield.check_mask, shield.check_mask ^ lanes);
      freed_piece |= Bitboard(square);
      freed = lanes;
    }
    pinned_before_ = pinned;
    if (!any(stopped | new_pin) && !several(freed_piece)) return Interposition::keeps_checks;
    log_.set(cell.check_mask, (cell.check_mask & ~present) | new_pin);
    log_.set(check, check & ~stopped);
    pinned |= Bitboard(to);
    return Interposition::changes_checks;
  }

  CHESSRULES_DETAIL_INLINE void undo_interpose() noexcept {
    log_.undo();
    pinned = pinned_before_;
  }

 private:
  CHESSRULES_DETAIL_INLINE void look_along(Boards& boards, const Ray& ray, Bitboard snipers,
                                           Attack& attack) noexcept {
    const Square king = *boards.black.king.begin();
    Square last = ray.farthest(snipers & ray.squares());
    if (const Bitboard shields = between(king, last) & boards.black.never_empty; several(shields)) {
      const Square second = ray.first_of(shields - Bitboard(ray.first_of(shields)));
      snipers &= ray.up_to(second);
      depends_on |= shields & ray.up_to(second);
      if (snipers.empty()) return;
      last = ray.farthest(snipers);
    }
    const Bitboard inside = between(king, last);
    depends_on |= inside | Bitboard(last);

    // Inward from the farthest slider: where an attack arrives, and where it does through one
    // piece.
    Lanes Cell::* const slider = sliders(ray.slide());
    const int step = ray.step();
    Cell* cell = &boards[last];
    Lanes checks = cell->*slider;
    Lanes pins{};
    for (cell -= step; cell != &boards[king]; cell -= step) {
      pins = (pins & cell->empty) | (checks & cell->black);
      checks = (checks & cell->empty) | cell->*slider;
    }
    attack.add(checks);
    marked_ |= inside | Bitboard(last);
    for (; cell != &boards[last]; checks &= cell->empty) {
      cell += step;
      cell->check_mask |= checks;
    }
    // The pinned piece is the first of Black's that is still there.
    Bitboard rest = inside & boards.black.all();
    for (pins &= boards.used; !rest.empty() && any(pins);) {
      const Square square = ray.first_of(rest);
      boards[square].check_mask |= pins & boards[square].black;
      pinned |= Bitboard(square);
      pins &= ~boards[square].black;
      rest -= Bitboard(square);
    }
  }

  UndoLog<6 + 2> log_;  // A ray has room for 6 pinned pieces.
  Bitboard pinned_before_;
  Bitboard marked_;  // The cells whose `check_mask` must be emptied again.
};
