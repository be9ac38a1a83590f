// Package logfile keeps the end of the log on the card, for the exported report. The
// journal will not do: the service may not read it, and a power cut can empty it.
//
// The card is written only when there is a new line, so an idle cabinet leaves it alone.
package logfile

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/kiosk/kiosk/internal/platform/job"
)

// Limit is how much of the log is kept, in bytes. Each of its two files holds about as much.
const Limit = 32 << 10

// closeTime is how long a hung card may hold up the program's end.
const closeTime = time.Second

var newline = []byte("\n")

// File is an [io.Writer] of whole lines, which never waits for the card.
type File struct {
	path, previous string
	wake, done     chan struct{}

	mu      sync.Mutex
	recent  []byte // with what earlier runs left
	unsaved []byte
	closed  bool
}

// Open starts keeping a log in dir. If the program crashes, its last words go there too.
func Open(dir string) *File {
	f := &File{
		path: filepath.Join(dir, "log.txt"), previous: filepath.Join(dir, "log.previous.txt"),
		wake: make(chan struct{}, 1), done: make(chan struct{}),
	}
	go f.run()
	return f
}

// Write puts the time before the line. With no network or battery that may be wrong, but the order is not.
func (f *File) Write(line []byte) (int, error) {
	dated := append(time.Now().AppendFormat(nil, time.DateTime+" "), line...)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.recent, f.unsaved = tail(append(f.recent, dated...)), tail(append(f.unsaved, dated...))
	if !f.closed {
		job.Wake(f.wake)
	}
	return len(line), nil
}

// Recent returns the last lines of this run and those before it, as valid text.
func (f *File) Recent() []byte {
	f.mu.Lock()
	defer f.mu.Unlock()
	return bytes.ToValidUTF8(bytes.ReplaceAll(f.recent, []byte{0}, nil), nil) // a power cut may tear the end
}

// Close waits for the last lines to be saved.
func (f *File) Close() {
	f.mu.Lock()
	f.closed = true
	close(f.wake)
	f.mu.Unlock()
	select {
	case <-f.done:
	case <-time.After(closeTime):
	}
}

func (f *File) run() {
	defer close(f.done)
	f.load()
	for range f.wake {
		f.mu.Lock()
		lines := f.unsaved
		f.unsaved = nil
		f.mu.Unlock()
		if f.save(lines) != nil { // the store reports a card in trouble, and the next line tries again
			f.mu.Lock()
			f.unsaved = tail(append(lines, f.unsaved...))
			f.mu.Unlock()
		}
	}
}

func (f *File) load() {
	older, _ := os.ReadFile(f.previous) // a new cabinet has neither
	newer, _ := os.ReadFile(f.path)
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(newer) > 0 && !bytes.HasSuffix(newer, newline) { // torn by a power cut
		newer, f.unsaved = append(newer, newline...), slices.Concat(newline, f.unsaved)
	}
	f.recent = tail(slices.Concat(older, newer, f.recent))
}

func (f *File) save(lines []byte) error {
	if info, err := os.Stat(f.path); err == nil && info.Size() > Limit {
		if err := os.Rename(f.path, f.previous); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // the journal gets a crash either way
	_, err = file.Write(lines)
	return errors.Join(err, file.Sync(), file.Close())
}

// tail returns the last whole lines that fit the limit.
func tail(text []byte) []byte {
	if len(text) > Limit {
		_, text, _ = bytes.Cut(text[len(text)-Limit-1:], newline)
	}
	return text
}
