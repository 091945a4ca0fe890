package main_test

import (
	"testing"

	"candor/daemon/testtools/browser"
)

// tab is a page of the built binary, with the real models behind it. Package review tests the page's own behaviour.
type tab struct{ browser.Tab }

func browse(t *testing.T, link string) tab {
	chromium := new(browser.Chromium)
	t.Cleanup(chromium.Close)
	return tab{chromium.Open(t, link)}
}

func (p tab) resize(width, height int)              { p.Resize(width, height) }
func (p tab) count(selector string) int             { return p.Count(selector) }
func (p tab) text(selector string) string           { return p.Text(selector) }
func (p tab) awaitText(selector, text string)       { p.AwaitText(selector, text) }
func (p tab) awaitCount(selector string, count int) { p.AwaitCount(selector, count) }
func (p tab) look(name string)                      { p.Look(name) }
