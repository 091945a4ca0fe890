package archive

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"candor/stream/event"
	"candor/stream/store"
)

// entry is what a Query needs of a result. It holds no pointer, so that millions cost the collector nothing.
type entry struct {
	sequence uint64
	key      uint64
	// id is the same for all the choices of one call.
	id uint64
	// stored is in Unix milliseconds.
	stored int64
	// risk is NaN unless the result is scored.
	risk                float32
	source, scale       uint16
	tripped, skipped    bool
	hasText, noEvidence bool
	// onlyCalls is true if the risk is that of tool calls, and not of text.
	onlyCalls bool
}

// source is who an event is from, in the words of the metrics' labels.
type source struct{ app, model, version string }

// maxSources bounds what producers who never repeat a name can make the index hold. It must fit a uint16.
const maxSources = 50_000

type index struct {
	mu sync.RWMutex
	// entries are in the order of the stream. older is those before them, while they are being read.
	entries, older []entry
	whole          bool
	sources        []source
	sourceAt       map[source]uint16
	// The first of the scales is for those past maxSources.
	scales  []event.Scale
	scaleAt map[event.Scale]uint16
	// redecodes and labels have the sequence for each key. labelKeys has the key for each name that a labelled answer goes by.
	redecodes, labels, labelKeys map[uint64]uint64
}

func newIndex() index {
	return index{
		sources: []source{{"other", "other", "other"}}, sourceAt: map[source]uint16{},
		scales: []event.Scale{{}}, scaleAt: map[event.Scale]uint16{},
		redecodes: map[uint64]uint64{}, labels: map[uint64]uint64{}, labelKeys: map[uint64]uint64{},
	}
}

var seed = maphash.MakeSeed()

func shortKey(key string) uint64 { return maphash.String(seed, key) }

func shortID(id string) uint64 {
	if strings.Contains(id, "#") {
		id = event.ResponseID(id)
	}
	return shortKey(id)
}

func (x *index) entryOf(stored store.Message) entry {
	e := entry{
		sequence: stored.Sequence, key: shortKey(stored.Key()), stored: stored.Time.UnixMilli(),
		risk: float32(math.NaN()), hasText: stored.Header.Get(textHeader) != "",
	}
	from := source{model: event.UnknownModel, version: event.NoPromptVersion}
	var scale event.Scale
	gjson.ParseBytes(stored.Data).ForEach(func(name, value gjson.Result) bool {
		switch name.Str {
		case "id":
			e.id = shortID(value.Str)
		case "app":
			from.app = value.Str
		case "model":
			from.model = value.Str
		case "prompt_version":
			from.version = value.Str
		case "status":
			e.skipped = value.Str == string(event.Skipped)
		case "reason":
			e.noEvidence = value.Str == string(event.NoEvidence)
		case "risk":
			e.risk = float32(value.Num)
		case "tripped":
			e.tripped = value.Bool()
		case "calibration":
			scale.Calibration = value.Str
		case "profile":
			scale.Profile = value.Str
		case "checker":
			scale.Checker = value.Str
		case "notes", "signals", "spans":
			return false // These follow all that we need.
		}
		return true
	})
	// Searching the long rest is quicker than parsing it. No JSON string can match, since its quotes are escaped.
	has := func(written string) bool { return bytes.Contains(stored.Data, []byte(written)) }
	e.onlyCalls = scale.Checker != "" && !has(`"claims":[`) && has(`"calls":[`)
	scale.App, scale.Judged = from.app, has(`"judge":{"status":"`+string(event.Judged)+`"`)
	e.scale = x.placeOf(scale)
	var known bool
	if e.source, known = x.sourceAt[from]; !known && len(x.sources) < maxSources {
		from = source{strings.Clone(from.app), strings.Clone(from.model), strings.Clone(from.version)}
		e.source, x.sourceAt[from], x.sources = uint16(len(x.sources)), uint16(len(x.sources)), append(x.sources, from)
	}
	return e
}

func (x *index) placeOf(s event.Scale) uint16 {
	at, known := x.scaleAt[s]
	if !known && len(x.scales) < maxSources {
		s.App, s.Profile = strings.Clone(s.App), strings.Clone(s.Profile)
		s.Checker, s.Calibration = strings.Clone(s.Checker), strings.Clone(s.Calibration)
		at = uint16(len(x.scales))
		x.scaleAt[s], x.scales = at, append(x.scales, s)
	}
	return at
}

func (x *index) addResult(stored store.Message) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.entries = append(x.entries, x.entryOf(stored)); len(x.entries) > MaxIndexed {
		x.drop(1)
	}
}

func (x *index) drop(count int) {
	for _, e := range x.entries[:count] {
		delete(x.redecodes, e.key)
	}
	x.entries = x.entries[count:]
}

// expire forgets the results before a sequence.
func (x *index) expire(first uint64) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.drop(x.position(first))
}

// forget is for a result that was erased.
func (x *index) forget(sequence uint64) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if at := x.position(sequence); at < len(x.entries) && x.entries[at].sequence == sequence {
		x.entries = slices.Delete(x.entries, at, at+1)
	}
}

func (x *index) position(sequence uint64) int {
	at, _ := slices.BinarySearchFunc(x.entries, sequence, func(e entry, sequence uint64) int { return cmp.Compare(e.sequence, sequence) })
	return at
}

func (x *index) addOlder(stored store.Message) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.older = append(x.older, x.entryOf(stored))
}

func (x *index) joinOlder() {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.entries, x.older, x.whole = append(x.older, x.entries...), nil, true
}

func (x *index) addRedecode(stored store.Message) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.redecodes[shortKey(stored.Key())] = stored.Sequence
}

func (x *index) addLabel(stored store.Message) {
	x.mu.Lock()
	defer x.mu.Unlock()
	key := shortKey(stored.Header.Get(labelHeader))
	x.labels[key] = max(x.labels[key], stored.Sequence)
	x.labelKeys[labelName(stored.Header.Get(labelHeader))] = key
	if result, err := strconv.ParseUint(stored.Header.Get(resultHeader), 10, 64); err == nil {
		x.labelKeys[result] = key
	}
}

// labelNamed returns the sequence of the label of the answer that goes by a name, or 0.
func (x *index) labelNamed(name uint64) uint64 {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return x.labels[x.labelKeys[name]]
}

func (x *index) dropLabel(key string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	delete(x.labels, shortKey(key))
}

func (x *index) linked(key string) (redecode, label uint64) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return x.redecodes[shortKey(key)], x.labels[shortKey(key)]
}
