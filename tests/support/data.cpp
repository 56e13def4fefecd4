#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "test.hpp"

namespace support {
namespace {

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

doctest::skip needs_shared_data() { return doctest::skip(environment("CHESSRULES_DATA").empty()); }

std::string data_path(std::string_view name) {
  return environment("CHESSRULES_DATA") + '/' + std::string(name);
}

std::string source_path(std::string_view name) {
  return (std::filesystem::path(environment("CHESSRULES_SOURCE_DIR")) / name).string();
}

std::vector<std::string> data_files(std::string_view folder, std::string_view suffix) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(data_path(folder))) {
    if (std::string path = entry.path().string(); path.ends_with(suffix)) {
      paths.push_back(std::move(path));
    }
  }
  if (paths.empty()) throw std::runtime_error("no such files in " + data_path(folder));
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> read_lines(const std::string& path) {
  std::vector<std::string> lines;
  for (std::string& line : split(read_file(path), '\n')) {
    if (line.ends_with('\r')) line.pop_back();
    if (!line.empty() && !line.starts_with('#')) lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  while (true) {
    const std::size_t end = text.find(separator);
    pieces.emplace_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

void check_picture(std::string_view name, const std::string& svg) {
  const std::string path = source_path("docs/images/" + std::string(name) + ".svg");
  if (!environment("CHESSRULES_REDRAW").empty()) std::ofstream(path, std::ios::binary) << svg;
  const bool is_current = read_file(path) == svg;
  CHECK_MESSAGE(is_current, path, " is out of date: run CHESSRULES_REDRAW=1 tests/run");
}

int scaled(int usual) {
  const std::string scale = environment("CHESSRULES_TEST_SCALE");
  if (scale.empty()) return usual;
  constexpr double most = std::numeric_limits<int>::max();
  return static_cast<int>(std::clamp(std::ceil(usual * std::stod(scale)), 1.0, most));
}

}  // namespace support
