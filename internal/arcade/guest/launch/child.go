package launch

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/guest/folder"
	"github.com/kiosk/kiosk/internal/platform/job"
)

// graceTime is how long a program has to end by itself, as under the service.
const graceTime = 2 * time.Second

// Child runs a guest as this user, with its own window and keys, and copies its output to echo. It returns at once.
func Child(f *folder.Folder, echo io.Writer) *Run {
	return start(func(ctx context.Context, r *Run) error {
		words, err := f.Command()
		if err != nil {
			return err
		}
		from, to, err := os.Pipe()
		if err != nil {
			return err
		}
		defer from.Close() //nolint:errcheck // nothing was written
		cmd := exec.CommandContext(ctx, words[0], words[1:]...)
		cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr, cmd.WaitDelay = f.Path, to, to, ownGroup(), graceTime
		cmd.Env = append(cmd.Environ(), "PYTHONUNBUFFERED=1") // as under the service
		cmd.Cancel = func() error { return askToEnd(cmd.Process) }
		err = cmd.Start()
		_ = to.Close() // the child has its own copy
		if err != nil {
			return fmt.Errorf("it could not be started: %w", err)
		}
		r.started.Store(true)
		finishReading := job.Start(ctx, func(context.Context) { r.read(io.TeeReader(from, echo), func([]string) bool { return false }) })
		err = cmd.Wait()
		killGroup(cmd.Process)
		defer time.AfterFunc(graceTime, func() { _ = from.Close() }).Stop() // a process that has left the group may keep the pipe open
		if finishReading(); err != nil {
			return fmt.Errorf("it ended with %w", err)
		}
		return nil
	})
}
