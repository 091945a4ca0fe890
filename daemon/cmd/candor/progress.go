package main

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func newBar(label string, total int64, options ...progressbar.Option) *progressbar.ProgressBar {
	redraw := 10 * time.Second // In a log, every redraw stays.
	if isTerminal(os.Stderr) {
		redraw = 100 * time.Millisecond
	}
	return progressbar.NewOptions64(total, append(options,
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetWidth(24),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(redraw),
		progressbar.OptionOnCompletion(func() { fmt.Fprintln(os.Stderr) }),
	)...)
}

// download is a bar that stays where it is if the download breaks off.
type download struct{ *progressbar.ProgressBar }

func (d download) Close() error {
	if d.IsFinished() {
		return nil
	}
	return d.Exit()
}

func downloadBar(file string, size, held int64) download {
	bar := newBar("downloading "+file, size, progressbar.OptionShowBytes(true))
	_ = bar.Set64(held) // A bar that fails to draw is no reason to stop.
	return download{bar}
}

// stageBar reports one stage of a long job.
func stageBar(label string, total int) func(done int) {
	if total == 0 {
		return func(int) {}
	}
	bar := newBar(label, int64(total))
	return func(done int) { _ = bar.Add(done) }
}
