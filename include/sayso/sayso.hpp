/// @file
/// sayso checks, from a few seconds of any speech, whether someone is who they claim to be.
///
///     #include <sayso/io.hpp>
///     #include <sayso/sayso.hpp>
///
///     sayso::Voiceprint alice = sayso::enroll({sayso::io::read_audio("alice.wav")});
///     sayso::Result result = sayso::verify(alice, sayso::io::read_audio("caller.wav"));
///     if (result.accepted()) open_the_door();
///
/// There are five nouns. A Model is what was learnt from background speech; one is built in. An
/// Enrollment turns a person's audio into a Voiceprint. An Utterance takes test audio, whole or
/// live, and is verified against a Voiceprint or searched for in a Gallery.
///
/// Each keeps alive what it needs. Failures throw sayso::Error. The library never prints, exits,
/// starts a thread unasked or uses the network.
#pragma once

#include "sayso/enrollment.hpp"
#include "sayso/error.hpp"
#include "sayso/gallery.hpp"
#include "sayso/model.hpp"
#include "sayso/result.hpp"
#include "sayso/utterance.hpp"
#include "sayso/version.hpp"
#include "sayso/voiceprint.hpp"
