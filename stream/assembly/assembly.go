// Package assembly puts a streamed response together from chunks that come in any order, any number of times.
package assembly

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"time"

	"candor/stream/event"
)

// MaxBytes is the most text and evidence that is assembled. With its bookkeeping it fits the smallest usual limit on a NATS message.
const MaxBytes = 256 << 10

// bookkeeping is what an item is counted as, beside its text.
const bookkeeping = 16

// Assembly is one response so far. Workers share it as this JSON.
type Assembly struct {
	App string `json:"app"`
	ID  string `json:"id"`
	// Text joins the chunks before Next. Early has those that came out of turn.
	Text  string         `json:"text"`
	Next  int            `json:"next"`
	Early map[int]string `json:"early,omitempty"`
	// Ends has where each of the first chunks ends in the Text.
	Ends []int `json:"ends,omitempty"`
	// Evidence and EarlyEvidence are the same for what chunks bring beside their text and the prompt.
	Evidence      Evidence         `json:"evidence,omitzero"`
	EarlyEvidence map[int]Evidence `json:"early_evidence,omitempty"`
	// Length is the number of chunks, once the final one has come.
	Length     int        `json:"length,omitempty"`
	Prompted   bool       `json:"prompted,omitempty"`
	ToolCalls  bool       `json:"tool_calls,omitempty"`
	Unscorable event.Text `json:"unscorable,omitempty"`
	LastChunk  time.Time  `json:"last_chunk"`
	// Sums are of this response's chunks, and Earlier of those of the last one that was closed under its id.
	Sums    Sums `json:"sums"`
	Earlier Sums `json:"-"`
	// Before is the Text that could be scored before the last Add.
	Before string `json:"-"`
}

// Sums tell a late copy of a chunk from a new response under an old id. They hold two bytes for each chunk, zero if it is absent or empty.
type Sums []byte

func (s Sums) at(seq int) (sum [2]byte) {
	if 2*seq < len(s) {
		copy(sum[:], s[2*seq:])
	}
	return sum
}

func (s *Sums) set(chunk event.Chunk) {
	content := []byte(chunk.Delta)
	if chunk.HasPrompt() {
		content, _ = json.Marshal(chunk) // Whatever was decoded from JSON encodes again.
	}
	if len(content) > 0 {
		sum := crc32.ChecksumIEEE(content)%0xffff + 1
		*s = append(*s, make([]byte, max(2*chunk.Seq+2-len(*s), 0))...)
		(*s)[2*chunk.Seq], (*s)[2*chunk.Seq+1] = byte(sum>>8), byte(sum)
	}
}

// Add takes chunks that were stored at the given time.
func (a *Assembly) Add(chunks []event.Chunk, stored time.Time) {
	if a.Before = ""; a.Prompted {
		a.Before = a.Text
	}
	if a.Early == nil {
		a.Early = map[int]string{}
	}
	if a.EarlyEvidence == nil {
		a.EarlyEvidence = map[int]Evidence{}
	}
	for _, chunk := range chunks {
		a.add(chunk)
	}
	if stored.After(a.LastChunk) {
		a.LastChunk = stored
	}
}

func (a *Assembly) add(chunk event.Chunk) {
	a.Prompted, a.ToolCalls = a.Prompted || chunk.HasPrompt(), a.ToolCalls || len(chunk.ToolCalls) > 0
	a.Unscorable = cmp.Or(a.Unscorable, chunk.Unscorable)
	if chunk.Final && (a.Length == 0 || chunk.Seq < a.Length) {
		a.Length = chunk.Seq + 1
	}
	if _, held := a.Early[chunk.Seq]; held || chunk.Seq < a.Next {
		return
	}
	a.Sums.set(chunk)
	a.Early[chunk.Seq] = chunk.Delta
	if evidence, found := evidenceIn(chunk); found {
		a.EarlyEvidence[chunk.Seq] = evidence
	}
	for {
		delta, held := a.Early[a.Next]
		if !held {
			break
		}
		a.Evidence = a.Evidence.with(a.EarlyEvidence[a.Next])
		delete(a.Early, a.Next)
		delete(a.EarlyEvidence, a.Next)
		if a.Text += delta; a.Next == len(a.Ends) && a.Next < trackedChunks {
			a.Ends = append(a.Ends, len(a.Text))
		}
		a.Next++
	}
	if a.size() > MaxBytes || a.Unscorable == event.Text(event.TooLong) { // Chunks are still counted, to know the end.
		a.Text, a.Evidence, a.Unscorable = "", Evidence{}, event.Text(event.TooLong)
		clear(a.Early)
		clear(a.EarlyEvidence)
		a.Next = max(a.Next, chunk.Seq+1)
	}
}

func (a *Assembly) size() int {
	size := len(a.Text) + a.Evidence.size()
	for _, delta := range a.Early {
		size += len(delta) + bookkeeping
	}
	for _, evidence := range a.EarlyEvidence {
		size += evidence.size() + bookkeeping
	}
	return size
}

// Complete reports whether the prompt and every chunk have come.
func (a *Assembly) Complete() bool { return a.Prompted && a.Length > 0 && a.Next >= a.Length }

// OnlyRepeats reports whether all that it holds was in the response that was closed before it.
func (a *Assembly) OnlyRepeats() bool {
	for seq := range len(a.Sums) / 2 {
		if sum := a.Sums.at(seq); sum != [2]byte{} && sum != a.Earlier.at(seq) {
			return false
		}
	}
	return len(a.Earlier) > 0
}

// Into returns the prompt's event with the response as it stands. Chunks that never came leave no trace in the text.
func (a *Assembly) Into(e event.Event) event.Event {
	text, evidence := []string{a.Text}, a.Evidence
	for _, seq := range slices.Sorted(maps.Keys(a.Early)) {
		text, evidence = append(text, a.Early[seq]), evidence.with(a.EarlyEvidence[seq])
	}
	if e.HasPrompt() { // A tool's turns must not pass for a prompt that never came.
		e.Context, e.Messages = e.Context.With(evidence.Context), slices.Concat(e.Messages, evidence.Messages)
		e.UnreadEvidence = e.UnreadEvidence.With(evidence.Unread)
	}
	e.App, e.ID, e.Response, e.Unfinished = a.App, event.Text(a.ID), new(strings.Join(text, "")), !a.Complete()
	if a.ToolCalls {
		e.ToolCalls = evidence.Calls.Written()
	}
	e.Unscorable = a.Unscorable
	return e
}

// InProgress reports whether the Text is the beginning of a new response whose prompt has come.
func (a *Assembly) InProgress() bool { return a.Prompted && !a.Complete() && !a.OnlyRepeats() }

// AwaitsFirstWord reports whether the prompt has come, and nothing of the answer.
func (a *Assembly) AwaitsFirstWord() bool {
	return a.Prompted && a.Length == 0 && strings.TrimSpace(*a.Into(event.Event{}).Response) == "" && a.Unscorable == ""
}
