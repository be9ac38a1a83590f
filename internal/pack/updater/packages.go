//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/pack/tool"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

const (
	// maxOffers keeps a folder full of packages from holding up every start.
	maxOffers = 20
	// installTime allows for a slow card, and for waiting until apt has finished.
	installTime = 10 * time.Minute
)

func (system) offers() ([]offer, error) {
	entries, _ := os.ReadDir(bootDir) // a PC may have no such folder
	var offers []offer
	for _, entry := range entries {
		// A Mac leaves a file whose name starts with a dot beside each that it copies.
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".deb") && name[0] != '.' && entry.Type().IsRegular() {
			offers = append(offers, offer{file: name})
		}
	}
	switch {
	case len(offers) > maxOffers:
		return nil, &fault.Error{Reason: fmt.Sprintf("there are more than %d packages on the card", maxOffers), Cure: "delete the old ones"}
	case len(offers) > 0 && isStick(diskOf(bootDir), diskOf("/")):
		return nil, &fault.Error{Reason: bootDir + " is on a USB stick", Cure: "unplug the stick"}
	}
	for i, o := range offers {
		p, err := dpkg.Read(filepath.Join(bootDir, o.file))
		logged(err)
		offers[i].Package, offers[i].unreadable = p, err != nil
	}
	return offers, nil
}

// isStick is for a stick that copies the id of the card's boot partition, and is
// mounted in its place. A system that is all on one USB disk is its owner's choice.
func isStick(boot, root string) bool { return strings.Contains(boot, "/usb") && boot != root }

// diskOf returns the folder in sysfs of the disk that a folder's partition is on, or "".
func diskOf(dir string) string {
	var stat unix.Stat_t
	if unix.Stat(dir, &stat) != nil {
		return ""
	}
	device := uint64(stat.Dev) //nolint:unconvert // its type differs between systems
	partition, _ := filepath.EvalSymlinks(fmt.Sprintf("/sys/dev/block/%d:%d", unix.Major(device), unix.Minor(device)))
	disk, _ := filepath.Split(partition)
	return disk
}

func (system) packages() (dpkg.Database, error) { return dpkg.Installed() }

func (s system) install(which copyOf) error {
	ctx, cancel := context.WithTimeout(context.Background(), installTime)
	defer cancel()
	for {
		cmd := exec.CommandContext(ctx, "dpkg", "--force-confold", "--install", filepath.Join(s.work, string(which)))
		cmd.WaitDelay = time.Second // a script of the package's may outlive dpkg
		_, err := tool.Run(cmd)
		if err == nil || !strings.Contains(err.Error(), "locked by another process") {
			unix.Sync() // dpkg flushes its own files, but not what the package's scripts write
			return err
		}
		time.Sleep(lookEvery)
	}
}

// repack makes a package of the installed version, since nothing keeps the file that it came from.
func (s system) repack(path string) error {
	tree := path + ".tree"
	defer os.RemoveAll(tree) //nolint:errcheck // tidy removes it too
	files, filesErr := tool.Output("dpkg-query", "--listfiles", s.game.Package())
	scripts, scriptsErr := tool.Output("dpkg-query", "--control-path", s.game.Package())
	status, statusErr := tool.Output("dpkg-query", "--status", s.game.Package())
	err := errors.Join(filesErr, scriptsErr, statusErr)
	for file := range strings.Lines(files) {
		file = strings.TrimSuffix(file, "\n")
		// The list has folders too, and files that the owner has told dpkg to leave out.
		if info, statErr := os.Lstat(file); statErr == nil && info.Mode().IsRegular() {
			err = errors.Join(err, copyFile(file, filepath.Join(tree, file), info.Mode()))
		}
	}
	for script := range strings.FieldsSeq(scripts) {
		err = errors.Join(err, copyFile(script, filepath.Join(tree, "DEBIAN", filepath.Ext(script)[1:]), 0o755))
	}
	var control []byte
	for line := range strings.Lines(status) {
		if !strings.HasPrefix(line, "Status:") && !strings.HasPrefix(line, "Config-Version:") {
			control = append(control, line...)
		}
	}
	if err = errors.Join(err, os.WriteFile(filepath.Join(tree, "DEBIAN", "control"), control, 0o644)); err != nil {
		return err
	}
	_, err = tool.Output("dpkg-deb", "-Znone", "--build", tree, path)
	return err
}

func copyFile(from, to string, mode fs.FileMode) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(to), 0o755), os.WriteFile(to, data, mode))
}
