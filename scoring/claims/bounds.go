package claims

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The Markdown parser takes quadratic time on deep nesting and on tables of empty cells. Past these bounds, both are read as prose.
const (
	// maxNesting counts a list and its item as two levels.
	maxNesting      = 24
	maxCellsPerByte = 2
)

func boundedBlockParsers() []util.PrioritizedValue {
	parsers := parser.DefaultBlockParsers()
	for i, p := range parsers {
		parsers[i].Value = boundedBlocks{p.Value.(parser.BlockParser)}
	}
	return parsers
}

type boundedBlocks struct{ parser.BlockParser }

// Open opens no block past maxNesting, except a paragraph or the item that a list must have.
func (b boundedBlocks) Open(parent ast.Node, reader source.Reader, context parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		depth++
	}
	if depth > maxNesting && b.Trigger() != nil && parent.Kind() != ast.KindList {
		return nil, parser.NoChildren
	}
	return b.BlockParser.Open(parent, reader, context)
}

type boundedTables struct{ parser.ParagraphTransformer }

// Transform counts the cells that a table would have once its short rows were filled up.
func (b boundedTables) Transform(paragraph *ast.Paragraph, reader source.Reader, context parser.Context) {
	lines, columns, size := paragraph.Lines(), 0, 0
	for i := range lines.Len() {
		line := lines.At(i)
		columns, size = max(columns, bytes.Count(line.Value(reader.Source()), []byte("|"))), size+line.Len()
	}
	if columns*lines.Len() <= maxCellsPerByte*size {
		b.ParagraphTransformer.Transform(paragraph, reader, context)
	}
}
