#include "scorers/onnx_runtime.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "sayso/error.hpp"

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace sayso {
namespace {

// Places in OrtApi, a table of C functions to which releases only append.
enum class Ort : std::size_t {
  GetErrorMessage = 2,
  CreateEnv = 3,
  DisableTelemetryEvents = 6,
  CreateSessionFromArray = 8,
  Run = 9,
  CreateSessionOptions = 10,
  DisableMemPattern = 17,
  SetSessionLogSeverityLevel = 22,
  SetIntraOpNumThreads = 24,
  SessionGetInputCount = 30,
  SessionGetOutputCount = 31,
  SessionGetInputName = 36,
  SessionGetOutputName = 37,
  CreateTensorWithDataAsOrtValue = 49,
  GetTensorMutableData = 51,
  GetTensorElementType = 60,
  GetTensorShapeElementCount = 64,
  GetTensorTypeAndShape = 65,
  CreateCpuMemoryInfo = 69,
  AllocatorFree = 76,
  GetAllocatorWithDefaultOptions = 78,
  ReleaseStatus = 93,
  ReleaseSession = 95,
  ReleaseValue = 96,
  ReleaseTensorTypeAndShapeInfo = 99,
  ReleaseSessionOptions = 100,
  SessionGetModelMetadata = 111,
  ModelMetadataLookupCustomMetadataMap = 116,
  ReleaseModelMetadata = 118,
  AddSessionConfigEntry = 130,
};
// The first version that has them all, that of release 1.5.
constexpr std::uint32_t kApiVersion = 5;
constexpr int kLogFatalOnly = 4, kFloat = 1, kInt64 = 7, kDeviceAllocator = 0, kDefaultMemory = 0;

using Function = void (*)();
struct ApiBase {
  const Function* (*get_api)(std::uint32_t version);
};

// A program with raised privileges must not load what its caller names.
const char* trusted_variable(const char* name) {
#ifdef __GLIBC__
  return secure_getenv(name);
#else
  return std::getenv(name);
#endif
}

// Official builds upload usage data from a thread of their own, unless this is set as they start.
constexpr const char* kNoTelemetry = "ORT_DISABLE_TELEMETRY";

#ifdef _WIN32
constexpr std::array kLibraryNames = {"onnxruntime.dll"};

Function entry_point(const std::string& path, std::string& fault) {
  if (std::getenv(kNoTelemetry) == nullptr) _putenv_s(kNoTelemetry, "1");
  const HMODULE library = LoadLibraryA(path.c_str());
  const FARPROC entry = library == nullptr ? nullptr : GetProcAddress(library, "OrtGetApiBase");
  if (entry == nullptr) fault = path + ": error " + std::to_string(GetLastError());
  return reinterpret_cast<Function>(entry);
}
#else
#ifdef __APPLE__
constexpr std::array kLibraryNames = {"libonnxruntime.dylib"};
#else
constexpr std::array kLibraryNames = {"libonnxruntime.so.1", "libonnxruntime.so"};
#endif

Function entry_point(const std::string& path, std::string& fault) {
  setenv(kNoTelemetry, "1", 0);
  void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = library == nullptr ? nullptr : dlsym(library, "OrtGetApiBase");
  if (const char* why = entry == nullptr ? dlerror() : nullptr) fault = why;
  return reinterpret_cast<Function>(entry);
}
#endif

// A folder may be named, because the file in PyPI's wheel has the release in its name.
std::vector<std::string> library_paths() {
  const char* named = trusted_variable("SAYSO_ONNXRUNTIME");
  if (named == nullptr || *named == 0) return {kLibraryNames.begin(), kLibraryNames.end()};
  const std::string_view usual = kLibraryNames[0], stem = usual.substr(0, usual.find('.') + 1);
  std::vector<std::string> paths;
  std::error_code not_a_folder;
  for (const auto& file : std::filesystem::directory_iterator(named, not_a_folder)) {
    if (file.path().filename().string().rfind(stem, 0) == 0) paths.push_back(file.path().string());
  }
  std::sort(paths.begin(), paths.end());
  if (paths.empty()) paths.emplace_back(named);
  return paths;
}

const Function* load_table() {
  std::string fault;
  for (const std::string& path : library_paths()) {
    const Function entry = entry_point(path, fault);
    if (entry == nullptr) continue;
    const ApiBase* base = reinterpret_cast<const ApiBase* (*)()>(entry)();
    if (const Function* table = base->get_api(kApiVersion)) return table;
    fault = path + " is older than release 1.5";
  }
  throw Error(Status::runtime_missing,
              "a pretrained network needs ONNX Runtime, which could not be loaded (" + fault +
                  "). Run `pip install --no-deps --target DIR onnxruntime` and set "
                  "SAYSO_ONNXRUNTIME=DIR/onnxruntime/capi, or set it to any copy of the library");
}

const Function* table() {
  static const Function* const loaded = load_table();
  return loaded;
}

// The types of the arguments make the prototype, so each must be exactly what the function takes.
template <class Return, class... Arguments>
Return invoke(Ort function, Arguments... arguments) {
  return reinterpret_cast<Return (*)(Arguments...)>(table()[static_cast<std::size_t>(function)])(
      arguments...);
}

struct Release {
  Ort function;
  void operator()(void* object) const { invoke<void>(function, object); }
};
using Owned = std::unique_ptr<void, Release>;

template <class... Arguments>
void call(Ort function, Arguments... arguments) {
  const Owned status(invoke<void*>(function, arguments...), {Ort::ReleaseStatus});
  if (!status) return;
  std::string message = invoke<const char*>(Ort::GetErrorMessage, status.get());
  std::replace(message.begin(), message.end(), '\n', ' ');
  throw Error(Status::invalid_network, "ONNX Runtime cannot run the network: " + message);
}

// For the functions whose last parameter receives their result.
template <class Value, class... Arguments>
Value get(Ort function, Arguments... arguments) {
  Value value{};
  call(function, arguments..., &value);
  return value;
}

template <class... Arguments>
Owned create(Ort release, Ort function, Arguments... arguments) {
  return {get<void*>(function, arguments...), {release}};
}

// Never released, since a Model may outlive any static object.
struct Runtime {
  Runtime() { call(Ort::DisableTelemetryEvents, environment); }

  void* environment = get<void*>(Ort::CreateEnv, kLogFatalOnly, "sayso");
  void* allocator = get<void*>(Ort::GetAllocatorWithDefaultOptions);
  void* memory = get<void*>(Ort::CreateCpuMemoryInfo, kDeviceAllocator, kDefaultMemory);
};

const Runtime& runtime() {
  static const Runtime loaded;
  return loaded;
}

std::string take_text(char* text) {
  const auto release = [](char* owned) {
    invoke<void*>(Ort::AllocatorFree, runtime().allocator, static_cast<void*>(owned));
  };
  const std::unique_ptr<char, decltype(release)> owned(text, release);
  return text == nullptr ? "" : text;
}

std::vector<std::string> names(void* session, Ort count, Ort name) {
  std::vector<std::string> all(get<std::size_t>(count, session));
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i] = take_text(get<char*>(name, session, i, runtime().allocator));
  return all;
}

Owned tensor(const void* values, std::size_t bytes, std::initializer_list<std::int64_t> shape,
             int type) {
  return create(Ort::ReleaseValue, Ort::CreateTensorWithDataAsOrtValue, runtime().memory, values,
                bytes, shape.begin(), shape.size(), type);
}

}  // namespace

