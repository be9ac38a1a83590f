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
	s.pairsTopTen = s.topTens[0]
	if s.title.Join != nil {
		s.pairsTopTen = s.title.topTen(now, 2)
	}
	s.topTens = append(s.topTens, s.pairsTopTen)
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

// hasPairsTopTen reports whether two are playing for a top ten of their own, which has both their initials.
func (s *session) hasPairsTopTen() bool {
	return !s.title.Unscored && s.joined && s.pairsTopTen != s.topTens[0]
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
