package cli

import (
	"cmp"
	"flag"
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

// Metrics prints the takings and health for Prometheus. It succeeds whatever is wrong
// with the cabinet, since that is what is to be reported.
func Metrics(f *flag.FlagSet) Action {
	state := StateFlag(f)
	return func(e *Env) error {
		dir := state.Observed(e)
		cabinet := metrics.Cabinet{Program: e.Schema.Program, Version: e.Version, Live: metrics.Ask(e.Ctx, LiveSocket(e, dir)), Board: doctor.ReadBoard()}
		record, err := ReadRecord(e, dir)
		if err == nil {
			cabinet.Record = &record
		} else {
			fmt.Fprintf(e.ErrOut, "%s: warning: the takings are left out: %s\n", e.Command(), fault.Plain(err))
		}
		cabinet.Settings = e.Schema.Effective(record.Settings)
		_, err = fmt.Fprint(e.Out, cabinet.Text())
		return err
	}
}

// LiveSocket is where the game that saves in a folder says how it is.
func LiveSocket(e *Env, dir store.Dir) string {
	path, _ := filepath.Abs(string(dir)) // fails only if the working folder is gone
	if store.Dir(path) == store.ServiceDir(e.Schema.Program) {
		return filepath.Join(sysname.Game(e.Schema.Program).RunDir(), "live")
	}
	return filepath.Join(cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), os.TempDir()), fmt.Sprintf("%s-%08x.live", e.Schema.Program, crc32.ChecksumIEEE([]byte(path))))
}
