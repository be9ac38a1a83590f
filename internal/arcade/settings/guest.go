package settings

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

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
	line := func(most int) func(string) (string, bool) {
		return func(text string) (string, bool) {
			return text, text != "" && len(text) <= most && !strings.ContainsFunc(text, unicode.IsControl)
		}
	}
	keys := []*Key{
		{ID: "name", Allowed: "1 to 24 Latin letters, digits and signs", canon: cabinetName, whyNot: whyNotName},
		{ID: "tagline", Allowed: "a line of up to 200 characters", canon: line(200)},
		{ID: GuestRun, Allowed: "a command of up to 500 characters, with its quotes in pairs", canon: func(text string) (string, bool) {
			_, fits := line(500)(text)
			return text, fits && strings.TrimSpace(commandWord.ReplaceAllString(text, "")) == ""
		}},
		{ID: "picture", Allowed: "the name of a PNG or JPEG file in the game's folder", canon: line(255)},
		span("players", 1, 1, input.Seats, 1, ""),
		creditsKey(GuestCredits, 1),
		orNone(span(GuestMinutes, 0, 0, 600, 1, "")),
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

func guestKeyID(b input.Button) ID { return ID("keys." + b.String()) }

func orNone(k *Key) *Key {
	bare := k.canon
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
	code, ok := parseKey(cmp.Or(otherKeyNames[strings.ToLower(name)], name))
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