OnnxSession::OnnxSession(std::string_view file) {
  void* environment = runtime().environment;
  const Owned options = create(Ort::ReleaseSessionOptions, Ort::CreateSessionOptions);
  // With one thread there is no pool, and so nothing that spins.
  call(Ort::SetIntraOpNumThreads, options.get(), 1);
  // It would keep a plan, and take a larger block, for each length of input that it meets.
  call(Ort::DisableMemPattern, options.get());
  call(Ort::SetSessionLogSeverityLevel, options.get(), kLogFatalOnly);
  // Weights in other files would be outside the Model and its fingerprint; none are found here.
  call(Ort::AddSessionConfigEntry, options.get(),
       "session.model_external_initializers_file_folder_path", "/dev/null");
  session_ = create(Ort::ReleaseSession, Ort::CreateSessionFromArray, environment, file.data(),
                    file.size(), options.get());
  inputs_ = names(session_.get(), Ort::SessionGetInputCount, Ort::SessionGetInputName);
  outputs_ = names(session_.get(), Ort::SessionGetOutputCount, Ort::SessionGetOutputName);
}

std::string OnnxSession::metadata(const char* key) const {
  const Owned all = create(Ort::ReleaseModelMetadata, Ort::SessionGetModelMetadata, session_.get());
  return take_text(
      get<char*>(Ort::ModelMetadataLookupCustomMetadataMap, all.get(), runtime().allocator, key));
}

Matrix OnnxSession::run(const Matrix& values, std::int64_t length,
                        const std::string& output) const {
  require(inputs_.size() == 1 || inputs_.size() == 2,
          "this is not a speaker network: it must take frames, and perhaps their number",
          Status::invalid_network);
  const auto rows = static_cast<std::int64_t>(values.rows());
  const auto cols = static_cast<std::int64_t>(values.cols());
  const Owned first = tensor(values.data(), values.size() * sizeof(float), {1, rows, cols}, kFloat);
  const Owned second = tensor(&length, sizeof length, {1}, kInt64);
  const std::array<void*, 2> given = {first.get(), second.get()};
  const std::array<const char*, 2> given_names = {inputs_.front().c_str(), inputs_.back().c_str()};
  const char* wanted = output.c_str();
  const Owned result =
      create(Ort::ReleaseValue, Ort::Run, session_.get(), static_cast<void*>(nullptr),
             given_names.data(), given.data(), inputs_.size(), &wanted, std::size_t{1});
  const Owned shape =
      create(Ort::ReleaseTensorTypeAndShapeInfo, Ort::GetTensorTypeAndShape, result.get());
  require(get<int>(Ort::GetTensorElementType, shape.get()) == kFloat,
          "the network's output is not 32-bit floats", Status::invalid_network);
  const auto count = get<std::size_t>(Ort::GetTensorShapeElementCount, shape.get());
  const auto* floats = static_cast<float*>(get<void*>(Ort::GetTensorMutableData, result.get()));
  return Matrix(MatrixView{floats, 1, count, count});
}

}  // namespace sayso
