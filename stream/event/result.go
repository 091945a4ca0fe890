package event

import (
	"encoding/json"
	"slices"
)

// Status says what became of an event.
type Status string

// The statuses. Only a scored event has a risk.
const (
	Scored Status = "scored"
	// Skipped means that there was no claim to check.
	Skipped Status = "skipped"
	// Unchecked means that there was, and Candor could not check it. It does not mean safe.
	Unchecked Status = "unchecked"
)

// Reason says why an event has no risk.
type Reason string

// The reasons. docs/events.md explains each.
const (
	EmptyResponse Reason = "empty_response"
	ToolCallsOnly Reason = "tool_calls_only"
	ReasoningOnly Reason = "reasoning_only"
	Refusal       Reason = "refusal"
	NoClaim       Reason = "no_claim"
	StandInPrompt Reason = "stand_in_prompt"
	SampledOut    Reason = "sampled_out"

	NoEvidence     Reason = "no_evidence"
	UnseenLanguage Reason = "unseen_language"
	UnreadMedia    Reason = "unread_media"
	TooLong        Reason = "too_long"
	NotCalibrated  Reason = "not_calibrated"
	ReplayFailed   Reason = "replay_failed"
	Malformed      Reason = "malformed"
	DeadlineMissed Reason = "deadline_missed"
	NotReady       Reason = "not_ready"
	Overloaded     Reason = "overloaded"
	Unauthorized   Reason = "unauthorized"
	Stale          Reason = "stale"
	Redacted       Reason = "redacted"
	HistoryMissing Reason = "history_missing"
	UnreadEvidence Reason = "unread_evidence"
	// UnreadRoute is only in the gateway's headers. The call has no result.
	UnreadRoute Reason = "unread_route"
)

// Failures are the reasons for which a check went wrong. For the other unchecked results, there was no way to check the answer.
var Failures = []Reason{Malformed, Unauthorized, DeadlineMissed, NotReady, Overloaded, ReplayFailed}

// Failed reports whether the reason is among the Failures.
func (r Reason) Failed() bool { return slices.Contains(Failures, r) }

// Status is the status that goes with the reason.
func (r Reason) Status() Status {
	switch r {
	case EmptyResponse, ToolCallsOnly, ReasoningOnly, Refusal, NoClaim, StandInPrompt, SampledOut:
		return Skipped
	default:
		return Unchecked
	}
}

// Case is the kind of judgement that an event needs. Each has its own detector and calibration.
type Case string

// The cases.
const (
	// Own is an answer, from memory, by the replay model itself.
	Own Case = "own"
	// StandIn is an answer, from memory, by another model.
	StandIn Case = "stand_in"
	// WithContext is any model's answer that should rest on passages.
	WithContext Case = "context"
	// WithMedia is any model's answer that should rest on images or recordings.
	WithMedia Case = "media"
)

// Cases lists those that the replay model judges.
var Cases = []Case{Own, StandIn, WithContext}

// Origin is what a result repeats of its event.
type Origin struct {
	ID            string `json:"id"`
	App           string `json:"app"`
	Model         string `json:"model,omitempty"`
	Time          string `json:"time,omitempty"`
	PromptVersion string `json:"prompt_version,omitempty"`
	TraceID       string `json:"trace_id,omitempty"`
	SpanID        string `json:"span_id,omitempty"`
}

// Origin returns the fields that identify the event.
func (e Event) Origin() Origin {
	origin := Origin{string(e.ID), e.App, e.Model, string(e.Time), string(e.PromptVersion), string(e.TraceID), string(e.SpanID)}
	if origin.App == "" {
		origin.App = DefaultApp
	}
	return origin
}

