package duel

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/effects"
	"github.com/kiosk/kiosk/input"
)

type side int

const left, right side = 0, 1

func (s side) other() side { return 1 - s }

// facing is 1 for the side that throws to the right, and -1 for the other.
func (s side) facing() int { return 1 - 2*int(s) }

// Places are in sixteenths of a pixel, so that the rules need no floating point
// and a replay comes out the same on every machine.
const px = 16

var (
	field  = image.Rect(0, 44*px, 320*px, 162*px)
	halves = [2]image.Rectangle{image.Rect(12*px, field.Min.Y, 110*px, field.Max.Y), image.Rect(210*px, field.Min.Y, 308*px, field.Max.Y)}
	middle = image.Pt(160*px, 103*px)
)

// Times are in ticks, and speeds in sixteenths of a pixel a tick.
const (
	countdown, awayTime      = 3 * arcade.Hz, 3 * arcade.Hz
	throwWait                = 38
	shieldTime, shieldWait   = 16, 60
	hurtTime, safeTime       = 25, 60
	gemWait                  = 3 * arcade.Hz
	walkSpeed, fireSpeed     = 26, 46
	slantSpeed, parrySpeedUp = 22, 12
	mostParries              = 6
	hitPoints, gemPoints     = 100, 150
	reach                    = 10 * px
)

type wizard struct {
	at, was image.Point
	score   int
	// The ticks since each of these happened.
	thrown, shielded, hit, steered int
	heldB                          bool
}

type fire struct {
	at, speed image.Point
	owner     side
	parries   int
}

// burst marks points that were won, or with none only sparks.
type burst struct {
	at     image.Point
	points int
	winner side
}

type match struct {
	now, length int // the fight runs from tick 0 to length
	wizards     [2]wizard
	fires       []fire
	gem         image.Point
	gemDue      int
	bursts      *effects.Ring[burst]
	twoPlayers  bool
	aloneScore  int // player one's, when the second joined
	chance      *rand.Rand
	habit       uint64 // varies the machine's play from match to match
	speaker     *arcade.Speaker
}

func newMatch(s arcade.Setup) arcade.Play {
	m := &match{
		length: seconds.In(s.Settings) * arcade.Hz, fires: make([]fire, 0, 16), bursts: effects.New[burst](16),
		chance: rand.New(rand.NewPCG(s.Seed, 0)), habit: s.Seed, speaker: s.Speaker,
	}
	m.begin()
	return m
}

func (m *match) begin() {
	m.now, m.fires = -countdown, m.fires[:0]
	m.hideGem()
	m.bursts.Clear()
	for s := range right + 1 {
		at := middle.Sub(image.Pt(120*px*s.facing(), 0))
		m.wizards[s] = wizard{at: at, was: at, thrown: throwWait, shielded: shieldWait, hit: safeTime}
	}
}

// join starts the match again, so that the newcomer gets the whole of what they paid for.
func (m *match) join() bool {
	m.twoPlayers, m.aloneScore = true, m.wizards[left].score
	m.begin()
	return true
}

func (m *match) Update(in input.State) {
	m.keepTime()
	for i, player := range in.Players() {
		s, held := side(i), player.Held
		m.wizards[s].steered++
		if held != 0 || m.now < 0 {
			m.wizards[s].steered = 0
		}
		if m.isAway(s) || s == right && !m.twoPlayers {
			held = m.advice(s)
		}
		m.act(s, held)
	}
	for i := range slices.Backward(m.fires) {
		if !m.fighting() || !m.fly(&m.fires[i]) {
			m.fires = slices.Delete(m.fires, i, i+1)
		}
	}
}

// isAway reports whether one of two people has let go. The machine stands in, for
// no points, so that the other cannot fill the top ten from a still target.
func (m *match) isAway(s side) bool { return m.twoPlayers && m.wizards[s].steered > awayTime }

func (m *match) fighting() bool { return 0 <= m.now && m.now < m.length }

