#pragma once

// Where games and positions go: standard output, or the file of refused games.

#include <ios>
#include <ostream>
#include <streambuf>
#include <string>

namespace pgn_example {

enum class Terminal : bool { no, yes };

/// Passes on to `target` what is given to its write(), in large pieces. A terminal gets each piece
/// at once instead, and only as printable text.
class Output : private std::streambuf, public std::ostream {
 public:
  Output(std::ostream& target, Terminal terminal)
      : std::ostream(this), target_(target), terminal_(terminal) {}

  /// What is written from now on comes from another file. The last may have ended within a line,
  /// which must not take in the next one's first tag: after a semicolon, that would be a comment.
  void start_file() { owes_line_end_ = within_line_; }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override;
  int sync() override;

  std::ostream& target_;
  Terminal terminal_;
  std::string held_;
  bool within_line_ = false;
  bool owes_line_end_ = false;
};

}  // namespace pgn_example
