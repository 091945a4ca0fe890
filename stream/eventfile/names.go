package eventfile

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Ragas's and DeepEval's names for the prompt and the response, the first that a file has counting.
// Their names for the context hold in any event.
var (
	promptNames   = []string{"prompt", "messages", "user_input", "input", "question"}
	responseNames = []string{"response", "actual_output", "answer"}
)

// withOurNames returns a file's names for its fields, with the prompt's and the response's as we call them.
// A file that has our name for the prompt is left as it is: its "answer" may be the right one.
func withOurNames(names []string) []string {
	find := func(candidates []string) int {
		for _, name := range candidates {
			if at := slices.Index(names, name); at >= 0 {
				return at
			}
		}
		return -1
	}
	prompt, response := find(promptNames), find(responseNames)
	if prompt < 0 || names[prompt] == "prompt" || names[prompt] == "messages" {
		return names
	}
	names = slices.Clone(names)
	if names[prompt] = "prompt"; response >= 0 {
		names[response] = "response"
	}
	return names
}

// renameFields is withOurNames for a JSON object. A request with its response is left as it is.
func renameFields(data []byte) []byte {
	object := gjson.ParseBytes(data)
	var names, values []string
	object.ForEach(func(name, value gjson.Result) bool {
		names, values = append(names, name.Str), append(values, value.Raw)
		return true
	})
	ours := withOurNames(names)
	if slices.Equal(ours, names) || slices.Contains(names, "request") || !json.Valid(data) {
		return data
	}
	for i, name := range ours {
		quoted, _ := json.Marshal(name) // A string always encodes.
		values[i] = string(quoted) + ":" + values[i]
	}
	return []byte("{" + strings.Join(values, ",") + "}")
}
