// Names the speaker of a recording, or says "unknown": identify AUDIO VOICEPRINT...
#include <cstdio>
#include <sayso/io.hpp>
#include <sayso/sayso.hpp>

int main(int argc, char** argv) try {
  sayso::require(argc > 2, "Usage: identify AUDIO VOICEPRINT...");
  sayso::Gallery gallery;
  for (int i = 2; i < argc; ++i) gallery.add(argv[i], sayso::Voiceprint::load_file(argv[i]));

  // Somebody is always the nearest. Only an accept says that it is them.
  const sayso::Identification found = gallery.identify(sayso::io::read_audio(argv[1]));
  std::puts(found.result.accepted() ? found.speaker.c_str() : "unknown");
  return found.result.accepted() ? 0 : 1;
} catch (const sayso::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
