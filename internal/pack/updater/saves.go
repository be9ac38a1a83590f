//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/pack/tool"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// maxSaves is the most that a game may have in its state folder, in bytes.
const maxSaves = 256 << 20

// A game that has never run has no folder yet.
const packScript = `cd "$1" 2>/dev/null || exec tar --create --files-from /dev/null
tar --create --exclude ./lost+found .`

// The failed version's last saves stay as undone.*, for the game to take their coins
// and scores from, and so does what tells why it failed. None replaces another, since
// the last may be of an earlier update, or a second run may find the saves that the first put back.
//
// Its new replays and backups stay too. tar writes over those that the archive has,
// since the failed version may have spoilt them, or a power cut left them half written.
const restoreScript = `cd "$1" 2>/dev/null || exit 0
for save in kiosk.save kiosk.save.previous; do
	[ ! -e $save ] || mv --backup=numbered $save undone.$save
done
sync .
find . -mindepth 1 -maxdepth 1 ! -name 'undone.*' ! -name 'log*.txt' ! -name 'crash-*' ! -name lost+found \
	! \( -type f \( -name 'game-*.replay' -o -name 'replaced-*.zip' \) \) -exec rm -rf {} +
set --
for kept in undone.* log*.txt crash-*; do
	[ ! -e "$kept" ] || set -- "$@" "--exclude=./$kept"
done
tar --extract --preserve-permissions --no-overwrite-dir --anchored --no-wildcards "$@"`

func (s system) savesCopy() string { return filepath.Join(s.work, "saves.tar") }

// copySaves takes room bytes at most.
func (s system) copySaves(room int64) error {
	file, err := os.Create(s.savesCopy())
	if err != nil {
		return err
	}
	out := &limitedWriter{file, min(room, maxSaves)}
	err = errors.Join(s.asGame(packScript, nil, out), file.Close())
	switch {
	case out.left < 0 && room < maxSaves:
		return errFull(-out.left)
	case out.left < 0:
		return &fault.Error{Reason: fmt.Sprintf("the game has saved more than %d MiB", maxSaves>>20), Cure: "install it with apt"}
	case err != nil:
		return &fault.Error{Reason: "the saves could not be copied", Cure: "export a backup and write a new card", Err: err}
	}
	return nil
}

func (s system) restoreSaves() error {
	file, err := os.Open(s.savesCopy())
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	defer unix.Sync()
	return s.asGame(restoreScript, file, io.Discard)
}

// asGame runs a script on the state folder with the game's own rights, so that no
// link or archive of the game's making can reach anything else.
func (s system) asGame(script string, in io.Reader, out io.Writer) error {
	account, err := user.Lookup(s.game.User())
	if err != nil {
		return err
	}
	var who syscall.Credential
	if _, err := fmt.Sscan(account.Uid+" "+account.Gid, &who.Uid, &who.Gid); err != nil {
		return err
	}
	cmd := exec.Command("sh", "-ec", script, "sh", s.game.StateDir())
	cmd.Stdin, cmd.Stdout, cmd.SysProcAttr = in, out, &syscall.SysProcAttr{Credential: &who}
	_, err = tool.Run(cmd)
	return err
}

// limitedWriter fails, with left below zero, at the write that would pass its limit.
type limitedWriter struct {
	io.Writer
	left int64
}

func (w *limitedWriter) Write(data []byte) (int, error) {
	w.left -= int64(len(data))
	if w.left < 0 {
		return 0, io.ErrShortWrite
	}
	return w.Writer.Write(data)
}
