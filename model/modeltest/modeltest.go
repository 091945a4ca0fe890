// Package modeltest gives tests the real small model, loaded once.
package modeltest

import (
	"context"
	"sync"
	"testing"

	"candor/model"
	"candor/model/decoder"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/siglip"
	"candor/model/smolvlm"
	"candor/model/weights"
	"candor/model/whisper"
)

var small = sync.OnceValues(func() (*decoder.Model, error) {
	return Load(context.Background(), decoder.Small, device.Q8)
})

// Load loads a checkpoint onto a CPU device of its own.
func Load(ctx context.Context, name string, precision device.Precision) (*decoder.Model, error) {
	dev, err := device.Open(device.CPU)
	if err != nil {
		return nil, err
	}
	return decoder.Load(ctx, weights.Options{Name: name, Device: dev, Precision: precision, Hub: hub.FromEnv()})
}

// Small returns decoder.Small at the default precision, downloading it if need be.
func Small(t testing.TB) *decoder.Model {
	t.Helper()
	m, err := small()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func onCPU() weights.Options {
	dev, err := device.Open(device.CPU)
	if err != nil {
		panic(err)
	}
	return weights.Options{Device: dev, Precision: device.Q8, Hub: hub.FromEnv()}
}

// Media returns the real image and speech models at the default precision.
var Media = sync.OnceValue(func() *model.Media { return model.NewMedia(onCPU(), siglip.Default, smolvlm.Default, whisper.Default) })

// Classifiers returns the real entailment models at the default precision.
var Classifiers = sync.OnceValue(func() model.Classifiers { return model.Classifiers{Options: onCPU(), CacheBytes: 256 << 20} })
