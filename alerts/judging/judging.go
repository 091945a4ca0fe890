// Package judging asks each app's judge about its answers' uncertain claims, within the policy's share, budget and time.
// Whatever goes wrong, the checker's verdict stands, and the result says why.
package judging

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/sony/gobreaker/v2"

	"candor/alerts/policy"
	"candor/scoring"
	"candor/scoring/judge"
	"candor/stream/event"
	"candor/stream/providers"
)

const (
	// After so many failures in a row, a judge is left alone for a rest, so that no answer waits for one that is down.
	failuresInARow, rest = 3, 30 * time.Second
	ledgerTimeout        = 2 * time.Second
)

// Record is what came of one answer's turn with its judge.
type Record struct {
	Result *event.Result
	// Took is 0 if no call was made.
	Took time.Duration
	Err  error
}

// Judges is safe for concurrent use.
type Judges struct {
	Ledger Ledger
	// Record is told of each answer, once its result is set.
	Record func(Record)

	// byPolicy has a *state for each stateKey.
	byPolicy sync.Map
}

// stateKey changes when a reload changes a policy's judge.
type stateKey struct {
	policy string
	judge  policy.Judge
	server policy.Upstream
}

// state is what is known of one policy's judge.
type state struct {
	client *Client
	gate   shareGate
	// breakers are by whether a caller waits. A judge that is too slow for callers may be fast enough for the queue.
	breakers map[bool]*gobreaker.CircuitBreaker[judge.Reply]
}

// Request says for whom a judge is asked.
type Request struct {
	// Policy names the Rules: by their app, or "" for the default ones. They must have a judge.
	Policy string
	Rules  policy.Policy
	// Caller is the request that passed through the gateway, if any did.
	Caller *providers.Call
	// Waits is true if a caller waits for the verdict.
	Waits bool
	// Admitted is true if the answer already has its place in the share, as a revision has.
	Admitted bool
}

func (j *Judges) stateOf(r Request) *state {
	key := stateKey{r.Policy, r.Rules.Judge, r.Rules.JudgeServer()}
	if known, ok := j.byPolicy.Load(key); ok {
		return known.(*state)
	}
	settings := gobreaker.Settings{
		Timeout:     rest,
		ReadyToTrip: func(counts gobreaker.Counts) bool { return counts.ConsecutiveFailures >= failuresInARow },
		IsExcluded:  isOneAnswersFault,
	}
	known, _ := j.byPolicy.LoadOrStore(key, &state{
		client: NewClient(r.Rules), gate: shareGate{share: r.Rules.Judge.Share},
		breakers: map[bool]*gobreaker.CircuitBreaker[judge.Reply]{
			true: gobreaker.NewCircuitBreaker[judge.Reply](settings), false: gobreaker.NewCircuitBreaker[judge.Reply](settings),
		},
	})
	return known.(*state)
}

// isOneAnswersFault is true of errors that say nothing of the next call: a caller left or has a bad key, or the question was refused.
func isOneAnswersFault(err error) bool {
	status := statusOf(err)
	return errors.Is(err, context.Canceled) || errors.Is(err, errOverBudget) || errors.Is(err, providers.ErrNoAnswer) ||
		status/100 == 4 && status != http.StatusTooManyRequests
}

// WouldWait reports whether a caller would wait for the judge, were the answer to end here.
func (j *Judges) WouldWait(r Request, s *scoring.Scored) bool {
	if !s.MayAskJudge() || r.Rules.Judge.Wait == 0 {
		return false
	}
	d := j.stateOf(r)
	return d.breakers[true].State() != gobreaker.StateOpen && d.gate.wouldAdmit(s.UncertainRisk())
}

// Consult returns a result with its judge's say. It returns before ctx's deadline.
func (j *Judges) Consult(ctx context.Context, r Request, s scoring.Scored) scoring.Scored {
	d, risk, judgement := j.stateOf(r), s.UncertainRisk(), &event.Judgement{Model: r.Rules.Judge.Model}
	record := Record{Result: &s.Result}
	switch admitted := r.Admitted || d.gate.admit(risk); {
	case s.Weighing() == scoring.Weighing{}:
		judgement.Status = event.JudgeNoWeight
	case risk == 0:
		judgement.Status = event.JudgeNotNeeded
	case !admitted:
		judgement.Status = event.JudgeOverShare
	case r.Waits && r.Rules.Judge.Wait == 0:
		judgement.Status = event.JudgeDeferred
	default:
		var opinions []judge.Opinion
		opinions, judgement.Tokens, record.Err = j.ask(ctx, r, s.Question(), &record.Took)
		if judgement.Status = judgeStatusOf(record.Err); record.Err == nil {
			judged := s.Judged(opinions, s.Weighing())
			judgement.CheckerRisk, judgement.Overturned = s.Result.Risk, judged.Result.Tripped != s.Result.Tripped
			s = judged
		}
	}
	s.Result.Judge = judgement
	j.Record(record)
	return s
}

var errOverBudget = errors.New("the judge has used its tokens_per_hour")

func judgeStatusOf(err error) event.JudgeStatus {
	switch {
	case err == nil:
		return event.Judged
	case errors.Is(err, errOverBudget):
		return event.JudgeOverBudget
	case errors.Is(err, context.DeadlineExceeded):
		return event.JudgeTimedOut
	}
	return event.JudgeFailed
}

func (j *Judges) ask(ctx context.Context, r Request, q *judge.Question, took *time.Duration) ([]judge.Opinion, int, error) {
	d, allowed := j.stateOf(r), r.Rules.Judge.Timeout
	if r.Waits {
		allowed = min(allowed, r.Rules.Judge.Wait)
	}
	hurried := false
	if deadline, has := ctx.Deadline(); has { // The rest is for the re-decode and the reply.
		left := time.Until(deadline) * 3 / 4
		allowed, hurried = min(allowed, left), left < allowed/2
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	reply, err := d.breakers[r.Waits].Execute(func() (judge.Reply, error) {
		reply, err := j.askWithinBudget(ctx, r, q, took)
		if hurried && errors.Is(err, context.DeadlineExceeded) { // One caller's short deadline doesn't rest the judge for all.
			err = errors.Join(err, context.Canceled)
		}
		return reply, err
	})
	if err != nil {
		return nil, reply.Tokens, err
	}
	opinions, err := q.Read(reply.Text)
	return opinions, reply.Tokens, err
}

func (j *Judges) askWithinBudget(ctx context.Context, r Request, q *judge.Question, took *time.Duration) (judge.Reply, error) {
	message := q.Message()
	reserving, cancel := context.WithTimeout(ctx, ledgerTimeout)
	defer cancel()
	reserved, err := j.Ledger.reserve(reserving, r.Policy, inputOf(message)+maxOutput(q), r.Rules.Judge.TokensPerHour)
	if err != nil {
		return judge.Reply{}, errors.New("the judge's budget could not be read: " + err.Error())
	} else if reserved == nil {
		return judge.Reply{}, errOverBudget
	}
	began := time.Now()
	reply, err := j.stateOf(r).client.ask(ctx, q, message, r.Caller)
	if *took = time.Since(began); err != nil && (ctx.Err() != nil || errors.Is(err, providers.ErrNoAnswer)) {
		reply.Tokens = inputOf(message) // The provider bills a call that was cut off, and doesn't say how much.
	}
	go func() { // If it fails, more stays set aside than was used.
		settling, cancel := context.WithTimeout(context.WithoutCancel(ctx), ledgerTimeout)
		defer cancel()
		_ = reserved.settle(settling, reply.Tokens)
	}()
	return reply, err
}
