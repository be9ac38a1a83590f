package arcade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// topTenNames are a game's, kept because making them allocates.
type topTenNames struct {
	namedFor *settings.Settings // nil once they may be out of date
	topTens  []string           // by the number of players, from one, and then the others that attract mode shows
	first    int                // the one that attract mode begins with
}

// topTen is the one that is showing.
func (s *session) topTen() books.TopTenID {
	return books.TopTenID{Game: s.game.key, Name: s.view.TopTenName}
}

func (s *session) hasScores(name string) bool {
	return len(s.books.Record().TopTens[books.TopTenID{Game: s.game.key, Name: name}]) > 0
}

func (s *session) nameTopTens() {
	g, t, now := s.game, s.title, s.books.Settings()
	if now == g.namedFor {
		return
	}
	own := now.Game(g.key).Own
	names, first := []string{t.topTen(own, 1)}, 0
	for players := 2; players <= t.Players && t.paysToJoin(); players++ {
		names = append(names, t.topTen(own, players))
	}
	named, stored := len(names), s.books.Record().TopTenNames(g.key)
	for _, under := range names[:named] {
		names = append(names, slices.DeleteFunc(slices.Clone(stored), func(name string) bool { return !strings.HasPrefix(name, t.chosenUnder(under)) })...)
	}
	if len(names) > named && !s.hasScores(names[0]) { // every result may choose another
		first = named
	}
	if t.PastTopTens != nil {
		names = append(names, t.PastTopTens(own)...)
	}
	g.topTenNames = topTenNames{now, names, first}
}

// chooseTopTen picks the top ten that attract mode shows first.
func (s *session) chooseTopTen() {
	if s.view.TopTenName = ""; !s.title.Unscored {
		s.nameTopTens()
		s.view.TopTenName = s.game.topTens[s.game.first]
	}
}

// playForTopTen picks the one for so many players, as it was named when the game began.
func (s *session) playForTopTen(players int) {
	if !s.title.Unscored {
		s.view.TopTenName = s.game.topTens[players-1]
	}
}

// turnTopTen goes on to the next top ten of attract mode that has a score, if there is one.
func (s *session) turnTopTen() bool {
	names := s.game.topTens
	for i := slices.Index(names, s.view.TopTenName) + 1; i < len(names); i++ {
		if slices.Index(names, names[i]) == i && s.hasScores(names[i]) {
			s.view.TopTenName = names[i]
			return true
		}
	}
	return false
}

// rank offers the score of the game that has ended to its top ten, before initials are asked for.
func (s *session) rank(result Result) {
	score := s.game.result
	score.Rematch = s.rematch
	s.awaitInitials()
	for i := range s.signing[1:] {
		score.Partners[i] = books.Anonymous
	}
	if result.TopTen != "" {
		s.view.TopTenName, s.game.namedFor = s.title.chosenUnder(s.view.TopTenName)+result.TopTen, nil
	}
	s.signingFor, s.showLatest = s.topTen(), true
	if result.TopTen != "" && !s.hasScores(s.view.TopTenName) && len(s.books.Record().TopTenNames(s.game.key)) >= maxTopTens {
		s.warnings.Remark(warning.Notice{Text: fmt.Sprintf("That score was not kept, since a game can have only %d top tens. Empty some, under Scores in the operator menu.", maxTopTens)})
		return
	}
	s.books.AddScore(s.signingFor, score)
}
