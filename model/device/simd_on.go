//go:build goexperiment.simd

package device

// SIMD reports whether the CPU backend was built with its vector kernels.
const SIMD = true
