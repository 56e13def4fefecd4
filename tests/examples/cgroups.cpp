// The files are laid out as the kernel's manual describes them, below a folder of the test's own.

#include "../../examples/perft/cgroups.hpp"

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "../support/test.hpp"

namespace {

class FakeRoot {
 public:
  FakeRoot() = default;
  FakeRoot(const FakeRoot&) = delete;
  FakeRoot& operator=(const FakeRoot&) = delete;

  ~FakeRoot() { std::filesystem::remove_all(folder_); }

  void write(const std::string& file, const std::string& text) const {
    std::filesystem::create_directories((folder_ / file).parent_path());
    std::ofstream(folder_ / file) << text << '\n';
  }

  // 0 for no limit.
  [[nodiscard]] std::uint64_t cores() const { return example::cgroup_cores(root()).value_or(0); }

  [[nodiscard]] std::uint64_t bytes() const { return example::cgroup_bytes(root()).value_or(0); }

 private:
  [[nodiscard]] std::string root() const { return folder_.string() + '/'; }

  std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                  ("cgroups-" + std::to_string(std::random_device{}()));
};

}  // namespace

TEST_CASE("under cgroup v1, a Slurm job's limits bind its steps") {
  const FakeRoot root;
  root.write("proc/self/cgroup",
             "11:cpuset:/other\n"
             "7:memory:/slurm/uid_1000/job_7/step_batch\n"
             "4:cpuacct,cpu:/slurm/job:7\n"
             "1:name=systemd:/system.slice/slurmd.service\n"
             "0::/");
  const std::string memory = "sys/fs/cgroup/memory/";
  root.write(memory + "memory.limit_in_bytes", "9223372036854771712");
  root.write(memory + "slurm/uid_1000/job_7/memory.limit_in_bytes", "2147483648");
  root.write(memory + "slurm/uid_1000/job_7/step_batch/memory.limit_in_bytes", "4294967296");
  root.write(memory + "slurm/uid_1000/job_8/memory.limit_in_bytes", "1024");
  CHECK(root.bytes() == 2147483648);

  const auto set_quota = [&root](const std::string& group, const std::string& quota) {
    root.write("sys/fs/cgroup/cpu/" + group + "/cpu.cfs_quota_us", quota);
    root.write("sys/fs/cgroup/cpu/" + group + "/cpu.cfs_period_us", "100000");
  };
  set_quota("slurm", "-1");
  set_quota("other", "1000");
  CHECK(root.cores() == 0);
  set_quota("slurm/job:7", "250000");
  CHECK(root.cores() == 3);
}

TEST_CASE("under cgroup v1, a container sees its own group as the top one") {
  const FakeRoot root;
  root.write("proc/self/cgroup", "7:memory:/docker/0123abcd");
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "536870912");
  CHECK(root.bytes() == 536870912);
}

TEST_CASE("under cgroup v2, the tightest limit on the way up counts") {
  const FakeRoot root;
  root.write("proc/self/cgroup", "0::/job/step");
  root.write("sys/fs/cgroup/job/step/memory.max", "max");
  root.write("sys/fs/cgroup/job/step/cpu.max", "max 100000");
  CHECK(root.bytes() == 0);
  CHECK(root.cores() == 0);
  root.write("sys/fs/cgroup/job/memory.max", "1073741824");
  root.write("sys/fs/cgroup/job/cpu.max", "200000 100000");
  root.write("sys/fs/cgroup/cpu.max", "400000 100000");
  CHECK(root.bytes() == 1073741824);
  CHECK(root.cores() == 2);
}
