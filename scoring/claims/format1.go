package claims

import (
	"context"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/scoring/vector"
)

// This file has what a fit of format 1 needs, to score as it did when it was fitted.
// Such a fit has its own network to find claims, and thresholds by the kind of evidence.
// Its model read results and earlier answers differently.

// format1TunedLayers is how many layers lie above the states that its network reads.
const format1TunedLayers = 5

func (f *Fit) isFormat1() bool { return len(f.Assertion.Hidden) > 0 }

// findClaimsAsFormat1 sets each claim's Standing by the mean state of its tokens.
func (c *Checker) findClaimsAsFormat1(ctx context.Context, parts []Part) error {
	const asideLogit = -0.5
	var sentences infer.Reading
	var claims []*Claim
	for _, part := range parts {
		for _, claim := range part.Claims {
			if claim.Standing = Checked; !claim.Data && len(claim.Cites) == 0 {
				sentences.Claims, claims = append(sentences.Claims, infer.Claim{Hypothesis: claim.Text}), append(claims, claim)
			}
		}
	}
	if len(claims) == 0 {
		return nil
	}
	frozen, err := c.embedder.Freeze(ctx, []infer.Reading{sentences})
	if err != nil {
		return err
	}
	for i, claim := range claims {
		mean, states := make([]float32, frozen[0].Width), vector.Half(frozen[0].Claims[i])
		for state := range slices.Chunk(states, 2*len(mean)) {
			state.AddTo(mean, float32(len(mean))/float32(states.Len()))
		}
		if c.Fit.Assertion.Logit(mean) < asideLogit {
			claim.Standing = Aside
		}
	}
	return nil
}

func introduceAsFormat1(source exchange.Source) string {
	switch {
	case source.Kind != exchange.ToolResult:
		return introduce(source)
	case reportsFailure(source.Text):
		return "The call failed, so it was not done. Result:"
	}
	return "Result:"
}

// reportsFailure reports whether a tool's result is an error. The model does not see by itself that "ok: false" denies "I've done it".
func reportsFailure(result string) bool {
	const longestBytes = 2000
	result = strings.TrimSpace(result)
	if len(result) > longestBytes || !strings.HasPrefix(result, "{") {
		return strings.EqualFold(result[:min(len(result), len("error:"))], "error:")
	}
	fields := gjson.GetMany(result, "ok", "success", "error", "errors.0")
	if ok, success := fields[0], fields[1]; ok.IsBool() || success.IsBool() {
		return ok.Type == gjson.False || success.Type == gjson.False
	}
	return slices.ContainsFunc(fields[2:], func(field gjson.Result) bool {
		return field.Str != "" || field.Type == gjson.True || len(field.Map()) > 0
	})
}

// kindInFormat1 goes by the size of the evidence, and its share of digits.
// The system message does not count: it is often long, and seldom what a claim rests on.
func kindInFormat1(x *exchange.Exchange) Kind {
	const longBytes, fewestDigits, leastDigitShare = 1200, 60, 0.1
	digits, size, said := 0, 0, 0
	for _, source := range x.Sources {
		switch source.Kind {
		case exchange.UserTurn:
			said += len(source.Text)
		case exchange.Document, exchange.ToolResult:
			size += len(source.Text)
			for _, b := range []byte(source.Text) {
				if '0' <= b && b <= '9' {
					digits++
				}
			}
		}
	}
	switch {
	case digits >= fewestDigits && float64(digits) >= leastDigitShare*float64(size):
		return "figures"
	case size+said > longBytes:
		return "long"
	}
	return Usual
}