// Result is the verdict on one event.
type Result struct {
	Origin
	Status Status `json:"status"`
	Reason Reason `json:"reason,omitempty"`
	// Error says more about a malformed event or a failed replay.
	Error   string   `json:"error,omitempty"`
	Risk    *float64 `json:"risk,omitempty"`
	Tripped bool     `json:"tripped"`
	// TrippedBy names the risk and each signal that passed its threshold.
	TrippedBy   []string `json:"tripped_by,omitempty"`
	Threshold   *float64 `json:"threshold,omitempty"`
	Case        Case     `json:"case,omitempty"`
	Calibration string   `json:"calibration,omitempty"`
	ReplayModel string   `json:"replay_model,omitempty"`
	Profile     string   `json:"profile,omitempty"`
	// Checker identifies the fit of the claim checker, for an answer with context.
	Checker string `json:"checker,omitempty"`
	// References is a digest of the passages that were read from the app's reference documents.
	References string `json:"references,omitempty"`
	// Notes say how the event was read, such as that its context was too long to read whole.
	Notes   []string `json:"notes,omitempty"`
	Signals *Signals `json:"signals,omitempty"`
	Spans   []Span   `json:"spans,omitzero"`
	Claims  []Claim  `json:"claims,omitempty"`
	// Calls has a verdict for each of the response's tool calls. CallsStopped says that the policy keeps them all from being run.
	Calls        []CallVerdict `json:"calls,omitempty"`
	CallsStopped bool          `json:"calls_stopped,omitempty"`
	Tokens       []Token       `json:"tokens,omitempty"`
	Decay        []Decay       `json:"decay,omitempty"`
	Redecode     *Redecode     `json:"redecode,omitempty"`
	// Judge is set if the app has one, and the result has checked claims or calls.
	Judge *Judgement `json:"judge,omitempty"`
	// JudgeReasons go to the caller of a check. They are stored with the event's text, and never with a result.
	JudgeReasons *JudgeReasons `json:"judge_reasons,omitempty"`
	// Transcript is what was heard in the recordings. It is users' text, so it is never published or stored.
	Transcript string `json:"-"`
	// Modalities has each kind of evidence of an event with media. Disagrees names those that fail to support the response.
	Modalities []ModalityScore `json:"modalities,omitempty"`
	Disagrees  []Modality      `json:"disagrees,omitempty"`
}

// ModalityScore is how a response fares against one kind of evidence.
type ModalityScore struct {
	Modality  Modality `json:"modality"`
	Risk      float64  `json:"risk"`
	Threshold float64  `json:"threshold"`
	Cosine    float64  `json:"cosine"`
	DSem      float64  `json:"d_sem"`
	Energy    float64  `json:"energy"`
}

// Signals are the papers' measures. All but Probe are means over the response's tokens.
type Signals struct {
	Probe       float64 `json:"probe"`
	DSem        float64 `json:"d_sem"`
	Energy      float64 `json:"energy"`
	EnergyLower float64 `json:"energy_lower"`
	EnergyUpper float64 `json:"energy_upper"`
	Entropy     float64 `json:"entropy"`
	MaxProb     float64 `json:"max_prob"`
	Margin      float64 `json:"margin"`
	// ResidualEnergy is Eq. 10, for an event with media. Its DSem and Energy are those of the multimodal graph.
	ResidualEnergy float64 `json:"residual_energy,omitempty"`
}

// Answered is false for a prompt alone, which has only the Probe.
func (s Signals) Answered() bool { return s.MaxProb > 0 }

// MarshalJSON implements json.Marshaler.
func (s Signals) MarshalJSON() ([]byte, error) {
	if !s.Answered() {
		return json.Marshal(map[string]float64{"probe": s.Probe})
	}
	type all Signals
	return json.Marshal(all(s))
}

// Span is a risky part of the response, in Unicode code points.
type Span struct {
	Start int     `json:"start"`
	End   int     `json:"end"`
	Risk  float64 `json:"risk"`
}

// Token is one point of the response's trajectory. Its energy is at the event's temperature and at Tau.
type Token struct {
	Span
	DSem        float64 `json:"d_sem"`
	Energy      float64 `json:"energy"`
	EnergyLower float64 `json:"energy_lower"`
	EnergyUpper float64 `json:"energy_upper"`
	Tau         float64 `json:"tau"`
	Entropy     float64 `json:"entropy"`
}

// Decay is the response's energy, its bounds and its slope at one diffusion time.
type Decay struct {
	Tau    float64 `json:"tau"`
	Energy float64 `json:"energy"`
	Lower  float64 `json:"lower"`
	Upper  float64 `json:"upper"`
	Slope  float64 `json:"slope"`
}

// DeadLetter is a message that could not be scored, whole, with the reason.
type DeadLetter struct {
	ID      string `json:"id,omitempty"`
	App     string `json:"app"`
	Reason  string `json:"reason"`
	Subject string `json:"subject"`
	// Header has those of the message's headers that say how to read it.
	Header map[string][]string `json:"header,omitempty"`
	Body   []byte              `json:"body,omitempty"`
	// Object names the body in the object store, when it is too large to go here.
	Object string `json:"object,omitempty"`
	// BodyDropped says that the daemon was set to keep no text.
	BodyDropped bool `json:"body_dropped,omitempty"`
}

// Unscored is the result of an event that has no risk. cause may be nil.
func Unscored(e Event, reason Reason, cause error) Result {
	result := Result{Origin: e.Origin(), Status: reason.Status(), Reason: reason}
	if cause != nil {
		result.Error = cause.Error()
	}
	return result
}
