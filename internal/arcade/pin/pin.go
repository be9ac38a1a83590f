// Package pin hashes the operator menu's PIN, so that no save or backup holds its digits.
package pin

import (
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"sync"
)

// rounds is as slow as a Pi can afford, since a PIN in kiosk.toml is hashed at every start.
const rounds = 100_000

// Hash is a PIN's salted hash, as a save holds it.
type Hash string

// Salt makes one PIN's hash differ between cabinets.
type Salt [16]byte

// NewSalt returns a random one.
func NewSalt() (s Salt) {
	_, _ = rand.Read(s[:]) // it never fails
	return s
}

var (
	scheme = fmt.Sprintf("pbkdf2-sha256$%d$", rounds)
	form   = regexp.MustCompile(`^` + regexp.QuoteMeta(scheme) + `([0-9a-f]{32})\$[0-9a-f]{64}$`)
	// known keeps each result, since a start asks for the same one several times.
	known sync.Map
)

// New hashes a PIN. It may take a good part of a second on a Pi.
func New(digits string, salt Salt) Hash {
	key := string(salt[:]) + digits
	if h, ok := known.Load(key); ok {
		return h.(Hash)
	}
	sum, _ := pbkdf2.Key(sha256.New, digits, salt[:], rounds, sha256.Size) // these sizes are valid
	h := Hash(fmt.Sprintf("%s%x$%x", scheme, salt, sum))
	known.Store(key, h)
	return h
}

// Valid reports whether h has the form of a hash.
func (h Hash) Valid() bool { return form.MatchString(string(h)) }

// Matches reports whether h is the hash of these digits. It is as slow as [New].
func (h Hash) Matches(digits string) bool {
	parts := form.FindStringSubmatch(string(h))
	if parts == nil {
		return false
	}
	salt, _ := hex.DecodeString(parts[1]) // the form has only hex digits there
	return New(digits, Salt(salt)) == h
}
