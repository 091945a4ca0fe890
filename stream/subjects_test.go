package stream_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/require"

	"candor/stream"
)

func FuzzAnAppIsOneLiteralToken(f *testing.F) {
	for _, app := range []string{"support", "a.b", "*", ">", "x y\r\nPUB z", "100%", "東京", strings.Repeat("é", 500)} {
		f.Add(app)
	}
	f.Fuzz(func(t *testing.T, app string) {
		if app == "" || !utf8.ValidString(app) {
			t.Skip()
		}
		subject := stream.DefaultPrefix.Subject(stream.Scores, app)
		require.True(t, server.IsValidLiteralSubject(subject), subject)
		require.Equal(t, 2, strings.Count(subject, "."))
		require.Less(t, len(subject), 256)
		if len(app) < 60 {
			require.Equal(t, app, stream.DefaultPrefix.App(stream.Scores, subject))
		}
	})
}
