package cli

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"

	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/metrics"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

type metricsCommand struct{ stateFlag }

// Run succeeds whatever is wrong with the cabinet, since that is what is to be reported.
func (c *metricsCommand) Run(e *env) error {
	dir := c.observed(e)
	cabinet := metrics.Cabinet{Program: e.name(), Version: e.Version, Live: metrics.Ask(e.ctx, liveSocket(e, dir)), Board: doctor.ReadBoard()}
	record, err := readRecord(e, dir)
	if err == nil {
		cabinet.Record = &record
	} else {
		fmt.Fprintf(e.errOut, "%s: warning: the takings are left out: %s\n", e.command(), fault.Plain(err))
	}
	cabinet.Settings = e.Schema.InForce(record.Settings)
	_, err = fmt.Fprint(e.out, cabinet.Text())
	return err
}

// liveSocket is where the game that saves in a folder says how it is.
func liveSocket(e *env, dir store.Dir) string {
	path, _ := filepath.Abs(string(dir)) // fails only if the working folder is gone
	if store.Dir(path) == store.ServiceDir(e.name()) {
		return filepath.Join(sysname.Game(e.name()).RunDir(), "live")
	}
	return filepath.Join(cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), os.TempDir()), fmt.Sprintf("%s-%08x.live", e.name(), crc32.ChecksumIEEE([]byte(path))))
}
