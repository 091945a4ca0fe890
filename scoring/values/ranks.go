package values

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"candor/scoring/text"
)

var (
	superlative = regexp.MustCompile(`(?i)\b(at |the )?(?:(second|third)[ -])?(` +
		`(?:most|least) (?:expensive|affordable)|highest|largest|biggest|greatest|most|longest|heaviest|busiest|priciest|dearest|slowest|` +
		`(?:top|best)[ -](?:rated|sell\w+)|lowest|smallest|least|fewest|shortest|lightest|cheapest|fastest|` +
		`quickest|nearest|closest|best|worst|top)\b( recent)?`)
	meansLowest = regexp.MustCompile(`(?i)^(?:most affordable|least(?: expensive)?|lowest|smallest|fewest|shortest|lightest|cheapest|` +
		`fastest|quickest|nearest|closest)$`)
	// eitherEnd matches a word that means the highest of some things, and the lowest of others.
	eitherEnd = regexp.MustCompile(`^(?:best|worst|top)$`)
	// narrows matches what ranks only some of the rows, or by something that no column holds.
	narrows   = regexp.MustCompile(`(?i)\b(?:per|those|these|left|remaining|within|next|other|that|with(?:out)?|direct|nonstop)\b`)
	clauseEnd = regexp.MustCompile(`[,;:] | (?:and|but|while|whereas|followed by|ahead of|behind) `)
	// columnHints pair a superlative with the names of the columns that it may be about.
	columnHints = [][2]*regexp.Regexp{
		{
			regexp.MustCompile(`(?i)cheap|expensive|affordable|priciest|dearest`),
			regexp.MustCompile(`(?i)price|cost|fare|fee|rate\b|total|amount|usd|eur|gbp`),
		},
		{
			regexp.MustCompile(`(?i)fast|quick|slow|longest|shortest`),
			regexp.MustCompile(`(?i)time|duration|latency|\b(?:ms|eta|min\w*|days|hours|seconds)\b`),
		},
		{regexp.MustCompile(`(?i)nearest|closest`), regexp.MustCompile(`(?i)distance|\b(?:km|miles?)\b`)},
		{regexp.MustCompile(`(?i)lightest|heaviest`), regexp.MustCompile(`(?i)weight|\b(?:kg|g|lbs?|oz)\b`)},
		{regexp.MustCompile(`(?i)rated`), regexp.MustCompile(`(?i)rating|score|stars`)},
	}
)

// ranks checks each superlative that a claim gives to a row of a table.
func (c *checker) ranks() (findings []Finding) {
	const most = 3
	if len(c.tables) == 0 {
		return nil
	}
	for _, at := range superlative.FindAllStringSubmatchIndex(c.claim, most) {
		part := func(i int) string { return strings.ToLower(c.claim[max(at[2*i], 0):max(at[2*i+1], 0)]) }
		word := part(3)
		if part(1) == "at " || part(4) == " recent" || (word == "most" || word == "least") && part(1) == "" && part(2) == "" {
			continue
		}
		place := slices.Index([]string{"", "second", "third"}, part(2))
		var found []Finding
		for _, t := range c.tables {
			if f, ok := c.rank(t, word, place, clauseAround(c.claim, at[0])); ok {
				f.Start, f.End, found = at[0], at[1], append(found, f)
			}
		}
		if len(found) > 0 { // It need only be true of one table.
			findings = append(findings, slices.MinFunc(found, func(a, b Finding) int { return cmp.Compare(a.Status, b.Status) }))
		}
	}
	return findings
}

func clauseAround(claim string, offset int) string {
	start := 0
	for _, at := range clauseEnd.FindAllStringIndex(claim, -1) {
		if at[0] > offset {
			return claim[start:at[0]]
		}
		start = min(at[1], offset)
	}
	return claim[start:]
}

// rank checks a superlative against one table, if it is plain which row and column it is about. place is 0 for the first.
func (c *checker) rank(t *columnar, word string, place int, clause string) (Finding, bool) {
	if len(t.names) == 0 {
		return Finding{}, false
	}
	rows := t.namedIn(clause)
	if len(rows) == 0 {
		rows = t.namedIn(c.claim)
	}
	if len(rows) == 0 {
		rows = c.holdersOfOwn(t)
	}
	if len(rows) != 1 {
		return Finding{}, false
	}
	f := c.rankedBy(t, rows[0], word, clause)
	if f == nil {
		return Finding{}, false
	}
	finding := c.placeOf(t, f, rows[0], place, meansLowest.MatchString(word))
	if lowest := c.placeOf(t, f, rows[0], place, true); eitherEnd.MatchString(word) && lowest.Status == Stated {
		finding = lowest
	}
	return finding, finding.Kind != "" && (finding.Status == Stated || !narrows.MatchString(clause))
}

