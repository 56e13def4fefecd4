#include "allocations.hpp"

#include <cstdlib>
#include <new>
#include <optional>

namespace {

thread_local int count = 0;
thread_local std::optional<int> last_allowed;

void* allocate(std::size_t size) noexcept {
  ++count;
  return last_allowed && count > *last_allowed ? nullptr : std::malloc(size == 0 ? 1 : size);
}

}  // namespace

int support::allocations() { return count; }

support::ScarceMemory::ScarceMemory(int allowed) { last_allowed = count + allowed; }

support::ScarceMemory::~ScarceMemory() { last_allowed.reset(); }

void* operator new(std::size_t size) {
  if (void* memory = allocate(size)) return memory;
  throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return allocate(size);
}

void operator delete(void* memory) noexcept { std::free(memory); }

void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
