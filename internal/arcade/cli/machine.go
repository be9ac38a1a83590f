package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/aplay"
	"github.com/kiosk/kiosk/internal/platform/privileged"
)

const (
	backupName = "kiosk-backup.zip"
	// helperTime allows for a slow SD card.
	helperTime = time.Minute
)

var helpers = privileged.Client{Dir: privileged.SocketDir}

// machine is the real app.Machine.
type machine struct {
	ctx     context.Context
	subject doctor.Subject
}

func (m machine) Examine() []doctor.Finding { return doctor.Examine(m.subject) }

func (machine) SoundOutputs() []string { return aplay.Outputs() }

func (m machine) Export(report, backup []byte) error {
	ctx, cancel := context.WithTimeout(m.ctx, helperTime)
	defer cancel()
	return helpers.Export(ctx, report, backup)
}

func (m machine) ShutDown() error {
	ctx, cancel := context.WithTimeout(m.ctx, helperTime)
	defer cancel()
	return helpers.Shutdown(ctx)
}

// Backup reads one byte past the limit, so that the store can say it is too large.
func (m machine) Backup() ([]byte, error) {
	backup, err := store.Dir(filepath.Dir(m.subject.ConfigPath)).ReadFile(backupName, store.MaxBackup+1)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("put %s beside kiosk.toml first (%w)", backupName, fs.ErrNotExist)
	}
	return backup, err
}
