package judge

import (
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"candor/scoring/exchange"
	"candor/stream/event"
)

const (
	// maxReplyBytes bounds the search for quotes. It is several times what a question allows the model to write.
	maxReplyBytes = 128 << 10
	// maxReason is in code points.
	maxReason = 500
)

// Reply is what the judge wrote, and all the tokens that its server counted.
type Reply struct {
	Text   string
	Tokens int
}

// Opinion is the judge's on one claim. A Void one has nothing else.
type Opinion struct {
	Verdict event.Verdict
	Reason  string
	// Evidence is where its first quote is, if it has one.
	Evidence *event.Location
}

// ErrUnreadable says that a reply is not in the Schema.
var ErrUnreadable = errors.New("the judge's reply is not the JSON that was asked for")

// Read returns an opinion on each of the question's claims. With ErrUnreadable, all are Void.
func (q *Question) Read(reply string) ([]Opinion, error) {
	opinions := make([]Opinion, len(q.Claims))
	for i := range opinions {
		opinions[i].Verdict = event.Void
	}
	// A server that enforces no schema may add reasoning, a fence or a remark.
	reply = exchange.Shown(reply)
	start, end := strings.IndexByte(reply, '{'), strings.LastIndexByte(reply, '}')+1
	if start < 0 || end < start || end-start > maxReplyBytes || !gjson.Valid(reply[start:end]) {
		return opinions, ErrUnreadable
	}
	verdicts := gjson.Get(reply[start:end], "verdicts")
	if !verdicts.IsArray() {
		return opinions, ErrUnreadable
	}
	sent, seen := newEvidence(q.passages), map[int64]bool{}
	for _, written := range verdicts.Array() {
		number := written.Get("claim").Int()
		if number < 1 || number > int64(len(opinions)) {
			continue
		}
		opinion := q.opinionOf(written, sent)
		if seen[number] && opinion.Verdict != opinions[number-1].Verdict {
			opinion = Opinion{Verdict: event.Void}
		}
		opinions[number-1], seen[number] = opinion, true
	}
	return opinions, nil
}

func (q *Question) opinionOf(written gjson.Result, sent evidence) Opinion {
	var quotes []string
	for _, quote := range written.Get("quotes").Array() {
		quotes = append(quotes, quote.String())
	}
	at, holds := sent.locate(quotes)
	verdict := event.Verdict(strings.ToLower(strings.TrimSpace(written.Get("verdict").Str)))
	switch verdict {
	case event.Supported, event.Contradicted:
		holds = holds && at != nil
	case event.Unsupported:
		holds = holds && !q.abridged // The support may be in what was left out.
	case event.NeedsNoEvidence:
		holds = holds && !q.documentsOnly
	default:
		holds = false
	}
	if !holds {
		return Opinion{Verdict: event.Void}
	}
	reason := []rune(strings.Join(strings.Fields(written.Get("reason").Str), " "))
	if len(reason) > maxReason {
		reason = append(reason[:maxReason], '…')
	}
	return Opinion{verdict, string(reason), at}
}
