package decode_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/infer"
	"candor/scoring/media/decode"
)

// read returns a file that testdata/files.py wrote.
func read(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return data
}

var pictures = []string{"clear.png", "clear.webp", "lossy.webp", "cmyk.jpg", "turned.jpg"}

func TestEveryFormatGivesThePictureThatAViewerShows(t *testing.T) {
	for _, name := range pictures {
		picture, err := decode.Image(read(t, name))
		require.NoError(t, err, name)
		require.Equal(t, image.Rect(0, 0, 32, 16), picture.Bounds(), name)
		for x, want := range map[int][]uint32{4: {255, 0, 0}, 28: {255, 255, 255}} {
			r, g, b, _ := picture.At(x, 8).RGBA()
			require.InDeltaSlice(t, want, []uint32{r >> 8, g >> 8, b >> 8}, 6, name)
		}
	}
}

func TestABadImageIsRefusedWithItsCause(t *testing.T) {
	claiming := func(width, height uint32) []byte {
		data := read(t, "clear.png")
		binary.BigEndian.PutUint32(data[16:], width)
		binary.BigEndian.PutUint32(data[20:], height)
		binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
		return data
	}
	for cause, data := range map[string][]byte{
		"not JPEG, PNG or WebP": []byte("GIF89a"), "header is damaged": read(t, "clear.png")[:20], "cut short": read(t, "clear.png")[:50],
		"8000 by 8000": claiming(8000, 8000), "1 by 30000": claiming(1, 30000),
	} {
		_, err := decode.Image(data)
		require.ErrorContains(t, err, cause)
	}
}

func TestALargeImageIsKeptSmall(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, decode.MaxSide, 3))))
	picture, err := decode.Image(file.Bytes())
	require.NoError(t, err)
	require.Equal(t, image.Rect(0, 0, 1024, 3), picture.Bounds())
}

type wav struct {
	encoding, channels, bits uint16
	rate                     uint32
}

func tone(hertz, seconds float64) float64 { return math.Sin(2*math.Pi*hertz*seconds) / 2 }

// of writes half a second of a tone, after a chunk of odd size.
func (w wav) of(hertz float64) []byte {
	var pcm []byte
	for i := range int(w.rate) / 2 * int(w.channels) {
		switch value := tone(hertz, float64(i/int(w.channels))/float64(w.rate)); {
		case w.bits == 8:
			pcm = append(pcm, byte(math.Round(128+128*value)))
		case w.encoding != 1 && w.bits == 32:
			pcm = binary.LittleEndian.AppendUint32(pcm, math.Float32bits(float32(value)))
		default:
			pcm = append(pcm, binary.LittleEndian.AppendUint32(nil, uint32(int32(value*(1<<31))))[4-w.bits/8:]...)
		}
	}
	file := []byte("RIFF\xff\xff\xff\xffWAVELIST\x03\x00\x00\x00abc\x00fmt \x28\x00\x00\x00")
	for _, field := range []any{w.encoding, w.channels, w.rate, [6]byte{}, w.bits, [24]byte{8: 3}, []byte("data"), uint32(len(pcm)), pcm} {
		file, _ = binary.Append(file, binary.LittleEndian, field)
	}
	return file
}

const sizeAt, pcmAt = 76, 80

func TestEveryWAVGivesTheSameTone(t *testing.T) {
	files := [][]byte{}
	for _, w := range []wav{
		{1, 1, 16, 16000}, {1, 1, 8, 8000}, {1, 2, 24, 44100}, {1, 6, 32, 48000}, {3, 1, 32, 22050}, {0xfffe, 2, 32, 96000},
	} {
		files = append(files, w.of(440))
	}
	for _, piped := range []uint32{0, 0x7ffff000, math.MaxUint32} {
		files = append(files, slices.Clone(files[0]))
		binary.LittleEndian.PutUint32(files[len(files)-1][sizeAt:], piped)
	}
	for n, file := range files {
		samples, err := decode.Audio(file)
		require.NoError(t, err, n)
		require.InDelta(t, infer.SampleRate/2, len(samples), 1, n)
		for i := 100; i < len(samples)-100; i += 7 {
			require.InDelta(t, tone(440, float64(i)/infer.SampleRate), samples[i], 0.01, n)
		}
	}
}

func TestWhatWhisperCannotHearDoesNotFoldIntoWhatItCan(t *testing.T) {
	samples, err := decode.Audio(wav{1, 1, 16, 44100}.of(12000))
	require.NoError(t, err)
	require.Less(t, slices.Max(samples[100:len(samples)-100]), float32(0.005))
}

func TestAnMP3GivesItsTone(t *testing.T) {
	for _, name := range []string{"44100.mp3", "24000.mp3"} {
		samples, err := decode.Audio(read(t, name))
		require.NoError(t, err)
		middle, rises := samples[3000:][:infer.SampleRate/4], 0
		for i, sample := range middle[1:] {
			if middle[i] < 0 && sample >= 0 {
				rises++
			}
		}
		require.InDelta(t, 440/4, rises, 1, name)
		require.InDelta(t, 0.5, slices.Max(middle), 0.05, name)
	}
}

func TestABadRecordingIsRefusedWithItsCause(t *testing.T) {
	sound := wav{1, 1, 8, 8000}.of(440)
	long := append(slices.Clone(sound[:sizeAt]), make([]byte, 4+8000*decode.MaxSeconds+1)...)
	for _, bad := range []struct {
		cause string
		data  []byte
	}{
		{"not WAV or MP3", read(t, "clear.webp")}, {"not WAV or MP3", []byte("OggS")}, {"cut short", sound[:200]}, {"no sound", long[:pcmAt]},
		{"save it as PCM", wav{7, 1, 8, 8000}.of(440)}, {"100 Hz", wav{1, 1, 16, 100}.of(1)}, {"below 16 kHz", read(t, "8000.mp3")},
		{"300 seconds", long}, {"300 seconds", bytes.Repeat(read(t, "24000.mp3"), 600)},
	} {
		_, err := decode.Audio(bad.data)
		require.ErrorContains(t, err, bad.cause)
	}
}

func FuzzAudioIsRefusedOrInRange(f *testing.F) {
	f.Add(wav{1, 2, 24, 8000}.of(440)[:pcmAt])
	f.Add(slices.Concat(wav{3, 1, 32, 16000}.of(440)[:sizeAt], make([]byte, 4), bytes.Repeat([]byte{0xff}, 8)))
	f.Add(read(f, "24000.mp3")[:600])
	f.Fuzz(func(t *testing.T, data []byte) {
		samples, _ := decode.Audio(data)
		require.False(t, slices.ContainsFunc(samples, func(sample float32) bool { return !(sample > -3 && sample < 3) }))
	})
}

func FuzzAnImageIsRefusedOrHasPixels(f *testing.F) {
	for _, name := range pictures {
		f.Add(read(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if picture, err := decode.Image(data); err == nil {
			require.False(t, picture.Bounds().Empty())
		}
	})
}
