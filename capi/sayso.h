/** @file
 * sayso: is this the person it claims to be? The stable C interface.
 *
 * @code
 * sayso_model* model = NULL;
 * sayso_enrollment* enrollment = NULL;
 * sayso_voiceprint* alice = NULL;
 * sayso_audio reading = SAYSO_AUDIO_S16(reading_samples, reading_frames, 16000, 1);
 * sayso_audio caller = SAYSO_AUDIO_S16(caller_samples, caller_frames, 48000, 2);
 * sayso_result result = SAYSO_RESULT_INIT;
 *
 * if (sayso_model_built_in(&model) ||
 *     sayso_enrollment_create(model, NULL, &enrollment) ||
 *     sayso_enrollment_add(enrollment, &reading, NULL) ||
 *     sayso_enrollment_finish(enrollment, &alice) ||
 *     sayso_voiceprint_verify(alice, &caller, NULL, &result)) {
 *   puts(sayso_last_error());
 * }
 * puts(result.decision == SAYSO_ACCEPT ? "It is Alice." : "It may not be Alice.");
 *
 * sayso_voiceprint_free(alice);
 * sayso_enrollment_free(enrollment);
 * sayso_model_free(model);
 * @endcode
 *
 * **Errors.** A call that can fail returns a ::sayso_status, which is zero for success, and leaves
 * a message for sayso_last_error(). A rejected speaker is a result, not an error. After a failure,
 * a handle that the call was to make is null, and a result does not accept.
 *
 * **Ownership.** Free each handle with its own `_free` function, which takes null too. A handle
 * keeps alive what it needs, so any order will do. No call keeps a pointer that it was given.
 *
 * **Threads.** Any number of threads may share a Model, a Voiceprint or a Gallery. An Enrollment,
 * an Utterance and a search are for one thread at a time.
 *
 * **Structs** begin with their size, and later releases only add to their ends. Start each from its
 * `_INIT` macro. A null pointer to options means the defaults.
 *
 * **Bytes and text** are asked for twice: with a null buffer to learn the size, then to fill a
 * buffer of at least that size. The size of a text counts its closing zero. Text is UTF-8.
 */
#ifndef SAYSO_H
#define SAYSO_H

#include <stddef.h>
#include <stdint.h>

