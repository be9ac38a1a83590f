package starter

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// names are a Title's Name and Program.
type names struct{ title, program string }

var (
	// validTitle is what the cabinet's font has.
	validTitle = regexp.MustCompile(`^[ -~¡-¬®-þ]{1,24}$`)
	word       = regexp.MustCompile(`[a-z0-9]+`)
	marks      = regexp.MustCompile(`[\p{Mn}']`)
)

// namesFrom gives a game a name for its screen, and one that a package can have.
func namesFrom(name string) (names, error) {
	spaced := strings.NewReplacer("-", " ", "_", " ", "’", "'").Replace(norm.NFC.String(name))
	n := names{title: strings.ToUpper(strings.Join(strings.Fields(spaced), " "))}
	n.program = strings.Join(word.FindAllString(marks.ReplaceAllString(norm.NFD.String(strings.ToLower(n.title)), ""), -1), "-")
	if !validTitle.MatchString(n.title) || n.program == "" {
		return n, fmt.Errorf("a game cannot be named %q: give -name up to 24 Latin letters, digits and signs", name)
	}
	if len(n.program) < 2 || unicode.IsDigit(rune(n.program[0])) || sysname.Game(n.program) == sysname.Own {
		n.program = "game-" + n.program
	}
	return n, nil
}
