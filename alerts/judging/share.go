package judging

import "sync"

// shareWindow is how many recent answers tell which risks are high.
const shareWindow = 200

// shareGate lets through at most a share of the answers, and prefers the riskiest. It is safe for concurrent use.
type shareGate struct {
	share float64

	mu     sync.Mutex
	recent []float64
	// owed is how many more answers have been sent than the share has earned. It is negative while some are saved up.
	owed float64
}

// admit counts an answer, and reports whether to send it. risk is that of its riskiest uncertain claim, or 0 if it has none.
func (g *shareGate) admit(risk float64) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	admitted := g.hasRoom(risk)
	g.recent = append(g.recent[max(len(g.recent)+1-shareWindow, 0):], risk)
	if g.owed = max(g.owed-g.share, -g.share*shareWindow); admitted {
		g.owed++
	}
	return admitted
}

// wouldAdmit is admit without counting the answer.
func (g *shareGate) wouldAdmit(risk float64) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.hasRoom(risk)
}

func (g *shareGate) hasRoom(risk float64) bool {
	riskier := 0
	for _, other := range g.recent {
		if other > risk {
			riskier++
		}
	}
	return risk > 0 && g.owed < g.share && float64(riskier) < g.share*float64(len(g.recent)+1)
}
