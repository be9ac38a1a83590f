package fakedisk

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"syscall"

	"github.com/kiosk/kiosk/internal/arcade/store"
)

var _ store.FS = (*Disk)(nil)

// Path implements [store.FS].
func (*Disk) Path(name string) string { return path.Join("/state", name) }

type claim struct{ disk *Disk }

func (c *claim) Held() bool {
	defer c.disk.hold()()
	return c.disk.lock == c
}

func (c *claim) Close() error {
	defer c.disk.hold()()
	if c.disk.lock == c {
		c.disk.lock = nil
	}
	return nil
}

// Lock implements [store.FS].
func (d *Disk) Lock() (store.Lock, error) {
	defer d.hold()()
	if err := d.call(); err != nil {
		return nil, err
	}
	if d.lock != nil {
		return nil, store.ErrLocked
	}
	d.lock = &claim{d}
	return d.lock, nil
}

// Writable implements [store.FS].
func (d *Disk) Writable() error {
	defer d.hold()()
	switch err := d.call(); {
	case err != nil:
		return err
	case d.readOnly:
		return syscall.EROFS
	case d.full:
		return syscall.ENOSPC
	}
	return nil
}

// List implements [store.FS].
func (d *Disk) List() ([]string, error) {
	defer d.hold()()
	if err := d.call(); err != nil {
		return nil, err
	}
	return slices.Sorted(maps.Keys(d.files)), nil
}

// ReadFile implements [store.FS].
func (d *Disk) ReadFile(name string, limit int) ([]byte, error) {
	defer d.hold()()
	if err := d.call(); err != nil {
		return nil, err
	}
	f := d.files[name]
	if f == nil {
		return nil, syscall.ENOENT
	}
	return slices.Clone(f.data[:min(len(f.data), limit)]), nil
}

// Replace implements [store.FS]: open, write, fsync, close and rename.
func (d *Disk) Replace(name string, data []byte) error {
	defer d.hold()()
	temporary, f := "."+name+strconv.Itoa(d.calls), &file{}
	if err := d.change(change{file: f, to: temporary}); err != nil {
		return err
	}
	err := d.fill(f, data)
	if err == nil {
		err = d.change(change{f, temporary, name})
	}
	if err != nil {
		_ = d.change(change{file: f, from: temporary}) // which may fail too, and leave it
	}
	return err
}

func (d *Disk) fill(f *file, data []byte) error {
	f.data = slices.Clone(data[:len(data)/2]) // what a failing write leaves
	if err := d.writeCall(); err != nil {
		return err
	}
	if d.full {
		return syscall.ENOSPC
	}
	f.data = slices.Clone(data)
	if err := d.writeCall(); err != nil {
		return err
	}
	f.synced = true
	return d.call()
}

// Rename implements [store.FS].
func (d *Disk) Rename(from, to string) error {
	defer d.hold()()
	return d.change(change{d.files[from], from, to})
}

// Remove implements [store.FS].
func (d *Disk) Remove(name string) error {
	defer d.hold()()
	return d.change(change{file: d.files[name], from: name})
}

// Sync implements [store.FS].
func (d *Disk) Sync() error {
	defer d.hold()()
	if err := d.writeCall(); err != nil {
		return err
	}
	d.durable, d.pending = maps.Clone(d.files), nil
	return nil
}

func (d *Disk) change(c change) error {
	if err := d.writeCall(); err != nil {
		return err
	}
	if c.file == nil {
		return syscall.ENOENT
	}
	d.files.apply(c)
	d.pending = append(d.pending, c)
	return nil
}
