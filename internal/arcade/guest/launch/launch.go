// Package launch runs a guest's program: confined by systemd under the service, and elsewhere as a plain child.
package launch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/guest"
	"github.com/kiosk/kiosk/internal/platform/uinput"
)

// maxScore is the most that a top ten has room for.
const maxScore = 999_999_999

// A Run is a [guest.Program].
type Run struct {
	stop     context.CancelFunc
	done     chan struct{}
	controls atomic.Pointer[uinput.Controls]

	started atomic.Bool
	score   atomic.Int64
	last    atomic.Pointer[guest.State] // once it has ended
	tail    tail
	ending  sync.Once
}

// start calls work, which runs the program until that or the context ends.
func start(work func(context.Context, *Run) error) *Run {
	ctx, stop := context.WithCancel(context.Background())
	r := &Run{stop: stop, done: make(chan struct{})}
	go func() {
		defer debug.FreeOSMemory() // what Go would keep of a go's garbage is better left to the next guest
		defer close(r.done)
		defer stop()
		r.end(ctx, work(ctx, r))
	}()
	return r
}

// end may be called before work has tidied up, so that the cabinet need not wait for that.
func (r *Run) end(ctx context.Context, failure error) {
	r.ending.Do(func() {
		s := r.State()
		if s.Ended, s.Output = true, r.tail.String(); failure != nil && ctx.Err() == nil {
			s.Failure = failure.Error()
		}
		r.last.Store(&s)
	})
}

// Relay implements [guest.Program].
func (r *Run) Relay(in input.State) {
	if c := r.controls.Load(); c != nil {
		c.Set(in)
	}
}

// Stop implements [guest.Program].
func (r *Run) Stop() { r.stop() }

// State implements [guest.Program].
func (r *Run) State() guest.State {
	if last := r.last.Load(); last != nil {
		return *last
	}
	return guest.State{Started: r.started.Load(), Score: int(r.score.Load())}
}

// Close stops the program, and waits until it has gone.
func (r *Run) Close() {
	r.stop()
	<-r.done
}

// read takes in the program's output, of any length, until that ends or other returns true.
// other gets the words of each line for the cabinet that is not a score.
func (r *Run) read(output io.Reader, other func(words []string) (last bool)) {
	for lines, err := bufio.NewReader(output), error(nil); err == nil || errors.Is(err, bufio.ErrBufferFull); {
		var line []byte
		line, err = lines.ReadSlice('\n')
		_, message, isOurs := bytes.Cut(line, []byte("kiosk:"))
		if !isOurs {
			r.tail.add(line)
			continue
		}
		switch words := strings.Fields(string(message)); {
		case len(words) == 2 && words[0] == "score":
			if points, err := strconv.ParseFloat(words[1], 64); err == nil && !math.IsNaN(points) { // some engines print 1200.0
				r.score.Store(int64(min(max(points, 0), maxScore)))
			}
		case other(words):
			return
		}
	}
}

// tail keeps the end of the output, which is all that the log gets.
type tail []byte

const tailSize = 1 << 10

func (t *tail) add(line []byte) {
	if *t = append(*t, line...); len(*t) > 8*tailSize {
		*t = append((*t)[:0], (*t)[len(*t)-tailSize:]...)
	}
}

func (t *tail) String() string { return string(bytes.TrimSpace((*t)[max(len(*t)-tailSize, 0):])) }
