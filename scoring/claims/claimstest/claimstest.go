// Package claimstest gives tests the real claim checkers, loaded once.
package claimstest

import (
	"context"
	"sync"
	"testing"

	"candor/model/modeltest"
	"candor/scoring/claims"
)

var builtIn = sync.OnceValues(func() (*claims.Checkers, error) {
	return claims.NewCheckers(context.Background(), modeltest.Classifiers().Load, claims.Choice{}, claims.Choice{}, "")
})

// Checkers returns the default checkers, downloading their models if need be.
func Checkers(t testing.TB) *claims.Checkers {
	t.Helper()
	checkers, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	return checkers
}
