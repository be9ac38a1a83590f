// Package raylib shows the canvas through the GPU, which scales and rotates it.
//
// Built with the tags drm and noaudio, it takes over a screen with no desktop.
// With noaudio alone it opens a window, and takes keys from it. Either way it
// needs cgo. It only makes the calls: display/internal/gpu makes the decisions.
package raylib

import (
	rl "github.com/gen2brain/raylib-go/raylib"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/gpu"
	"github.com/kiosk/kiosk/display/video"
)

// Open starts raylib. It tries once and does not wait. It and the screen's
// methods must be called from the main goroutine, and only one screen may be
// open at a time. A window ignores the preference.
func Open(want video.Preference) (display.Screen, error) { return open(want) }

// library implements [gpu.Library].
type library struct{ texture rl.Texture2D }

func (l *library) Start(want gpu.Mode, interlaced bool) bool {
	// raylib's log goes to standard output, calls exit on a fatal error, and
	// overruns a buffer if it is sent to Go instead.
	rl.SetTraceLogLevel(rl.LogNone)
	rl.SetConfigFlags(flags)
	if interlaced {
		rl.SetConfigFlags(rl.FlagInterlacedHint) // it adds to the others
	}
	// On DRM the target rate picks the mode. Afterwards the swap sets the pace.
	rl.SetTargetFPS(int32(want.Hz))
	rl.InitWindow(int32(want.Width), int32(want.Height), "kiosk")
	rl.SetTargetFPS(0)
	if !rl.IsWindowReady() {
		return false
	}
	rl.SetExitKey(rl.KeyNull)
	return true
}

func (l *library) Upload(rgba []byte, width, height int) {
	if int(l.texture.Width) != width || int(l.texture.Height) != height {
		rl.UnloadTexture(l.texture) // which passes over one that was never loaded
		blank := rl.GenImageColor(width, height, rl.Black)
		defer rl.UnloadImage(blank)
		l.texture = rl.LoadTextureFromImage(blank)
		rl.SetTextureFilter(l.texture, rl.FilterPoint)
		rl.SetTextureWrap(l.texture, rl.WrapClamp)
	}
	rl.UpdateTexture(l.texture, rgba)
}

func (l *library) Draw(m gpu.Mode, q gpu.Quad) {
	// raylib's own viewport is for the size that was asked for.
	rl.Viewport(0, 0, int32(m.Width), int32(m.Height))
	rl.MatrixMode(rl.Projection)
	rl.LoadIdentity()
	rl.Ortho(0, float64(m.Width), float64(m.Height), 0, 0, 1)
	rl.MatrixMode(rl.Modelview)

	rl.ClearBackground(rl.Black)
	whole := rl.NewRectangle(0, 0, float32(l.texture.Width), float32(l.texture.Height))
	rl.DrawTexturePro(l.texture, whole, rl.NewRectangle(q.X, q.Y, q.Width, q.Height), rl.Vector2{}, q.Degrees, rl.White)
	rl.DrawRenderBatchActive()
}

// Swap avoids EndDrawing, which would also read keys and save a picture on F12.
func (*library) Swap() { rl.SwapScreenBuffer() }

func (*library) PollEvents() bool {
	rl.PollInputEvents()
	return rl.WindowShouldClose()
}

func (*library) NextPress() gpu.Key      { return gpu.Key(rl.GetKeyPressed()) }
func (*library) IsDown(key gpu.Key) bool { return rl.IsKeyDown(int32(key)) }

func (l *library) Stop() {
	rl.UnloadTexture(l.texture)
	rl.CloseWindow()
}
