package audio

import (
	"github.com/kiosk/kiosk/audio/internal/synth"
	"github.com/kiosk/kiosk/audio/internal/wav"
)

// shortSeconds is the length up to which a stream is decoded at once, since many effects may sound together.
const shortSeconds = 5

// Stream returns a sound that is decoded as it plays, by the goroutine that reads the
// [Mixer]. It is for loaders such as package mp3. A sound of up to 5 s is decoded at once.
//
// It has count mono samples, at a rate of 4,000 to 192,000 a second. open is called each time that
// it starts or repeats, and returns a function that fills a slice with the next samples. That returns
// how many, which is fewer only at the end.
func Stream(rate, count int, open func() (decode func(samples []int16) int)) (Sound, error) {
	if err := wav.CheckRate(rate); err != nil {
		return Sound{}, err
	}
	if count > shortSeconds*rate {
		return Sound{piece: synth.Streamed(open, count, rate)}, nil
	}
	samples := make([]int16, max(count, 0))
	if samples = samples[:open()(samples)]; len(samples) == 0 {
		return Sound{}, wav.ErrEmpty
	}
	return Sound{piece: synth.Recorded(samples, rate)}, nil
}
