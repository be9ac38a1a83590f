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

	"github.com/kiosk/kiosk/internal/platform/fault"
)

const maxAnswer = 4096

// Client talks to the helpers whose sockets are in Dir. Its methods block until
// the helper has answered or the context ends. Where no helper is installed
// they fail at once, with an error that matches [fs.ErrNotExist].
type Client struct {
	Dir     string
	Program string // whose package has them
}

// For returns the client of a program's installed helpers.
func For(program string) Client { return Client{Dir: "/run/" + program + "-helpers", Program: program} }

// Shutdown begins an orderly power-off, in which this process gets SIGTERM.
func (c Client) Shutdown(ctx context.Context) error {
	return c.call(ctx, "shutdown")
}

// Export writes kiosk-report.txt, kiosk-backup.zip and kiosk-audits.csv (at most 1, 32
// and 1 MiB) to the boot partition and syncs them. The last export is replaced
// only once all are whole, and its backup is kept as kiosk-backup.previous.zip.
// An empty backup or spreadsheet leaves the last in place.
func (c Client) Export(ctx context.Context, report, backup, spreadsheet []byte) error {
	length := func(file []byte) []byte { return fmt.Appendf(nil, "%08d", len(file)) }
	return c.call(ctx, "export", length(report), report, length(backup), backup, length(spreadsheet), spreadsheet)
}

func (c Client) call(ctx context.Context, helper string, request ...[]byte) error {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", filepath.Join(c.Dir, helper))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return &fault.Error{Reason: helper + " works only under the installed " + c.Program + " service", Cure: "install the package", Err: err}
	} else if err != nil {
		return fmt.Errorf("%s: %w", helper, err)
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
		return fmt.Errorf("%s: %w", helper, ctx.Err())
	case answer == "":
		return fmt.Errorf("%s: the helper gave no answer; see journalctl -u '%s-%[1]s*'", helper, c.Program)
	default:
		reason, _, _ := strings.Cut(answer, "\n")
		return fmt.Errorf("%s: %s", helper, reason)
	}
}
