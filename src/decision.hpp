// From a test and a profile to a Result: normalisation, fusion, the gate and the threshold.
#pragma once

#include "sayso/result.hpp"
#include "test_side.hpp"
#include "voiceprint_data.hpp"

namespace sayso {

/// The log-likelihood ratio at which an open test is rejected. Fewer than one in 400 genuine
/// speakers ever have so low a ratio, by the ratio's own meaning.
constexpr float kEarlyReject = -6;

/// Throws unless `rate` is a rate that can be asked for.
void validate_rate(double rate);

/// The result for a test with too little speech to score, if it has.
std::optional<Result> lack_of_speech(const Test& test);

/// False if one of the method's scorers can tell that the sound is no voice.
bool hears_speech(Test& test, Band band, std::size_t method);

/// The weighted sum of a method's terms.
float fused_score(const Profile& profile, Test& test, Band band, std::size_t method);

/// Accepts or rejects a test that has enough speech, so that impostors pass at no more than `rate`.
Result decide(const Profile& profile, Test& test, std::size_t method, double rate);

}  // namespace sayso
