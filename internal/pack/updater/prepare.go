//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/pack/tool"
	"github.com/kiosk/kiosk/internal/platform/disk"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

const (
	// maxPackage is the largest package file, in bytes. It passes through memory.
	maxPackage = 128 << 20
	// spareRoom is left for the game's saves and for dpkg's own files, in bytes.
	spareRoom = 32 << 20
)

const (
	readOnly     = "the system is read-only"
	makeWritable = "make it writable, or replace the card if it went so by itself"
	largerCard   = "export a backup and write a larger card"
)

func (s system) prepare(o offer, installed dpkg.Package) error {
	path := filepath.Join(bootDir, o.file)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.Size() > maxPackage:
		return &fault.Error{Reason: fmt.Sprintf("it is larger than %d MiB", maxPackage>>20), Cure: "install it with apt"}
	}
	if err := dpkg.Unpack(path, io.Discard); err != nil {
		logged(err)
		return errDamaged
	}
	// The old version is on the card as a package too, and twice while it is packed or put back.
	room, err := roomBeyond(info.Size() + o.Size + 2*installed.Size + spareRoom)
	if err != nil {
		return err
	}
	for _, step := range []func() error{
		func() error { return errors.Join(os.MkdirAll(s.home, 0o755), os.Mkdir(s.work, 0o700)) },
		func() error { return copyFile(path, filepath.Join(s.work, string(newVersion)), 0o644) },
		func() error { return s.repack(filepath.Join(s.work, string(oldVersion))) },
		func() error { return s.copySaves(room) },
		s.pin,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	unix.Sync()
	return nil
}

// roomBeyond returns how many bytes the system can keep beyond those that are needed.
func roomBeyond(need int64) (int64, error) {
	var free int64
	for _, dir := range []string{"/etc", "/usr", "/var/lib"} {
		if disk.Volatile(dir) != "" {
			return 0, &fault.Error{Reason: readOnly, Cure: "take the overlayroot word out of cmdline.txt until the update is done"}
		}
		if errors.Is(unix.Access(dir, unix.W_OK), unix.EROFS) {
			return 0, &fault.Error{Reason: readOnly, Cure: makeWritable}
		}
		var stat unix.Statfs_t
		if err := unix.Statfs(dir, &stat); err != nil {
			return 0, err
		}
		if free = int64(stat.Bavail) * int64(stat.Bsize); free < need { //nolint:unconvert // its type differs between systems
			return 0, errFull(need - free)
		}
	}
	return free - need, nil
}

func errFull(short int64) error {
	return &fault.Error{Reason: fmt.Sprintf("the card is full, and it needs %d MiB more", short>>20+1), Cure: largerCard}
}

var unitProgram = regexp.MustCompile(`(?m)^ExecStart=\S+`)

// pinned returns the paths of a unit that overrides the package's, and of the link that starts it.
func (s system) pinned() (unit, link string) {
	name := s.game.Updater() + ".service"
	return "/etc/systemd/system/" + name, "/etc/systemd/system/multi-user.target.wants/" + name
}

// pin keeps this updater in charge until the update ends. The new package's own may be what is broken.
func (s system) pin() error {
	unit, link := s.pinned()
	program := filepath.Join(s.work, "updater")
	text, err := os.ReadFile("/usr/lib/systemd/system/" + filepath.Base(unit))
	if err := errors.Join(err, copyFile("/proc/self/exe", program, 0o755), os.MkdirAll(filepath.Dir(link), 0o755)); err != nil {
		return err
	}
	unix.Sync() // the unit must not reach the card before its program
	if err := replace(unit, unitProgram.ReplaceAllLiteral(text, []byte("ExecStart="+program))); err != nil {
		return err
	}
	return os.Symlink(unit, link)
}

func (s system) tidy() {
	if _, err := os.Stat(s.work); err != nil {
		return
	}
	unit, link := s.pinned()
	logged(errors.Join(os.RemoveAll(link), os.RemoveAll(unit)))
	unix.Sync() // nor may the program leave it before its unit
	logged(os.RemoveAll(s.work))
	_, err := tool.Output("systemctl", "daemon-reload")
	logged(err)
}
