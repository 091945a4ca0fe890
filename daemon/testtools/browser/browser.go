// Package browser drives pages in Chromium, for tests.
package browser

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
)

// Chromium starts with its first tab. Tests may share one, and run in parallel.
type Chromium struct {
	start    sync.Once
	launcher *launcher.Launcher
	browser  *rod.Browser
}

// Close ends the browser, if it was started.
func (c *Chromium) Close() {
	if c.browser != nil {
		c.browser.MustClose()
		c.launcher.Cleanup()
	}
}

// Tab is an open page. It fails its test if a script throws, or anything is asked of another host.
type Tab struct {
	*rod.Page
	t *testing.T
}

// Open opens a link in a window of its own, which closes when the test ends.
func (c *Chromium) Open(t *testing.T, link string) Tab {
	program := testtools.Need(t, "chromium")
	c.start.Do(func() {
		c.launcher = launcher.New().Bin(program).Leakless(false).NoSandbox(os.Geteuid() == 0).
			Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
		c.browser = rod.New().ControlURL(c.launcher.MustLaunch()).NoDefaultDevice().MustConnect()
	})
	window, err := c.browser.Page(proto.TargetCreateTarget{NewWindow: true})
	require.NoError(t, err)
	t.Cleanup(window.MustClose)
	// The library's Must methods would otherwise panic, and end the other tests too.
	page := Tab{window.Timeout(3 * time.Minute).WithPanic(func(fault any) { require.FailNow(t, "the browser failed", fault) }), t}
	require.NoError(t, proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page))
	home, err := url.Parse(link)
	require.NoError(t, err)
	go page.Context(t.Context()).EachEvent(
		func(thrown *proto.RuntimeExceptionThrown) { t.Error(thrown.ExceptionDetails.Exception.Description) },
		func(sent *proto.NetworkRequestWillBeSent) {
			if !strings.Contains(sent.Request.URL, home.Host) && !strings.HasPrefix(sent.Request.URL, "data:") {
				t.Error("the page asked for", sent.Request.URL)
			}
		},
	)()
	page.Resize(1440, 1000)
	page.MustNavigate(link)
	return page
}

// Resize sets the size of the viewport.
func (p Tab) Resize(width, height int) { p.MustSetViewport(width, height, 1, false) }

// Count counts the matching elements that are displayed.
func (p Tab) Count(selector string) int {
	return p.MustEval(`(selector) => [...document.querySelectorAll(selector)]
		.filter((e) => e.checkVisibility()).length`, selector).Int()
}

// Text joins the texts of the matching elements that are displayed, with a bar.
func (p Tab) Text(selector string) string {
	return p.MustEval(`(selector) => [...document.querySelectorAll(selector)]
		.filter((e) => e.checkVisibility()).map((e) => e.textContent).join("|")`, selector).Str()
}

const patience, interval = time.Minute, 50 * time.Millisecond

// AwaitText waits until Text holds a text.
func (p Tab) AwaitText(selector, text string) {
	p.t.Helper()
	require.EventuallyWithT(p.t, func(c *assert.CollectT) { assert.Contains(c, p.Text(selector), text, selector) }, patience, interval)
}

// AwaitCount waits until Count is count.
func (p Tab) AwaitCount(selector string, count int) {
	p.t.Helper()
	require.EventuallyWithT(p.t, func(c *assert.CollectT) { assert.Equal(c, count, p.Count(selector), selector) }, patience, interval)
}

// Look saves a screenshot, if SCREENSHOTS names a folder.
func (p Tab) Look(name string) {
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		p.MustScreenshot(filepath.Join(dir, name+".png"))
	}
}
