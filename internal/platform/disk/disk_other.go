//go:build !unix

package disk

import "os"

// Volatile returns "": only Linux has such file systems.
func Volatile(string) string { return "" }

// Access can tell here only whether the file exists.
func Access(path string, _ Use) error {
	_, err := os.Stat(path)
	return err
}
