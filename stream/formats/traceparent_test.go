package formats_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/stream/event"
	"candor/stream/formats"
)

func TestOnlyAValidTraceparentIsAttached(t *testing.T) {
	const trace, span = "0a02030405060708090a0b0c0d0e0f10", "1112131415161718"
	const ids = "-" + trace + "-" + span + "-"
	attach := func(body string, values ...string) string {
		items := formats.TraceparentOf(map[string][]string{"traceParent": values}).Attach(formats.Read(nil, []byte(body), "shop"))
		queued, err := event.Parse(items[0].Data)
		require.NoError(t, err)
		require.Equal(t, [2]event.Text{queued.TraceID, queued.SpanID}, [2]event.Text{items[0].Event.TraceID, items[0].Event.SpanID})
		return string(queued.TraceID + queued.SpanID)
	}
	const plain = `{"prompt": "p", "response": "r"}`
	for header, want := range map[string]string{
		"00" + ids + "01":                  trace + span,
		"00" + ids + "03":                  trace + span,
		"01" + ids + "01-later":            trace + span,
		"00" + ids + "00":                  trace,
		"00" + ids + "02":                  trace,
		"00" + ids + "01-later":            "",
		"ff" + ids + "01":                  "",
		"00" + ids + "1":                   "",
		"00" + strings.ToUpper(ids) + "01": "",
		"00-" + trace + "-" + strings.Repeat("0", 16) + "-01": "",
		"00-" + strings.Repeat("0", 32) + "-" + span + "-01":  "",
		"[present]": "",
		"":          "",
	} {
		require.Equal(t, want, attach(plain, header), header)
	}
	require.Empty(t, attach(plain, "00"+ids+"01", "00"+ids+"01"))
	require.Equal(t, "own", attach(`{"trace_id": "own", "prompt": "p", "response": "r"}`, "00"+ids+"01"))
}
