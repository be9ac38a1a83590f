package books

import (
	"slices"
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
	Won      bool
	Rematch  bool           // the game had the seed of the one before
	Figures  map[string]int // the game's own, such as the level reached
	Game     GameID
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
func (s Score) sameGame(other Score) bool { return s.Game == other.Game && s.Points == other.Points }

// sameResult is true of a score before and after a restore has renumbered its game.
func (s Score) sameResult(other Score) bool {
	return s.Points == other.Points && s.Initials == other.Initials && s.Partners == other.Partners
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

// with places a score below those that it only equals, or where its game has a line already. No points earn no place.
func (t TopTen) with(s Score) TopTen {
	if s.Points <= 0 {
		return t
	}
	if i := slices.IndexFunc(t, s.sameGame); i >= 0 {
		return slices.Replace(slices.Clone(t), i, i+1, s)
	}
	i := slices.IndexFunc(t, func(old Score) bool { return s.Points > old.Points })
	if i < 0 {
		i = len(t)
	}
	t = slices.Insert(slices.Clone(t), i, s)
	return t[:min(len(t), Ranks)]
}

func (t TopTen) without(s Score) TopTen { return slices.DeleteFunc(slices.Clone(t), s.sameGame) }

// AddScore offers the score of this program's newest game to a top ten, with no initials yet.
// Its Partners say how many will sign beside the first.
func (b *Books) AddScore(topTen string, s Score) {
	r := b.change()
	s.Initials, s.Game = Anonymous, b.game
	r.setTopTen(topTen, r.TopTens[topTen].with(s))
}

// NewestRank returns the line that this program's newest game holds in a top ten.
func (b *Books) NewestRank(topTen string) int {
	return slices.IndexFunc(b.record.TopTens[topTen], func(s Score) bool { return s.Game == b.game })
}

// Sign puts initials to that game's score, for one of its signers, counted from 0.
func (b *Books) Sign(topTen string, signer int, initials Initials) {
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
		b.change().setTopTen(topTen, t.with(signed))
	}
}

// RemoveScore takes one line out of a top ten.
func (b *Books) RemoveScore(topTen string, s Score) {
	b.change().setTopTen(topTen, b.record.TopTens[topTen].without(s))
}

// RemoveScores empties a top ten.
func (b *Books) RemoveScores(topTen string) { b.change().setTopTen(topTen, nil) }
