package diskcache_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/diskcache"
)

func TestAnInterruptedRunResumes(t *testing.T) {
	dir := t.TempDir()
	var computed []int
	run := func(scope string, failAt int) ([]int, error) {
		computed = nil
		return diskcache.Through(diskcache.Dir(dir), scope, []int{1, 2, 3, 4, 5}, 2, func(int) {}, func(batch []int) (squares []int, err error) {
			if slices.Contains(batch, failAt) {
				return nil, errors.New("interrupted")
			}
			for _, n := range batch {
				computed, squares = append(computed, n), append(squares, n*n)
			}
			return squares, nil
		})
	}
	_, err := run("a", 4)
	require.Error(t, err)
	squares, err := run("a", 0)
	require.NoError(t, err)
	require.Equal(t, []int{1, 4, 9, 16, 25}, squares)
	require.Equal(t, []int{3, 4, 5}, computed)

	files, err := filepath.Glob(filepath.Join(dir, "*", "*"))
	require.NoError(t, err)
	require.NoError(t, os.Truncate(files[0], 2))
	squares, err = run("a", 0)
	require.NoError(t, err)
	require.Equal(t, []int{1, 4, 9, 16, 25}, squares)
	require.Len(t, computed, 1)

	_, err = run("another model", 0)
	require.NoError(t, err)
	require.Len(t, computed, 5)
}
