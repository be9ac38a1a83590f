// Package disk tells what kind of file system a folder is on, and who may use a file.
package disk

// Use is a way of using a file, with the numbers of access(2).
type Use uint32

// The uses.
const (
	Read      Use = 4
	ReadWrite Use = 6
)