func (m *match) keepTime() {
	m.now++
	switch remaining := m.length - m.now; {
	case m.now == 0:
		m.speaker.SetMusic(tunes["battle"])
	case remaining == 0:
		m.speaker.SetMusic(audio.Sound{})
		m.speaker.Play(tunes["fanfare"])
	case m.now%arcade.Hz == 0 && (m.now < 0 || 0 < remaining && remaining <= 5*arcade.Hz):
		m.speaker.Play(tunes["beep"])
	}
	m.bursts.Expire(int64(m.now))
}

func (m *match) act(s side, held input.Buttons) {
	w := &m.wizards[s]
	w.was, w.thrown, w.shielded, w.hit = w.at, w.thrown+1, w.shielded+1, w.hit+1
	pressedB := held.Has(input.B) && !w.heldB
	w.heldB = held.Has(input.B)
	if w.hit < hurtTime || w.shielded < shieldTime {
		return
	}
	stick, half := image.Pt(held.Stick()), halves[s]
	w.at = w.at.Add(stick.Mul(walkSpeed))
	w.at = image.Pt(min(max(w.at.X, half.Min.X), half.Max.X), min(max(w.at.Y, half.Min.Y), half.Max.Y))
	switch {
	case !m.fighting():
	case pressedB && w.shielded >= shieldWait:
		w.shielded = 0
	case held.Has(input.A) && w.thrown >= throwWait:
		w.thrown = 0
		m.fires = append(m.fires, fire{at: w.at, speed: image.Pt(fireSpeed*s.facing(), stick.Y*slantSpeed), owner: s})
		m.speaker.Play(whoosh.Transposed(3 * int(s)))
	}
}

// fly moves a fire, and reports whether it still burns.
func (m *match) fly(f *fire) bool {
	f.at = f.at.Add(f.speed)
	if f.at.Y < field.Min.Y && f.speed.Y < 0 || f.at.Y > field.Max.Y && f.speed.Y > 0 {
		f.speed.Y = -f.speed.Y
	}
	target := &m.wizards[f.owner.other()]
	switch {
	case m.now >= m.gemDue && touches(f.at, m.gem):
		m.award(f, gemPoints, tunes["gem"])
		m.hideGem()
	case !touches(f.at, target.at):
	case target.shielded < shieldTime:
		m.parry(f)
	case target.hit >= safeTime:
		target.hit = 0
		m.award(f, hitPoints*(1+f.parries), thump)
		return false
	}
	return field.Min.X < f.at.X && f.at.X < field.Max.X
}

func (m *match) hideGem() {
	m.gem, m.gemDue = image.Pt(middle.X, field.Min.Y+m.chance.IntN(field.Dy())), m.now+gemWait
}

// parry sends a fire straight back at whoever threw it, and lets the shield be used again.
func (m *match) parry(f *fire) {
	way := m.wizards[f.owner].at.Sub(f.at)
	f.owner, f.parries = f.owner.other(), min(f.parries+1, mostParries)
	speed := fireSpeed + f.parries*parrySpeedUp
	f.speed = image.Pt(speed*f.owner.facing(), speed*way.Y/abs(way.X))
	m.wizards[f.owner].shielded = shieldWait
	m.bursts.Push(burst{at: f.at}, int64(m.now), sparkTime)
	m.speaker.Play(tunes["parry"].Transposed(2 * f.parries))
}

func (m *match) award(f *fire, points int, sound audio.Sound) {
	if m.isAway(f.owner) {
		points = 0
	}
	m.wizards[f.owner].score += points
	m.bursts.Push(burst{f.at, points, f.owner}, int64(m.now), 40)
	m.speaker.Play(sound)
}

func touches(a, b image.Point) bool { return abs(a.X-b.X) < reach && abs(a.Y-b.Y) < reach }

func abs(n int) int { return max(n, -n) }

func (m *match) Over() bool { return m.now >= m.length }

// Result gives the score of the better person.
func (m *match) Result() arcade.Result {
	one, two := m.wizards[left].score, m.wizards[right].score
	if m.twoPlayers {
		return arcade.Result{Score: max(one, two, m.aloneScore), Won: one != two, Figures: map[string]int{"players": 2}}
	}
	return arcade.Result{Score: one, Won: one > two, Figures: map[string]int{"players": 1}}
}
