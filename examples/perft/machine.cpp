#include "machine.hpp"

#include <algorithm>
#include <cstdint>
#include <thread>

#include "cgroups.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sched.h>
#endif

namespace example {

int usable_cores() {
  std::uint64_t cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = static_cast<std::uint64_t>(CPU_COUNT(&allowed));
  }
#endif
  cores = (std::min)(cores, cgroup_cores("/").value_or(cores));
  return (std::max)(static_cast<int>(cores), 1);
}

std::size_t usable_megabytes() {
  std::uint64_t bytes = std::uint64_t{4} << 30U;  // A guess, where the system is not asked.
#ifndef _WIN32
  if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0) {
    bytes = static_cast<std::uint64_t>(pages) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  }
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    bytes = (std::min<std::uint64_t>)(bytes, limit.rlim_cur);
  }
#endif
  bytes = (std::min)(bytes, cgroup_bytes("/").value_or(bytes));
  return static_cast<std::size_t>((std::min<std::uint64_t>)(bytes, SIZE_MAX) >> 20U);
}

}  // namespace example
