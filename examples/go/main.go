// Enrolls a voice, then checks a recording against it: go run . ENROLL_FILE... TEST_FILE
package main

// #cgo LDFLAGS: -lsayso-io -lsayso
// #include <sayso_io.h>
// #include <stdlib.h>
import "C"

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"unsafe"
)

// call turns a status into an error. The message belongs to a thread, so the goroutine must stay
// on its own until it has been read.
func call(function func() C.sayso_status) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if function() != C.SAYSO_OK {
		return errors.New(C.GoString(C.sayso_last_error()))
	}
	return nil
}

// withAudio decodes a file, and lends its audio to use.
func withAudio(path string, use func(*C.sayso_audio) C.sayso_status) error {
	name := C.CString(path)
	defer C.free(unsafe.Pointer(name))
	var clip *C.sayso_audio
	if err := call(func() C.sayso_status { return C.sayso_io_read_file(name, &clip) }); err != nil {
		return err
	}
	defer C.sayso_io_audio_free(clip)
	return call(func() C.sayso_status { return use(clip) })
}

func enroll(paths []string) (voiceprint *C.sayso_voiceprint, err error) {
	var model *C.sayso_model
	if err = call(func() C.sayso_status { return C.sayso_model_built_in(&model) }); err != nil {
		return nil, err
	}
	defer C.sayso_model_free(model)
	var enrollment *C.sayso_enrollment
	err = call(func() C.sayso_status { return C.sayso_enrollment_create(model, nil, &enrollment) })
	if err != nil {
		return nil, err
	}
	defer C.sayso_enrollment_free(enrollment)
	for _, path := range paths {
		err = withAudio(path, func(clip *C.sayso_audio) C.sayso_status {
			return C.sayso_enrollment_add(enrollment, clip, nil)
		})
		if err != nil {
			return nil, err
		}
	}
	err = call(func() C.sayso_status { return C.sayso_enrollment_finish(enrollment, &voiceprint) })
	return voiceprint, err
}

func run(paths []string) (accepted bool, err error) {
	if len(paths) < 2 {
		return false, errors.New("Usage: verify ENROLL_FILE... TEST_FILE")
	}
	voiceprint, err := enroll(paths[:len(paths)-1])
	if err != nil {
		return false, err
	}
	defer C.sayso_voiceprint_free(voiceprint)
	result := C.sayso_result{size: C.sizeof_sayso_result}
	err = withAudio(paths[len(paths)-1], func(clip *C.sayso_audio) C.sayso_status {
		return C.sayso_voiceprint_verify(voiceprint, clip, nil, &result)
	})
	if err != nil {
		return false, err
	}
	fmt.Printf("%s, score %.4f\n", C.GoString(C.sayso_decision_name(result.decision)), result.score)
	return result.decision == C.SAYSO_ACCEPT, nil
}

func main() {
	accepted, err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	if !accepted {
		os.Exit(1)
	}
}
