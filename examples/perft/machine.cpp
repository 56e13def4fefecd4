#include "machine.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sched.h>
#endif

namespace example {
namespace {

// The folders of this process's control group and of those above it, each of which may set limits.
std::vector<std::string> control_groups() {
  const std::string top = "/sys/fs/cgroup";
  std::vector<std::string> folders{top};
  std::ifstream memberships("/proc/self/cgroup");
  for (std::string line; std::getline(memberships, line);) {
    if (!line.starts_with("0::/")) continue;
    for (std::string path = line.substr(3); path.size() > 1; path.resize(path.rfind('/'))) {
      folders.push_back(top + path);
    }
  }
  return folders;
}

}  // namespace

int usable_cores() {
  std::uint64_t cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = static_cast<std::uint64_t>(CPU_COUNT(&allowed));
  }
#endif
  for (const std::string& group : control_groups()) {
    std::uint64_t quota = 0;
    std::uint64_t period = 0;
    if (std::ifstream(group + "/cpu.max") >> quota >> period && period != 0) {
      cores = (std::min)(cores, (quota + period - 1) / period);
    }
  }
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
  for (const std::string& group : control_groups()) {
    if (std::uint64_t limit = 0; std::ifstream(group + "/memory.max") >> limit) {
      bytes = (std::min)(bytes, limit);
    }
  }
  return static_cast<std::size_t>((std::min<std::uint64_t>)(bytes, SIZE_MAX) >> 20U);
}

}  // namespace example
