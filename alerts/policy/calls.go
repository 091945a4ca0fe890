package policy

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"candor/stream/event"
)

// HoldsAny reports whether some tool's calls wait for their check.
func (p Policy) HoldsAny() bool { return p.Action != Observe && len(p.HoldTools) > 0 }

// Holds reports whether a call waits for its check.
func (p Policy) Holds(call event.ToolCall) bool {
	return p.HoldsAny() && call.Name != "" && slices.ContainsFunc(p.HoldTools, func(pattern string) bool {
		matches, _ := matchTool(pattern, string(call.Name)) // Validate has refused a bad pattern.
		return matches
	})
}

// matchTool lets a star stand for a slash too, which the names of some servers' tools have.
func matchTool(pattern, name string) (bool, error) {
	plain := strings.NewReplacer("/", "\x00").Replace
	return path.Match(plain(pattern), plain(name))
}

func (p Policy) validateHeldTools() error {
	for _, pattern := range p.HoldTools {
		if _, err := matchTool(pattern, ""); err != nil || strings.TrimSpace(pattern) == "" || strings.ContainsAny(pattern, ", ") {
			return fmt.Errorf(`hold_tools: %q is not one tool's name, or a pattern such as "refund_*"`, pattern)
		}
	}
	return nil
}

// stops reports whether a turn has a held call that is in doubt, or that has no verdict for a reason that withholds an answer.
func (p Policy) stops(calls event.ToolCalls, result event.Result) bool {
	for i, call := range calls {
		verdict := event.NotChecked
		if i < len(result.Calls) {
			verdict = result.Calls[i].Verdict
		}
		if p.Holds(call) && (verdict.InDoubt() || !verdict.Checked() && result.Status == event.Unchecked && p.Withholds(result.Reason)) {
			return true
		}
	}
	return false
}

// StopNotice returns what ends a turn in place of its tool calls.
func (p Policy) StopNotice(language string) string { return p.StopText.in(language, stopTexts)[0] }

// stopTexts are model-written.
var stopTexts = Wordings{
	"de": {"Ich habe das nicht ausgeführt, weil ich die Angaben nicht bestätigen konnte."},
	"en": {"I didn't go ahead, because I couldn't confirm the details."},
	"es": {"No he seguido adelante porque no he podido confirmar los datos."},
	"fr": {"Je n'ai pas poursuivi, car je n'ai pas pu confirmer les détails."},
	"it": {"Non ho proceduto perché non ho potuto confermare i dettagli."},
	"ja": {"詳細を確認できなかったため、実行しませんでした。"},
	"nl": {"Ik ben niet verdergegaan, omdat ik de gegevens niet kon bevestigen."},
	"pt": {"Não prossegui porque não consegui confirmar os dados."},
	"ru": {"Действие не выполнено: не удалось подтвердить данные."},
	"zh": {"由于无法确认相关细节，我没有执行该操作。"},
}
