// Package stream is the Go client of a Candor daemon: it sends events and follows results over NATS.
package stream

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

// Prefix starts every subject, and names the streams.
type Prefix string

// DefaultPrefix is the prefix of a daemon that was given none.
const DefaultPrefix Prefix = "candor"

// Topic is the part of a subject between the prefix and the app.
type Topic string

// The topics.
const (
	Events    Topic = "events"
	Scores    Topic = "scores"
	Redecodes Topic = "redecodes"
	Dead      Topic = "dead"
	// Pending holds the tripped events that await a re-decode.
	Pending Topic = "pending"
	// Checked holds the verdicts that callers have had, until their signals are added.
	Checked Topic = "checked"
	// Chunks holds the pieces of streamed responses, and Interim their scores so far.
	Chunks  Topic = "chunks"
	Interim Topic = "interim"
	// Texts holds scored events for review, and Labels those that someone has judged.
	Texts  Topic = "texts"
	Labels Topic = "labels"
	// Drafts holds the streamed responses that are being assembled.
	Drafts Topic = "drafts"
	// Marks holds what workers tell each other. It has none of users' text.
	Marks Topic = "marks"
	// Bodies is no subject, but the object store.
	Bodies Topic = "bodies"
)

// With no underscore in a prefix, two prefixes never name the same stream.
var validPrefix = regexp.MustCompile(`^[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)*$`)

// Validate reports whether p can start a subject.
func (p Prefix) Validate() error {
	if !validPrefix.MatchString(string(p)) {
		return fmt.Errorf("the subject prefix %q may hold only letters, digits and hyphens, in parts joined by dots", p)
	}
	return nil
}

// Stream is the name of the JetStream stream that stores a topic.
func (p Prefix) Stream(topic Topic) string {
	return strings.ReplaceAll(string(p), ".", "_") + "_" + string(topic)
}

// Bodies is the object store for what is too large for a message.
func (p Prefix) Bodies() string { return p.Stream(Bodies) }

// Check is the subject that answers inline checks.
func (p Prefix) Check() string { return string(p) + ".check" }

// All matches a topic's subjects for every app.
func (p Prefix) All(topic Topic) string { return p.root(topic) + ">" }

func (p Prefix) root(topic Topic) string { return fmt.Sprintf("%s.%s.", p, topic) }

// Subject is a topic's subject for one app. The app is percent-encoded, so that it is one token and never a wildcard.
func (p Prefix) Subject(topic Topic, app string) string {
	const longest = 200
	token := strings.ReplaceAll(url.PathEscape(app), ".", "%2E")
	if len(token) > longest {
		token = fmt.Sprintf("%s~%.8x", token[:longest/2], sha256.Sum256([]byte(app)))
	}
	return p.root(topic) + token
}

// App is the app that a topic's subject names.
func (p Prefix) App(topic Topic, subject string) string {
	token := strings.TrimPrefix(subject, p.root(topic))
	if app, err := url.PathUnescape(token); err == nil {
		token = app
	}
	return strings.ToValidUTF8(token, "\uFFFD")
}
