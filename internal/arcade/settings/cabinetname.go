package settings

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// LongestName is the most characters of a cabinet's or a game's.
const LongestName = 24

// spellings are for the letters and signs that Unicode does not split into a
// plain one and an accent.
var spellings = strings.NewReplacer(
	"ß", "ss", "ẞ", "SS", "æ", "ae", "Æ", "AE", "œ", "oe", "Œ", "OE", "ø", "o", "Ø", "O",
	"ł", "l", "Ł", "L", "đ", "d", "Đ", "D", "ð", "d", "Ð", "D", "þ", "th", "Þ", "Th",
	"ħ", "h", "Ħ", "H", "ŧ", "t", "Ŧ", "T", "ŋ", "ng", "Ŋ", "Ng", "ı", "i",
	"‘", "'", "’", "'", "‚", "'", "“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`,
)

// cabinetName brings a name within the font.
func cabinetName(text string) (string, bool) {
	name := ScreenSpelling(text)
	return name, name != "" && utf8.RuneCountInString(name) <= LongestName && !strings.ContainsFunc(name, notInFont)
}

func missingFromFont(text string) string {
	for _, r := range text {
		if strings.ContainsFunc(ScreenSpelling(string(r)), notInFont) {
			return fmt.Sprintf("since the screen has no %q", string(r))
		}
	}
	return ""
}

func whyNotName(text string) string {
	if why := missingFromFont(text); why != "" {
		return why
	}
	if n := utf8.RuneCountInString(ScreenSpelling(text)); n > LongestName {
		return fmt.Sprintf("which takes %d characters", n)
	}
	return ""
}

// notInFont counts the two invisible signs of Latin-1 as missing.
func notInFont(r rune) bool { return !unicode.IsPrint(r) || r > unicode.MaxLatin1 && r != '€' }

// ScreenSpelling keeps the letters that the font has, and writes the others plainly.
func ScreenSpelling(text string) string {
	var spelt strings.Builder
	for _, r := range norm.NFC.String(text) {
		if notInFont(r) {
			spelt.WriteString(PlainSpelling(string(r)))
		} else {
			spelt.WriteRune(r)
		}
	}
	return spelt.String()
}

// PlainSpelling writes Latin letters and signs without their accents.
func PlainSpelling(text string) string {
	return spellings.Replace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.Is(unicode.Dash, r):
			return '-'
		default:
			return r
		}
	}, norm.NFKD.String(text)))
}
