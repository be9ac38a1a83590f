package arcade

import "slices"

// nameTopTens asks the game only when the settings change, since a name may be allocated.
func (s *session) nameTopTens() {
	now := s.books.Settings()
	if now == s.namedFor {
		return
	}
	s.namedFor = now
	s.topTens = append(s.topTens[:0], s.title.topTen(now, 1))
	for players := 2; players <= s.title.Players && s.title.paysToJoin(); players++ {
		s.topTens = append(s.topTens, s.title.topTen(now, players))
	}
	if s.title.PastTopTens != nil {
		s.topTens = append(s.topTens, s.title.PastTopTens(now.Game)...)
	}
}

// chooseTopTen picks the top ten that one player plays for.
func (s *session) chooseTopTen() {
	if s.title.Unscored {
		return
	}
	s.nameTopTens()
	s.view.TopTenName = s.topTens[0]
}

// turnTopTen goes on to the next top ten of attract mode that has a score, if there is one.
func (s *session) turnTopTen() bool {
	for i := slices.Index(s.topTens, s.view.TopTenName) + 1; i < len(s.topTens); i++ {
		if name := s.topTens[i]; slices.Index(s.topTens, name) == i && len(s.books.Record().TopTens[name]) > 0 {
			s.view.TopTenName = name
			return true
		}
	}
	return false
}
