package books

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
)

// Ranks is the length of a full top ten.
const Ranks = 10

// Initials are three characters, each a capital letter, a digit or a dash.
type Initials [3]byte

// Anonymous stands for a player who has not yet entered initials.
var Anonymous = Initials{'-', '-', '-'}

func (i Initials) String() string { return string(i[:]) }

// Score is one line of a top ten.
type Score struct {
	Initials Initials
	Partners [input.Seats - 1]Initials // of the others who signed, in the order of their seats; the rest are zero
	Points   int
	Time     Time // ranks it, unless it is 0
	Won      bool
	Rematch  bool           // the game had the seed of the one before
	Figures  map[string]int // the game's own, such as the level reached
	Game     GameID
}

// Time is how long something took, in ticks.
type Time int

// Append adds the time to text, as in 1:07.25.
func (t Time) Append(text []byte) []byte {
	seconds, hundredths := byte(t/Hz%60), byte(t%Hz*100/Hz)
	return append(strconv.AppendInt(text, int64(t/Hz/60), 10), ':', '0'+seconds/10, '0'+seconds%10, '.', '0'+hundredths/10, '0'+hundredths%10)
}

func (t Time) String() string { return string(t.Append(nil)) }

// AppendResult adds the time to text, or with none the points.
func (s Score) AppendResult(text []byte) []byte {
	if s.Time > 0 {
		return s.Time.Append(text)
	}
	return strconv.AppendInt(text, int64(s.Points), 10)
}

// Counts reports whether a top ten would have the score.
func (s Score) Counts() bool {
	return min(s.Points, int(s.Time)) >= 0 && max(s.Points, int(s.Time)) > 0
}

// beats puts the lowest time first, and any time before none. Points decide the rest.
func (s Score) beats(other Score) bool {
	if s.Time == other.Time {
		return s.Points > other.Points
	}
	return s.Time > 0 && (other.Time == 0 || s.Time < other.Time)
}

// Signers returns how many players' initials the line has.
func (s Score) Signers() int {
	if n := slices.Index(s.Partners[:], Initials{}); n >= 0 {
		return 1 + n
	}
	return input.Seats
}

// AppendNames adds the initials to text, such as "ANN" or "ANN+BOB".
func (s Score) AppendNames(text []byte) []byte {
	text = append(text, s.Initials[:]...)
	for _, partner := range s.Partners[:s.Signers()-1] {
		text = append(append(text, '+'), partner[:]...)
	}
	return text
}

// PartnerNames returns all initials but the first, such as "BOB+CAT", or "".
func (s Score) PartnerNames() string {
	_, partners, _ := strings.Cut(string(s.AppendNames(nil)), "+")
	return partners
}

// sameGame is true of a score before and after it is signed.
func (s Score) sameGame(other Score) bool {
	return s.Game == other.Game && s.Points == other.Points && s.Time == other.Time
}

// sameResult is true of a score before and after a restore has renumbered its game.
func (s Score) sameResult(other Score) bool {
	return s.Points == other.Points && s.Time == other.Time && s.Initials == other.Initials && s.Partners == other.Partners
}

func (s Score) sameLine(other Score) bool { return s.sameGame(other) && s.sameResult(other) }

// TopTen is up to [Ranks] scores, best first.
type TopTen []Score

// Unranked is the index of a score that is in no top ten.
const Unranked = -1

func (t TopTen) has(s Score) bool { return slices.ContainsFunc(t, s.sameResult) }

// Find returns the line that has a score, whatever number its game has here.
func (t TopTen) Find(s Score) (Score, bool) {
	if i := slices.IndexFunc(t, s.sameResult); i >= 0 {
		return t[i], true
	}
	return Score{}, false
}

// with places a score below those that it only equals, or where its game has a line already.
func (t TopTen) with(s Score) TopTen {
	if !s.Counts() {
		return t
	}
	if i := slices.IndexFunc(t, s.sameGame); i >= 0 {
		return slices.Replace(slices.Clone(t), i, i+1, s)
	}
	i := slices.IndexFunc(t, s.beats)
	if i < 0 {
		i = len(t)
	}
	t = slices.Insert(slices.Clone(t), i, s)
	return t[:min(len(t), Ranks)]
}

func (t TopTen) without(s Score) TopTen { return slices.DeleteFunc(slices.Clone(t), s.sameGame) }

// AddScore offers the score of this program's newest game to a top ten, with no initials yet.
// Its Partners say how many will sign beside the first.
func (b *Books) AddScore(topTen TopTenID, s Score) {
	s.Initials, s.Game = Anonymous, b.game
	b.setTopTen(topTen, b.record.TopTens[topTen].with(s))
}

// NewestRank returns the line that this program's newest game holds in a top ten.
func (b *Books) NewestRank(topTen TopTenID) int {
	return slices.IndexFunc(b.record.TopTens[topTen], func(s Score) bool { return s.Game == b.game })
}

// Sign puts initials to that game's score, for one of its signers, counted from 0.
func (b *Books) Sign(topTen TopTenID, signer int, initials Initials) {
	t, rank := b.record.TopTens[topTen], b.NewestRank(topTen)
	if rank == Unranked {
		return
	}
	signed := t[rank]
	if signer == 0 {
		signed.Initials = initials
	} else {
		signed.Partners[signer-1] = initials
	}
	if !signed.sameLine(t[rank]) {
		b.setTopTen(topTen, t.with(signed))
	}
}

// RemoveScore takes one line out of a top ten.
func (b *Books) RemoveScore(topTen TopTenID, s Score) {
	b.setTopTen(topTen, b.record.TopTens[topTen].without(s))
}

// RemoveScores empties a top ten.
func (b *Books) RemoveScores(topTen TopTenID) { b.setTopTen(topTen, nil) }
