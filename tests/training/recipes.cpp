#include "recipe.hpp"
#include "support/catch.hpp"
#include "support/models.hpp"

using namespace sayso;

namespace {

void check_fault(const std::string& words, const std::string& recipe,
                 const std::vector<std::string>& settings = {}) {
  const auto read = [&] { parse_recipe(resolve_recipe(recipe, settings)); };
  CHECK(status_of(read) == "invalid_recipe");
  INFO(message_of(read));
  CHECK(mentions(message_of(read), words));
}

}  // namespace

TEST_CASE("a wrong key or value in a recipe is named, with what it could be") {
  const auto [setting, message] = GENERATE(table<std::string, std::string>({
      {"scorer.vq.type=vq", R"("scorer" is not a key)"},
      {"scorers.vq.codeword=8", R"("scorers.vq.codeword" is not a key)"},
      {"scorers.vq.cohort.member=8", "the keys there are adaptive_top, members, seconds, size"},
      {"scorers.vq.telephone.cepstrum=4", R"("scorers.vq.telephone.cepstrum" is not a key)"},
      {"methods.hybrid.gate.K=2", R"("methods.hybrid.gate.K" is not a key)"},
      {"scorers.vq.codewords=100000", "must be from 1 to 4096"},
      {"scorers.vq.codewords=8.5", "must be a whole number"},
      {"scorers.vq.codewords=\"8\"", "must be a number, without quotes"},
      {"scorers.vq.metric=DW", "it can be de, dw, dm"},
      {"scorers.vq.type=null", R"("scorers.vq.type" is missing)"},
      {"speech.telephone=yes", "must be true or false"},
      {"speech=3", "must be an object"},
      {"front_ends.bands.bands=100000", R"("front_ends.bands")"},
      {"front_ends.bands.bands=-1", R"("front_ends.bands)"},
      {"front_ends.bands.frame_shift_ms=0", R"("front_ends.bands")"},
      {"methods.cheap.terms.vector=none", "is not one of the scorers"},
      {"methods.pair.prefilter.method=default", "methods.pair.prefilter.method"},
      {"default_method=best", R"("default_method" is "best")"},
      {"codewords", "path.to.key=value"},
  }));
  check_fault(message, models::kSmallRecipe, {setting});
}

TEST_CASE("a recipe that is not JSON gives the line, and one past the limits is refused") {
  check_fault("line 3", "{\n\"extends\": \"default\",\n}");
  check_fault("\"pairs\" is given twice", R"({"pairs": true, "pairs": false})");
  check_fault("hybrid-vq", "hybrid");
  check_fault("hybrid-vq", R"({"extends": "hybrid"})");
  check_fault("nested", "{\"a\":" + std::string(60000, '['));
  CHECK(status_of([] { resolve_recipe("{" + std::string(70000, ' ') + "}", {}); }) ==
        "limit_exceeded");
}

TEST_CASE("a recipe is the same with a byte-order mark, CRLF and comments") {
  CHECK(resolve_recipe("\xEF\xBB\xBF// Ours.\r\n{\r\n\t\"extends\": \"conformity\"\r\n}\r\n", {}) ==
        resolve_recipe("conformity", {}));
}

TEST_CASE("the fingerprint leaves out the cohort, the decision and the training") {
  const auto fingerprint = [](const std::vector<std::string>& settings) {
    return parse_recipe(resolve_recipe(models::kSmallRecipe, settings)).fingerprint_text;
  };
  CHECK(fingerprint({"scorers.vq.cohort.size=3", "decision.min_test_seconds=2",
                     "training.calibration_speakers=9"}) == fingerprint({}));
  CHECK(fingerprint({"scorers.vq.cepstra=7"}) != fingerprint({}));
  CHECK(fingerprint({"front_ends.bands.low_hz=100"}) != fingerprint({}));
}

TEST_CASE("the default method may be a pair in either order") {
  const auto index = [](const std::string& pair) {
    return parse_recipe(resolve_recipe("conformity", {"default_method=" + pair})).default_method;
  };
  CHECK(index("vq-de+mean-dm") == index("mean-dm+vq-de"));
}
