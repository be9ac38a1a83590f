//go:build vm

package vmtest

import (
	"bytes"
	"encoding/base64"
	"os"
	"path/filepath"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/holdem"
)

// program is HOLD 'EM OFF's.
const program = "kiosk"

// StateFolder returns a folder of the host's as the game would keep its saves in it.
func (c *Cabinet) StateFolder(path string) store.Folder {
	return store.Folder{FS: store.Dir(path), Program: c.Program}
}

// Saved returns the record that is in the service's state folder now.
func (c *Cabinet) Saved() books.Record {
	c.t.Helper()
	var archive []byte
	c.Wait("a copy of the state folder", func() (whole bool) {
		archive, whole = c.readOutput("tar -C " + string(store.ServiceDir(c.Program)) + " -c .") // fails during a save
		return whole
	})
	dir := c.t.TempDir()
	c.must(os.WriteFile(filepath.Join(dir, "tar"), archive, 0o644))
	Host(c.t, `cd "$1"; mkdir state; tar -C state -xf tar`, dir)
	found, err := c.StateFolder(filepath.Join(dir, "state")).Read()
	c.must(err)
	return found.Record
}

// WaitSaved waits until the saved record meets a condition and the game has
// finished syncing it, which is when it counts as acknowledged.
func (c *Cabinet) WaitSaved(what string, condition func(books.Record) bool) (record books.Record) {
	c.t.Helper()
	defer func() {
		if c.t.Failed() {
			c.t.Logf("the record was: %+v", record)
		}
	}()
	c.Wait("a save with "+what, func() bool {
		record = c.Saved()
		return condition(record)
	})
	c.WaitUntil("the disk", "! grep -q 'disk sleep' /proc/$(systemctl show -P MainPID "+c.service()+")/task/*/status")
	return record
}

// Replay waits for the service to file the replay of a game of HOLD 'EM OFF, and returns it.
func (c *Cabinet) Replay(game books.GameID) arcade.Replay {
	c.t.Helper()
	return c.ReplayOf(holdem.Title(), game)
}

// ReplayOf is [Cabinet.Replay] for any title.
func (c *Cabinet) ReplayOf(title arcade.Title, game books.GameID) arcade.Replay {
	c.t.Helper()
	r, err := title.ReadReplay(bytes.NewReader(c.StateFile(store.ReplayName(game))))
	c.must(err)
	return r
}

// StateFile waits for a file of the state folder, and returns it.
func (c *Cabinet) StateFile(name string) (file []byte) {
	c.t.Helper()
	c.Wait(name, func() (found bool) {
		file, found = c.readOutput("cat " + store.ServiceDir(c.Program).Path(name))
		return found
	})
	return file
}

// Held returns the buttons of one seat in each tick of a replay.
func Held(r arcade.Replay, seat input.Seat) (held []input.Buttons) {
	for in := range r.Inputs.All() {
		held = append(held, in.BySeat()[seat].Held)
	}
	return held
}

// readOutput is [Cabinet.Try] for a command whose output is not text.
func (c *Cabinet) readOutput(command string) (output []byte, ok bool) {
	c.t.Helper()
	text, ok := c.Try(command + " >/run/output; base64 /run/output")
	if !ok {
		return nil, false
	}
	output, err := base64.StdEncoding.DecodeString(text)
	c.must(err)
	return output, true
}
