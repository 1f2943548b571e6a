// A voice login, with the three things that sayso leaves to its caller: a limit on attempts, a
// fresh prompt against replays, and voiceprints that are encrypted and bound to their user.
//
//   head -c 32 /dev/urandom > key       Keep the key away from the database and its backups.
//   login DATABASE key alice enroll AUDIO...
//   login DATABASE key alice attempt    Shows a prompt, and asks for the recording of it.
//   login DATABASE key alice unlock
//
// Call enroll and unlock only for a user who has just proved who they are in another way.
#include <sodium.h>
#include <sqlite3.h>

#include <fstream>
#include <iostream>
#include <memory>
#include <optional>
#include <sayso/io.hpp>
#include <sayso/sayso.hpp>
#include <string>

namespace {

// Chances add up: ten tries at 1% are nearly 10%. So the attempts share one budget.
constexpr int kMaxFailures = 3;
constexpr double kFalseAcceptsBeforeLock = 0.01;

constexpr std::size_t kKeyBytes = crypto_aead_xchacha20poly1305_ietf_KEYBYTES;
constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t kTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;

// One user's row, and the key that seals it.
class Account {
 public:
  Account(const char* database, const char* key_file, std::string user) : user_(std::move(user)) {
    std::ifstream file(key_file, std::ios::binary);
    key_.assign(std::istreambuf_iterator<char>(file), {});
    sayso::require(key_.size() == kKeyBytes, "the key file must hold 32 random bytes");
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(database, &opened);
    database_.reset(opened);
    check(status);
    sqlite3_busy_timeout(opened, 5000);
    check(sqlite3_exec(opened,
                       "CREATE TABLE IF NOT EXISTS users"
                       " (id TEXT PRIMARY KEY, sealed BLOB NOT NULL, failures INTEGER NOT NULL)",
                       nullptr, nullptr, nullptr));
  }

  void create(const sayso::Voiceprint& voiceprint) {
    execute("INSERT INTO users VALUES (?1, ?2, 0)", seal(voiceprint.save()));
  }

  // Counts a failure, and only then gives out the voiceprint. One statement does both, so hanging
  // up, a crash or parallel requests win no free attempt.
  std::optional<sayso::Voiceprint> spend_attempt() {
    const sayso::Bytes sealed =
        execute("UPDATE users SET failures = failures + 1 WHERE id = ?1 AND failures < " +
                std::to_string(kMaxFailures) + " RETURNING sealed");
    if (sealed.empty()) return std::nullopt;
    const sayso::Bytes plain = unseal(sealed);
    return sayso::Voiceprint::load(plain.data(), plain.size());
  }

  // Takes back one failure alone. If a success cleared them all, each of the owner's logins would
  // give an impostor new tries.
  void refund_attempt() {
    execute("UPDATE users SET failures = max(failures - 1, 0) WHERE id = ?1");
  }

  void unlock() { execute("UPDATE users SET failures = 0 WHERE id = ?1"); }

 private:
  // The id is the associated data, so a blob that is copied to another user's row does not open.
  sayso::Bytes seal(const sayso::Bytes& plain) const {
    sayso::Bytes sealed(kNonceBytes + plain.size() + kTagBytes);
    randombytes_buf(sealed.data(), kNonceBytes);
    crypto_aead_xchacha20poly1305_ietf_encrypt(&sealed[kNonceBytes], nullptr, plain.data(),
                                               plain.size(), id(), user_.size(), nullptr,
                                               sealed.data(), key_.data());
    return sealed;
  }

  sayso::Bytes unseal(const sayso::Bytes& sealed) const {
    sayso::require(sealed.size() > kNonceBytes + kTagBytes, "the stored voiceprint is cut short");
    sayso::Bytes plain(sealed.size() - kNonceBytes - kTagBytes);
    const int status = crypto_aead_xchacha20poly1305_ietf_decrypt(
        plain.data(), nullptr, nullptr, &sealed[kNonceBytes], sealed.size() - kNonceBytes, id(),
        user_.size(), sealed.data(), key_.data());
    sayso::require(status == 0, "the stored voiceprint was not sealed for this user by this key");
    return plain;
  }

  const unsigned char* id() const { return reinterpret_cast<const unsigned char*>(user_.data()); }

  // Runs `sql` on the id and a blob, and gives the blob that it returns, once it has committed.
  sayso::Bytes execute(const std::string& sql, const sayso::Bytes& blob = {}) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &statement, nullptr));
    sqlite3_bind_text64(statement, 1, user_.data(), user_.size(), SQLITE_STATIC, SQLITE_UTF8);
    if (!blob.empty()) sqlite3_bind_blob64(statement, 2, blob.data(), blob.size(), SQLITE_STATIC);
    sayso::Bytes returned;
    while (sqlite3_step(statement) == SQLITE_ROW) {
      const auto* bytes = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement, 0));
      returned.assign(bytes, bytes + sqlite3_column_bytes(statement, 0));
    }
    check(sqlite3_finalize(statement));
    return returned;
  }

  void check(int status) const {
    if (status != SQLITE_OK) throw std::runtime_error(sqlite3_errmsg(database_.get()));
  }

  std::string user_;
  sayso::Bytes key_;  // Bytes are wiped when they are freed.
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
};

std::string ask(const std::string& question) {
  std::cout << question << std::endl;
  std::string answer;
  std::getline(std::cin, answer);
  return answer;
}

// REPLACE THIS with your speech recogniser, run on the server over this same audio. sayso hears who
// speaks, not what is said, so without this check any recording of the user gets in. Here an
// operator listens, and types the digits.
bool says_prompt(const sayso::Audio& /*audio*/, const std::string& prompt) {
  return ask("Operator, which digits did you hear?") == prompt;
}

bool attempt(Account& account) {
  const auto voiceprint = account.spend_attempt();
  std::string prompt;
  for (int i = 0; i < 8; ++i) prompt += std::to_string(randombytes_uniform(10));
  const sayso::Audio audio =
      sayso::io::read_audio(ask("Say " + prompt + ", and give the path of the recording."));

  sayso::VerifyOptions options;
  options.false_accept_rate = kFalseAcceptsBeforeLock / kMaxFailures;
  const bool granted = says_prompt(audio, prompt) && voiceprint.has_value() &&
                       sayso::verify(*voiceprint, audio, options).accepted();
  if (granted) account.refund_attempt();
  // One answer for every refusal, and no score: an impostor could climb towards the threshold.
  std::cout << (granted ? "granted" : "denied") << '\n';
  return granted;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string command = argc > 4 ? argv[4] : "";
  sayso::require(command == "enroll" || command == "attempt" || command == "unlock",
                 "Usage: login DATABASE KEY_FILE USER enroll AUDIO... | attempt | unlock");
  sayso::require(sodium_init() >= 0, "libsodium cannot start");
  Account account(argv[1], argv[2], argv[3]);
  if (command == "attempt") return attempt(account) ? 0 : 1;
  if (command == "unlock") {
    account.unlock();
  } else {
    sayso::Enrollment enrollment;
    for (int i = 5; i < argc; ++i) enrollment.add(sayso::io::read_audio(argv[i]));
    account.create(enrollment.finish());
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
