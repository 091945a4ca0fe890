// Package claimstest gives tests the real claim checkers, loaded once.
package claimstest

import (
	"context"
	"sync"
	"testing"

	"candor/model/modeltest"
	"candor/scoring/claims"
)

func loadOnce(name string) func(testing.TB) *claims.Checkers {
	load := sync.OnceValues(func() (*claims.Checkers, error) {
		return claims.NewCheckers(context.Background(), modeltest.Classifiers().Open, claims.Choice{BuiltIn: name}, claims.Choice{}, "")
	})
	return func(t testing.TB) *claims.Checkers {
		t.Helper()
		checkers, err := load()
		if err != nil {
			t.Fatal(err)
		}
		return checkers
	}
}

// Default returns the default checkers, and downloads their models if need be.
var Default = loadOnce(claims.Large)

// Base is Default with the faster model for English.
var Base = loadOnce(claims.Base)
