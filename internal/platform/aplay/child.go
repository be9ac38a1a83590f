package aplay

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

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
	src          io.Reader
	pipe         *os.File
	raw          syscall.RawConn // of pipe
	stderr       stderrParser
	stallTimeout time.Duration

	fill           func(uintptr) bool // fillIfEmpty, bound once so that feed allocates nothing
	err            error              // of the last fill
	period         [2 * periodSamples]byte
	periodsWritten int
}

func (m machine) command(ctx context.Context, c card, stderr *stderrParser) *exec.Cmd {
	cmd := exec.CommandContext(ctx, m.program, "--quiet", "--device="+c.device,
		"--file-type=raw", "--format=S16_LE", "--channels=1", "--rate="+strconv.Itoa(rate),
		"--period-size="+strconv.Itoa(periodSamples), "--buffer-size="+strconv.Itoa(bufferPeriods*periodSamples))
	cmd.Env = append(os.Environ(), "LC_ALL=C") // explain reads its messages
	cmd.Stderr = stderr
	cmd.SysProcAttr = ownProcessGroup()
	return cmd
}

func (m machine) spawn(card card, src io.Reader) (*child, error) {
	if err := card.checkAccess(); err != nil {
		return nil, err
	}
	r, w, err := os.Pipe()
	if err != nil {
		return nil, cannotMake(err)
	}
	defer func() { _ = r.Close() }() // the child has its own copy
	c := &child{card: card, src: src, pipe: w, stallTimeout: m.stallTimeout}
	c.fill = c.fillIfEmpty
	c.cmd = m.command(context.Background(), card, &c.stderr)
	c.cmd.Stdin = r
	c.raw, err = w.SyscallConn()
	if err == nil {
		err = shrinkPipe(r)
	}
	if err == nil {
		err = c.cmd.Start()
	}
	if err != nil {
		_ = w.Close()
		return nil, explain(card, err, "")
	}
	return c, nil
}

// feed waits for the pipe to empty, and then copies one period from the source to aplay.
// Reading the source only then keeps the latency low.
func (c *child) feed() error {
	_ = c.pipe.SetWriteDeadline(time.Now().Add(c.stallTimeout)) // fails if closed, and so does the write
	switch err := c.raw.Write(c.fill); {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return &fault.Error{Reason: "sound output " + c.card.name + " has stopped taking sound", Cure: "check its cable and power"}
	case err != nil:
		return cannotMake(err)
	case errors.Is(c.err, syscall.EPIPE):
		exit := c.cmd.Wait() // the pipe breaks when aplay exits
		return explain(c.card, exit, c.stderr.line)
	case c.err != nil:
		return cannotMake(c.err)
	}
	c.periodsWritten++
	return nil
}

func (c *child) fillIfEmpty(pipe uintptr) (done bool) {
	if !isEmpty(pipe) {
		return false
	}
	if _, c.err = io.ReadFull(c.src, c.period[:]); c.err == nil {
		c.err = writeEmpty(pipe, c.period[:])
	}
	return true
}

// interrupt makes feed fail. Any goroutine may call it.
func (c *child) interrupt() { _ = c.pipe.Close() }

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

// cannotMake is for a failure on our side of the pipe, for which the card is not to blame.
func cannotMake(err error) error {
	return fault.Explain("cannot make sound", err, "restart the machine")
}

// errRefused marks a card that could not be opened.
var errRefused = errors.New("the card did not open")

// explain turns aplay's failure into a cause and a cure.
func explain(c card, err error, message string) error {
	if errors.Is(err, exec.ErrNotFound) {
		return &fault.Error{Reason: "the aplay program is missing", Cure: "run sudo apt install alsa-utils", Err: fs.ErrNotExist}
	}
	what, why, cure := "sound output "+c.name+" has stopped", fault.Why(err), "check its cable, or choose another sound output"
	if message != "" {
		said := errors.New(message)
		err, why = errors.Join(err, said), "it refused the sound"
		if fault.Errno(said) != 0 {
			why = fault.Why(said)
		}
	}
	switch {
	case strings.HasSuffix(message, "busy"):
		err, cure = syscall.EBUSY, "stop the other program that is using it"
	case message != "" && c.port != "":
		cure = "switch the screen on; if it has no speakers, choose another sound output"
	}
	if strings.HasPrefix(message, "audio open error") {
		what, err = "cannot open sound output "+c.name, errors.Join(err, errRefused)
	}
	return &fault.Error{Reason: what + " (" + why + ")", Cure: cure, Err: err}
}
