package event

// Scale is what a result's threshold depends on, apart from the false-alarm rate. Risks can be compared only on one scale.
type Scale struct {
	App, Profile, Checker, Calibration string
	// Judged is true if a judge had a say in the risk.
	Judged bool
}
