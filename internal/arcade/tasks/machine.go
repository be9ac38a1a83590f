package tasks

import (
	"context"
	"os"
	"time"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/aplay"
	"github.com/kiosk/kiosk/internal/platform/privileged"
	"github.com/kiosk/kiosk/internal/platform/wallclock"
)

// ThisMachine returns the real one.
func ThisMachine(ctx context.Context, cabinet doctor.Subject) Machine { return machine{ctx, cabinet} }

type machine struct {
	ctx     context.Context
	subject doctor.Subject
}

func (m machine) helpers() privileged.Client { return privileged.For(m.subject.Schema.Program) }

func (m machine) Examine(storage store.State, current *settings.Settings) []doctor.Finding {
	return m.subject.ExamineRunning(storage, current)
}

func (machine) SoundOutputs() []string { return aplay.Outputs() }

func (machine) Screens(port video.Port) ([]video.Port, []video.Mode) {
	sysfs := os.DirFS(video.Sysfs)
	return video.Ports(sysfs), video.Modes(sysfs, port)
}

func (m machine) Export(files privileged.Files) error { return m.helpers().Export(m.ctx, files) }

func (machine) Date() books.Date {
	if now := time.Now(); wallclock.Trusted(os.DirFS("/"), now) {
		return books.Date(now.Format(books.DateLayout))
	}
	return ""
}

func (m machine) ShutDown() error { return m.helpers().Shutdown(m.ctx) }
