package formats

import (
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"

	"github.com/tidwall/gjson"
)

// binaryCloudEvent reads the attributes of a CloudEvent that came as headers.
func binaryCloudEvent(envelope http.Header) defaults {
	attribute := func(name string) string {
		if value, err := url.PathUnescape(envelope.Get(name)); err == nil {
			return value
		}
		return envelope.Get(name)
	}
	return defaults{attribute("Ce-Id"), attribute("Ce-Time")}
}

// readCloudEvent reads a structured CloudEvent, whose data is in any of the other formats.
func readCloudEvent(value gjson.Result) []Item {
	data := value.Get("data").String()
	if encoded := value.Get("data_base64"); encoded.Exists() {
		decoded, _ := base64.StdEncoding.DecodeString(encoded.Str) // What it stops short of is no JSON.
		data = string(decoded)
	}
	if checkDepth([]byte(data)) != nil || !gjson.Valid(data) || !gjson.Parse(data).IsObject() || gjson.Get(data, "specversion").Exists() {
		return []Item{malformed([]byte(value.Raw), errors.New(`a CloudEvent's "data" must be a JSON object that holds a generation`))}
	}
	items := readValue(gjson.Parse(data), defaults{value.Get("id").Str, value.Get("time").Str})
	for i := range items {
		if items[i].Err != nil && len(items) == 1 {
			items[i].Data = []byte(value.Raw)
		}
	}
	return items
}
