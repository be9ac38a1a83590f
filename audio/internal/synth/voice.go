package synth

import "math"

// instrument is the recipe for a note: a sine wave bent by a second one
// (frequency modulation), blended with noise filtered to the note's pitch.
// Times are in milliseconds. docs/sound.md describes each field.
type instrument struct {
	level, room            float64
	attack, decay, release float64
	ratio, edge            float64
	bite, mellow           float64
	bend, glide            float64
	vibrato, tremolo       float64
	noise, focus           float64
}

const (
	inaudible = 1e-3 // -60 dB: where a decay or release is over
	wobbleHz  = 5.2  // the rate of vibrato and tremolo
	cutMillis = 30   // the release of a note that must make way
	fullTurn  = 1 << 32
	sineBits  = 12
)

var sineTable = func() (table [1 << sineBits]float32) {
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / float64(len(table))))
	}
	return table
}()

// sine takes a phase in which a whole turn is 1<<32.
func sine(phase uint32) float32 { return sineTable[phase>>(32-sineBits)] }

// fade returns the factor, applied once a block, that makes a value inaudible in
// the given time. Zero means never.
func fade(millis float64) float64 {
	if millis == 0 {
		return 1
	}
	return math.Pow(inaudible, blockMillis/millis)
}

// voice is one sounding note. Its envelopes move once a block and its loudness
// slides between those points, from zero and back to zero, so it cannot click.
type voice struct {
	*instrument // nil while the voice is free

	pitch, loudness float64 // pitch is a MIDI note number
	age, held       int     // blocks so far; blocks until the release

	// Each of these starts at 1 and is multiplied by its fall once a block.
	envelope, envelopeFall float64
	biteLeft, biteFall     float64
	bendLeft, bendFall     float64

	gain               float32 // at the end of the last block
	carrier, modulator uint32
	source             noiseSource
}

func (v *voice) start(n note, transpose int, seed uint32) {
	in := n.instrument
	*v = voice{
		instrument: in,
		pitch:      float64(n.pitch + transpose), loudness: n.loudness * in.level, held: n.blocks,
		envelope: 1, envelopeFall: fade(in.decay),
		biteLeft: 1, biteFall: fade(in.mellow),
		bendLeft: 1, bendFall: fade(in.glide),
		source: noiseSource{seed: seed},
	}
}

// fadeOut ends the note within the given time, unless it is ending sooner.
func (v *voice) fadeOut(millis float64) { v.envelopeFall = min(v.envelopeFall, fade(millis)) }

// advance moves the envelopes on by a block, and returns the frequency for that
// block and the gain at its end, which is zero when the note is over.
func (v *voice) advance() (hz float64, gain float32) {
	if v.age == v.held {
		v.fadeOut(v.release)
	}
	v.age++
	v.envelope *= v.envelopeFall
	v.biteLeft *= v.biteFall
	v.bendLeft *= v.bendFall

	millis := float64(v.age) * blockMillis
	// Vibrato and tremolo come in gradually, as on a real instrument.
	wobble := float64(sine(uint32(int64(millis*wobbleHz/1000*fullTurn)))) * min(1, millis/300)
	hz = 440 * math.Exp2((v.pitch+v.bend*v.bendLeft+v.vibrato*wobble-69)/12)
	if v.envelope > inaudible {
		gain = float32(v.loudness * v.envelope * min(1, millis/v.attack) * (1 + v.tremolo*wobble))
	}
	return min(hz, 0.45*Rate), gain
}

// render adds the voice's next block to the dry mix and to the room's.
func (v *voice) render(dry, wet *block) {
	hz, target := v.advance()
	var wave block
	if v.noise < 1 {
		v.tone(&wave, hz)
	}
	if v.noise > 0 {
		v.source.add(&wave, hz, v.focus, v.noise)
	}
	gain, slope, send := v.gain, (target-v.gain)/blockLen, float32(v.room)
	for i, s := range &wave {
		gain += slope
		dry[i] += s * gain
		wet[i] += s * gain * send
	}
	v.gain = target
	if target == 0 {
		v.instrument = nil
	}
}

func (v *voice) tone(wave *block, hz float64) {
	step := uint32(hz / Rate * fullTurn)
	modStep := uint32(int64(float64(step) * v.ratio))
	// Sidebands reach about depth+2 modulator frequencies above the note. Past
	// half the sample rate they would alias, so high notes get less depth.
	depth := min(v.edge+v.bite*v.biteLeft, max(0, (Rate/2-hz)/(hz*v.ratio)-2))
	reach, share := float32(depth/(2*math.Pi)*fullTurn), float32(1-v.noise)
	carrier, modulator := v.carrier, v.modulator
	for i := range wave {
		wave[i] = share * sine(carrier+uint32(int64(reach*sine(modulator))))
		carrier += step
		modulator += modStep
	}
	v.carrier, v.modulator = carrier, modulator
}

// noiseSource is white noise through a state-variable band-pass filter.
type noiseSource struct {
	seed      uint32
	band, low float32
}

// add mixes in noise centred on hz, as loud whatever its pitch and focus (the
// filter's Q).
func (n *noiseSource) add(wave *block, hz, focus, share float64) {
	warp := math.Tan(math.Pi * hz / Rate)
	g, norm := float32(warp), float32(1/(1+warp*(warp+1/focus)))
	gain := float32(share * 0.7 * math.Sqrt(Rate/(math.Pi*hz*focus)))
	for i := range wave {
		n.seed = n.seed*1664525 + 1013904223
		white := float32(int32(n.seed)) / (fullTurn / 2)
		band := norm * (n.band + g*(white-n.low))
		n.low += 2 * g * band
		n.band = 2*band - n.band
		wave[i] += band * gain
	}
}
