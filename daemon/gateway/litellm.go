package gateway

import (
	"cmp"
	"context"
	"errors"
	"net/http"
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
		reply, err = g.checkTexts(r.Context(), origin, request)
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

// promptTimeout bounds how long an outage of NATS holds up a call.
const promptTimeout = 2 * time.Second

func (g *Gateway) holdPrompt(ctx context.Context, origin event.Origin, request gjson.Result) error {
	ctx, cancel := context.WithTimeout(ctx, promptTimeout)
	defer cancel()
	const emptyAnswer = `{"choices": [{}]}`
	item := providers.Read(origin.App, request.Get(`{model,"messages":structured_messages}`).Raw, emptyAnswer)[0]
	e := item.Event
	if errors.Is(item.Err, event.ErrTooLarge) {
		e = event.Event{Unscorable: event.Text(event.TooLong)}
	} else if item.Err != nil {
		return nil // It is no chat, and has no answer to check.
	}
	e.App, e.ID = origin.App, event.Text(origin.ID)
	return drafts.HoldPrompt(ctx, g.Store, e)
}

func (g *Gateway) checkTexts(ctx context.Context, origin event.Origin, request gjson.Result) (guardrailReply, error) {
	loading, cancel := context.WithTimeout(ctx, promptTimeout)
	defer cancel()
	prompt, err := drafts.HeldPrompt(loading, g.Store, origin)
	if err != nil {
		return noAction, err
	}
	if prompt == nil {
		g.Store.Warn("a guardrail was sent an answer without its prompt: give LiteLLM the mode [pre_call, post_call]")
		prompt = &event.Event{App: origin.App, ID: event.Text(origin.ID), Unscorable: event.Text(event.HistoryMissing)}
	}
	var items []formats.Item
	for i, text := range request.Get("texts").Array() {
		e := *prompt
		e.ID, e.Response = event.Text(event.ChoiceID(origin.ID, i)), &text.Str
		items = append(items, itemOf(e))
	}
	if len(items) == 0 || g.Guard.Policy(origin.App).Action == policy.Observe {
		g.Recorder.Submit(len(request.Raw), func() []formats.Item { return items })
		return noAction, nil
	}
	verdicts, err := g.check(ctx, g.Guard.Open(nil), items)
	reply, texts := noAction, make([]string, len(items))
	for i, v := range verdicts {
		switch texts[i] = *v.Event.Response; {
		case v.Display.Refusal:
			return guardrailReply{Action: "BLOCKED", BlockedReason: v.Display.Text}, err
		case v.Display.Changed():
			texts[i], reply = v.Display.Text, guardrailReply{Action: "GUARDRAIL_INTERVENED", Texts: texts}
		}
	}
	return reply, err
}
