// Prints the embedding of a block of frames, for comparison with the trainer's.
#include <cstdio>
#include <vector>

#include "sayso/scorers/network.hpp"
#include "sayso/training/train.hpp"
#include "storage/file.hpp"

int main(int argc, char** argv) try {
  sayso::require(argc == 2, "usage: embed_frames NETWORK < float32-frames.raw");
  const sayso::Bytes bytes = sayso::read_file(argv[1], sayso::kMaxNetworkBytes);
  const sayso::Network network = sayso::Network::load(bytes.data(), bytes.size());
  std::vector<float> values;
  for (float value = 0; std::fread(&value, sizeof value, 1, stdin) == 1;) values.push_back(value);
  const std::size_t bands = network.inputs();
  for (const float value : network.embed({values.data(), values.size() / bands, bands, bands})) {
    std::printf("%.9g\n", value);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
