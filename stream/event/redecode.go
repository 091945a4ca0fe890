package event

// Outcome is how a re-decode ended.
type Outcome string

// The outcomes.
const (
	Abstained Outcome = "abstained"
	Revised   Outcome = "revised"
	Kept      Outcome = "kept"
)

// Outcomes lists every Outcome.
var Outcomes = []Outcome{Abstained, Revised, Kept}

// Method is a way to re-decode.
type Method string

// The methods.
const (
	// NoMethod says that the model was not asked: the app only observes, or the re-decode was shed.
	NoMethod Method = "none"
	Bypass   Method = "bypass"
	Steering Method = "steering"
	// Grounding leans on the context from the first risky span onward.
	Grounding Method = "context"
)

// Redecode is what to show in place of a tripped response. Method, Direction and Gain are those that wrote Text.
type Redecode struct {
	Method    Method  `json:"method"`
	Outcome   Outcome `json:"outcome"`
	Text      string  `json:"text"`
	Direction string  `json:"direction,omitempty"`
	Gain      float64 `json:"gain,omitempty"`
	// RiskBefore is 0 for an answer that had no risk, and tripped on a signal.
	RiskBefore float64 `json:"risk_before,omitempty"`
	// RiskAfter is 0 for an abstention, which claims nothing.
	RiskAfter float64 `json:"risk_after"`
	// Shed says that the deadline passed first.
	Shed bool `json:"shed,omitempty"`
	// Rejected lists the revisions that were tried and turned down.
	Rejected []Rejected `json:"rejected,omitempty"`
	// DecodedTokens counts all that was generated.
	DecodedTokens int `json:"decoded_tokens"`
}

// Rejected is a revision that was not shown.
type Rejected struct {
	Method    Method   `json:"method"`
	Direction string   `json:"direction,omitempty"`
	Gain      float64  `json:"gain"`
	Fault     Fault    `json:"fault"`
	Risk      *float64 `json:"risk,omitempty"`
}

// Fault is why a revision was rejected.
type Fault string

// The faults. docs/redecoding.md explains each.
const (
	Risky     Fault = "risky"
	Unchanged Fault = "unchanged"
	Loops     Fault = "loops"
	CutOff    Fault = "cut_off"
	NoAnswer  Fault = "no_answer"
)

// Redecoded is a tripped event's re-decode, as it is published.
type Redecoded struct {
	Origin
	Risk float64 `json:"risk,omitempty"`
	Redecode
}
