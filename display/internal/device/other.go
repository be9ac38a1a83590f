//go:build !unix

package device

import "io/fs"

// Open fails: there are no device nodes here.
func Open(path string) (Node, error) { return nil, Refusal(path, fs.ErrNotExist) }

// Adopt finds none.
func Adopt(string) []Foreign { return nil }
