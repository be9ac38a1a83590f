package host

import (
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/kiosk/kiosk/internal/platform/mono"
)

// The log takes a burst of lines, and after that one line in every logEvery, so
// that a cable that flaps for a year cannot fill the journal.
const (
	logBurst = 100
	logEvery = time.Minute
)

// NewLog returns a structured, rate-limited log.
func NewLog(w io.Writer) *slog.Logger { return newLog(w, mono.Now) }

func newLog(w io.Writer, now func() time.Duration) *slog.Logger {
	var options slog.HandlerOptions
	if os.Getenv("JOURNAL_STREAM") != "" {
		options.ReplaceAttr = dropTime // the journal has its own
	}
	return slog.New(slog.NewTextHandler(&limiter{w: w, now: now}, &options))
}

func dropTime(_ []string, a slog.Attr) slog.Attr {
	if a.Key == slog.TimeKey {
		return slog.Attr{}
	}
	return a
}

// limiter drops lines past the rate. slog writes each line whole, and one at a time.
type limiter struct {
	w       io.Writer
	now     func() time.Duration
	paidTo  time.Duration // when the lines so far will have been earned
	dropped int
}

func (l *limiter) Write(line []byte) (int, error) {
	now := l.now()
	l.paidTo = max(l.paidTo, now)
	if l.paidTo-now > (logBurst-1)*logEvery {
		l.dropped++
		return len(line), nil
	}
	l.paidTo += logEvery
	if l.dropped > 0 {
		fmt.Fprintf(l.w, "level=WARN msg=\"the log is being rate-limited\" dropped=%d\n", l.dropped)
		l.dropped = 0
	}
	return l.w.Write(line)
}