/** Marks what the library exports. */
#if defined(_WIN32)
#if defined(SAYSO_BUILDING)
#define SAYSO_API __declspec(dllexport)
#else
#define SAYSO_API
#endif
#else
#define SAYSO_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup status Statuses and versions
 * @{ */

/** Zero, or the cause of a failure: one of ::sayso_status_code. */
typedef int32_t sayso_status;

/** The values of ::sayso_status. */
enum sayso_status_code {
  SAYSO_OK = 0,                /**< No failure. */
  SAYSO_INVALID_ARGUMENT = 1,  /**< A value outside its documented range. */
  SAYSO_NULL_POINTER = 2,      /**< A required pointer was null. */
  SAYSO_OUT_OF_MEMORY = 3,     /**< An allocation failed. */
  SAYSO_BUFFER_TOO_SMALL = 4,  /**< The caller's buffer cannot hold the result. */
  SAYSO_LIMIT_EXCEEDED = 5,    /**< Input past a documented limit. */
  SAYSO_INVALID_AUDIO = 6,     /**< Samples that are not numbers, or a file that holds no audio. */
  SAYSO_NO_SPEECH = 7,         /**< Audio in which nobody speaks. */
  SAYSO_TOO_LITTLE_SPEECH = 8, /**< Not enough speech for a voiceprint. */
  SAYSO_TOO_NOISY = 9,         /**< Speech too close to the noise to enroll. */
  SAYSO_CLIPPED = 10,          /**< Audio too distorted to enroll. */
  SAYSO_SECOND_SPEAKER = 11,   /**< Enrollment audio with another person in it. */
  SAYSO_DUPLICATE_AUDIO = 12,  /**< Audio that the enrollment already has. */
  SAYSO_UPDATE_REFUSED = 13,   /**< New speech that is not surely the voiceprint's owner. */
  SAYSO_FILE_NOT_FOUND = 14,   /**< No such file. */
  SAYSO_FILE_EXISTS = 15,      /**< The file would be overwritten. */
  SAYSO_IO_ERROR = 16,         /**< Reading or writing failed. */
  SAYSO_DAMAGED_DATA = 17,     /**< Stored bytes that are corrupt, cut short or of another kind. */
  SAYSO_NEWER_FORMAT = 18,     /**< Stored bytes from a later release. */
  SAYSO_MODEL_MISMATCH = 19,   /**< A voiceprint that belongs to another Model. */
  SAYSO_UNKNOWN_NAME = 20,     /**< No method, scorer or gallery member of that name. */
  SAYSO_NAME_TAKEN = 21,       /**< The gallery already has a member of that name. */
  SAYSO_CONFLICT = 22,         /**< The file changed since this gallery read it. */
  SAYSO_INVALID_RECIPE = 23,   /**< A recipe with a wrong key or value. */
  SAYSO_INVALID_LIST = 24,     /**< A list or score file that cannot be read. */
  SAYSO_RUNTIME_MISSING = 25,  /**< ONNX Runtime is needed and was not found. */
  SAYSO_INVALID_NETWORK = 26,  /**< A network file that is damaged or not the one expected. */
  SAYSO_INTERNAL_ERROR = 27    /**< A fault in the library. */
};

/** What went wrong in this thread's last failed call. Valid until its next failed call. */
SAYSO_API const char* sayso_last_error(void);
/** Leaves `message` for sayso_last_error() and returns `status`. For libraries built on this one.
 */
SAYSO_API sayso_status sayso_set_last_error(sayso_status status, const char* message);
/** The name of a status in lower case, such as "no_speech". */
SAYSO_API const char* sayso_status_name(sayso_status status);
/** The release, as "major.minor.patch". */
SAYSO_API const char* sayso_version(void);
/** The instruction set in use on this processor, such as "AVX2". */
SAYSO_API const char* sayso_simd_target(void);

/** @} */
/** @defgroup values Audio, options and results
 * @{ */

/** The values of sayso_audio::format. */
enum sayso_format {
  SAYSO_F32 = 1, /**< `float`, at any scale. */
  SAYSO_S16 = 2  /**< `int16_t`. */
};

/** Interleaved PCM. A frame is one sample of every channel. */
typedef struct sayso_audio {
  size_t size;         /**< `sizeof(sayso_audio)`. */
  const void* samples; /**< `frames * channels` samples; may be null if there are no frames. */
  size_t frames;       /**< How many frames. */
  int32_t format;      /**< A ::sayso_format. */
  int32_t rate;        /**< Frames per second, from 8000 to 192000. */
  int32_t channels;    /**< From 1 to 64. */
  int32_t channel;     /**< The one channel to hear, counted from 1; 0 mixes them all. */
} sayso_audio;

/** Initialises a ::sayso_audio of `float` samples. */
#define SAYSO_AUDIO_F32(samples, frames, rate, channels) \
  { sizeof(sayso_audio), (samples), (frames), SAYSO_F32, (rate), (channels), 0 }
/** Initialises a ::sayso_audio of `int16_t` samples. */
#define SAYSO_AUDIO_S16(samples, frames, rate, channels) \
  { sizeof(sayso_audio), (samples), (frames), SAYSO_S16, (rate), (channels), 0 }

/** How to decide. */
typedef struct sayso_options {
  size_t size; /**< `sizeof(sayso_options)`. */
  /** The share of impostors that may be accepted, from 1e-9 to 0.5. For a search, the chance that a
   * stranger is named as anyone. */
  double false_accept_rate;
  const char* method; /**< One of the Model's methods, or null for its default. */
  size_t candidates;  /**< For a search: how many of the best to keep, at least 1. */
  size_t shortlist;   /**< For a search: how many members the full method rescores; 0 for all. */
} sayso_options;

/** The default ::sayso_options: 1% false accepts, by the Model's default method. */
#define SAYSO_OPTIONS_INIT \
  { sizeof(sayso_options), 0.01, NULL, 5, 640 }

/** The values of sayso_result::decision. Compare with SAYSO_ACCEPT: the other two are both "no". */
enum sayso_decision {
  SAYSO_INSUFFICIENT = 0, /**< Not enough speech to say, or not yet. */
  SAYSO_ACCEPT = 1,       /**< It is the same person, at the rate asked for. */
  SAYSO_REJECT = 2        /**< It is not, or not surely enough. */
};

/** The values of sayso_result::reason. */
enum sayso_reason {
  SAYSO_REASON_NO_SPEECH = 0,         /**< Nobody spoke. */
  SAYSO_REASON_TOO_LITTLE_SPEECH = 1, /**< Less speech than the Model decides on. */
  SAYSO_REASON_UNDECIDED = 2,         /**< The stream is open, and more speech may settle it. */
  SAYSO_REASON_ABOVE_THRESHOLD = 3,   /**< The score reaches the threshold. */
  SAYSO_REASON_BELOW_THRESHOLD = 4,   /**< The score is short of the threshold. */
  SAYSO_REASON_GATE = 5,      /**< The sound is too far from the voiceprint, whatever the score. */
  SAYSO_REASON_PREFILTER = 6, /**< A cheaper method has ruled the speaker out. */
  SAYSO_REASON_EMPTY_GALLERY = 7 /**< There is nobody to compare with. */
};

/** The outcome of one trial. All zeros is "not accepted". */
typedef struct sayso_result {
  size_t size;      /**< `sizeof(sayso_result)`. */
  int32_t decision; /**< A ::sayso_decision. */
  int32_t reason;   /**< A ::sayso_reason. */
  /** The natural log of how much likelier the speech is from this person than from another. Minus
   * infinity if it was not scored, or was stopped by the gate or the prefilter. Never NaN. */
  double score;
  double threshold;      /**< The score that an accept needed. */
  double raw_score;      /**< The method's own score before calibration; distances are negated. */
  double speech_seconds; /**< How much speech was used. */
  int32_t narrowband;    /**< 1 if only the telephone band was compared. */
  int32_t is_final;      /**< 1 if further audio can no longer change it. */
} sayso_result;

/** An empty ::sayso_result. */
#define SAYSO_RESULT_INIT \
  { sizeof(sayso_result), 0, 0, 0, 0, 0, 0, 0, 0 }

/** The name of a decision: "insufficient", "accept" or "reject". */
SAYSO_API const char* sayso_decision_name(int32_t decision);
/** The name of a reason in lower case, such as "below_threshold". */
SAYSO_API const char* sayso_reason_name(int32_t reason);

/** @} */
/** @defgroup model Model
 * All that was learnt from background speech. One is compiled in.
 * @{ */

/** A Model. */
typedef struct sayso_model sayso_model;

/** The Model that is compiled in. */
SAYSO_API sayso_status sayso_model_built_in(sayso_model** model);
/** Loads the bytes of a `.sayso` file. */
SAYSO_API sayso_status sayso_model_load(const void* bytes, size_t size, sayso_model** model);
/** Loads a `.sayso` file. */
SAYSO_API sayso_status sayso_model_load_file(const char* path, sayso_model** model);
/** The bytes of its file. */
SAYSO_API sayso_status sayso_model_save(const sayso_model* model, void* buffer, size_t capacity,
                                        size_t* size);
/** Writes its file atomically. `overwrite` is 1 to replace an existing file, or 0. */
SAYSO_API sayso_status sayso_model_save_file(const sayso_model* model, const char* path,
                                             int32_t overwrite);
/** A JSON object: `fingerprint`, `bytes`, `default_method`, `methods`, `scorers`, `recipe`. */
SAYSO_API sayso_status sayso_model_describe(const sayso_model* model, char* buffer, size_t capacity,
                                            size_t* size);
/** Are two clips of the same person? Each needs only as much speech as a test does. */
SAYSO_API sayso_status sayso_model_compare(const sayso_model* model, const sayso_audio* a,
                                           const sayso_audio* b, const sayso_options* options,
                                           sayso_result* result);
/** Frees the handle. */
SAYSO_API void sayso_model_free(sayso_model* model);

/** @} */
/** @defgroup voiceprint Voiceprint
 * One person under one Model: statistics, with no audio. It is biometric data, so store it as such.
 * @{ */

/** A Voiceprint. */
typedef struct sayso_voiceprint sayso_voiceprint;

/** Is the speaker of a whole clip the voiceprint's owner? */
SAYSO_API sayso_status sayso_voiceprint_verify(const sayso_voiceprint* voiceprint,
                                               const sayso_audio* audio,
                                               const sayso_options* options, sayso_result* result);
/** Loads the bytes of a `.vp` file that `model` made, or a Model with its fingerprint. */
SAYSO_API sayso_status sayso_voiceprint_load(const sayso_model* model, const void* bytes,
                                             size_t size, sayso_voiceprint** voiceprint);
/** Loads a `.vp` file. */
SAYSO_API sayso_status sayso_voiceprint_load_file(const sayso_model* model, const char* path,
                                                  sayso_voiceprint** voiceprint);
/** The bytes of its file. */
SAYSO_API sayso_status sayso_voiceprint_save(const sayso_voiceprint* voiceprint, void* buffer,
                                             size_t capacity, size_t* size);
/** Writes its file atomically, with mode 0600. `overwrite` is 1 to replace an existing file, or 0.
 */
SAYSO_API sayso_status sayso_voiceprint_save_file(const sayso_voiceprint* voiceprint,
                                                  const char* path, int32_t overwrite);
/** A JSON object: `fingerprint`, `bytes`, `speech_seconds`, `updated_seconds`, `narrowband`,
 * `cohort`. */
SAYSO_API sayso_status sayso_voiceprint_describe(const sayso_voiceprint* voiceprint, char* buffer,
                                                 size_t capacity, size_t* size);
/** Frees the handle. */
SAYSO_API void sayso_voiceprint_free(sayso_voiceprint* voiceprint);

/** @} */
/** @defgroup enrollment Enrollment
 * Add clips until the progress is 100%, or at least ready, then finish.
 *
 * A clip that is refused leaves the enrollment as it was. The status says why, and the message can
 * be shown to the speaker: SAYSO_NO_SPEECH, SAYSO_TOO_NOISY, SAYSO_CLIPPED, SAYSO_SECOND_SPEAKER,
 * SAYSO_DUPLICATE_AUDIO or SAYSO_UPDATE_REFUSED.
 * @{ */

/** An Enrollment. */
typedef struct sayso_enrollment sayso_enrollment;

/** How to enroll. */
typedef struct sayso_enrollment_options {
  size_t size; /**< `sizeof(sayso_enrollment_options)`. */
  /** The person's name among the Model's background speakers, to keep them out of their own cohort;
   * or null. */
  const char* identity;
  /** 1 to take clips that seem noisy, clipped, repeated or of a second speaker; or 0. */
  int64_t unchecked;
} sayso_enrollment_options;

/** The default ::sayso_enrollment_options. */
#define SAYSO_ENROLLMENT_OPTIONS_INIT \
  { sizeof(sayso_enrollment_options), NULL, 0 }

/** How far an enrollment has come. */
typedef struct sayso_progress {
  size_t size;           /**< `sizeof(sayso_progress)`. */
  double speech_seconds; /**< In the clips that it has taken. */
  int32_t percent;       /**< 100 once more speech would add little: 20 s for the built-in Model. */
  int32_t ready;         /**< 1 if it can be finished: from 5 s for the built-in Model. */
} sayso_progress;

/** An empty ::sayso_progress. */
#define SAYSO_PROGRESS_INIT \
  { sizeof(sayso_progress), 0, 0, 0 }

/** Starts a new voiceprint. */
SAYSO_API sayso_status sayso_enrollment_create(const sayso_model* model,
                                               const sayso_enrollment_options* options,
                                               sayso_enrollment** enrollment);
/** Starts an update, which will give a new voiceprint. Each clip must match the original enrollment
 * at a false-accept rate of 0.05%, and all updates together weigh no more than it does. */
SAYSO_API sayso_status sayso_enrollment_create_update(const sayso_voiceprint* voiceprint,
                                                      sayso_enrollment** enrollment);
/** Takes a whole clip, or refuses it. `progress` may be null; it is filled either way. */
SAYSO_API sayso_status sayso_enrollment_add(sayso_enrollment* enrollment, const sayso_audio* clip,
                                            sayso_progress* progress);
/** Takes the next chunk of a clip. */
SAYSO_API sayso_status sayso_enrollment_feed(sayso_enrollment* enrollment,
                                             const sayso_audio* chunk);
/** Ends the clip that was fed, and takes it or refuses it. `progress` is as for adding. */
SAYSO_API sayso_status sayso_enrollment_end_clip(sayso_enrollment* enrollment,
                                                 sayso_progress* progress);
/** Forgets the chunks of a clip that has not ended. */
SAYSO_API sayso_status sayso_enrollment_discard_clip(sayso_enrollment* enrollment);
/** Makes the voiceprint of the clips taken so far. It fails while a clip has not ended. */
SAYSO_API sayso_status sayso_enrollment_finish(const sayso_enrollment* enrollment,
                                               sayso_voiceprint** voiceprint);
/** Frees the handle. */
SAYSO_API void sayso_enrollment_free(sayso_enrollment* enrollment);

/** @} */
/** @defgroup utterance Utterance
 * Test audio in chunks of any size, with a result at any time.
 *
 * Until it is finished an accept needs more evidence, so it is safe to ask after every chunk and
 * stop at the first decision that is not SAYSO_INSUFFICIENT. The final result does not depend on
 * how the audio was cut. Each reset is a new attempt, with its own chance of a false accept.
 * @{ */

/** An Utterance. */
typedef struct sayso_utterance sayso_utterance;

/** How long an utterance listens. */
typedef struct sayso_utterance_options {
  size_t size; /**< `sizeof(sayso_utterance_options)`. */
  /** Seconds of audio after which it finishes by itself; 0 for no limit. It also does so once it
   * has the most speech that the Model uses: 30 s for the built-in one. */
  double deadline_seconds;
  /** For continuous verification, from 2 to 60: only speech in the last so many seconds of audio
   * counts, and the false-accept rate is per minute of an impostor's speech. 0 otherwise. */
  double window_seconds;
} sayso_utterance_options;

/** The default ::sayso_utterance_options. */
#define SAYSO_UTTERANCE_OPTIONS_INIT \
  { sizeof(sayso_utterance_options), 0, 0 }

/** Starts an empty stream. */
SAYSO_API sayso_status sayso_utterance_create(const sayso_model* model,
                                              const sayso_utterance_options* options,
                                              sayso_utterance** utterance);
/** Takes the next chunk. A bad one changes nothing. Once finished, it ignores audio. */
SAYSO_API sayso_status sayso_utterance_feed(sayso_utterance* utterance, const sayso_audio* chunk);
/** Says that no more audio will come. */
SAYSO_API sayso_status sayso_utterance_finish(sayso_utterance* utterance);
/** Forgets all audio. */
SAYSO_API sayso_status sayso_utterance_reset(sayso_utterance* utterance);
/** Is the speaker so far the voiceprint's owner? */
SAYSO_API sayso_status sayso_utterance_verify(sayso_utterance* utterance,
                                              const sayso_voiceprint* voiceprint,
                                              const sayso_options* options, sayso_result* result);
/** The distance of one of the Model's `scorers`, negated; minus infinity with too little speech. */
SAYSO_API sayso_status sayso_utterance_scorer_score(sayso_utterance* utterance,
                                                    const sayso_voiceprint* voiceprint,
                                                    const char* scorer, double* score);
/** Frees the handle. */
SAYSO_API void sayso_utterance_free(sayso_utterance* utterance);

/** @} */
/** @defgroup gallery Gallery
 * Named voiceprints of one Model, to search. A name is 1 to 1024 bytes.
 * @{ */

/** A Gallery. */
typedef struct sayso_gallery sayso_gallery;
/** The candidates that one search found, best first. */
typedef struct sayso_candidates sayso_candidates;

/** Makes an empty gallery. */
SAYSO_API sayso_status sayso_gallery_create(const sayso_model* model, sayso_gallery** gallery);
/** Loads the bytes of a gallery file. */
SAYSO_API sayso_status sayso_gallery_load(const sayso_model* model, const void* bytes, size_t size,
                                          sayso_gallery** gallery);
/** Loads a gallery file. */
SAYSO_API sayso_status sayso_gallery_load_file(const sayso_model* model, const char* path,
                                               sayso_gallery** gallery);
/** The bytes of its file. If another thread adds a member between the two calls, ask again. */
SAYSO_API sayso_status sayso_gallery_save(const sayso_gallery* gallery, void* buffer,
                                          size_t capacity, size_t* size);
/** Writes its file atomically, with mode 0600. With `overwrite` 0, it replaces only a file that
 * this gallery was loaded from or has saved, and fails with SAYSO_CONFLICT if that has changed
 * since. */
SAYSO_API sayso_status sayso_gallery_save_file(const sayso_gallery* gallery, const char* path,
                                               int32_t overwrite);
/** Adds a member, or fails with SAYSO_NAME_TAKEN. */
SAYSO_API sayso_status sayso_gallery_add(sayso_gallery* gallery, const char* name,
                                         const sayso_voiceprint* voiceprint);
/** Gives a member another voiceprint, or fails with SAYSO_UNKNOWN_NAME. */
SAYSO_API sayso_status sayso_gallery_replace(sayso_gallery* gallery, const char* name,
                                             const sayso_voiceprint* voiceprint);
/** Removes a member; the next save holds nothing of them. */
SAYSO_API sayso_status sayso_gallery_remove(sayso_gallery* gallery, const char* name);
/** A member's voiceprint, as a handle of the caller's own. */
SAYSO_API sayso_status sayso_gallery_get(const sayso_gallery* gallery, const char* name,
                                         sayso_voiceprint** voiceprint);
/** How many members there are. */
SAYSO_API sayso_status sayso_gallery_count(const sayso_gallery* gallery, size_t* count);
/** The members' names in the order of their bytes, each followed by a zero byte. */
SAYSO_API sayso_status sayso_gallery_names(const sayso_gallery* gallery, char* buffer,
                                           size_t capacity, size_t* size);
/** Searches for the speaker of an utterance, as it stands; finish it first if it is a whole clip.
 * If `result` accepts, the first candidate is the speaker. If it rejects, the speaker is unknown.
 */
SAYSO_API sayso_status sayso_gallery_identify(const sayso_gallery* gallery,
                                              sayso_utterance* utterance,
                                              const sayso_options* options, sayso_result* result,
                                              sayso_candidates** candidates);
/** Frees the handle. */
SAYSO_API void sayso_gallery_free(sayso_gallery* gallery);

/** How many candidates there are; zero for a null pointer. */
SAYSO_API size_t sayso_candidates_count(const sayso_candidates* candidates);
/** A candidate's name, valid until they are freed, and their own result, which may be null. */
SAYSO_API sayso_status sayso_candidates_get(const sayso_candidates* candidates, size_t index,
                                            const char** name, sayso_result* result);
/** Frees the handle. */
SAYSO_API void sayso_candidates_free(sayso_candidates* candidates);

/** @} */
/** @defgroup training Training
 * Making a Model from labelled speech, and fitting one to a product's own microphones.
 * @{ */

/** One clip of one person. Structs are passed through an array of pointers, so that they can grow.
 */
typedef struct sayso_recording {
  size_t size;              /**< `sizeof(sayso_recording)`. */
  const char* speaker;      /**< Who speaks. */
  const char* session;      /**< The occasion, or null. */
  const char* source;       /**< The equipment or corpus, or null. */
  const sayso_audio* audio; /**< The clip. */
} sayso_recording;

/** Initialises a ::sayso_recording. */
#define SAYSO_RECORDING(speaker, audio) \
  { sizeof(sayso_recording), (speaker), NULL, NULL, (audio) }

/** How to train. Adapting uses the noise, the threads and the progress alone. */
typedef struct sayso_training_options {
  size_t size; /**< `sizeof(sayso_training_options)`. */
  /** "default", "hybrid-vq", "conformity", or the JSON text of a recipe; null for the first. */
  const char* recipe;
  const void* network; /**< The bytes of a network file that the recipe uses, or null. */
  size_t network_size; /**< How many bytes. */
  const sayso_audio* const* noise; /**< Sounds to mix into augmented copies. */
  size_t noise_count;              /**< How many sounds. */
  size_t threads;                  /**< From 1 to 1024. The Model is the same for any number. */
  /** Told how far each stage has come, by one thread at a time; or null. */
  void (*progress)(void* context, const char* stage, size_t done, size_t total);
  void* context; /**< Passed to `progress`. */
} sayso_training_options;

/** The default ::sayso_training_options. */
#define SAYSO_TRAINING_OPTIONS_INIT \
  { sizeof(sayso_training_options), NULL, NULL, 0, NULL, 0, 1, NULL, NULL }

/** Learns all that a recipe needs from eight or more speakers. */
SAYSO_API sayso_status sayso_model_train(const sayso_recording* const* recordings, size_t count,
                                         const sayso_training_options* options,
                                         sayso_model** model);
/** Adds eight or more speakers to the cohort of `base`, and refits its calibration to them. The
 * voiceprints of `base` load under the result. */
SAYSO_API sayso_status sayso_model_adapt(const sayso_model* base,
                                         const sayso_recording* const* recordings, size_t count,
                                         const sayso_training_options* options,
                                         sayso_model** model);

/** @} */
/** @defgroup evaluation Evaluation
 * Error rates of scored trials. Rates are fractions, and NaN where the trials do not determine
 * them.
 * @{ */

/** Scored trials, as parallel arrays. */
typedef struct sayso_trials {
  size_t size;                /**< `sizeof(sayso_trials)`. */
  size_t count;               /**< How many trials. */
  const double* scores;       /**< Higher is more alike; minus infinity is allowed. */
  const uint8_t* is_target;   /**< Not zero where the claim is true. */
  const uint32_t* clients;    /**< The number of the claimed voiceprint; or null. */
  const uint8_t* accepted;    /**< Not zero where the claim was accepted; or null. */
  const uint32_t* recordings; /**< The number of the test recording; or null. */
  const uint32_t* speakers;   /**< The number of the claimed voiceprint's owner; or null. */
} sayso_trials;

/** Initialises a ::sayso_trials. */
#define SAYSO_TRIALS(count, scores, is_target) \
  { sizeof(sayso_trials), (count), (scores), (is_target), NULL, NULL, NULL, NULL }

/** How to evaluate. */
typedef struct sayso_evaluation_options {
  size_t size;              /**< `sizeof(sayso_evaluation_options)`. */
  double target_prior;      /**< For minDCF: above 0 and below 1. */
  double miss_cost;         /**< For minDCF: above 0. */
  double false_accept_cost; /**< For minDCF: above 0. */
  double confidence;        /**< The level of the intervals: above 0 and below 1. */
  uint32_t resamples;       /**< Draws of speakers for the intervals, from 0 to 100,000. */
  uint32_t seed;            /**< Of the draws. */
} sayso_evaluation_options;

/** The default ::sayso_evaluation_options. */
#define SAYSO_EVALUATION_OPTIONS_INIT \
  { sizeof(sayso_evaluation_options), 0.01, 1, 1, 0.95, 1000, 1 }

/** The measures of one system. Each array is the value, then its interval's lower and upper ends.
 */
typedef struct sayso_evaluation {
  size_t size;               /**< `sizeof(sayso_evaluation)`. */
  double eer[3];             /**< The equal-error rate at one threshold for all. */
  double mean_client_eer[3]; /**< The mean of the clients' own equal-error rates. */
  double min_dcf[3];         /**< The least normalised detection cost. */
  double cllr[3]; /**< The cost of the finite scores as log-likelihood ratios, in bits. */
  double false_accept_rate[3]; /**< Of the decisions. */
  double false_reject_rate[3]; /**< Of the decisions. */
  double min_cllr;             /**< Cllr after the best calibration. */
  double eer_threshold;        /**< Where the two rates are closest. */
} sayso_evaluation;

/** An empty ::sayso_evaluation. */
#define SAYSO_EVALUATION_INIT \
  { sizeof(sayso_evaluation), {0}, {0}, {0}, {0}, {0}, {0}, 0, 0 }

/** Measures a system. */
SAYSO_API sayso_status sayso_trials_evaluate(const sayso_trials* trials,
                                             const sayso_evaluation_options* options,
                                             sayso_evaluation* evaluation);
/** The open test: sets equal-error thresholds on `development` and gives the error rates that they
 * make on `test`. `pooled` is 1 for one threshold, or 0 for one per client. */
SAYSO_API sayso_status sayso_trials_open_test(const sayso_trials* development,
                                              const sayso_trials* test, int32_t pooled,
                                              double* false_accept_rate, double* false_reject_rate);
/** The F-test between two systems, over the equal-error rates of the clients that both have. */
SAYSO_API sayso_status sayso_trials_f_test(const sayso_trials* a, const sayso_trials* b, double* f,
                                           double* p);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
