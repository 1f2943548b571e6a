#include <iostream>

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"

namespace sayso::cli {

int run_enroll(const Arguments& arguments) {
  const Model model = chosen_model(arguments);
  if (!arguments.update) require_free_output(arguments);
  Enrollment enrollment = arguments.update
                              ? Enrollment(Voiceprint::load_file(arguments.output, model))
                              : Enrollment(model, {!arguments.unchecked, ""});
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
  voiceprint.save_file(arguments.output,
                       arguments.force || arguments.update ? Overwrite::yes : Overwrite::no);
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
