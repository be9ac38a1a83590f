// Package raylib shows the canvas through the GPU, which colours, scales and rotates it.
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
type library struct {
	textures       [2]rl.Texture2D // by [gpu.Texture]
	shader         rl.Shader
	frame, palette int32 // the places of its uniforms
}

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

func (l *library) Compile(vertex, fragment string) bool {
	l.shader = rl.LoadShaderFromMemory(vertex, fragment)
	l.frame, l.palette = rl.GetShaderLocation(l.shader, "frame"), rl.GetShaderLocation(l.shader, "palette")
	return rl.IsShaderValid(l.shader) && min(l.frame, l.palette) >= 0 // raylib may put its own in place of one that failed
}

func (l *library) Upload(which gpu.Texture, data []byte, width, height int) {
	t := &l.textures[which]
	if int(t.Width) != width || int(t.Height) != height {
		rl.UnloadTexture(*t) // which passes over one that was never loaded
		blank := rl.GenImageColor(width, height, rl.Black)
		defer rl.UnloadImage(blank)
		if which == gpu.Canvas {
			rl.ImageFormat(blank, rl.UncompressedGrayscale)
		}
		*t = rl.LoadTextureFromImage(blank)
		rl.SetTextureFilter(*t, rl.FilterPoint)
		rl.SetTextureWrap(*t, rl.WrapClamp)
	}
	rl.UpdateTexture(*t, data)
}

func (l *library) Draw(m gpu.Mode, frame []float32) {
	rl.Viewport(0, 0, int32(m.Width), int32(m.Height)) // raylib's own is for the size that was asked for
	rl.ClearBackground(rl.Black)
	rl.BeginShaderMode(l.shader)
	rl.SetShaderValueV(l.shader, l.frame, frame, rl.ShaderUniformVec4, int32(len(frame)/4))
	rl.SetShaderValueTexture(l.shader, l.palette, l.textures[gpu.Palette])
	square := rl.NewRectangle(0, 0, 1, 1)
	rl.DrawTexturePro(l.textures[gpu.Canvas], square, square, rl.Vector2{}, 0, rl.White)
	rl.EndShaderMode() // which draws it
}

// Swap avoids EndDrawing, which would also read keys and save a picture on F12.
func (*library) Swap() { rl.SwapScreenBuffer() }

func (*library) PollEvents() bool {
	rl.PollInputEvents()
	return rl.WindowShouldClose()
}

func (*library) NextPress() gpu.Key      { return gpu.Key(rl.GetKeyPressed()) }
func (*library) IsDown(key gpu.Key) bool { return rl.IsKeyDown(int32(key)) }

// Stop frees the textures and the shader with their context.
func (*library) Stop() { rl.CloseWindow() }
