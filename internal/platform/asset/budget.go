package asset

import (
	"bytes"
	"fmt"
	"io/fs"
)

// Budget limits something that a file can ask for any amount of. Spend it before allocating.
type Budget struct {
	Limit int
	What  string // in the plural, and the cure
	used  int
}

// Pixels returns the budget for the sprites that one file makes.
func Pixels() Budget {
	return Budget{Limit: MaxPixels, What: "pixels in its sprites: divide it into several"}
}

// Entries returns the budget for the entries of a file of XML or JSON, and for what is made of them.
func Entries() Budget { return Budget{Limit: 250_000, What: "entries: divide it into several"} }

// Spend takes so many things of some size.
func (b *Budget) Spend(count, size int) error {
	if count < 0 || size < 0 {
		return fmt.Errorf("it is damaged: it has a size of %dx%d", count, size)
	}
	if size > 0 && count > (b.Limit-b.used)/size {
		return fmt.Errorf("it has over %d %s", b.Limit, b.What)
	}
	b.used += count * size
	return nil
}

// Text reads a file of XML or JSON of up to 16 MiB. It spends an entry on each element or object, since
// one takes a hundred times its bytes once it is decoded.
func Text(files fs.FS, name string, entries *Budget) ([]byte, error) {
	text, err := Read(files, name, 16, "divide it into several")
	if err != nil {
		return nil, err
	}
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff")))
	return text, entries.Spend(bytes.Count(text, []byte("<"))+bytes.Count(text, []byte("{")), 1)
}
