// Keeps one voiceprint per user, as a blob in the product's own database:
// sqlite DATABASE USER store VOICEPRINT | verify AUDIO | forget
// The blobs are not encrypted here; cpp/login.cpp shows how.
#include <sayso_io.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

static sqlite3* database;
static sayso_model* model;

static int fail(const char* message) {
  fprintf(stderr, "%s\n", message);
  return 2;
}

// A statement with the user's id as its first parameter. It is null if that fails, which makes
// the calls that take it fail too.
static sqlite3_stmt* prepare(const char* sql, const char* user) {
  sqlite3_stmt* statement = NULL;
  sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
  sqlite3_bind_text(statement, 1, user, -1, SQLITE_STATIC);
  return statement;
}

static int execute(sqlite3_stmt* statement) {
  const int code = sqlite3_step(statement) == SQLITE_DONE ? 0 : fail(sqlite3_errmsg(database));
  sqlite3_finalize(statement);
  return code;
}

static int store(const char* user, const char* path) {
  sayso_voiceprint* voiceprint = NULL;
  size_t size = 0;
  int failed = sayso_voiceprint_load_file(model, path, &voiceprint) ||
               sayso_voiceprint_save(voiceprint, NULL, 0, &size);
  void* blob = failed ? NULL : sqlite3_malloc64(size);  // If null, NOT NULL refuses it below.
  failed = failed || sayso_voiceprint_save(voiceprint, blob, size, &size);
  sayso_voiceprint_free(voiceprint);

  sqlite3_stmt* insert = prepare("INSERT INTO users VALUES (?, ?)", user);
  sqlite3_bind_blob64(insert, 2, blob, size, sqlite3_free);
  if (!failed) return execute(insert);
  sqlite3_finalize(insert);
  return fail(sayso_last_error());
}

static int verify(const char* user, const char* path) {
  sayso_voiceprint* voiceprint = NULL;
  sayso_audio* clip = NULL;
  sayso_result result = SAYSO_RESULT_INIT;
  sqlite3_stmt* select = prepare("SELECT voiceprint FROM users WHERE id = ?", user);
  const int step = sqlite3_step(select);
  int code;
  if (step != SQLITE_ROW) {
    code = fail(step == SQLITE_DONE ? "no such user" : sqlite3_errmsg(database));
  } else if (sayso_voiceprint_load(model, sqlite3_column_blob(select, 0),
                                   (size_t)sqlite3_column_bytes(select, 0), &voiceprint) ||
             sayso_io_read_file(path, &clip) ||
             sayso_voiceprint_verify(voiceprint, clip, NULL, &result)) {
    code = fail(sayso_last_error());
  } else {
    printf("%s, score %.4f\n", sayso_decision_name(result.decision), result.score);
    code = result.decision != SAYSO_ACCEPT;
  }
  sayso_io_audio_free(clip);
  sayso_voiceprint_free(voiceprint);
  sqlite3_finalize(select);
  return code;
}

int main(int argc, char** argv) {
  const char* usage = "Usage: sqlite DATABASE USER store VOICEPRINT | verify AUDIO | forget";
  // secure_delete overwrites a deleted row, so that a forgotten user is gone from the file.
  const char* schema =
      "PRAGMA secure_delete = ON;"
      "CREATE TABLE IF NOT EXISTS users (id TEXT PRIMARY KEY, voiceprint BLOB NOT NULL)";
  if (argc < 4) return fail(usage);
  if (sayso_model_built_in(&model)) return fail(sayso_last_error());

  int code;
  if (sqlite3_open(argv[1], &database) || sqlite3_exec(database, schema, NULL, NULL, NULL)) {
    code = fail(sqlite3_errmsg(database));
  } else if (argc == 5 && strcmp(argv[3], "store") == 0) {
    code = store(argv[2], argv[4]);
  } else if (argc == 5 && strcmp(argv[3], "verify") == 0) {
    code = verify(argv[2], argv[4]);
  } else if (argc == 4 && strcmp(argv[3], "forget") == 0) {
    code = execute(prepare("DELETE FROM users WHERE id = ?", argv[2]));
  } else {
    code = fail(usage);
  }
  sqlite3_close(database);
  sayso_model_free(model);
  return code;
}
