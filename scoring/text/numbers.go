package text

import (
	"strconv"
	"strings"
	"unicode"
)

var numberWords = map[string]string{
	"zero": "0", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8",
	"nine": "9", "ten": "10", "eleven": "11", "twelve": "12", "thirteen": "13", "fourteen": "14", "fifteen": "15",
	"sixteen": "16", "seventeen": "17", "eighteen": "18", "nineteen": "19", "twenty": "20", "thirty": "30",
	"forty": "40", "fifty": "50", "sixty": "60", "seventy": "70", "eighty": "80", "ninety": "90",
}

// plainNumber makes 1,250.00 and 1250, or 09 and 9, the same term.
func plainNumber(written string) string {
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(written, ",", ""), ".")
	if whole = strings.TrimLeft(whole, "0"); whole == "" {
		whole = "0"
	}
	return strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), ".")
}

// IsNumber reports whether a term is a number.
func IsNumber(term string) bool { return unicode.IsDigit([]rune(term)[0]) }

// SpokenWords are Words as a transcript needs them, with "one" as 1 and "forty-two" as 42.
func SpokenWords(s string) (words []Word) {
	for _, word := range Words(s) {
		if word.Term == "one" {
			word.Term = "1"
		}
		if n := len(words) - 1; n >= 0 && word.Start == words[n].End+1 && unicode.IsLetter(rune(s[words[n].Start])) {
			tens, _ := strconv.Atoi(words[n].Term) // What is no number counts as 0.
			if units, _ := strconv.Atoi(word.Term); tens >= 20 && tens%10 == 0 && units > 0 && units < 10 {
				words[n].Term, words[n].End = strconv.Itoa(tens+units), word.End
				continue
			}
		}
		words = append(words, word)
	}
	return words
}
