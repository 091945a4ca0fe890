package yamlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// wrongType matches the decoder's complaint, with its line and the Go type that it wanted.
var wrongType = regexp.MustCompile(`(?s)^line (\d+): cannot unmarshal .* into (.+)$`)

// place is where a value was written.
type place struct {
	node *yaml.Node
	line int
	name string
}

// explainType describes the first value of the wrong type. The decoder tells only its line, which many values may share,
// so the document is decoded again with each node's index in place of its line.
func explainType[T any](data []byte) error {
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil {
		return err
	}
	places := number(nil, &root, "the file")
	mistakes, found := errors.AsType[*yaml.TypeError](root.Decode(new(T)))
	if !found {
		return nil
	}
	for _, mistake := range mistakes.Errors {
		if match := wrongType.FindStringSubmatch(mistake); match != nil {
			index, _ := strconv.Atoi(match[1])
			at := places[index]
			return fmt.Errorf("line %d: %s takes %s, not %s", at.line, at.name, wanted(match[2]), written(at.node, match[2]))
		}
	}
	return nil
}

// number appends the places of a node and of all within it, and sets each node's Line to its index.
func number(places []place, node *yaml.Node, name string) []place {
	places = append(places, place{node, node.Line, name})
	node.Line = len(places) - 1
	for i, child := range node.Content {
		childName := name
		switch {
		case node.Kind == yaml.SequenceNode:
			childName = fmt.Sprintf("item %d of %s", i+1, name)
		case node.Kind == yaml.MappingNode && i%2 == 0:
			childName = "a name in " + name
		case node.Kind == yaml.MappingNode:
			childName = node.Content[i-1].Value
		}
		places = number(places, child, childName)
	}
	return places
}

const pairs = `"name: value" pairs`

func wanted(goType string) string {
	switch {
	case goType == "string":
		return "text"
	case goType == "[]string":
		return "a list of texts, such as [one, two]"
	case strings.HasPrefix(goType, "[]"):
		return `a list, whose items each start with "- "`
	case goType == "bool":
		return "true or false"
	case goType == "int":
		return "a whole number"
	case goType == "float64":
		return "a number, such as 0.05"
	case goType == "time.Duration":
		return "a duration in s, m or h, such as 30s or 5m"
	}
	return pairs
}

func written(node *yaml.Node, goType string) string {
	switch {
	case node.Kind == yaml.SequenceNode:
		return "a list"
	case node.Kind == yaml.MappingNode && strings.HasSuffix(goType, "string"):
		return pairs + ". Quote any text that holds a colon"
	case node.Kind == yaml.MappingNode:
		return pairs
	}
	return fmt.Sprintf("%.40q", node.Value)
}
