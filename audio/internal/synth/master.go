package synth

// room is a small reverberation: four delay lines that feed each other.
type room struct {
	lines    [4][4096]float32
	filtered [4]float32
	at       uint
}

// echo adds the reverberation of wet to dry.
func (r *room) echo(dry, wet *block) {
	const (
		size     = uint(len(r.lines[0]))
		feedback = 0.74 / 2 // the mixing below doubles
		treble   = 0.45
		// Keeps a dying echo out of the denormal numbers, which are slow.
		floor = 1e-12
	)
	delays := [4]uint{1123, 1733, 2399, 3089} // primes, so that echoes do not line up
	for i, in := range wet {
		for k, delay := range delays {
			r.filtered[k] += treble * (r.lines[k][(r.at-delay)%size] - r.filtered[k])
		}
		a, b, c, d := r.filtered[0], r.filtered[1], r.filtered[2], r.filtered[3]
		for k, mixed := range [4]float32{a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d} {
			r.lines[k][r.at%size] = in + floor + feedback*mixed
		}
		r.at++
		dry[i] += (a - b + c - d) / 2
	}
}

// ceiling is the loudest that a sample can be: 1 dB short of full scale, which
// leaves room for a television's resampling.
const ceiling = 0.89

// master takes out any steady offset, limits the peaks and sets the volume.
// It runs a block late, so that it can turn down before a peak and not on it.
type master struct {
	offset         float32
	waiting        block
	cut, needed    float32 // the share of the gain taken away; the least cut for the waiting block
	volume, wanted float32
}

// finish takes a mixed block and puts the one before it in its place.
func (m *master) finish(b *block) {
	const (
		offsetRate = 0.002 // a high-pass filter at 15 Hz
		recovery   = 0.003 // of the limiter, a block
		volumeRate = 0.04  // a block
	)
	peak := float32(ceiling)
	for i := range b {
		m.offset += offsetRate * (b[i] - m.offset)
		b[i] -= m.offset
		peak = max(peak, b[i], -b[i])
	}
	gain := (1 - m.cut) * m.volume
	needed := 1 - ceiling/peak
	m.cut = max(m.cut-recovery, m.needed, needed)
	m.needed = needed
	m.volume = max(m.volume-volumeRate, min(m.wanted, m.volume+volumeRate))

	slope := ((1-m.cut)*m.volume - gain) / blockLen
	for i := range b {
		gain += slope
		b[i], m.waiting[i] = m.waiting[i]*gain, b[i]
	}
}
