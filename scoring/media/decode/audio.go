package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/go-audio/riff"
	"github.com/hajimehoshi/go-mp3"

	"candor/model/infer"
)

// The limits on a recording.
const (
	MaxSeconds              = 300
	lowestRate, highestRate = 4000, 192_000
)

// The encodings of WAV.
const integers, floats, extensible = 1, 3, 0xfffe

var (
	errNotAudio = errors.New("it is not WAV or MP3")
	errTooLong  = fmt.Errorf("it lasts more than %d seconds", MaxSeconds)
)

// format is how a WAV file's fmt chunk begins.
type format struct {
	Encoding, Channels uint16
	Rate, _            uint32
	_, Bits            uint16
}

// Audio reads WAV or MP3, as one channel at infer.SampleRate.
func Audio(data []byte) ([]float32, error) {
	open := openMP3
	if bytes.HasPrefix(data, riff.RiffID[:]) {
		open = openWAV
	}
	f, pcm, err := open(data)
	if err != nil {
		return nil, err
	}
	read, size := f.reader(), int(f.Bits/8)
	switch {
	case read == nil || f.Channels == 0:
		return nil, fmt.Errorf("it has WAV encoding %d with %d bits and %d channels: save it as PCM", f.Encoding, f.Bits, f.Channels)
	case f.Rate < lowestRate || f.Rate > highestRate:
		return nil, fmt.Errorf("its sample rate, %d Hz, lies outside %d to %d", f.Rate, lowestRate, highestRate)
	}
	frames := len(pcm) / size / int(f.Channels)
	switch {
	case frames == 0:
		return nil, errors.New("it holds no sound")
	case frames > MaxSeconds*int(f.Rate):
		return nil, errTooLong
	}
	mono := make([]float32, frames)
	for i := range frames * int(f.Channels) {
		mono[i/int(f.Channels)] += min(max(read(pcm[i*size:]), -1), 1) / float32(f.Channels)
	}
	if slices.ContainsFunc(mono, func(sample float32) bool { return math.IsNaN(float64(sample)) }) {
		return nil, errors.New("some of its samples are not numbers")
	}
	return resample(mono, int(f.Rate)), nil
}

// reader returns the function that reads one sample, or nil for an encoding that we don't know.
func (f format) reader() func([]byte) float32 {
	switch size := int(f.Bits / 8); {
	case f.Encoding == integers && f.Bits == 8:
		return func(b []byte) float32 { return float32(b[0])/128 - 1 }
	case f.Encoding == integers && (f.Bits == 16 || f.Bits == 24 || f.Bits == 32):
		return func(b []byte) float32 { return float32(int16(binary.LittleEndian.Uint16(b[size-2:]))) / (1 << 15) }
	case f.Encoding == floats && f.Bits == 32:
		return func(b []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(b)) }
	case f.Encoding == floats && f.Bits == 64:
		return func(b []byte) float32 { return float32(math.Float64frombits(binary.LittleEndian.Uint64(b))) }
	}
	return nil
}

// openWAV takes chunks one by one, because the WAV libraries allocate whatever size a chunk claims, and know no floats.
func openWAV(data []byte) (f format, pcm []byte, err error) {
	const subformatAt = 24
	file := bytes.NewReader(data)
	parser := riff.New(file)
	if parser.ParseHeaders() != nil || parser.Format != riff.WavFormatID {
		return f, nil, errNotAudio
	}
	for chunk, err := parser.NextChunk(); err == nil; chunk, err = parser.NextChunk() {
		rest := data[len(data)-file.Len():]
		body := rest[:min(chunk.Size, len(rest))]
		switch chunk.ID {
		case riff.FmtID:
			_, _ = binary.Decode(body, binary.LittleEndian, &f) // One cut short leaves no encoding.
			if f.Encoding == extensible && len(body) >= subformatAt+2 {
				f.Encoding = binary.LittleEndian.Uint16(body[subformatAt:])
			}
		case riff.DataFormatID:
			// What writes to a pipe can't know the size, and states none or a huge one.
			const huge = 1 << 30
			if chunk.Size == 0 || chunk.Size > huge {
				return f, rest, nil
			} else if chunk.Size <= len(body)+1 {
				return f, body, nil
			}
		}
		file.Reset(rest[len(body):])
	}
	return f, nil, errors.New("its WAV data is missing or cut short")
}

func openMP3(data []byte) (f format, pcm []byte, err error) {
	if framed := len(data) > 1 && data[0] == 0xff && data[1]&0xe6 == 0xe2; !framed && !bytes.HasPrefix(data, []byte("ID3")) {
		return f, nil, errNotAudio
	}
	damaged := errors.New("its MP3 data is damaged, or sampled below 16 kHz")
	defer func() {
		if recover() != nil { // The library indexes its tables by what the file says.
			err = damaged
		}
	}()
	decoder, err := mp3.NewDecoder(bytes.NewReader(data))
	if err != nil {
		return f, nil, damaged
	}
	const frameBytes = 4
	if decoder.Length() > int64(frameBytes*MaxSeconds*decoder.SampleRate()) {
		return f, nil, errTooLong
	}
	if pcm, err = io.ReadAll(decoder); err != nil {
		return f, nil, damaged
	}
	return format{Encoding: integers, Channels: 2, Rate: uint32(decoder.SampleRate()), Bits: 16}, pcm, nil
}

// resample interpolates with a windowed sinc, which also removes what lies above the lower rate's range.
func resample(samples []float32, rate int) []float32 {
	if rate == infer.SampleRate {
		return samples
	}
	const lobes, tableSteps = 10, 512
	var kernel [lobes*tableSteps + 1]float32
	kernel[0] = 1
	for i := 1; i < len(kernel); i++ {
		x := math.Pi * float64(i) / tableSteps
		kernel[i] = float32(math.Sin(x) / x * (1 + math.Cos(x/lobes)) / 2)
	}
	step := float64(rate) / infer.SampleRate
	width := max(step, 1)
	resampled := make([]float32, int(math.Ceil(float64(len(samples))/step)))
	for i := range resampled {
		centre := float64(i) * step
		for j := max(int(math.Ceil(centre-lobes*width)), 0); j <= min(int(centre+lobes*width), len(samples)-1); j++ {
			resampled[i] += samples[j] * kernel[int(math.Abs(float64(j)-centre)/width*tableSteps+0.5)]
		}
		resampled[i] /= float32(width)
	}
	return resampled
}
