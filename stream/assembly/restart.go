package assembly

import "candor/stream/event"

// trackedChunks is how many chunks' ends are kept. Two answers to one prompt differ sooner than that, or not at all.
const trackedChunks = 256

// Restart returns the beginning of a new response under the same id, if one of the chunks differs from the one held in its place.
// That beginning is what the two responses share. It returns nil if the chunks belong to this response.
func (a *Assembly) Restart(chunks []event.Chunk) *Assembly {
	differsAt := len(a.Ends)
	for _, chunk := range chunks {
		var sums Sums
		sums.set(chunk)
		// An empty chunk starts nothing, and nor does a late copy from the response before this one.
		if sum := sums.at(chunk.Seq); len(sums) > 0 && sum != a.Sums.at(chunk.Seq) && sum != a.Earlier.at(chunk.Seq) {
			differsAt = min(differsAt, chunk.Seq)
		}
	}
	if differsAt == len(a.Ends) || a.Unscorable == event.Text(event.TooLong) {
		return nil
	}
	restarted := &Assembly{App: a.App, ID: a.ID, Next: differsAt, Ends: a.Ends[:differsAt:differsAt], Earlier: a.Sums}
	if differsAt > 0 {
		restarted.Text, restarted.Prompted, restarted.Evidence = a.Text[:a.Ends[differsAt-1]], a.Prompted, a.Evidence
		restarted.Sums = append(Sums{}, a.Sums[:min(2*differsAt, len(a.Sums))]...)
	}
	return restarted
}
