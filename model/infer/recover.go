package infer

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// PanicError is a panic as an error. It leaves out the panic's value unless the runtime wrote that, since it could quote users' text.
type PanicError struct {
	Cause string
	Stack []byte
}

func (e PanicError) Error() string { return "panic: " + e.Cause }

// Recovered calls work, and returns a panic in it as a PanicError.
func Recovered(work func() error) (err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case runtime.Error:
			err = PanicError{value.Error(), debug.Stack()}
		default:
			err = PanicError{fmt.Sprintf("a value of type %T", value), debug.Stack()}
		}
	}()
	return work()
}
