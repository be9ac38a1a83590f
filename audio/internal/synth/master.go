package synth

// room is a small reverberation: four delay lines that feed each other.
type room struct {
	lines    [4096][4]float32
	filtered [4]float32
	at       uint
}

// echo sets out to the dry part of m and the reverberation of its wet part.
func (r *room) echo(out *block, m *mix) {
	const (
		size     = uint(len(r.lines))
		feedback = 0.74 / 2 // the mixing below doubles
		treble   = 0.45
		// Keeps a dying echo out of the denormal numbers, which are slow.
		floor = 1e-12
	)
	// The four lines are written out, so that their state stays in registers.
	a, b, c, d, at := r.filtered[0], r.filtered[1], r.filtered[2], r.filtered[3], r.at
	for i := range m {
		// The delays are primes, so that echoes do not line up.
		a += treble * (r.lines[(at-1123)%size][0] - a)
		b += treble * (r.lines[(at-1733)%size][1] - b)
		c += treble * (r.lines[(at-2399)%size][2] - c)
		d += treble * (r.lines[(at-3089)%size][3] - d)
		in, next := m[i].wet+floor, &r.lines[at%size]
		next[0] = in + feedback*(a+b+c+d)
		next[1] = in + feedback*(a-b+c-d)
		next[2] = in + feedback*(a+b-c-d)
		next[3] = in + feedback*(a-b-c+d)
		out[i] = m[i].dry + (a-b+c-d)/2
		at++
	}
	r.filtered, r.at = [4]float32{a, b, c, d}, at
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
	offset, peak := m.offset, float32(ceiling)
	for i, sample := range b {
		offset += offsetRate * (sample - offset)
		sample -= offset
		b[i], peak = sample, max(peak, sample, -sample)
	}
	m.offset = offset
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
