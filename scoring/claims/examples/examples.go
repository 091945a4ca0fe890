// Package examples holds the built-in cases that a judge is measured on. No checker was tuned on them.
package examples

import "embed"

// Ordinary has files of ordinary answers and tool calls.
//
//go:embed ordinary/*.yaml calls/calls-ordinary-1.yaml
var Ordinary embed.FS
