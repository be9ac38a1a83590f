package pin

import "testing"

func TestAHashMatchesOnlyItsOwnPIN(t *testing.T) {
	h, other := New("4329", NewSalt()), New("4329", NewSalt())
	if !h.Matches("4329") || h.Matches("4328") || h == other || Hash("4329").Matches("4329") {
		t.Errorf("the hashes are %s and %s", h, other)
	}
}

// Saves hold this form, so it never changes. The sum is from another implementation of PBKDF2.
func TestTheStoredForm(t *testing.T) {
	const want = "pbkdf2-sha256$100000$00000000000000000000000000000001$9b34ccdacc9cf66f6185b6d5c80fb821297007179a084112ae8f72c0a5b89755"
	if got := New("4329", Salt{15: 1}); got != want {
		t.Errorf("got %s", got)
	}
}
