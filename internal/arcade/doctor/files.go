package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

// volatileKinds are the file systems that a restart empties, by their numbers in
// the kernel's linux/magic.h.
var volatileKinds = map[int64]string{0x794c7630: "an overlay", 0x01021994: "a tmpfs", 0x858458f6: "a ramfs"}

// volatile names the folder's file system if saves on it will not last.
func volatile(dir store.Dir) string {
	var disk unix.Statfs_t
	if unix.Statfs(string(dir.Existing()), &disk) != nil {
		return "" // Writable reports it
	}
	return volatileKinds[int64(disk.Type)&(1<<32-1)] //nolint:unconvert // its type differs between systems
}

func (m machine) storage(dir store.Dir, readErr error) Finding {
	err := m.writable(dir)
	// That folder is for the service's own user, and not for whoever is asking.
	foreign := errors.Is(err, fs.ErrPermission) && filepath.Clean(string(dir)) == store.ServiceDir
	kind := m.volatile(dir)
	switch {
	case err != nil && !foreign:
		return failed(parts(store.Explain(dir, err)))
	case kind != "":
		return failed(fmt.Sprintf("%s is on %s, so saves will not last past a restart", dir, kind),
			"turn the overlay file system off in raspi-config, or keep the folder on a partition of its own")
	case foreign && errors.Is(readErr, fs.ErrPermission):
		return skipped(fmt.Sprintf("%s belongs to the service", dir), "run sudo kiosk doctor")
	case readErr != nil:
		return failed(parts(readErr))
	case foreign:
		return skipped(fmt.Sprintf("%s can be read and has room, but only the service may write there", dir), "run sudo kiosk doctor")
	}
	return ok(fmt.Sprintf("saves go to %s", dir))
}

func settingsFile(path string, file config.File) Finding {
	if len(file.Mistakes) == 0 {
		if file.Missing {
			return skipped("there is no "+path+", so the defaults apply", "kiosk config example prints one")
		}
		return ok(path + " has no mistakes")
	}
	first, place := file.Mistakes[0], path
	if first.Line > 0 {
		place += fmt.Sprintf(", line %d", first.Line)
	}
	if len(file.Mistakes) > 1 {
		place += fmt.Sprintf(" (first of %d mistakes)", len(file.Mistakes))
	}
	return failed(place+": "+first.Problem, first.Cure)
}
