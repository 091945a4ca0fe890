package event_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/stream/event"
)

func withPart(part string) string {
	return `"messages": [{"role": "user", "content": [{"type": "text", "text": "What?"}, ` + part + `]}]`
}

func parse(t *testing.T, fields string) event.Event {
	t.Helper()
	e, err := event.Parse([]byte(`{"prompt": "p", "response": "r", ` + fields + `}`))
	require.NoError(t, err)
	return e
}

// Each holds the bytes fb ff.
var carriers = map[string]event.Modality{
	`"image": "data:image/png;base64,+/8="`:                                                                     event.ImageModality,
	`"audio": ["DATA:audio/wav;BASE64,-_\n8"]`:                                                                  event.AudioModality,
	`"audio": {"data": "+/8=", "format": "wav"}`:                                                                event.AudioModality,
	withPart(`{"type": "image_url", "image_url": {"url": "data:image/png;base64,+/8="}}`):                       event.ImageModality,
	withPart(`{"type": "input_audio", "input_audio": {"data": "+/8=", "format": "mp3"}}`):                       event.AudioModality,
	withPart(`{"type": "input_image", "image_url": "data:image/png;base64,+/8="}`):                              event.ImageModality,
	withPart(`{"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "+/8="}}`):      event.ImageModality,
	withPart(`{"type": "blob", "modality": "audio", "content": "+/8="}`):                                        event.AudioModality,
	withPart(`{"type": "uri", "mime_type": "image/png", "uri": "data:;base64,+/8="}`):                           event.ImageModality,
	withPart(`{"type": "input_file", "file_data": "data:application/pdf;base64,+/8="}`):                         "",
	withPart(`{"type": "thinking"}, {"type": "image_url", "image_url": {"url": "data:image/png;base64,+/8="}}`): event.ImageModality,
}

func TestEveryProvidersPartGivesItsFileAndSurvivesBeingSentOn(t *testing.T) {
	for fields, modality := range carriers {
		e := parse(t, fields)
		sent, err := json.Marshal(e)
		require.NoError(t, err)
		again, err := event.Parse(sent)
		require.NoError(t, err)
		require.Equal(t, e, again)
		require.Len(t, e.Media(), 1, fields)
		require.Equal(t, modality, e.Media()[0].Modality, fields)
		data, err := e.Media()[0].Source.Bytes()
		require.NoError(t, err, fields)
		require.Equal(t, []byte{0xfb, 0xff}, data)
	}
}

func TestAKeyDependsOnMediaOnlyWhereThereIsSome(t *testing.T) {
	part := func(data string) string {
		return withPart(`{"type": "blob", "modality": "image", "content": "` + data + `"}`)
	}
	require.NotEqual(t, parse(t, part("AAAA")).Key(), parse(t, part("AAAB")).Key())
	require.NotEqual(t, parse(t, `"image": "a"`).Key(), parse(t, `"audio": "a"`).Key())
	// printf '{"prompt":"p","response":"r"}' | sha256sum
	require.Equal(t, "59da5076bfdc6d34c8577ab52b73e42e", parse(t, `"image": null, "audio": ""`).Key())
	for _, toolJSON := range []string{
		`{"type": "file", "content": "Notes."}, {"type": "folder"}`, `{"type": "document", "content": "Notes."}`,
	} {
		require.False(t, parse(t, withPart(toolJSON)).HasMedia(), toolJSON)
	}
}

func TestOnlyNamesAreResolved(t *testing.T) {
	original := parse(t, `"image": ["cat", "gone", "https://example.invalid/cat", {"file_id": "f"}], `+
		withPart(`{"type": "uri", "modality": "audio", "uri": "call"}`))
	e, missing := original, errors.New("missing")
	var asked []string
	require.ErrorIs(t, e.ResolveObjects(func(name string) ([]byte, error) {
		if asked = append(asked, name); name == "gone" {
			return nil, missing
		}
		return []byte(name), nil
	}), missing)
	require.Equal(t, []string{"cat", "gone", "call"}, asked)
	for i, want := range []string{"cat", "under its name", "fetches no address", "fetches no address", "call"} {
		data, err := e.Media()[i].Source.Bytes()
		if err != nil {
			require.ErrorContains(t, err, want)
		} else {
			require.Equal(t, want, string(data))
		}
		_, err = original.Media()[i].Source.Bytes()
		require.Error(t, err)
	}
}

func FuzzMediaSurvivesBeingSentOn(f *testing.F) {
	for fields := range carriers {
		f.Add(fields)
	}
	f.Add(`"image": [" ", 7, {}], ` + withPart(`{"type": "file"}, {"type": "uri", "uri": "image.png"}, {"type": "image", "data": " "}`))
	f.Fuzz(func(t *testing.T, fields string) {
		e, err := event.Parse([]byte(`{"prompt": "p", "response": "r", ` + fields + `}`))
		if err != nil {
			t.Skip()
		}
		sent, err := json.Marshal(e)
		require.NoError(t, err)
		again, err := event.Parse(sent)
		require.NoError(t, err)
		require.Equal(t, e.Media(), again.Media())
		require.Equal(t, e.Key(), again.Key())
	})
}
