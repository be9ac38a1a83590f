//go:build unix

package disk

import "golang.org/x/sys/unix"

// volatileKinds are the file systems that a restart empties, by their numbers in
// the kernel's linux/magic.h.
var volatileKinds = map[int64]string{0x794c7630: "an overlay", 0x01021994: "a tmpfs", 0x858458f6: "a ramfs"}

// Volatile names the folder's file system if what is written there will not last.
// It returns "" for a folder that cannot be examined, since writing will say why.
func Volatile(dir string) string {
	var disk unix.Statfs_t
	if unix.Statfs(dir, &disk) != nil {
		return ""
	}
	return volatileKinds[int64(disk.Type)&(1<<32-1)] //nolint:unconvert // its type differs between systems
}

// Access returns why this user may not use a file in that way, or nil. It opens nothing.
func Access(path string, use Use) error { return unix.Access(path, uint32(use)) }
