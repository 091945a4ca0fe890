package app_test

import (
	"archive/zip"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/stream"
	"candor/stream/archive"
	"candor/stream/event"
	"candor/stream/store"
)

// startOn runs a daemon on the data folder that a release left when it was killed, with its streams set never to expire.
// Each holds the model-written events "redecoded", "malformed", "pending" and "queued", which got as far as their ids say.
func startOn(t *testing.T, release string) running {
	folder, err := zip.OpenReader("testdata/" + release + ".zip")
	require.NoError(t, err)
	defer folder.Close()
	config := configure(t)
	require.NoError(t, os.CopyFS(string(config.DataDir), folder))
	d := start(t, config, echo{})
	d.drain()
	return d
}

func (r running) firstRecord() *archive.Record {
	streams, err := store.Attach(r.t.Context(), r.Client, quiet)
	require.NoError(r.t, err)
	record, err := archive.New(r.t.Context(), streams, quiet).Get(r.t.Context(), 1)
	require.NoError(r.t, err)
	return record
}

func TestTheQueuesAndResultsOfAReleaseOpenWhole(t *testing.T) {
	t.Parallel()
	for _, release := range []string{"second-version", "third-version"} {
		t.Run(release, func(t *testing.T) {
			d := startOn(t, release)
			require.Equal(t, map[string]event.Reason{"redecoded": "", "pending": "", "queued": ""}, d.reasons(3))
			require.Equal(t, [3]uint64{3, 2, 1}, [3]uint64{d.stored(stream.Scores), d.stored(stream.Redecodes), d.stored(stream.Dead)})
			old := d.firstRecord().Result
			require.True(t, old.Tripped)
			require.Equal(t, [2]int{12, 14}, [2]int{old.Spans[0].Start, old.Spans[0].End})
			require.Equal(t, event.Abstained, old.Redecode.Outcome)
		})
	}
}

func TestTheTextsLabelsAndUnfinishedResponsesOfAReleaseOpenWhole(t *testing.T) {
	t.Parallel()
	d := startOn(t, "third-version")
	require.True(t, *d.firstRecord().Hallucinated)
	_, labels := d.request("GET /v1/labels", d.Token, "")
	require.Contains(t, labels, `"response":"It opens at 11."`)
	_, unlabelled := d.request("GET /v1/results/2", d.Token, "")
	require.Contains(t, unlabelled, "The museum opens at 9.")

	d.reasons(3)
	d.chunk("streamed", 1, " at 9.", true)
	require.Equal(t, []string{"When does it open?", "It opens at 9.", "false"}, d.nextNotes())
}
