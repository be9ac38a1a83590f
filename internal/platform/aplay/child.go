package aplay

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/platform/fault"
)

// Sound waits in three places: the card's buffer, the period that aplay is
// trying to put there, and one more period in the pipe.
const (
	rate          = 48000
	periodSamples = 512
	bufferPeriods = 4

	// periodsUntilPlaying is more than the buffers hold. After this many periods
	// are written, the card must be playing.
	periodsUntilPlaying = 4 * bufferPeriods
)

// child is one run of aplay.
type child struct {
	card         card
	cmd          *exec.Cmd
	pipe         *os.File
	stderr       stderrParser
	stallTimeout time.Duration

	pollFds        [1]unix.PollFd
	period         [2 * periodSamples]byte
	periodsWritten int
	lastWrite      time.Time
}

func (m machine) command(ctx context.Context, c card, stderr *stderrParser) *exec.Cmd {
	cmd := exec.CommandContext(ctx, m.program, "--quiet", "--device="+c.device,
		"--file-type=raw", "--format=S16_LE", "--channels=1", "--rate="+strconv.Itoa(rate),
		"--period-size="+strconv.Itoa(periodSamples), "--buffer-size="+strconv.Itoa(bufferPeriods*periodSamples))
	cmd.Env = append(os.Environ(), "LC_ALL=C") // explain reads its messages
	cmd.Stderr = stderr
	// Use a new process group, so that Ctrl-C reaches the game and not aplay.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func (m machine) spawn(card card) (*child, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("making a pipe to aplay: %w", err)
	}
	defer func() { _ = r.Close() }() // the child has its own copy
	c := &child{card: card, pipe: w, stallTimeout: m.stallTimeout, lastWrite: time.Now()}
	c.pollFds[0] = unix.PollFd{Fd: int32(w.Fd()), Events: unix.POLLOUT}
	c.cmd = m.command(context.Background(), card, &c.stderr)
	c.cmd.Stdin = r
	err = shrinkPipe(w)
	if err == nil {
		err = c.cmd.Start()
	}
	if err != nil {
		_ = w.Close()
		return nil, explain(card, err, "")
	}
	return c, nil
}

// feed waits up to 50 ms for the pipe to empty. If it does, feed copies one period
// from src to aplay. Reading src only then keeps the latency low.
func (c *child) feed(src io.Reader) error {
	const pollTimeoutMillis = 50
	ready, err := unix.Poll(c.pollFds[:], pollTimeoutMillis)
	switch {
	case errors.Is(err, unix.EINTR):
		return nil
	case err != nil:
		return fmt.Errorf("waiting for aplay: %w", err)
	case ready == 0 && time.Since(c.lastWrite) > c.stallTimeout:
		return &fault.Error{Reason: "sound output " + c.card.name + " has stopped taking sound", Cure: "check its cable and power"}
	case ready == 0:
		return nil
	}
	if _, err := io.ReadFull(src, c.period[:]); err != nil {
		return fmt.Errorf("making sound: %w", err)
	}
	if _, err := c.pipe.Write(c.period[:]); err != nil {
		exit := c.cmd.Wait() // the pipe breaks when aplay exits
		return explain(c.card, exit, c.stderr.line)
	}
	c.periodsWritten++
	c.lastWrite = time.Now()
	return nil
}

// reap kills the child if it is still running, and waits for it to exit.
func (c *child) reap() {
	_ = c.cmd.Process.Kill() // fails only if it has gone already
	_ = c.cmd.Wait()
	_ = c.pipe.Close()
}

// stderrParser keeps the reason from aplay's last error message, which looks like
// "aplay: main:831: audio open error: No such device". The rest of its standard
// error is detail from ALSA's library and underrun notices.
type stderrParser struct {
	partial []byte
	line    string
}

func (w *stderrParser) Write(p []byte) (int, error) {
	const longest = 200
	for _, b := range p {
		if b != '\n' {
			w.partial = append(w.partial[:min(len(w.partial), longest)], b)
			continue
		}
		if rest, ok := bytes.CutPrefix(w.partial, []byte("aplay: ")); ok {
			_, reason, _ := bytes.Cut(rest, []byte(": "))
			w.line = string(reason)
		}
		w.partial = w.partial[:0]
	}
	return len(p), nil
}

// explain turns aplay's failure into a cause and a cure.
func explain(c card, err error, message string) error {
	if errors.Is(err, exec.ErrNotFound) {
		return &fault.Error{Reason: "the aplay program is missing", Cure: "run sudo apt install alsa-utils", Err: fs.ErrNotExist}
	}
	cure := "check its cable, or choose another sound output"
	switch {
	case message == "":
		message = fmt.Sprint("aplay ended: ", err)
	case strings.HasSuffix(message, "busy"):
		err, cure = unix.EBUSY, "stop the other program that is using it"
	case c.port != "":
		cure = "switch the screen on; if it has no speakers, choose another sound output"
	}
	return &fault.Error{Reason: "sound output " + c.name + ": " + message, Cure: cure, Err: err}
}
