#include "game_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <system_error>

#include "../support/files.hpp"

namespace example {
namespace {

using namespace chessrules;
namespace fs = std::filesystem;

constexpr std::uintmax_t largest_game_file = 16'000'000;

[[noreturn]] void fail_with_errno() { throw std::system_error(errno, std::generic_category()); }

// Runs `action` on the file, and names the file in any failure.
auto with_file(const std::string& verb, const std::string& path, const auto& action) {
  // The system would take the name to end there.
  if (path.find('\0') != std::string::npos)
    throw std::runtime_error("A file's name cannot hold a zero byte.");
  const std::string start = "Cannot " + verb + " \"" + path + "\": ";
  try {
    return action();
  } catch (const std::system_error& error) {
    throw std::runtime_error(start + error.code().message() + '.');
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(start + error.what());
  }
}

std::string text_of(const std::string& path) {
  // To open a pipe or a device could wait for ever.
  if (fs::exists(path) && !fs::is_regular_file(path))
    throw std::runtime_error(fs::is_directory(path) ? "It is a folder." : "It is not a file.");
  if (fs::file_size(path) > largest_game_file)
    throw std::runtime_error("It is too large to be one game.");
  std::ifstream file(path, std::ios::binary);
  if (!file) fail_with_errno();
  return {std::istreambuf_iterator<char>(file), {}};
}

bool loses_nothing(const std::string& text, const VariantGame& game) {
  if (text.empty() || text == save_game(game)) return true;
  const Result<VariantGame> earlier = restore_game<VariantGame>(text);
  // Names and comments that were added to the file are not in the game.
  if (!earlier || earlier->outcome() || save_game(*earlier) != text) return false;
  return earlier->start_position() == game.start_position() &&
         earlier->moves().size() <= game.moves().size() &&
         std::equal(earlier->moves().begin(), earlier->moves().end(), game.moves().begin());
}

std::string unused_name(const std::string& stem, const std::string& suffix) {
  std::string path = stem + suffix;
  for (int number = 2; fs::exists(fs::symlink_status(path)); ++number)
    path = stem + '-' + std::to_string(number) + suffix;
  return path;
}

void create_file(const std::string& path, const std::string& text) {
  std::FILE* const file = std::fopen(path.c_str(), "wbx");
  if (file == nullptr) fail_with_errno();
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) == 0 && written) return;
  const int cause = errno;
  fs::remove(path);
  throw std::system_error(cause, std::generic_category());
}

// The old text stays until the new is whole, in case the disk is full.
void replace_file(const fs::path& path, const std::string& text) {
  // A rename alone would not heed a file that is read-only.
  if (!std::ofstream(path, std::ios::app)) fail_with_errno();
  const std::string draft = unused_name(path.string(), ".new");
  create_file(draft, text);
  std::error_code failure;
  fs::permissions(draft, fs::status(path).permissions(), failure);
  fs::rename(draft, path, failure);
  if (!failure) return;
  fs::remove(draft);
  throw std::system_error(failure);
}

VariantGame game_in(const std::string& text) {
  const auto or_throw = [](const Result<VariantGame>& game) {
    if (!game) throw std::runtime_error(game.error().message());
    return *game;
  };
  VariantPgnReader reader(text);
  const auto record = reader.read_game();
  if (!record) throw std::runtime_error("It holds no game.");
  if (record->error) {
    throw std::runtime_error("Line " + std::to_string(record->error->line) + ": " +
                             record->error->cause.message());
  }
  if (reader.read_game()) throw std::runtime_error("It holds more than one game.");
  if (record->tag("ChessrulesVersion")) return or_throw(restore_game<VariantGame>(text));
  // Some real games went on past a draw by rule.
  const Result<VariantGame> by_the_laws = to_game(*record, {.automatic_draws = true});
  return or_throw(by_the_laws ? by_the_laws : to_game(*record));
}

}  // namespace

void write_game_file(const std::string& path, const VariantGame& game) {
  with_file("save to", path, [&] {
    if (!fs::exists(path)) return create_file(path, save_game(game));
    require_free_to_write(path, Overwrite::yes);
    if (!loses_nothing(text_of(path), game))
      throw std::runtime_error("What it holds would be lost. Choose another name.");
    replace_file(fs::canonical(path), save_game(game));
  });
}

VariantGame read_game_file(const std::string& path) {
  return with_file("load", path, [&] { return game_in(text_of(path)); });
}

std::string default_game_file(const std::string& last_used, const VariantGame& game) {
  const bool continues = fs::is_regular_file(last_used) && loses_nothing(text_of(last_used), game);
  return continues ? last_used : unused_name("game", ".pgn");
}

}  // namespace example
