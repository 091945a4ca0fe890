package claims

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// blocks reads the block structure alone. Link definitions stay text, so that their links are checked.
var blocks = parser.NewParser(
	parser.WithBlockParsers(boundedBlockParsers()...),
	parser.WithParagraphTransformers(util.Prioritized(boundedTables{extension.NewTableParagraphTransformer()}, 0)),
)

// leadIn matches a line that introduces what follows: it ends in a colon, or is bold from end to end.
var leadIn = regexp.MustCompile(`[:：][*\s]*$|^\s*\*\*[^*]+\*\*\s*$`)

func (s *splitter) addMarkdown() {
	s.addBlocks(blocks.Parse(source.NewReader([]byte(s.answer))), "")
}

// addBlocks adds a node's children, which outer frames unless they have a heading of their own.
func (s *splitter) addBlocks(parent ast.Node, outer string) {
	heading, intro := outer, ""
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		frame := heading
		if intro != "" {
			frame = intro
		}
		before := len(s.statements)
		intro = ""
		switch node := node.(type) {
		case *ast.List:
			for item := node.FirstChild(); item != nil; item = item.NextSibling() {
				s.addBlocks(item, frame)
			}
		case *ast.Blockquote:
			s.addBlocks(node, frame)
		case *tables.Table:
			s.addTable(node, frame)
		case *ast.FencedCodeBlock:
			s.addFence(node, frame)
		case *ast.HTMLBlock:
			if s.addLines(node, frame); node.HasClosure() {
				s.addProse(node.ClosureLine.Start, node.ClosureLine.Stop, frame)
			}
		case *ast.Heading:
			if s.addLines(node, ""); len(s.statements) > before {
				heading = s.lastAsFrame()
			}
		default:
			intro = s.addLines(node, frame)
			// A list item frames the list inside it.
			if _, inItem := parent.(*ast.ListItem); inItem && len(s.statements) > before {
				intro = s.lastAsFrame()
			}
		}
	}
}

// addLines adds each line of a block. It returns the frame of a last line that leads into the next block.
func (s *splitter) addLines(node ast.Node, frame string) (intro string) {
	for i := range node.Lines().Len() {
		line, before := node.Lines().At(i), len(s.statements)
		s.addProse(line.Start, line.Stop, frame)
		intro = ""
		if len(s.statements) > before && leadIn.MatchString(s.answer[line.Start:line.Stop]) {
			intro = s.lastAsFrame()
			frame = intro
		}
	}
	return intro
}

func (s *splitter) lastAsFrame() string {
	return strings.TrimRight(tail(s.statements[len(s.statements)-1].Text, maxFrameBytes), ":：. ") + ":"
}

// addTable adds each row, with its cells named by their columns. The header is added too if some of it would be in no row.
func (s *splitter) addTable(table *tables.Table, frame string) {
	var names []string
	var rows []Statement
	unused := map[int]bool{}
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []string
		statement := Statement{Start: len(s.answer), Frame: frame, Data: true}
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			written := ""
			if cell.Lines().Len() > 0 && cell.Lines().At(0).Start < cell.Lines().At(0).Stop {
				at := cell.Lines().At(0)
				written, statement.Start, statement.End = s.answer[at.Start:at.Stop], min(statement.Start, at.Start), at.Stop
			}
			cells = append(cells, written)
		}
		statement.Text, statement.Rows = namedCells(names, cells), [][]string{cells}
		if row == table.FirstChild() {
			names, statement.Text = cells, strings.Join(cells, "; ")
		}
		for i, cell := range cells {
			if hasWords(cell) && row == table.FirstChild() {
				unused[i] = true
			} else if hasWords(cell) && i < len(names) && len(names[i]) <= maxNameBytes {
				delete(unused, i)
			}
		}
		rows = append(rows, statement)
	}
	if len(unused) == 0 {
		rows = rows[1:]
	}
	for _, row := range rows {
		s.add(row)
	}
}

// maxNameBytes cuts a column's name, which is repeated in every row.
const maxNameBytes = 60

// namedCells writes a row as "name: cell; name: cell".
func namedCells(names, cells []string) string {
	var parts []string
	for i, cell := range cells[:min(len(cells), len(names))] {
		if cell = strings.TrimSpace(cell); cell != "" {
			parts = append(parts, strings.TrimPrefix(tail(strings.TrimSpace(names[i]), maxNameBytes)+": "+cell, ": "))
		}
	}
	return strings.Join(parts, "; ")
}
