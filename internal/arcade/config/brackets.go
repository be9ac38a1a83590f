package config

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// A closing bracket is looked for only so far, and in vain only so often, so
// that no file holds up the start.
const maxGroupLines, maxUnclosed = 50, 20

// token keeps a quoted text and a note whole, so that signs inside them do not count.
var token = regexp.MustCompile(` +|` + quotedText + `|[#;].*|[^\[\]{},=:#;\n]+|(?s:.)`)

// A group is a list or an inline table that is not TOML, split so that a bad
// item costs only itself.
type group struct {
	items  []item
	closer string // "" if it is not closed
	extra  int    // how many lines it takes after the first
	after  string // what follows the closer
}

type item struct {
	text string
	line int // counted from the group's first, which is 0
}

// splitGroup splits text that starts with [ or { at its own commas and line ends.
func splitGroup(text string) (g group) {
	depth, start, startLine := 0, 1, 0
	for at := 0; at < len(text) && g.closer == ""; {
		t := token.FindString(text[at:])
		switch t {
		case "[", "{":
			depth++
		case "]", "}":
			depth--
		case "\n":
			g.extra++
		}
		if depth == 0 || depth == 1 && (t == "," || t == "\n") {
			if written := strings.TrimSpace(text[start:at]); withoutNote(written) != "" {
				g.items = append(g.items, item{written, startLine})
			}
			start, startLine = at+1, g.extra
		}
		at += len(t)
		if depth == 0 {
			g.closer, g.after = t, text[at:]
		}
	}
	return g
}

// typedLines returns the first of lines, with the others that its brackets enclose.
func (p *parser) typedLines(lines []string) []string {
	taken := []string{tidy(lines[0])}
	parts := nameAndValue.FindStringSubmatch(taken[0])
	if parts == nil || strings.IndexAny(parts[2], "[{") != 0 || p.unclosed == maxUnclosed {
		return taken
	}
	value := []string{parts[2]}
	for _, line := range lines[1:min(len(lines), maxGroupLines)] {
		value = append(value, tidy(line))
	}
	g := splitGroup(strings.Join(value, "\n"))
	if g.closer == "" {
		p.unclosed++
		return taken
	}
	return append(taken, value[1:1+g.extra]...)
}

// items returns what is in a group, or reports why it cannot be read.
func (p *parser) items(id settings.ID, text string) ([]item, bool) {
	switch g := splitGroup(text); {
	case g.closer == "":
		p.mistake(fmt.Sprintf("the %c of %s is not closed", text[0], id), "close it, and put any text that has # or ; in quotes")
	case withoutNote(g.after) != "":
		p.mistake(fmt.Sprintf("%s has more text after its %s", id, g.closer), "move that to a line of its own")
	default:
		return g.items, true
	}
	return nil, false
}

func (p *parser) inlineTable(id settings.ID, text string) {
	items, _ := p.items(id, text)
	first := p.line
	for _, it := range items {
		p.line = first + it.line
		p.typed(string(id), it.text)
	}
}

func (p *parser) list(key *settings.Key, text string) {
	items, ok := p.items(key.ID, text)
	if !ok {
		return
	}
	var words []string
	for _, it := range items {
		words = append(words, strings.Trim(withoutNote(it.text), doubleQuotes+singleQuotes))
	}
	p.assign(key, strings.Join(words, " "))
}

func takesList(key *settings.Key) bool { return key.ID == settings.BlockedInitials }
