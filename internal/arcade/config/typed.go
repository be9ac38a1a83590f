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

// typed reads one setting under a table.
func (p *parser) typed(table, text string) {
	parts := nameAndValue.FindStringSubmatch(text)
	if parts == nil {
		p.expect(idOf(table, firstWord.FindString(text)))
		p.mistake(notASetting(withoutNote(text)))
		return
	}
	id, value := idOf(table, dottedName(parts[1])), parts[2]
	if strings.HasPrefix(value, "{") && isTable(p.schema, string(id)) {
		p.inlineTable(id, value)
		return
	}
	p.expect(id)
	if key := p.schema.Find(id); key != nil {
		p.typedValue(key, value)
	} else {
		p.unknown(id)
	}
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
	case sign == "[" && takesList(key):
		p.list(key, text)
	case sign == "[" || sign == "{":
		p.mistake(notOneValue(key))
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
