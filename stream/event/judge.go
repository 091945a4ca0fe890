package event

// JudgeStatus says whether an app's judge had a say in a result. With any but Judged, the checker's verdict stands.
type JudgeStatus string

// The statuses. docs/judge.md explains each.
const (
	Judged          JudgeStatus = "judged"
	JudgeNotNeeded  JudgeStatus = "not_needed"
	JudgeNoWeight   JudgeStatus = "no_weight"
	JudgeOverShare  JudgeStatus = "over_share"
	JudgeOverBudget JudgeStatus = "over_budget"
	JudgeDeferred   JudgeStatus = "deferred"
	JudgeTimedOut   JudgeStatus = "timed_out"
	JudgeFailed     JudgeStatus = "failed"
)

// Void is the judge's verdict on a claim that it left out, or for which it quoted words that the evidence lacks.
const Void Verdict = "void"

// Judgement is what came of an app's judge for one result.
type Judgement struct {
	Status JudgeStatus `json:"status"`
	Model  string      `json:"model"`
	Tokens int         `json:"tokens,omitempty"`
	// CheckerRisk is the risk before the judge's verdicts. Overturned says that they changed whether the result trips.
	CheckerRisk *float64 `json:"checker_risk,omitempty"`
	Overturned  bool     `json:"overturned,omitempty"`
	// Afterwards says that the judge was asked once a caller had been given the checker's verdict.
	Afterwards bool `json:"afterwards,omitempty"`
}

// Pending reports whether the judge is worth asking once nobody waits. It may be called on nil.
func (j *Judgement) Pending() bool {
	return j != nil && (j.Status == JudgeDeferred || j.Status == JudgeTimedOut || j.Status == JudgeFailed)
}

// JudgeReasons are the judge's own words, by the index of a claim or a call. They are users' text.
type JudgeReasons struct {
	Claims map[int]string `json:"claims,omitempty"`
	Calls  map[int]string `json:"calls,omitempty"`
}
