// Package mel turns sound into what Whisper reads.
package mel

import (
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"

	"candor/model/infer"
)

// A window of 30 seconds has a frame every 10 ms.
const (
	Frames        = 3000
	WindowSamples = Frames * hop
	hop           = 160
	frameSamples  = 400
)

// Windows cuts a recording into stretches that fit a window, each at the quietest moment of its last 5 seconds.
func Windows(samples []float32) (windows [][]float32) {
	const pause, within = infer.SampleRate / 10, 5 * infer.SampleRate
	for len(samples) > WindowSamples {
		cut, quietest := 0, math.Inf(1)
		for start := WindowSamples - within; start+pause <= WindowSamples; start += pause / 2 {
			power := 0.0
			for _, sample := range samples[start : start+pause] {
				power += float64(sample * sample)
			}
			if cut == 0 || power <= quietest {
				cut, quietest = start+pause/2, power
			}
		}
		windows, samples = append(windows, samples[:cut]), samples[cut:]
	}
	return append(windows, samples)
}

// Spectrogram returns a window's log-mel powers as [Frames, bands]. Silence fills what the samples don't.
func Spectrogram(samples []float32, bands int) []float32 {
	padded := make([]float32, WindowSamples)
	copy(padded, samples)
	fft, filters := fourier.NewFFT(frameSamples), filters(bands)
	frame, spectrum := make([]float64, frameSamples), make([]complex128, frameSamples/2+1)
	const silence, dynamicRange = -10, 8
	logs := slices.Repeat([]float32{silence}, Frames*bands)
	for t := 0; t < Frames && t*hop-frameSamples/2 < len(samples); t++ {
		for i := range frame {
			at := t*hop + i - frameSamples/2
			at = min(max(at, -at), 2*(WindowSamples-1)-at) // The edges reflect.
			frame[i] = float64(padded[at]) * (1 - math.Cos(2*math.Pi*float64(i)/frameSamples)) / 2
		}
		fft.Coefficients(spectrum, frame)
		for band, weights := range filters {
			power := 0.0
			for bin, weight := range weights {
				if weight > 0 {
					power += weight * real(spectrum[bin]*cmplx.Conj(spectrum[bin]))
				}
			}
			logs[t*bands+band] = float32(max(math.Log10(power), silence))
		}
	}
	floor := slices.Max(logs) - dynamicRange
	for i, value := range logs {
		logs[i] = (max(value, floor) + 4) / 4
	}
	return logs
}

// filters returns triangles of equal area on Slaney's scale, which is linear up to 1 kHz and logarithmic above.
func filters(bands int) [][]float64 {
	const kneeHertz, kneeMels = 1000.0, 15.0
	step := math.Log(6.4) / 27
	edge := func(i int) float64 {
		mels := float64(i) / float64(bands+1) * (kneeMels + math.Log(infer.SampleRate/2/kneeHertz)/step)
		if mels < kneeMels {
			return mels * kneeHertz / kneeMels
		}
		return kneeHertz * math.Exp(step*(mels-kneeMels))
	}
	all := make([][]float64, bands)
	for band := range all {
		low, peak, high := edge(band), edge(band+1), edge(band+2)
		for bin := range frameSamples/2 + 1 {
			hertz := float64(bin) * infer.SampleRate / frameSamples
			all[band] = append(all[band], max(0, min((hertz-low)/(peak-low), (high-hertz)/(high-peak)))*2/(high-low))
		}
	}
	return all
}
