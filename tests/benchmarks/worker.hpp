// A worker is started as `program WORKLOAD key=value...`. It prepares, runs the work once, and
// prints a line of `key=value` facts. Then, for each line that it reads, it prints the processor
// seconds that the work takes. timing.py keeps several waiting, and has them take turns.
#pragma once

#include <cstdint>
#include <ctime>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace benchmark {

class Arguments {
 public:
  Arguments(char** first, char** last) {
    for (const std::string& pair : std::vector<std::string>(first, last))
      values_[pair.substr(0, pair.find('='))] = pair.substr(pair.find('=') + 1);
  }
  std::string text(const std::string& key) const { return has(key) ? values_.at(key) : ""; }
  double number(const std::string& key) const { return has(key) ? std::stod(values_.at(key)) : 0; }
  std::size_t count(const std::string& key) const { return static_cast<std::size_t>(number(key)); }
  bool has(const std::string& key) const { return values_.count(key) != 0; }

  /// The values in the headerless file that `key` names.
  template <class Value>
  std::vector<Value> file(const std::string& key) const {
    std::ifstream in;
    in.exceptions(std::ios::failbit);
    in.open(values_.at(key), std::ios::binary | std::ios::ate);
    const std::streamsize bytes = in.tellg();
    std::vector<Value> values(static_cast<std::size_t>(bytes) / sizeof(Value));
    in.seekg(0).read(reinterpret_cast<char*>(values.data()), bytes);
    return values;
  }

 private:
  std::map<std::string, std::string> values_;
};

inline double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

/// A line of /proc/self/status, in bytes.
inline double memory(const std::string& name) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != name + ":") continue;
  double kibibytes = 0;
  status >> kibibytes;
  return 1024 * kibibytes;
}

template <class Value>
void state(const char* fact, const Value& value) {
  std::cout << fact << '=' << value << ' ';
}

/// `work` does `units` of what is timed.
inline void serve(std::size_t units, const std::function<void()>& work) {
  const auto time = [&](double least_seconds) {
    const double start = thread_seconds();
    double spent = 0, done = 0;
    do {
      work();
      done += static_cast<double>(units);
      spent = thread_seconds() - start;
    } while (spent < least_seconds);
    return spent / done;
  };
  state("first", time(0));
  state("memory", memory("VmHWM"));
  std::cout << std::endl;
  for (std::string line; std::getline(std::cin, line);) std::cout << time(0.01) << std::endl;
}

}  // namespace benchmark