// holdersOfOwn returns the rows that have one of the claim's numbers.
func (c *checker) holdersOfOwn(t *columnar) (rows []int) {
	for row := range t.rows {
		if slices.ContainsFunc(t.amounts, func(f *field) bool { return c.states(f.numbers[row]) }) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (c *checker) states(cell *value) bool {
	return cell != nil && slices.ContainsFunc(c.own, func(v value) bool { return v.n == cell.n && strings.ContainsFunc(v.text, isDigit) })
}

// placeOf says whether a row has a place from one end of a column.
func (c *checker) placeOf(t *columnar, f *field, row, place int, lowest bool) Finding {
	sign, end := -1.0, "highest"
	if lowest {
		sign, end = 1, "lowest"
	}
	all := group{rows: make([]int, t.rows)}
	for row := range all.rows {
		all.rows[row] = row
	}
	var finding Finding
	// "The cheapest with breakfast" ranks a group alone.
	for _, among := range append([]group{all}, t.groupsIn(c.claim+" "+c.question)...) {
		ranked := slices.DeleteFunc(among.rows, func(row int) bool { return f.numbers[row] == nil })
		if len(ranked) <= max(place, 1) || !slices.Contains(ranked, row) {
			continue
		}
		slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(sign*f.numbers[a].base(), sign*f.numbers[b].base()) })
		holder, status := ranked[place], Missing
		if f.numbers[holder].base() == f.numbers[row].base() {
			holder, status = row, Stated
		}
		note := fmt.Sprintf("%s has the %s%s %s, %s", t.nameOf(holder), []string{"", "second ", "third "}[place], end, f.name, f.cells[holder])
		if among.label != "" {
			note += ", of those with " + among.label
		}
		if finding = (Finding{Kind: Rank, Status: status, Note: note}); status == Stated {
			break
		}
	}
	return finding
}

// rankedBy returns the column that a superlative is about, or nil if that is unclear.
func (c *checker) rankedBy(t *columnar, row int, word, clause string) (best *field) {
	inClause, inQuestion := text.SetOf(text.Terms(clause)), text.SetOf(text.Terms(c.question))
	bestScore := 1.0 // The question alone, or being the only column, is too little.
	for _, f := range t.amounts {
		if f.numbers[row] == nil {
			continue
		}
		score := 3*inClause.Share(f.terms) + inQuestion.Share(f.terms)
		if len(t.amounts) == 1 {
			score++
		}
		if word != "most" && word != "least" && !eitherEnd.MatchString(word) && len(t.amounts) == 1 {
			score++
		}
		if c.states(f.numbers[row]) {
			score += 2
		}
		for _, hint := range columnHints {
			if hint[0].MatchString(word) && hint[1].MatchString(f.name) {
				score += 4
			} else if hint[0].MatchString(word) {
				score -= 2
			}
		}
		if score == bestScore {
			best = nil
		} else if score > bestScore {
			best, bestScore = f, score
		}
	}
	return best
}

// countsRows matches what follows a number that counts things: "of the" or a plural.
var countsRows = regexp.MustCompile(`^[*\s]*(?:(?:out )?of\b|(?:are|were|have)\b|(?:[\pL-]+ ){0,2}\pL{3,}s\b)`)

// count checks a number against the rows of the groups that its clause mentions.
func (c *checker) count(v value) (Finding, bool) {
	if v.unit.dim != "" || v.step != 1 || v.idiom || v.hedge != exactly || !countsRows.MatchString(c.claim[v.end:]) {
		return Finding{}, false
	}
	var wrong []Finding
	for _, t := range c.tables {
		if int(v.n) == t.rows {
			return Finding{}, false
		}
		for _, g := range t.groupsIn(clauseAround(c.claim, v.start)) {
			f := Finding{Kind: Count, Status: Stated, Note: fmt.Sprintf("%d of %d have %s", len(g.rows), t.rows, g.label)}
			if int(v.n) == len(g.rows) {
				return f, true
			}
			if int(v.n) < t.rows {
				f.Status = Missing
				wrong = append(wrong, f)
			}
		}
	}
	if len(wrong) == 0 {
		return Finding{}, false
	}
	return wrong[0], true
}
