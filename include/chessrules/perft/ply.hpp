// The positions that a FamilyWalk has in hand at one depth.
#pragma once

#include "../core/hash_index.hpp"
#include "count.hpp"
#include "families.hpp"
#include "lanes/batch_order.hpp"
#include "table.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace chessrules::detail {

using MemberIndex = HashIndex<64>;

// Once room is reserved, nothing here allocates, so counting cannot fail for lack of memory.
template <class P, class Sum>
struct Ply {
  struct Member {
    explicit Member(const P& of) noexcept : position(of) {}

    P position;
    TableKey key{};
    Sum sum{};
    std::uint32_t batch_order = 0;
  };

  // One move, as places among the members of the ply above and of this one.
  struct Link {
    std::uint32_t parent;
    std::uint32_t child;
  };

  static constexpr std::size_t links_to_a_member = 4;
  static constexpr std::size_t ahead = 16;  // How far the table is prefetched, in members.

  std::vector<Member> members;
  std::vector<Link> links;
  std::vector<std::uint32_t> unknown;  // The members that have to be counted.
  std::vector<Move> replies;           // Those of any unknown member, if Black is to move.
  std::size_t room = 0;                // In members.

  void reserve(std::size_t most_members) {
    room = most_members;
    members.reserve(room);
    links.reserve(room * links_to_a_member);
    unknown.reserve(room);
    replies.reserve(MoveSet::most_moves);
  }

  void clear() noexcept {
    members.clear();
    links.clear();
  }

  // Lists them all as unknown.
  CHESSRULES_DETAIL_NOINLINE void know_nothing() noexcept {
    unknown.resize(members.size());
    for (std::uint32_t at = 0; at < unknown.size(); ++at) unknown[at] = at;
  }

  // Takes the sums that the table has, and lists the other members as unknown. A probe takes longer
  // than finding a key, so it is prefetched.
  CHESSRULES_DETAIL_NOINLINE void look_up(const PerftTable<Sum::columns>& table,
                                          int depth) noexcept {
    unknown.clear();
    for (std::size_t at = 0; at < members.size() + ahead; ++at) {
      if (at < members.size()) {
        members[at].key = table_key(members[at].position, depth);
        table.prefetch(members[at].key);
      }
      if (at >= ahead && !table.find(members[at - ahead].key, members[at - ahead].sum)) {
        unknown.push_back(static_cast<std::uint32_t>(at - ahead));
      }
    }
  }

  CHESSRULES_DETAIL_NOINLINE void store(const PerftTable<Sum::columns>& table,
                                        int depth) const noexcept {
    for (std::size_t at = 0; at < unknown.size(); ++at) {
      if (at + ahead < unknown.size()) table.prefetch(members[unknown[at + ahead]].key);
      table.store(members[unknown[at]].key, depth, members[unknown[at]].sum);
    }
  }

  // A radix sort by batch_order(). `spare` must have the same room as `unknown`.
  CHESSRULES_DETAIL_NOINLINE void sort_for_batches(std::vector<std::uint32_t>& spare) noexcept {
    constexpr std::size_t worth_sorting = 64;
    if (unknown.size() < worth_sorting) return;
    for (const std::uint32_t at : unknown) {
      members[at].batch_order = lanes::batch_order(placement_of(members[at].position));
    }
    for (unsigned shift = 0; shift < lanes::batch_order_bits; shift += 8) {
      const auto byte_of = [&](std::uint32_t at) {
        return (members[at].batch_order >> shift) & 0xffU;
      };
      std::uint32_t starts[257]{};
      for (const std::uint32_t at : unknown) ++starts[byte_of(at) + 1];
      for (std::size_t byte = 0; byte < 256; ++byte) starts[byte + 1] += starts[byte];
      spare.assign(unknown.begin(), unknown.end());
      for (const std::uint32_t at : spare) unknown[starts[byte_of(at)]++] = at;
    }
  }

  CHESSRULES_DETAIL_NOINLINE void list_replies() noexcept {
    MoveSet seen;
    replies.clear();
    for (const std::uint32_t at : unknown) {
      for (const Move reply : moves_of(members[at].position)) {
        if (seen.insert(reply)) replies.push_back(reply);
      }
    }
  }

  // Becomes what `reply` makes of the unknown members of `above`, from `first` up to `last`.
  CHESSRULES_DETAIL_NOINLINE void play_reply(const Ply& above, std::size_t first, std::size_t last,
                                             Move reply) noexcept {
    clear();
    for (; first < last; ++first) {
      const std::uint32_t parent = above.unknown[first];
      const P& position = above.members[parent].position;
      if (!position.is_legal(reply)) continue;
      links.push_back({parent, static_cast<std::uint32_t>(members.size())});
      members.emplace_back(played(position, reply));
    }
  }

  // Becomes the children of the unknown members of `above`, from `first` on and as far as there is
  // room, and says where it stopped. With an `index`, equal children are one member.
  CHESSRULES_DETAIL_NOINLINE std::size_t play_moves(const Ply& above, std::size_t first,
                                                    MemberIndex* index) noexcept {
    // More would seldom be needed, and would take longer to clear.
    const std::size_t enough = ((above.unknown.size() - first) * 32) + max_legal_moves;
    const std::size_t most = enough < room ? enough : room;
    clear();
    if (index != nullptr) index->clear_for(most);
    for (; first < above.unknown.size(); ++first) {
      const std::uint32_t parent = above.unknown[first];
      const P& position = above.members[parent].position;
      const MoveList moves = position.legal_moves();
      if (members.size() + moves.size() > most ||
          links.size() + moves.size() > room * links_to_a_member)
        break;
      for (const Move move : moves) {
        P& child = members.emplace_back(position).position;
        Rules<P>::advance(child, move);
        std::optional<std::size_t> twin;
        if (index != nullptr) {
          twin = index->find_or_add(child.hash(), [&](std::size_t place) {
            return same_position(members[place].position, child);
          });
        }
        links.push_back({parent, static_cast<std::uint32_t>(twin.value_or(members.size() - 1))});
        if (twin) members.pop_back();
      }
    }
    return first;
  }

  // Adds each sum to those of its parents, and says whether the true sums fit.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE bool add_to(Ply& above) const noexcept {
    for (const Link link : links) {
      if (!above.members[link.parent].sum.add(members[link.child].sum)) return false;
    }
    return true;
  }
};

}  // namespace chessrules::detail
