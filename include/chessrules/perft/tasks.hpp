// Cuts trees into tasks for threads, and judges how much of a table they can use.
#pragma once

#include "families.hpp"
#include "perft.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace chessrules::detail {

// A variant has no kernel, and its rules count the last plies: this many in one go, which ends
// within a moment, or one fewer with a table, below which probes would cost more than they save.
inline constexpr int variant_plies = 3;

template <class P>
constexpr bool has_kernel(const P& position) noexcept {
  return position.variant() == ChessVariant::standard;
}

template <class P>
struct Tree {
  P position;
  int depth;
};

template <class P>
struct Task : Tree<P> {
  std::size_t tree;             // Which of the trees it belongs to.
  double share;                 // Of the whole run, if every part had as much work as its siblings.
  std::optional<Move> reply{};  // If it is only the lines whose second move this is.
  std::size_t kin = 1;  // The tasks from this one on that are counted together, as one family.
};

// Appends the parts of a task, or nothing if it is too small to have any. Where families are
// gathered it is cut by reply, so that each stays whole.
template <class P>
void add_parts(const Task<P>& task, std::vector<Task<P>>& parts) {
  const bool in_lanes = has_kernel(task.position);
  if (task.reply || task.depth <= (in_lanes ? root_depth : variant_plies)) return;
  if (in_lanes && task.depth == family_depth) {
    for_each_reply(as_chess(task.position), [&](Move reply) {
      parts.push_back({{task.position, task.depth}, task.tree, task.share, reply});
      return true;
    });
    return;
  }
  for (const Move move : task.position.legal_moves()) {
    parts.push_back({{child_of(task.position, move), task.depth - 1}, task.tree, task.share});
  }
}

// Replaces tasks by their parts, ply by ply, until there are `wanted`. The last ones are cut first,
// so that the threads end on small tasks, and together.
template <class P>
std::vector<Task<P>> cut_up(const std::vector<Tree<P>>& trees, std::size_t wanted) {
  std::vector<Task<P>> tasks;
  tasks.reserve(trees.size());
  for (const Tree<P>& tree : trees) {
    tasks.push_back({tree, tasks.size(), 1 / static_cast<double>(trees.size())});
  }
  std::vector<Task<P>> parts;
  for (bool any_cut = true; any_cut && tasks.size() < wanted;) {
    any_cut = false;
    std::vector<Task<P>> reversed;
    for (; !tasks.empty() && tasks.size() + reversed.size() < wanted; tasks.pop_back()) {
      parts.clear();
      add_parts(tasks.back(), parts);
      if (parts.empty()) reversed.push_back(tasks.back());
      any_cut = any_cut || !parts.empty();
      for (Task<P>& part : parts) part.share /= static_cast<double>(parts.size());
      reversed.insert(reversed.end(), parts.rbegin(), parts.rend());
    }
    tasks.insert(tasks.end(), reversed.rbegin(), reversed.rend());
  }
  return tasks;
}

// The tasks of a root's children, where the families of its tree run across those. A task for each
// child would then leave many lanes idle. The root is root_depth or family_depth plies from the
// end.
template <class P>
std::vector<Task<P>> cut_across(const Position& root, const std::vector<Tree<P>>& children) {
  std::vector<Task<P>> tasks;
  const auto add_family = [&](std::optional<Move> reply) {
    std::size_t eldest = tasks.size();
    for (std::size_t at = 0; at < children.size(); ++at) {
      const auto& [child, depth] = children[at];
      if (reply && !child.is_legal(*reply)) continue;
      if (tasks.size() - eldest == largest_family) eldest = tasks.size();
      tasks.push_back({reply ? Tree<P>{played(child, *reply), depth - 1} : children[at], at, 0});
      tasks[eldest].kin = tasks.size() - eldest;
    }
    return true;
  };
  if (!children.empty() && children.front().depth == stem_depth) {
    add_family(std::nullopt);
  } else {
    for_each_reply(root, add_family);
  }
  for (Task<P>& task : tasks) task.share = 1 / static_cast<double>(tasks.size());
  return tasks;
}

// Somewhat more entries than counting `tree` will store. The lines of its first plies are counted,
// and the rest are taken to branch as the last two of those did.
template <class P>
double entries_for(const Tree<P>& tree, KernelFunction<std::uint64_t> kernel) noexcept {
  constexpr double enough = 20'000;
  // From the start, the share of the lines that reach a new position halves with each ply.
  constexpr double lines_to_a_position = 1.5;
  const int plies = tree.depth - (has_kernel(tree.position) ? stem_depth : variant_plies - 1);
  double lines = 1;
  double entries = 1;
  double branching[2] = {1, 1};  // By the side that moves.
  for (int ply = 1; ply <= plies && lines != 0; ++ply) {
    double& moves = branching[ply % 2];
    if (lines < enough)
      moves = static_cast<double>(count_leaves(tree.position, ply, kernel)) / lines;
    lines *= moves;
    entries *= ply > 1 && moves > 2 ? moves / lines_to_a_position : moves;
  }
  return entries;
}

}  // namespace chessrules::detail
