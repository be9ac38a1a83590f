// Package privileged asks the cabinet's root helpers to do the two things that
// the game may not: shut down, and write to the boot partition.
//
// Each helper is a systemd unit that a connection to its socket starts. It
// opens no file of the game's, and answers "ok" or the reason why not.
package privileged

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

const maxAnswer, timeLimit = 4096, time.Minute // which allows for a slow SD card

// helper is one of the two, with the cure for when it fails and does not say why.
type helper struct{ name, cure string }

var (
	export = helper{"export", "restart the machine and try again; if this lasts, replace the SD card"}
	// The saves are made to outlast a power cut.
	shutdown = helper{"shutdown", "try again, or wait ten seconds and switch the power off"}
)

// Client talks to the helpers whose sockets are in Dir. Its methods block until
// the helper has answered, the context ends or a minute is up.
// Where no helper is installed they fail at once, with an error that matches [fs.ErrNotExist].
type Client struct {
	Dir     string
	Program string // as it is installed, which also names their package and units
}

// For returns the client of a program's installed helpers.
func For(program string) Client {
	game := sysname.Game(program)
	return Client{Dir: game.HelpersDir(), Program: game.Package()}
}

// Shutdown begins an orderly power-off, in which this process gets SIGTERM.
func (c Client) Shutdown(ctx context.Context) error { return c.call(ctx, shutdown) }

// Files are an export: kiosk-report.txt, kiosk-backup.zip, kiosk-audits.csv and .kiosk-audits.json,
// of at most 1, 32, 1 and 4 MiB. Any but the report, if it is empty, leaves the last in place.
type Files struct {
	Report, Backup, Spreadsheet, Counts []byte
	// ReplacesPrevious lets kiosk-backup.previous.zip go. Otherwise it gets a name of its own.
	ReplacesPrevious bool
}

// Export writes the files to the boot partition and syncs them. The last export is replaced
// only once all are whole, and its backup is kept as kiosk-backup.previous.zip.
func (c Client) Export(ctx context.Context, f Files) error {
	var request [][]byte
	if f.ReplacesPrevious {
		request = append(request, []byte("replace "))
	}
	for _, file := range [][]byte{f.Report, f.Backup, f.Spreadsheet, f.Counts} {
		request = append(request, fmt.Appendf(nil, "%08d", len(file)), file)
	}
	return c.call(ctx, export, request...)
}

func (c Client) call(ctx context.Context, h helper, request ...[]byte) error {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, "unix", filepath.Join(c.Dir, h.name))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return &fault.Error{
			Reason: h.name + " works only under the installed " + c.Program + " service",
			Cure:   "install the package, and run sudo systemctl start " + c.Program,
			Err:    err,
		}
	} else if err != nil {
		return h.failed(err)
	}
	closeConn := func() { _ = conn.Close() }
	defer closeConn()
	defer context.AfterFunc(ctx, closeConn)()

	// A helper that refuses stops reading and closes the socket. Ignore the I/O
	// errors that follow, because its answer gives the real reason.
	buffers := net.Buffers(request)
	_, _ = buffers.WriteTo(conn)
	raw, _ := io.ReadAll(io.LimitReader(conn, maxAnswer))
	switch answer := strings.TrimSpace(string(raw)); {
	case answer == "ok":
		return nil
	case ctx.Err() != nil:
		return h.failed(ctx.Err())
	case answer == "":
		return h.failed(errors.New("it gave no answer"))
	default:
		reason, _, _ := strings.Cut(answer, "\n")
		return h.refused(reason)
	}
}

func (h helper) failed(err error) error {
	return fault.Explain("the "+h.name+" service failed", err, h.cure)
}

// refused explains an answer, which is the export script's own or that of a tool.
func (h helper) refused(answer string) error {
	const cannotWrite = "cannot write to the SD card's boot partition"
	err := errors.New(answer)
	switch errno := fault.Errno(err); {
	case h == export && errno == syscall.ENOSPC:
		return fault.Explain(cannotWrite, err, "put the card in a computer, and delete old package files (.deb) from it")
	case h == export && errno == syscall.EROFS:
		return fault.Explain(cannotWrite, err, "lift its write protection in raspi-config; if it has none, replace the card")
	case h == export && errno != 0:
		return fault.Explain(cannotWrite, err, h.cure)
	case strings.Contains(answer, "kept backups"):
		return &fault.Error{Reason: answer, Cure: "put it in a computer, and move the files named kiosk-backup.kept off it"}
	case strings.Contains(answer, "over the limit"):
		return fault.Explain("the export is too large", err, "report this to whoever supplied the game")
	case errno != 0, strings.HasPrefix(answer, "the "): // as the script's own begin
		return h.failed(err)
	}
	return &fault.Error{Reason: "the " + h.name + " service could not do it", Cure: h.cure, Err: err}
}
