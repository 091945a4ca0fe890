// Package modeltest gives tests the real small model, loaded once.
package modeltest

import (
	"context"
	"sync"
	"testing"

	"candor/model"
	"candor/model/hub"
)

var small = sync.OnceValues(func() (*model.Model, error) {
	return model.Load(context.Background(), model.Options{Name: model.Small, Precision: model.Q8, Hub: hub.FromEnv()})
})

// Small returns model.Small at the default precision, downloading it if need be.
func Small(t testing.TB) *model.Model {
	t.Helper()
	m, err := small()
	if err != nil {
		t.Fatal(err)
	}
	return m
}
