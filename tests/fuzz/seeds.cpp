// Writes the fuzzers' first inputs into corpus/NAME. They are tiny, so that a mutation counts.
#include <filesystem>
#include <fstream>

#include "fuzz/fuzzing.hpp"
#include "models/built_in.hpp"
#include "storage/quantised.hpp"
#include "support/models.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace std::string_literals;

namespace {

void write_seeds(const std::string& fuzzer, const std::vector<std::string>& seeds) {
  std::filesystem::create_directories("corpus/" + fuzzer);
  for (std::size_t i = 0; i < seeds.size(); ++i)
    std::ofstream("corpus/" + fuzzer + "/seed-" + std::to_string(i), std::ios::binary) << seeds[i];
}

// A convolution, a depthwise one, a convolution that adds their input back, and a pool.
Bytes tiny_network() {
  constexpr std::uint32_t kPanel = 32;
  const std::uint32_t layers[4][7] = {{0, 8, kPanel, 3, 2, 1, 0},
                                      {1, kPanel, kPanel, 3, 1, 0, 0},
                                      {0, kPanel, kPanel, 1, 1, 1, 2},
                                      {2, kPanel, 2 * kPanel, 1, 1, 0, 0}};
  Tensors tensors;
  tensors.put("network/layers", ElementType::u32, 4, 7, layers);
  for (std::size_t i = 0; i < 3; ++i) {
    const std::string name = "network/" + std::to_string(i) + "/";
    const bool depthwise = layers[i][0] == 1;
    put_rounded(tensors, name + "weight",
                signals::normal_matrix(kPanel, layers[i][3] * (depthwise ? 1 : layers[i][1]), i),
                depthwise ? ElementType::f32 : ElementType::i8);
    tensors.put(name + "bias", signals::normal_matrix(1, kPanel, i));
  }
  return write_safetensors(tensors);
}

std::string tiny_model(const std::string& recipe, Bytes network = {}) {
  static const std::vector<Recording> corpus = [] {
    std::vector<Recording> recordings;
    for (std::uint64_t voice = 100; voice < 108; ++voice) {
      recordings.push_back(
          {std::to_string(voice), "", "", [audio = signals::voice(voice, 12)] { return audio; }});
    }
    return recordings;
  }();
  TrainingOptions options;
  options.recipe =
      R"({"decision": {"min_test_seconds": 0.3, "min_enrollment_seconds": 0.5},)" + recipe + "}";
  options.network = std::move(network);
  Tensors tensors = read_safetensors(SharedBytes(train(corpus, options).save()));
  for (const auto& [name, tensor] : Tensors(tensors).tensors) {
    if (name.find("/frames") != std::string::npos)
      tensors.put(name, tensor.type, 6, tensor.cols, tensor.bytes.data.get());
  }
  return fuzzing::unsealed(write_safetensors(tensors));
}

}  // namespace

int main() {
  write_seeds("model", {tiny_model(R"(
    "front_ends": {"f": {"kind": "lpc-cepstra", "rate_hz": 8000, "coefficients": 4}},
    "scorers": {"v": {"type": "vq", "codewords": 4, "metric": "dw", "cohort": {"members": 3, "size": 2}},
                "c": {"type": "conformity", "codewords": 4, "metric": "hellinger"}},
    "methods": {"a": {"terms": {"c": "none"}},
                "b": {"terms": {"v": "cohort-min"}, "gate": {"k": 2}, "prefilter": {"method": "a"}}})"),
                        tiny_model(R"(
    "front_ends": {"f": {"bands": 12}}, "speech": {"telephone": true}, "pairs": true,
    "scorers": {"s": {"type": "supervector", "cepstra": 2, "slopes": "append", "codewords": 2,
                      "metric": "cosine", "nuisance_directions": 1},
                "m": {"type": "mean", "cepstra": 3, "metric": "dm"}})"),
                        tiny_model(R"(
    "front_ends": {"f": {"bands": 8}},
    "scorers": {"n": {"type": "network", "normalise": "mean", "metric": "cosine"}},
    "methods": {"a": {"terms": {"n": "adaptive"}, "gate": {"smax": "cross-validated"}}})",
                                   tiny_network())});

  const Bytes voiceprint = models::fixture("version-1.vp");
  write_seeds("voiceprint", {fuzzing::unsealed(voiceprint),
                             fuzzing::unsealed(models::voiceprint_of(models::kAlice).save()),
                             fuzzing::unsealed(models::fixture("version-1.gallery"))});

  std::vector<std::string> recipes = {
      models::kSmallRecipe, R"({"extends": "conformity", "pairs": false})",
      "hybrid-vq\0speech.block_seconds=2\0front_ends.more={\"preset\": \"nemo\"}"s};
  for (const char* name : {"default.json", "hybrid-vq.json", "conformity.json"})
    recipes.emplace_back(built_in_file(name));
  write_seeds("recipe", recipes);

  write_seeds("lists",
              {"\0speaker\tsession\tpath\nann\t1\ta.wav\n\nbob\t\t/b c.wav\n"s,
               "\1\xEF\xBB\xBFTitle\r\nPATH;Voiceprint;label\r\n\"a \"\"b\"\".wav\";'=ann;1\r\n",
               "\1ann a.wav target\nbob a.wav nontarget\n", "\0011 ann a.wav\n0 bob a.wav\n",
               "\2voiceprint,path,label,score,decision\na,x,target,1e3,accept\nb,x,imp,-inf,error\n"
               "b,y,0,\"0,5\",reject\n",
               "\3ann x 1\nbob x 0\n", "\4'=\"Zoë\" "});
}
