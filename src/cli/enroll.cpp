#include <iostream>
#include <optional>

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "storage/file.hpp"

namespace sayso::cli {

int run_enroll(const Arguments& arguments) {
  const Model model = chosen_model(arguments);
  if (!arguments.update) require_free_output(arguments);
  std::optional<Voiceprint> old;
  if (arguments.update) old = Voiceprint::load_file(arguments.output, model);
  Enrollment enrollment = old ? Enrollment(*old) : Enrollment(model, {!arguments.unchecked, ""});
  // Every file is tried, so that one run names all that must be recorded again.
  int code = kDone;
  for (const std::string& path : arguments.rest) {
    try {
      show_status(std::to_string(enroll_file(path, arguments.channel, enrollment).percent) +
                  "% enrolled");
    } catch (const Error& error) {
      complain(error.what());
      code = code == kFailed ? kFailed : exit_code(error.status());
    }
  }
  show_status("");
  if (code != kDone) {
    complain("nothing was written to " + arguments.output);
    return code;
  }
  const Voiceprint voiceprint = enrollment.finish();
  const auto check_unchanged = [&] {
    if (!old || Voiceprint::load_file(arguments.output, model).save() == old->save()) return;
    throw Error(Status::conflict,
                arguments.output + ": somebody else has saved it meanwhile; update it again");
  };
  const Bytes bytes = voiceprint.save();
  write_file(arguments.output, bytes.data(), bytes.size(),
             {arguments.force || arguments.update, true, check_unchanged});
  const Progress progress = enrollment.progress();
  if (arguments.json) {
    std::string description = voiceprint.describe();
    description.insert(description.size() - 1, ",\"percent\":" + std::to_string(progress.percent));
    std::cout << description << '\n';
    return kDone;
  }
  std::cout << (arguments.update ? "updated " : "enrolled ") << printable(arguments.output)
            << " with " << fixed(progress.speech_seconds, 1) << " s of speech\n";
  if (!arguments.update && progress.percent < 100) {
    complain("that is " + std::to_string(progress.percent) +
             "% of a good enrollment; more speech would mean fewer false rejects");
  }
  return kDone;
}

}  // namespace sayso::cli
