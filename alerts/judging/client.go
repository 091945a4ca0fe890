package judging

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"sync/atomic"
	"time"

	"candor/alerts/policy"
	"candor/scoring/judge"
	"candor/stream/providers"
)

// Client asks one policy's judge. It is safe for concurrent use.
type Client struct {
	rules policy.Policy
	// form is the first providers.Form that the server has taken.
	form atomic.Int32
}

// NewClient takes a policy that HasJudge.
func NewClient(rules policy.Policy) *Client { return &Client{rules: rules} }

// maxOutput leaves room for a reasoning model's thoughts.
func maxOutput(q *judge.Question) int { return 4096 + 256*len(q.Claims) }

// inputOf is a cautious estimate of a question's tokens.
func inputOf(message string) int {
	return (len(judge.Instructions) + len(judge.Schema) + len(message)) / 3
}

// endpoint uses the key of the gateway's caller, if that isn't nil, where the judge is at the upstream and has no key of its own.
func (c *Client) endpoint(caller *providers.Call) (*providers.Call, error) {
	server := c.rules.JudgeServer()
	key, api := os.Getenv(server.KeyEnv), providers.Chat
	atUpstream := caller != nil && c.rules.Judge.URL == "" && caller.URL.Host == server.Base().Host
	if server.API == policy.Anthropic || server.API == "" && atUpstream && caller.API == providers.Anthropic {
		api = providers.Anthropic
	}
	endpoint := providers.NewEndpoint(api, server.Base(), key)
	switch {
	case key != "":
	case atUpstream:
		endpoint.UseKeyOf(caller)
	case server.KeyEnv != "":
		return nil, errNoKey
	}
	return endpoint, nil
}

var errNoKey = errors.New("the environment variable that the judge's key_env names is empty")

// ask makes the request plainer while the server refuses it as malformed. Its errors quote no text.
func (c *Client) ask(ctx context.Context, q *judge.Question, message string, caller *providers.Call) (judge.Reply, error) {
	endpoint, err := c.endpoint(caller)
	if err != nil {
		return judge.Reply{}, err
	}
	question := providers.Structured{
		Model: c.rules.Judge.Model, Instructions: judge.Instructions, Message: message, Schema: []byte(judge.Schema), MaxTokens: maxOutput(q),
	}
	for form := providers.Form(c.form.Load()); ; form++ {
		reply, err := endpoint.Ask(ctx, question, form)
		if err == nil {
			c.form.Store(int32(form))
			return judge.Reply{Text: reply.Text, Tokens: cmp.Or(reply.Tokens, inputOf(message)+len(reply.Text)/3)}, nil
		}
		if form == providers.Plain || !isMalformed(err) {
			return judge.Reply{}, err
		}
	}
}

func statusOf(err error) int {
	status, _ := errors.AsType[providers.StatusError](err)
	return int(status)
}

func isMalformed(err error) bool {
	return statusOf(err) == http.StatusBadRequest || statusOf(err) == http.StatusUnprocessableEntity
}

// Name tells this judge's replies from others' in a cache.
func (c *Client) Name() string { return c.rules.Judge.Model + " at " + c.rules.JudgeServer().URL }

// Ask is for measuring a judge. It has no share and no budget, and waits out a server that is slow or busy.
func (c *Client) Ask(ctx context.Context, q *judge.Question) (judge.Reply, error) {
	const patience, longestPause = 10 * time.Minute, 32 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for pause := time.Second; ; pause *= 2 {
		reply, err := c.ask(ctx, q, q.Message(), nil)
		switch busy := statusOf(err) == http.StatusTooManyRequests || statusOf(err) >= http.StatusInternalServerError; {
		case err == nil || errors.Is(err, providers.ErrNoAnswer): // A refusal is a reply with no verdict.
			return reply, nil
		case statusOf(err) == http.StatusUnauthorized && c.rules.JudgeServer().KeyEnv == "":
			return reply, fmt.Errorf("the judge %s wants a key: name its environment variable in key_env", c.rules.Judge.Model)
		case !busy || pause > longestPause:
			return reply, fmt.Errorf("the judge %s: %w", c.rules.Judge.Model, err)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}
