package event

// Verdict says how a claim stands to the evidence.
type Verdict string

// The verdicts.
const (
	Supported    Verdict = "supported"
	Contradicted Verdict = "contradicted"
	// Unsupported means that the evidence neither supports the claim nor contradicts it.
	Unsupported Verdict = "unsupported"
	// NeedsNoEvidence is for a courtesy, advice or general knowledge. It says nothing of whether that is true.
	NeedsNoEvidence Verdict = "needs_no_evidence"
	// NotChecked is for code, and for a sentence in a language that no checker reads.
	NotChecked Verdict = "unchecked"
)

// InDoubt reports whether the claim failed its check.
func (v Verdict) InDoubt() bool { return v == Contradicted || v == Unsupported }

// Checked reports whether the claim was held to the evidence, and so has a risk.
func (v Verdict) Checked() bool { return v == Supported || v.InDoubt() }

// Claim is one statement of the response, with its own risk.
type Claim struct {
	Span
	Verdict Verdict `json:"verdict"`
	// Aside is true if it needs no evidence because it asserts nothing, such as a greeting.
	Aside bool `json:"aside,omitempty"`
	// Evidence is the part of the evidence that bears on the claim most, if any does.
	Evidence *Location `json:"evidence,omitempty"`
	// Judge is the judge's own verdict, if it was asked. The Risk has weighed it.
	Judge Verdict `json:"judge,omitempty"`
	// Read is what the claim was checked against, if the evidence was too long to read whole. It is too large to publish.
	Read []Location `json:"-"`
}

// Field names where in an event some evidence is.
type Field string

// The fields. InReferences is not in the event, but in the app's reference documents.
const (
	InContext    Field = "context"
	InPrompt     Field = "prompt"
	InMessages   Field = "messages"
	InToolCalls  Field = "tool_calls"
	InReferences Field = "references"
)

// Location is a stretch of evidence, in Unicode code points.
type Location struct {
	Field Field `json:"field"`
	// Index counts from 0 in the context or the messages. For tool calls it is their message's.
	Index int `json:"index"`
	// Start and End are zero for tool calls and references.
	Start int `json:"start"`
	End   int `json:"end"`
}
