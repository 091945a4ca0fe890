// Package modeltest gives tests the real small model, loaded once.
package modeltest

import (
	"context"
	"sync"
	"testing"

	"candor/model"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/weights"
)

var small = sync.OnceValues(func() (*model.Model, error) {
	return Load(context.Background(), model.Small, device.Q8)
})

// Load loads a checkpoint onto a CPU device of its own.
func Load(ctx context.Context, name string, precision device.Precision) (*model.Model, error) {
	dev, err := device.Open(device.CPU)
	if err != nil {
		return nil, err
	}
	return model.Load(ctx, weights.Options{Name: name, Device: dev, Precision: precision, Hub: hub.FromEnv()})
}

// Small returns model.Small at the default precision, downloading it if need be.
func Small(t testing.TB) *model.Model {
	t.Helper()
	m, err := small()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Senses returns the real image and speech models at the default precision.
var Senses = sync.OnceValue(func() *model.Senses {
	dev, err := device.Open(device.CPU)
	if err != nil {
		panic(err)
	}
	return model.NewSenses(weights.Options{Device: dev, Precision: device.Q8, Hub: hub.FromEnv()}, model.DefaultSight, model.DefaultWitness, model.DefaultHearing)
})
