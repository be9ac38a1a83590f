package settings

import (
	"maps"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/pin"
)

// Locked is the PIN while its line cannot be read and no earlier one is known. No digits match it.
const Locked pin.Hash = unreadable

var fourDigits = matching(`^\d{4}$`, 4)

func pinSetting() *Key {
	k := optionalText(&Key{
		ID: MenuPIN, Default: none, Allowed: "four digits, or none",
		Help: "The PIN that the operator menu asks for. If it is forgotten, write a new one here.",
		canon: func(text string) (string, bool) {
			switch {
			case isOff(text) || text == "":
				return none, true
			case pin.Hash(text).Valid():
				return text, true
			}
			return fourDigits(strings.NewReplacer(" ", "", "-", "").Replace(text))
		},
	}, func(s *Settings) *pin.Hash { return &s.PIN })
	k.get = func(s *Settings) string {
		if s.PIN == "" {
			return none
		}
		return Hidden
	}
	return k
}

// Hidden is shown in place of a PIN.
const Hidden = "****"

// HasClearPIN reports whether st holds a PIN's digits, as release 2 stored them.
func (st Stored) HasClearPIN() bool {
	o := st.Menu[MenuPIN]
	return isClear(st.File[MenuPIN]) || isClear(o.Value) || isClear(o.Replaced)
}

func isClear(value string) bool {
	_, digits := fourDigits(value)
	return digits
}

// HashPINs returns st and r with hashes in place of digits. The file's PIN gets the hash
// that st has for it, if any, so that an unchanged line still compares equal.
func (st Stored) HashPINs(r Reading) (Stored, Reading) {
	hashed := func(value string) string {
		if isClear(value) {
			return string(pin.New(value, r.Salt))
		}
		return value
	}
	if st.HasClearPIN() {
		st.File, st.Menu = maps.Clone(st.File), maps.Clone(st.Menu)
		if value, set := st.File[MenuPIN]; set {
			st.File[MenuPIN] = hashed(value)
		}
		if o, set := st.Menu[MenuPIN]; set {
			st.Menu[MenuPIN] = Override{hashed(o.Value), hashed(o.Replaced)}
		}
	}
	digits := r.Values[MenuPIN]
	if !isClear(digits) {
		return st, r
	}
	r.Values = maps.Clone(r.Values)
	for _, stored := range []string{st.Menu[MenuPIN].Replaced, st.File[MenuPIN]} {
		if pin.Hash(stored).Matches(digits) {
			r.Values[MenuPIN] = stored
			return st, r
		}
	}
	r.Values[MenuPIN] = hashed(digits)
	return st, r
}
