package config

import (
	"regexp"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

var (
	namesPIN    = regexp.MustCompile(`(?i)menu.?p|(^|[^a-z])pin|pass`)
	quotation   = regexp.MustCompile(`"(?:\\.|[^"\\])*"`)
	threeDigits = regexp.MustCompile(`\pN.*\pN.*\pN`)
	onlyDigits  = regexp.MustCompile(`^[^\pL]*$`)
)

// hidePINs keeps a mistyped PIN off the title screen, where every visitor reads the mistakes.
// It may be on any line that speaks of one, or alone on a line of its own.
func (p *parser) hidePINs(lines []string) {
	hide := func(quoted string) string {
		if threeDigits.MatchString(quoted) {
			return quote(settings.Hidden)
		}
		return quoted
	}
	for i := range p.Mistakes {
		m := &p.Mistakes[i]
		if line := tidy(lines[m.Line-1]); namesPIN.MatchString(line) || onlyDigits.MatchString(withoutNote(line)) {
			m.Problem, m.Cure = quotation.ReplaceAllStringFunc(m.Problem, hide), quotation.ReplaceAllStringFunc(m.Cure, hide)
		}
	}
}
