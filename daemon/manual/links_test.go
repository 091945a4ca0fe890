// Package manual_test checks the README, the changelog and docs/. It is not in docs/, which is installed whole.
package manual_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../.."

var (
	fencedCode  = regexp.MustCompile("(?ms)^```.*?^```")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func prose(t *testing.T, path string) string {
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	return fencedCode.ReplaceAllString(string(page), "")
}

// anchors returns those that GitHub gives a page's headings.
func anchors(page string) (all []string) {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return all
}

func pages(t *testing.T) []string {
	paths, err := filepath.Glob(root + "/docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	return paths
}

func TestEveryRelativeLinkAndAnchorResolves(t *testing.T) {
	for _, path := range append(pages(t), root+"/README.md", root+"/CHANGELOG.md") {
		for _, match := range link.FindAllStringSubmatch(inlineCode.ReplaceAllString(prose(t, path), ""), -1) {
			if strings.Contains(match[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(match[1], "#")
			target := path
			if file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			_, err := os.Stat(target)
			if assert.NoError(t, err, "%s links to %s", path, match[1]) && anchor != "" {
				assert.Contains(t, anchors(prose(t, target)), anchor, "%s links to %s", path, match[1])
			}
		}
	}
}

func TestTheReadmeLinksToEveryPage(t *testing.T) {
	readme := prose(t, root+"/README.md")
	for _, path := range pages(t) {
		assert.True(t, strings.Contains(readme, "(docs/"+filepath.Base(path)+")"), path)
	}
}
