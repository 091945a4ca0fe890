package drafts

import (
	"context"
	"hash/crc32"

	"candor/stream"
	"candor/stream/assembly"
	"candor/stream/event"
	"candor/stream/store"
)

// interimMark is an interim score with what tells its response from a later one under the same id.
type interimMark struct {
	event.Interim
	// Chunks had come when it was scored. Sum is of the first Bytes of their text.
	Chunks int    `json:"chunks"`
	Bytes  int    `json:"bytes"`
	Sum    uint32 `json:"sum"`
}

// PutInterim publishes the score of the beginning of an assembly's text, and keeps it for LastInterim.
func PutInterim(ctx context.Context, s *store.Store, a *assembly.Assembly, scored string, interim event.Interim) error {
	mark := interimMark{interim, a.Next, len(scored), crc32.ChecksumIEEE([]byte(scored))}
	if _, err := s.Save(ctx, stream.Marks, interimPrefix+draftName(interim.Origin), mark); err != nil {
		return err
	}
	_, err := s.Put(ctx, store.Output{Topic: stream.Interim, App: interim.App, Value: interim})
	return err
}

// LastInterim returns the latest interim score of the open response that a chunk belongs to, or nil.
func LastInterim(ctx context.Context, s *store.Store, chunk event.Chunk) (*event.Interim, error) {
	var mark interimMark
	var a assembly.Assembly
	name := draftName(chunk.Origin())
	if _, err := s.Load(ctx, stream.Marks, interimPrefix+name, &mark); err != nil || mark.Bytes == 0 || chunk.Seq+1 < mark.Chunks {
		return nil, err
	}
	_, err := s.Load(ctx, stream.Drafts, assemblyPrefix+name, &a)
	if err != nil || mark.Bytes > len(a.Text) || crc32.ChecksumIEEE([]byte(a.Text[:mark.Bytes])) != mark.Sum ||
		a.Restart([]event.Chunk{chunk}) != nil {
		return nil, err
	}
	return &mark.Interim, nil
}
