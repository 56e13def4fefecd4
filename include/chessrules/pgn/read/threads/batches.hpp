#pragma once

// A stream's bytes, held a batch at a time for several readers.

#include "../../../text/byte_source.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <list>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

struct Batch {
  std::uint64_t offset = 0;  // In the input.
  std::size_t own_size = 0;  // The rest of `bytes` is repeated at the start of the next batch.
  std::vector<char> bytes;
  ByteSource::State state = ByteSource::State::reading;  // Of the input, after these.

  int users = 0;  // It stays in memory while it has any.

  [[nodiscard]] std::uint64_t end() const noexcept { return offset + own_size; }
};

// Only one thread may call it, but any may read a batch that it has been given.
class Batches {
 public:
  // So much overlap lets a reader finish nearly any game that starts in a batch.
  Batches(std::istream& stream, std::size_t batch_size, std::size_t overlap) noexcept
      : stream_(&stream), batch_size_(batch_size), overlap_(overlap) {}

  // The batch that holds `offset`, or the first that is still kept. Null past the end of the input.
  Batch* at(std::uint64_t offset) {
    offset = (std::max)(offset, floor_);
    while (kept_.empty() || (kept_.back().end() <= offset && state() == State::reading)) load();
    for (Batch& batch : kept_) {
      if (offset < batch.end()) return &batch;
    }
    return nullptr;
  }

  // No byte before `offset` will be asked for again.
  void drop_before(std::uint64_t offset) noexcept {
    floor_ = (std::max)(floor_, offset);
    for (auto batch = kept_.begin(); batch != kept_.end() && batch->end() <= floor_;) {
      if (batch->users > 0 || &*batch == &kept_.back()) {
        ++batch;
      } else {
        spare_ = std::move(batch->bytes);
        batch = kept_.erase(batch);
      }
    }
  }

  [[nodiscard]] bool keeps(std::uint64_t offset) const noexcept { return offset >= floor_; }

  [[nodiscard]] ByteSource::State state() const noexcept { return kept_.back().state; }

 private:
  using State = ByteSource::State;

  void load() {
    Batch batch;
    std::vector<char>& bytes = batch.bytes = std::exchange(spare_, {});
    bytes.resize(batch_size_ + overlap_);
    std::size_t size = 0;
    if (!kept_.empty()) {
      batch.offset = kept_.back().end();
      std::copy_n(kept_.back().bytes.data() + batch_size_, overlap_, bytes.data());
      size = overlap_;
    }
    while (size < bytes.size() && batch.state == State::reading) {
      size += ByteSource::read_some<std::istream::traits_type>(stream_, bytes.data() + size,
                                                               bytes.size() - size, batch.state);
    }
    bytes.resize(size);
    batch.own_size = batch.state == State::reading ? batch_size_ : size;
    kept_.push_back(std::move(batch));
  }

  std::istream* stream_;
  std::size_t batch_size_;
  std::size_t overlap_;
  std::list<Batch> kept_;
  std::uint64_t floor_ = 0;
  std::vector<char> spare_;  // Fresh memory would cost a page fault every few games.
};

}  // namespace chessrules::detail::pgn
