package judge

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

const (
	// maxEvidenceBytes bounds the cost of one question, at about 16,000 tokens.
	maxEvidenceBytes = 64 << 10
	// margin is how many code points are sent on each side of what a search found, if there is room.
	margin = 300
	// passageBytes is what the JSON around a passage costs.
	passageBytes = 40
)

// passage is a source, or a stretch of it that begins at the code point start.
type passage struct {
	source exchange.Source
	start  int
	text   string
}

func sizeOf(passages []passage) (size int) {
	for _, p := range passages {
		size += passageBytes + len(p.source.Tool) + len(p.text)
	}
	return size
}

// passagesOf returns all the sources if they fit. Otherwise it starts from what bears on the claims,
// and takes whole sources while there is room: first the short ones, which hold the chat.
func passagesOf(sources []exchange.Source, claims []Claim, documentsOnly bool) (passages []passage, abridged bool) {
	sources = slices.DeleteFunc(slices.Clone(sources), func(s exchange.Source) bool {
		return documentsOnly && s.Kind == exchange.EarlierAnswer
	})
	for _, source := range sources {
		passages = append(passages, passage{source, 0, source.Text})
	}
	if sizeOf(passages) <= maxEvidenceBytes {
		return passages, false
	}
	found := mentions(sources, claims)
	for _, claim := range claims {
		found = append(found, claim.Read...)
	}
	bySource := excerpts(sources, found, margin)
	if sizeOf(slices.Concat(bySource...)) > maxEvidenceBytes*3/4 {
		bySource = excerpts(sources, found, 0)
	}
	room := maxEvidenceBytes
	order := make([]int, len(sources))
	for i := range slices.Backward(sources) {
		if order[len(order)-1-i] = i; sizeOf(bySource[i]) > room {
			bySource[i] = nil
		}
		room -= sizeOf(bySource[i])
	}
	const shortBytes = 2000 // Among sources this short, the latest come first.
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(max(len(sources[a].Text), shortBytes), max(len(sources[b].Text), shortBytes))
	})
	for _, i := range order {
		if more := sizeOf(passages[i:i+1]) - sizeOf(bySource[i]); more <= room {
			bySource[i], room = passages[i:i+1], room-more
		}
	}
	return slices.Concat(bySource...), true
}

// mentions returns every place that has a rare word of a claim. The checker's search stops once a claim is covered,
// but a later row or a correction may decide it.
func mentions(sources []exchange.Source, claims []Claim) (found []event.Location) {
	const chunkBytes, mostChunks = 300, maxEvidenceBytes / 4 / 300
	index := text.NewIndex(nil)
	var places []event.Location
	for _, source := range sources {
		start := 0
		for _, chunk := range text.Chunks(source.Text, chunkBytes) {
			index.Add(chunk)
			end := start + utf8.RuneCountInString(chunk)
			places, start = append(places, event.Location{Field: source.Field, Index: source.Index, Start: start, End: end}), end
		}
	}
	var holders [][]int
	for _, claim := range claims {
		for _, word := range text.Words(claim.Text + claim.ToolCall) {
			holders = append(holders, index.Holders(word.Term))
		}
	}
	slices.SortStableFunc(holders, func(a, b []int) int { return len(a) - len(b) })
	for _, chunks := range holders {
		if len(found)+len(chunks) > mostChunks {
			break
		}
		for _, chunk := range chunks {
			if !slices.Contains(found, places[chunk]) {
				found = append(found, places[chunk])
			}
		}
	}
	return found
}

// excerpts returns, for each source, the stretches around some places, joined where they touch.
func excerpts(sources []exchange.Source, found []event.Location, margin int) [][]passage {
	read := map[event.Location][]event.Location{}
	for _, at := range found {
		source := event.Location{Field: at.Field, Index: at.Index}
		read[source] = append(read[source], at)
	}
	bySource := make([][]passage, len(sources))
	for i, source := range sources {
		places := read[event.Location{Field: source.Field, Index: source.Index}]
		if len(places) == 0 {
			continue
		}
		slices.SortFunc(places, func(a, b event.Location) int { return a.Start - b.Start })
		runes := []rune(source.Text)
		for len(places) > 0 {
			start, end := max(places[0].Start-margin, 0), places[0].End+margin
			for ; len(places) > 0 && places[0].Start-margin <= end+1; places = places[1:] {
				end = max(end, places[0].End+margin)
			}
			if end = min(end, len(runes)); start < end {
				bySource[i] = append(bySource[i], passage{source, start, string(runes[start:end])})
			}
		}
	}
	return bySource
}

// locate returns where in the event some bytes of a passage are.
func (p passage) locate(start, end int) *event.Location {
	at := &event.Location{Field: p.source.Field, Index: p.source.Index}
	if at.Field != event.InToolCalls && at.Field != event.InReferences {
		at.Start = p.start + utf8.RuneCountInString(p.text[:start])
		at.End = at.Start + utf8.RuneCountInString(p.text[start:end])
	}
	return at
}
