package values

import (
	"regexp"
	"slices"
	"strings"
)

// Among enough numbers, some two add up to any price. So a derivation needs a reason: a word for its kind of computation,
// or its operands, in the claim or the question.
var (
	sumWords = regexp.MustCompile(`(?i)\b(?:total\w*|(?:al)?together|overall|combined|sum|both|all|plus|add\w*|inclu\w+|` +
		`(?:com(?:es?|ing)|came|bring\w*(?: \w+){1,3}|amount\w*|works? out|rises?|go(?:es)?(?: up)?) (?:to|at)|mak(?:es|ing)|between|across|` +
		`spen[dt]|owes?|bill|balance|would|new|now|other|rest|average|mean)\b|['’]d\b|\+|` +
		`totaal|gesamt|zusammen|samen|juntos|ensemble|insieme|sum[ae]|som+[ae]|итог|всего|вместе|сумм|合計|共|总|合计|合わせ`)
	differenceWords = regexp.MustCompile(`(?i)\b(?:differen\w+|than|more|less|fewer|extra|sav(?:e[sd]?|ings?)|left|leav(?:es?|ing)|` +
		`remain\w*|rest|other|another|short\w*|over|under|above|below|ahead|behind|up|down|by|gap|minus|net|after|away|apart|spare|` +
		`still|back|owes?|rise|rose|f[ae]ll|drop\w*|gr[eo]w\w*|gain\w*|los[est]+|cut|add\w*|\w*crease\w*|refund\w*|balance|` +
		`outstanding|unused|excess|\w{3,}(?:er|ier),? (?:at|by)|cheaper|dearer|higher|lower|longer|faster|slower|earlier|later|late|` +
		`early|further|beyond|past|profit|margin|change\w*|would)\b|['’]d\b|−|` +
		`más|menos|mais|moins|plus|mehr|weniger|più|meno|meer|minder|qued|falt|rest|übrig|riman|diferen|больше|меньше|остал|разниц|剩|差|多|少|残`)
	rateWords = regexp.MustCompile(`(?i)\b(?:each|per|apiece|every|times|twice|double|half|split|average|mean|` +
		`an? (?:day|night|hour|head|person|unit))\b|[×÷/]|cada|chaque|pro |jeweils|ogni|elk|кажд|средн|每|各|平均|ずつ`)
)

// reasons are the kinds of computation that a claim or its question calls for, and the numbers that they name.
type reasons struct {
	sum, difference, rate bool
	named                 []float64
}

func reasonsIn(s string) reasons {
	r := reasons{sum: sumWords.MatchString(s), difference: differenceWords.MatchString(s), rate: rateWords.MatchString(s)}
	for _, v := range claimValues(s) {
		r.named = append(r.named, v.n)
	}
	return r
}

// allow takes a formula as search.try does.
func (r reasons) allow(target value, formula string, operands []*value) bool {
	named := 0
	for _, o := range operands {
		if o.unit.dim == percent || target.unit.dim == percent || target.idiom {
			return true // A share or a discount is a computation by its nature.
		}
		if slices.Contains(r.named, o.n) {
			named++
		}
	}
	switch {
	case named == len(operands):
		return true
	case len(operands) == 1: // A conversion, or the sum or the mean of a column.
		return r.sum || r.rate || !strings.HasPrefix(operands[0].text, sumSign)
	case strings.ContainsAny(formula, "×÷"):
		return named > 0 || r.sum || r.rate && !strings.ContainsAny(formula, "+−")
	case strings.Contains(formula, "+"):
		return r.sum && (named > 0 || r.difference || !strings.Contains(formula, "−"))
	}
	return r.difference
}
