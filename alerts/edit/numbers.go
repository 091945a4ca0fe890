package edit

import (
	"regexp"
	"strconv"
)

// numbered matches the start of a numbered item or heading: what precedes its number, and the number.
var numbered = regexp.MustCompile(`^([\s>#*]*(?:Step )?)(\d{1,4})[.):](?:\s|\*|$)`)

// renumber lowers the number of each item by how many of its list's earlier items were dropped.
func renumber(lines []string, dropped []bool) {
	type list struct{ last, dropped int }
	lists := map[string]list{} // By what precedes the number, which tells a nested list from its parent.
	for i, line := range lines {
		match := numbered.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		lead, written := match[1], match[2]
		number, _ := strconv.Atoi(written) // It has at most four digits.
		l := lists[lead]
		if number != l.last+1 {
			l = list{}
		}
		if l.last = number; dropped[i] {
			l.dropped++
		} else if l.dropped > 0 {
			lines[i] = lead + strconv.Itoa(number-l.dropped) + line[len(lead)+len(written):]
		}
		lists[lead] = l
	}
}
