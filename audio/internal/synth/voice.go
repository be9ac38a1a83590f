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

// sineTable is one turn of a sine wave.
type sineTable [1 << sineBits]float32

var sines = func() *sineTable {
	table := new(sineTable)
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / float64(len(table))))
	}
	return table
}()

// at takes a phase in which a whole turn is 1<<32.
func (t *sineTable) at(phase uint32) float32 { return t[phase>>(32-sineBits)] }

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
	wobble := float64(sines.at(uint32(int64(millis*wobbleHz/1000*fullTurn)))) * min(1, millis/300)
	hz = 440 * math.Exp2((v.pitch+v.bend*v.bendLeft+v.vibrato*wobble-69)/12)
	if v.envelope > inaudible {
		gain = float32(v.loudness * v.envelope * min(1, millis/v.attack) * (1 + v.tremolo*wobble))
	}
	return min(hz, 0.45*Rate), gain
}

// level is how loud a sound is through a block.
type level struct {
	gain, slope float32 // slope is added to gain before each sample
	send        float32 // the share that also goes to the room
}

func (l level) times(x float64) level {
	return level{l.gain * float32(x), l.slope * float32(x), l.send}
}

// render adds the voice's next block to the mix.
func (v *voice) render(m *mix) {
	hz, target := v.advance()
	l := level{gain: v.gain, slope: (target - v.gain) / blockLen, send: float32(v.room)}
	if v.noise < 1 {
		v.addTone(m, hz, l.times(1-v.noise))
	}
	if v.noise > 0 {
		v.source.add(m, hz, v.focus, l.times(v.noise))
	}
	v.gain = target
	if target == 0 {
		v.instrument = nil
	}
}

// addTone is where most of the time goes. Like the other loops over samples, it
// works on local copies, which stay in registers where fields would not.
func (v *voice) addTone(m *mix, hz float64, l level) {
	step := uint32(hz / Rate * fullTurn)
	modStep := uint32(int64(float64(step) * v.ratio))
	// Sidebands reach about depth+2 modulator frequencies above the note. Past
	// half the sample rate they would alias, so high notes get less depth.
	depth := min(v.edge+v.bite*v.biteLeft, max(0, (Rate/2-hz)/(hz*v.ratio)-2))
	reach := float32(depth / (2 * math.Pi) * fullTurn)
	carrier, modulator, sines := v.carrier, v.modulator, sines
	_, _ = m[0], sines[0] // checks for nil once, and not for each sample
	for i := range m {
		l.gain += l.slope
		s := l.gain * sines.at(carrier+uint32(int64(reach*sines.at(modulator))))
		m[i] = m[i].plus(s, l.send)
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
func (n *noiseSource) add(m *mix, hz, focus float64, l level) {
	warp := math.Tan(math.Pi * hz / Rate)
	g, norm := float32(warp), float32(1/(1+warp*(warp+1/focus)))
	l = l.times(0.7 * math.Sqrt(Rate/(math.Pi*hz*focus)))
	state := *n
	_ = m[0] // as in addTone
	for i := range m {
		state.seed = state.seed*1664525 + 1013904223
		white := float32(int32(state.seed)) / (fullTurn / 2)
		band := norm * (state.band + g*(white-state.low))
		state.low += 2 * g * band
		state.band = 2*band - state.band
		l.gain += l.slope
		m[i] = m[i].plus(l.gain*band, l.send)
	}
	*n = state
}
