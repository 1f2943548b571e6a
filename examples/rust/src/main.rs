//! Enrolls a voice, then checks a recording against it: cargo run ENROLL_FILE... TEST_FILE

use std::error::Error;
use std::ffi::{c_char, c_void, CStr, CString};
use std::process::ExitCode;
use std::ptr::{null, null_mut};

const ACCEPT: i32 = 1;

/// `sayso_result`.
#[repr(C)]
#[derive(Default)]
struct Outcome {
    size: usize,
    decision: i32,
    reason: i32,
    score: f64,
    threshold: f64,
    raw_score: f64,
    speech_seconds: f64,
    narrowband: i32,
    is_final: i32,
}

type Raw = *mut c_void;
type Free = unsafe extern "C" fn(Raw);

#[link(name = "sayso-io")]
#[link(name = "sayso")]
extern "C" {
    fn sayso_last_error() -> *const c_char;
    fn sayso_decision_name(decision: i32) -> *const c_char;
    fn sayso_model_built_in(model: *mut Raw) -> i32;
    fn sayso_model_free(model: Raw);
    fn sayso_enrollment_create(model: Raw, options: *const c_void, enrollment: *mut Raw) -> i32;
    fn sayso_enrollment_add(enrollment: Raw, clip: Raw, progress: *mut c_void) -> i32;
    fn sayso_enrollment_finish(enrollment: Raw, voiceprint: *mut Raw) -> i32;
    fn sayso_enrollment_free(enrollment: Raw);
    fn sayso_voiceprint_verify(of: Raw, clip: Raw, options: *const c_void, to: *mut Outcome)
        -> i32;
    fn sayso_voiceprint_free(voiceprint: Raw);
    fn sayso_io_read_file(path: *const c_char, audio: *mut Raw) -> i32;
    fn sayso_io_audio_free(audio: Raw);
}

fn check(status: i32) -> Result<(), Box<dyn Error>> {
    match status {
        0 => Ok(()),
        _ => Err(unsafe { CStr::from_ptr(sayso_last_error()) }.to_string_lossy().into()),
    }
}

/// Owns a handle. Each keeps alive what it needs, so no lifetimes tie them together.
struct Handle(Raw, Free);

impl Handle {
    fn new(free: Free, create: impl FnOnce(*mut Raw) -> i32) -> Result<Self, Box<dyn Error>> {
        let mut raw = null_mut();
        check(create(&mut raw))?;
        Ok(Self(raw, free))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { (self.1)(self.0) }
    }
}

fn read(path: &str) -> Result<Handle, Box<dyn Error>> {
    let path = CString::new(path)?;
    Handle::new(sayso_io_audio_free, |out| unsafe { sayso_io_read_file(path.as_ptr(), out) })
}

fn run(paths: &[String]) -> Result<bool, Box<dyn Error>> {
    let (test, clips) = paths.split_last().ok_or("Usage: verify ENROLL_FILE... TEST_FILE")?;
    let model = Handle::new(sayso_model_free, |out| unsafe { sayso_model_built_in(out) })?;
    let enrollment = Handle::new(sayso_enrollment_free, |out| unsafe {
        sayso_enrollment_create(model.0, null(), out)
    })?;
    for path in clips {
        let clip = read(path)?;
        check(unsafe { sayso_enrollment_add(enrollment.0, clip.0, null_mut()) })?;
    }
    let voiceprint = Handle::new(sayso_voiceprint_free, |out| unsafe {
        sayso_enrollment_finish(enrollment.0, out)
    })?;

    let clip = read(test)?;
    let mut outcome = Outcome { size: std::mem::size_of::<Outcome>(), ..Default::default() };
    check(unsafe { sayso_voiceprint_verify(voiceprint.0, clip.0, null(), &mut outcome) })?;
    let decision = unsafe { CStr::from_ptr(sayso_decision_name(outcome.decision)) };
    println!("{}, score {:.4}", decision.to_str()?, outcome.score);
    Ok(outcome.decision == ACCEPT)
}

fn main() -> ExitCode {
    match run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(accepted) => ExitCode::from(u8::from(!accepted)),
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}
