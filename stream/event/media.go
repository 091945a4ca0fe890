package event

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// MaxMedia is how many images and recordings an event may hold, and MaxMediaBytes is the size of the largest.
const (
	MaxMedia      = 8
	MaxMediaBytes = 32 << 20
)

// Modality is a kind of evidence.
type Modality string

// The modalities.
const (
	ImageModality Modality = "image"
	AudioModality Modality = "audio"
	// TextModality is the context of an event that also has media.
	TextModality Modality = "text"
)

// Modalities lists every Modality.
var Modalities = []Modality{ImageModality, AudioModality, TextModality}

// Media is an image, a recording or, with no Modality, some other file.
type Media struct {
	Modality Modality
	Source   Source
}

// Source is a data: URI, a name to resolve, or an address. It is empty for a file that only its provider holds.
type Source string

const dataScheme = "data:"

var address = regexp.MustCompile(`^[A-Za-z][\w+.-]*://`)

// SourceOf returns the data: URI of a file.
func SourceOf(data []byte) Source { return inlined(base64.StdEncoding.EncodeToString(data)) }

func inlined(encoded string) Source {
	if Source(encoded).isData() {
		return Source(encoded)
	}
	return Source(dataScheme + ";base64," + encoded)
}

func (s Source) isData() bool {
	return strings.EqualFold(string(s[:min(len(s), len(dataScheme))]), dataScheme)
}

func (s Source) isName() bool { return s != "" && !s.isData() && !address.MatchString(string(s)) }

var standardAlphabet = strings.NewReplacer("-", "+", "_", "/", "=", "", " ", "")

// Bytes returns the file that a data: URI holds. Errors never quote the source.
func (s Source) Bytes() ([]byte, error) {
	header, encoded, _ := strings.Cut(string(s), ",")
	switch {
	case s.isName():
		return nil, errors.New("nothing could be read under its name")
	case !s.isData():
		return nil, errors.New("it is not in the event, and Candor fetches no address: send it as a data: URI")
	case !strings.HasSuffix(strings.ToLower(header), ";base64"):
		return nil, errors.New("its data: URI is not in base64")
	case len(encoded)/4*3 > MaxMediaBytes+2:
		return nil, fmt.Errorf("it is larger than %d bytes", MaxMediaBytes)
	}
	data, err := base64.RawStdEncoding.DecodeString(standardAlphabet.Replace(encoded))
	if err != nil {
		return nil, errors.New("its base64 is damaged")
	}
	return data, nil
}

// Sources are an event's images or its recordings, sent as a list or as one alone.
type Sources []Source

// UnmarshalJSON implements json.Unmarshaler.
func (s *Sources) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = fmt.Appendf(nil, "[%s]", data)
	}
	var items []any
	err := json.Unmarshal(data, &items)
	*s = nil
	for _, item := range items {
		if item != nil && item != "" {
			*s = append(*s, sourceIn(item))
		}
	}
	return err
}

// MarshalJSON writes a source that is empty as an object, because an empty string says that there is no file.
func (s Source) MarshalJSON() ([]byte, error) {
	if s == "" {
		return []byte("{}"), nil
	}
	return json.Marshal(string(s))
}

// mediaIn reads a content part. A tool's JSON may have such types too: surely says that only a provider has this shape.
func mediaIn(part map[string]any) (media Media, isMedia, surely bool) {
	media.Source = sourceIn(part)
	media.Modality = modalityOf(part, media.Source)
	source, _ := part["source"].(map[string]any)
	anthropic := slices.Contains([]string{"base64", "url", "file"}, textIn(source, "type"))
	switch textIn(part, "type") {
	case "image_url", "audio_url", "video_url", "input_image", "input_audio", "input_file":
		return media, true, true
	case "image", "audio", "file":
		return media, true, anthropic || part["modality"] != nil || media.Source.isData() && part["content"] == nil
	case "blob", "uri":
		surely = part["modality"] != nil || part["mime_type"] != nil
	case "document", "video":
		surely = anthropic
	}
	return media, surely, surely
}

// sourceIn finds the file in a content part, however its provider nests it.
func sourceIn(value any) Source {
	fields, nested := value.(map[string]any)
	if !nested {
		text, _ := value.(string)
		return Source(strings.TrimSpace(text))
	}
	for _, key := range []string{
		"image_url", "audio_url", "video_url", "input_audio", "image", "audio", "file", "file_data", "source", "url", "uri",
	} {
		if source := sourceIn(fields[key]); source != "" {
			return source
		}
	}
	if encoded := cmp.Or(textIn(fields, "data"), textIn(fields, "content")); encoded != "" {
		return inlined(strings.TrimSpace(encoded))
	}
	return ""
}

func textIn(fields map[string]any, key string) string {
	text, _ := fields[key].(string)
	return text
}

// modalityOf goes by the part's type, then by what else it says of itself.
func modalityOf(part map[string]any, source Source) Modality {
	_, mime, _ := strings.Cut(string(source), dataScheme)
	for _, hint := range []string{
		strings.TrimPrefix(textIn(part, "type"), "input_"), textIn(part, "modality"), textIn(part, "mime_type"), mime,
	} {
		for _, modality := range []Modality{ImageModality, AudioModality} {
			if strings.HasPrefix(hint, string(modality)) {
				return modality
			}
		}
	}
	return ""
}

// Media returns the event's files: those of its fields, then those of its messages.
func (e Event) Media() []Media {
	var all []Media
	for _, source := range e.Image {
		all = append(all, Media{ImageModality, source})
	}
	for _, source := range e.Audio {
		all = append(all, Media{AudioModality, source})
	}
	for _, message := range e.Messages {
		all = append(all, message.Content.Media...)
	}
	return all
}

// HasMedia reports whether the event holds an image, a recording or a file.
func (e Event) HasMedia() bool { return len(e.Media()) > 0 }

// ResolveObjects replaces each name with the file that fetch returns, and returns fetch's errors. A name that fails stays,
// and leaves the event unchecked. fetch never sees an address, and copies of the event are not changed.
func (e *Event) ResolveObjects(fetch func(name string) ([]byte, error)) error {
	if count := len(e.Media()); count == 0 || count > MaxMedia {
		return nil
	}
	var errs []error
	resolve := func(source *Source) {
		if !source.isName() {
			return
		}
		data, err := fetch(string(*source))
		if errs = append(errs, err); err == nil {
			*source = SourceOf(data)
		}
	}
	e.Image, e.Audio, e.Messages = slices.Clone(e.Image), slices.Clone(e.Audio), slices.Clone(e.Messages)
	for _, sources := range []Sources{e.Image, e.Audio} {
		for i := range sources {
			resolve(&sources[i])
		}
	}
	for i := range e.Messages {
		content := &e.Messages[i].Content
		content.Media = slices.Clone(content.Media)
		for j := range content.Media {
			resolve(&content.Media[j].Source)
		}
	}
	return errors.Join(errs...)
}
