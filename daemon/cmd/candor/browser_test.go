package main_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/daemon/testtools"
)

// tab is a page in Chromium. It fails its test if a script throws, or anything is asked of another host.
type tab struct {
	*rod.Page
	t *testing.T
}

func browse(t *testing.T, link string) tab {
	chromium := launcher.New().Bin(testtools.Need(t, "chromium")).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
	browser := rod.New().ControlURL(chromium.MustLaunch()).NoDefaultDevice().MustConnect()
	t.Cleanup(func() { browser.MustClose(); chromium.Cleanup() })
	page := tab{browser.MustPage().Timeout(3 * time.Minute), t}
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
	page.resize(1440, 1000)
	page.MustNavigate(link)
	return page
}

func (p tab) resize(width, height int) { p.MustSetViewport(width, height, 1, false) }

func (p tab) count(selector string) int {
	return p.MustEval(`(selector) => [...document.querySelectorAll(selector)]
		.filter((e) => e.checkVisibility()).length`, selector).Int()
}

func (p tab) text(selector string) string {
	return p.MustEval(`(selector) => [...document.querySelectorAll(selector)]
		.filter((e) => e.checkVisibility()).map((e) => e.textContent).join("|")`, selector).Str()
}

func (p tab) awaitText(selector, text string) {
	p.t.Helper()
	require.EventuallyWithT(p.t, func(c *assert.CollectT) { assert.Contains(c, p.text(selector), text) }, time.Minute, 30*time.Millisecond)
}

func (p tab) awaitCount(selector string, count int) {
	p.t.Helper()
	require.EventuallyWithT(p.t, func(c *assert.CollectT) {
		assert.Equal(c, count, p.count(selector), selector)
	}, time.Minute, 30*time.Millisecond)
}

// look saves a screenshot, if SCREENSHOTS names a folder.
func (p tab) look(name string) {
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		p.MustScreenshot(filepath.Join(dir, fmt.Sprint(name, ".png")))
	}
}
