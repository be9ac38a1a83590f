package settings

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Guest is what a game.toml says.
type Guest struct {
	Name, Tagline string   // empty if they are left out
	Run           []string // the program and its arguments
	Picture       string
	Players       int
	Credits       int
	Minutes       int // 0 is no limit
	IdleSeconds   int
	Window        bool
	Keys          map[input.Button]input.Code
}

// The keys of game.toml without which a guest cannot be played, or could be given away.
const (
	GuestRun     ID = "run"
	GuestCredits ID = "credits"
	GuestMinutes ID = "minutes"
)

// GuestSchema returns the keys of game.toml. Those but the controls are above any heading.
func GuestSchema() *Schema {
	keys := []*Key{
		{ID: "name", Allowed: "1 to 24 Latin letters, digits and signs", canon: cabinetName, whyNot: whyNotName},
		{ID: "tagline", Allowed: "up to 200 Latin letters, digits and signs", whyNot: missingFromFont, canon: func(text string) (string, bool) {
			return text, utf8.RuneCountInString(text) <= 200 && missingFromFont(text) == ""
		}},
		{ID: GuestRun, Allowed: "a command of up to 500 characters, with its quotes in pairs", whyNot: whyNotPath, canon: func(text string) (string, bool) {
			return text, isLine(text) && strings.TrimSpace(commandWord.ReplaceAllString(text, "")) == ""
		}},
		{ID: "picture", Allowed: "the name of a PNG or JPEG file in the game's folder", whyNot: whyNotPath, canon: func(text string) (string, bool) {
			return text, isLine(text) && !strings.Contains(text, `\`)
		}},
		span("players", 1, 1, input.Seats, 1, ""),
		creditsKey(GuestCredits, 1),
		minutesKey(),
		span("idle_seconds", 60, 1, 3600, 60, ""),
		toggle("window", false, ""),
	}
	for _, b := range AllControls {
		if b.IsPlayers() {
			keys = append(keys, &Key{
				ID: guestKeyID(b), Default: none, canon: guestKey,
				Allowed: "none, a letter or digit, a name such as space, up or leftctrl, mouseleft or mouseright",
			})
		}
	}
	return (&Schema{}).withKeys(keys)
}

func isLine(text string) bool {
	return text != "" && len(text) <= 500 && !strings.ContainsFunc(text, unicode.IsControl)
}

// whyNotPath knows that TOML makes a tab of the \t in "art\title.png".
func whyNotPath(text string) string {
	if strings.Contains(text, `\`) || strings.ContainsFunc(text, unicode.IsControl) {
		return "since a folder's name must be followed by / and not by a backslash"
	}
	return ""
}

func guestKeyID(b input.Button) ID { return ID("keys." + b.String()) }

func minutesKey() *Key {
	k := span(GuestMinutes, 0, 0, 600, 1, "")
	bare := k.canon
	k.Allowed = "a whole number from 1 to 600, or none"
	k.canon = func(text string) (string, bool) { return bare(strings.Replace(strings.ToLower(text), none, "0", 1)) }
	return k
}

// otherKeyNames are those that game engines use.
var otherKeyNames = map[string]string{
	"return": "enter", "escape": "esc", "mouseleft": "code272", "mouseright": "code273",
	"ctrl": "leftctrl", "lctrl": "leftctrl", "rctrl": "rightctrl", "alt": "leftalt", "lalt": "leftalt", "ralt": "rightalt",
	"shift": "leftshift", "lshift": "leftshift", "rshift": "rightshift",
}

func guestKey(name string) (string, bool) {
	name = strings.NewReplacer(" ", "", "arrow", "").Replace(strings.ToLower(name))
	code, ok := parseKey(cmp.Or(otherKeyNames[name], name))
	return KeyName(code), ok && (code == 0 || inputdev.IsHarmless(code) || code == inputdev.MouseLeft || code == inputdev.MouseRight)
}

// Quotes keep a word together. No other sign means anything, since no shell reads the command.
var commandWord, quotedPart = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|[^\s"'])+`), regexp.MustCompile(`"([^"]*)"|'([^']*)'`)

// Guest returns what the values of a [GuestSchema] say.
func (s *Schema) Guest(file File) Guest {
	value := func(id ID) string { return cmp.Or(file[id], s.Find(id).Default) }
	g := Guest{
		Name: value("name"), Tagline: value("tagline"), Picture: value("picture"), Players: atoi(value("players")), Credits: atoi(value(GuestCredits)),
		Minutes: atoi(value(GuestMinutes)), IdleSeconds: atoi(value("idle_seconds")), Window: value("window") == "true", Keys: map[input.Button]input.Code{},
	}
	for _, word := range commandWord.FindAllString(value(GuestRun), -1) {
		g.Run = append(g.Run, quotedPart.ReplaceAllString(word, "$1$2"))
	}
	for _, b := range AllControls {
		if code, _ := parseKey(file[guestKeyID(b)]); code != 0 {
			g.Keys[b] = code
		}
	}
	return g
}
