// Enrolls a voice, then checks a recording against it: node verify.js ENROLL_FILE... TEST_FILE
import koffi from "koffi";

const ACCEPT = 1;
const Result = koffi.struct("sayso_result", {
  size: "size_t",
  decision: "int32_t",
  reason: "int32_t",
  score: "double",
  threshold: "double",
  raw_score: "double",
  speech_seconds: "double",
  narrowband: "int32_t",
  is_final: "int32_t",
});
for (const noun of ["model", "enrollment", "voiceprint", "audio"]) koffi.opaque(`sayso_${noun}`);

const core = koffi.load("libsayso.so.0");
const io = koffi.load("libsayso-io.so.0");
const lastError = core.func("const char* sayso_last_error()");
const decisionName = core.func("const char* sayso_decision_name(int32_t)");

// A function that throws instead of returning a status. The message belongs to the thread that
// made the call, so use these in worker threads rather than through koffi's `async`.
function checked(library, declaration) {
  const call = library.func(`int32_t ${declaration}`);
  return (...args) => {
    if (call(...args) !== 0) throw new Error(lastError());
  };
}

// A function that returns the handle that it makes, which is freed at the end.
const cleanUps = [];
function maker(library, declaration, freeName) {
  const call = checked(library, declaration);
  const free = library.func(`void ${freeName}(void*)`);
  return (...args) => {
    const out = [null];
    call(...args, out);
    cleanUps.push(() => free(out[0]));
    return out[0];
  };
}

const builtIn = maker(core, "sayso_model_built_in(_Out_ sayso_model**)", "sayso_model_free");
const read = maker(io, "sayso_io_read_file(str, _Out_ sayso_audio**)", "sayso_io_audio_free");
const start = maker(
  core,
  "sayso_enrollment_create(sayso_model*, void*, _Out_ sayso_enrollment**)",
  "sayso_enrollment_free",
);
const add = checked(core, "sayso_enrollment_add(sayso_enrollment*, sayso_audio*, void*)");
const finish = maker(
  core,
  "sayso_enrollment_finish(sayso_enrollment*, _Out_ sayso_voiceprint**)",
  "sayso_voiceprint_free",
);
const verify = checked(
  core,
  "sayso_voiceprint_verify(sayso_voiceprint*, sayso_audio*, void*, _Inout_ sayso_result*)",
);

try {
  const paths = process.argv.slice(2);
  if (paths.length < 2) throw new Error("Usage: verify.js ENROLL_FILE... TEST_FILE");
  const enrollment = start(builtIn(), null);
  for (const path of paths.slice(0, -1)) add(enrollment, read(path), null);

  const result = { size: koffi.sizeof(Result) };
  verify(finish(enrollment), read(paths.at(-1)), null, result);
  console.log(`${decisionName(result.decision)}, score ${result.score.toFixed(4)}`);
  process.exitCode = result.decision === ACCEPT ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
} finally {
  for (const cleanUp of cleanUps) cleanUp();
}
