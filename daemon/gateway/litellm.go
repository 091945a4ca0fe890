package gateway

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"candor/alerts/policy"
	"candor/stream/drafts"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
)

type guardrailReply struct {
	Action        string   `json:"action"`
	Texts         []string `json:"texts,omitempty"`
	BlockedReason string   `json:"blocked_reason,omitempty"`
}

var noAction = guardrailReply{Action: "NONE"}

// Guardrail serves LiteLLM's generic guardrail API.
// Its request after a call has the answer alone, so the prompt is kept from the one before.
func (g *Gateway) Guardrail(w http.ResponseWriter, r *http.Request) {
	body, status, err := g.ReadBody(r, formats.MaxBytes)
	if err != nil {
		WriteError(w, status, err.Error())
		return
	}
	request := gjson.ParseBytes(body)
	origin := event.Origin{ID: request.Get("litellm_call_id").Str, App: cmp.Or(
		request.Get("additional_provider_specific_params.app").Str, request.Get("request_data.user_api_key_team_alias").Str, event.DefaultApp)}
	reply := noAction
	switch kind := request.Get("input_type").Str; {
	case origin.ID == "" || kind != "request" && kind != "response":
		WriteError(w, http.StatusBadRequest, `a guardrail's request needs "litellm_call_id", and "request" or "response" as "input_type"`)
		return
	case kind == "request":
		err = g.holdPrompt(r.Context(), origin, request)
	default:
		reply, err = g.checkOnce(r.Context(), origin, request)
	}
	if r.Context().Err() != nil {
		WriteError(w, http.StatusServiceUnavailable, errCut.Error())
		return
	}
	if err != nil && g.Guard.Policy(origin.App).Withholds(event.NotReady) {
		WriteError(w, http.StatusServiceUnavailable, "the prompt could not be kept or found: "+err.Error())
		return
	} else if err != nil {
		g.Store.Warn("a guardrail let a call through unchecked", "error", err)
	}
	respond(w, http.StatusOK, reply)
}

func (g *Gateway) holdPrompt(ctx context.Context, origin event.Origin, request gjson.Result) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	const emptyAnswer = `{"choices": [{}]}`
	item := providers.Read(origin.App, request.Get(`{model,"messages":structured_messages}`).Raw, emptyAnswer)[0]
	e := item.Event
	if errors.Is(item.Err, event.ErrTooLarge) {
		e = event.Event{Unscorable: event.Text(event.TooLong)}
	} else if item.Err != nil {
		return nil // It is no chat, and has no answer to check.
	}
	e.App, e.ID, e.UnreadEvidence = origin.App, event.Text(origin.ID), e.UnreadEvidence.With(formats.LeftOutOfGuardrail(request))
	return drafts.HoldPrompt(ctx, g.Store, callerOf(request).Attach([]formats.Item{{Event: e}})[0].Event)
}

// callerOf returns the span that called LiteLLM, which passes the header on only if its extra_headers name it.
func callerOf(request gjson.Result) formats.Traceparent {
	header := map[string][]string{}
	for name, value := range request.Get("request_headers").Map() {
		header[name] = []string{value.Str}
	}
	return formats.TraceparentOf(header)
}

// answered is a call that LiteLLM has asked about. It may ask again, once for each chunk of a streamed tool call.
type answered struct {
	mu     sync.Mutex
	prompt *event.Event
	// asked is the answer that reply was given for.
	asked string
	reply guardrailReply
}

// checkOnce takes the prompt out of the store, and keeps it here, with the reply, for as long as LiteLLM may ask again.
func (g *Gateway) checkOnce(ctx context.Context, origin event.Origin, request gjson.Result) (reply guardrailReply, err error) {
	const asksAgainWithin = time.Minute
	found, known := g.answered.LoadOrStore(origin, &answered{})
	if !known {
		time.AfterFunc(asksAgainWithin, func() { g.answered.Delete(origin) })
	}
	call := found.(*answered)
	call.mu.Lock()
	defer call.mu.Unlock()
	taking, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	prompt, err := drafts.TakePrompt(taking, g.Store, origin)
	asked := request.Get("[texts,tool_calls]").Raw
	switch call.prompt = cmp.Or(prompt, call.prompt); {
	case err != nil:
		return noAction, err
	case asked == call.asked && prompt == nil:
		return call.reply, nil
	case call.prompt == nil:
		g.Store.Warn("a guardrail was sent an answer without its prompt: give LiteLLM the mode [pre_call, post_call]")
		call.prompt = &event.Event{App: origin.App, ID: event.Text(origin.ID), Unscorable: event.Text(event.HistoryMissing)}
	}
	if reply, err = g.checkAnswers(ctx, *call.prompt, request); err == nil {
		call.asked, call.reply = asked, reply
	}
	return reply, err
}

// These match the two sides of a cut within a sentence or a paragraph, as a citation makes.
var (
	endsMidway   = regexp.MustCompile(`[ (“]$`)
	beginsMidway = regexp.MustCompile(`^[\s.,;:!?)”]`)
)

// fragmentsOf groups a response's texts, which LiteLLM lists alike whether they are choices, messages or parts of one sentence.
func fragmentsOf(texts []gjson.Result) (answers [][]string) {
	for i, text := range texts {
		if i == 0 || !endsMidway.MatchString(texts[i-1].Str) && !beginsMidway.MatchString(text.Str) {
			answers = append(answers, nil)
		}
		answers[len(answers)-1] = append(answers[len(answers)-1], text.Str)
	}
	return answers
}

func (g *Gateway) checkAnswers(ctx context.Context, prompt event.Event, request gjson.Result) (guardrailReply, error) {
	answers, calls := fragmentsOf(request.Get("texts").Array()), request.Get("tool_calls").Array()
	if len(answers) == 0 && len(calls) > 0 {
		answers = [][]string{nil}
	}
	prompt.UnreadEvidence = prompt.UnreadEvidence.With(formats.LeftOutOfGuardrail(request))
	var items []formats.Item
	for i, fragments := range answers {
		e := prompt
		e.ID, e.Response = event.Text(event.ChoiceID(string(prompt.ID), i)), new(*cmp.Or(prompt.Response, new(""))+strings.Join(fragments, ""))
		for _, call := range calls {
			if i == len(answers)-1 {
				e.ToolCalls = append(e.ToolCalls, []byte(call.Raw))
			}
		}
		items = append(items, itemOf(e))
	}
	items = callerOf(request).Attach(items)
	if rules := g.Guard.Policy(prompt.App); rules.Action == policy.Observe || !slices.ContainsFunc(items, callerWaitsUnder(rules)) {
		g.Recorder.Submit(len(request.Raw), func() []formats.Item { return items })
		return noAction, nil
	}
	verdicts, err := g.check(ctx, g.Guard.Open(nil), items)
	reply := noAction
	var texts []string
	for i, v := range verdicts {
		switch fragments := answers[i]; {
		case v.Display.Refusal || v.Display.StopsCalls: // A guardrail can't remove a call.
			return guardrailReply{Action: "BLOCKED", BlockedReason: v.Display.Text}, err
		case v.Display.Changed() && fragments != nil:
			clear(fragments)
			fragments[len(fragments)-1], reply.Action = v.Display.Text, "GUARDRAIL_INTERVENED"
		}
		texts = append(texts, answers[i]...)
	}
	if reply.Action != noAction.Action {
		reply.Texts = texts
	}
	return reply, err
}
