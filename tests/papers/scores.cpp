#include "papers/scores.hpp"

namespace papers {

Scores::Scores(const std::vector<std::string>& methods) {
  for (const std::string& method : methods) by_method.try_emplace(method);
}

void Scores::add(sayso::Utterance& test, std::uint32_t speaker, const std::vector<Claim>& claims) {
  const std::uint32_t recording = recordings.empty() ? 0 : recordings.back() + 1;
  for (const Claim& claim : claims) {
    is_target.push_back(claim.speaker == speaker ? 1 : 0);
    clients.push_back(claim.client);
    speakers.push_back(claim.speaker);
    recordings.push_back(recording);
    for (auto& [method, scores] : by_method) {
      scores.push_back(test.verify(claim.voiceprint, {0.01, method}).raw_score);
    }
  }
}

sayso::Trials Scores::trials(const std::string& method) const {
  return {is_target.size(), by_method.at(method).data(), is_target.data(), clients.data(),
          nullptr,          recordings.data(),           speakers.data()};
}

sayso::EvaluatedSystem Scores::system(const std::string& method) const {
  return {method, trials(method), sayso::evaluate(trials(method)), {}, {}};
}

}  // namespace papers
