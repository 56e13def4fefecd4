#pragma once

// Joins the bytes of several files. One may end within a line, which must not take in the next
// file's first tag: after a semicolon, that would become part of a comment.

#include <ios>
#include <ostream>
#include <streambuf>

namespace pgn_example {

/// Passes on to `target` what is given to its write().
class Joiner : private std::streambuf, public std::ostream {
 public:
  explicit Joiner(std::ostream& target) : std::ostream(this), target_(target) {}

  /// What is written from now on comes from another file.
  void start_file() { owes_line_end_ = within_line_; }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override;

  std::ostream& target_;
  bool within_line_ = false;
  bool owes_line_end_ = false;
};

}  // namespace pgn_example
