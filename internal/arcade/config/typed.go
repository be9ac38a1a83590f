package config

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/width"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// This is the one rule for a line that is not TOML: a name, = or :, a value with
// or without quotes, and perhaps a note after #, ; or //. The key judges the value.

const (
	// maxBracketLines is how far a closing bracket is looked for, so that no file holds up the start.
	maxBracketLines = 50

	doubleQuotes = `"“”„«»`
	singleQuotes = `'‘’‚`
	// quotedText is a TOML string, or text between two quotes that look alike.
	quotedText = `"(?:[^"\\\n]|\\.)*"|` +
		`[` + doubleQuotes + `][^\n` + doubleQuotes + `]*[` + doubleQuotes + `]|` +
		`'[^\n']*'|` +
		`[` + singleQuotes + `][^\n` + singleQuotes + `]*[` + singleQuotes + `]`
)

var (
	nameAndValue = regexp.MustCompile(`(?s)^([^=:#;\[\]{}\n]+)[=:] *(.*)$`)
	quotedValue  = regexp.MustCompile(`^(` + quotedText + `) *(?:(?:[#;]|//).*)?$`)
	opensQuote   = regexp.MustCompile(`^[` + doubleQuotes + singleQuotes + `]`)
	doubleQuote  = regexp.MustCompile(`[` + doubleQuotes + `]`)
	// syntaxSign means something in the file, and may also be part of a text.
	syntaxSign = regexp.MustCompile(`^[\[{]|[#;=]| //`)
	noteMark   = regexp.MustCompile(`[#;]|(^| )//`)
	firstWord  = regexp.MustCompile(`^[\w.]*`)
)

// tidy takes out what nobody can see, such as comes with text copied from a web page,
// and narrows the wide characters of an East Asian keyboard.
func tidy(line string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.Is(unicode.Zs, r), r == '\t':
			return ' '
		default:
			return r
		}
	}, width.Fold.String(line)))
}

func withoutNote(text string) string {
	if at := noteMark.FindStringIndex(text); at != nil {
		text = text[:at[0]]
	}
	return strings.TrimSpace(text)
}

// openEnded reports whether a line ends in a bare value, of which more could have followed.
func openEnded(line string) bool {
	return withoutNote(line) == line && strings.TrimRight(line, doubleQuotes+singleQuotes+"]}") == line
}

// typed reads the setting that starts at the first of lines, and returns how many it took.
func (p *parser) typed(lines []string) int {
	text := tidy(lines[0])
	parts := nameAndValue.FindStringSubmatch(text)
	if parts == nil {
		p.expect(idOf(p.table, firstWord.FindString(text)))
		p.mistake(notASetting(withoutNote(text)))
		return 1
	}
	id, value := idOf(p.table, dottedName(parts[1])), parts[2]
	key := p.schema.Find(id)
	if p.expect(id); strings.IndexAny(value, "[{") == 0 && (key == nil || !accepts(key, value)) {
		return p.brokenBrackets(id, lines)
	}
	if key != nil {
		p.typedValue(key, value)
	} else {
		p.unknown(id)
	}
	return 1
}

// brokenBrackets makes one mistake of a list or an inline table that is not TOML. It takes
// the lines up to the closing bracket, or they would be read as settings of the table above.
func (p *parser) brokenBrackets(id settings.ID, lines []string) (taken int) {
	taken, depth := 1, 0
	for i, line := range lines[:min(len(lines), maxBracketLines)] {
		line = withoutNote(line)
		if depth += strings.Count(line, "[") + strings.Count(line, "{") - strings.Count(line, "]") - strings.Count(line, "}"); depth <= 0 {
			taken = i + 1
			break
		}
	}
	text := strings.ToLower(strings.Join(lines[:taken], "\n"))
	for _, k := range p.schema.Keys {
		if _, name := k.ID.Split(); strings.HasPrefix(string(k.ID), string(id)+".") && strings.Contains(text, name) {
			p.expect(k.ID)
		}
	}
	if !p.lost {
		p.mistake(fmt.Sprintf("the brackets of %s cannot be read", quote(string(id))), "write each setting on a line of its own, as name = value with no brackets")
	}
	return taken
}

func dottedName(written string) string {
	parts := strings.Split(written, ".")
	for i, part := range parts {
		parts[i] = strings.Trim(part, " "+doubleQuotes+singleQuotes)
	}
	return strings.Join(parts, ".")
}

func (p *parser) typedValue(key *settings.Key, text string) {
	quoted, bare, sign := quotedValue.FindStringSubmatch(text), withoutNote(text), strings.TrimSpace(syntaxSign.FindString(text))
	switch {
	case quoted != nil:
		p.assign(key, unquote(quoted[1]))
	case opensQuote.MatchString(bare) || len(doubleQuote.FindAllString(bare, -1))%2 == 1:
		p.mistake(strayQuote(key, text))
	case sign != "" && (accepts(key, sign) || accepts(key, text)):
		p.mistake(twoMeanings(key, sign, text))
	case bare == "":
		p.mistake(fmt.Sprintf("%s has no value", key.ID), "use "+key.Allowed)
	default:
		p.assign(key, bare)
	}
}

func accepts(key *settings.Key, text string) bool {
	_, err := key.Parse(text)
	return err == nil
}

// unquote keeps the meaning of TOML's escapes.
func unquote(quoted string) string {
	var decoded struct{ Text string }
	if toml.Unmarshal([]byte("Text = "+quoted), &decoded) == nil {
		return decoded.Text
	}
	runes := []rune(quoted)
	return string(runes[1 : len(runes)-1])
}
