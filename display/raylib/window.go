//go:build !drm

package raylib

import (
	rl "github.com/gen2brain/raylib-go/raylib"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/gpu"
	"github.com/kiosk/kiosk/display/video"
)

// Without AlwaysRun, a minimised window would block the frame loop, and Ctrl-C.
const flags = rl.FlagVsyncHint | rl.FlagWindowResizable | rl.FlagWindowAlwaysRun

func open(video.Preference) (display.Screen, error) { return gpu.OpenWindow(new(library)) }

func (*library) Mode() gpu.Mode {
	return gpu.Mode{Width: rl.GetRenderWidth(), Height: rl.GetRenderHeight(), Hz: rl.GetMonitorRefreshRate(rl.GetCurrentMonitor())}
}
