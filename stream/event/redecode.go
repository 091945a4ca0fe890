package event

// Outcome is how a re-decode ended.
type Outcome string

// The outcomes.
const (
	Abstained Outcome = "abstained"
	Revised   Outcome = "revised"
	Trimmed   Outcome = "trimmed"
	Flagged   Outcome = "flagged"
	Kept      Outcome = "kept"
	// Withheld is no re-decode's. It stands for an answer that was not shown because it could not be checked.
	Withheld Outcome = "withheld"
	// Stopped is no re-decode's either. It stands for a turn whose tool calls were not passed on, and whose text was kept.
	Stopped Outcome = "stopped"
)

// Outcomes lists those of a re-decode.
var Outcomes = []Outcome{Abstained, Revised, Trimmed, Flagged, Kept}

// Method is a way to re-decode.
type Method string

// The methods.
const (
	// NoMethod says that the model was not asked: the action needs none, or the re-decode was shed.
	NoMethod Method = "none"
	Bypass   Method = "bypass"
	Steering Method = "steering"
	// Grounding leans on the context from the first risky span onward.
	Grounding Method = "context"
	// Upstream asks the model that wrote the answer, through its provider.
	Upstream Method = "upstream"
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
	// Continues says that the Text begins with what a stream had already shown.
	Continues bool `json:"continues,omitempty"`
	// ModelError says how the model failed, if it did.
	ModelError string `json:"model_error,omitempty"`
	// Rejected lists the revisions that were tried and turned down.
	Rejected []Rejected `json:"rejected,omitempty"`
	// NotRevised says why the action revise ended in an abstention. UpstreamError says how an upstream failed.
	NotRevised    Obstacle `json:"not_revised,omitempty"`
	UpstreamError string   `json:"upstream_error,omitempty"`
	// DecodedTokens counts all that was generated, and UpstreamTokens all that the provider read and wrote.
	DecodedTokens  int `json:"decoded_tokens"`
	UpstreamTokens int `json:"upstream_tokens,omitempty"`
}

// HoldsUsersText is false of an abstention, unless that follows what a stream had shown.
func (r Redecode) HoldsUsersText() bool {
	return r.Text != "" && (r.Outcome != Abstained || r.Continues)
}

// Obstacle is why an answer was not revised.
type Obstacle string

// The obstacles. docs/policies.md explains each.
const (
	NoUpstream     Obstacle = "no_upstream"
	NoKey          Obstacle = "no_key"
	NoRequest      Obstacle = "no_request"
	NoRisk         Obstacle = "no_risk"
	NoRoom         Obstacle = "no_room"
	UpstreamFailed Obstacle = "upstream_failed"
	AllRejected    Obstacle = "rejected"
	ModelFailed    Obstacle = "model_failed"
	OutOfTime      Obstacle = "deadline"
)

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

// The faults. docs/policies.md explains each.
const (
	Risky     Fault = "risky"
	Unchanged Fault = "unchanged"
	Loops     Fault = "loops"
	CutOff    Fault = "cut_off"
	NoAnswer  Fault = "no_answer"
	NotJSON   Fault = "not_json"
)

// Redecoded is a tripped event's re-decode, as it is published.
type Redecoded struct {
	Origin
	Risk float64 `json:"risk,omitempty"`
	Redecode
}
