#include "cgroups.hpp"

#include <fstream>
#include <vector>

namespace example {
namespace {

// The folders of this process's control group and of those above it, each of which may set limits.
// Version 1 has a tree for each controller; version 2 has one tree, and names no controller. In a
// container the lower folders may not exist, and the top one is the container's own.
std::vector<std::string> cgroup_folders(const std::string& root, const std::string& controller) {
  const std::string top = root + "sys/fs/cgroup/" + controller;
  std::vector<std::string> folders{top};
  std::ifstream memberships(root + "proc/self/cgroup");
  // A line is like "4:cpu,cpuacct:/slurm/uid_1000/job_7", or "0::/user.slice" in version 2.
  for (std::string number, controllers, path; std::getline(memberships, number, ':') &&
                                              std::getline(memberships, controllers, ':') &&
                                              std::getline(memberships, path);) {
    if ((',' + controllers + ',').find(',' + controller + ',') == std::string::npos) continue;
    for (; path.size() > 1 && path.starts_with('/'); path.resize(path.rfind('/'))) {
      folders.push_back(top + path);
    }
  }
  return folders;
}

// Signed, because version 1 writes -1 for no quota. Version 2's "max" reads as 0.
std::int64_t number_in_file(const std::string& path) {
  std::int64_t number = 0;
  std::ifstream(path) >> number;
  return number;
}

void tighten(std::optional<std::uint64_t>& least, std::int64_t limit) {
  const auto value = static_cast<std::uint64_t>(limit);
  if (limit > 0 && (!least || value < *least)) least = value;
}

std::int64_t cores_in(std::int64_t quota, std::int64_t period) {
  return quota > 0 && period > 0 ? ((quota - 1) / period) + 1 : 0;
}

}  // namespace

std::optional<std::uint64_t> cgroup_cores(const std::string& root) {
  std::optional<std::uint64_t> cores;
  for (const std::string& folder : cgroup_folders(root, "cpu")) {
    tighten(cores, cores_in(number_in_file(folder + "/cpu.cfs_quota_us"),
                            number_in_file(folder + "/cpu.cfs_period_us")));
  }
  for (const std::string& folder : cgroup_folders(root, "")) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    std::ifstream(folder + "/cpu.max") >> quota >> period;
    tighten(cores, cores_in(quota, period));
  }
  return cores;
}

std::optional<std::uint64_t> cgroup_bytes(const std::string& root) {
  std::optional<std::uint64_t> bytes;
  for (const std::string& folder : cgroup_folders(root, "memory")) {
    tighten(bytes, number_in_file(folder + "/memory.limit_in_bytes"));
  }
  for (const std::string& folder : cgroup_folders(root, "")) {
    tighten(bytes, number_in_file(folder + "/memory.max"));
  }
  return bytes;
}

}  // namespace example
