package synth

import "time"

// A Piece is a tune or an effect, ready to play. It never changes.
type Piece struct {
	notes     []note // in order of starting
	blocks    int
	bars      int
	loop      bool
	recording *recording // in place of all those
}

type note struct {
	instrument *instrument
	at, blocks int
	pitch      int
	loudness   float64
}

// Length returns how long the piece is as written, without its last echoes.
func (p *Piece) Length() time.Duration {
	if p.recording != nil {
		return p.recording.length()
	}
	return time.Duration(p.blocks) * blockLen * time.Second / Rate
}

// Loops reports whether the notes start again when they end.
func (p *Piece) Loops() bool { return p.loop }

// player is a place in a piece.
type player struct {
	piece     *Piece
	transpose int
	loop      bool
	now       int // in blocks
	next      int // the first note not yet started
}

func (p *player) done() bool {
	return p.piece == nil || !p.loop && p.next == len(p.piece.notes)
}

func (p *player) bar() int {
	if p.done() {
		return 0
	}
	return p.now * p.piece.bars / p.piece.blocks
}

func (p *player) seek(bar int) {
	if p.done() {
		return
	}
	p.now = bar % p.piece.bars * p.piece.blocks / p.piece.bars
	// Allow one block, since the bar line and its first note are rounded separately.
	for p.next < len(p.piece.notes) && p.piece.notes[p.next].at < p.now-1 {
		p.next++
	}
}

// advance starts the notes that are due in this block.
func (p *player) advance(pool *voicePool) {
	if p.done() {
		return
	}
	for notes := p.piece.notes; p.next < len(notes) && notes[p.next].at <= p.now; p.next++ {
		pool.start(notes[p.next], p.transpose)
	}
	p.now++
	if p.loop && p.now == p.piece.blocks {
		p.now, p.next = 0, 0
	}
}

// voicePool is a fixed number of voices.
type voicePool struct {
	voices [32]voice
	clips  [maxEffects]clip
	seed   uint32
}

// start gives n a free voice. When few are left it fades the faintest note
// out quickly, since cutting one off would click; with none left n is dropped.
func (pool *voicePool) start(n note, transpose int) {
	const spare = 4
	var free, faintest *voice
	busy := 0
	for i := range pool.voices {
		v := &pool.voices[i]
		if v.instrument == nil {
			free = v
			continue
		}
		busy++
		if faintest == nil || v.loudness*v.envelope < faintest.loudness*faintest.envelope {
			faintest = v
		}
	}
	if busy >= len(pool.voices)-spare {
		faintest.fadeOut(cutMillis)
	}
	if free != nil {
		pool.seed += 0x9e3779b9
		free.start(n, transpose, pool.seed)
	}
}

func (pool *voicePool) fadeOut(millis float64) {
	for i := range pool.voices {
		pool.voices[i].fadeOut(millis)
	}
	for i := range pool.clips {
		pool.clips[i].fall = fade(millis)
	}
}

func (pool *voicePool) render(m *mix) {
	for i := range pool.voices {
		if v := &pool.voices[i]; v.instrument != nil {
			v.render(m)
		}
	}
	for i := range pool.clips {
		if c := &pool.clips[i]; c.recording != nil {
			c.render(m)
		}
	}
}
