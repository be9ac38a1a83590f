package audio

import (
	"io/fs"

	"github.com/kiosk/kiosk/audio/internal/synth"
	"github.com/kiosk/kiosk/audio/internal/wav"
	"github.com/kiosk/kiosk/internal/platform/asset"
)

// LoadWAV reads a WAV file of up to 64 MiB that is not compressed: 8, 16, 24 or 32
// bits or floating point, at 4,000 to 192,000 samples a second. Stereo is mixed to
// mono. As an effect the sound plays once, and as music it repeats.
func LoadWAV(files fs.FS, name string) (_ Sound, err error) {
	defer asset.Named(name, &err)
	data, err := asset.Read(files, name, 64, "export it as MP3, for package mp3")
	if err != nil {
		return Sound{}, err
	}
	samples, rate, err := wav.Decode(data)
	if err != nil {
		return Sound{}, err
	}
	return Sound{piece: synth.Recorded(samples, rate)}, nil
}
