/** @file
 * Audio files for the C interface, decoded by FFmpeg. Link `sayso-io` as well as `sayso`.
 *
 * @code
 * sayso_audio* clip = NULL;
 * if (sayso_io_read_file("caller.m4a", &clip) == SAYSO_OK) {
 *   sayso_voiceprint_verify(alice, clip, NULL, &result);
 * }
 * sayso_io_audio_free(clip);
 * @endcode
 *
 * The format is told from the content. A path is only ever a local file or pipe, or "-" for
 * standard input: no URL or playlist is followed. Errors and ownership are as in sayso.h.
 */
#ifndef SAYSO_IO_H
#define SAYSO_IO_H

#include "sayso.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Decodes a whole file, of at most 2^28 samples. The caller may set the result's `channel`. */
SAYSO_API sayso_status sayso_io_read_file(const char* path, sayso_audio** audio);
/** The same, for the content of a file. */
SAYSO_API sayso_status sayso_io_read_memory(const void* bytes, size_t size, sayso_audio** audio);
/** Wipes and frees what those two made. */
SAYSO_API void sayso_io_audio_free(sayso_audio* audio);

/** Decodes a recording of any length chunk by chunk. For one thread at a time. */
typedef struct sayso_io_decoder sayso_io_decoder;

/** Opens a file or a pipe. */
SAYSO_API sayso_status sayso_io_decoder_open(const char* path, sayso_io_decoder** decoder);
/** The next chunk, which the decoder owns until the next call; null at the end. */
SAYSO_API sayso_status sayso_io_decoder_read(sayso_io_decoder* decoder, sayso_audio** chunk);
/** Frees the handle. */
SAYSO_API void sayso_io_decoder_free(sayso_io_decoder* decoder);

/** Stops FFmpeg from printing to standard error, in the whole process. Call it before any thread.
 */
SAYSO_API void sayso_io_silence(void);

#ifdef __cplusplus
}
#endif

#endif
