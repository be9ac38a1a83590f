// Package fakedisk has a disk in memory that fails as real ones do.
package fakedisk

import (
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"syscall"
)

// Disk is a [store.FS] in memory. Each of its methods makes the system calls
// that the real one does, and any of those can fail or be the last before a
// power cut. The zero value is an empty, healthy disk. It is safe for concurrent use.
type Disk struct {
	mu      sync.Mutex
	files   folder   // as a running program sees them
	durable folder   // as of the last Sync
	pending []change // made since then

	calls, writes int
	fault         func(call int) error
	cutAt         int // the first call that finds the power off; 0 for none
	full          bool
	readOnly      bool
	lock          *claim
}

type folder map[string]*file

type file struct {
	data   []byte
	synced bool
}

// change gives a file a name, takes one from it, or does both at once.
type change struct {
	file     *file
	from, to string
}

func (f folder) apply(c change) {
	if f[c.from] == c.file {
		delete(f, c.from)
	}
	if c.to != "" {
		f[c.to] = c.file
	}
}

// Calls counts the system calls so far.
func (d *Disk) Calls() int { defer d.hold()(); return d.calls }

// Writes counts those of the calls that could change the disk.
func (d *Disk) Writes() int { defer d.hold()(); return d.writes }

// SetFull makes every write of data fail with ENOSPC, or stop doing so.
func (d *Disk) SetFull(full bool) { defer d.hold()(); d.full = full }

// SetReadOnly makes every change fail with EROFS, or stop doing so.
func (d *Disk) SetReadOnly(readOnly bool) { defer d.hold()(); d.readOnly = readOnly }

// SetFault has each system call fail with what fault returns for its number,
// counted from 0 now. fault must not use the disk. nil ends the faults.
func (d *Disk) SetFault(fault func(call int) error) {
	defer d.hold()()
	d.fault = nil
	if first := d.calls + 1; fault != nil {
		d.fault = func(call int) error { return fault(call - first) }
	}
}

// FailAfter lets n system calls succeed, and fails just the next one with err.
func (d *Disk) FailAfter(n int, err error) {
	d.SetFault(func(call int) error {
		if call == n {
			return err
		}
		return nil
	})
}

// CutAfter lets n system calls succeed. The rest fail, until [Disk.PowerCut].
func (d *Disk) CutAfter(n int) { defer d.hold()(); d.cutAt = d.calls + n + 1 }

// PowerCut switches the machine off and on. Each change since the last Sync
// survives or not, as r decides, and unsynced data is cut short. The lock is
// freed; the store that held it must not be used again.
func (d *Disk) PowerCut(r *rand.Rand) {
	defer d.hold()()
	for _, c := range d.pending {
		if r.IntN(2) == 0 {
			d.durable.apply(c)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.durable)) {
		if f := d.durable[name]; !f.synced {
			f.data, f.synced = f.data[:r.IntN(len(f.data)+1)], true
		}
	}
	d.files, d.pending, d.cutAt, d.lock = maps.Clone(d.durable), nil, 0, nil
}

// Files returns a copy of every file.
func (d *Disk) Files() map[string][]byte {
	defer d.hold()()
	files := map[string][]byte{}
	for name, f := range d.files {
		files[name] = slices.Clone(f.data)
	}
	return files
}

// Put makes or overwrites a file behind the program's back, as damage does.
func (d *Disk) Put(name string, data []byte) {
	defer d.hold()()
	if d.files[name] == nil {
		d.files[name] = &file{}
		d.durable[name] = d.files[name]
	}
	*d.files[name] = file{data: slices.Clone(data), synced: true}
}

// DeleteFolder removes every file behind the program's back. The lock goes with the folder.
func (d *Disk) DeleteFolder() {
	defer d.hold()()
	d.files, d.durable, d.pending, d.lock = folder{}, folder{}, nil, nil
}

// hold locks the disk, and returns what unlocks it.
func (d *Disk) hold() func() {
	d.mu.Lock()
	if d.files == nil {
		d.files, d.durable = folder{}, folder{}
	}
	return d.mu.Unlock
}

// call is one system call that changes nothing.
func (d *Disk) call() error {
	d.calls++
	switch {
	case d.cutAt != 0 && d.calls >= d.cutAt:
		return syscall.EIO
	case d.fault != nil:
		return d.fault(d.calls)
	}
	return nil
}

// writeCall is one that would change something.
func (d *Disk) writeCall() error {
	d.writes++
	if err := d.call(); err != nil || !d.readOnly {
		return err
	}
	return syscall.EROFS
}
