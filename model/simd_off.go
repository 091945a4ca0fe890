//go:build !goexperiment.simd

package model

// SIMD reports whether the CPU backend was built with its vector kernels.
const SIMD = false
