package formats

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// This file reads what the tools that a provider runs itself have found, and notes where the provider left that out.

// leaveUnread notes a kind of evidence that the generator saw and we can't.
func (d *draft) leaveUnread(kind string) {
	const most = 16
	if len(d.unread) < most && !slices.Contains(d.unread, kind) {
		d.unread = append(d.unread, kind)
	}
}

var encryptedField = regexp.MustCompile(`[{,]\s*"encrypted_\w+"\s*:\s*"`)

// isWhole reports whether a result or a document has what the generator saw of it, and otherwise notes it as unread.
func (d *draft) isWhole(part gjson.Result) bool {
	kind := kindOf(part)
	if kind == "server_tool_call_response" {
		d.unanswered--
	}
	mayBeSilent := kind == "apply_patch_call_output" || part.Get("status").Str == "failed"
	if slices.Contains(hostedResults, kind) && (encryptedField.MatchString(part.Raw) || !bodyOf(part).Exists() && !mayBeSilent) {
		d.leaveUnread(kind)
		return false
	}
	return true
}

func isSearch(part gjson.Result) bool {
	return kindOf(part) == "file_search_call" || kindOf(part) == "web_search_call"
}

// foundBy returns the passages that a search of the Responses API found. They are empty, but not nil, if it found none.
func (d *draft) foundBy(search gjson.Result) []string {
	results := search.Get("results") // Null unless the request asked for them.
	found, textless := passagesOf(results)
	if textless || !results.IsArray() && search.Get("status").Str != "failed" {
		d.leaveUnread(kindOf(search))
	}
	return found
}

// cited returns the passages of Anthropic's web search that a text cites, which are all that can be read of its pages.
func (d *draft) cited(citations gjson.Result) (passages []string) {
	for _, citation := range citations.Array() {
		if text := citation.Get("cited_text").Str; text != "" && kindOf(citation) == "web_search_result_location" {
			passages = append(passages, strings.TrimSpace(citation.Get("title").Str+"\n"+text))
		}
	}
	if passages != nil {
		d.unread = slices.DeleteFunc(slices.Clone(d.unread), func(kind string) bool { return kind == event.EncryptedSearch })
	}
	return passages
}

// addDocuments takes documents that the generator was given. kind names them if any comes without its text.
func (d *draft) addDocuments(kind string, documents gjson.Result) {
	found, textless := passagesOf(documents)
	if d.addContext(found); textless {
		d.leaveUnread(kind)
	}
}

// addSources is addDocuments for the sources that a response lists. An empty list says nothing: it also comes when no search ran.
func (d *draft) addSources(kind string, sources gjson.Result) {
	found, textless := passagesOf(sources)
	if d.found = append(d.found, found...); textless {
		d.leaveUnread(kind)
	}
}

// passagesOf returns the texts of documents, and whether any has none, as one with only an id or an address.
// The passages are empty, but not nil, for a list with nothing in it.
func passagesOf(documents gjson.Result) (passages []string, textless bool) {
	if documents.IsArray() && !documents.Get("0").Exists() {
		return []string{}, false
	}
	for _, document := range documents.Array() {
		if document.IsObject() {
			document = first(document, "text", "content", "page_content", "pageContent", "snippet", "caption", "data",
				"retrievedContext.text", "retrieved_context.text", "maps.text")
		}
		textless = textless || !document.Exists()
		for _, passage := range document.Array() {
			if strings.TrimSpace(passage.String()) != "" {
				passages = append(passages, passage.String())
			}
		}
	}
	return passages, textless
}
